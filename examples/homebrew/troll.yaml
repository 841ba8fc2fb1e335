# A troll that regenerates, unless it has been burnt since its last turn.
system: shattered-wilds
rules:
  homebrew:
    feats:
      regeneration:
        summary: Regains 2 VP as each turn starts, unless Seared.
        effects:
          - trigger: turn_start
            when: [{not: "self:seared"}]
            do: [{heal: {vp: 2}}]
          - trigger: damaged
            when: ["damage:fire"]
            do: [{inflict: seared, turns: 1}]
    conditions:
      seared: {summary: Its wounds do not close.}
    actions:
      torch:
        summary: Deals 1 VP as fire, with no roll.
        range: 1
        effects: [{trigger: result, do: [{damage: {vp: 1}, damage_type: fire, to: target}]}]
state:
  combatants:
    - {id: wren, side: party}
    - {id: troll, side: beasts, max_vp: 12, vp: 7, feats: [regeneration]}
  encounter: {round: 1, order: [wren, troll], turn: wren}
scenarios:
  - name: it regains 2 VP a turn
    steps:
      - do: {type: end_turn}
        expect: {combatants: {troll: {vp: 9}}}
  - name: fire stops that for one turn
    steps:
      - do: {type: use, action: torch, actor: wren, target: troll}
        expect: {combatants: {troll: {vp: 6}}, cites: [condition.seared]}
      - do: {type: end_turn}
        expect: {combatants: {troll: {vp: 6}}}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {combatants: {troll: {vp: 8, conditions: []}}}
