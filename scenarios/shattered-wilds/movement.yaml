# Mara has Agility 8, so Movement 5; her Stamina is 4, Lift 2 and Finesse 3. Brock's Stance is 5.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, stats: {agility: 8, stamina: 4, lift: 2, finesse: 3}}
    - {id: brock, side: raiders, stats: {stance: 5}}
scenarios:
  - name: a Stride costs 1 AP, and goes up to Movement
    steps:
      - do: {type: stride, actor: mara, hexes: 6}
        expect: {refused: out_of_range}
      - do: {type: stride, actor: mara, hexes: 5}
        expect: {outcome: {success: true}, combatants: {mara: {ap: 3}}}
  - name: difficult hexes count double
    steps:
      - do: {type: stride, actor: mara, hexes: 4, difficult_hexes: 2}
        expect: {refused: out_of_range}
      - do: {type: stride, actor: mara, hexes: 3, difficult_hexes: 2}
        expect: {outcome: {success: true}}
  - name: a Side Step is one hex, however difficult
    steps:
      - do: {type: side_step, actor: mara, hexes: 2}
        expect: {refused: out_of_range}
      - do: {type: side_step, actor: mara, hexes: 1, difficult_hexes: 1}
        expect: {combatants: {mara: {ap: 3}}}
  - name: one hex is always possible
    set: {mara: {stats: {agility: -8}}}
    steps:
      - do: {type: stride, actor: mara, hexes: 1, difficult_hexes: 1}
        expect: {outcome: {success: true}, derived: {mara: {movement: 1}}}
      - do: {type: sneak, actor: mara, hexes: 1}
        expect: {combatants: {mara: {ap: 2}}}
  - name: a Swim is half Movement, rounded up
    steps:
      - do: {type: swim, actor: mara, hexes: 4}
        expect: {refused: out_of_range}
      - do: {type: swim, actor: mara, hexes: 3}
        expect: {combatants: {mara: {ap: 3}}}
  - name: a Run costs 3 AP, goes four times Movement, and checks Stamina against 10 and the hexes
    steps:
      - do: {type: run, actor: mara, hexes: 21}
        expect: {refused: out_of_range}
      - do: {type: run, actor: mara, hexes: 20, dice: {mara: {check: [12, 9]}}}
        expect: {outcome: {success: true, total: 31, against: 30}, combatants: {mara: {ap: 1, vp: 5}}}
  - name: a Run whose check fails costs 1 VP
    steps:
      - do: {type: run, actor: mara, hexes: 8, dice: {mara: {check: [6, 7]}}}
        expect: {outcome: {success: false, total: 17, against: 18}, combatants: {mara: {vp: 4}}}
  - name: a Climb is one hex, and needs a Lift check only if the GM sets a DC
    steps:
      - do: {type: climb, actor: mara, hexes: 2}
        expect: {refused: out_of_range}
      - do: {type: climb, actor: mara}
        expect: {outcome: {success: true, total: null}, combatants: {mara: {ap: 3}}}
      - do: {type: climb, actor: mara, dc: 12, dice: {mara: {check: [4, 6]}}}
        expect: {outcome: {success: false, total: 12}, combatants: {mara: {ap: 2}}}
  - name: Stumble Through is Finesse against Stance
    steps:
      - do: {type: stumble_through, actor: mara, target: brock, dice: {mara: {check: [6, 7]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {success: true, total: 16, against: 15}, combatants: {mara: {ap: 3}}}
  - name: Stumble Through needs Movement 2
    set: {mara: {stats: {agility: -5}}}
    steps:
      - do: {type: stumble_through, actor: mara, target: brock}
        expect: {refused: out_of_range}
  - name: the Prone do not move until they Get Up, for 1 AP
    set: {mara: {conditions: [prone]}}
    steps:
      - do: {type: side_step, actor: mara}
        expect: {refused: blocked_by_condition, refusal: {rule: condition.prone}}
      - do: {type: charge, actor: mara, target: brock}
        expect: {refused: blocked_by_condition}
      - do: {type: get_up, actor: mara}
        expect: {combatants: {mara: {ap: 3, conditions: []}}}
      - do: {type: get_up, actor: mara}
        expect: {refused: not_allowed}
