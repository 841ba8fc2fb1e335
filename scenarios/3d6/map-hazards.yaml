# Ilse's free move is 3 squares.
system: 3d6
rules:
  homebrew:
    zones:
      spikes: {effects: [{trigger: enter, do: [{damage: {body: 2}}]}]}
state:
  map: {grid: square, bounds: {columns: [0, 7], rows: [0, 2]}, zones: [{id: one, kind: spikes, cells: [[1, 1]]}]}
  combatants: [{id: ilse, max_stamina: 30, max_body: 12, at: A2, actions: 1}]
  encounter: {round: 1, order: [ilse], turn: ilse}
scenarios:
  - name: a move goes round a harmful zone
    steps:
      - do: {type: move, actor: ilse, to: C2}
        expect: {combatants: {ilse: {body: 12, actions: 1}}, cites: [map.hazards]}
  - name: it spends no action on that
    steps:
      # Straight on is 3 squares, and round the zone is 4.
      - do: {type: paint, add: {terrain: {difficult: [[1, 0], [1, 2]]}}}
      - do: {type: move, actor: ilse, to: D2}
        expect: {combatants: {ilse: {body: 10, actions: 1}}}
