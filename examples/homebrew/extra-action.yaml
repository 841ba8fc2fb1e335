# A boss who strikes as another's turn ends. It attacks at +1, and +4 with the mace. The others defend at +1.
system: shattered-wilds
rules:
  homebrew:
    counters:
      legendary_actions: {max: 1, refills: turn_start}
    feats:
      relentless:
        summary: Once a round, it Strikes a foe whose turn has just ended, for no AP.
        effects:
          - trigger: other_turn_end
            when: ["target_is:foe"]
            pay: {legendary_actions: 1}
            do: [{act: strike}]
state:
  combatants:
    - {id: wren, side: party}
    - {id: osk, side: party}
    - {id: warlord, side: raiders, reactions: auto, feats: [relentless], equipment: [mace]}
  encounter: {round: 1, order: [wren, osk, warlord], turn: wren}
scenarios:
  - name: it hits Wren with 13 against 9, has nothing left for Osk, and is ready again on its own turn
    steps:
      - do:
          type: end_turn
          dice: {warlord: {"attack@warlord.relentless": [3, 5]}, wren: {"defense@warlord.relentless": [2, 6]}}
        expect: {combatants: {wren: {vp: 4}, warlord: {ap: 4, counters: {legendary_actions: 0}}}}
      - do: {type: end_turn}
        expect: {dice: {}, combatants: {osk: {vp: 5}}, derived: {warlord: {counters: {legendary_actions: 1}}}}
