# A druid who calls a wolf of the bestiary, which has 7 Body.
system: 3d6
rules:
  homebrew:
    counters:
      calls: {max: 1, refills: long_rest}
    feats:
      druid: {summary: It can use Call Wolf.}
    actions:
      call_wolf:
        summary: Once a day, a wolf joins its side.
        when: ["feat:druid"]
        cost: {actions: 1, calls: 1}
        effects: [{trigger: result, do: [{summon: wolf}]}]
state:
  combatants:
    - {id: fern, side: party, template: bandit, feats: [druid]}
    - {id: bron, side: raiders, template: guard}
definitions:
  - &call {type: use, action: call_wolf, actor: fern}
scenarios:
  - name: one wolf comes, and it can bite on 12
    steps:
      - do: *call
        expect: {combatants: {fern_wolf_1: {side: party, body: 7}}}
      - do: {type: hit, actor: fern_wolf_1, target: bron}
        expect: {outcome: {target: 12}}
      - do: *call
        expect: {refused: cannot_pay}
