# Turns, AP, joining and leaving. The opening dice give the order Mara (21), Brock (12), Skiv (7).
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, player: true}
    - {id: brock, side: raiders}
    - {id: skiv, side: raiders}
scenarios:
  - name: actions need one's turn, and AP refills as that turn ends
    steps:
      - do: &start {type: start_encounter, dice: {mara: {initiative: [9, 10]}, brock: {initiative: [4, 6]}, skiv: {initiative: [2, 3]}}}
      - do: {type: stride, actor: brock}
        expect: {refused: not_your_turn}
      - do: {type: stride, actor: mara}
        expect: {combatants: {mara: {ap: 3}}}
      - do: {type: end_turn}
        expect: {encounter: {round: 1, turn: brock}, combatants: {mara: {ap: 4}}}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {encounter: {round: 2, turn: mara}}
  - name: AP spent on reactions is missing from one's next turn
    steps:
      - do: *start
      - do: &dodged
          {type: strike, actor: mara, target: brock, choices: {brock: {defense: dodge}},
           dice: {mara: {attack: [2, 3]}, brock: {defense: [4, 6]}}}
      - do: *dodged
      - do: {type: end_turn}
        expect: {encounter: {turn: brock}, combatants: {brock: {ap: 2}}}
  - name: with no encounter anyone may act, costs are paid, and the end of a named turn refills
    steps:
      - do: {type: stride, actor: skiv}
      - do: {type: stride, actor: brock}
        expect: {encounter: null, combatants: {brock: {ap: 3}, skiv: {ap: 3}}}
      - do: {type: end_turn}
        expect: {refused: invalid}
      - do: {type: end_turn, actor: skiv}
        expect: {combatants: {brock: {ap: 3}, skiv: {ap: 4}}}
  - name: a check needs no turn
    steps:
      - do: *start
      - do: {type: check, actor: skiv, stat: iq, dc: 10, dice: {skiv: {check: [4, 6]}}}
        expect: {outcome: {success: true}, combatants: {skiv: {ap: 4}}}
  - name: the dead are skipped, and the Incapacitated are not
    steps:
      - do: *start
      - do: {type: adjust, target: brock, set: {dead: true}}
      - do: {type: damage, target: skiv, amount: 5}
      - do: {type: end_turn}
        expect: {encounter: {round: 1, turn: skiv}}
  - name: a second start is refused, and so is a second click on the end of a turn
    steps:
      - do: *start
      - do: {type: start_encounter}
        expect: {refused: not_allowed}
      - do: {type: end_turn, actor: mara}
      - do: {type: end_turn, actor: mara}
        expect: {refused: not_your_turn, encounter: {turn: brock}}
  - name: a newcomer rolls Initiative and takes its place, and the turn does not move
    steps:
      - do: *start
      - do: {type: join, combatant: {id: wolf, stats: {agility: 5}}, dice: {wolf: {initiative: [4, 6]}}}
        expect: {encounter: {order: [mara, wolf, brock, skiv], turn: mara}, combatants: {wolf: {initiative: 16, ap: 4}}}
      - do: {type: end_turn}
        expect: {encounter: {turn: wolf}}
  - name: a newcomer with a higher Initiative of its own waits for the next round
    steps:
      - do: *start
      - do: {type: join, combatant: {id: wolf, initiative: 30}}
        expect: {encounter: {order: [wolf, mara, brock, skiv], turn: mara}}
      - do: {type: end_turn}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {encounter: {round: 2, turn: wolf}}
  - name: leaving on one's own turn passes it on, with no refill for the next
    steps:
      - do: *start
      - do: *dodged
      - do: {type: leave, actor: mara}
        expect: {encounter: {round: 1, order: [brock, skiv], turn: brock}, combatants: {brock: {ap: 3}}}
  - name: leaving out of turn does not move the turn, and the last in the order leaves into a new round
    steps:
      - do: *start
      - do: {type: leave, actor: brock}
        expect: {encounter: {order: [mara, skiv], turn: mara}}
      - do: {type: end_turn}
      - do: {type: leave, actor: skiv}
        expect: {encounter: {round: 2, order: [mara], turn: mara}}
  - name: the end of an encounter clears its bookkeeping and refills AP, and leaves wounds and conditions
    set: {mara: {vp: 2, conditions: [off_guard]}}
    steps:
      - do: *start
      - do: {type: prepare_action, actor: mara, command: {type: strike}}
      - do: {type: end_encounter}
        expect:
          encounter: null
          combatants: {mara: {initiative: null, ap: 4, vp: 2, conditions: [{name: off_guard}]}}
      - do: {type: trigger_prepared, actor: mara, target: brock}
        expect: {refused: not_allowed}
      - do: {type: end_encounter}
        expect: {refused: not_allowed}
