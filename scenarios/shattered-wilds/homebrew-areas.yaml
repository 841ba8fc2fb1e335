# Everyone has +1 in every stat, and 5 of each pool. Wren, Osk, her friend Tam and Brock stand in a row
# from west to east. Skiv is two hexes from Wren and 30 degrees off that row, and Dunn is behind her.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &use {type: use, actor: wren}
  - &sting [{trigger: result, do: [{damage: {vp: 1}, to: target}]}]
  - &field
    - {id: wren, side: party, at: [0, 0], stats: {int: 4}, primary: int, feats: [arcane_casting]}
    - {id: osk, side: raiders, at: [1, 0]}
    - {id: tam, side: party, at: [2, 0]}
    - {id: brock, side: raiders, at: [4, 0]}
    - {id: skiv, side: raiders, at: [1, 1]}
    - {id: dunn, side: raiders, at: [-1, 0]}
  - &no_map {combatants: [{id: wren, side: party}, {id: tam, side: party}, {id: osk, side: raiders}, {id: brock, side: raiders}]}
  - &hurt {vp: 4}
  - &whole {vp: 5}
rules:
  homebrew:
    actions:
      spray: {area: {shape: cone, size: 3}, effects: *sting}
      ray: {area: {shape: line, size: 4}, effects: *sting}
      stomp: {area: {shape: burst, size: 2, on: foes}, effects: *sting}
      bomb: {area: {shape: burst, size: 1}, range: 3, effects: *sting}
      hymn: {area: {shape: burst, size: 2, on: allies}, effects: [{trigger: result, do: [{heal: {vp: 1}, to: target}]}]}
      breath: {like: strike, stat: con, area: {shape: cone, size: 2}}
      lash: {like: strike, range: 3}
    spells:
      bolt: {school: evocation, against: evasiveness, pool: vp, area: {shape: line, size: 2}}
state: {map: {grid: hex}, combatants: *field}
scenarios:
  - name: a cone reaches friend and foe within its length, its edges included
    steps:
      - do: {<<: *use, action: spray, toward: osk}
        expect:
          combatants: {wren: *whole, osk: *hurt, tam: *hurt, skiv: *hurt, brock: *whole, dunn: *whole}
          cites: [effect.areas]
  - name: it is aimed at a cell or a target too, and never at nothing or nobody
    steps:
      - do: {<<: *use, action: spray, toward: [-5, 0]}
        expect: {combatants: {dunn: *hurt, osk: *whole}}
      - do: {<<: *use, action: spray, target: dunn}
        expect: {combatants: {dunn: {vp: 3}, osk: *whole}}
      - do: {<<: *use, action: spray}
        expect: {refused: invalid}
      - do: {<<: *use, action: spray, toward: [0, 0]}
        expect: {refused: not_allowed}
      - do: {<<: *use, action: spray, toward: [1, -2]}
        expect: {refused: out_of_range}
      - do: {<<: *use, action: spray, targets: [osk]}
        expect: {refused: invalid}
  - name: a line goes on past what it is aimed at
    steps:
      - do: {<<: *use, action: ray, toward: osk}
        expect: {combatants: {osk: *hurt, tam: *hurt, brock: *hurt, skiv: *whole, dunn: *whole}}
  - name: a burst around the actor can be for one side
    set: {tam: {vp: 2}}
    steps:
      - do: {<<: *use, action: stomp}
        expect: {combatants: {wren: *whole, osk: *hurt, skiv: *hurt, dunn: *hurt, tam: {vp: 2}, brock: *whole}}
      - do: {<<: *use, action: hymn}
        expect: {combatants: {tam: {vp: 3}, osk: *hurt}}
  - name: a burst with a range is around a cell within it
    steps:
      - do: {<<: *use, action: bomb, toward: brock}
        expect: {refused: out_of_range}
      - do: {<<: *use, action: bomb, toward: [3, 0]}
        expect: {combatants: {tam: *hurt, brock: *hurt, osk: *whole, skiv: *whole}}
  - name: a wall stops a line, a cone and a burst
    state: {map: {grid: hex, walls: [[[1, 0], [2, 0]]]}, combatants: *field}
    steps:
      - do: {<<: *use, action: ray, toward: osk}
        expect: {combatants: {osk: *hurt, tam: *whole, brock: *whole}}
      - do: {<<: *use, action: spray, toward: osk}
        expect: {combatants: {osk: {vp: 3}, skiv: *hurt, tam: *whole}}
      - do: {<<: *use, action: bomb, toward: osk}
        expect: {combatants: {wren: *whole, osk: {vp: 2}, skiv: {vp: 3}, tam: *whole}}
      - do: {<<: *use, action: bomb, toward: tam}
        expect: {refused: out_of_range}
  - name: an attack on an area is one roll, and each defends alone
    steps:
      - do:
          <<: *use
          action: breath
          toward: osk
          dice: {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}, tam: {defense: [9, 10]}, skiv: {defense: [2, 3]}}
        expect: {outcome: {total: 15}, combatants: {wren: {ap: 2}, osk: *hurt, tam: *whole, skiv: {vp: 3}}}
  - name: a spell has an area, at no price for each target
    steps:
      - do: {type: cast, actor: wren, spell: bolt, toward: osk, dice: {wren: {cast: [9, 10]}, osk: {defense: [4, 6]}, tam: {defense: [4, 6]}}}
        expect: {outcome: {total: 25}, combatants: {osk: {vp: 3}, tam: {vp: 3}, skiv: *whole, brock: *whole}}
  - name: the GM's list overrides the map
    steps:
      - do: {<<: *use, action: spray, toward: osk, affected: [brock]}
        expect: {combatants: {brock: *hurt, osk: *whole, tam: *whole}}
  - name: with no map the command lists who is in the area
    state: *no_map
    steps:
      - do: {<<: *use, action: spray, targets: [osk, tam]}
        expect: {combatants: {osk: *hurt, tam: *hurt, brock: *whole}}
      - do: {<<: *use, action: spray}
        expect: {refused: out_of_range}
      - do: {<<: *use, action: spray, toward: [1, 0]}
        expect: {refused: invalid}
  - name: an action that is like a Strike reaches as far as its range
    set: {brock: {at: [0, -3]}, skiv: {at: [0, 4]}}
    steps:
      - do: {<<: *use, action: lash, target: skiv}
        expect: {refused: out_of_range}
      - do: &lash {<<: *use, action: lash, target: brock, dice: {wren: {attack: [6, 8]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {total: 15}, combatants: {brock: *hurt}}
  - name: so it does with no map
    state: *no_map
    steps:
      - do: {<<: *lash, distance: 4}
        expect: {refused: out_of_range}
      - do: {<<: *lash, distance: 3}
        expect: {outcome: {total: 15}, combatants: {brock: *hurt}}
