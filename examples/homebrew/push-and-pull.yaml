# A ram that pushes and a hook that pulls. Tamu attacks at +1, and +4 with the mace. The others defend at +1.
system: shattered-wilds
rules:
  homebrew:
    feats:
      battering_ram:
        summary: A Strike that hits pushes the target 2 hexes.
        effects:
          - trigger: result
            when: ["action:strike", {not: "action:hook"}, "result:success"]
            do: [{push: 2, to: target}]
      chain: {summary: It can use Hook.}
    actions:
      hook:
        summary: A Strike within 3 hexes. A hit pulls the target 2 hexes nearer.
        like: strike
        when: ["feat:chain"]
        range: 3
        effects: [{trigger: result, when: ["result:success"], do: [{pull: 2, to: target}]}]
state:
  map: {grid: hex}
  combatants:
    - {id: tamu, side: party, feats: [battering_ram, chain], equipment: [mace], at: [0, 0]}
    - {id: brute, side: raiders, at: [3, 0]}
definitions:
  - &hits {tamu: {attack: [3, 5]}, brute: {defense: [2, 6]}}
scenarios:
  - name: the hook pulls the brute in, and a Strike pushes it back
    steps:
      - do: {type: use, action: hook, actor: tamu, target: brute, dice: *hits}
        expect: {combatants: {brute: {vp: 4, at: [1, 0]}}}
      - do: {type: strike, actor: tamu, target: brute, dice: *hits}
        expect: {combatants: {brute: {vp: 3, at: [3, 0]}}}
  - name: a miss moves nobody
    steps:
      - do: {type: use, action: hook, actor: tamu, target: brute, dice: {tamu: {attack: [1, 2]}, brute: {defense: [9, 10]}}}
        expect: {combatants: {brute: {at: [3, 0]}}}
