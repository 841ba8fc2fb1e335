# A swarm, which weapons do little to, and which thins as it is hurt. It has 8 VP. All roll at +1, and the mace at +4.
system: shattered-wilds
rules:
  homebrew:
    feats:
      swarm:
        summary: >-
          Weapons deal it half, and fire 2 more. It cannot be Prone or Immobilized. Its Strikes deal
          1 more while it has over half its VP.
        effects:
          - trigger: always
            do: [{weak: fire, by: 2}, {prevent: prone}, {prevent: immobilized}]
          - trigger: take_damage
            when: [{any: ["against:melee", "against:missile"]}]
            do: [{halve: damage}]
          - trigger: hit
            when: ["action:strike", {not: "half:vp"}]
            do: [{add: {damage: 1}}]
state:
  combatants:
    - {id: rats, side: beasts, feats: [swarm], max_vp: 8}
    - {id: osk, side: party, equipment: [mace]}
definitions:
  - &bite {type: strike, actor: rats, target: osk, dice: {rats: {attack: [4, 7]}, osk: {defense: [2, 6]}}}
scenarios:
  - name: 20 against 7 is worth 3 VP, and the swarm takes 1
    steps:
      - do: {type: strike, actor: osk, target: rats, dice: {osk: {attack: [7, 8]}, rats: {defense: [2, 4]}}}
        expect: {combatants: {rats: {vp: 7}}}
  - name: it bites for 2, and for 1 once fire has thinned it
    steps:
      - do: *bite
        expect: {combatants: {osk: {vp: 3}}}
      - do: {type: damage, target: rats, amount: 2, damage_type: fire}
        expect: {combatants: {rats: {vp: 4}}}
      - do: *bite
        expect: {combatants: {osk: {vp: 2}}}
  - name: it cannot be tripped
    steps:
      - do: {type: trip, actor: osk, target: rats, dice: {osk: {attack: [3, 5]}, rats: {defense: [2, 6]}}}
        expect: {outcome: {success: true}, combatants: {rats: {conditions: []}}}
