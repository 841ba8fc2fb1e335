# Osk is two hexes east of Wren. Tam threatens him, and takes any Opportunity Attack.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &gust {type: use, action: gust, actor: wren, target: osk}
  - &hook {type: use, action: hook, actor: wren, target: osk}
  - &field
    - {id: wren, side: party, at: [0, 0]}
    - {id: osk, side: raiders, at: [2, 0]}
    - {id: tam, side: party, at: [2, -1], reactions: auto}
rules:
  homebrew:
    actions:
      gust: {effects: [{trigger: result, do: [{push: 3, to: target}]}]}
      hook: {effects: [{trigger: result, do: [{pull: 3, to: target}]}]}
      recoil: {effects: [{trigger: result, do: [{push: 2}]}]}
      shockwave: {effects: [{trigger: result, do: [{push: 1, to: {foes: 2}}]}]}
state: {map: {grid: hex}, combatants: *field}
scenarios:
  - name: a push goes straight away, and provokes nobody
    steps:
      - do: *gust
        expect: {combatants: {osk: {at: [5, 0]}, tam: {ap: 4}}, cites: [map.push]}
  - name: a wall stops it
    state: {map: {grid: hex, walls: [[[3, 0], [4, 0]]]}, combatants: *field}
    steps:
      - do: *gust
        expect: {combatants: {osk: {at: [3, 0]}}}
  - name: so does a creature
    set: {tam: {at: [3, 0]}}
    steps:
      - do: *gust
        expect: {combatants: {osk: {at: [2, 0]}}}
  - name: a pull goes up to its number, and ends beside the puller
    set: {osk: {at: [5, 0]}}
    steps:
      - do: *hook
        expect: {combatants: {osk: {at: [2, 0]}}}
      - do: *hook
        expect: {combatants: {osk: {at: [1, 0]}}}
  - name: without to, the bearer is the one who moves
    steps:
      - do: {<<: *gust, action: recoil}
        expect: {combatants: {wren: {at: [-2, 0]}, osk: {at: [2, 0]}}}
  - name: a group is pushed away from the bearer
    steps:
      - do: {type: use, action: shockwave, actor: wren}
        expect: {combatants: {osk: {at: [3, 0]}, tam: {at: [2, -1]}}}
  - name: with no map the move is only told
    state: {combatants: [{id: wren}, {id: osk}]}
    steps:
      - do: *gust
        expect: {events: [{type: action}, {type: pushed, facts: {hexes: 3}}]}
      - do: *hook
        expect: {events: [{type: action}, {type: pulled, facts: {hexes: 3}}]}
