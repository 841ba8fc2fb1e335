# Feats whose task is the GM's call: naming one in `using` vouches for it. Each check is 15 by itself.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &check {type: check, actor: wren, dc: 20, dice: {wren: {check: [6, 8]}}}
  - &free {outcome: {total: 18}, combatants: {wren: {fp: 5}}}
  - &focused {outcome: {total: 21}, combatants: {wren: {fp: 4}}}
state:
  combatants:
    - id: wren
      feats: [religious_rites, instinctive_tracking, thieves_fingers, eye_for_contraptions, moral_authority, savvy_barterer]
    - {id: osk}
scenarios:
  - name: Religious Rites is +3 to Knowledge, or +6 for 1 FP, and only when it is named
    steps:
      - do: {<<: *check, stat: knowledge}
        expect: {outcome: {total: 15}}
      - do: {<<: *check, stat: knowledge, using: {religious_rites_free: 1}}
        expect: *free
      - do: {<<: *check, stat: knowledge, using: {religious_rites: 1}}
        expect: *focused
      - do: {<<: *check, stat: memory, using: {religious_rites: 1}}
        expect: {refused: not_allowed}
      - do: {<<: *check, stat: knowledge, using: {religious_rites: 1, religious_rites_free: 1}}
        expect: {refused: not_allowed}
  - name: Instinctive Tracking is for any check, and no attack
    steps:
      - do: {<<: *check, stat: awareness, using: {instinctive_tracking_free: 1}}
        expect: *free
      - do: {<<: *check, stat: perception, using: {instinctive_tracking: 1}}
        expect: *focused
      - do: {type: strike, actor: wren, target: osk, using: {instinctive_tracking: 1}}
        expect: {refused: not_allowed}
  - name: so is Thieves' Fingers
    steps:
      - do: {<<: *check, stat: finesse, using: {thieves_fingers_free: 1}}
        expect: *free
      - do: {<<: *check, stat: finesse, using: {thieves_fingers: 1}}
        expect: *focused
  - name: Eye for Contraptions is for IQ
    steps:
      - do: {<<: *check, stat: iq, using: {eye_for_contraptions_free: 1}}
        expect: *free
      - do: {<<: *check, stat: iq, using: {eye_for_contraptions: 1}}
        expect: *focused
      - do: {<<: *check, stat: finesse, using: {eye_for_contraptions: 1}}
        expect: {refused: not_allowed}
  - name: Moral Authority is for CHA and its skills
    steps:
      - do: {<<: *check, stat: cha, using: {moral_authority_free: 1}}
        expect: *free
      - do: {<<: *check, stat: speechcraft, using: {moral_authority: 1}}
        expect: *focused
      - do: {<<: *check, stat: resolve, using: {moral_authority: 1}}
        expect: {refused: not_allowed}
  - name: Savvy Barterer is +3 to Presence for 1 FP, also in a contest
    steps:
      - do:
          {type: check, actor: wren, stat: presence, target: osk, against: resolve, using: {savvy_barterer: 1},
           dice: {wren: {check: [6, 8]}, osk: {defense: [7, 9]}}}
        expect: {outcome: {total: 18, against: 17, success: true}, combatants: {wren: {fp: 4}}}
