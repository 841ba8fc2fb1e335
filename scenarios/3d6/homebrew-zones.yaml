# Everyone has 12 Body, and 10 in every stat but Strength and Speed.
system: 3d6
definitions:
  - &sheet
    stats: {strength: 12, agility: 10, constitution: 10, willpower: 10, initiative: 10, speed: 2}
    skills: {axe: 3}
    max_stamina: 30
    max_body: 12
    weapon: {name: Axe, skill: axe, required_strength: 12, damage_class: 2, damage_type: impact}
  - &gust {type: use, action: gust, actor: ilse, target: gorm}
  - &spikes {type: zones, add: [{id: pit, kind: spike_trap, cells: [[3, 0]]}]}
rules:
  homebrew:
    zones:
      spike_trap: {single_use: true, effects: [{trigger: enter, save: {stat: agility}, do: [{damage: {body: 2}}]}]}
      thorns: {on: foes, effects: [{trigger: enter, do: [{damage: {body: 1}}]}]}
      embers: {effects: [{trigger: turn_end, do: [{damage: {body: 1}, damage_type: fire}]}]}
    actions:
      gust: {effects: [{trigger: result, do: [{push: 2, to: target}]}]}
      kindle: {range: 4, effects: [{trigger: result, do: [{zone: embers, turns: 2, to: target}]}]}
      sow: {area: {shape: line, size: 3}, effects: [{trigger: result, do: [{zone: thorns}]}]}
state:
  map: {grid: square}
  combatants:
    - {<<: *sheet, id: ilse, side: party, at: [0, 0]}
    - {<<: *sheet, id: gorm, side: raiders, at: [1, 0]}
scenarios:
  - name: a trap hurts whoever is pushed into it, and is then gone
    steps:
      - do: *spikes
      - do: {<<: *gust, dice: {gorm: {check@gorm.spike_trap: [3, 4, 4]}}}
        expect: {combatants: {gorm: {at: [3, 0], body: 10}}, cites: [zone.spike_trap]}
      - do: {type: zones, remove: [pit]}
        expect: {refused: invalid}
  - name: being placed in it sets nothing off
    steps:
      - do: *spikes
      - do: {type: place, actor: gorm, at: [3, 0]}
        expect: {combatants: {gorm: {body: 12}}}
      - do: {type: zones, remove: [pit]}
        expect: {refused: null}
  - name: a zone for foes is entered once by a foe, and spares its maker
    steps:
      - do: {type: zones, add: [{id: hedge, kind: thorns, source: ilse, cells: [[2, 0], [3, 0], [-1, 0]]}]}
      - do: *gust
        expect: {combatants: {gorm: {at: [3, 0], body: 11}}}
      - do: {<<: *gust, actor: gorm, target: ilse}
        expect: {combatants: {ilse: {at: [-2, 0], body: 12}}}
  - name: an effect lays one under a creature, where it works for its rounds
    steps:
      - do: {type: start_encounter, initiative: {ilse: 2, gorm: 1}}
      - do: {type: use, action: kindle, actor: ilse, target: gorm}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {combatants: {ilse: {body: 12}, gorm: {body: 11}}, cites: [zone.embers]}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {combatants: {gorm: {body: 10}}}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {combatants: {gorm: {body: 10}}}
  - name: an action with an area lays one there, and whoever stands in it has not entered
    steps:
      - do: {type: use, action: sow, actor: ilse, toward: gorm}
        expect: {changes: [{after: {kind: thorns, cells: [[1, 0], [2, 0], [3, 0]], source: ilse}}]}
