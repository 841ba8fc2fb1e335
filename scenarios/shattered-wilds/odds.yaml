# Exact odds, counted over the 144 rolls of 2d12, and fights whose result follows from how they are set up.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: mara, side: party, stats: {body: 0, mind: 0}}
    - {id: brock, side: raiders, stats: {body: 0}}
scenarios:
  - name: only two 1s fail a sure active check, and nothing fails a sure passive one
    steps:
      - odds: {type: check, actor: mara, stat: iq, dc: 0}
        expect: {success: {exact: 143/144}}
      - odds: {type: check, actor: mara, stat: iq, dc: 0, passive: true}
        expect: {success: {value: 1}}
  - name: 28 rolls pass DC 20, and 2 more tie it
    # A 12 with 2 to 11 (20 rolls), pairs from 7 up (6), and 11 with 10 (2) make 28; 11 with 9 (2) ties with no crit.
    steps:
      - odds: {type: check, actor: mara, stat: iq, dc: 20}
        expect: {success: {exact: 7/36}}
      - odds: {type: check, actor: mara, stat: iq, dc: 20, passive: true}
        expect: {success: {exact: 5/24}}
  - name: against a defence of 20, the same 28 rolls Trip
    steps:
      - odds: {type: trip, actor: mara, target: brock, dice: {brock: {defense: [9, 11]}}}
        expect: {success: {exact: 7/36}, conditions: {brock: {prone: {exact: 7/36}}}}
  - name: against a defence of 29, a 12 with 11 and two 12s hit, the last with a Shift
    # Two 11s make 28. A 12 with 11 makes 29 with a crit (2 rolls), and two 12s make 36 (1).
    steps:
      - odds: {type: strike, actor: mara, target: brock, dice: {brock: {defense: [12, 11]}}}
        expect:
          success: {exact: 1/48}
          damage: {brock: {vp: {distribution: [{amount: 0, exact: 47/48}, {amount: 1, exact: 1/72}, {amount: 2, exact: 1/144}]}}}
  - name: someone who acts first and cannot be hurt wins every fight
    seed: sure
    set: {mara: {stats: {body: 200, mind: 200}}}
    steps:
      - simulate: {fights: 20}
        expect: {wins: {party: 20, raiders: 0}, draws: 0, unfinished: 0, downs: {mara: 0, brock: 20}}
  - name: twins win about half each
    seed: twins
    set: {mara: {stats: {body: 0}}}
    steps:
      # Four standard errors of 400 fights are 0.1.
      - simulate: {fights: 400}
        expect: {win_rate: {party: {value: {min: 0.4, max: 0.6}}, raiders: {value: {min: 0.4, max: 0.6}}}}
