# A corridor of six squares, with Ilse at its west end and Gorm beside her.
system: 3d6
definitions:
  - &sheet
    stats: {strength: 12, agility: 10, constitution: 10, willpower: 10, initiative: 10, speed: 2}
    skills: {axe: 3}
    max_stamina: 30
    max_body: 12
    weapon: {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
  - &howl {type: use, action: howl, actor: ilse}
rules:
  homebrew:
    counters: {calls: {max: 2}}
    actions:
      howl: {cost: {actions: 1, calls: 1}, effects: [{trigger: result, do: [{summon: wolf}]}]}
      seance: {effects: [{trigger: result, do: [{summon: {id: spirit, template: wolf, max_body: 2}, count: 4}]}]}
state:
  map: {grid: square, bounds: {columns: [0, 5], rows: [0, 0]}}
  combatants:
    - {<<: *sheet, id: ilse, side: party, at: [0, 0], reactions: ask}
    - {<<: *sheet, id: gorm, side: raiders, at: [1, 0]}
scenarios:
  - name: a foe of the bestiary comes on the nearest free square, on the bearer's side, while the counter lasts
    steps:
      - do: *howl
        expect: {combatants: {ilse_wolf_1: {side: party, at: [2, 0], reactions: ask, weapon: {skill: bite}}}}
      - do: *howl
        expect: {combatants: {ilse_wolf_2: {at: [3, 0]}}}
      - do: *howl
        expect: {refused: cannot_pay}
  - name: it has the bearer's Initiative, and acts next
    steps:
      - do: {type: start_encounter, initiative: {ilse: 2, gorm: 1}}
      - do: *howl
        expect: {combatants: {ilse_wolf_1: {initiative: 2}}, encounter: {turn: ilse}}
      - do: {type: end_turn}
        expect: {encounter: {round: 1, turn: ilse_wolf_1}, combatants: {ilse_wolf_1: {actions: 1}}}
  - name: several of a whole sheet come, as far as there is room within 4 squares
    steps:
      - do: {<<: *howl, action: seance}
        expect: {combatants: {ilse_spirit_1: {at: [2, 0], body: 2}, ilse_spirit_3: {at: [4, 0]}}}
      - do: {type: leave, actor: ilse_spirit_4}
        expect: {refused: invalid}
