# A boss with a second phase. The golem has 40 Stamina and 18 Body, and hits on 11.
system: 3d6
rules:
  homebrew:
    conditions:
      molten:
        summary: Its shell has cracked. Its attacks are at +2, and it can use Eruption.
        lasts: encounter_end
        effects: [{trigger: roll, when: ["roll:attack"], do: [{bonus: 2}]}]
    feats:
      molten_core:
        summary: The first time that it is left with half its Body, it turns Molten and regains 10 Stamina.
        effects:
          - trigger: damaged
            when: ["half:body", {not: "self:molten"}]
            do: [{inflict: molten}, {heal: {stamina: 10}}]
    actions:
      eruption:
        summary: Deals 4 Body of fire to every foe within 2 cells.
        when: ["feat:molten_core", "self:molten"]
        cost: {actions: 1, stamina: 5}
        area: {shape: burst, size: 2, on: foes}
        effects: [{trigger: result, do: [{damage: {body: 4}, damage_type: fire, to: target}]}]
state:
  combatants:
    - {id: golem, side: foes, template: ogre, feats: [molten_core], armor: 0}
    - {id: ada, side: party, template: bandit}
    - {id: piet, side: party, template: bandit}
definitions:
  - &erupt {type: use, action: eruption, actor: golem, targets: [ada, piet]}
scenarios:
  - name: at 10 Body it is still in its first phase
    steps:
      - do: {type: damage, target: golem, amount: {stamina: 20, body: 8}}
        expect: {combatants: {golem: {stamina: 20, conditions: []}}}
      - do: *erupt
        expect: {refused: not_allowed}
  - name: at 9 Body it changes, and only once
    steps:
      - do: {type: damage, target: golem, amount: {stamina: 20, body: 9}}
        expect: {combatants: {golem: {stamina: 30, conditions: [{name: molten}]}}}
      - do: {type: damage, target: golem, amount: {stamina: 5, body: 1}}
        expect: {combatants: {golem: {stamina: 25}}}
      - do: *erupt
        expect: {combatants: {ada: {body: 4}, piet: {body: 4}}}
      - do: {type: hit, actor: golem, target: ada}
        expect: {outcome: {target: 13}}
