# A bleed that stacks. Nel hits on 11, and a 1 on her one damage die takes no Body. Bron has 8 Body.
system: 3d6
rules:
  homebrew:
    conditions:
      bleeding:
        summary: Loses its rank in Body as each turn ends.
        ranked: true
        effects: [{trigger: turn_end, do: [{damage: {body: 1}, per: rank}]}]
    items:
      barbed_knife:
        summary: Each blow that lands adds a rank of Bleeding.
        weapon: {skill: knife, required_strength: 11, damage_class: 1, damage_type: piercing}
        effects:
          - trigger: result
            when: ["action:hit", "result:success"]
            do: [{change_rank: {bleeding: 1}, to: target}]
    actions:
      bind_wounds:
        summary: Ends one's own Bleeding.
        when: ["self:bleeding"]
        effects: [{trigger: result, do: [{clear: bleeding}]}]
state:
  combatants:
    - {id: nel, side: party, template: bandit, skills: {knife: 3}, weapon: barbed_knife}
    - {id: bron, side: raiders, template: bandit, armor: 0}
definitions:
  - &stab {type: hit, actor: nel, target: bron, dice: {nel: {attack: [3, 3, 3], damage: [1]}}}
scenarios:
  - name: two blows bleed for 2 a turn, until the wounds are bound
    steps:
      - do: *stab
      - do: *stab
        expect: {combatants: {bron: {body: 8, conditions: [{name: bleeding, rank: 2}]}}}
      - do: {type: end_turn, actor: bron}
        expect: {combatants: {bron: {body: 6}}}
      - do: {type: use, action: bind_wounds, actor: bron}
      - do: {type: end_turn, actor: bron}
        expect: {combatants: {bron: {body: 6, conditions: []}}}
