# What edition 2026-02 adds or rewrites, beside what 2025-07 makes of the same command.
system: shattered-wilds
state:
  combatants:
    - id: oda
      side: party
      level: 3
      stats: {int: 6, speechcraft: 7, empathy: 11, resolve: 6, discipline: 4, serendipity: 5, finesse: 3}
      equipment: [bow]
    - {id: mara, side: party, sp: 2}
    - {id: pip, side: party}
    - {id: brock, side: raiders, stats: {resolve: 4, karma: 8}}
definitions:
  - &absent {refused: not_allowed, refusal: {rule: edition.actions}}
  - &tens {oda: {attack: [4, 6]}, brock: {defense: [4, 6]}}
scenarios:
  - name: "2025-07: Inspire costs 3 AP, rolls Speechcraft, and restores 1 SP"
    editions: [2025-07]
    steps:
      - do: &inspire {type: inspire, actor: oda, target: mara, dice: {oda: {check: [6, 8]}}}
        expect: {outcome: {total: 21}, combatants: {oda: {ap: 1, sp: 5}, mara: {sp: 3, conditions: []}}}
  - name: "2026-02: Inspire costs 2 AP and 1 SP, rolls Empathy, and gives +3 on a roll to come"
    editions: [2026-02]
    steps:
      - do: *inspire
        expect: {outcome: {total: 25}, combatants: {oda: {ap: 2, sp: 4}, mara: {sp: 2, conditions: [{name: inspired, rank: 3}]}}}
  - name: "2025-07: Inspire reaches one ally"
    editions: [2025-07]
    steps:
      - do: &rally {type: inspire, actor: oda, target: mara, targets: [pip], dice: {oda: {check: [7, 9]}}}
        expect: {refused: not_allowed}
  - name: "2026-02: Inspire reaches more allies, at -6 for each after the first"
    editions: [2026-02]
    steps:
      - do: *rally
        expect: {outcome: {total: 21}, derived: {mara: {conditions: [inspired]}, pip: {conditions: [inspired]}}}
  - name: "2025-07: there is no Calm"
    editions: [2025-07]
    steps:
      - do: &calm {type: calm, actor: oda, dice: {oda: {check: [6, 8]}}}
        expect: *absent
  - name: "2026-02: Calm costs 1 AP and 1 VP, a passive Resolve of 20 restores 1 SP, and Distraught ends either way"
    editions: [2026-02]
    set: {oda: {sp: 2, conditions: [distraught]}}
    steps:
      - do: {type: calm, actor: oda, dice: {oda: {check: [6, 7]}}}
        expect: {combatants: {oda: {ap: 3, vp: 4, sp: 2, conditions: []}}}
      - {do: *calm, expect: {combatants: {oda: {ap: 2, vp: 3, sp: 3}}}}
  - name: "2025-07: there is no Demoralize"
    editions: [2025-07]
    steps:
      - do: &demoralize {type: demoralize, actor: oda, target: brock, dice: *tens}
        expect: *absent
  - name: "2026-02: Demoralize costs 1 AP, and is Speechcraft against Resolve for Distraught and 1 SP a Shift"
    editions: [2026-02]
    steps:
      - do: *demoralize
        expect: {outcome: {total: 17, against: 14}, combatants: {oda: {ap: 3}, brock: {sp: 5, conditions: [{name: distraught}]}}}
      - {do: {<<: *demoralize, modifier: 3}, expect: {outcome: {damage: {vp: 0, fp: 0, sp: 1}}}}
  - name: "2025-07: there is no Aim"
    editions: [2025-07]
    steps:
      - do: &aim {type: aim, actor: oda, target: brock}
        expect: *absent
  - name: "2026-02: Aim costs 1 AP and 1 FP, and the next shot rolls Finesse with one increment fewer"
    editions: [2026-02]
    steps:
      - {do: *aim, expect: {combatants: {oda: {ap: 3, fp: 4}}}}
      - do: {type: strike, actor: oda, target: brock, distance: 13, dice: *tens}
        expect: {outcome: {total: 14}}
  - name: "2025-07: there is no Steel Conviction"
    editions: [2025-07]
    steps:
      - do: &steeled {type: strike, actor: oda, target: brock, stat: int, against: mind, choices: {brock: {defense: steel_conviction}}, dice: *tens}
        expect: *absent
  - name: "2026-02: Steel Conviction costs 1 AP, and puts Resolve + 3 in place of Mind or Soul, never Body"
    editions: [2026-02]
    steps:
      - {do: {<<: *steeled, against: body}, expect: {refused: not_allowed}}
      - {do: *steeled, expect: {outcome: {success: false, against: 17}, combatants: {brock: {ap: 3}}}}
      - {do: {<<: *steeled, against: soul}, expect: {outcome: {against: 17}}}
  - name: "2025-07: there is no Karmic Resistance"
    editions: [2025-07]
    steps:
      - do: {type: strike, actor: oda, target: brock, choices: &karma {brock: {karmic_resistance: true}}, dice: *tens}
        expect: {outcome: {success: true}, unused_choices: [{who: brock, key: karmic_resistance}]}
  - name: "2026-02: Karmic Resistance costs 1 Heroism, and rolls Karma against the total that won"
    editions: [2026-02]
    steps:
      - do:
          {type: strike, actor: oda, target: brock, choices: *karma,
           dice: {oda: {attack: [4, 6]}, brock: {defense: [4, 6], karmic_resistance: [3, 4]}}}
        expect: {outcome: {success: false, total: 15, against: 15}, combatants: {brock: {heroism: 0, ap: 4, vp: 5}}}
  - name: "2025-07: there is no Write History"
    editions: [2025-07]
    steps:
      - do: &history {type: write_history, actor: oda, points: 2, dc: 14, dice: {oda: {check: [4, 6]}}}
        expect: *absent
  - name: "2026-02: Write History pays its Heroism, and checks Serendipity against the GM's DC"
    editions: [2026-02]
    steps:
      - {do: *history, expect: {outcome: {success: true, total: 15}, combatants: {oda: {heroism: 1, ap: 4}}}}
      - {do: *history, expect: {refused: cannot_pay}}
  - name: "2025-07: there is no Blessed"
    editions: [2025-07]
    steps:
      - do: &bless {type: conditions, target: oda, add: [{name: blessed, rank: 2}]}
        expect: {refused: invalid}
  - name: "2026-02: the Blessed have the Luck die free, and still pay for the Extra die"
    editions: [2026-02]
    steps:
      - do: *bless
      - {do: {type: check, actor: oda, stat: iq, luck: true}, expect: {combatants: {oda: {heroism: 3}}}}
      - {do: {type: check, actor: oda, stat: iq, luck: true, extra: int}, expect: {combatants: {oda: {heroism: 2}}}}
  - name: "2025-07: there is no Frightened"
    editions: [2025-07]
    steps:
      - do: &frighten {type: conditions, target: oda, add: [{name: frightened, rank: 2, dc: 15}]}
        expect: {refused: invalid}
  - name: "2026-02: the Frightened have -3 on active checks, whatever the rank, and nothing on passive ones"
    editions: [2026-02]
    steps:
      - do: *frighten
      - {do: {type: strike, actor: oda, target: brock, dice: *tens}, expect: {outcome: {total: 12}}}
      - {do: {type: check, actor: oda, stat: iq, dice: {oda: {check: [4, 6]}}}, expect: {outcome: {total: 13}}}
      - {do: {type: strike, actor: brock, target: oda, dice: {oda: {defense: [4, 6]}}}, expect: {outcome: {against: 11}}}
  - name: "2025-07: there is no Dispel"
    editions: [2025-07]
    steps:
      - do: &dispel {type: dispel, actor: oda, dice: {oda: {check: [4, 6]}}}
        expect: *absent
  - name: "2026-02: Dispel costs 1 AP and 1 FP, and is a passive Discipline + 3 against the DC and the rank"
    editions: [2026-02]
    steps:
      - do: *frighten
      - do: *dispel
        expect: {outcome: {success: true, total: 17, against: 17}, combatants: {oda: {ap: 3, fp: 4, conditions: []}}}
