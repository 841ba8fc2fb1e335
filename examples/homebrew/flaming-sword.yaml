# A flaming sword. Wren attacks at +1, and +4 with the sword. Osk defends at +1, and has 5 VP.
system: shattered-wilds
rules:
  homebrew:
    items:
      flaming_sword:
        summary: A hit deals 1 more VP, as fire. For 1 SP it also sets the target alight.
        attacks: [{kind: heavy_melee, bonus: 4}]
        effects:
          - trigger: result
            when: ["action:strike", "result:success"]
            do: [{damage: {vp: 1}, damage_type: fire, to: target}]
          - trigger: result
            when: ["action:strike", "result:success"]
            name: ignite
            pay: {sp: 1}
            do: [{inflict: burning, turns: 2, to: target}]
    conditions:
      burning:
        effects:
          - trigger: turn_end
            do: [{damage: {vp: 1}, damage_type: fire}]
state:
  combatants:
    - {id: wren, side: party, equipment: [flaming sword, dagger]}
    - {id: osk, side: raiders}
definitions:
  - &strike {type: strike, actor: wren, target: osk, dice: {wren: {attack: [3, 5]}, osk: {defense: [2, 6]}}}
scenarios:
  - name: a hit deals 1 VP, and 1 more as fire
    steps:
      - do: *strike
        expect: {outcome: {total: 13, against: 9}, combatants: {osk: {vp: 3, conditions: []}}}
  - name: for 1 SP the target burns
    steps:
      - do: {<<: *strike, using: {ignite: 1}}
        expect: {combatants: {wren: {sp: 4}, osk: {vp: 3}}}
      - do: {type: end_turn, actor: osk}
        expect: {combatants: {osk: {vp: 2, conditions: [{name: burning, turns: 1}]}}}
  - name: the dagger does not burn
    steps:
      - do: {<<: *strike, weapon: dagger}
        expect: {combatants: {osk: {vp: 4}}}
