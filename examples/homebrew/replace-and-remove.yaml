# A table with no Feint, and a dearer but surer Stun. Wren attacks at +1, and +4 with her rapier.
system: shattered-wilds
rules:
  homebrew:
    remove: {actions: [feint]}
    actions:
      stun: {summary: The usual Stun for 2 AP and at +3., cost: {ap: 2}, bonus: 3}
state:
  combatants:
    - {id: wren, side: party, equipment: [rapier]}
    - {id: brute, side: raiders}
scenarios:
  - name: Stun keeps its command and its effect, with the new figures
    steps:
      - do: {type: stun, actor: wren, target: brute, dice: {wren: {attack: [3, 5]}, brute: {defense: [4, 8]}}}
        expect: {outcome: {total: 16, against: 13}, combatants: {wren: {ap: 2}, brute: {conditions: [{name: off_guard}]}}}
  - name: there is no Feint
    steps:
      - do: {type: feint, actor: wren, target: brute}
        expect: {refused: not_allowed}
