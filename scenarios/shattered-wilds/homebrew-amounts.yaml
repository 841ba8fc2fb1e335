# Everyone has +1 in every stat and 5 of each pool, but Osk and Brock have 20 VP.
# `strike` is 15 against 11, for 1 VP. `hard` is 20 against 11, for 2.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &osk {defense: [4, 6]}
  - &strike {type: strike, actor: wren, target: osk, dice: {wren: {attack: [6, 8]}, osk: *osk}}
  - &hard {<<: *strike, dice: {wren: {attack: [8, 11]}, osk: *osk}}
  - &both {type: use, actor: wren, targets: [osk, brock]}
rules:
  homebrew:
    counters: {ward: {max: 5, start: 0}, tally: {max: 9, start: 0}}
    conditions:
      bleeding: {ranked: true}
    feats:
      searing: {effects: [{trigger: result, when: ["action:strike"], do: [{damage: {vp: 2d6+1}, to: target}]}]}
      shaky: {effects: [{trigger: roll, when: ["roll:attack"], do: [{bonus: -1d4}]}]}
      savage: {effects: [{trigger: hit, do: [{add: {damage: 1d4}}]}]}
      jagged: {effects: [{trigger: result, when: ["action:strike"], do: [{inflict: bleeding, rank: 1d4, to: target}]}]}
      serrated: {effects: [{trigger: result, when: ["action:strike"], do: [{change_rank: {bleeding: 2}, to: target}]}]}
      leech: {effects: [{trigger: result, when: ["action:attack"], do: [{heal: {vp: 1}, per: dealt}]}]}
      sipper: {effects: [{trigger: result, when: ["action:attack"], once: true, do: [{heal: {vp: 1}, per: dealt, half: true}]}]}
      mind_eater: {effects: [{trigger: result, when: ["action:attack"], do: [{heal: {vp: 1}, per: fp_dealt}]}]}
      counting: {effects: [{trigger: result, when: ["action:attack"], do: [{gain: {tally: 1}}]}]}
      counting_once: {effects: [{trigger: result, when: ["action:attack"], once: true, do: [{gain: {tally: 1}}]}]}
      mirror:
        effects:
          - {trigger: take_damage, do: [{absorb: ward}]}
          - {trigger: absorbed, do: [{damage: {vp: 1}, per: absorbed, to: target}]}
      charm: {effects: [{trigger: take_damage, chance: {dice: 1d6, at_least: 6}, do: [{halve: damage}]}]}
      gritty: {effects: [{trigger: turn_end, check: {stat: con, dc: 15}, do: [{heal: {vp: 1}}]}]}
      stench: {effects: [{trigger: targeted, save: {stat: resilience, dc: 15}, do: [{inflict: distracted, to: target}]}]}
      sickly: {effects: [{trigger: turn_end, save: {stat: con, dc: 15}, do: [{damage: {vp: 1}}]}]}
      hasted: {effects: [{trigger: turn_start, do: [{heal: {ap: 1}}]}]}
    actions:
      cleave: {like: strike, targets: 2}
      blast:
        targets: 2
        effects:
          - trigger: result
            save: {stat: evasiveness, dc: 15, halves: true}
            do: [{damage: {vp: 2d4}, to: target}, {inflict: prone, to: target}]
state:
  combatants:
    - {id: wren, side: party}
    - {id: osk, side: raiders, max_vp: 20}
    - {id: brock, side: raiders, max_vp: 20}
scenarios:
  - name: dice stand for damage
    set: {wren: {feats: [searing]}}
    steps:
      - do: {<<: *strike, dice: {wren: {attack: [6, 8], searing_dice: [2, 5]}, osk: *osk}}
        expect: {combatants: {osk: {vp: 11}}}
  - name: dice stand for a penalty, an addition to a figure and a rank
    set: {wren: {feats: [shaky, savage, jagged]}}
    steps:
      - do: {<<: *strike, dice: {wren: {attack: [6, 8], shaky_dice: [3], savage_dice: [4], jagged_dice: [2]}, osk: *osk}}
        expect: {outcome: {total: 12}, combatants: {osk: {vp: 15, conditions: [{name: bleeding, rank: 2}]}}}
  - name: a change of rank gives a condition that is not there, and then stacks
    set: {wren: {feats: [serrated]}}
    steps:
      - do: *strike
        expect: {combatants: {osk: {conditions: [{name: bleeding, rank: 2}]}}}
      - do: *strike
        expect: {combatants: {osk: {conditions: [{name: bleeding, rank: 4}]}}}
  - name: what is dealt is what really came off
    set: {wren: {feats: [leech], vp: 1}, osk: {vp: 3}}
    steps:
      - do: *hard
        expect: {combatants: {wren: {vp: 3}, osk: {vp: 1}}}
      - do: *hard
        expect: {combatants: {wren: {vp: 4}, osk: {vp: 0}}}
  - name: a miss deals nothing
    set: {wren: {feats: [leech], vp: 1}}
    steps:
      - do: {<<: *strike, dice: {wren: {attack: [2, 3]}, osk: *osk}}
        expect: {combatants: {wren: {vp: 1}}}
  - name: what is dealt can be counted in one pool
    set: {wren: {feats: [mind_eater], vp: 1}}
    steps:
      - do: *hard
        expect: {combatants: {wren: {vp: 1}}}
      - do: {<<: *hard, type: feint}
        expect: {combatants: {wren: {vp: 2}, osk: {fp: 4}}}
  - name: once takes the total of all targets, and half rounds down
    set: {wren: {feats: [sipper], vp: 1}}
    steps:
      - do: *strike
        expect: {combatants: {wren: {vp: 1}}}
      - do: &cleave {<<: *both, action: cleave, dice: {wren: {attack: [6, 8]}, osk: *osk, brock: *osk}}
        expect: {combatants: {wren: {vp: 2}, osk: {vp: 18}, brock: {vp: 19}}}
  - name: without once, a result applies for each target, with what that one was dealt
    set: {wren: {feats: [counting, counting_once, leech], vp: 1}}
    steps:
      - do: *cleave
        expect: {combatants: {wren: {vp: 3, counters: {tally: 3}}}}
  - name: what is absorbed is what was kept off
    set: {osk: {feats: [mirror], counters: {ward: 3}}}
    steps:
      - do: *hard
        expect: {combatants: {wren: {vp: 3}, osk: {vp: 20}}}
      - do: *hard
        expect: {combatants: {wren: {vp: 2}, osk: {vp: 19}}}
  - name: a chance needs so much on its dice, and halving rounds down
    set: {osk: {feats: [charm]}}
    steps:
      - do: {type: damage, target: osk, amount: 5, dice: {osk: {charm_dice: [5]}}}
        expect: {combatants: {osk: {vp: 15}}}
      - do: {type: damage, target: osk, amount: 5, dice: {osk: {charm_dice: [6]}}}
        expect: {combatants: {osk: {vp: 13}}}
  - name: a check is active, so it has to beat the DC
    set: {wren: {feats: [gritty], vp: 1}}
    steps:
      - do: {type: end_turn, actor: wren, dice: {wren: {check@wren.gritty: [6, 8]}}}
        expect: {combatants: {wren: {vp: 1}}}
      - do: {type: end_turn, actor: wren, dice: {wren: {check@wren.gritty: [7, 8]}}}
        expect: {combatants: {wren: {vp: 2}}}
  - name: a save is passive, so a tie spares the creature
    set: {osk: {feats: [stench]}}
    steps:
      - do: {<<: *strike, dice: {wren: {attack: [6, 8], defense@osk.stench: [6, 8]}, osk: *osk}}
        expect: {combatants: {wren: {conditions: []}}}
      - do: {<<: *strike, dice: {wren: {attack: [6, 8], defense@osk.stench: [5, 8]}, osk: *osk}}
        expect: {derived: {wren: {conditions: [distracted]}}}
  - name: the bearer saves against what acts only on the bearer
    set: {wren: {feats: [sickly]}}
    steps:
      - do: {type: end_turn, actor: wren, dice: {wren: {defense@wren.sickly: [6, 8]}}}
        expect: {combatants: {wren: {vp: 5}}}
      - do: {type: end_turn, actor: wren, dice: {wren: {defense@wren.sickly: [5, 8]}}}
        expect: {combatants: {wren: {vp: 4}}}
  - name: all targets share one roll, and a save halves the damage and spares the rest
    steps:
      - do:
          <<: *both
          action: blast
          dice: {wren: {blast_dice: [3, 4]}, osk: {defense@wren.blast: [6, 8]}, brock: {defense@wren.blast: [5, 8]}}
        expect: {combatants: {osk: {vp: 17, conditions: []}, brock: {vp: 13, conditions: [{name: prone}]}}}
  - name: AP healed as a turn starts pass the maximum, until that turn ends
    set: {osk: {feats: [hasted]}}
    steps:
      - do: {type: start_encounter, initiative: {wren: 20, osk: 10, brock: 5}}
      - do: {type: end_turn}
        expect: {combatants: {osk: {ap: 5}}}
      - do: {type: end_turn}
        expect: {combatants: {osk: {ap: 4}}}
