# Everyone has +1 in every stat. The given dice make each attack a plain hit, 15 against 11.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &end {type: end_turn, actor: osk}
state:
  combatants:
    - {id: wren, side: party}
    - {id: mara, side: party}
    - {id: osk, side: raiders}
scenarios:
  - name: the second grappler leaves, and the first still holds
    steps:
      - do: &first {type: grapple, actor: wren, target: osk, dice: {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}}
      - do: &second {type: grapple, actor: mara, target: osk, dice: {mara: {attack: [6, 8]}, osk: {defense: [4, 6]}}}
        expect: {cites: [table.sources]}
      - do: {type: leave, actor: mara}
        expect: {combatants: {osk: {conditions: [{name: immobilized, source: wren}]}}}
      - do: {type: leave, actor: wren}
        expect: {combatants: {osk: {conditions: []}}}
  - name: the first grappler falls, and the second still holds
    steps:
      - do: *first
      - do: *second
      - do: {type: damage, target: wren, amount: 9}
        expect: {combatants: {osk: {conditions: [{name: immobilized, source: mara}]}}}
      - do: {type: damage, target: mara, amount: 9}
        expect: {combatants: {osk: {conditions: []}}}
  - name: each grappler is escaped separately
    steps:
      - do: *first
      - do: *second
      - do: {type: escape, actor: osk, target: wren, dice: {osk: {check: [6, 8]}, wren: {defense: [4, 6]}}}
        expect: {combatants: {osk: {conditions: [{source: mara}]}}}
      - do: {type: escape, actor: osk, dice: {osk: {check: [6, 8]}, mara: {defense: [4, 6]}}}
        expect: {combatants: {osk: {conditions: []}}}
  - name: a net runs out under a grapple, and does not come back
    set: {osk: {conditions: [{name: immobilized, source: net, turns: 2}]}}
    steps:
      - do: *first
      - do: *end
        expect: {combatants: {osk: {conditions: [{source: wren, earlier: [{source: net, turns: 1}]}]}}}
      - do: *end
      - do: {type: leave, actor: wren}
        expect: {combatants: {osk: {conditions: []}}}
  - name: an Escape against a DC is from the net, and not from the grappler
    set: {osk: {conditions: [{name: immobilized, source: net}]}}
    steps:
      - do: *first
      - do: {type: escape, actor: osk, dc: 10, dice: {osk: {check: [6, 8]}}}
        expect: {combatants: {osk: {conditions: [{source: wren}]}}}
      - do: {type: leave, actor: wren}
        expect: {combatants: {osk: {conditions: []}}}
  - name: a short blindness leaves a lasting one
    set: {osk: {conditions: [{name: blinded, source: curse}]}}
    steps:
      - do: {type: conditions, target: osk, add: [{name: blinded, source: sand, turns: 1}]}
      - do: *end
        expect: {combatants: {osk: {conditions: [{name: blinded, source: curse, turns: null}]}}}
  - name: a duration that began this turn is not cut short by a second source
    state:
      combatants: [{id: osk}]
      encounter: {round: 1, order: [osk], turn: osk}
    steps:
      - do: {type: conditions, target: osk, add: [{name: blinded, source: smoke, turns: 2}]}
      - do: {type: conditions, target: osk, add: [{name: blinded, source: sand, turns: 1}]}
      - do: *end
      - do: *end
        expect: {combatants: {osk: {conditions: [{source: smoke, turns: 1}]}}}
      - do: *end
        expect: {combatants: {osk: {conditions: []}}}
  - name: the same source again replaces the duration
    set: {osk: {conditions: [{name: blinded, turns: 3}]}}
    steps:
      - do: {type: conditions, target: osk, add: [{name: blinded, turns: 1}]}
      - do: *end
        expect: {combatants: {osk: {conditions: []}}}
  - name: the GM ends one source, or all of them
    set: {osk: {conditions: [{name: immobilized, source: net}]}}
    steps:
      - do: *first
      - do: *second
      - do: {type: conditions, target: osk, remove: [{name: immobilized, source: mara}]}
        expect: {combatants: {osk: {conditions: [{source: wren, earlier: [{source: net}]}]}}}
      - do: {type: conditions, target: osk, remove: [immobilized]}
        expect: {combatants: {osk: {conditions: []}}}
  - name: a custom condition is one condition in any spelling
    set: {osk: {conditions: [{name: On fire, custom: true, turns: 1}]}}
    steps:
      - do: {type: conditions, target: osk, add: [{name: on-FIRE, custom: true, turns: 3}]}
        expect: {combatants: {osk: {conditions: [{name: On fire, turns: 3}]}}}
      - do: &douse {type: conditions, target: osk, remove: [{name: onfire, custom: true}]}
        expect: {combatants: {osk: {conditions: []}}}
      - do: *douse
        expect: {events: [{type: condition_absent}]}
  - name: a rest ends every condition but a lasting custom one
    set:
      osk: {vp: 0, conditions: [silenced, {name: Cursed, custom: true}, {name: Wet, custom: true, turns: 9}]}
    steps:
      - do: {type: rest, actor: osk}
        expect: {derived: {osk: {conditions: [Cursed]}}, cites: [rest.conditions, rest.custom]}
  - name: a table's rests can end those too
    rules: {rest_ends_custom_conditions: true}
    set: {osk: {conditions: [{name: Cursed, custom: true}]}}
    steps:
      - do: {type: rest, actor: osk}
        expect: {derived: {osk: {conditions: []}}}
  - name: fear from two sources fades side by side, and a duration ends it sooner
    editions: [2026-02]
    state:
      combatants: [{id: osk, conditions: [{name: frightened, rank: 4, turns: 2, source: wolf}]}]
      encounter: {round: 1, order: [osk], turn: osk}
    steps:
      - do: {type: conditions, target: osk, add: [{name: frightened, rank: 1, source: owl}]}
      - do: *end
        expect: {combatants: {osk: {conditions: [{source: wolf, rank: 3, turns: 1}]}}}
      - do: *end
        expect: {combatants: {osk: {conditions: []}}}
  - name: an Escape is against whoever holds on, unless the GM says otherwise
    set: {osk: {conditions: [{name: immobilized, source: wren}]}}
    steps:
      - do: {type: escape, actor: osk, target: mara}
        expect: {refused: not_allowed}
      - do: {type: escape, actor: osk, target: mara, force: true, dice: {osk: {check: [6, 8]}, mara: {defense: [4, 6]}}}
        expect: {outcome: {success: true, target_id: mara}}
