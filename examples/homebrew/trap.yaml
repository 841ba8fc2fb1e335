# A hidden trap for the GM to lay, and caltrops for a combatant to throw. Wren has Agility +1 and 5 VP.
system: shattered-wilds
rules:
  homebrew:
    counters:
      caltrop_bags: {max: 2, start: 0}
    zones:
      spike_trap:
        summary: The first to step in takes 2 VP and falls Prone, unless they pass Agility at DC 15.
        single_use: true
        withheld: true
        effects:
          - trigger: enter
            save: {stat: agility, dc: 15}
            do: [{damage: {vp: 2}}, {inflict: prone}]
      caltrops:
        summary: Whoever ends a turn here takes 2 VP.
        difficult: true
        effects: [{trigger: turn_end, do: [{damage: {vp: 2}}]}]
    actions:
      throw_caltrops:
        summary: Leaves caltrops for 3 rounds, under someone within 4 hexes.
        cost: {ap: 1, caltrop_bags: 1}
        range: 4
        effects: [{trigger: result, do: [{zone: caltrops, turns: 3, to: target}]}]
state:
  map: {grid: hex, zones: [{id: pit, kind: spike_trap, cells: [[2, 0]]}]}
  combatants:
    - {id: kobold, side: raiders, counters: {caltrop_bags: 1}, at: [0, 2]}
    - {id: wren, side: party, at: [0, 0]}
definitions:
  - &walk {type: stride, actor: wren, path: [[1, 0], [2, 0], [3, 0]]}
scenarios:
  - name: on a 9 she falls, and her walk ends in the trap
    steps:
      - do: {<<: *walk, dice: {wren: {"defense@wren.spike_trap": [3, 5]}}}
        expect: {combatants: {wren: {at: [2, 0], vp: 3, conditions: [{name: prone}]}}}
  - name: on an 18 she walks on, and the trap is spent
    steps:
      - do: {<<: *walk, dice: {wren: {"defense@wren.spike_trap": [8, 9]}}}
        expect: {combatants: {wren: {at: [3, 0], vp: 5}}}
      - do: {type: stride, actor: wren, path: [[2, 0]]}
        expect: {dice: {}, combatants: {wren: {at: [2, 0], vp: 5}}}
  - name: caltrops hurt her if she stays
    steps:
      - do: {type: use, action: throw_caltrops, actor: kobold, target: wren}
      - do: {type: end_turn, actor: wren}
        expect: {combatants: {wren: {vp: 3}}}
