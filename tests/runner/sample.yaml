# Wren attacks at +7: 3 DEX and 4 for the rapier. The brute defends at +2, and has 6 VP.
system: shattered-wilds
state:
  combatants:
    - {id: wren, name: Wren, side: party, stats: {dex: 3}, equipment: [rapier]}
    - {id: brute, name: Brute, side: raiders, stats: {body: 2}, equipment: [mace]}
scenarios:
  - name: a Strike deals 1, and 1 for each Shift
    steps:
      - do:
          type: strike
          actor: wren
          target: brute
          dice: {wren: {attack: [8, 3]}, brute: {defense: [4, 5]}}
        expect:
          outcome: {success: true, total: 18, against: 11, shifts: 1}
          combatants: {wren: {ap: 2}, brute: {vp: 4}}
  - name: a Strike needs 2 AP
    set: {wren: {ap: 1}}
    steps:
      - do: {type: strike, actor: wren, target: brute}
        expect: {refused: cannot_pay, combatants: {wren: {ap: 1}}}
  - name: a defender can ask to be asked
    set: {brute: {reactions: ask}}
    steps:
      - do: {type: strike, actor: wren, target: brute}
        expect: {prompt: {who: brute, decision: defense}}
  - name: Trip leaves its target Prone
    editions: [2025-07, 2026-02]
    steps:
      - do: {type: trip, actor: wren, target: brute, dice: {wren: {attack: [8, 3]}, brute: {defense: [4, 5]}}}
        expect: {derived: {brute: {conditions: [prone]}}}
  - name: a double is a crit
    steps:
      - check: {dc: 15, dice: [5, 5]}
        expect: {outcome: {total: 16, crit: 6}}
  - name: at +3, DC 20 is met a little over a quarter of the time
    steps:
      - odds: {type: check, actor: wren, stat: dex, dc: 20}
        expect: {success: {exact: 41/144, value: {min: 0.28, max: 0.29}}}
  - name: a mirror match is even
    set: {brute: {stats: {dex: 3}, equipment: [rapier]}}
    steps:
      - simulate: {fights: 200}
        expect: {fights: 200, win_rate: {party: {value: {min: 0.38, max: 0.62}}}}
