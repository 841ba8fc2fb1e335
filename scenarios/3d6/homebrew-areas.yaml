# Everyone has 12 Body, and hits on 13. Ilse, Gorm, her friend Ada and Tove stand in a row from west to east.
# Skiv is two squares from Ilse on the diagonal, and Dunn is behind her.
system: 3d6
definitions:
  - &sheet
    stats: {strength: 12, agility: 10, constitution: 10, willpower: 10, initiative: 10, speed: 2}
    skills: {axe: 3}
    max_stamina: 30
    max_body: 12
    weapon: {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
  - &use {type: use, actor: ilse}
  - &sting [{trigger: result, do: [{damage: {body: 1}, to: target}]}]
  - &field
    - {<<: *sheet, id: ilse, side: party, at: [0, 0]}
    - {<<: *sheet, id: gorm, side: raiders, at: [1, 0]}
    - {<<: *sheet, id: ada, side: party, at: [2, 0]}
    - {<<: *sheet, id: tove, side: raiders, at: [4, 0]}
    - {<<: *sheet, id: skiv, side: raiders, at: [2, 2]}
    - {<<: *sheet, id: dunn, side: raiders, at: [-1, 0]}
  - &hurt {body: 11}
  - &whole {body: 12}
rules:
  homebrew:
    actions:
      spray: {area: {shape: cone, size: 3}, effects: *sting}
      ray: {area: {shape: line, size: 4}, effects: *sting}
      stomp: {area: {shape: burst, size: 2, on: foes}, effects: *sting}
      bomb: {area: {shape: burst, size: 1}, range: 3, effects: *sting}
      breath: {like: hit, damage_class: 2, damage_type: fire, area: {shape: cone, size: 2}}
      lash: {like: hit, range: 2}
state: {map: {grid: square}, combatants: *field}
scenarios:
  - name: a cone reaches friend and foe within its length, its edges included
    steps:
      - do: {<<: *use, action: spray, toward: gorm}
        expect:
          combatants: {ilse: *whole, gorm: *hurt, ada: *hurt, skiv: *hurt, tove: *whole, dunn: *whole}
          cites: [effect.areas]
  - name: it is aimed at a cell or a target too, and never at nothing or nobody
    steps:
      - do: {<<: *use, action: spray, toward: [-5, 0]}
        expect: {combatants: {dunn: *hurt, gorm: *whole}}
      - do: {<<: *use, action: spray, target: dunn}
        expect: {combatants: {dunn: {body: 10}, gorm: *whole}}
      - do: {<<: *use, action: spray}
        expect: {refused: invalid}
      - do: {<<: *use, action: spray, toward: [0, -2]}
        expect: {refused: out_of_range}
      - do: {<<: *use, action: lash, target: gorm, toward: gorm}
        expect: {refused: invalid}
  - name: a line goes on past what it is aimed at
    steps:
      - do: {<<: *use, action: ray, toward: gorm}
        expect: {combatants: {gorm: *hurt, ada: *hurt, tove: *hurt, skiv: *whole, dunn: *whole}}
  - name: a burst around the actor can be for one side
    steps:
      - do: {<<: *use, action: stomp}
        expect: {combatants: {ilse: *whole, gorm: *hurt, skiv: *hurt, dunn: *hurt, ada: *whole, tove: *whole}}
  - name: a burst with a range is around a cell within it
    steps:
      - do: {<<: *use, action: bomb, toward: tove}
        expect: {refused: out_of_range}
      - do: {<<: *use, action: bomb, toward: [3, 0]}
        expect: {combatants: {ada: *hurt, tove: *hurt, gorm: *whole, skiv: *whole}}
  - name: a wall stops a line, a cone and a burst
    state: {map: {grid: square, walls: [[[1, 0], [2, 0]]]}, combatants: *field}
    steps:
      - do: {<<: *use, action: ray, toward: gorm}
        expect: {combatants: {gorm: *hurt, ada: *whole, tove: *whole}}
      - do: {<<: *use, action: spray, toward: gorm}
        expect: {combatants: {gorm: {body: 10}, skiv: *hurt, ada: *whole}}
      - do: {<<: *use, action: bomb, toward: gorm}
        expect: {combatants: {ilse: *whole, gorm: {body: 9}, ada: *whole}}
  - name: a Hit on an area is one roll and one roll of damage, and each has its own armour
    set: {skiv: {armor: 4}}
    steps:
      - do: {<<: *use, action: breath, toward: gorm, dice: {ilse: {attack: [3, 3, 3], damage: [3, 4]}}}
        expect:
          outcome: {target: 10}
          combatants: {gorm: {stamina: 23, body: 10}, ada: {stamina: 23, body: 10}, skiv: {stamina: 25, body: 12}, dunn: *whole}
  - name: the GM's list overrides the map
    steps:
      - do: {<<: *use, action: spray, toward: gorm, affected: [tove]}
        expect: {combatants: {tove: *hurt, gorm: *whole, ada: *whole}}
  - name: with no map the command lists who is in the area
    state: {combatants: [{<<: *sheet, id: ilse}, {<<: *sheet, id: gorm}, {<<: *sheet, id: ada}, {<<: *sheet, id: tove}]}
    steps:
      - do: {<<: *use, action: spray, targets: [gorm, ada]}
        expect: {combatants: {gorm: *hurt, ada: *hurt, tove: *whole}}
      - do: {<<: *use, action: spray}
        expect: {refused: out_of_range}
  - name: an action that is like a Hit reaches as far as its range
    steps:
      - do: {<<: *use, action: lash, target: tove}
        expect: {refused: out_of_range}
      - do: {<<: *use, action: lash, target: skiv, dice: {ilse: {attack: [3, 3, 3], damage: [3, 4]}}}
        expect: {outcome: {target: 13}, combatants: {skiv: {body: 10}}}
