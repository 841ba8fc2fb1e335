# A blow that can be struck once a day. Ada hits on 12, and her sword rolls two dice of impact.
system: 3d6
rules:
  homebrew:
    counters:
      smites: {max: 1, refills: long_rest}
    feats:
      paladin: {summary: It can use Smite.}
    actions:
      smite:
        summary: Once a day, a Hit with two more damage dice.
        like: hit
        when: ["feat:paladin"]
        cost: {actions: 1, smites: 1}
        effects: [{trigger: hit, do: [{add: {damage_class: 2}}]}]
state:
  combatants:
    - {id: ada, side: party, feats: [paladin], stats: {agility: 9}, skills: {sword: 3}, max_stamina: 30, max_body: 10,
       weapon: {skill: sword, required_strength: 8, damage_class: 2, damage_type: impact}}
    - {id: bron, side: raiders, template: bandit, armor: 0}
definitions:
  - &smite {type: use, action: smite, actor: ada, target: bron}
scenarios:
  - name: it rolls four dice, and comes back only with a day's rest
    steps:
      - do: {<<: *smite, dice: {ada: {attack: [3, 3, 3], damage: [2, 3, 4, 6]}}}
        expect: {outcome: {damage: {stamina: 15, body: 5}}, combatants: {ada: {counters: {smites: 0}}}}
      - do: {type: rest, actor: ada, days: 0}
      - do: *smite
        expect: {refused: cannot_pay}
      - do: {type: rest, actor: ada, days: 1}
      - do: *smite
        expect: {refused: null}
