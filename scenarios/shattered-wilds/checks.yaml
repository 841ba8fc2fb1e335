# The roll of 2d12: totals, crits, ties, outright failure and Shifts.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, stats: {lift: 4, perception: 2}}
    - {id: brock, stats: {stance: 5, finesse: 3}}
scenarios:
  - name: a total is both dice and the modifier, and succeeds above the DC
    steps:
      - check: {modifier: 3, dc: 15, dice: [4, 9]}
        expect: {outcome: {success: true, total: 16, against: 15, crit: 0, auto_fail: false, shifts: 0}}
      - check: {modifier: -3, dc: 15, dice: [8, 9]}
        expect: {outcome: {success: false, total: 14, shifts: 0}}
  - name: a 12 adds 6, a pair adds 6, and two 12s add each once
    steps:
      - check: {dice: [12, 3]}
        expect: {outcome: {total: 21, crit: 6}}
      - check: {dice: [4, 4]}
        expect: {outcome: {total: 14, crit: 6}}
      - check: {dice: [12, 12]}
        expect: {outcome: {total: 36, crit: 12}}
  - name: an active check takes a tie only with a crit
    steps:
      - check: {dc: 14, dice: [5, 9]}
        expect: {outcome: {success: false, total: 14}}
      - check: {dc: 14, dice: [4, 4]}
        expect: {outcome: {success: true, total: 14, shifts: 0}}
  - name: two 1s fail an active check whatever its total, and one does not
    steps:
      - check: {modifier: 30, dc: 10, dice: [1, 1]}
        expect: {outcome: {success: false, auto_fail: true, shifts: 0}}
      - check: {modifier: 8, dc: 10, dice: [1, 2]}
        expect: {outcome: {success: true, auto_fail: false}}
  - name: a passive check holds on a tie, and two 1s are a pair to it
    steps:
      - check: {passive: true, dc: 14, dice: [5, 9]}
        expect: {outcome: {success: true}}
      - check: {passive: true, dc: 15, dice: [5, 9]}
        expect: {outcome: {success: false}}
      - check: {passive: true, dc: 8, dice: [1, 1]}
        expect: {outcome: {success: true, total: 8, crit: 6, auto_fail: false}}
  - name: the first Shift needs an excess of a full 6
    steps:
      - check: {dc: 10, dice: [7, 8]}
        expect: {outcome: {shifts: 0}}
      - check: {dc: 10, dice: [7, 9]}
        expect: {outcome: {shifts: 1}}
  - name: in a contest a tie goes to the passive side, unless the active side has a crit
    steps:
      - check: {modifier: 2, opponent_modifier: 4, dice: [5, 9], opponent_dice: [4, 8]}
        expect: {outcome: {success: false, total: 16, against: 16}}
      - check: {modifier: 2, opponent_modifier: 4, dice: [4, 4], opponent_dice: [3, 3]}
        expect: {outcome: {success: true, total: 16, against: 16}}
  - name: the passive side's two 1s count as 8
    steps:
      - check: {opponent_modifier: 0, dice: [3, 4], opponent_dice: [1, 1]}
        expect: {outcome: {success: false, total: 7, against: 8}}
  - name: with nothing to beat, a check is only a total
    steps:
      - do: {type: check, actor: mara, stat: lift, dice: {mara: {check: [2, 7]}}}
        expect: {outcome: {success: null, total: 13, against: null}}
  - name: a check adds its stat and the GM's modifier, and costs nothing
    steps:
      - do: {type: check, actor: mara, stat: lift, dc: 10, modifier: -2, dice: {mara: {check: [2, 7]}}}
        expect: {outcome: {success: true, total: 11}, changes: []}
  - name: a check against a target meets the stat that it names
    steps:
      - do:
          {type: check, actor: mara, stat: lift, target: brock, against: stance, defense_modifier: 1,
           dice: {mara: {check: [9, 10]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {success: true, total: 23, against: 16, shifts: 1}}
  - name: a passive check makes its target the active side, who can fail outright
    steps:
      - do:
          {type: check, actor: mara, stat: perception, passive: true, target: brock, against: finesse,
           dice: {mara: {defense: [1, 2]}, brock: {check: [1, 1]}}}
        expect: {outcome: {success: true, total: 5, against: 11}}
  - name: "house rule: flat Shifts, one for every 6"
    rules: {shifts: flat}
    steps:
      - check: &by_24 {modifier: 15, dc: 10, dice: [9, 10]}
        expect: {outcome: {shifts: 4}}
  - name: "house rule: widening Shifts, at 6, 18 and 36"
    rules: {shifts: widening}
    steps:
      - check: *by_24
        expect: {outcome: {shifts: 2}}
