# Everyone has 5 VP. Tam and Osk are next to Wren, Brock is two hexes from her, and Mira is three.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &field
    - {id: wren, side: party, at: [0, 0]}
    - {id: tam, side: party, at: [-1, 0]}
    - {id: mira, side: party, at: [-3, 0]}
    - {id: osk, side: raiders, at: [1, 0]}
    - {id: brock, side: raiders, at: [0, 2]}
  - &no_map {combatants: [{id: wren, side: party}, {id: tam, side: party}, {id: osk, side: raiders}, {id: brock, side: raiders}]}
  - &end {type: end_turn, actor: wren}
  - &struck {type: strike, actor: osk, target: wren, dice: {osk: {attack: [6, 8]}, wren: {defense: [4, 6]}}}
rules:
  homebrew:
    feats:
      baleful: {effects: [{trigger: turn_end, do: [{damage: {vp: 1}, to: {foes: 2}}]}]}
      kindly: {effects: [{trigger: turn_end, do: [{heal: {vp: 1}, to: {allies: 2}}]}]}
      volatile: {effects: [{trigger: down, do: [{damage: {vp: 1d4}, to: {everyone: 1}}]}]}
state: {map: {grid: hex}, combatants: *field}
scenarios:
  - name: a group is one side within so many hexes, and never the bearer
    set: {wren: {feats: [baleful, kindly], vp: 2}, tam: {vp: 2}, mira: {vp: 2}}
    steps:
      - do: *end
        expect: {combatants: {wren: {vp: 2}, tam: {vp: 3}, mira: {vp: 2}, osk: {vp: 4}, brock: {vp: 4}}}
  - name: a wall shields someone from it
    state: {map: {grid: hex, walls: [[[0, 0], [1, 0]]]}, combatants: *field}
    set: {wren: {feats: [baleful]}}
    steps:
      - do: *end
        expect: {combatants: {osk: {vp: 5}, brock: {vp: 4}}}
  - name: a burst on going down is rolled once, and not again when the body is struck
    set: {wren: {feats: [volatile], vp: 1}}
    steps:
      - do: {<<: *struck, dice: {osk: {attack: [6, 8]}, wren: {defense: [4, 6], volatile_dice: [3]}}}
        expect: {combatants: {wren: {vp: 0}, tam: {vp: 2}, osk: {vp: 2}, brock: {vp: 5}}}
      - do: *struck
        expect: {outcome: {success: true}, combatants: {tam: {vp: 2}, osk: {vp: 2}}}
  - name: with no map the command lists who is near
    state: *no_map
    set: {wren: {feats: [baleful]}}
    steps:
      - do: {<<: *end, affected: [tam, brock]}
        expect: {combatants: {tam: {vp: 5}, osk: {vp: 5}, brock: {vp: 4}}}
  - name: with no list a group is all allies, or else only the other party
    state: *no_map
    set: {wren: {feats: [kindly, volatile], vp: 1}, tam: {vp: 2}}
    steps:
      - do: *end
        expect: {combatants: {tam: {vp: 3}}, cites: [effect.areas]}
      - do: {<<: *struck, dice: {osk: {attack: [6, 8]}, wren: {defense: [4, 6], volatile_dice: [3]}}}
        expect: {combatants: {tam: {vp: 3}, osk: {vp: 2}, brock: {vp: 5}}, cites: [effect.areas]}
