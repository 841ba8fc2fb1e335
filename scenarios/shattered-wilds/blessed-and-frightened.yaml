# The ranked conditions of edition 2026-02. Oda has Discipline 4.
system: shattered-wilds
editions: [2026-02]
state:
  combatants:
    - {id: oda, stats: {discipline: 4}}
    - {id: brock}
definitions:
  - &turn {type: end_turn, actor: oda}
scenarios:
  - name: Blessed falls by 1 at the end of each of its bearer's turns, and ends at 0
    set: {oda: {conditions: [{name: blessed, rank: 2}]}}
    steps:
      - do: {type: end_turn, actor: brock}
      - {do: *turn, expect: {combatants: {oda: {conditions: [{name: blessed, rank: 1}]}}}}
      - {do: *turn, expect: {combatants: {oda: {conditions: []}}}}
  - name: Frightened falls the same way, unless it is intensified
    set:
      oda: {conditions: [{name: frightened, rank: 2}]}
      brock: {conditions: [{name: frightened, rank: 2, intensified: true}]}
    steps:
      - do: {type: end_turn, actor: brock}
      - {do: *turn, expect: {combatants: {oda: {conditions: [{rank: 1}]}, brock: {conditions: [{rank: 2}]}}}}
  - name: each blocks the other
    set: {oda: {conditions: [blessed]}, brock: {conditions: [frightened]}}
    steps:
      - do: {type: conditions, target: oda, add: [frightened]}
      - do: {type: conditions, target: brock, add: [blessed]}
        expect: {derived: {oda: {conditions: [blessed]}, brock: {conditions: [frightened]}}}
  - name: the free Luck die needs no Heroism, even on a defence
    set: {oda: {heroism: 0, conditions: [blessed]}}
    steps:
      - do:
          {type: strike, actor: brock, target: oda, choices: {oda: {defense: {value: none, luck: true}}},
           dice: {brock: {attack: [2, 3]}, oda: {defense: [1, 9, 1]}}}
        expect: {outcome: {against: 17}}
  - name: an intensified fear is Dispelled with no +3, and a failure leaves it
    set: {oda: {conditions: [{name: frightened, rank: 3, dc: 12, intensified: true}]}}
    steps:
      - do: {type: dispel, actor: oda, dice: {oda: {check: [4, 6]}}}
        expect: {outcome: {success: false, total: 14, against: 15}, combatants: {oda: {conditions: [{rank: 3}]}}}
  - name: only the Frightened Dispel
    steps:
      - {do: {type: dispel, actor: oda, dc: 10}, expect: {refused: not_allowed}}
  - name: a blessing gives the Frightened a free Dispel in place of Blessed, in anyone's turn
    state:
      encounter: {round: 1, order: [brock, oda], turn: brock}
      combatants:
        - {id: oda, ap: 0, stats: {discipline: 4}, conditions: [{name: frightened, rank: 3, dc: 12}]}
        - {id: brock, feats: [divine_channeling]}
    steps:
      - do: {type: conditions, target: oda, add: [blessed], dice: {oda: {check@oda.dispel: [3, 4]}}}
        expect: {combatants: {oda: {conditions: [{name: frightened}]}}, cites: [blessing.free_dispel]}
      - do:
          {type: channel, actor: brock, target: oda, dc: 10, add: [blessed],
           dice: {brock: {check: [8, 9]}, oda: {check@oda.dispel: [3, 5]}}}
        expect: {combatants: {oda: {ap: 0, fp: 5, conditions: []}}}
  - name: it is not rolled by someone who cannot act, nor against a fear with no DC
    set:
      oda: {conditions: [{name: frightened, dc: 1}, unconscious]}
      brock: {conditions: [frightened]}
    steps:
      - {do: {type: conditions, target: oda, add: [blessed]}, expect: {changes: [], cites: [blessing.free_dispel]}}
      - {do: {type: conditions, target: brock, add: [blessed]}, expect: {changes: [], cites: [blessing.free_dispel]}}
  - name: a fear that is given a duration keeps its rank and its DC
    set: {oda: {conditions: [{name: frightened, rank: 3, dc: 12}]}}
    steps:
      - do: {type: conditions, target: oda, add: [{name: frightened, turns: 2}]}
        expect: {combatants: {oda: {conditions: [{rank: 3, dc: 12, turns: 2}]}}}
