# How the editions differ in movement. Everyone has Agility 1.
system: shattered-wilds
state:
  combatants:
    - {id: mara, side: party}
    - {id: imp, size: tiny}
    - {id: goblin, size: small}
    - {id: orc, size: large}
    - {id: giant, size: huge}
scenarios:
  - name: "2025-07: size changes Movement by -2 to +2"
    editions: [2025-07]
    steps:
      - do: &stride {type: stride, actor: giant, hexes: 3}
        expect: {derived: {imp: {movement: 1}, goblin: {movement: 2}, mara: {movement: 3}, orc: {movement: 4}, giant: {movement: 5}}}
  - name: "2026-02: Movement ignores size"
    editions: [2026-02]
    steps:
      - do: *stride
        expect: {derived: {imp: {movement: 3}, goblin: {movement: 3}, orc: {movement: 3}, giant: {movement: 3}}}
  - name: "2025-07: Get Up and Hide are movement, which the Immobilized cannot take"
    editions: [2025-07]
    set: &pinned {mara: {conditions: [prone, immobilized]}}
    steps:
      - do: &hide {type: hide, actor: mara, observers: [orc]}
        expect: {refused: blocked_by_condition}
      - do: &get_up {type: get_up, actor: mara}
        expect: {refused: blocked_by_condition}
  - name: "2026-02: Get Up, Hide and Escape are not movement"
    editions: [2026-02]
    set: *pinned
    steps:
      - {do: *hide, expect: {combatants: {mara: {ap: 3}}}}
      - {do: *get_up, expect: {derived: {mara: {conditions: [immobilized]}}}}
      - {do: {type: escape, actor: mara, target: orc}, expect: {combatants: {mara: {ap: 1}}}}
  - name: "2025-07: getting past a foe is Stumble Through"
    editions: [2025-07]
    steps:
      - do: {type: stumble_through, actor: mara, target: orc, dice: &past {mara: {check: [5, 6]}, orc: {defense: [4, 6]}}}
        expect: {outcome: {success: true, total: 12, against: 11}}
  - name: "2026-02: Stumble Through is also named Pass Through"
    editions: [2026-02]
    steps:
      - do: {type: pass_through, actor: mara, target: orc, dice: *past}
        expect: {outcome: {success: true, total: 12, against: 11}}
  - name: "2025-07: mounting and dismounting cost 2 AP each, and the mount's Movement replaces the rider's"
    editions: [2025-07]
    steps:
      - {do: {type: ride_mount, actor: mara}, expect: {refused: not_allowed}}
      - do: &mount {type: ride_mount, actor: mara, movement: 8}
        expect: {combatants: {mara: {ap: 2}}, derived: {mara: {movement: 8}}}
      - {do: {type: stride, actor: mara, hexes: 8}, expect: {outcome: {success: true}}}
      - do: {type: end_turn, actor: mara}
      - do: {type: ride_mount, actor: mara}
        expect: {combatants: {mara: {ap: 2}}, derived: {mara: {movement: 3}}}
  - name: "2026-02: Ride Mount is gone"
    editions: [2026-02]
    steps:
      - {do: *mount, expect: {refused: not_allowed, refusal: {rule: edition.actions}}}
