# Gorm is two squares south-east of Ilse.
system: 3d6
definitions:
  - &sheet {max_stamina: 30, max_body: 12}
  - &gust {type: use, action: gust, actor: ilse, target: gorm}
  - &hook {type: use, action: hook, actor: ilse, target: gorm}
rules:
  homebrew:
    actions:
      gust: {effects: [{trigger: result, do: [{push: 3, to: target}]}]}
      hook: {effects: [{trigger: result, do: [{pull: 3, to: target}]}]}
      shockwave: {effects: [{trigger: result, do: [{push: 1, to: {foes: 2}}]}]}
state:
  map: {grid: square}
  combatants:
    - {<<: *sheet, id: ilse, side: party, at: [0, 0]}
    - {<<: *sheet, id: gorm, side: raiders, at: [2, 2]}
    - {<<: *sheet, id: ada, side: party, at: [-1, 0]}
scenarios:
  - name: a push goes straight away, and a pull up to its number and no nearer than beside the puller
    steps:
      - do: *gust
        expect: {combatants: {gorm: {at: [5, 5]}}, cites: [map.push]}
      - do: *hook
        expect: {combatants: {gorm: {at: [2, 2]}}}
      - do: *hook
        expect: {combatants: {gorm: {at: [1, 1]}}}
  - name: solid ground and a creature stop it
    steps:
      - do: {type: paint, add: {terrain: {solid: [[4, 4]]}}}
      - do: *gust
        expect: {combatants: {gorm: {at: [3, 3]}}}
      - do: {type: place, actor: ada, at: [1, 1]}
      - do: *hook
        expect: {combatants: {gorm: {at: [2, 2]}}}
  - name: a group is pushed away from the bearer
    steps:
      - do: {type: use, action: shockwave, actor: ilse}
        expect: {combatants: {gorm: {at: [3, 3]}, ada: {at: [-1, 0]}}}
  - name: with no map the move is only told
    state: {combatants: [{<<: *sheet, id: ilse}, {<<: *sheet, id: gorm}]}
    steps:
      - do: *gust
        expect: {events: [{type: action}, {type: pushed, facts: {hexes: 3}}]}
