# On squares, in a hall three rows deep. Mara has Movement 3, and starts at A2.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &hall {grid: square, bounds: {columns: [0, 7], rows: [0, 2]}}
  - &mara {id: mara, side: party, at: A2}
  - &ahead {type: stride, actor: mara, to: C2}
rules:
  homebrew:
    zones:
      spikes: {effects: [{trigger: enter, do: [{damage: {vp: 2}}]}]}
      pit: {withheld: true, effects: [{trigger: enter, do: [{damage: {vp: 2}}]}]}
      spring: {effects: [{trigger: enter, do: [{heal: {vp: 1}}]}]}
state:
  map: {<<: *hall, zones: [{id: one, kind: spikes, cells: [[1, 1]]}]}
  combatants: [*mara]
scenarios:
  - name: a move goes round a harmful zone
    steps:
      - do: *ahead
        expect: {combatants: {mara: {at: [2, 1], vp: 5, ap: 3}}, cites: [map.hazards]}
  - name: so does a move toward a cell
    steps:
      - do: {type: stride, actor: mara, toward: H2}
        expect: {combatants: {mara: {vp: 5, ap: 3}}}
  - name: a stated path goes through it
    steps:
      - do: {type: stride, actor: mara, path: [B2, C2]}
        expect: {combatants: {mara: {vp: 3}}}
  - name: with no way round, the move goes through it
    state:
      map: {<<: *hall, zones: [{id: row, kind: spikes, cells: [[1, 0], [1, 1], [1, 2]]}]}
      combatants: [*mara]
    steps:
      - do: *ahead
        expect: {combatants: {mara: {at: [2, 1], vp: 3}}}
  - name: nobody goes round a withheld trap
    state:
      map: {<<: *hall, zones: [{id: one, kind: pit, cells: [[1, 1]]}]}
      combatants: [*mara]
    steps:
      - do: *ahead
        expect: {combatants: {mara: {vp: 3}}}
  - name: nor round a zone that heals
    state:
      map: {<<: *hall, zones: [{id: one, kind: spring, cells: [[1, 1]]}]}
      combatants: [{<<: *mara, vp: 3}]
    steps:
      - do: *ahead
        expect: {combatants: {mara: {vp: 4}}}
  - name: a move goes round Noxious Gas
    state:
      map: {<<: *hall, zones: [{id: one, kind: noxious_gas, cells: [[1, 1]]}]}
      combatants: [*mara]
    steps:
      - do: *ahead
        expect: {combatants: {mara: {tracking: {passed_through_gas: false}}}}
