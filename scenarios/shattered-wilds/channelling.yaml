# Freya has DIV +3 and LCK +5. Every other stat is +1, so her Influence Range is 2 + 3 / 2, up: 4.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &channel {type: channel, actor: freya, dice: {freya: {check: [6, 8]}}}
state:
  combatants:
    - {id: freya, side: party, stats: {div: 3, lck: 5}, primary: lck, feats: [divine_channeling]}
    - {id: wren, side: party, vp: 1, conditions: [blinded]}
    - {id: osk, side: raiders}
scenarios:
  - name: channelling charges, rolls DIV, and leaves the rest to the GM
    set: {freya: {conditions: [distracted, silenced]}}
    steps:
      - do: {<<: *channel, wish: Guide my hand}
        expect: {outcome: {total: 17, success: null}, combatants: {freya: {ap: 2, sp: 4}}, cites: [channel.stat, feat.divine_channeling]}
  - name: the author's code rolls the primary attribute
    rules: {channel_stat: primary}
    steps:
      - do: *channel
        expect: {outcome: {total: 19}}
  - name: it needs one of its feats, and is Channel
    set: {freya: {feats: []}, wren: {feats: [lesser_divine_channeling], conditions: [distraught]}}
    steps:
      - do: *channel
        expect: {refusal: {rule: channel.who}}
      - do: {type: channel, actor: wren}
        expect: {refusal: {rule: condition.distraught}}
      - do: {type: channel, actor: wren, force: true}
        expect: {cites: [feat.lesser_divine_channeling]}
  - name: the author's code lets every Mystic channel
    rules: {channelers: mystics}
    set: {freya: {feats: []}}
    steps:
      - do: *channel
        expect: {outcome: {total: 17}}
  - name: the GM's effect follows only a success
    steps:
      - do: &mend {<<: *channel, target: wren, dc: 17, heal: {vp: 2}, remove: [blinded]}
        expect: {combatants: {wren: {vp: 1}}}
      - do: {<<: *mend, dc: 16, distance: 5}
        expect: {combatants: {wren: {vp: 3, conditions: []}}, cites: [channel.effect, channel.range]}
  - name: an effect needs a DC, and never heals SP
    steps:
      - do: {<<: *mend, dc: null}
        expect: {refused: invalid}
      - do: {<<: *mend, heal: {sp: 1}}
        expect: {refusal: {rule: channel.effect}}
  - name: a target can resist it
    steps:
      - do: {<<: *channel, target: osk, against: resolve, damage: {sp: 2}, add: [distraught], dice: {freya: {check: [6, 8]}, osk: {defense: [4, 6]}}}
        expect: {outcome: {against: 11, damage: {sp: 2}}, combatants: {osk: {sp: 3, conditions: [{name: distraught, source: freya}]}}}
  - name: Focused Channeling is +3 for 1 FP, and makes it Concentrate
    set: {freya: {feats: [divine_channeling, focused_channeling]}}
    steps:
      - do: &focused {<<: *channel, using: {focused_channeling: 1}}
        expect: {outcome: {total: 20}, combatants: {freya: {fp: 4, sp: 4}}}
      - do: {type: conditions, target: freya, add: [distracted]}
      - do: *focused
        expect: {refusal: {rule: condition.distracted}}
  - name: Focused Reach doubles Influence Range until one's next turn starts
    set: {freya: {feats: [divine_channeling, focused_reach]}}
    steps:
      - do: {type: start_encounter, initiative: {freya: 3, wren: 2, osk: 1}}
        expect: {derived: {freya: {influence_range: 4}}}
      - do: &reach {type: use, action: focused_reach, actor: freya}
        expect: {combatants: {freya: {ap: 3, fp: 4}}, derived: {freya: {influence_range: 8}}}
      - do: *reach
        expect: {refused: not_allowed}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {derived: {freya: {influence_range: 8}}}
      - do: {type: end_turn}
        expect: {derived: {freya: {influence_range: 4}}}
  - name: a Personalized Blessing lets the Luck die be tested against a skill
    editions: [2026-02]
    set: {freya: {feats: [divine_channeling, personalized_blessing]}, wren: {stats: {finesse: 7}}}
    steps:
      - do: {<<: *channel, target: wren, dc: 10, add: [blessed], skill: finesse, using: {personalized_blessing: 1}}
        expect: {combatants: {freya: {fp: 4}}}
      - do: {type: check, actor: wren, stat: iq, luck: true, dice: {wren: {check: [2, 3, 7]}}}
        expect: {outcome: {total: 11}, combatants: {wren: {heroism: 1}}}
  - name: in the edition with no Blessed it does nothing
    editions: [2025-07]
    set: {freya: {feats: [divine_channeling, personalized_blessing]}}
    steps:
      - do: {<<: *channel, skill: finesse, using: {personalized_blessing: 1}}
        expect: {refusal: {rule: feat.personalized_blessing}}
  - name: Effortless Attuning gives back an Imbued Item's SP on Attunement at DC 15
    set: {freya: {feats: [effortless_attuning]}}
    steps:
      - do: {type: use, action: imbued_item, actor: freya}
        expect: {combatants: {freya: {ap: 3, sp: 4}}}
      - do: &attuned {type: use, action: imbued_item, actor: freya, using: {effortless_attuning: 1}, dice: {freya: {check@freya.effortless_attuning: [6, 8]}}}
        expect: {combatants: {freya: {ap: 2, sp: 4}}}
      - do: {<<: *attuned, dice: {freya: {check@freya.effortless_attuning: [5, 7]}}}
        expect: {combatants: {freya: {ap: 1, sp: 3}}}
      - do: {<<: *attuned, dc: 10}
        expect: {refused: not_allowed}
