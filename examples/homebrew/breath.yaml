# A breath attack on several targets. The drake rolls CON +3. The others evade at +1, and have 5 VP.
system: shattered-wilds
rules:
  homebrew:
    feats:
      frost_gland: {summary: It can use Frost Breath.}
    conditions:
      winded: {summary: It has no breath left.}
    actions:
      frost_breath:
        summary: CON against the Evasiveness of up to three targets within 4 hexes.
        like: strike
        when: ["feat:frost_gland", {not: "self:winded"}]
        cost: {ap: 3}
        stat: con
        against: evasiveness
        targets: 3
        range: 4
        effects:
          - trigger: result
            do: [{inflict: winded, turns: 1}]
state:
  combatants:
    - {id: drake, side: beasts, stats: {con: 3}, feats: [frost_gland]}
    - {id: wren, side: party}
    - {id: osk, side: party}
    - {id: brock, side: party}
definitions:
  - &breath {type: use, action: frost_breath, actor: drake, targets: [wren, osk, brock]}
scenarios:
  - name: one roll of 15 beats 11, beats 6 by a Shift, and loses to 20
    steps:
      - do:
          <<: *breath
          dice: {drake: {attack: [5, 7]}, wren: {defense: [4, 6]}, osk: {defense: [2, 3]}, brock: {defense: [9, 10]}}
        expect: {combatants: {drake: {ap: 1}, wren: {vp: 4}, osk: {vp: 3}, brock: {vp: 5}}}
      - do: {type: adjust, target: drake, set: {ap: 4}}
      - do: *breath
        expect: {refused: not_allowed}
  - name: nobody else can breathe frost
    steps:
      - do: {type: use, action: frost_breath, actor: wren, target: drake}
        expect: {refused: not_allowed}
