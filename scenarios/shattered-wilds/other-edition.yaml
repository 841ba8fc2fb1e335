# A fight that is carried from one edition into the other. Everyone has +1 in every stat.
system: shattered-wilds
state:
  combatants: [{id: wren, equipment: [bow]}, {id: osk}]
scenarios:
  - name: a condition of the other edition does nothing, counts down and can be removed
    set: {wren: {conditions: [{name: frightened, rank: 2}, {name: inspired, rank: 3, turns: 1}]}}
    steps:
      - do: {type: strike, actor: wren, target: osk, dice: &shot {wren: {attack: [3, 4]}}}
        expect: {outcome: {total: 12}}
      - do: {type: end_turn, actor: wren}
        expect: {combatants: {wren: {conditions: [{name: frightened, rank: 2}]}}}
      - do: {type: conditions, target: wren, remove: [Frightened]}
        expect: {combatants: {wren: {conditions: []}}}
  - name: an Aim does nothing in the edition that has none
    set: {wren: {stats: {finesse: 5}, tracking: {aim: osk}}}
    steps:
      - do: {type: strike, actor: wren, target: osk, dice: *shot}
        expect: {outcome: {total: 12}}
  - name: a mount does nothing in the edition that has none
    rules: {edition: "2026-02"}
    set: {wren: {tracking: {mount: 9}}}
    steps:
      - do: {type: stride, actor: wren, hexes: 4}
        expect: {refused: out_of_range}
      - do: {type: stride, actor: wren, hexes: 3}
        expect: {derived: {wren: {movement: 3}}}
