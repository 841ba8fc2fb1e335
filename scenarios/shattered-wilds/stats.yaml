# The stat tree, and the maxima and Movement that follow from it. Each check here rolls a plain 10.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, level: 5, stats: {body: 3, dex: 8, finesse: 9, cha: -1, div: 4, lck: 6}}
scenarios:
  - name: an omitted stat equals its parent, and an omitted realm is a quarter of the level, rounded up
    steps:
      - do: {type: check, actor: mara, stat: finesse, dice: &ten {mara: {check: [4, 6]}}}
        expect: {outcome: {total: 19}}
      - do: &evade {type: check, actor: mara, stat: evasiveness, dice: *ten}
        expect: {outcome: {total: 18}}
      - do: &heave {type: check, actor: mara, stat: muscles, dice: *ten}
        expect: {outcome: {total: 13}}
      - do: {type: check, actor: mara, stat: memory, dice: *ten}
        expect: {outcome: {total: 12}}
  - name: the older skill names belong to CHA, DIV and LCK
    steps:
      - do: {type: check, actor: mara, stat: charm, dice: *ten}
        expect: {outcome: {total: 9}}
      - do: {type: check, actor: mara, stat: Appearance, dice: *ten}
        expect: {outcome: {total: 9}}
      - do: {type: check, actor: mara, stat: FAITH, dice: *ten}
        expect: {outcome: {total: 14}}
      - do: {type: check, actor: mara, stat: gambling, dice: *ten}
        expect: {outcome: {total: 16}}
  - name: points start full, at 4 and the realm, with 4 AP and the level in Heroism
    steps:
      - do: *heave
        expect:
          combatants: {mara: {vp: 7, fp: 6, sp: 6, ap: 4, heroism: 5}}
          derived: {mara: {max_vp: 7, max_fp: 6, max_sp: 6, movement: 5, initiative_modifier: 10}}
  - name: a stated maximum replaces the formula
    set: {mara: {max_vp: 20, max_sp: 2}}
    steps:
      - do: *heave
        expect: {combatants: {mara: {vp: 20, fp: 6, sp: 2}}}
  - name: armour's penalty lowers DEX and its skills, and with them Movement and Initiative
    set: {mara: {equipment: [heavy_armor]}}
    steps:
      - do: {type: check, actor: mara, stat: dex, dice: *ten}
        expect: {outcome: {total: 15}, derived: {mara: {movement: 4, initiative_modifier: 7}}}
      - do: {type: check, actor: mara, stat: finesse, dice: *ten}
        expect: {outcome: {total: 16}}
      - do: *heave
        expect: {outcome: {total: 13}}
  - name: armour that is not worn has no penalty
    set: {mara: {equipment: [{name: heavy_armor, equipped: false}]}}
    steps:
      - do: *evade
        expect: {outcome: {total: 18}}
  - name: a quarter of a negative Agility rounds down, and Movement is at least 1
    state:
      combatants:
        - {id: mara, stats: {agility: -1}}
        - {id: slug, stats: {agility: -20}}
    steps:
      - do: *heave
        expect: {derived: {mara: {movement: 2}, slug: {movement: 1}}}
