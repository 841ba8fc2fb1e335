# A creature that bursts as it goes down. The spore has 3 Body, and a bandit has 8.
system: 3d6
rules:
  homebrew:
    feats:
      volatile:
        summary: As it goes down, everyone next to it takes 1d6 Body of poison.
        effects:
          - trigger: down
            do: [{damage: {body: 1d6}, damage_type: poison, to: {everyone: 1}}]
state:
  map: {grid: hex}
  combatants:
    - {id: spore, side: beasts, template: giant_rat, feats: [volatile], at: [0, 0]}
    - {id: ada, side: party, template: bandit, at: [1, 0]}
    - {id: piet, side: party, template: bandit, at: [2, 0]}
definitions:
  - &blow {type: damage, target: spore, amount: {stamina: 0, body: 4}}
scenarios:
  - name: it catches Ada and not Piet, and its body does not burst again
    steps:
      - do: {<<: *blow, dice: {spore: {volatile_dice: [3]}}}
        expect: {combatants: {ada: {body: 5}, piet: {body: 8}}}
      - do: *blow
        expect: {combatants: {ada: {body: 5}}}
