# A cone of fire that comes back on a 5 or 6. The others evade at +1, and have 5 VP.
# Wren and Osk stand east of the hound, one behind the other. Ilse is to its west.
system: shattered-wilds
rules:
  homebrew:
    counters:
      flame: {max: 1, refills: encounter_end}
    feats:
      hellhound:
        summary: It can use Fire Breath, which comes back on a 5 or 6 as its turn starts.
        effects:
          - trigger: turn_start
            when: [{not: "has:flame"}]
            chance: {dice: 1d6, at_least: 5}
            do: [{gain: {flame: 1}}]
    actions:
      fire_breath:
        summary: A cone of 3 hexes, for 1d4+1 VP of fire. Evasiveness at DC 15 halves it.
        when: ["feat:hellhound"]
        cost: {ap: 3, flame: 1}
        area: {shape: cone, size: 3}
        effects:
          - trigger: result
            save: {stat: evasiveness, dc: 15, halves: true}
            do: [{damage: {vp: 1d4+1}, damage_type: fire, to: target}]
state:
  map: {grid: hex}
  combatants:
    - {id: hound, side: beasts, feats: [hellhound], at: [0, 0]}
    - {id: wren, side: party, at: [1, 0]}
    - {id: osk, side: party, at: [3, 0]}
    - {id: ilse, side: party, at: [-2, 0]}
  encounter: {round: 1, order: [hound, wren], turn: hound}
definitions:
  - &breath {type: use, action: fire_breath, actor: hound, toward: wren}
scenarios:
  - name: Wren takes 4, Osk saves for 2, and Ilse is not in it
    steps:
      - do:
          <<: *breath
          dice:
            hound: {fire_breath_dice: [3]}
            wren: {"defense@hound.fire_breath": [2, 5]}
            osk: {"defense@hound.fire_breath": [8, 9]}
        expect: {combatants: {wren: {vp: 1}, osk: {vp: 3}, ilse: {vp: 5}, hound: {counters: {flame: 0}}}}
  - name: a 4 does not bring it back, and a 5 does
    set: {hound: {counters: {flame: 0}}}
    steps:
      - do: {type: end_turn}
      - do: {type: end_turn, dice: {hound: {hellhound_dice: [4]}}}
      - do: *breath
        expect: {refused: cannot_pay}
      - do: {type: end_turn}
      - do: {type: end_turn, dice: {hound: {hellhound_dice: [5]}}}
      - do: *breath
        expect: {refused: null}
