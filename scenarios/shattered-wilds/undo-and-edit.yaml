# An undo that plays the later entries again, and edits to a sheet.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: brock, stats: {body: 0}}
scenarios:
  - name: someone whom the later blow alone would fell stays down when the first is undone
    steps:
      - do: {type: damage, target: brock, amount: 2}
      - do: {type: damage, target: brock, amount: 6}
      - do:
          type: undo
          changes: [{combatant: brock, field: vp, before: 4, after: 2}]
          later:
            - command: {type: damage, target: brock, amount: 6}
              changes: [{combatant: brock, field: vp, before: 2, after: 0}]
        expect: {combatants: {brock: {vp: 0}}, derived: {brock: {down: true}}, cites: [table.replay]}
  - name: full points follow their maximum, and others are only cut to it
    set: {brock: {fp: 3}}
    steps:
      - do: {type: edit, target: brock, set: {stats: {body: 3, mind: 3}}}
        expect: {combatants: {brock: {vp: 7, fp: 3}}, cites: [table.edit]}
      - do: {type: edit, target: brock, set: {stats: {mind: -2}}}
        expect: {combatants: {brock: {vp: 7, fp: 2}}}
