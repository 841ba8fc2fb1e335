# A bolt along a line, which a wall stops. A bandit has 20 Stamina and 8 Body.
system: 3d6
rules:
  homebrew:
    feats:
      storm_caller: {summary: It can use Lightning Bolt.}
    actions:
      lightning_bolt:
        summary: Deals 6 Stamina and 1d6 Body to all in a line of 6 cells.
        when: ["feat:storm_caller"]
        cost: {actions: 1, stamina: 8}
        area: {shape: line, size: 6}
        effects:
          - trigger: result
            do: [{damage: {stamina: 6, body: 1d6}, damage_type: lightning, to: target}]
state:
  map: {grid: hex, walls: [[[4, 0], [5, 0]]]}
  combatants:
    - {id: mira, side: party, template: bandit, feats: [storm_caller], at: [0, 0]}
    - {id: first, side: raiders, template: bandit, at: [1, 0]}
    - {id: second, side: raiders, template: bandit, at: [4, 0]}
    - {id: sheltered, side: raiders, template: bandit, at: [5, 0]}
    - {id: aside, side: raiders, template: bandit, at: [1, 2]}
scenarios:
  - name: it passes through the first and the second, and stops at the wall
    steps:
      - do: {type: use, action: lightning_bolt, actor: mira, toward: first, dice: {mira: {lightning_bolt_dice: [3]}}}
        expect:
          combatants:
            mira: {stamina: 12}
            first: {stamina: 14, body: 5}
            second: {stamina: 14, body: 5}
            sheltered: {body: 8}
            aside: {body: 8}
