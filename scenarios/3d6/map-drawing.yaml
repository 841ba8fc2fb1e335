# The GM gives a fight a map, and draws on it.
system: 3d6
state:
  combatants:
    - id: ilse
      stats: {strength: 12, agility: 9, constitution: 10, willpower: 10, initiative: 10, speed: 3}
      max_stamina: 30
      max_body: 12
scenarios:
  - name: a cell can be painted solid unless someone stands in it
    steps:
      - do: {type: set_map, map: {grid: square}}
        expect: {changes: [{field: map, before: null}]}
      - do: {type: place, actor: ilse, at: [1, 1]}
        expect: {combatants: {ilse: {at: [1, 1]}}}
      - do: {type: paint, add: {terrain: {solid: [[1, 1]]}}}
        expect: {refusal: {code: not_allowed}}
      - do: {type: paint, add: {terrain: {solid: [[2, 2]]}}}
        expect: {changes: [{field: map.terrain.solid, before: [], after: [{index: 0, member: [2, 2]}]}]}
