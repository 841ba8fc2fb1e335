# A curse that outlasts a short rest. Wren attacks at +1, and +4 with her rapier.
system: shattered-wilds
rules:
  homebrew:
    conditions:
      cursed:
        summary: Its attacks and defences are at -3 until a long rest.
        lasts: long_rest
        effects:
          - trigger: roll
            when: [{any: ["roll:attack", "roll:defense"]}]
            do: [{bonus: -3}]
    feats:
      hag: {summary: It can use Evil Eye.}
    actions:
      evil_eye:
        summary: Curses someone within 6 hexes, unless they pass Resolve at DC 18.
        when: ["feat:hag"]
        range: 6
        effects:
          - trigger: result
            save: {stat: resolve, dc: 18}
            do: [{inflict: cursed, to: target}]
state:
  combatants:
    - {id: hag, side: beasts, feats: [hag]}
    - {id: wren, side: party, equipment: [rapier]}
definitions:
  - &eye {type: use, action: evil_eye, actor: hag, target: wren}
scenarios:
  - name: a short rest leaves it, and a long rest ends it
    steps:
      - do: {<<: *eye, dice: {wren: {"defense@hag.evil_eye": [3, 5]}}}
      - do: {type: rest, actor: wren}
        expect: {combatants: {wren: {conditions: [{name: cursed}]}}}
      - do: {type: strike, actor: wren, target: hag, dice: {wren: {attack: [3, 5]}}}
        expect: {outcome: {total: 10}}
      - do: {type: rest, actor: wren, kind: long}
        expect: {combatants: {wren: {conditions: []}}}
  - name: a 20 resists it
    steps:
      - do: {<<: *eye, dice: {wren: {"defense@hag.evil_eye": [9, 10]}}}
        expect: {combatants: {wren: {conditions: []}}}
