# Everyone has +1 in every stat, 5 of each pool, 4 AP and 1 Heroism. A defence of [4, 6] is 11.
system: shattered-wilds
editions: [2025-07, 2026-02]
definitions:
  - &hit {wren: {attack: [6, 8]}, osk: {defense: [4, 6]}}
  - &strike {type: strike, actor: wren, target: osk, dice: *hit}
state:
  combatants:
    - {id: wren, side: party}
    - {id: tam, side: party}
    - {id: osk, side: raiders}
    - {id: brock, side: raiders}
    - {id: gil, side: raiders}
    - {id: hob, side: raiders}
scenarios:
  - name: Armor Familiarity takes 1 off the DEX penalty, unless the armour's figures have it
    set:
      wren: {feats: [armor_familiarity], equipment: [heavy_armor]}
      tam: {feats: [armor_familiarity], equipment: [{name: "Plate [Armor Familiarity]", armor: 7, dex_penalty: 2}]}
      osk: {feats: [armor_familiarity], equipment: [light_armor]}
    steps:
      - do: {type: check, actor: wren, stat: dex, dice: {wren: {check: [4, 6]}}}
        expect: {outcome: {total: 9}, cites: [feat.armor_familiarity]}
      - do: {type: check, actor: tam, stat: dex, dice: {tam: {check: [4, 6]}}}
        expect: {outcome: {total: 9}}
      - do: {type: check, actor: osk, stat: dex, dice: {osk: {check: [4, 6]}}}
        expect: {outcome: {total: 11}}
  - name: Bulky Frame holds off anyone as large or larger
    set: {osk: {feats: [bulky_frame]}, tam: {size: small, stats: {agility: 4}}}
    steps:
      - do: {type: stumble_through, actor: wren, target: osk, dice: {osk: {defense: [4, 6]}}}
        expect: {outcome: {against: 17}, cites: [feat.bulky_frame]}
      - do: {type: stumble_through, actor: tam, target: osk, dice: {osk: {defense: [4, 6]}}}
        expect: {outcome: {against: 11}}
  - name: Tough Skin defends with CON in melee, and not at range or with a Dodge
    set: {osk: {feats: [tough_skin], stats: {con: 4}, equipment: [light_armor], max_vp: 20}, wren: {equipment: [mace, bow], max_ap: 6}}
    steps:
      - do: *strike
        expect: {outcome: {against: 15}, cites: [feat.tough_skin]}
      - do: {<<: *strike, weapon: bow}
        expect: {outcome: {against: 12}}
      - name: Evasiveness + 3, and the armour
        do: {<<: *strike, choices: {osk: {defense: dodge}}}
        expect: {outcome: {against: 15}}
  - name: Spiritual Armor shrugs off with the primary attribute
    set: {wren: {feats: [spiritual_armor], primary: div, stats: {div: 4}}}
    steps:
      - do: {type: damage, target: wren, amount: 2, choices: {wren: {shrug_off: true}}, dice: {wren: {shrug_off: [8, 9]}}}
        expect: {combatants: {wren: {vp: 4}}, cites: [feat.spiritual_armor]}
  - name: Pious Modesty adds 6 against Demoralize
    editions: [2026-02]
    set: {osk: {feats: [pious_modesty]}}
    steps:
      - do: {<<: *strike, type: demoralize}
        expect: {outcome: {against: 17}, cites: [feat.pious_modesty]}
  - name: Blind Sense makes up for Blinded within 6 hexes, and adds 6 against stealth
    set: {wren: {feats: [blind_sense], conditions: [blinded], equipment: [bow], max_ap: 6}, tam: {feats: [blind_sense]}, osk: {max_vp: 20}}
    steps:
      - do: {type: use, action: blind_sense, actor: wren}
        expect: {combatants: {wren: {ap: 5, sp: 3}}}
      - do: {<<: *strike, distance: 6}
        expect: {outcome: {total: 19}, cites: [feat.blind_sense]}
      - do: {<<: *strike, distance: 7}
        expect: {outcome: {total: 13}}
      - do: {type: strike, actor: osk, target: wren, dice: {osk: {attack: [1, 2]}, wren: {defense: [4, 6]}}}
        expect: {outcome: {against: 11}}
      - do: {type: use, action: blind_sense, actor: tam}
      - do: {type: hide, actor: osk, observers: [tam], dice: {osk: {check: [6, 8]}, tam: {defense: [4, 6]}}}
        expect: {outcome: {success: false, rolls: {tam: {against: 17}}}}
      - do: {type: start_encounter, initiative: {tam: 99}}
        expect: {combatants: {tam: {conditions: []}}}
  - name: Lucky Relentlessness is DC 10
    set: {wren: {feats: [lucky_relentlessness], vp: 0}}
    steps:
      - do: {type: heroic_relentlessness, actor: wren, dice: {wren: {check: [4, 6]}}}
        expect: {outcome: {against: 10}, combatants: {wren: {vp: 1}}, cites: [feat.lucky_relentlessness]}
  - name: Tribal Endurance trades Heroism for a level of Exhaustion
    set: {wren: {feats: [tribal_endurance], exhaustion: 2}, tam: {feats: [tribal_endurance]}}
    steps:
      - do: {type: use, action: tribal_endurance, actor: tam}
        expect: {refused: not_allowed}
      - do: &endure {type: use, action: tribal_endurance, actor: wren}
        expect: {combatants: {wren: {exhaustion: 1, heroism: 0, ap: 4}}}
  - name: Tribal Endurance is barred in an encounter
    editions: [2025-07]
    set: {wren: {feats: [tribal_endurance], exhaustion: 2}}
    steps:
      - do: {type: start_encounter, initiative: {wren: 99}}
      - do: *endure
        expect: {refused: not_allowed}
  - name: Tribal Endurance is allowed in an encounter
    editions: [2026-02]
    set: {wren: {feats: [tribal_endurance], exhaustion: 2}}
    steps:
      - do: {type: start_encounter, initiative: {wren: 99}}
      - do: *endure
        expect: {combatants: {wren: {exhaustion: 1}}}
