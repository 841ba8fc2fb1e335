# Inspire. Oda has CHA 6, and her first turn comes before Mara's. Mara strikes at +8 and defends at +1.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: oda, side: party, initiative: 3, stats: {cha: 6}}
    - {id: mara, side: party, initiative: 2, stats: {str: 3}, equipment: [mace], fp: 1, sp: 2}
    - {id: brock, side: raiders, initiative: 1}
  encounter: {round: 1, order: [oda, mara, brock], turn: oda}
scenarios:
  - name: Inspire is at DC 20, and at -3 if unseen
    steps:
      - do: {type: inspire, actor: oda, target: mara, unseen: true, dice: {oda: {check: [8, 9]}}}
        expect: {outcome: {success: false, total: 20, against: 20}, combatants: {mara: {sp: 2, conditions: []}}}
  - name: only an ally is Inspired
    steps:
      - do: {type: inspire, actor: oda, target: brock}
        expect: {refused: not_allowed}
      - do: {type: inspire, actor: oda, target: oda}
        expect: {refused: not_allowed}
  - name: neither the Silenced nor the Distracted can Inspire
    set: {oda: {conditions: [silenced]}}
    steps:
      - do: &plain {type: inspire, actor: oda, target: mara}
        expect: {refused: blocked_by_condition, refusal: {rule: condition.silenced}}
      - do: {type: conditions, target: oda, remove: [silenced], add: [distracted]}
      - do: *plain
        expect: {refused: blocked_by_condition, refusal: {rule: condition.distracted}}
  - name: an ally at 0 SP is brought round, and tires
    editions: [2025-07]
    set: {mara: {sp: 0}}
    steps:
      - do: &inspire {type: inspire, actor: oda, target: mara, dice: {oda: {check: [7, 8]}}}
        expect: {combatants: {mara: {sp: 1, exhaustion: 1}}, derived: {mara: {conditions: [prone]}}}
  - name: "house rule: Inspire restores 2 FP"
    editions: [2025-07]
    rules: {inspire_pool: fp, inspire_points: 2}
    steps:
      - do: *inspire
        expect: {combatants: {mara: {fp: 3, sp: 2}}}
  - name: inspiration is +3 and +3 a Shift, on the one attack that its bearer chooses
    editions: [2026-02]
    steps:
      - do: {type: inspire, actor: oda, target: mara, dice: {oda: {check: [9, 11]}}}
      - do: {type: end_turn}
      - do: {type: trip, actor: mara, target: brock, choices: {mara: {inspiration: false}}, dice: &ten {mara: {attack: [4, 6]}}}
        expect: {outcome: {total: 18}}
      - do: &spend {type: shove, actor: mara, target: brock, choices: {mara: {inspiration: true}}, dice: *ten}
        expect: {outcome: {total: 24}, derived: {mara: {conditions: []}}}
      - do: *spend
        expect: {outcome: {total: 18}}
  - name: inspiration can go on a defence, and `auto` spends it at once
    editions: [2026-02]
    set: {mara: {reactions: auto, ap: 0}}
    steps:
      - do: *inspire
      - do: {type: opportunity_attack, actor: brock, target: mara, dice: {brock: {attack: [2, 3]}, mara: {defense: [4, 6]}}}
        expect: {outcome: {against: 14}, derived: {mara: {conditions: []}}}
  - name: inspiration lapses as its bearer's next turn ends
    editions: [2026-02]
    steps:
      - do: *inspire
      - do: {type: end_turn}
        expect: {derived: {mara: {conditions: [inspired]}}}
      - do: {type: end_turn}
        expect: {derived: {mara: {conditions: []}}}
  - name: a weaker inspiration does not replace a stronger
    editions: [2026-02]
    steps:
      - do: {type: inspire, actor: oda, target: mara, dice: {oda: {check: [9, 11]}}}
      - do: *inspire
        expect: {combatants: {mara: {conditions: [{name: inspired, rank: 6}]}}}
