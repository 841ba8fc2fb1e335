# The Extra and Luck dice. Mara has 3 Heroism, STR 5 and Fortune 7; she strikes at +10.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, level: 3, stats: {str: 5, fortune: 7}, equipment: [mace]}
    - {id: brock, side: raiders, stats: {body: 3, con: 6}}
scenarios:
  - name: the Extra die costs 1 Heroism, and is valid at or under its attribute
    steps:
      - do: {type: check, actor: mara, stat: lift, extra: str, dice: {mara: {check: [2, 8, 5]}}}
        expect: {outcome: {total: 18}, combatants: {mara: {heroism: 2}}}
      - do: {type: check, actor: mara, stat: lift, extra: str, dice: {mara: {check: [2, 8, 6]}}}
        expect: {outcome: {total: 15}, combatants: {mara: {heroism: 1}}}
  - name: the Luck die costs 1 Heroism, and is valid at or under Fortune
    steps:
      - do: {type: check, actor: mara, stat: lift, luck: true, dice: {mara: {check: [2, 9, 7]}}}
        expect: {outcome: {total: 21}, combatants: {mara: {heroism: 2}}}
      - do: {type: check, actor: mara, stat: lift, luck: true, dice: {mara: {check: [2, 9, 8]}}}
        expect: {outcome: {total: 16}}
  - name: the faces are base, base, Extra, Luck, and only the two best count
    steps:
      - do:
          {type: strike, actor: mara, target: brock, extra: str, luck: true,
           dice: {mara: {attack: [2, 3, 4, 7]}, brock: {defense: [6, 9]}}}
        expect: {outcome: {total: 21, against: 18}, combatants: {mara: {heroism: 1, ap: 2}}}
  - name: a valid die makes a pair even if it is not kept, and two pairs add 6 once
    steps:
      - check: {extra_limit: 5, dice: [3, 9, 3]}
        expect: {outcome: {total: 18, crit: 6}}
      - check: {extra_limit: 5, luck_limit: 9, dice: [3, 9, 3, 9]}
        expect: {outcome: {total: 24, crit: 6}}
  - name: an invalid 1 still counts towards an outright failure
    steps:
      - check: {modifier: 10, dc: 5, extra_limit: 0, dice: [1, 11, 1]}
        expect: {outcome: {success: false, auto_fail: true}}
  - name: two dice need two Heroism
    set: {mara: {heroism: 1}}
    steps:
      - do: {type: strike, actor: mara, target: brock, extra: str, luck: true}
        expect: {refused: cannot_pay, combatants: {mara: {heroism: 1, ap: 4}}}
  - name: a defender buys a die with the answer
    steps:
      - do:
          {type: strike, actor: mara, target: brock, choices: {brock: {defense: {value: dodge, extra: con}}},
           dice: {mara: {attack: [4, 6]}, brock: {defense: [2, 9, 6]}}}
        expect: {outcome: {success: false, total: 20, against: 21}, combatants: {brock: {heroism: 0, ap: 3}}}
  - name: "house rule: only valid dice crit"
    rules: {crit_dice: valid}
    steps:
      - check: &invalid_twelve {luck_limit: 4, dice: [3, 9, 12]}
        expect: {outcome: {total: 12, crit: 0}}
  - name: "house rule: all dice crit"
    rules: {crit_dice: all}
    steps:
      - check: *invalid_twelve
        expect: {outcome: {total: 18, crit: 6}}
