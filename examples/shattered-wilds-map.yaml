# Four of Luan Nico's published characters meet six raiders at a ruined mill, on a map.
# The characters are his (github.com/luanpotter/shattered-wilds, MIT), as `import` reads them.
system: shattered-wilds
rules: {edition: "2026-02"}
state:
  map:
    grid: hex
    bounds: {columns: [-8, 8], rows: [-5, 5]}
    terrain:
      solid: [[-3, -2], [-5, 3], [-1, 2], [5, 3]]
      low: [[2, 1], [3, 1]]
      vegetation: [[-4, -2], [-4, -1], [-3, -1], [-3, 1], [-4, 2], [-3, 2]]
      water: [[3, -5], [2, -4], [2, -3], [-1, 3], [-2, 4], [-2, 5]]
    walls: [[[4, -3], [5, -3]], [[4, -2], [5, -3]], [[4, -2], [5, -2]], [[4, -1], [5, -2]]]
    heights:
      - {level: 1, cells: [[6, 0], [6, -1], [6, 1], [7, 1]]}
      - {level: 2, cells: [[7, 0], [7, -1], [8, -1], [8, 0]]}
  combatants:
    - id: revia
      name: Revia Moonlarn
      side: party
      player: true
      reactions: auto
      at: [-5, -1]
      level: 3
      primary: dex
      stats: {body: 2, mind: 1, soul: 1, dex: 5, con: 1, div: 0, lck: 2}
      feats:
        - {name: racial_modifier, parameter: Elf}
        - {name: upbringing_favored_modifier, parameter: LCK}
        - {name: upbringing_disfavored_modifier, parameter: DIV}
        - {name: specialized_knowledge, parameter: Sylvan}
        - light_feet
        - {name: class_specialization, parameter: Ranged}
        - take_aim
        - exert_authority
        - {name: tool_proficiency, parameter: Climbing Gear}
        - pinning_shot
        - weapon_honing
      equipment:
        - {name: Leather Armor, armor: 1}
        - {name: "Bow & Arrows [Honed]", traits: [two_handed], attacks: [{kind: ranged, bonus: 5, range: 8}]}
        - {name: Rapier, equipped: false, attacks: [{kind: light_melee, bonus: 4, range: 1}]}
        - {name: Dagger, equipped: false, traits: [concealable], attacks: [{kind: light_melee, bonus: 3,
          range: 1}, {kind: thrown, bonus: 2, range: 3}]}
    - id: zigog
      name: Zigog Il-kat
      side: party
      player: true
      reactions: auto
      at: [-2, 0]
      level: 3
      size: large
      primary: str
      stats: {body: 2, mind: 1, soul: 1, str: 5, dex: 1, wis: 0, cha: 2}
      feats:
        - {name: racial_modifier, parameter: Orc}
        - {name: upbringing_favored_modifier, parameter: CHA}
        - {name: upbringing_disfavored_modifier, parameter: WIS}
        - {name: specialized_knowledge, parameter: Nomadic}
        - nomadic_alertness
        - {name: class_specialization, parameter: Melee}
        - sweep_attack
        - fancy_footwork
        - {name: tool_proficiency, parameter: Thieves Tools}
        - opportunity_window
        - beginners_luck
      equipment:
        - {name: Chainmail, armor: 3, dex_penalty: 1}
        - {name: Longsword, traits: [two_handed], attacks: [{kind: heavy_melee, bonus: 6, range: 1}]}
        - {name: Dagger, equipped: false, traits: [concealable], attacks: [{kind: light_melee, bonus: 3,
          range: 1}, {kind: thrown, bonus: 2, range: 3}]}
    - id: hank
      name: Hank Blackhammer
      side: party
      player: true
      reactions: auto
      at: [-2, -1]
      level: 3
      size: small
      primary: con
      stats: {body: 2, mind: 1, soul: 1, dex: 1, con: 5, int: 0, lck: 2}
      feats:
        - {name: racial_modifier, parameter: Dwarf}
        - {name: upbringing_favored_modifier, parameter: LCK}
        - {name: upbringing_disfavored_modifier, parameter: INT}
        - {name: specialized_knowledge, parameter: Telluric}
        - dark_vision
        - {name: class_specialization, parameter: Tank}
        - improved_taunt
        - rage
        - {name: trade_specialization, parameter: Blacksmith}
        - bulky_frame
        - armor_familiarity
      equipment:
        - {name: "Full Plate [Armor Familiarity] [Tough Skin +2]", armor: 7, dex_penalty: 2}
        - {name: Dwarven Hammer, traits: [two_handed], attacks: [{kind: heavy_melee, bonus: 6, range: 1}]}
    - id: miriel
      name: Miriel Starweaver
      side: party
      player: true
      reactions: auto
      at: [-5, 1]
      level: 3
      primary: int
      stats: {body: 1, mind: 2, soul: 1, int: 5, cha: 1}
      feats:
        - {name: racial_modifier, parameter: Human}
        - {name: upbringing_favored_modifier, parameter: INT}
        - {name: upbringing_disfavored_modifier, parameter: CHA}
        - {name: specialized_knowledge, parameter: Urban}
        - specialized_training
        - {name: class_specialization, parameter: Erudite}
        - {name: arcane_casting, parameter: INT}
        - signature_spell
        - numberphile
        - lip_reading
        - {name: trade_specialization, parameter: Cartographer}
        - reactive_casting
        - cantrip_casting
      equipment:
        - {name: Leather Armor, armor: 1}
        - {name: Wand, component: {kind: focal, bonus: 2, sp: 1}}
        - {name: Rapier, equipped: false, attacks: [{kind: light_melee, bonus: 4, range: 1}]}
        - {name: "Bow & Arrows", equipped: false, traits: [two_handed], attacks: [{kind: ranged, bonus: 4,
          range: 8}]}
    - {id: ogre, name: Ogre, side: raiders, reactions: auto, at: [3, -1], level: 4, size: huge, heroism: 0,
       stats: {body: 2, str: 4, dex: 0}, max_vp: 9, equipment: [mace]}
    - {id: archer, name: Archer, side: raiders, reactions: auto, at: [7, 0], level: 2, heroism: 0,
       stats: {dex: 3}, equipment: [bow]}
    - {id: pikeman, name: Pikeman, side: raiders, reactions: auto, at: [3, 2], level: 2, heroism: 0,
       stats: {str: 3}, equipment: [spear, light_armor]}
    - &raider {id: raider-1, name: Raider 1, side: raiders, reactions: auto, at: [1, 1], heroism: 0,
       stats: {dex: 2}, equipment: [hatchet]}
    - {<<: *raider, id: raider-2, name: Raider 2, at: [2, -2]}
    - {<<: *raider, id: raider-3, name: Raider 3, at: [5, -2]}
