# What ends a condition at the latest.
system: shattered-wilds
editions: [2025-07, 2026-02]
rules:
  homebrew:
    conditions:
      dazzled: {lasts: encounter_end}
      bruised: {lasts: short_rest}
      cursed: {lasts: long_rest}
      petrified: {lasts: removed}
      glum: {summary: It says nothing of how long it lasts.}
state:
  combatants: [{id: wren}, {id: osk}]
scenarios:
  - name: each condition ends at its own moment
    steps:
      - do: &afflict {type: conditions, target: wren, add: [bruised, cursed, dazzled, glum, petrified]}
      - do: {type: start_encounter, initiative: {wren: 20, osk: 10}}
      - do: {type: end_encounter}
        expect: {derived: {wren: {conditions: [bruised, cursed, glum, petrified]}}}
      - do: {type: rest, actor: wren, kind: short}
        expect: {derived: {wren: {conditions: [cursed, petrified]}}}
      - do: {type: rest, actor: wren, kind: long}
        expect: {derived: {wren: {conditions: [petrified]}}}
      - do: {type: conditions, target: wren, remove: [petrified]}
        expect: {derived: {wren: {conditions: []}}}
  - name: a long rest ends what any earlier moment does
    steps:
      - do: *afflict
      - do: {type: rest, actor: wren, kind: long}
        expect: {derived: {wren: {conditions: [petrified]}}}
