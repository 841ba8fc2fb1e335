# Mira has INT +4 and rolls 14, so with both bare components her total is 20. Every other stat is +1.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &dice {mira: {cast: [6, 8]}, osk: {defense: [4, 6]}}
  - &bolt {type: cast, actor: mira, target: osk, dice: *dice}
  - &light {type: cast, actor: mira, spell: evoke_light, dice: {mira: {cast: [6, 8]}}}
  - &feint {type: feint, actor: osk, target: mira, dice: {osk: {attack: [6, 8]}, mira: {defense: [4, 6]}}}
state:
  combatants:
    - {id: mira, side: party, stats: {int: 4}, primary: int, feats: [arcane_casting]}
    - {id: osk, side: raiders}
scenarios:
  - name: Signature Spell is +3 to one spell, whatever its range, until it is augmented further
    set: {mira: {feats: [arcane_casting, {name: signature_spell, parameter: Rock Smash}]}}
    steps:
      - do: {<<: *bolt, spell: rock_smash, distance: 4}
        expect: {outcome: {total: 17}, cites: [feat.signature_spell]}
      - do: {<<: *bolt, spell: rock_smash, volume: 2}
        expect: {outcome: {total: 15}}
      - do: {type: end_turn, actor: mira}
      - do: *bolt
        expect: {outcome: {total: 20}}
  - name: Reactive Casting is a standard spell out of turn, for 1 Heroism, and provokes nobody
    set: {mira: {feats: [arcane_casting, reactive_casting]}, osk: {reactions: ask}}
    steps:
      - do: {type: start_encounter, initiative: {osk: 2, mira: 1}}
      - do: *light
        expect: {refused: not_your_turn}
      - do: {<<: *light, ap: 3, using: {reactive_casting: 1}}
        expect: {refused: not_your_turn}
      - do: {<<: *light, using: {reactive_casting: 1}, threatened_by: [osk]}
        expect: {prompt: null, combatants: {mira: {ap: 2, fp: 4, heroism: 0}}}
  - name: Cantrip Casting saves the FP but not a focus's SP, and only outside an encounter
    set: {mira: {feats: [arcane_casting, cantrip_casting], equipment: [wand]}}
    steps:
      - do: &cantrip {<<: *light, using: {cantrip_casting: 1}}
        expect: {combatants: {mira: {fp: 5, sp: 4}}}
      - do: {type: start_encounter, initiative: {mira: 2, osk: 1}}
      - do: *cantrip
        expect: {refused: not_allowed}
  - name: a Mechanist casts with a contraption, and does not chant
    set: {mira: {feats: [arcane_casting, tool_assisted_casting], equipment: [convoluted_contraption, wand]}}
    steps:
      - do: *light
        expect: {outcome: {total: 21}, cites: [feat.tool_assisted_casting]}
  - name: a Musicist casts with an instrument, and does not gesture
    set: {mira: {feats: [arcane_casting, lyric_resonance], equipment: [ocarina]}}
    steps:
      - do: *light
        expect: {outcome: {total: 20}, cites: [feat.lyric_resonance]}
      - do: {<<: *light, components: [basic_gesturing]}
        expect: {refused: not_allowed}
  - name: a Naturalist has only a focus, and cannot cast without one
    set: {mira: {feats: [arcane_casting, focal_connection], equipment: [custom_focus]}}
    steps:
      - do: *light
        expect: {outcome: {total: 22}, combatants: {mira: {sp: 4}}, cites: [feat.focal_connection]}
      - do: {type: disarm, actor: osk, target: mira, modifier: 60}
      - do: *light
        expect: {refused: needs_equipment}
  - name: Otherworldly Focus pays a focus in FP, for no bonus
    set: {mira: {feats: [arcane_casting, otherworldly_focus], equipment: [wand], sp: 1}}
    steps:
      - do: {<<: *light, using: {otherworldly_focus: 1}}
        expect: {outcome: {total: 22}, combatants: {mira: {fp: 3, sp: 1}}}
  - name: Cognitive Resilience keeps a held spell for 1 FP, and the condition still lands
    set: {mira: {feats: [arcane_casting, cognitive_resilience]}}
    steps:
      - do: {<<: *light, spell: mage_hand}
      - do: {<<: *feint, choices: {mira: {cognitive_resilience: true}}}
        expect: {combatants: {mira: {fp: 3}}, derived: {mira: {conditions: [distracted, holding_spell]}}}
      - do: {type: conditions, target: mira, add: [prone]}
        expect: {derived: {mira: {conditions: [distracted, holding_spell, prone]}}}
  - name: it keeps a prepared action, and is not offered with nothing to keep
    set: {mira: {feats: [cognitive_resilience], reactions: ask}}
    steps:
      - do: {type: conditions, target: mira, add: [distracted]}
        expect: {prompt: null}
      - do: {type: conditions, target: mira, remove: [distracted]}
      - do: {type: prepare_action, actor: mira, command: {type: stride}}
      - do: {type: conditions, target: mira, add: [distracted], choices: {mira: {cognitive_resilience: true}}}
      - do: {type: trigger_prepared, actor: mira}
        expect: {outcome: {success: true}}
  - name: it keeps the spell that is being cast
    editions: [2026-02]
    set: {mira: {feats: [arcane_casting, cognitive_resilience]}}
    steps:
      - do:
          <<: *light
          threatened_by: [osk]
          choices: {osk: {opportunity_attack: feint}, mira: {cognitive_resilience@osk.opportunity_attack: true}}
          dice: {osk: {attack@osk.opportunity_attack: [6, 8]}, mira: {defense@osk.opportunity_attack: [4, 6], cast: [6, 8]}}
        expect: {outcome: {lost: false, total: 20}, combatants: {mira: {fp: 3}}}
  - name: Intuitive Blasting gives the FP back for an unaugmented hit, even the last one
    set: {mira: {feats: [arcane_casting, intuitive_blasting], fp: 1}}
    steps:
      - do: {<<: *bolt, spell: confuse_mind}
        expect: {combatants: {mira: {fp: 1, exhaustion: 0}}, derived: {mira: {conditions: []}}}
      - do: {<<: *bolt, spell: rock_smash}
        expect: {combatants: {mira: {fp: 0}}}
  - name: Innate Empathy is +2 to a Command spell on one creature in view, or +3 on an acquaintance
    set: {mira: {feats: [arcane_casting, innate_empathy]}}
    steps:
      - do: {<<: *bolt, spell: confuse_mind}
        expect: {outcome: {total: 22}}
      - do: {<<: *bolt, spell: confuse_mind, acquainted: true}
        expect: {outcome: {total: 23}}
      - do: {type: end_turn, actor: mira}
      - do: {<<: *bolt, spell: confuse_mind, cover: standard}
        expect: {outcome: {total: 14}}
  - name: Spirit to Flesh resists Transfiguration with FOW
    set: {osk: {feats: [spirit_to_flesh], stats: {fow: 11}}}
    steps:
      - do: {<<: *bolt, spell: harden_fists}
        expect: {outcome: {against: 21, resisted: true}}
