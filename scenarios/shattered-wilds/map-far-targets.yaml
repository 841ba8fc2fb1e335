# Every roll is 4 and 5, with 1 for the stat.
system: shattered-wilds
rules: {edition: "2026-02"}
definitions:
  - &dice {mara: {attack: [4, 5]}}
  - &jeer {type: demoralize, actor: mara, target: imp, dice: *dice}
state:
  map: {grid: square}
  combatants:
    - {id: mara, side: party, at: [0, 0], equipment: [bow], primary: int, feats: [arcane_casting]}
    - {id: imp, side: raiders, at: [2, 0]}
scenarios:
  - name: a shot at a high flyer takes its height as the distance
    set: {imp: {elevation: 16}}
    steps:
      # +4 for the bow, -8 for shooting 16 levels up, and -6 for two half ranges past 8.
      - do: {type: strike, actor: mara, target: imp, dice: *dice}
        expect: {outcome: {total: 0}, cites: [map.elevation, attack.range]}
  - name: so does a flyer's shot at the ground
    set: {mara: {elevation: 16}}
    steps:
      - do: {type: strike, actor: mara, target: imp, dice: *dice}
        expect: {outcome: {total: 16}}
  - name: and so does a spell
    set: {imp: {elevation: 7}}
    steps:
      # +2 for chanting and gesturing, and -6 for two more Influence Ranges of 3.
      - do: {type: cast, actor: mara, target: imp, dice: {mara: {cast: [4, 5]}}}
        expect: {outcome: {total: 6}, cites: [map.elevation, cast.range]}
  - name: Demoralize carries 10 hexes with no penalty
    set: {imp: {at: [10, 0]}}
    steps:
      - do: *jeer
        expect: {outcome: {total: 10}}
  - name: each further 10 begun is -3
    set: {imp: {at: [21, 0]}}
    steps:
      - do: *jeer
        expect: {outcome: {total: 4}, cites: [demoralize.range]}
  - name: a house rule carries it farther
    rules: {demoralize_range: 1000}
    set: {imp: {at: [21, 0]}}
    steps:
      - do: *jeer
        expect: {outcome: {total: 10}}
