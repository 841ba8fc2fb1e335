# Exhaustion, poison, death and rests. Mara is level 3, with 5 of each point and +1 in every stat.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, level: 3}
    - {id: brock, side: raiders}
definitions:
  - &check {type: check, actor: mara, stat: iq, dice: {mara: {check: [4, 6]}}}
  - &tire {type: adjust, target: mara, by: {exhaustion: 1}}
scenarios:
  - name: Exhaustion costs nothing at 2, -1 at 3, doubles with each level, and kills at 10
    set: {mara: {exhaustion: 2}}
    steps:
      - {do: *check, expect: {outcome: {total: 11}}}
      - do: *tire
      - {do: *check, expect: {outcome: {total: 10}}}
      - do: *tire
      - {do: *check, expect: {outcome: {total: 9}}}
      - do: *tire
      - {do: *check, expect: {outcome: {total: 7}}}
      - do: *tire
      - {do: *check, expect: {outcome: {total: 3}}}
      - do: *tire
      - {do: *check, expect: {outcome: {total: -5}}}
      - do: *tire
      - {do: *check, expect: {outcome: {total: -21}}}
      - do: *tire
      - {do: *check, expect: {outcome: {total: -53}, combatants: {mara: {dead: false}}}}
      - {do: *tire, expect: {combatants: {mara: {exhaustion: 10, dead: true}}}}
  - name: Exhaustion weighs on defences and on Initiative too
    set: {mara: {exhaustion: 4}}
    steps:
      - do: {type: strike, actor: brock, target: mara, dice: {brock: {attack: [2, 3]}, mara: {defense: [4, 6]}}}
        expect: {outcome: {against: 9}}
      - do: {type: start_encounter, dice: {mara: {initiative: [4, 6]}}}
        expect: {combatants: {mara: {initiative: 10}}}
  - name: poison lowers maximum VP by its rank, and its cure heals nothing
    steps:
      - do: {type: adjust, target: mara, by: {poisoned: 2}}
        expect: {combatants: {mara: {vp: 3}}, derived: {mara: {max_vp: 3}}}
      - do: {type: rest, actor: mara, kind: short}
        expect: {combatants: {mara: {vp: 3, poisoned: 2}}}
      - do: {type: adjust, target: mara, set: {poisoned: 0}}
        expect: {combatants: {mara: {vp: 3}}, derived: {mara: {max_vp: 5}}}
  - name: poison that leaves no maximum VP kills
    steps:
      - do: {type: adjust, target: mara, set: {poisoned: 4}}
        expect: {combatants: {mara: {vp: 1, dead: false}}}
      - do: {type: adjust, target: mara, by: {poisoned: 1}}
        expect: {combatants: {mara: {dead: true}}}
  - name: the dead do not act, rest or heal, and only force brings them back
    set: {mara: {vp: 0, dead: true}}
    steps:
      - do: {type: heroic_relentlessness, actor: mara}
        expect: {refused: blocked_by_condition, refusal: {rule: consequence.death}}
      - do: {type: rest, actor: mara, kind: long}
        expect: {refused: blocked_by_condition}
      - do: {type: adjust, target: mara, by: {vp: 5}}
        expect: {refused: not_allowed}
      - do: {type: adjust, target: mara, set: {dead: false}, force: true}
        expect: {combatants: {mara: {dead: false}}}
  - name: a short rest restores all points but Heroism, and adds 1 Exhaustion
    set: {mara: &worn {vp: 1, fp: 2, sp: 3, ap: 0, heroism: 1, exhaustion: 4}}
    steps:
      - do: {type: rest, actor: mara, kind: short}
        expect: {combatants: {mara: {vp: 5, fp: 5, sp: 5, ap: 4, heroism: 1, exhaustion: 5}}}
  - name: a long rest restores the same and 1 Heroism, and takes off 3 Exhaustion, all within bounds
    set: {mara: *worn}
    steps:
      - do: &sleep {type: rest, actor: mara, kind: long}
        expect: {combatants: {mara: {vp: 5, fp: 5, sp: 5, ap: 4, heroism: 2, exhaustion: 1}}}
      - do: *sleep
      - do: *sleep
        expect: {combatants: {mara: {heroism: 3, exhaustion: 0}}}
  - name: resting out of Incapacitated adds its own Exhaustion, after the rest's
    set: {mara: {vp: 0}, brock: {vp: 0}}
    steps:
      - do: {type: rest, actor: brock, kind: short}
      - do: *sleep
        expect: {combatants: {brock: {exhaustion: 2}, mara: {exhaustion: 1}}}
  - name: nobody rests during an encounter
    steps:
      - do: {type: start_encounter}
      - do: *sleep
        expect: {refused: not_allowed}
