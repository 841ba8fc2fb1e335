# A 3d6 variant with a third damage type and a wound penalty. Both hit on 12.
system: 3d6
rules:
  damage_tables:
    slashing: {by: face, rows: [[1, 0], [1, 1], [2, 1], [2, 2], [3, 2], [3, 3]]}
  homebrew:
    everyone:
      wound_penalty:
        summary: At half Body or less, attacks and defences are at -2.
        effects:
          - trigger: roll
            when: ["half:body", {any: ["roll:attack", "roll:defense"]}]
            do: [{bonus: -2}]
    items:
      sabre:
        weapon: {skill: sword, required_strength: 8, damage_class: 2, damage_type: slashing, parry: 1}
state:
  combatants:
    - &ada {id: ada, side: party, stats: {agility: 9}, skills: {sword: 3}, max_stamina: 20, max_body: 10, weapon: sabre}
    - {<<: *ada, id: bron, side: raiders}
scenarios:
  - name: a slash takes Bron to half Body, and then he fights at -2
    steps:
      - do: {type: hit, actor: ada, target: bron, dice: {ada: {attack: [3, 3, 3], damage: [5, 6]}}}
        expect: {outcome: {target: 12, damage: {stamina: 6, body: 5}}, cites: [damage.slashing_table]}
      - do: {type: hit, actor: bron, target: ada, dice: {bron: {attack: [3, 4, 4]}}}
        expect: {outcome: {target: 10, success: false}, cites: [house.wound_penalty]}
      - do: {type: check, actor: bron, stat: agility}
        expect: {outcome: {target: 9}}
  - name: 135 of the 216 rolls are 11 or less
    set: {bron: {body: 5}}
    steps:
      - odds: {type: hit, actor: bron, target: ada, modifier: 1}
        expect: {success: {exact: 5/8}}
