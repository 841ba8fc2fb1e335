# Everyone has +1 in every stat, and 5 of each pool. Each Strike here is 15 against 11, for 1 VP.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &strike {type: strike, actor: wren, target: osk, dice: {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}}
  - &lost {type: strike, actor: wren, target: osk}
  - &cast {type: cast, actor: wren, spell: confuse_mind, target: osk}
  - &start {type: start_encounter, initiative: {wren: 20, tam: 15, osk: 10, brock: 5}}
  - &field
    map: {grid: hex}
    combatants:
      - {id: wren, side: party, at: [0, 0]}
      - {id: osk, side: raiders, at: [1, 0]}
      - {id: brock, side: raiders, at: [-3, 0]}
rules:
  homebrew:
    counters: {legendary: {max: 1, refills: turn_start}, grudge: {max: 9, start: 0}}
    feats:
      counterspell:
        effects:
          - trigger: other_action
            when: ["against:cast", "target_is:foe", "within:6"]
            pay: {ap: 1, fp: 1}
            check: {stat: int, dc: 15}
            do: [{cancel: true}]
      guardian: {effects: [{trigger: other_action, when: ["against:strike", "aimed_at:ally"], do: [{cancel: true}]}]}
      spiky: {effects: [{trigger: other_action, when: ["aimed_at:self"], do: [{damage: {vp: 1}, to: target}]}]}
      repulsive: {effects: [{trigger: other_action, when: ["aimed_at:self"], do: [{push: 1, to: target}]}]}
      watchful: {effects: [{trigger: other_action, do: [{gain: {grudge: 1}}]}]}
      relentless: {effects: [{trigger: other_turn_end, when: ["target_is:foe"], pay: {legendary: 1}, do: [{act: strike}]}]}
      vengeful: {effects: [{trigger: other_down, when: ["target_is:ally"], do: [{gain: {grudge: 1}}]}]}
state:
  combatants:
    - {id: wren, side: party, stats: {int: 4}, primary: int, feats: [arcane_casting]}
    - {id: tam, side: party}
    - {id: osk, side: raiders}
    - {id: brock, side: raiders}
scenarios:
  - name: a counterspell is a decision, and the spell that it cancels stays paid for
    set: {brock: {feats: [counterspell], reactions: ask}}
    steps:
      - do: *cast
        expect: {prompt: {who: brock, decision: counterspell}}
      - do: {<<: *cast, choices: {brock: {counterspell: true}}, dice: {brock: {check@brock.counterspell: [7, 8]}}}
        expect:
          outcome: {success: false}
          combatants: {wren: {ap: 2, fp: 4}, brock: {ap: 3, fp: 4}, osk: {fp: 5}}
          cites: [effect.reactions, feat.counterspell]
      - do: *strike
        expect: {prompt: null}
  - name: one whose check fails is paid for, and the spell goes on
    set: {brock: {feats: [counterspell]}}
    steps:
      - do:
          <<: *cast
          choices: {brock: {counterspell: true}}
          dice: {brock: {check@brock.counterspell: [6, 8]}, wren: {cast: [9, 10]}, osk: {defense: [4, 6]}}
        expect: {combatants: {brock: {ap: 3, fp: 4}, osk: {fp: 3}}}
  - name: it is not taken by someone who takes no reactions
    set: {brock: {feats: [counterspell]}}
    steps:
      - do: {<<: *cast, dice: {wren: {cast: [9, 10]}, osk: {defense: [4, 6]}}}
        expect: {combatants: {brock: {ap: 4}, osk: {fp: 3}}}
  - name: without pay it always happens, for an action that is aimed as it says
    set: {brock: {feats: [guardian]}}
    steps:
      - do: *lost
        expect: {combatants: {wren: {ap: 2}, osk: {vp: 5}}, dice: {}}
      - do: {<<: *lost, target: brock, dice: {wren: {attack: [6, 8]}, brock: {defense: [4, 6]}}}
        expect: {combatants: {brock: {vp: 4}}}
  - name: a reaction ends the action only if it fells the actor
    set: {wren: {vp: 2}, osk: {feats: [spiky]}}
    steps:
      - do: *strike
        expect: {combatants: {wren: {vp: 1}, osk: {vp: 4}}}
      - do: *lost
        expect: {combatants: {wren: {vp: 0, ap: 0}, osk: {vp: 4}}, cites: [effect.reactions]}
  - name: or moves the actor
    state: *field
    set: {osk: {feats: [repulsive]}}
    steps:
      - do: *lost
        expect: {combatants: {wren: {at: [-1, 0], ap: 2}, osk: {vp: 5}}, cites: [effect.reactions]}
  - name: nobody reacts who is down or withheld
    set: {brock: {feats: [guardian], withheld: true}, tam: {feats: [guardian], side: raiders, vp: 0}}
    steps:
      - do: *strike
        expect: {combatants: {osk: {vp: 4}}}
  - name: nor to what is behind a wall
    state: *field
    set: {brock: {feats: [guardian]}}
    steps:
      - do: {type: paint, add: {terrain: {solid: [[-1, 0]]}}}
      - do: *strike
        expect: {combatants: {osk: {vp: 4}}}
  - name: nobody reacts to a reaction
    set: {tam: {feats: [watchful]}}
    steps:
      - do: {<<: *strike, choices: {osk: {defense: dodge}}}
        expect: {combatants: {osk: {ap: 3}, tam: {counters: {grudge: 1}}}}
  - name: a boss strikes as a foe's turn ends, for no AP, while its counter lasts
    set: {osk: {feats: [relentless], reactions: ask}, brock: {feats: [watchful]}}
    steps:
      - do: *start
      - do: {type: end_turn}
        expect: {prompt: {who: osk, decision: relentless}}
      - do:
          type: end_turn
          choices: {osk: {relentless: true}}
          dice: {osk: {attack@osk.relentless: [6, 8]}, wren: {defense@osk.relentless: [4, 6]}}
        expect:
          combatants: {wren: {vp: 4}, osk: {ap: 4, counters: {legendary: 0}}}
          derived: {brock: {counters: {grudge: 0}}}
          encounter: {turn: tam}
      - do: {type: end_turn}
        expect: {prompt: null, encounter: {turn: osk}, derived: {osk: {counters: {legendary: 1}}}}
  - name: that is offered only when the action is possible
    state: *field
    set: {osk: {feats: [relentless], reactions: ask, at: [2, 0]}}
    steps:
      - do: {type: end_turn, actor: wren}
        expect: {prompt: null, derived: {osk: {counters: {legendary: 1}}}}
  - name: someone else going down is answered once
    set: {brock: {feats: [vengeful]}}
    steps:
      - do: {type: damage, target: tam, amount: 5}
        expect: {derived: {brock: {counters: {grudge: 0}}}}
      - do: {type: damage, target: osk, amount: 5}
        expect: {combatants: {brock: {counters: {grudge: 1}}}}
      - do: *strike
        expect: {combatants: {brock: {counters: {grudge: 1}}}}
