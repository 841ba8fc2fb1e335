# A poison that ticks and fades. Osk has 5 VP.
system: shattered-wilds
rules:
  homebrew:
    conditions:
      venom:
        summary: Deals its rank in VP as each turn ends, and then weakens.
        fades: true
        effects:
          - trigger: turn_end
            do: [{damage: {vp: 1}, per: rank, damage_type: poison}]
    feats:
      fangs:
        summary: An unarmed Strike that hits gives Venom at rank 2.
        effects:
          - trigger: result
            when: ["action:strike", "weapon:unarmed", "result:success"]
            do: [{inflict: venom, rank: 2, to: target}]
state:
  combatants:
    - {id: viper, side: beasts, feats: [fangs]}
    - {id: osk, side: party}
scenarios:
  - name: the bite deals 1, and the venom 2 and then 1
    steps:
      - do: {type: strike, actor: viper, target: osk, dice: {viper: {attack: [6, 8]}, osk: {defense: [4, 6]}}}
        expect: {combatants: {osk: {vp: 4, conditions: [{name: venom, rank: 2}]}}}
      - do: {type: end_turn, actor: osk}
        expect: {combatants: {osk: {vp: 2, conditions: [{name: venom, rank: 1}]}}}
      - do: {type: end_turn, actor: osk}
        expect: {combatants: {osk: {vp: 1, conditions: []}}}
  - name: a miss poisons nobody
    steps:
      - do: {type: strike, actor: viper, target: osk, dice: {viper: {attack: [2, 3]}, osk: {defense: [4, 6]}}}
        expect: {combatants: {osk: {vp: 5, conditions: []}}}
