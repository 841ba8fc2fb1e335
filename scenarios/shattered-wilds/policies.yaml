# The three reaction policies, and real dice. Mara strikes at +8. Brock has Body 3, so he dodges at +6.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, stats: {str: 3}, equipment: [mace]}
    - {id: oda, side: party}
    - {id: brock, side: raiders, stats: {body: 3}, equipment: [mace]}
    - {id: skiv, side: raiders}
definitions:
  - &tens {mara: {attack: [4, 6]}, brock: {defense: [4, 6]}}
  - &melee {type: focused_strike, actor: mara, target: brock, threatened_by: [skiv], taunters: [skiv], flankers: [oda]}
  - &passes {opportunity_attack: none, distract: false, taunt: false}
scenarios:
  - name: "never: nobody reacts unless told to"
    steps:
      - do: {<<: *melee, dice: *tens}
        expect:
          outcome: {total: 21, against: 13, damage: {vp: 2}}
          combatants: {oda: {ap: 4}, brock: {ap: 4}, skiv: {ap: 4}}
  - name: "auto: the best defence is taken while that leaves the AP for a Strike"
    set: {brock: {reactions: auto, ap: 3}}
    steps:
      - do: &strike {type: strike, actor: mara, target: brock, dice: *tens}
        expect: {outcome: {against: 16}, combatants: {brock: {ap: 2}}}
      - do: *strike
        expect: {outcome: {against: 13}, combatants: {brock: {ap: 2}}}
  - name: "auto: a Dodge that is no better than Body is not taken"
    set: {brock: {reactions: auto, stats: {body: 3, evasiveness: 0}}}
    steps:
      - do: *strike
        expect: {combatants: {brock: {ap: 4}}}
  - name: "auto: an answer that is given overrides the tactic"
    set: {brock: {reactions: auto}}
    steps:
      - do: {<<: *strike, choices: {brock: {defense: none}}}
        expect: {outcome: {against: 13}}
  - name: "auto: the last AP go on a Shrug Off only against a felling blow"
    set: {brock: {reactions: auto, ap: 1}}
    steps:
      - do: {type: damage, target: brock, amount: 5}
        expect: {combatants: {brock: {vp: 2, ap: 1}}}
      - do: {type: damage, target: brock, amount: 2, dice: {brock: {shrug_off: [8, 10]}}}
        expect: {combatants: {brock: {vp: 1, ap: 0}}}
  - name: "auto: an ally Flanks, and nobody Taunts"
    set: {oda: {reactions: auto}, skiv: {reactions: auto}}
    steps:
      - do: {<<: *strike, flankers: [oda], taunters: [skiv]}
        expect: {outcome: {total: 21, target_id: brock}, combatants: {oda: {ap: 3}, skiv: {ap: 4}}}
  - name: "auto: an Opportunity Attack is a Strike, and the mover dodges it"
    set: {brock: {reactions: auto}, mara: {reactions: auto}}
    steps:
      - do:
          {type: stride, actor: mara, threatened_by: [brock],
           dice: &opening {brock: {attack@brock.opportunity_attack: [2, 3]}, mara: {defense@brock.opportunity_attack: [4, 6]}}}
        expect: {combatants: {brock: {ap: 2}, mara: {ap: 2, vp: 5}}}
  - name: "ask: decisions come in order, Opportunity Attack, Taunt, Flank, defence, Shrug Off, with nothing spent"
    set: {oda: {reactions: ask}, brock: {reactions: ask, heroism: 0}, skiv: {reactions: ask}}
    steps:
      - do: *melee
        expect: {prompt: {kind: choice, who: skiv, key: opportunity_attack, default: none}}
      - do: {<<: *melee, choices: {skiv: {opportunity_attack: none, distract: false}}}
        expect: {prompt: {who: skiv, key: taunt, default: false}}
      - do: {<<: *melee, choices: {skiv: *passes}}
        expect: {prompt: {who: oda, key: flank}}
      - do: {<<: *melee, choices: {skiv: *passes, oda: {flank: true}}}
        expect: {prompt: {who: brock, key: defense, options: [{value: none}, {value: dodge, cost: {ap: 1}}]}}
      - do: {<<: *melee, choices: {skiv: *passes, oda: {flank: true}, brock: {defense: dodge}}, dice: *tens}
        expect: {prompt: {who: brock, key: shrug_off}, combatants: {mara: {ap: 4, fp: 5}, oda: {ap: 4}, brock: {ap: 4, vp: 7}}}
      - do: {<<: *melee, choices: {skiv: *passes, oda: {flank: true}, brock: {defense: dodge, shrug_off: false}}, dice: *tens}
        expect: {outcome: {total: 24, against: 16}, combatants: {mara: {ap: 1, fp: 4}, oda: {ap: 3}, brock: {ap: 3, vp: 5}}}
  - name: "ask: a decision inside an Opportunity Attack carries its cause"
    set: {mara: {reactions: ask, heroism: 0}}
    steps:
      - do: {type: stride, actor: mara, threatened_by: [brock], choices: {brock: {opportunity_attack: strike}}}
        expect: {prompt: {who: mara, key: defense@brock.opportunity_attack, decision: defense}}
      - do:
          type: stride
          actor: mara
          threatened_by: [brock]
          choices: {brock: {opportunity_attack: {value: strike, modifier: 4}}, mara: {defense@brock.opportunity_attack: none}}
          dice: *opening
        expect: {prompt: {who: mara, key: shrug_off@brock.opportunity_attack, decision: shrug_off}}
  - name: "ask: someone who can pay for nothing is asked nothing"
    set: {brock: {reactions: ask, ap: 0, heroism: 0}}
    steps:
      - do: {<<: *strike, modifier: 1}
        expect: {outcome: {damage: {vp: 2}}}
  - name: real dice are asked for one roll at a time, with a die more for each that is bought
    set: {mara: {rolls: ask}, brock: {rolls: ask}}
    steps:
      - do: {type: strike, actor: mara, target: brock, luck: true}
        expect: {prompt: {kind: roll, who: mara, key: attack, count: 3, sides: 12}}
      - do: {type: strike, actor: mara, target: brock, dice: {mara: {attack: [4, 6]}}}
        expect: {prompt: {kind: roll, who: brock, key: defense, count: 2}, combatants: {mara: {ap: 4, heroism: 1}}}
      - do: *strike
        expect: {outcome: {total: 18, against: 13}}
