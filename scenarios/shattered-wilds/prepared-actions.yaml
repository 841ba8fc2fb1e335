# Prepare Action. It is Mara's turn, then Brock's. Both strike at +8, and Mara defends at +1.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, initiative: 2, stats: {str: 3}, equipment: [mace]}
    - {id: brock, side: raiders, initiative: 1, stats: {body: 3}, equipment: [mace]}
  encounter: {round: 1, order: [mara, brock], turn: mara}
scenarios:
  - name: it costs 1 AP and the action's cost now, and runs once, out of turn, for nothing
    steps:
      - do: &prepare {type: prepare_action, actor: mara, command: {type: strike}, trigger: Someone opens the door}
        expect: {combatants: {mara: {ap: 1}}}
      - do: {type: end_turn}
      - do: &spring {type: trigger_prepared, actor: mara, target: brock, dice: {mara: {attack: [4, 6]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {total: 18, against: 13}, encounter: {turn: brock}, combatants: {mara: {ap: 4}, brock: {vp: 6}}}
      - do: &again {type: trigger_prepared, actor: mara, target: brock}
        expect: {refused: not_allowed}
  - name: the action's FP are paid when it is prepared, and not again
    steps:
      - do: {type: prepare_action, actor: mara, command: {type: focused_strike}}
        expect: {combatants: {mara: {ap: 0, fp: 4}}}
      - do: *spring
        expect: {outcome: {total: 21}, combatants: {mara: {fp: 4}}}
  - name: both costs must be met
    set: {mara: {ap: 2}}
    steps:
      - do: *prepare
        expect: {refused: cannot_pay}
  - name: while it waits there is no other action, and no reaction
    steps:
      - do: *prepare
      - do: {type: side_step, actor: mara}
        expect: {refused: not_allowed}
      - do: {type: end_turn}
      - do: {type: strike, actor: brock, target: mara, choices: {mara: {defense: dodge}}}
        expect: {refused: not_allowed}
      - do: {type: damage, target: mara, amount: 2, choices: {mara: {shrug_off: true}}}
        expect: {unused_choices: [{who: mara, key: shrug_off}], combatants: {mara: {vp: 3}}}
      - do: *spring
        expect: {outcome: {success: true}}
  - name: becoming Distracted loses it, and the Distracted cannot prepare
    steps:
      - do: *prepare
      - do: {type: end_turn}
      - do: {type: feint, actor: brock, target: mara, dice: {brock: {attack: [2, 3]}, mara: {defense: [4, 6]}}}
      - do: *again
        expect: {refused: not_allowed}
      - do: {type: end_turn}
      - do: *prepare
        expect: {refused: blocked_by_condition}
  - name: it lapses when its owner's next turn starts
    steps:
      - do: *prepare
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {cites: [prepared.lapse]}
      - do: *again
        expect: {refused: not_allowed}
      - do: {type: side_step, actor: mara}
        expect: {combatants: {mara: {ap: 3}}}
  - name: preparing is a Concentrate action, so it provokes
    set: {brock: {reactions: ask}}
    steps:
      - do: {<<: *prepare, threatened_by: [brock]}
        expect: {prompt: {who: brock, key: opportunity_attack}}
  - name: a prepared move is measured when it runs
    steps:
      - do: {type: prepare_action, actor: mara, command: {type: stride}}
      - do: {type: end_turn}
      - do: {type: trigger_prepared, actor: mara, hexes: 4}
        expect: {refused: out_of_range}
      - do: {type: trigger_prepared, actor: mara, hexes: 3}
        expect: {outcome: {success: true}, combatants: {mara: {ap: 4}}}
  - name: giving it up frees its owner, and refunds nothing
    steps:
      - do: *prepare
      - do: {type: trigger_prepared, actor: mara, cancel: true}
      - do: {type: side_step, actor: mara}
        expect: {combatants: {mara: {ap: 0}}}
  - name: it runs as a reaction, so it provokes nothing then
    set: {brock: {reactions: auto}}
    steps:
      - do: {type: prepare_action, actor: mara, command: {type: stride}}
      - do: {type: end_turn}
      - do: {type: trigger_prepared, actor: mara, hexes: 3, threatened_by: [brock]}
        expect: {outcome: {success: true}, combatants: {brock: {ap: 4}}}
