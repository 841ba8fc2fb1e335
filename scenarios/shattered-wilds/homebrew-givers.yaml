# Tags for whoever gave a condition. Everyone has +1 in every stat, so each Strike is 15 against 11 by itself.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &wren_on_osk {type: strike, actor: wren, target: osk, dice: {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}}
  - &tam_on_osk {type: strike, actor: tam, target: osk, dice: {tam: {attack: [6, 8]}, osk: {defense: [4, 6]}}}
  - &osk_on_wren {type: strike, actor: osk, target: wren, dice: {osk: {attack: [6, 8]}, wren: {defense: [4, 6]}}}
  - &osk_on_tam {type: strike, actor: osk, target: tam, dice: {osk: {attack: [6, 8]}, tam: {defense: [4, 6]}}}
rules:
  homebrew:
    conditions:
      marked: {summary: A hunter is after it.}
      goaded: {effects: [{trigger: roll, when: ["roll:attack", {not: "target_is:source"}], do: [{bonus: -3}]}]}
      sworn: {effects: [{trigger: roll, when: ["roll:attack", "target_is:parameter"], do: [{bonus: 2}]}]}
    feats:
      hunter: {effects: [{trigger: hit, when: ["gave:marked"], do: [{add: {damage: 1}}]}]}
    actions:
      mark: {effects: [{trigger: result, do: [{inflict: marked, to: target}]}]}
      goad: {effects: [{trigger: result, do: [{inflict: goaded, to: target}]}]}
      swear: {effects: [{trigger: result, do: [{inflict: sworn}]}]}
      enrage: {effects: [{trigger: result, do: [{inflict: sworn, to: target}]}]}
state:
  combatants:
    - {id: wren, side: party, feats: [hunter]}
    - {id: tam, side: party, feats: [hunter]}
    - {id: osk, side: raiders}
scenarios:
  - name: a mark serves only the hunter who gave it
    steps:
      - do: {type: use, action: mark, actor: wren, target: osk}
        expect: {combatants: {osk: {conditions: [{name: marked, source: wren}]}}}
      - do: *tam_on_osk
        expect: {combatants: {osk: {vp: 4}}}
      - do: *wren_on_osk
        expect: {combatants: {osk: {vp: 2}}}
  - name: two hunters can mark one creature
    steps:
      - do: {type: use, action: mark, actor: wren, target: osk}
      - do: {type: use, action: mark, actor: tam, target: osk}
      - do: *tam_on_osk
        expect: {combatants: {osk: {vp: 3}}}
      - do: *wren_on_osk
        expect: {combatants: {osk: {vp: 1}}}
  - name: a condition knows who gave it
    steps:
      - do: {type: use, action: goad, actor: wren, target: osk}
      - do: *osk_on_wren
        expect: {outcome: {total: 15}}
      - do: *osk_on_tam
        expect: {outcome: {total: 12}}
  - name: the parameter of a condition given to the target is the giver
    steps:
      - do: {type: use, action: enrage, actor: wren, target: osk}
        expect: {combatants: {osk: {conditions: [{name: sworn, parameter: wren}]}}}
      - do: *osk_on_wren
        expect: {outcome: {total: 17}}
      - do: *osk_on_tam
        expect: {outcome: {total: 15}}
  - name: that of a condition given to oneself is the target, so there has to be one
    steps:
      - do: {type: use, action: swear, actor: osk}
        expect: {refused: invalid}
      - do: {type: use, action: swear, actor: osk, target: tam}
        expect: {combatants: {osk: {conditions: [{name: sworn, parameter: tam}]}}}
      - do: *osk_on_tam
        expect: {outcome: {total: 17}}
