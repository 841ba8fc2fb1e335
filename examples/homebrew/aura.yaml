# A banner that steadies the allies near it. A bandit hits on 11.
system: 3d6
rules:
  homebrew:
    conditions:
      rallied:
        summary: Its attacks are at +2.
        effects: [{trigger: roll, when: ["roll:attack"], do: [{bonus: 2}]}]
    feats:
      standard_bearer:
        summary: Allies within 2 cells are Rallied.
        aura: {within: 2, on: allies, gives: rallied}
state:
  map: {grid: hex}
  combatants:
    - {id: ensign, side: party, template: bandit, feats: [standard_bearer], at: [0, 0]}
    - {id: near, side: party, template: bandit, at: [2, 0]}
    - {id: far, side: party, template: bandit, at: [4, 0]}
    - {id: foe, side: raiders, template: ogre, at: [3, 0]}
scenarios:
  - name: it reaches two cells, and not four
    steps:
      - do: {type: hit, actor: near, target: foe}
        expect: {outcome: {target: 13}}
      - do: {type: hit, actor: far, target: foe}
        expect: {outcome: {target: 11}}
  - name: it falls with its bearer
    set: {ensign: {body: -1}}
    steps:
      - do: {type: hit, actor: near, target: foe}
        expect: {outcome: {target: 11}}
