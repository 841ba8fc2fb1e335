# Body defence. Brock has Body 3, Evasiveness 5 and Agility 4, and every defence here rolls a plain 10.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, equipment: [mace, bow]}
    - {id: brock, side: raiders, stats: {body: 3, evasiveness: 5, agility: 4}}
scenarios:
  - name: light armour adds 1
    set: {brock: {equipment: [light_armor]}}
    steps:
      - do: &strike {type: strike, actor: mara, target: brock, dice: &rolls {mara: {attack: [2, 3]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {against: 14}}
  - name: a Dodge costs 1 AP, and puts Evasiveness + 3 in place of Body
    steps:
      - do: &dodged {type: strike, actor: mara, target: brock, choices: {brock: {defense: dodge}}, dice: *rolls}
        expect: {outcome: {against: 18}, combatants: {brock: {ap: 3}}}
  - name: medium armour adds 3, even to a Dodge, which bears its penalty of 1
    set: {brock: {equipment: [medium_armor]}}
    steps:
      - do: *strike
        expect: {outcome: {against: 16}}
      - do: *dodged
        expect: {outcome: {against: 20}}
  - name: heavy armour adds 5, with a penalty of 3
    set: {brock: {equipment: [heavy_armor]}}
    steps:
      - do: *strike
        expect: {outcome: {against: 18}}
      - do: *dodged
        expect: {outcome: {against: 20}}
  - name: worn armours add up
    set: {brock: {equipment: &layers [light_armor, medium_armor, {name: heavy_armor, equipped: false}]}}
    steps:
      - do: *strike
        expect: {outcome: {against: 17}}
  - name: "house rule: only the best worn armour counts"
    rules: {armor_stacks: false}
    set: {brock: {equipment: *layers}}
    steps:
      - do: *strike
        expect: {outcome: {against: 16}}
  - name: a shield counts only in a Shield Block, for 1 AP
    set: {brock: {equipment: [large_shield]}}
    steps:
      - do: *strike
        expect: {outcome: {against: 13}}
      - do: {type: strike, actor: mara, target: brock, choices: {brock: {defense: shield_block}}, dice: *rolls}
        expect: {outcome: {against: 19}, combatants: {brock: {ap: 3}}}
  - name: a Shield Block needs an equipped shield
    set: {brock: {equipment: [{name: large_shield, equipped: false}]}}
    steps:
      - do: {type: strike, actor: mara, target: brock, choices: {brock: {defense: shield_block}}}
        expect: {refused: needs_equipment}
  - name: Take Cover needs both a ranged attack and cover
    steps:
      - do: {type: strike, actor: mara, target: brock, weapon: bow, choices: {brock: {defense: take_cover}}}
        expect: {refused: not_allowed}
      - do: {type: strike, actor: mara, target: brock, cover: lesser, choices: {brock: {defense: take_cover}}}
        expect: {refused: not_allowed}
  - name: cover is nothing in melee
    steps:
      - do: {type: strike, actor: mara, target: brock, cover: greater, dice: *rolls}
        expect: {outcome: {total: 11, against: 13}}
  - name: a defence that cannot be paid for refuses the attack
    set: {brock: {ap: 0}}
    steps:
      - do: {type: strike, actor: mara, target: brock, choices: {brock: {defense: dodge}}}
        expect: {refused: cannot_pay, combatants: {mara: {ap: 4}}}
  - name: the answer's modifier joins the GM's
    steps:
      - do:
          {type: strike, actor: mara, target: brock, defense_modifier: 2,
           choices: {brock: {defense: {value: dodge, modifier: -5}}}, dice: *rolls}
        expect: {outcome: {against: 15}}
  - name: "house rule: a Dodge is free, and has +1"
    rules: {actions: {dodge: {ap: 0, bonus: 1}}}
    set: {brock: {ap: 0}}
    steps:
      - do: *dodged
        expect: {outcome: {against: 16}}
