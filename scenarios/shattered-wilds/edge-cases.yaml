# Everyone has +1 in every stat that is not given.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &dice {wren: {attack: [6, 8]}, osk: {defense: [2, 3]}}
  - &sword {name: Hand-and-a-half, attacks: [{kind: light_melee, bonus: 2}, {kind: heavy_melee, bonus: 5}]}
state:
  combatants:
    - {id: wren, side: party, stats: {str: 3}}
    - {id: osk, side: raiders}
    - {id: brock, side: raiders}
scenarios:
  - name: the attacker's force does not buy the defender a Luck die
    set: {osk: {heroism: 0}}
    steps:
      - do: {type: strike, actor: wren, target: osk, force: true, choices: {osk: {defense: {value: none, luck: true}}}}
        expect: {refused: cannot_pay}
  - name: nor does it waive anything for an Opportunity Attack
    set: {osk: {heroism: 0}}
    steps:
      - do: {type: stride, actor: wren, force: true, threatened_by: [osk], choices: {osk: {opportunity_attack: {value: strike, luck: true}}}}
        expect: {refused: cannot_pay}
  - name: a Coup de Grace cannot be taunted away
    set: {osk: {vp: 0}}
    steps:
      - do: {type: coup_de_grace, actor: wren, target: osk, taunters: [brock], dice: *dice, choices: {brock: {taunt: true}}}
        expect:
          combatants: {osk: {dead: true}, brock: {dead: false, ap: 4}}
          unused_choices: [{who: brock, key: taunt}]
  - name: a command picks one of a weapon's attacks
    set: {wren: {equipment: [*sword]}}
    steps:
      - do: {type: strike, actor: wren, target: osk, dice: *dice}
        expect: {outcome: {total: 17}}
      - do: {type: strike, actor: wren, target: osk, mode: heavy_melee, dice: *dice}
        expect: {outcome: {total: 22}}
      - do: {type: strike, actor: wren, target: osk, mode: ranged, force: true}
        expect: {refused: needs_equipment}
  - name: so does the answer to an Opportunity Attack
    set: {wren: {equipment: [*sword]}}
    steps:
      # 14 + 3 + 5 against 11 is one Shift. The light attack's 17 would be one too, so Osk rolls 13.
      - do:
          type: stride
          actor: osk
          threatened_by: [wren]
          choices: {wren: {opportunity_attack: {value: strike, mode: heavy_melee}}}
          dice: {wren: {attack@wren.opportunity_attack: [6, 8]}, osk: {defense@wren.opportunity_attack: [5, 7]}}
        expect: {combatants: {osk: {vp: 3}}}
  - name: Disarm takes a weapon first, and then a wand, but leaves the shield
    set: {osk: {equipment: [small_shield, {name: Wand}, dagger]}}
    steps:
      - do: {type: disarm, actor: wren, target: osk, dice: *dice}
        expect: {combatants: {osk: {equipment: [{equipped: true}, {equipped: true}, {equipped: false}]}}}
      - do: {type: disarm, actor: wren, target: osk, dice: *dice}
        expect: {combatants: {osk: {equipment: [{equipped: true}, {equipped: false}, {equipped: false}]}}}
  - name: a trait adds to a catalogue weapon's own
    set: {wren: {equipment: [{name: spear, traits: [blessed]}]}}
    steps:
      - do: {type: strike, actor: wren, target: osk, distance: 2, dice: *dice}
        expect: {combatants: {wren: {equipment: [{traits: [polearm, two_handed, blessed]}]}}}
  - name: the dead are not asked for their Initiative dice
    set: {osk: {dead: true, rolls: ask}}
    steps:
      - do: {type: start_encounter}
        expect: {prompt: null, encounter: {round: 1}}
  - name: the Unconscious are not asked to spend Inspiration
    editions: [2026-02]
    set: {osk: {reactions: ask, conditions: [unconscious, {name: inspired, rank: 3}]}}
    steps:
      - do: {type: strike, actor: wren, target: osk, dice: *dice}
        expect: {prompt: null, outcome: {against: 6}}
  - name: Demoralize needs speech
    editions: [2026-02]
    set: {wren: {conditions: [silenced]}}
    steps:
      - do: {type: demoralize, actor: wren, target: osk}
        expect: {refusal: {rule: condition.silenced}}
  - name: Luck can be bought for a passive check
    steps:
      - do: &lucky {type: check, actor: wren, stat: wis, dc: 10, passive: true, luck: true}
        expect: {combatants: {wren: {heroism: 0}}, cites: [check.heroic_dice]}
  - name: or only for an active one
    rules: {heroic_dice: active}
    steps:
      - do: *lucky
        expect: {refusal: {rule: check.heroic_dice}}
      - do: {type: strike, actor: wren, target: osk, choices: {osk: {defense: {value: none, luck: true}}}}
        expect: {refusal: {rule: check.heroic_dice}}
      - do: {type: strike, actor: wren, target: osk, luck: true}
        expect: {combatants: {wren: {heroism: 0}}}
  - name: house rules name an action in any spelling, or by its other name
    rules: {actions: {SideStep: {ap: 3}, pass_through: {ap: 0}}}
    steps:
      - do: {type: side_step, actor: wren}
        expect: {combatants: {wren: {ap: 1}}, events: [{origin: house}, {origin: house}]}
      - do: {type: stumble_through, actor: wren, target: osk}
        expect: {combatants: {wren: {ap: 1}}}
  - name: so do dice and choices
    steps:
      - do: {type: damage, target: osk, amount: 2, choices: {osk: {ShrugOff: true}}, dice: {osk: {ShrugOff: [10, 11]}}}
        expect: {combatants: {osk: {vp: 4}}, unused_dice: [], unused_choices: []}
  - name: someone too Distraught for a Channel weapon fights with fists
    state:
      combatants:
        - {id: wren, side: party, level: 40, conditions: [distraught], equipment: [{name: mace, traits: [channel]}]}
        - {id: osk, side: raiders, level: 0}
    steps:
      - simulate: {fights: 20}
        expect: {wins: {party: {min: 19}}}
  - name: whoever has thrown a javelin draws the sword, wherever it is listed
    state:
      combatants:
        - id: wren
          side: party
          level: 0
          max_vp: 30
          equipment: [javelin, {name: Doom, equipped: false, attacks: [{kind: heavy_melee, bonus: 500}]}]
        - {id: osk, side: raiders, level: 0, max_vp: 10}
    steps:
      - simulate: {fights: 20}
        expect: {wins: {party: 20}, mean_rounds: {max: 2}}
