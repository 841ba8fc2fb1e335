# Mara has Body 2 and 6 VP. Brock threatens her at +8 with his mace, and Skiv at +5 with his rapier.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, stats: {body: 2, toughness: 6}, equipment: [mace, bow]}
    - {id: brock, side: raiders, stats: {body: 3}, equipment: [mace]}
    - {id: skiv, side: raiders, equipment: [rapier]}
definitions:
  - &strikes {brock: {opportunity_attack: strike}}
  - &by_one {brock: {attack@brock.opportunity_attack: [2, 3]}, mara: {defense@brock.opportunity_attack: [4, 6]}}
scenarios:
  - name: leaving a threat area provokes a Strike, at a Strike's cost, and the move goes on
    steps:
      - do: &stride {type: stride, actor: mara, threatened_by: [brock], choices: *strikes, dice: *by_one}
        expect: {outcome: {success: true, lost: false}, combatants: {mara: {vp: 5, ap: 3}, brock: {ap: 2}}}
  - name: a Side Step provokes nothing, and nor does a plain Strike
    steps:
      - do: {type: side_step, actor: mara, threatened_by: [brock], choices: *strikes}
        expect: {unused_choices: &ignored [{who: brock, key: opportunity_attack}]}
      - do: {type: strike, actor: mara, target: skiv, threatened_by: [brock], choices: *strikes}
        expect: {unused_choices: *ignored, combatants: {brock: {ap: 4}}}
  - name: a Concentrate action provokes, and a bow makes a Strike one
    editions: [2025-07]
    steps:
      - do: {type: strike, actor: mara, target: skiv, weapon: bow, threatened_by: [brock], choices: *strikes, dice: *by_one}
        expect: {outcome: {lost: false}, combatants: {mara: {vp: 5}, brock: {ap: 2}}}
  - name: "2026-02: neither bow nor crossbow is Concentrate, so a shot provokes nobody"
    editions: [2026-02]
    set: {mara: {equipment: [bow, crossbow], conditions: [distracted]}}
    steps:
      - do: &shot {type: strike, actor: mara, target: skiv, weapon: bow, threatened_by: [brock], choices: *strikes}
        expect: {unused_choices: *ignored}
      - {do: {<<: *shot, weapon: crossbow, target: brock}, expect: {unused_choices: *ignored}}
  - name: an Opportunity Attack may be a Stun, for 1 AP
    steps:
      - do: {type: stride, actor: mara, threatened_by: [brock], choices: {brock: {opportunity_attack: stun}}, dice: *by_one}
        expect: {combatants: {mara: {vp: 6, conditions: [{name: off_guard}]}, brock: {ap: 3}}}
  - name: an Opportunity Attack may be a Focused Strike, for 3 AP and 1 FP
    steps:
      - do:
          {type: stride, actor: mara, threatened_by: [brock], choices: {brock: {opportunity_attack: focused_strike}},
           dice: {brock: {attack@brock.opportunity_attack: [3, 4]}, mara: {defense@brock.opportunity_attack: [4, 6]}}}
        expect: {combatants: {mara: {vp: 4}, brock: {ap: 1, fp: 4}}}
  - name: an attack that cannot be paid for is not made
    set: {brock: {ap: 1}}
    steps:
      - do: {type: stride, actor: mara, threatened_by: [brock], choices: *strikes}
        expect: {unused_choices: *ignored, combatants: {mara: {vp: 6}}}
  - name: two attackers each have their own rolls, and the mover answers each apart
    steps:
      - do:
          type: stride
          actor: mara
          threatened_by: [brock, skiv]
          choices:
            brock: {opportunity_attack: strike}
            skiv: {opportunity_attack: strike}
            mara: {shrug_off@brock.opportunity_attack: true, defense@skiv.opportunity_attack: dodge}
          dice:
            # 18 against 12 is 2 VP, and Toughness 21 leaves 1. Then 15 ties with a Dodge of 15.
            brock: {attack@brock.opportunity_attack: [4, 6]}
            skiv: {attack@skiv.opportunity_attack: [4, 6]}
            mara:
              defense@brock.opportunity_attack: [4, 6]
              shrug_off@brock.opportunity_attack: [7, 8]
              defense@skiv.opportunity_attack: [4, 6]
        expect: {unused_choices: [], combatants: {mara: {vp: 5, ap: 1}, brock: {ap: 2}, skiv: {ap: 2}}}
  - name: an actor who is felled loses the action, which stays paid for, and draws no second attack
    set: {mara: {vp: 1}, skiv: {reactions: auto}}
    steps:
      - do: {type: focused_strike, actor: mara, target: skiv, threatened_by: [brock, skiv], choices: *strikes, dice: *by_one}
        expect:
          outcome: {success: false, lost: true}
          combatants: {mara: {vp: 0, ap: 1, fp: 4}, skiv: {vp: 5, ap: 4}}
  - name: "house rule: an action goes on though its actor is felled"
    rules: {reactions_interrupt: false}
    set: {mara: {vp: 1}}
    steps:
      - do: *stride
        expect: {outcome: {success: true, lost: false}, derived: {mara: {down: true}}}
  - name: the answer names the weapon and a modifier
    steps:
      - do:
          type: stride
          actor: mara
          threatened_by: [brock]
          # 5 + STR 3 + 4 ties with 12; the mace would have hit.
          choices: {brock: {opportunity_attack: {value: strike, weapon: unarmed, modifier: 4}}}
          dice: *by_one
        expect: {combatants: {mara: {vp: 6}, brock: {ap: 2}}}
  - name: as a command, an Opportunity Attack needs no turn and provokes no other
    steps:
      - do: {type: start_encounter, dice: {mara: {initiative: [12, 12]}, brock: {initiative: [2, 3]}, skiv: {initiative: [2, 3]}}}
      - do:
          {type: opportunity_attack, actor: brock, target: mara, attack: focused_strike, threatened_by: [mara],
           choices: {mara: {opportunity_attack: strike}}, dice: {brock: {attack: [2, 3]}, mara: {defense: [4, 6]}}}
        expect:
          outcome: {total: 16, against: 12}
          unused_choices: [{who: mara, key: opportunity_attack}]
          combatants: {brock: {ap: 1}, mara: {vp: 5, ap: 4}}
  - name: an Opportunity Attack is a melee Basic Attack
    steps:
      - do: {type: opportunity_attack, actor: mara, target: brock, attack: trip}
        expect: {refused: not_allowed}
      - do: {type: opportunity_attack, actor: mara, target: brock, weapon: bow}
        expect: {refused: needs_equipment}
  - name: only an opponent provokes
    steps:
      - do: {type: stride, actor: skiv, threatened_by: [brock], choices: *strikes}
        expect: {unused_choices: *ignored, combatants: {brock: {ap: 4}}}
