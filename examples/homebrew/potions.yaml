# Potions to drink or to give. Wren carries two. She and Osk have 8 VP when they are unhurt.
system: shattered-wilds
rules:
  homebrew:
    counters:
      potions: {summary: Nobody has any unless their sheet says so., max: 3, start: 0}
    actions:
      give_potion:
        summary: Restores 1d4+1 VP to oneself, or to a friend in the next hex.
        cost: {ap: 1, potions: 1}
        range: 1
        effects: [{trigger: result, do: [{heal: {vp: 1d4+1}, to: target}]}]
state:
  combatants:
    - {id: wren, side: party, max_vp: 8, vp: 2, counters: {potions: 2}}
    - {id: osk, side: party, max_vp: 8, vp: 7}
    - {id: brute, side: raiders, equipment: [mace]}
definitions:
  - &potion {type: use, action: give_potion, actor: wren, dice: {wren: {give_potion_dice: [3]}}}
scenarios:
  - name: a 3 restores 4 VP, but never more than was lost, and there is no third potion
    steps:
      - do: {<<: *potion, target: wren}
        expect: {combatants: {wren: {vp: 6, ap: 3, counters: {potions: 1}}}}
      - do: {<<: *potion, target: osk}
        expect: {combatants: {osk: {vp: 8}}}
      - do: {type: use, action: give_potion, actor: wren, target: wren}
        expect: {refused: cannot_pay}
  - name: Osk has none
    steps:
      - do: {type: use, action: give_potion, actor: osk, target: osk}
        expect: {refused: cannot_pay}
