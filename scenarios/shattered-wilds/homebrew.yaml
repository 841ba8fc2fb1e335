# Everyone has +1 in every stat, and 5 of each pool. `hit` is 15 against 11: no Shift and no crit.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &hit {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}
  - &crit {wren: {attack: [4, 4]}, osk: {defense: [4, 6]}}
  - &miss {wren: {attack: [2, 3]}, osk: {defense: [4, 6]}}
  - &strike {type: strike, actor: wren, target: osk, dice: *hit}
rules:
  homebrew:
    conditions:
      burning: {effects: [{trigger: turn_end, do: [{damage: {vp: 1}, damage_type: fire}]}]}
      hexed: {effects: [{trigger: roll, when: ["roll:attack"], do: [{bonus: -2}]}]}
      slowed: {effects: [{trigger: always, do: [{add: {movement: -2}}, {block: evasion}]}]}
      charged:
        ranked: true
        effects:
          - {trigger: roll, when: ["roll:attack"], do: [{bonus: 2, per: rank}]}
          - {trigger: result, when: ["action:attack"], do: [{change_rank: {charged: -1}}]}
    feats:
      bully: {effects: [{trigger: roll, when: ["roll:attack", "target:prone"], do: [{bonus: 3}]}]}
      toppler: {effects: [{trigger: result, when: ["roll:attack", "result:success", "result:crit"], do: [{inflict: prone, to: target}]}]}
      heave: {effects: [{trigger: roll, when: ["action:shove", {not: "self:off_guard"}], pay: {sp: 1}, do: [{bonus: 6}]}]}
      brainy: {effects: [{trigger: roll, when: ["weapon:unarmed"], do: [{swap: {str: int}}]}]}
      twist: {effects: [{trigger: hit, pay: {fp: 1}, levels: 3, do: [{add: {damage: 1}}]}]}
      hasty: {effects: [{trigger: action, when: ["action:strike"], pay: {fp: 2}, do: [{set: {ap: 1}}]}]}
      brace: {effects: [{trigger: roll, when: ["action:dodge"], pay: {sp: 1}, do: [{bonus: 4}]}]}
      devout: {effects: [{trigger: action, when: ["action:shrug_off"], pay: {}, do: [{pay_with: {ap: sp}}]}]}
      fireproof: {effects: [{trigger: take_damage, when: ["damage:fire"], do: [{set: {damage: 0}}]}]}
      steady: {effects: [{trigger: always, do: [{prevent: prone}]}]}
      thorns: {effects: [{trigger: damaged, do: [{damage: {vp: 1}, to: target}]}]}
      narrow: {effects: [{trigger: declare, do: [{add: {targets: -3}}]}]}
      dragon: {summary: It breathes fire.}
    items:
      maul: {attacks: [{kind: heavy_melee, bonus: 7}], effects: []}
      brand:
        attacks: [{kind: light_melee}]
        effects: [{trigger: result, when: ["action:strike", "result:success"], do: [{inflict: burning, turns: 1, to: target}]}]
    actions:
      headbutt: {like: stun, cost: {ap: 2}, effects: [{trigger: roll, do: [{bonus: 3}]}]}
      breath: {like: strike, when: ["feat:dragon"], stat: con, against: evasiveness, targets: 2, range: 3}
      glide: {like: stride, traits: [movement, ignores_terrain]}
      second_wind: {cost: {ap: 1, fp: 1}, effects: [{trigger: result, do: [{heal: {vp: 2}}]}]}
state:
  combatants:
    - {id: wren, side: party}
    - {id: osk, side: raiders}
    - {id: brock, side: raiders}
scenarios:
  - name: a condition deals damage as its bearer's turn ends, unless a feat stops that type
    set: {osk: {conditions: [burning]}, brock: {conditions: [burning], feats: [fireproof]}}
    steps:
      - do: {type: end_turn, actor: osk}
        expect: {combatants: {osk: {vp: 4}}, cites: [condition.burning]}
      - do: {type: end_turn, actor: brock}
        expect: {combatants: {brock: {vp: 5}}, cites: [feat.fireproof]}
  - name: a condition and a feat modify a roll only when their tags hold
    set: {wren: {conditions: [hexed], feats: [Bully]}, brock: {conditions: [prone]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 13}}
      - do: {<<: *strike, target: brock, dice: {wren: {attack: [6, 8]}}}
        expect: {outcome: {total: 16}, cites: [feat.bully, condition.hexed]}
  - name: a condition changes Movement and blocks a trait
    set: {osk: {conditions: [slowed]}}
    steps:
      - do: {type: stride, actor: osk, hexes: 2}
        expect: {refused: out_of_range}
      - do: {<<: *strike, choices: {osk: {defense: dodge}}}
        expect: {refusal: {rule: condition.slowed}}
  - name: a rank multiplies a bonus, and runs down
    set: {wren: {conditions: [{name: charged, rank: 2}]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 19}}
      - do: *strike
        expect: {outcome: {total: 17}, combatants: {wren: {conditions: []}}}
  - name: a result effect follows a crit that hits, unless the condition is kept off
    set: {wren: {feats: [toppler]}, brock: {feats: [steady]}}
    steps:
      - do: {<<: *strike, type: feint}
        expect: {derived: {osk: {conditions: [distracted]}}}
      - do: {<<: *strike, type: feint, dice: *crit}
        expect: {derived: {osk: {conditions: [distracted, prone]}}}
      - do: {<<: *strike, target: brock, dice: {wren: {attack: [4, 4]}, brock: {defense: [4, 6]}}}
        expect: {derived: {brock: {conditions: []}}, cites: [feat.steady]}
  - name: a paid option is used only when named, and only where it applies
    set: {wren: {feats: [heave]}}
    steps:
      - do: {<<: *strike, type: shove}
        expect: {outcome: {total: 15}, combatants: {wren: {sp: 5}}}
      - do: {<<: *strike, type: shove, using: {heave: 1}}
        expect: {outcome: {total: 21}, combatants: {wren: {ap: 2, sp: 4}}, cites: [effect.options]}
      - do: {<<: *strike, using: {heave: 1}}
        expect: {refused: not_allowed}
      - do: {<<: *strike, type: shove, using: {heave: 2}}
        expect: {refused: not_allowed}
      - do: {<<: *strike, using: {hasty: 1}}
        expect: {refused: not_allowed}
      - do: {<<: *strike, using: {haste: 1}}
        expect: {refused: invalid}
  - name: an option makes an action cheaper
    set: {wren: {feats: [hasty], ap: 1}}
    steps:
      - do: *strike
        expect: {refused: cannot_pay}
      - do: {<<: *strike, using: {hasty: 1}}
        expect: {combatants: {wren: {ap: 0, fp: 3}}}
  - name: a stat stands in for another when it is higher
    set: {wren: {feats: [brainy], stats: {int: 4}}}
    steps:
      - do: *strike
        expect: {outcome: {total: 18}, cites: [feat.brainy]}
  - name: an option after the roll is a decision, with its level
    set: {wren: {feats: [twist], reactions: ask}}
    steps:
      - do: *strike
        expect: {prompt: {who: wren, decision: twist, options: [{value: false}, {value: true}, {value: 2}, {value: 3}]}}
      - do: {<<: *strike, dice: *miss}
        expect: {prompt: null, combatants: {wren: {fp: 5}}}
      - do: {<<: *strike, choices: {wren: {twist: 2}}}
        expect: {combatants: {wren: {fp: 3}, osk: {vp: 2}}}
  - name: naming such an option in using answers it in advance
    set: {wren: {feats: [twist], reactions: ask}}
    steps:
      - do: {<<: *strike, using: {twist: 3}}
        expect: {combatants: {wren: {fp: 2}, osk: {vp: 1}}}
  - name: an answer names an option for the reaction's roll
    set: {osk: {feats: [brace]}}
    steps:
      - do: {<<: *strike, choices: {osk: {defense: {value: none, using: {brace: 1}}}}}
        expect: {refused: not_allowed}
      - do: {<<: *strike, choices: {osk: {defense: {value: dodge, using: {brace: 1}}}}}
        expect: {outcome: {against: 18}, combatants: {osk: {ap: 3, sp: 4}}}
  - name: a reaction is offered when only an option can pay for it
    set: {osk: {feats: [devout], ap: 0}}
    steps:
      - do: {type: damage, target: osk, amount: 2, choices: {osk: {shrug_off: true}}, dice: {osk: {shrug_off: [10, 11]}}}
        expect: {combatants: {osk: {vp: 4, sp: 4}}}
  - name: effects that set each other off stop after three
    set: {wren: {feats: [thorns]}, osk: {feats: [thorns]}}
    steps:
      # The Strike hurts Osk. Thorns then hurt Wren, Osk and Wren.
      - do: *strike
        expect: {combatants: {wren: {vp: 3}, osk: {vp: 3}}, cites: [effect.depth]}
  - name: an item's name stands for its figures
    set: {wren: {equipment: [Maul]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 22}}
  - name: a weapon's effects count only in attacks made with it
    set: {wren: {equipment: [dagger, brand]}}
    steps:
      - do: *strike
        expect: {derived: {osk: {conditions: []}}}
      - do: {<<: *strike, weapon: brand}
        expect: {derived: {osk: {conditions: [burning]}}, cites: [item.brand]}
  - name: an action is like another, with its own cost and effects
    steps:
      - do: {<<: *strike, type: use, action: Headbutt}
        expect: {outcome: {total: 18}, combatants: {wren: {ap: 2}}, derived: {osk: {conditions: [off_guard]}}}
      - do: {<<: *strike, type: stun}
        expect: {outcome: {total: 15}}
  - name: one roll meets several targets, for whoever has the feat
    set: {wren: {feats: [dragon], equipment: [mace]}}
    steps:
      - do: {type: use, action: breath, actor: osk, target: wren}
        expect: {refused: not_allowed}
      - do: {type: use, action: breath, actor: wren, target: osk, distance: 4}
        expect: {refused: out_of_range}
      - do:
          type: use
          action: breath
          actor: wren
          targets: [osk, brock]
          dice: {wren: {attack: [6, 8]}, osk: {defense: [2, 3]}, brock: {defense: [9, 10]}}
        expect: {outcome: {total: 15, success: true}, combatants: {osk: {vp: 3}, brock: {vp: 5}}}
  - name: an action can be only its effects
    set: {wren: {vp: 2}}
    steps:
      - do: {type: use, action: second_wind, actor: wren}
        expect: {combatants: {wren: {vp: 4, fp: 4, ap: 3}}}
  - name: a rule for everyone needs no feat
    rules:
      homebrew:
        everyone:
          wounds: {effects: [{trigger: roll, when: ["half:vp"], do: [{bonus: -2}]}]}
    set: {wren: {vp: 2}}
    steps:
      - do: *strike
        expect: {outcome: {total: 13, against: 11}, cites: [house.wounds]}
  - name: a move that ignores terrain by its own traits takes three difficult hexes with Movement 3
    steps:
      - do: {type: stride, actor: wren, hexes: 3, difficult_hexes: 3}
        expect: {refused: out_of_range}
      - do: {type: use, action: glide, actor: wren, hexes: 3, difficult_hexes: 3}
        expect: {combatants: {wren: {ap: 3}}}
  - name: an effect cannot take an action's targets below one
    set: {wren: {feats: [dragon, narrow]}}
    steps:
      - do: {type: use, action: breath, actor: wren, targets: [osk, brock]}
        expect: {refused: not_allowed}
      - do: {type: use, action: breath, actor: wren, target: osk, dice: *hit}
        expect: {combatants: {osk: {vp: 4}}}
