# Pip has Finesse 5 and Movement 3. Brock has Perception 2 and Awareness 6; Skiv has Perception 5.
system: shattered-wilds
editions: [2025-07, 2026-02]
state:
  combatants:
    - {id: pip, side: party, stats: {finesse: 5}}
    - {id: brock, side: raiders, stats: {perception: 2, awareness: 6}}
    - {id: skiv, side: raiders, stats: {perception: 5}}
scenarios:
  - name: Hide is one Finesse roll against each observer's Perception, for 1 AP
    steps:
      - do: &hide
          {type: hide, actor: pip, observers: [brock, skiv],
           dice: {pip: {check: [4, 6]}, brock: {defense: [4, 6]}, skiv: {defense: [4, 6]}}}
        expect:
          outcome: {total: 15, rolls: {brock: {success: true, against: 12}, skiv: {success: false, against: 15}}}
          combatants: {pip: {ap: 3}}
  - name: Hide is a Concentrate action
    set: {pip: {conditions: [distracted]}}
    steps:
      - do: {type: hide, actor: pip, observers: [brock]}
        expect: {refused: blocked_by_condition}
  - name: Sneak goes Movement - 1, against the Awareness of only those who cannot see one
    set: {skiv: {rolls: ask}}
    steps:
      - do: *hide
      - do: {type: sneak, actor: pip, hexes: 3}
        expect: {refused: out_of_range}
      - do: &sneak {type: sneak, actor: pip, hexes: 2, dice: {pip: {check: [5, 7]}, brock: {defense: [4, 6]}}}
        expect:
          outcome: {success: true, total: 17, rolls: {brock: {against: 16}}}
          combatants: {pip: {ap: 2}}
  - name: whoever spots a Sneak has nothing to roll for at the next
    steps:
      - do: *hide
      - do: {type: sneak, actor: pip, hexes: 2, dice: {pip: {check: [4, 6]}, brock: {defense: [4, 6]}}}
        expect: {outcome: {success: false}}
      - do: &in_the_open {type: sneak, actor: pip, hexes: 2}
        expect: {outcome: {rolls: {}}}
  - name: attacking anyone ends concealment, even with a miss
    steps:
      - do: *hide
      - do: &miss {type: strike, actor: pip, target: skiv, dice: {pip: {attack: [1, 1]}}}
      - do: *in_the_open
        expect: {outcome: {rolls: {}}}
  - name: "house rule: the hidden stay hidden when they attack"
    rules: {attack_ends_concealment: false}
    steps:
      - do: *hide
      - do: *miss
      - do: *sneak
        expect: {outcome: {rolls: {brock: {success: true}}}}
  - name: the fallen spot nobody
    steps:
      - do: *hide
      - do: {type: damage, target: brock, amount: 5}
      - do: {type: sneak, actor: pip, hexes: 2, dice: {pip: {check: [1, 2]}}}
        expect: {outcome: {success: true, rolls: {}}}
