# Four guards hold a toll bridge against six brigands.
system: 3d6
state:
  combatants:
    - id: ada
      name: Ada
      side: party
      player: true
      reactions: auto
      stats: &guard {strength: 12, agility: 8, constitution: 11, willpower: 11, initiative: 11, speed: 3}
      skills: {sword: 4, shield: 3, unarmed: 2}
      max_stamina: 24
      max_body: 10
      armor: 2
      weapon: {name: Sword, skill: sword, required_strength: 10, damage_class: 3, damage_type: impact}
      shield: {resilience: 3}
    - id: corin
      name: Corin
      side: party
      player: true
      reactions: auto
      stats: {strength: 16, agility: 7, constitution: 13, willpower: 10, initiative: 9, speed: 2}
      skills: {maul: 4, unarmed: 3}
      max_stamina: 30
      max_body: 12
      armor: 3
      weapon: {name: Maul, skill: maul, required_strength: 14, damage_class: 4, damage_type: impact, initiative: -2}
    - id: nel
      name: Nel
      side: party
      player: true
      reactions: auto
      stats: {strength: 9, agility: 10, constitution: 10, willpower: 10, initiative: 13, speed: 5}
      skills: {knife: 3, unarmed: 3}
      max_stamina: 20
      max_body: 8
      armor: 1
      ambidextrous: true
      weapon: {name: Dirk, skill: knife, required_strength: 5, damage_class: 2, damage_type: piercing, initiative: 1}
      off_hand: {name: Knife, skill: knife, required_strength: 3, damage_class: 1, damage_type: piercing, initiative: 2}
    - id: piet
      name: Piet
      side: party
      player: true
      reactions: auto
      stats: *guard
      skills: {spear: 4, unarmed: 1}
      max_stamina: 22
      max_body: 10
      armor: 2
      weapon: &spear {name: Spear, skill: spear, required_strength: 8, damage_class: 3, damage_type: piercing}
    - id: chief
      name: Chief
      side: brigands
      hidden: true
      reactions: auto
      stats: {strength: 14, agility: 8, constitution: 12, willpower: 12, initiative: 11, speed: 3}
      skills: {axe: 4, shield: 3}
      max_stamina: 26
      max_body: 11
      armor: 3
      weapon: {name: Axe, skill: axe, required_strength: 12, damage_class: 4, damage_type: impact}
      shield: {resilience: 2}
    - {id: pike-1, name: Pikeman 1, side: brigands, reactions: auto, max_stamina: 18, max_body: 8, armor: 1,
       stats: &brigand {strength: 10, agility: 8, constitution: 10, willpower: 10, initiative: 10, speed: 2},
       skills: {spear: 3}, weapon: *spear}
    - {id: pike-2, name: Pikeman 2, side: brigands, reactions: auto, max_stamina: 18, max_body: 8, armor: 1,
       stats: *brigand, skills: {spear: 3}, weapon: *spear}
    - {id: thug-1, name: Thug 1, side: brigands, reactions: auto, max_stamina: 18, max_body: 8,
       stats: *brigand, skills: {club: 2, unarmed: 2},
       weapon: &club {name: Club, skill: club, required_strength: 8, damage_class: 3, damage_type: impact}}
    - {id: thug-2, name: Thug 2, side: brigands, reactions: auto, max_stamina: 18, max_body: 8,
       stats: *brigand, skills: {club: 2, unarmed: 2}, weapon: *club}
    - {id: thug-3, name: Thug 3, side: brigands, reactions: auto, max_stamina: 18, max_body: 8,
       stats: *brigand, skills: {unarmed: 3}}
