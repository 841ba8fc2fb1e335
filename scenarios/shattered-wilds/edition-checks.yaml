# How the editions differ in checks, a pair of scenarios for each. Mara has 6 in CON and in FOW.
system: shattered-wilds
state:
  combatants:
    - {id: mara, level: 3, stats: {con: 6, fow: 6}, vp: 4, fp: 3, sp: 3}
scenarios:
  - name: "2025-07: there is a Shift for every 6 of excess"
    editions: [2025-07]
    steps:
      - check: &by_17 {modifier: 17, dc: 10, dice: [4, 6]}
        expect: {outcome: {shifts: 2}}
      - check: &by_18 {modifier: 18, dc: 10, dice: [4, 6]}
        expect: {outcome: {shifts: 3}}
      - check: &by_60 {modifier: 60, dc: 10, dice: [4, 6]}
        expect: {outcome: {shifts: 10}}
  - name: "2026-02: Shifts come at an excess of 6, 18, 36 and 60"
    editions: [2026-02]
    steps:
      - {check: *by_17, expect: {outcome: {shifts: 1}}}
      - {check: *by_18, expect: {outcome: {shifts: 2}}}
      - {check: {modifier: 35, dc: 10, dice: [4, 6]}, expect: {outcome: {shifts: 2}}}
      - {check: {modifier: 36, dc: 10, dice: [4, 6]}, expect: {outcome: {shifts: 3}}}
      - {check: {modifier: 59, dc: 10, dice: [4, 6]}, expect: {outcome: {shifts: 3}}}
      - {check: *by_60, expect: {outcome: {shifts: 4}}}
  - name: "2025-07: an invalid die makes no crit"
    editions: [2025-07]
    steps:
      - check: &invalid {extra_limit: 2, luck_limit: 2, dice: [3, 9, 9, 12]}
        expect: {outcome: {total: 12, crit: 0}}
  - name: "2026-02: an invalid die makes a crit, though it is not added"
    editions: [2026-02]
    steps:
      - {check: *invalid, expect: {outcome: {total: 24, crit: 12}}}
  - name: "2025-07: a passive success earns no Shifts"
    editions: [2025-07]
    steps:
      - check: &passive {passive: true, dc: 10, dice: [7, 9]}
        expect: {outcome: {success: true, shifts: 0}}
  - name: "2026-02: a passive success earns Shifts"
    editions: [2026-02]
    steps:
      - {check: *passive, expect: {outcome: {success: true, shifts: 1}}}
  - name: "2025-07: a Run is active, so a tie fails"
    editions: [2025-07]
    steps:
      - do: &run {type: run, actor: mara, hexes: 6, dice: {mara: {check: [4, 6]}}}
        expect: {outcome: {success: false}, combatants: {mara: {vp: 3}}}
  - name: "2026-02: a Run is passive, so a tie holds"
    editions: [2026-02]
    steps:
      - do: *run
        expect: {outcome: {success: true}, combatants: {mara: {vp: 4}}}
  - name: "2025-07: Shrug Off is active, so two 1s fail it"
    editions: [2025-07]
    steps:
      - do: &shrug
          {type: damage, target: mara, amount: 3, choices: {mara: {shrug_off: {value: true, modifier: 12}}},
           dice: {mara: {shrug_off: [1, 1]}}}
        expect: {outcome: {damage: {vp: 3}}}
  - name: "2026-02: Shrug Off is passive, so two 1s can make 26 and a Shift"
    editions: [2026-02]
    steps:
      - {do: *shrug, expect: {outcome: {damage: {vp: 1}}}}
  - name: "2025-07: Catch Breath costs 3 AP and 1 FP, and a tie fails"
    editions: [2025-07]
    steps:
      - do: &breathe {type: catch_breath, actor: mara, dice: {mara: {check: [6, 8]}}}
        expect: {combatants: {mara: {ap: 1, fp: 2, vp: 4}}}
  - name: "2026-02: Catch Breath costs 1 AP and 1 FP, and a tie holds"
    editions: [2026-02]
    steps:
      - {do: *breathe, expect: {combatants: {mara: {ap: 3, fp: 2, vp: 5}}}}
  - name: "2025-07: Focus costs 3 AP, and a tie fails"
    editions: [2025-07]
    steps:
      - do: &focus {type: focus, actor: mara, dice: {mara: {check: [6, 8]}}}
        expect: {combatants: {mara: {ap: 1, sp: 3, fp: 3}}}
  - name: "2026-02: Focus costs 1 AP and 1 SP, and a tie holds"
    editions: [2026-02]
    steps:
      - {do: *focus, expect: {combatants: {mara: {ap: 3, sp: 2, fp: 4}}}}
  - name: "2025-07: Focus rolls Discipline"
    editions: [2025-07]
    set: &wills {mara: {stats: {discipline: 2, tenacity: 5}}}
    steps:
      - {do: *focus, expect: {outcome: {total: 16}}}
  - name: "2026-02: Focus rolls Tenacity"
    editions: [2026-02]
    set: *wills
    steps:
      - {do: *focus, expect: {outcome: {total: 19}}}
  - name: "2025-07: Heroic Relentlessness is at DC 25"
    editions: [2025-07]
    set: {mara: {vp: 0}}
    steps:
      - do: &relentless {type: heroic_relentlessness, actor: mara, dice: {mara: {check: [7, 8]}}}
        expect: {outcome: {success: false, against: 25}}
  - name: "2026-02: Heroic Relentlessness is at DC 20"
    editions: [2026-02]
    set: {mara: {vp: 0}}
    steps:
      - {do: *relentless, expect: {outcome: {success: true, against: 20}}}
  - name: "2025-07: the Distraught can be Relentless"
    editions: [2025-07]
    set: &despairing {mara: {vp: 0, conditions: [distraught]}}
    steps:
      - {do: *relentless, expect: {outcome: {total: 21}}}
  - name: "2026-02: Heroic Relentlessness is Channel"
    editions: [2026-02]
    set: *despairing
    steps:
      - {do: *relentless, expect: {refused: blocked_by_condition, refusal: {rule: condition.distraught}}}
  - name: "2025-07: the Distraught can buy Extra and Luck dice"
    editions: [2025-07]
    set: {mara: {conditions: [distraught]}}
    steps:
      - do: &extra {type: check, actor: mara, stat: iq, extra: con}
      - do: &luck {type: check, actor: mara, stat: iq, luck: true}
        expect: {combatants: {mara: {heroism: 1}}}
  - name: "2026-02: Extra and Luck are Channel"
    editions: [2026-02]
    set: {mara: {conditions: [distraught]}}
    steps:
      - {do: *extra, expect: {refused: blocked_by_condition}}
      - {do: *luck, expect: {refused: blocked_by_condition}}
