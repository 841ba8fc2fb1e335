# How the editions differ in attacks and defences. Mara has STR 3 and DEX 5; Brock has Body 3 and Agility 4.
system: shattered-wilds
state:
  combatants:
    - {id: mara, side: party, stats: {str: 3, dex: 5}, equipment: [mace, bow]}
    - {id: brock, side: raiders, stats: {body: 3, agility: 4}, equipment: [large_shield]}
    - {id: skiv, side: raiders, stats: {speechcraft: 0, presence: 9}, equipment: [rapier]}
definitions:
  - &tens {mara: {attack: [4, 6]}, brock: {defense: [4, 6]}}
  - &shot {type: strike, actor: mara, target: brock, weapon: bow, dice: *tens}
scenarios:
  - name: "2025-07: a fist uses the better of STR and DEX"
    editions: [2025-07]
    steps:
      - do: &punch {type: strike, actor: mara, target: brock, weapon: unarmed, dice: *tens}
        expect: {outcome: {total: 15}}
  - name: "2026-02: a fist uses STR"
    editions: [2026-02]
    steps:
      - {do: *punch, expect: {outcome: {total: 13}}}
  - name: "2025-07: cover adds 1, 2 or 4 to the defence"
    editions: [2025-07]
    steps:
      - {do: {<<: *shot, cover: lesser}, expect: {outcome: {total: 19, against: 14}}}
      - {do: {<<: *shot, cover: standard}, expect: {outcome: {total: 19, against: 15}}}
      - do: {type: end_turn, actor: mara}
      - {do: {<<: *shot, cover: greater}, expect: {outcome: {total: 19, against: 17}}}
  - name: "2026-02: cover takes 1, 3 or 6 off the attack"
    editions: [2026-02]
    steps:
      - {do: {<<: *shot, cover: lesser}, expect: {outcome: {total: 18, against: 13}}}
      - {do: {<<: *shot, cover: standard}, expect: {outcome: {total: 16, against: 13}}}
      - do: {type: end_turn, actor: mara}
      - {do: {<<: *shot, cover: greater}, expect: {outcome: {total: 13, against: 13}}}
  - name: "2025-07: Take Cover is Agility + 6 for 1 AP, and armour and cover still add to it"
    editions: [2025-07]
    set: &armored {brock: {equipment: [light_armor]}}
    steps:
      - do: &ducked {<<: *shot, cover: standard, choices: {brock: {defense: take_cover}}}
        expect: {outcome: {total: 19, against: 23}, combatants: {brock: {ap: 3}}}
  - name: "2026-02: Take Cover is the same, with the cover on the attack"
    editions: [2026-02]
    set: *armored
    steps:
      - {do: *ducked, expect: {outcome: {total: 16, against: 21}, combatants: {brock: {ap: 3}}}}
  - name: "2025-07: the Immobilized can Dodge and Take Cover"
    editions: [2025-07]
    set: &held {brock: {conditions: [immobilized]}}
    steps:
      - do: &dodged {<<: *shot, choices: {brock: {defense: dodge}}}
        expect: {outcome: {against: 16}}
      - {do: *ducked, expect: {outcome: {against: 22}}}
  - name: "2026-02: the Immobilized cannot Dodge or Take Cover, but can Shield Block"
    editions: [2026-02]
    set: *held
    steps:
      - {do: *dodged, expect: {refused: blocked_by_condition}}
      - {do: *ducked, expect: {refused: blocked_by_condition}}
      - {do: {<<: *shot, choices: {brock: {defense: shield_block}}}, expect: {outcome: {against: 19}}}
  - name: "2025-07: Shield Block stacks with a Dodge, at 2 AP, and Take Cover does not"
    editions: [2025-07]
    steps:
      - {do: {<<: *shot, cover: lesser, choices: {brock: {defense: [dodge, take_cover]}}}, expect: {refused: not_allowed}}
      - do: &stacked {<<: *shot, choices: {brock: {defense: [dodge, shield_block]}}}
        expect: {outcome: {against: 22}, combatants: {brock: {ap: 2}}}
      - do: {type: adjust, target: brock, set: {ap: 1}}
      - {do: *stacked, expect: {refused: cannot_pay}}
  - name: "2026-02: one defence reaction meets an attack"
    editions: [2026-02]
    steps:
      - {do: *stacked, expect: {refused: not_allowed, refusal: {rule: defense.stacking}}}
  - name: "2025-07: a Stun's Shifts deal FP"
    editions: [2025-07]
    steps:
      - do: &stun {type: stun, actor: mara, target: brock, modifier: 1, dice: *tens}
        expect: {outcome: {damage: {vp: 0, fp: 1}}}
  - name: "2026-02: a Stun's Shifts deal VP"
    editions: [2026-02]
    steps:
      - {do: *stun, expect: {outcome: {damage: {vp: 1, fp: 0}}}}
  - name: "2025-07: a Focused Strike can be a shot"
    editions: [2025-07]
    steps:
      - do: &focused {<<: *shot, type: focused_strike}
        expect: {outcome: {total: 22}}
  - name: "2026-02: a Focused Strike is melee"
    editions: [2026-02]
    steps:
      - {do: *focused, expect: {refused: needs_equipment}}
  - name: "2025-07: a Charge costs 2 AP in all"
    editions: [2025-07]
    steps:
      - do: &charge {type: charge, actor: mara, target: brock, hexes: 2, dice: *tens}
        expect: {combatants: {mara: {ap: 2}}}
      - do: &charge_focused {<<: *charge, attack: focused_strike}
        expect: {outcome: {total: 21}, combatants: {mara: {ap: 0, fp: 4}}}
  - name: "2026-02: a Charge also pays its attack's AP"
    editions: [2026-02]
    steps:
      - {do: *charge_focused, expect: {refused: cannot_pay}}
      - {do: *charge, expect: {combatants: {mara: {ap: 0}}}}
      - do: {type: end_turn, actor: mara}
      - {do: {<<: *charge, attack: shove}, expect: {combatants: {mara: {ap: 1}}}}
  - name: "2025-07: a Shove cannot knock Prone"
    editions: [2025-07]
    steps:
      - do: &topple {type: shove, actor: mara, target: brock, knock_prone: true, modifier: 1, dice: *tens}
        expect: {refused: not_allowed}
  - name: "2026-02: a Shove may spend a Shift on Prone, if it has one"
    editions: [2026-02]
    steps:
      - do: {<<: *topple, modifier: 0}
        expect: {outcome: {success: true, shifts: 0}, derived: {brock: {conditions: []}}}
      - {do: *topple, expect: {derived: {brock: {conditions: [prone]}}}}
  - name: "2025-07: an Opportunity Attack cannot be a Feint"
    editions: [2025-07]
    steps:
      - do: {type: focused_strike, actor: mara, target: brock, threatened_by: [skiv], choices: &feints {skiv: {opportunity_attack: feint}}}
        expect: {outcome: {lost: false}, unused_choices: [{who: skiv, key: opportunity_attack}]}
  - name: "2026-02: an Opportunity Attack may be a Feint, which ends a Concentrate action but not a move"
    editions: [2026-02]
    steps:
      - do:
          {type: stride, actor: mara, threatened_by: [skiv], choices: *feints,
           dice: &feinted {skiv: {attack@skiv.opportunity_attack: [4, 6]}, mara: {defense@skiv.opportunity_attack: [4, 6]}}}
        expect: {outcome: {lost: false}, derived: {mara: {conditions: [distracted]}}}
      - do: {type: conditions, target: mara, remove: [distracted]}
      - do: {type: focused_strike, actor: mara, target: brock, threatened_by: [skiv], choices: *feints, dice: *feinted}
        expect: {outcome: {lost: true}, combatants: {mara: {ap: 0, fp: 4}, skiv: {ap: 2}}}
  - name: "2025-07: a Taunt costs 1 AP and 1 FP, and rolls Speechcraft"
    editions: [2025-07]
    steps:
      - do: &taunted
          {type: strike, actor: mara, target: brock, taunters: [skiv], choices: {skiv: {taunt: true}},
           dice: {skiv: {check@skiv.taunt: [4, 6]}, mara: {defense@skiv.taunt: [4, 6]}}}
        expect: {outcome: {target_id: brock}, combatants: {skiv: {ap: 3, fp: 4, sp: 5}}}
  - name: "2026-02: a Taunt costs 1 AP and 1 SP, and rolls Presence"
    editions: [2026-02]
    steps:
      - {do: *taunted, expect: {outcome: {target_id: skiv}, combatants: {skiv: {ap: 3, fp: 5, sp: 4}}}}
  - name: "2025-07: a Concentrate action can be Distracted"
    editions: [2025-07]
    steps:
      - do: &heckled {type: hide, actor: mara, observers: [brock], distracters: [skiv], choices: {skiv: {distract: true}}}
        expect: {combatants: {skiv: {ap: 3}}}
  - name: "2026-02: Distract is gone"
    editions: [2026-02]
    steps:
      - {do: *heckled, expect: {unused_choices: [{who: skiv, key: distract}], combatants: {skiv: {ap: 4}}}}
  - name: "2025-07: Focus is Concentrate, so it provokes"
    editions: [2025-07]
    steps:
      - do: &focus {type: focus, actor: mara, threatened_by: [skiv], choices: {skiv: {opportunity_attack: stun}}}
        expect: {combatants: {skiv: {ap: 3}}}
  - name: "2026-02: Focus provokes nothing"
    editions: [2026-02]
    steps:
      - {do: *focus, expect: {combatants: {skiv: {ap: 4}}}}
