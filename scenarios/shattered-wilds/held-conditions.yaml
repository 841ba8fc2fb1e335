# What a held spell gives ends with it, however it came. Mira casts at +6 and rolls 19; Osk resists with 11.
system: shattered-wilds
editions: [2025-07, 2026-02]
rules:
  homebrew:
    conditions:
      drowsy: {effects: [{trigger: turn_end, do: [{clear: drowsy}, {inflict: dozing}]}]}
      dozing: {effects: [{trigger: turn_end, do: [{inflict: unconscious}]}]}
    spells:
      lull:
        {school: command, against: resolve, held: true,
         effects: [{trigger: result, when: ["result:success"], do: [{inflict: drowsy, to: target}]}]}
      blood_oath:
        {school: command, against: resolve, held: true,
         effects: [{trigger: result, do: [{damage: {vp: 9}}, {inflict: silenced, to: target}]}]}
state:
  combatants:
    - {id: mira, side: party, stats: {int: 4}, primary: int, feats: [arcane_casting]}
    - {id: osk, side: raiders}
definitions:
  - &lull {type: cast, actor: mira, spell: lull, target: osk, dice: {mira: {cast: [9, 10]}, osk: {defense: [4, 6]}}}
  - &turn {type: end_turn, actor: osk}
  - &drop {type: drop_spell, actor: mira}
  - &free {derived: {mira: {conditions: []}, osk: {conditions: []}}}
scenarios:
  - name: a condition that is given a duration still ends with the spell
    steps:
      - do: *lull
      - do: {type: conditions, target: osk, add: [{name: drowsy, turns: 3}]}
        expect: {combatants: {osk: {conditions: [{name: drowsy, turns: 3, source: mira, held: true}]}}}
      - {do: *drop, expect: *free}
  - name: so does one whose caster is named again
    steps:
      - do: *lull
      - do: {type: conditions, target: osk, add: [{name: Drowsy, source: mira}]}
      - {do: *drop, expect: *free}
  - name: the same condition from another source stays
    steps:
      - do: *lull
      - do: {type: conditions, target: osk, add: [{name: drowsy, turns: 3, source: wine}]}
      - {do: *drop, expect: {combatants: {osk: {conditions: [{name: drowsy, source: wine}]}}}}
  - name: what the caster had already given by other means stays
    set: {osk: {conditions: [{name: drowsy, source: mira}]}}
    steps:
      - do: *lull
      - {do: *drop, expect: {derived: {osk: {conditions: [drowsy]}}}}
  - name: a chain of conditions ends with the spell, even where one clears itself first
    steps:
      - do: *lull
      - do: *turn
      - {do: *turn, expect: {derived: {osk: {conditions: [dozing, unconscious]}}}}
      - {do: *drop, expect: *free}
  - name: a chain that has another source too goes on
    set: {osk: {conditions: [drowsy]}}
    steps:
      - do: *lull
      - do: *turn
      - {do: *drop, expect: {derived: {osk: {conditions: [dozing]}}}}
  - name: a duration on Holding Spell keeps the spell's name, and ends the spell when it runs out
    steps:
      - do: *lull
      - do: {type: conditions, target: mira, add: [{name: holding_spell, turns: 1}]}
        expect: {combatants: {mira: {conditions: [{name: holding_spell, parameter: lull, turns: 1}]}}}
      - {do: {type: end_turn, actor: mira}, expect: *free}
  - name: a spell that fells its caster leaves nothing that had to be held
    steps:
      - do: {<<: *lull, spell: blood_oath}
        expect: {combatants: {mira: {vp: 0}, osk: {conditions: []}}}
