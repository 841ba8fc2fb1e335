# A corridor. Everyone has Movement 3, 5 VP, and +1 in every stat.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &walk {type: stride, actor: osk, to: [1, 0]}
  - &start {type: start_encounter, initiative: {wren: 20, osk: 10}}
  - &spikes {type: zones, add: [{id: pit, kind: spike_trap, cells: [[3, 0]]}]}
  - &thorns {type: zones, add: [{id: hedge, kind: thorns, cells: [[2, 0], [3, 0]]}]}
rules:
  homebrew:
    zones:
      spike_trap:
        single_use: true
        withheld: true
        effects: [{trigger: enter, save: {stat: agility, dc: 15}, do: [{damage: {vp: 2}}, {inflict: prone}]}]
      thorns: {effects: [{trigger: enter, do: [{damage: {vp: 1}}]}]}
      embers: {difficult: true, effects: [{trigger: turn_end, do: [{damage: {vp: 1}, damage_type: fire}]}]}
      hallowed: {on: allies, effects: [{trigger: roll, do: [{bonus: 2}]}]}
    actions:
      kindle: {range: 6, effects: [{trigger: result, do: [{zone: embers, turns: 2, to: target}]}]}
      sow: {area: {shape: line, size: 2}, effects: [{trigger: result, do: [{zone: thorns}]}]}
      hallow: {effects: [{trigger: result, do: [{zone: hallowed, radius: 1}]}]}
      hook: {effects: [{trigger: result, do: [{pull: 1, to: target}]}]}
      fetch: {effects: [{trigger: result, do: [{teleport: 2, to: target}]}]}
state:
  map: {grid: hex, bounds: {columns: [-9, 9], rows: [0, 0]}}
  combatants:
    - {id: wren, side: party, at: [-1, 0]}
    - {id: osk, side: raiders, at: [4, 0]}
scenarios:
  - name: a trap fells a walker, who stops there, and is then gone
    steps:
      - do: *spikes
      - do: {<<: *walk, dice: {osk: {defense@osk.spike_trap: [5, 8]}}}
        expect: {combatants: {osk: {at: [3, 0], vp: 3, conditions: [{name: prone}]}}, cites: [zone.spike_trap]}
      - do: {type: zones, remove: [pit]}
        expect: {refused: invalid}
  - name: a walker who saves walks on
    steps:
      - do: *spikes
      - do: {<<: *walk, dice: {osk: {defense@osk.spike_trap: [6, 8]}}}
        expect: {combatants: {osk: {at: [1, 0], vp: 5, conditions: []}}}
  - name: a zone is entered once however wide it is, and again on the way back
    steps:
      - do: *thorns
      - do: *walk
        expect: {combatants: {osk: {at: [1, 0], vp: 4}}}
      - do: {<<: *walk, to: [2, 0]}
        expect: {combatants: {osk: {vp: 3}}}
      - do: {<<: *walk, to: [3, 0]}
        expect: {combatants: {osk: {vp: 3}}}
  - name: being pulled or teleported into it counts, and being placed does not
    steps:
      - do: *thorns
      - do: {type: use, action: hook, actor: wren, target: osk}
        expect: {combatants: {osk: {at: [3, 0], vp: 4}}}
      - do: {type: place, actor: osk, at: [4, 0]}
      - do: {type: use, action: fetch, actor: wren, target: osk}
        expect: {combatants: {osk: {at: [2, 0], vp: 3}}}
      - do: {type: place, actor: wren, at: [3, 0]}
        expect: {combatants: {wren: {vp: 5}}}
  - name: a zone can be difficult terrain
    steps:
      - do: {type: zones, add: [{id: coals, kind: embers, cells: [[3, 0]]}]}
      - do: *walk
        expect: {refused: out_of_range}
      - do: {<<: *walk, to: [2, 0]}
        expect: {combatants: {osk: {at: [2, 0], vp: 5}}}
  - name: an effect lays one under a creature, where it works for its rounds
    steps:
      - do: *start
      - do: {type: use, action: kindle, actor: wren, target: osk}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {combatants: {wren: {vp: 5}, osk: {vp: 4}}, cites: [zone.embers]}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {combatants: {osk: {vp: 3}}}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {combatants: {osk: {vp: 3}}}
  - name: an action with an area lays one there, though nobody is in it
    steps:
      - do: {type: use, action: sow, actor: wren, toward: osk}
        expect: {changes: [{field: ap}, {after: {kind: thorns, cells: [[0, 0], [1, 0]], source: wren}}]}
  - name: a zone for allies holds its maker and not a foe
    set: {osk: {at: [0, 0]}}
    steps:
      - do: {type: use, action: hallow, actor: wren}
      - do: {type: strike, actor: wren, target: osk, dice: {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}}
        expect: {outcome: {total: 17, against: 11}}
  - name: a kind that the table does not have is refused
    steps:
      - do: {type: zones, add: [{id: pit, kind: spike_trpa, cells: [[3, 0]]}]}
        expect: {refused: invalid}
  - name: with no map the GM keeps track of it
    state: {combatants: [{id: wren}, {id: osk}]}
    steps:
      - do: {type: use, action: kindle, actor: wren, target: osk}
        expect: {events: [{type: action}, {type: zone_unplaced}]}
