# Gear changing hands along one row of squares. Everyone has 4 AP.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &row {grid: square, bounds: {columns: [0, 9], rows: [0, 0]}}
  - &mara {id: mara, side: party, at: B1, equipment: [dagger, heavy_armor]}
  - &osk {id: osk, side: party, at: C1, equipment: [dagger]}
  - &wren {id: wren, side: party, at: J1}
  - &brock {id: brock, side: raiders, at: A1, equipment: [mace]}
  - &turn {round: 1, order: [mara, osk, wren, brock], turn: mara}
state: {map: *row, encounter: *turn, combatants: [*mara, *osk, *wren, *brock]}
scenarios:
  - name: in an encounter, giving takes 1 AP, the turn, and an ally who is next to the giver
    steps:
      - do: {type: give, actor: osk, target: mara}
        expect: {refused: not_your_turn}
      - do: {type: give, actor: mara, target: wren, item: dagger}
        expect: {refusal: {code: out_of_range, rule: table.gear}}
      - do: {type: give, actor: mara, target: brock, item: dagger}
        expect: {refusal: {code: not_allowed, rule: table.gear}}
      - do: {type: give, actor: mara, target: osk}
        expect: {refused: needs_equipment}
      - do: {type: give, actor: mara, target: osk, item: Dagger}
        expect:
          combatants:
            mara: {ap: 3, equipment: [{id: heavy_armor}]}
            osk: {ap: 4, equipment: [{id: dagger}, {id: dagger_2, equipped: true}]}
          cites: [action.give, table.gear]
  - name: between fights it is free at any distance, and armour is only carried
    state: {map: *row, combatants: [*mara, *wren]}
    steps:
      - do: {type: give, actor: mara, target: wren, item: heavy armor}
        expect:
          combatants:
            mara: {ap: 4, equipment: [{id: dagger}]}
            wren: {equipment: [{id: heavy_armor, equipped: false}]}
  - name: only the fallen are taken from
    steps:
      - do: {type: take, actor: mara, target: brock}
        expect: {refusal: {code: not_allowed, rule: table.gear}}
      - do: {type: adjust, target: brock, set: {vp: 0}}
        expect: {combatants: {brock: {vp: 0}}}
      - do: {type: take, actor: mara, target: brock}
        expect:
          combatants:
            mara: {ap: 3, equipment: [{id: dagger}, {id: heavy_armor}, {id: mace}]}
            brock: {equipment: []}
          cites: [action.take]
  - name: a wolf's bite cannot be taken
    state: {combatants: [{id: mara}, {id: wolf, template: wolf, vp: 0}]}
    steps:
      - do: {type: take, actor: mara, target: wolf, item: bite}
        expect: {refused: needs_equipment}
