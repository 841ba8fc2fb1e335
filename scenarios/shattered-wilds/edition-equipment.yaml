# How the editions' catalogues differ. Mara has STR 0 and DEX 0, and every roll here is a plain 10.
system: shattered-wilds
state:
  combatants:
    - {id: mara, side: party, stats: {body: 0}, equipment: [javelin, hatchet, dagger, spear, bow, crossbow]}
    - {id: brock, side: raiders, stats: {body: 0}, equipment: [small_shield]}
definitions:
  - &strike {type: strike, actor: mara, target: brock, dice: {mara: {attack: [4, 6]}, brock: {defense: [4, 6]}}}
rules: {thrown_unequips: false}
scenarios:
  - name: "2025-07: a javelin is +2, with a range of 7"
    editions: [2025-07]
    steps:
      - {do: {<<: *strike, weapon: javelin, distance: 7}, expect: {outcome: {total: 12}}}
      - {do: {<<: *strike, weapon: javelin, distance: 8}, expect: {outcome: {total: 9}}}
  - name: "2026-02: a javelin has a range of 6"
    editions: [2026-02]
    steps:
      - {do: {<<: *strike, weapon: javelin, distance: 6}, expect: {outcome: {total: 12}}}
      - {do: {<<: *strike, weapon: javelin, distance: 7}, expect: {outcome: {total: 9}}}
  - name: "2025-07: a thrown hatchet has a range of 5"
    editions: [2025-07]
    steps:
      - {do: {<<: *strike, weapon: hatchet, thrown: true, distance: 5}, expect: {outcome: {total: 13}}}
      - {do: {<<: *strike, weapon: hatchet, thrown: true, distance: 6}, expect: {outcome: {total: 10}}}
  - name: "2026-02: a thrown hatchet has a range of 3"
    editions: [2026-02]
    steps:
      - {do: {<<: *strike, weapon: hatchet, thrown: true, distance: 3}, expect: {outcome: {total: 13}}}
      - {do: {<<: *strike, weapon: hatchet, thrown: true, distance: 5}, expect: {outcome: {total: 7}}}
  - name: "2025-07: a thrown dagger has a range of 5"
    editions: [2025-07]
    steps:
      - {do: {<<: *strike, weapon: dagger, thrown: true, distance: 5}, expect: {outcome: {total: 12}}}
      - {do: {<<: *strike, weapon: dagger, thrown: true, distance: 6}, expect: {outcome: {total: 9}}}
  - name: "2026-02: a thrown dagger has a range of 3"
    editions: [2026-02]
    steps:
      - {do: {<<: *strike, weapon: dagger, thrown: true, distance: 3}, expect: {outcome: {total: 12}}}
      - {do: {<<: *strike, weapon: dagger, thrown: true, distance: 4}, expect: {outcome: {total: 9}}}
  - name: "2025-07: a spear is +5"
    editions: [2025-07]
    steps:
      - {do: {<<: *strike, weapon: spear}, expect: {outcome: {total: 15}}}
  - name: "2026-02: a spear is +4"
    editions: [2026-02]
    steps:
      - {do: {<<: *strike, weapon: spear}, expect: {outcome: {total: 14}}}
  - name: "2025-07: a bow is +4, with a range of 20"
    editions: [2025-07]
    steps:
      - {do: {<<: *strike, weapon: bow, distance: 20}, expect: {outcome: {total: 14}}}
      - {do: {<<: *strike, weapon: bow, distance: 21}, expect: {outcome: {total: 11}}}
  - name: "2026-02: a bow has a range of 8"
    editions: [2026-02]
    steps:
      - {do: {<<: *strike, weapon: bow, distance: 8}, expect: {outcome: {total: 14}}}
      - {do: {<<: *strike, weapon: bow, distance: 9}, expect: {outcome: {total: 11}}}
  - name: "2025-07: a crossbow is +6, with a range of 20"
    editions: [2025-07]
    steps:
      - {do: {<<: *strike, weapon: crossbow, distance: 20}, expect: {outcome: {total: 16}}}
      - do: &reload {type: reload, actor: mara}
      - do: &refill {type: end_turn, actor: mara}
      - {do: {<<: *strike, weapon: crossbow, distance: 21}, expect: {outcome: {total: 13}}}
  - name: "2026-02: a crossbow is +5, with a range of 8"
    editions: [2026-02]
    steps:
      - {do: {<<: *strike, weapon: crossbow, distance: 8}, expect: {outcome: {total: 15}}}
      - do: *reload
      - do: *refill
      - {do: {<<: *strike, weapon: crossbow, distance: 9}, expect: {outcome: {total: 12}}}
  - name: "2025-07: a small shield is +2"
    editions: [2025-07]
    steps:
      - do: &blocked {<<: *strike, choices: {brock: {defense: shield_block}}}
        expect: {outcome: {against: 12}}
  - name: "2026-02: a small shield is +3"
    editions: [2026-02]
    steps:
      - {do: *blocked, expect: {outcome: {against: 13}}}
