# What conditions do, and how long they last. It is Mara's turn. She strikes at +8, and Brock has Body 3.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, initiative: 2, stats: {str: 3}, equipment: [mace, bow]}
    - {id: brock, side: raiders, initiative: 1, stats: {body: 3}}
  encounter: {round: 1, order: [mara, brock], turn: mara}
scenarios:
  - name: Blinded is -6 to attacks and to checks that need sight, and to no other
    set: {mara: {conditions: [blinded]}}
    steps:
      - do: &strike {type: strike, actor: mara, target: brock, dice: {mara: {attack: [4, 6]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {total: 12}}
      - do: {type: check, actor: mara, stat: perception, needs_sight: true, dice: &ten {mara: {check: [4, 6]}}}
        expect: {outcome: {total: 5}}
      - do: {type: check, actor: mara, stat: perception, dice: *ten}
        expect: {outcome: {total: 11}}
  - name: Off Guard is -3 to Body defence, and a hit does not clear it
    set: {brock: {conditions: [Off-Guard]}}
    steps:
      - do: *strike
        expect: {outcome: {against: 10}, derived: {brock: {conditions: [off_guard]}}}
  - name: Blinded and Off Guard add up, and a Dodge is a Body defence
    set: {brock: {conditions: [blinded, off_guard]}}
    steps:
      - do: {<<: *strike, choices: {brock: {defense: dodge}}}
        expect: {outcome: {against: 10}}
  - name: the Distracted take no Concentrate action, whether the trait is the action's or the weapon's
    editions: [2025-07]
    set: {mara: {conditions: [distracted]}}
    steps:
      - do: {type: focused_strike, actor: mara, target: brock}
        expect: {refused: blocked_by_condition}
      - do: {type: disarm, actor: mara, target: brock}
        expect: {refused: blocked_by_condition}
      - do: {type: strike, actor: mara, target: brock, weapon: bow}
        expect: {refused: blocked_by_condition}
      - do: *strike
        expect: {outcome: {total: 18}}
  - name: the Distraught make no Channel check
    set: {mara: {conditions: [distraught]}}
    steps:
      - do: {type: check, actor: mara, stat: div, traits: [channel]}
        expect: {refused: blocked_by_condition}
      - do: {type: check, actor: mara, stat: int, traits: [concentrate], dice: *ten}
        expect: {outcome: {total: 11}}
  - name: Prone changes neither an attack nor a defence
    set: {mara: {conditions: [prone]}, brock: {conditions: [prone]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 18, against: 13}}
  - name: the Unconscious take no action or reaction, but still roll a defence
    set: {brock: {conditions: [unconscious]}}
    steps:
      - do: {type: strike, actor: mara, target: brock, choices: {brock: {defense: dodge}}}
        expect: {refused: blocked_by_condition}
      - do: *strike
        expect: {outcome: {against: 13}}
      - do: {type: end_turn}
      - do: {type: side_step, actor: brock}
        expect: {refused: blocked_by_condition, refusal: {rule: condition.unconscious}}
  - name: "house rule: the Unconscious roll no dice"
    rules: {unconscious_defend: false}
    set: {brock: {conditions: [unconscious]}}
    steps:
      - do: {type: strike, actor: mara, target: brock, dice: {mara: {attack: [2, 3]}}}
        expect: {outcome: {total: 13, against: 3}}
  - name: a timed condition counts down only as its bearer's turns end
    steps:
      - do: {type: conditions, target: brock, add: [{name: blinded, turns: 1}, {name: silenced, turns: 2}, prone]}
      - do: {type: end_turn}
        expect: {derived: {brock: {conditions: [blinded, prone, silenced]}}}
      - do: {type: end_turn}
        expect: {combatants: {brock: {conditions: [{name: prone, turns: null}, {name: silenced, turns: 1}]}}}
  - name: a condition gained on one's own turn outlasts that turn
    steps:
      - do: {type: conditions, target: mara, add: [{name: Soaked, custom: true, turns: 1}]}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {derived: {mara: {conditions: [Soaked]}}}
      - do: {type: end_turn}
        expect: {derived: {mara: {conditions: []}}}
  - name: a name that is not the game's must be marked custom
    steps:
      - do: {type: conditions, target: mara, add: [soaked]}
        expect: {refused: invalid}
  - name: Silenced does not rule out a Strike
    editions: [2026-02]
    set: {mara: {conditions: [silenced]}}
    steps:
      - do: *strike
        expect: {outcome: {total: 18}}
  - name: a Blinded observer is at -6 to spot a hider, and an Unconscious one does not look
    state:
      combatants:
        - {id: mara}
        - {id: brock, conditions: [blinded]}
        - {id: skiv, conditions: [unconscious]}
    steps:
      - do: {type: hide, actor: mara, observers: [brock, skiv], dice: {mara: {check: [2, 3]}, brock: {defense: [4, 5]}}}
        expect: {outcome: {success: true, rolls: {brock: {total: 6, against: 4}}}}
