# Everyone has +1 in every stat, and 5 of each pool. `strike` is 15 against 11, for 1 VP.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &strike {type: strike, actor: wren, target: osk, dice: {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}}
  - &end {type: end_turn, actor: osk}
rules:
  homebrew:
    feats:
      spiny: {effects: [{trigger: targeted, do: [{damage: {vp: 1}, to: target}]}]}
      toxic: {effects: [{trigger: targeted, while_down: true, do: [{damage: {vp: 1}, to: target}]}]}
      undying: {effects: [{trigger: turn_end, do: [{heal: {vp: 1}}]}]}
      mending: {effects: [{trigger: turn_end, while_down: false, do: [{heal: {vp: 1}}]}]}
state:
  combatants:
    - {id: wren, side: party}
    - {id: osk, side: raiders, vp: 1}
scenarios:
  - name: the blow that fells someone sets their effects off, and the next does not
    set: {osk: {feats: [spiny]}}
    steps:
      - do: *strike
        expect: {combatants: {wren: {vp: 4}, osk: {vp: 0}}}
      - do: *strike
        expect: {combatants: {wren: {vp: 4}}}
  - name: an effect on others can say that it works while down
    set: {osk: {feats: [toxic], vp: 0}}
    steps:
      - do: *strike
        expect: {combatants: {wren: {vp: 4}}}
  - name: someone who is down still heals
    set: {osk: {feats: [undying], vp: 0}}
    steps:
      - do: *end
        expect: {combatants: {osk: {vp: 1}}}
  - name: unless the effect says otherwise
    set: {osk: {feats: [mending]}}
    steps:
      - do: *end
        expect: {combatants: {osk: {vp: 2}}}
      - do: {type: damage, target: osk, amount: 2}
      - do: *end
        expect: {combatants: {osk: {vp: 0}}}
  - name: someone whom an effect heals as they fall can be stood up by its next operation
    rules:
      homebrew:
        feats:
          undying: {effects: [{trigger: down, do: [{heal: {vp: 1}}, {clear: prone}]}]}
    state: {combatants: [{id: wren, max_vp: 3, feats: [undying]}]}
    steps:
      - do: {type: damage, target: wren, amount: 5}
        expect: {combatants: {wren: {vp: 1, exhaustion: 1}}, derived: {wren: {conditions: []}}}
