# Mira is an Arcanist with INT +4, so with both bare components she casts at +6. Every other stat is
# +1: pools are 5, and Influence Range is 3. `dice` are 14 for her and 11 in all for Osk.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &dice {mira: {cast: [6, 8]}, osk: {defense: [4, 6]}}
  - &bolt {type: cast, actor: mira, target: osk, dice: *dice}
  - &light {type: cast, actor: mira, spell: evoke_light, dice: {mira: {cast: [6, 8]}}}
state:
  combatants:
    - {id: mira, side: party, stats: {int: 4}, primary: int, feats: [arcane_casting]}
    - {id: wren, side: party}
    - {id: osk, side: raiders}
    - {id: brock, side: raiders}
scenarios:
  - name: the fundamental spell is 2 AP and 1 FP, and its Shifts count from 15
    steps:
      - do: *bolt
        expect:
          outcome: {success: true, resisted: false, total: 20, against: 15, shifts: 0, damage: {vp: 1}}
          combatants: {mira: {ap: 2, fp: 4, sp: 5}}
          cites: [cast.difficulty, cast.shifts, cast.best_components, spell.fundamental]
      - do: {<<: *bolt, against: soul, modifier: 1}
        expect: {outcome: {shifts: 1, damage: {sp: 2}}}
  - name: a spell fails on a tie with 15, though it beats the target, and is paid for
    steps:
      - do: {<<: *bolt, modifier: -5}
        expect: {outcome: {success: false, resisted: false, total: 15}, combatants: {mira: {ap: 2, fp: 4}, osk: {vp: 5}}}
  - name: a spell that beats 15 and not the target is resisted, and Shifts count from the target
    steps:
      - do: {<<: *bolt, defense_modifier: 9}
        expect: {outcome: {success: false, resisted: true, against: 20}}
      - do: {<<: *bolt, defense_modifier: 9, modifier: 5}
        expect: {outcome: {success: true, shifts: 0}}
  - name: armour and Dodge meet a spell against Body, and not one against Mind
    set: {osk: {equipment: [light_armor]}}
    steps:
      - do: {<<: *bolt, choices: {osk: {defense: dodge}}, defense_modifier: 2}
        expect: {outcome: {against: 17}, combatants: {osk: {ap: 3}}}
      - do: {<<: *bolt, against: mind, choices: {osk: {defense: dodge}}}
        expect: {refused: not_allowed}
      - do: {<<: *bolt, against: mind, defense_modifier: 6}
        expect: {outcome: {against: 17}}
  - name: only a caster casts
    steps:
      - do: {type: cast, actor: wren, target: osk}
        expect: {refused: not_allowed}
      - do: {<<: *light, spell: fireball}
        expect: {refused: invalid}
  - name: casting time and FP
    steps:
      - do: {<<: *light, ap: 1}
        expect: {outcome: {total: 8}, combatants: {mira: {ap: 3}}, cites: [cast.time]}
      - do: {<<: *light, fp: 3}
        expect: {refusal: {rule: cast.focus}}
      - do: {<<: *light, ap: 3, fp: 3}
        expect: {outcome: {total: 24}, combatants: {mira: {ap: 0, fp: 1}}}
  - name: the text's FP are worth 2, and twice as many
    rules: {spell_focus_bonus: 2, spell_focus_limit: twice_ap}
    steps:
      - do: {<<: *light, fp: 4}
        expect: {outcome: {total: 26}}
  - name: a ritual is +6 for no AP, and waits for the encounter's end
    steps:
      - do: {<<: *light, ritual: true}
        expect: {outcome: {total: 26}, combatants: {mira: {ap: 4, fp: 4}}}
      - do: {type: start_encounter, initiative: {mira: 99}}
      - do: {<<: *light, ritual: true}
        expect: {refusal: {rule: cast.ritual}}
  - name: a table may allow a ritual in an encounter
    rules: {rituals_in_encounter: true}
    steps:
      - do: {type: start_encounter, initiative: {mira: 99}}
      - do: {<<: *light, ritual: true}
        expect: {outcome: {total: 26}}
  - name: each further Influence Range begun is -3
    set: {mira: {stats: {int: 4, mind: 9}}}
    steps:
      - do: {<<: *light, distance: 3}
        expect: {outcome: {total: 20}, derived: {mira: {influence_range: 3}}}
      - do: {<<: *light, distance: 4}
        expect: {outcome: {total: 17}, cites: [cast.range]}
      - do: {type: end_turn, actor: mira}
      - do: {<<: *light, distance: 7}
        expect: {outcome: {total: 14}}
  - name: cover is -6 and nothing more, and an unseen target -12
    steps:
      - do: {<<: *bolt, cover: greater, defense_modifier: 5}
        expect: {outcome: {total: 14, against: 16}, cites: [cast.cover]}
      - do: {<<: *bolt, unseen: true}
        expect: {outcome: {total: 8}, cites: [cast.sight]}
  - name: lesser cover counts only against Body
    editions: [2026-02]
    steps:
      - do: {<<: *bolt, cover: lesser}
        expect: {outcome: {total: 19}}
      - do: {<<: *bolt, cover: lesser, against: mind}
        expect: {outcome: {total: 20}}
  - name: a Blinded caster has -12 in place of -6
    set: {mira: {conditions: [blinded]}}
    steps:
      - do: *bolt
        expect: {outcome: {total: 8}}
  - name: further hexes, volume and the GM's own augmentation
    steps:
      - do: {<<: *light, area: 3, volume: 2, augmentation: -1}
        expect: {outcome: {total: 9}, cites: [cast.augmentations]}
  - name: a further target is -12, and each resists the one roll
    steps:
      - do:
          type: cast
          actor: mira
          targets: [osk, brock]
          modifier: 12
          dice: {mira: {cast: [6, 8]}, osk: {defense: [4, 6]}, brock: {defense: [10, 11]}}
        expect:
          outcome: {total: 20, success: true, rolls: {osk: {success: true}, brock: {resisted: true}}}
          combatants: {osk: {vp: 4}, brock: {vp: 5}}
          cites: [cast.area]
  - name: a wand adds 2 for 1 SP, unless that is the last
    set: {mira: {equipment: [wand], sp: 2}}
    steps:
      - do: *light
        expect: {outcome: {total: 22}, combatants: {mira: {sp: 1}}, cites: [cast.components]}
      - do: *light
        expect: {outcome: {total: 20}, combatants: {mira: {sp: 1}}}
  - name: each kind of component has its bar, and the default leaves out what is barred
    set: {mira: {equipment: [wand], conditions: [silenced, distraught]}}
    steps:
      - do: {<<: *light, components: [Basic Chanting]}
        expect: {refusal: {rule: condition.silenced}}
      - do: {<<: *light, components: [wand]}
        expect: {refusal: {rule: condition.distraught}}
      - do: *light
        expect: {outcome: {total: 19}, combatants: {mira: {sp: 5}}}
      - do: {type: conditions, target: mira, add: [immobilized]}
      - do: *light
        expect: {refused: blocked_by_condition}
  - name: a spell needs a component
    steps:
      - do: &bare {<<: *light, components: []}
        expect: {refusal: {rule: cast.no_component}}
  - name: or none, as in the author's code
    rules: {spell_needs_component: false}
    steps:
      - do: *bare
        expect: {outcome: {total: 18}}
  - name: an Arcanist has no use for a lyre
    set: {mira: {equipment: [lyre]}}
    steps:
      - do: {<<: *light, components: [lyre]}
        expect: {refusal: {rule: cast.class_components}}
  - name: unless any component goes
    rules: {spell_components: any}
    set: {mira: {equipment: [lyre]}}
    steps:
      - do: *light
        expect: {outcome: {total: 22}}
  - name: Disarm takes the wand before a backpack
    set: {mira: {equipment: [{name: Backpack}, wand]}}
    steps:
      - do: {type: disarm, actor: osk, target: mira, modifier: 60}
      - do: *light
        expect: {outcome: {total: 20}}
  - name: casting provokes, and a Distracted caster loses the spell and cannot cast another
    editions: [2026-02]
    steps:
      - do:
          type: cast
          actor: mira
          target: osk
          threatened_by: [brock]
          choices: {brock: {opportunity_attack: feint}}
          dice: {brock: {attack@brock.opportunity_attack: [6, 8]}, mira: {defense@brock.opportunity_attack: [4, 6]}}
        expect: {outcome: {lost: true}, combatants: {mira: {ap: 2, fp: 4}}}
      - do: *bolt
        expect: {refusal: {rule: condition.distracted}}
  - name: a spell can be prepared, and its focus is paid for when it is cast
    set: {mira: {equipment: [wand]}}
    steps:
      - do: {type: prepare_action, actor: mira, command: {type: cast, spell: rock_smash}}
        expect: {combatants: {mira: {ap: 1, fp: 4}}}
      - do: {type: trigger_prepared, actor: mira, target: osk, dice: *dice}
        expect: {outcome: {total: 19}, combatants: {mira: {ap: 1, fp: 4, sp: 4}, osk: {vp: 4}}}
  - name: the edition without this magic says that it is borrowed
    editions: [2025-07]
    steps:
      - do: *light
        expect: {cites: [magic.borrowed]}
  - name: at +6, 15 is beaten 111 times in 144
    steps:
      # Of the 36 rolls of 9 or less, the pairs of 2, 3 and 4 are lifted past it by their crit.
      - odds: {type: cast, actor: mira, spell: evoke_light}
        expect: {success: {exact: 37/48}}
  - name: a homebrew spell
    rules:
      homebrew:
        spells:
          frost_lance:
            {school: evocation, modifier: -2, against: resilience, pool: vp, amount: 2, held: true,
             effects: [{trigger: result, when: ["result:success"], do: [{inflict: immobilized, to: target}]}]}
    steps:
      - do: {<<: *bolt, spell: Frost Lance}
        expect: {outcome: {total: 18, damage: {vp: 2}}, derived: {osk: {conditions: [immobilized]}}, cites: [spell.frost_lance]}
      - do: {type: drop_spell, actor: mira}
        expect: {derived: {osk: {conditions: []}}}
