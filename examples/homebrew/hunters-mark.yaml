# A mark that helps only whoever gave it. Both hunters shoot at +1, and +4 with the bow. The boar defends at +1.
system: shattered-wilds
rules:
  homebrew:
    conditions:
      quarry: {summary: Whoever marked it deals it more damage., lasts: encounter_end}
    feats:
      hunter:
        summary: It can use Mark Quarry. Its hits deal 1 more to its own Quarry.
        effects: [{trigger: hit, when: ["action:strike", "gave:quarry"], do: [{add: {damage: 1}}]}]
    actions:
      mark_quarry:
        summary: Makes someone within 12 hexes its Quarry.
        when: ["feat:hunter"]
        range: 12
        effects: [{trigger: result, do: [{inflict: quarry, to: target}]}]
state:
  combatants:
    - {id: ilse, side: party, feats: [hunter], equipment: [bow]}
    - {id: rival, side: party, feats: [hunter], equipment: [bow]}
    - {id: boar, side: beasts, max_vp: 12}
scenarios:
  - name: with 13 against 9, Ilse deals her Quarry 2, and her rival deals it 1
    steps:
      - do: {type: use, action: mark_quarry, actor: ilse, target: boar}
      - do: {type: strike, actor: ilse, target: boar, dice: {ilse: {attack: [3, 5]}, boar: {defense: [2, 6]}}}
        expect: {combatants: {boar: {vp: 10}}}
      - do: {type: strike, actor: rival, target: boar, dice: {rival: {attack: [3, 5]}, boar: {defense: [2, 6]}}}
        expect: {combatants: {boar: {vp: 9}}}
