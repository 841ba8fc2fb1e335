# A bomb that bursts around a hex, and spares no friend. Everyone has 5 VP.
system: shattered-wilds
rules:
  homebrew:
    counters:
      bombs: {max: 3, start: 0}
    actions:
      throw_bomb:
        summary: Deals 1d4 VP of fire to all within 1 hex of a point up to 5 hexes away.
        cost: {ap: 2, bombs: 1}
        area: {shape: burst, size: 1}
        range: 5
        effects: [{trigger: result, do: [{damage: {vp: 1d4}, damage_type: fire, to: target}]}]
state:
  map: {grid: hex}
  combatants:
    - {id: pip, side: party, counters: {bombs: 2}, at: [0, 0]}
    - {id: osk, side: party, at: [3, 0]}
    - {id: brute, side: raiders, at: [4, 0]}
    - {id: thug, side: raiders, at: [5, 0]}
definitions:
  - &bomb {type: use, action: throw_bomb, actor: pip, dice: {pip: {throw_bomb_dice: [3]}}}
scenarios:
  - name: thrown at the brute, it catches Osk too
    steps:
      - do: {<<: *bomb, toward: brute}
        expect: {combatants: {osk: {vp: 2}, brute: {vp: 2}, thug: {vp: 2}, pip: {counters: {bombs: 1}}}}
  - name: thrown a hex farther, it does not
    steps:
      - do: {<<: *bomb, toward: [5, 0]}
        expect: {combatants: {osk: {vp: 5}, brute: {vp: 2}, thug: {vp: 2}}}
  - name: six hexes is too far
    steps:
      - do: {type: use, action: throw_bomb, actor: pip, toward: [6, 0]}
        expect: {refused: out_of_range}
