# Everyone stands in the row r = 0, and has Movement 3 and 4 AP.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &dice {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}
  - &stride {type: stride, actor: wren, to: [3, 0]}
state:
  map: {grid: hex}
  combatants:
    - {id: wren, side: party, at: [0, 0], reactions: auto}
    - {id: shade, side: raiders, at: [2, 0], withheld: true, reactions: auto}
    - {id: osk, side: raiders, at: [5, 0]}
scenarios:
  - name: a move that meets the withheld stops short, and is paid for
    steps:
      - do: *stride
        expect:
          outcome: {success: false, lost: true}
          combatants: {wren: {at: [1, 0], ap: 3}, shade: {at: [2, 0], ap: 4}}
          cites: [map.withheld]
  - name: a move that is stopped at its first step is paid for too
    set: {shade: {at: [1, 0]}}
    steps:
      - do: *stride
        expect: {combatants: {wren: {at: [0, 0], ap: 3}}}
  - name: a move that is stopped short does not end on an ally that it was crossing
    set: {osk: {side: party, at: [1, 0]}}
    steps:
      - do: *stride
        expect: {combatants: {wren: {at: [0, 0], ap: 3}}}
  - name: a move crosses a withheld ally, but cannot end on one
    set: {shade: {side: party}}
    steps:
      - do: *stride
        expect: {combatants: {wren: {at: [3, 0]}}}
      - do: {type: stride, actor: wren, to: [2, 0]}
        expect: {combatants: {wren: {at: [3, 0], ap: 2}}}
  - name: a Charge that meets the withheld makes no attack
    steps:
      - do: {type: charge, actor: wren, target: osk}
        expect: {outcome: {lost: true}, combatants: {wren: {at: [1, 0]}, osk: {vp: 5}}}
  - name: the withheld give no cover
    set: {wren: {equipment: [{name: sling, attacks: [{kind: ranged, range: 8}]}]}}
    steps:
      - do: {type: strike, actor: wren, target: osk, dice: *dice}
        expect: {outcome: {total: 15}}
  - name: the withheld make no Opportunity Attack by their place
    set: {shade: {at: [1, 0]}}
    steps:
      - do: {type: stride, actor: wren, to: [-3, 0], choices: {shade: {opportunity_attack: strike}}}
        expect: {combatants: {wren: {at: [-3, 0]}, shade: {ap: 4}}}
  - name: the withheld provoke none
    set: {shade: {at: [1, 0]}}
    steps:
      - do: {type: stride, actor: shade, to: [4, 0], choices: {wren: {opportunity_attack: strike}}}
        expect: {combatants: {wren: {ap: 4}, shade: {at: [4, 0]}}}
  - name: a push stops at the withheld
    set: {osk: {at: [1, 0]}}
    steps:
      - do: {type: shove, actor: wren, target: osk, dice: *dice}
        expect: {outcome: {success: true}, combatants: {osk: {at: [1, 0]}}}
  - name: once it is revealed, a move goes round it or is refused
    steps:
      - do: {type: adjust, target: shade, set: {withheld: false}}
      - do: {type: stride, actor: wren, path: [[1, 0], [2, 0], [3, 0]]}
        expect: {refusal: {rule: map.occupied}}
  - name: a fact that is stated in place of the map's is on record
    steps:
      - do: {type: strike, actor: wren, target: osk, distance: 1, dice: *dice}
        expect: {outcome: {success: true}, cites: [table.override]}
