# Mira casts at +6, so her dice of [6, 8] make 20, and Freya channels at +3, for 17. Every other stat
# is +1: pools are 5, and Mira's Influence Range is 3.
system: shattered-wilds
editions: [2026-02]
definitions:
  - &cast {type: cast, actor: mira, dice: {mira: {cast: [6, 8]}}}
  - &channel {type: channel, actor: freya, dice: {freya: {check: [6, 8]}}}
  - &mira {id: mira, side: party, at: [0, 0], max_ap: 8, stats: {int: 4}, primary: int, feats: [arcane_casting]}
state:
  combatants:
    - *mira
    - {id: freya, side: party, stats: {div: 3}, feats: [divine_channeling]}
    - {id: osk, side: raiders}
    - {id: brock, side: raiders}
scenarios:
  - name: those named as willing do not resist, and everyone else does
    steps:
      - do: {<<: *cast, target: osk, willing: [osk], defense_modifier: 30}
        expect: {outcome: {success: true, against: 15}}
      - do: {<<: *cast, spell: harden_fists, target: freya, willing: [], defense_modifier: 30}
        expect: {outcome: {success: false, resisted: true}}
  - name: of two targets, the willing one rolls nothing
    steps:
      - do: {<<: *cast, targets: [osk, brock], willing: [osk], modifier: 12, defense_modifier: 30}
        expect: {combatants: {osk: {vp: 4}, brock: {vp: 5}}}
  - name: a ritual takes up to 4 FP, and force allows one in an encounter
    steps:
      - do: {type: start_encounter, initiative: {mira: 99}}
      - do: {<<: *cast, spell: evoke_light, ritual: true, fp: 4, force: true}
        expect: {outcome: {total: 29}}
      - do: {type: end_encounter}
      - do: {type: rest, actor: mira, kind: long}
      - do: {<<: *cast, spell: evoke_light, ritual: true, fp: 4}
        expect: {outcome: {total: 29}}
  - name: "house rule: the most FP is twice the AP, and a ritual has no limit"
    rules: {spell_focus_limit: twice_ap}
    set: {mira: {max_fp: 9}}
    steps:
      - do: {<<: *cast, spell: evoke_light, fp: 5}
        expect: {refusal: {rule: cast.focus}}
      - do: {<<: *cast, spell: evoke_light, fp: 5, ritual: true}
        expect: {outcome: {total: 30}}
  - name: Influence Range is at least 1, and Blinded hinders no spell on oneself
    set: {mira: {stats: {int: 4, aura: -6}, conditions: [blinded]}}
    steps:
      - do: {<<: *cast, spell: harden_fists, target: mira, distance: 1}
        expect: {outcome: {total: 20}, derived: {mira: {influence_range: 1}}}
  - name: Take Cover meets a spell only from past 1 hex
    steps:
      - do: &covered {<<: *cast, target: osk, cover: lesser, distance: 1, choices: {osk: {defense: take_cover}}}
        expect: {refusal: {rule: action.take_cover}}
      - do: {<<: *covered, distance: 2}
        expect: {combatants: {osk: {ap: 3}}}
  - name: Intuitive Blasting gives nothing back for a spell with a range penalty
    set: {mira: {feats: [arcane_casting, intuitive_blasting]}}
    steps:
      - do: {<<: *cast, spell: confuse_mind, target: osk, distance: 4, defense_modifier: -30}
        expect: {outcome: {success: true, total: 17}, combatants: {mira: {fp: 4}}}
  - name: inspiration helps a spell that is an attack, and no other
    set: {mira: {conditions: [{name: inspired, rank: 3}]}}
    steps:
      - do: {<<: *cast, spell: evoke_light, choices: &inspired {mira: {inspiration: true}}}
        expect: {outcome: {total: 20}}
      - do: {<<: *cast, target: osk, choices: *inspired}
        expect: {outcome: {total: 23}}
  - name: a focus of one's own making counts, though other things are listed before it
    set: {mira: {equipment: [dagger, {name: rod, component: {kind: focal, bonus: 2, sp: 1}}]}}
    steps:
      - do: {<<: *cast, spell: evoke_light}
        expect: {outcome: {total: 22}, combatants: {mira: {sp: 4}}}
  - name: a component that is named has to be one, and to be in hand
    set: {mira: {equipment: [dagger, {name: wand, equipped: false}]}}
    steps:
      - do: {<<: *cast, components: [dagger]}
        expect: {refused: needs_equipment}
      - do: {<<: *cast, components: [wand]}
        expect: {refused: needs_equipment}
  - name: the map gives a spell its cover, and the worst among its targets counts
    state:
      map: {terrain: {solid: [[1, 0]], low: [[-1, 0]]}}
      combatants: [*mira, {id: osk, side: raiders, at: [1, 1]}, {id: brock, side: raiders, at: [-2, 0]}]
    steps:
      - name: past a corner Osk is seen in part, for -6
        do: {<<: *cast, target: osk}
        expect: {outcome: {total: 14}}
      - name: lesser cover is -1 against Body
        do: {<<: *cast, target: brock}
        expect: {outcome: {total: 19}}
      - name: and nothing against Mind
        do: {<<: *cast, target: brock, against: mind}
        expect: {outcome: {total: 20}}
      - name: -6, and -12 for the second target
        do: {<<: *cast, targets: [brock, osk], against: mind}
        expect: {outcome: {total: 2}}
  - name: range is measured to the farthest of a spell's area and its target
    state:
      map: {}
      combatants: [*mira, {id: osk, side: raiders, at: [4, 0]}, {id: brock, side: raiders, at: [0, 1]}]
    steps:
      - do: {<<: *cast, against: mind, area: [[-1, 0]], target: osk}
        expect: {outcome: {total: 17}}
      - do: {<<: *cast, against: mind, area: [[-4, 0]], target: brock}
        expect: {outcome: {total: 17}}
  - name: whoever stands in a spell's area is a target, the caster too
    state:
      map: {}
      combatants: [*mira, {id: osk, side: raiders, at: [1, 0]}]
    steps:
      - name: -4 for the second hex
        do: {<<: *cast, area: [[0, 0], [1, 0]], defense_modifier: -30}
        expect: {outcome: {total: 16}, combatants: {mira: {vp: 4}, osk: {vp: 4}}}
  - name: Blinding Light on a creature has that creature for its one centre
    state:
      map: {}
      combatants:
        - *mira
        - {id: osk, side: raiders, at: [2, 0]}
        - {id: brock, side: raiders, at: [8, 0]}
        - {id: gil, side: raiders, at: [9, 0]}
    steps:
      - do: {<<: *cast, spell: blinding_light, area: [[2, 0], [3, 0]]}
        expect: {refused: invalid}
      - do: {<<: *cast, spell: blinding_light, target: osk, defense_modifier: -30}
        expect: {derived: {osk: {conditions: [blinded]}, brock: {conditions: [blinded]}, gil: {conditions: []}}}
  - name: a Shift of Magic Shove that buys Prone buys no hex as well
    state:
      map: {}
      combatants: [*mira, {id: osk, side: raiders, at: [1, 0]}]
    steps:
      - name: 20 - 3 + 4 is one Shift above 15
        do: {<<: *cast, spell: magic_shove, target: osk, modifier: 4, defense_modifier: -30, knock_prone: true, push_hexes: 1}
        expect: {combatants: {osk: {at: [2, 0], vp: 5, conditions: [{name: prone}]}}}
  - name: only Magic Shove can spend a Shift on a hex, and then not on damage
    steps:
      - do: {<<: *cast, target: osk, push_hexes: 1}
        expect: {refused: not_allowed}
      - do: {<<: *cast, spell: magic_shove, target: osk, modifier: 4, defense_modifier: -30, push_hexes: 1}
        expect: {combatants: {osk: {vp: 5}}}
  - name: several resist one channelling, each for themselves
    steps:
      - do:
          {<<: *channel, targets: [osk, brock], against: resolve, damage: {vp: 1},
           dice: {freya: {check: [6, 8]}, osk: {defense: [9, 10]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {success: true, total: 17}, combatants: {osk: {vp: 5}, brock: {vp: 4}}}
  - name: each effect of channelling needs a target, and something to beat
    steps:
      - {do: {<<: *channel, heal: {vp: 1}, dc: 10}, expect: &invalid {refused: invalid}}
      - {do: {<<: *channel, target: osk, damage: {vp: 1}}, expect: *invalid}
      - {do: {<<: *channel, target: osk, remove: [prone]}, expect: *invalid}
  - name: Personalized Blessing needs a blessing
    set: {freya: {feats: [divine_channeling, personalized_blessing]}}
    steps:
      - do: {<<: *channel, target: mira, dc: 10, heal: {vp: 1}, skill: iq, using: {personalized_blessing: 1}}
        expect: {refused: not_allowed}
  - name: an Imbued Item works at once, or with a DC on a check of Attunement
    steps:
      - do: &item {type: use, action: imbued_item, actor: freya}
        expect: {outcome: {success: true, total: null}, combatants: {freya: {ap: 3, sp: 4}}}
      - do: {<<: *item, dc: 18, dice: {freya: {check: [6, 8]}}}
        expect: {outcome: {success: false, total: 17}, combatants: {freya: {ap: 2, sp: 3}}}
