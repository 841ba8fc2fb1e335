# A counterspell. Mira has INT +3. She and the witch have 4 AP.
system: shattered-wilds
rules:
  edition: "2026-02"
  homebrew:
    feats:
      counterspell:
        summary: For 1 AP, INT at DC 15 ends a spell that a foe casts within 6 hexes.
        effects:
          - trigger: other_action
            when: ["against:cast", "target_is:foe", "within:6"]
            pay: {ap: 1}
            check: {stat: int, dc: 15}
            do: [{cancel: true}]
    spells:
      blight: {summary: Deals 3 VP and 1 more for each Shift., school: evocation, against: body, pool: vp, amount: 3}
state:
  combatants:
    - {id: witch, side: raiders, primary: int, stats: {int: 3}, feats: [arcane_casting]}
    - {id: mira, side: party, reactions: ask, stats: {int: 3}, feats: [counterspell]}
definitions:
  - &cast {type: cast, spell: blight, actor: witch, target: mira}
scenarios:
  - name: Mira is asked as the spell is cast
    steps:
      - do: *cast
        expect: {prompt: {who: mira, key: counterspell}}
  - name: a 17 ends the spell, which stays paid for
    steps:
      - do: {<<: *cast, choices: {mira: {counterspell: true}}, dice: {mira: {"check@mira.counterspell": [6, 8]}}}
        expect: {combatants: {mira: {vp: 5, ap: 3}, witch: {ap: 2}}, cites: [feat.counterspell]}
  - name: she is not asked about a Stride
    steps:
      - do: {type: stride, actor: witch}
        expect: {prompt: null, combatants: {witch: {ap: 3}}}
