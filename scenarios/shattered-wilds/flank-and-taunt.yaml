# Mara strikes Brock (Body 3) at +8; her Resolve is 2. Oda and Pip are her allies. Skiv taunts at +5 and has Body 0.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, stats: {str: 3, resolve: 2}, equipment: [mace, bow]}
    - {id: oda, side: party}
    - {id: pip, side: party}
    - {id: brock, side: raiders, stats: {body: 3, cha: 4}}
    - {id: skiv, side: raiders, stats: {body: 0, cha: 5}}
    - {id: rook, side: raiders, stats: {cha: 4}}
scenarios:
  - name: a Flank costs the flanker 1 AP, and adds 3
    steps:
      - do: &flanked
          {type: strike, actor: mara, target: brock, flankers: [oda], choices: {oda: {flank: true}},
           dice: &tens {mara: {attack: [4, 6]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {total: 21}, combatants: {oda: {ap: 3}}}
  - name: a Flank helps a Special Attack too
    steps:
      - do: {type: trip, actor: mara, target: brock, flankers: [oda], choices: {oda: {flank: true}}, dice: *tens}
        expect: {outcome: {total: 21}}
  - name: a second flanker adds nothing, and pays nothing
    steps:
      - do: &twice
          {type: strike, actor: mara, target: brock, flankers: [oda, pip], choices: {oda: {flank: true}, pip: {flank: true}},
           dice: *tens}
        expect: {outcome: {total: 21}, combatants: {oda: {ap: 3}, pip: {ap: 4}}}
  - name: "house rule: each flanker adds 3"
    rules: {flanks_stack: true}
    steps:
      - do: *twice
        expect: {outcome: {total: 24}, combatants: {oda: {ap: 3}, pip: {ap: 3}}}
  - name: a flanker with no AP gives way to the next
    set: {oda: {ap: 0}}
    steps:
      - do: *twice
        expect: {outcome: {total: 21}, unused_choices: [{who: oda, key: flank}], combatants: {pip: {ap: 3}}}
  - name: only an ally who is placed to can Flank
    steps:
      - do: {type: strike, actor: mara, target: brock, flankers: [skiv], choices: {oda: {flank: true}, skiv: {flank: true}}, dice: *tens}
        expect: {outcome: {total: 18}, combatants: {oda: {ap: 4}, skiv: {ap: 4}}}
  - name: the Unconscious do not Flank
    set: {oda: {conditions: [unconscious]}}
    steps:
      - do: *flanked
        expect: {outcome: {total: 18}}
  - name: a Taunt that beats the attacker's Resolve makes the taunter the target
    steps:
      - do:
          type: strike
          actor: mara
          target: brock
          taunters: [skiv]
          choices: {skiv: {taunt: true}}
          dice:
            skiv: {check@skiv.taunt: [3, 5], defense: [4, 6]}
            mara: {defense@skiv.taunt: [4, 6], attack: [4, 6]}
        expect:
          outcome: {target_id: skiv, total: 18, against: 10}
          combatants: {skiv: {vp: 2, ap: 3}, brock: {vp: 7}}
  - name: a Taunt that ties fails, and the next taunter may try, and then defend
    steps:
      - do:
          type: strike
          actor: mara
          target: brock
          taunters: [skiv, rook]
          choices: {skiv: {taunt: true}, rook: {taunt: true, defense: dodge}}
          dice:
            skiv: {check@skiv.taunt: [3, 4]}
            rook: {check@rook.taunt: [4, 6], defense: [4, 6]}
            mara: {defense@skiv.taunt: [4, 6], defense@rook.taunt: [4, 6], attack: [4, 6]}
        expect:
          outcome: {target_id: rook, against: 14}
          combatants: {skiv: {ap: 3, vp: 4}, rook: {ap: 2, vp: 4}}
  - name: a ranged attack cannot be Taunted
    steps:
      - do: {type: strike, actor: mara, target: brock, weapon: bow, taunters: [skiv], choices: {skiv: {taunt: true}}, dice: *tens}
        expect: {outcome: {target_id: brock}, unused_choices: [{who: skiv, key: taunt}]}
  - name: the Silenced cannot Taunt
    set: {skiv: {conditions: [silenced]}}
    steps:
      - do: {type: strike, actor: mara, target: brock, taunters: [skiv], choices: {skiv: {taunt: true}}, dice: *tens}
        expect: {outcome: {target_id: brock}, combatants: {skiv: {ap: 4}}}
  - name: a Disarm that is Taunted takes the taunter's weapon
    set: {brock: {equipment: [mace]}, skiv: {equipment: [rapier]}}
    steps:
      - do:
          type: disarm
          actor: mara
          target: brock
          item: mace
          taunters: [skiv]
          choices: {skiv: {taunt: true}}
          dice:
            skiv: {check@skiv.taunt: [3, 5], defense: [4, 6]}
            mara: {defense@skiv.taunt: [4, 6], attack: [4, 6]}
        expect: {combatants: {skiv: {equipment: [{equipped: false}]}, brock: {equipment: [{equipped: true}]}}}
