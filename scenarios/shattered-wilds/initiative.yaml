# Initiative is Agility + Awareness: Mara +3, Brock +5, Skiv +2.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: skiv, side: raiders, stats: {agility: 2, awareness: 0}}
    - {id: brock, side: raiders, stats: {agility: 1, awareness: 4}}
    - {id: mara, side: party, player: true, stats: {agility: 2, awareness: 1}}
scenarios:
  - name: the highest total acts first, with crits, and two 1s are no failure
    steps:
      - do: {type: start_encounter, dice: {mara: {initiative: [12, 2]}, brock: {initiative: [1, 2]}, skiv: {initiative: [1, 1]}}}
        expect:
          encounter: {round: 1, order: [mara, skiv, brock], turn: mara}
          combatants: {mara: {initiative: 23}, skiv: {initiative: 10}, brock: {initiative: 8}}
  - name: a player wins a tie, and other ties go to the higher modifier
    steps:
      - do: &tied {type: start_encounter, dice: {mara: {initiative: [5, 7]}, brock: {initiative: [4, 6]}, skiv: {initiative: [6, 7]}}}
        expect: {encounter: {order: [mara, brock, skiv]}}
  - name: equal modifiers leave a tie to the order in the request
    set: {skiv: {stats: {agility: 5, awareness: 0}}}
    steps:
      - do: {type: start_encounter, dice: {mara: {initiative: [2, 3]}, brock: {initiative: [4, 6]}, skiv: {initiative: [3, 7]}}}
        expect: {encounter: {order: [skiv, brock, mara]}}
  - name: "house rule: after the players, ties go straight to the order in the request"
    rules: {initiative_ties: request_order}
    steps:
      - do: *tied
        expect: {encounter: {order: [mara, skiv, brock]}}
  - name: the surprised have no AP until their first turn ends, and the rest start with 4
    set: {brock: {ap: 1}}
    steps:
      - do: &ambush
          type: start_encounter
          surprised: [mara]
          dice: {mara: {initiative: [9, 10]}, brock: {initiative: [4, 6]}, skiv: {initiative: [2, 3]}}
        expect: {encounter: {turn: mara}, combatants: {mara: {ap: 0}, brock: {ap: 4}}}
      - do: {type: stride, actor: mara}
        expect: {refused: cannot_pay}
      - do: {type: end_turn}
        expect: {combatants: {mara: {ap: 4}}}
  - name: "house rule: the surprised start with 2 AP"
    rules: {surprised_ap: 2}
    steps:
      - do: *ambush
        expect: {combatants: {mara: {ap: 2}}}
  - name: Decrease Initiative moves the turn, with no refill and no countdown
    steps:
      - do: &start {type: start_encounter, dice: {mara: {initiative: [9, 10]}, brock: {initiative: [4, 6]}, skiv: {initiative: [2, 3]}}}
        expect: {combatants: {mara: {initiative: 22}, brock: {initiative: 15}, skiv: {initiative: 7}}}
      - do: {type: adjust, target: brock, set: {ap: 3}}
      - do: {type: conditions, target: brock, add: [{name: blinded, turns: 1}]}
      - do: {type: end_turn}
      - do: {type: decrease_initiative, actor: brock, to: 6}
        expect:
          encounter: {round: 1, order: [mara, skiv, brock], turn: skiv}
          combatants: {brock: {initiative: 6, ap: 3, conditions: [{name: blinded, turns: 1}]}}
      - do: {type: end_turn}
        expect: {encounter: {round: 1, turn: brock}}
      - do: {type: end_turn}
        expect: {encounter: {round: 2, turn: mara}, combatants: {brock: {ap: 4, conditions: []}}}
  - name: a decrease that passes nobody keeps the turn
    steps:
      - do: *start
      - do: {type: decrease_initiative, actor: mara, to: 16}
        expect: {encounter: {round: 1, order: [mara, brock, skiv], turn: mara}}
      - do: {type: decrease_initiative, actor: mara, to: 10}
        expect: {encounter: {order: [brock, mara, skiv], turn: brock}}
  - name: Initiative only goes down, on one's own turn, before acting
    steps:
      - do: *start
      - do: {type: decrease_initiative, actor: brock, to: 1}
        expect: {refused: not_your_turn}
      - do: {type: decrease_initiative, actor: mara, to: 22}
        expect: {refused: not_allowed}
      - do: {type: stride, actor: mara}
      - do: {type: decrease_initiative, actor: mara, to: 1}
        expect: {refused: not_allowed}
