# A bite that heals by what it really takes. The vampire hits on 12, and has 4 of its 12 Body.
system: 3d6
rules:
  homebrew:
    feats:
      vampire: {summary: It can use Drain.}
    actions:
      drain:
        summary: A Hit with two dice of piercing. It regains the Body that the target loses.
        like: hit
        when: ["feat:vampire"]
        skill: fangs
        damage_class: 2
        damage_type: piercing
        effects: [{trigger: result, do: [{heal: {body: 1}, per: body_dealt}]}]
state:
  combatants:
    - {id: count, side: dead, template: bandit, feats: [vampire], skills: {fangs: 4}, max_body: 12, body: 4}
    - {id: ada, side: party, template: bandit, armor: 0}
definitions:
  - &drain {type: use, action: drain, actor: count, target: ada}
scenarios:
  - name: a 4 and a 5 take 3 Body, and give it 3
    steps:
      - do: {<<: *drain, dice: {count: {attack: [3, 3, 3], damage: [4, 5]}}}
        expect: {combatants: {ada: {body: 5}, count: {body: 7}}}
  - name: a miss gives it nothing
    steps:
      - do: {<<: *drain, dice: {count: {attack: [5, 5, 5]}}}
        expect: {combatants: {ada: {body: 8}, count: {body: 4}}}
