# Initiative and Rank. The stats are Ilse 11, Gorm 9, Nyx 8.
system: 3d6
state:
  combatants:
    - id: ilse
      side: party
      player: true
      stats: {strength: 14, agility: 9, constitution: 10, willpower: 11, initiative: 11, speed: 4}
      skills: {axe: 4, knife: 2, unarmed: 1}
      max_stamina: 30
      max_body: 12
      weapon: {name: Axe, skill: axe, required_strength: 13, damage_class: 2, damage_type: impact}
    - id: gorm
      side: raiders
      stats: {strength: 9, agility: 8, constitution: 9, willpower: 8, initiative: 9, speed: 2}
      skills: {pike: 2, shield: 3, unarmed: 2}
      max_stamina: 18
      max_body: 10
      weapon: {name: Pike, skill: pike, required_strength: 8, damage_class: 2, damage_type: piercing}
      shield: {resilience: 4}
    - id: nyx
      side: raiders
      stats: {strength: 3, agility: 10, constitution: 8, willpower: 10, initiative: 8, speed: 1}
      max_stamina: 10
      max_body: 6
scenarios:
  - name: the Rank is the score, higher acts first, and a failed roll still has a place
    steps:
      - do: {type: start_encounter, dice: {ilse: {initiative: [6, 6, 2]}, gorm: {initiative: [3, 3, 4]}, nyx: {initiative: [1, 2, 3]}}}
        expect:
          encounter: {round: 1, order: [nyx, gorm, ilse], turn: nyx}
          combatants: {ilse: {initiative: -3}, gorm: {initiative: -1}, nyx: {initiative: 2}}
      - do: {type: end_turn}
      - do: {type: end_turn}
      - do: {type: end_turn}
        expect: {encounter: {round: 2, order: [nyx, gorm, ilse], turn: nyx}, combatants: {nyx: {initiative: 2}}}
  - name: the main weapon's modifier counts, even if the other is better
    set:
      ilse:
        weapon: &maul {name: Maul, skill: axe, required_strength: 13, damage_class: 4, damage_type: impact, initiative: -2}
        off_hand: &knife {name: Knife, skill: knife, required_strength: 4, damage_class: 1, damage_type: piercing, initiative: 3}
    steps:
      - do: &ten {type: start_encounter, dice: {ilse: {initiative: [3, 3, 4]}}}
        expect: {combatants: {ilse: {initiative: -1}}}
  - name: the ambidextrous use the better modifier
    set: {ilse: {weapon: *maul, off_hand: *knife, ambidextrous: true}}
    steps:
      - do: *ten
        expect: {combatants: {ilse: {initiative: 4}}}
  - name: an empty hand is not a better weapon
    set: {ilse: {weapon: *maul, ambidextrous: true}}
    steps:
      - do: *ten
        expect: {combatants: {ilse: {initiative: -1}}}
  - name: "house rule: everyone uses the better modifier"
    rules: {initiative_weapon: better}
    set: {ilse: {weapon: *maul, off_hand: *knife}}
    steps:
      - do: *ten
        expect: {combatants: {ilse: {initiative: 4}}}
  - name: a natural 3 wins a tie, but does not beat a higher Rank
    steps:
      - do: {type: start_encounter, dice: {ilse: {initiative: [1, 1, 3]}, gorm: {initiative: [1, 1, 2]}, nyx: {initiative: [1, 1, 1]}}}
        expect: {encounter: {order: [ilse, nyx, gorm]}, combatants: {gorm: {initiative: 5}, nyx: {initiative: 5}}}
  - name: other ties go to the higher target, then to the earlier in the request
    set: {nyx: {stats: {initiative: 12, speed: 1}}, gorm: {stats: {initiative: 11, speed: 1}}}
    steps:
      - do: &tied {type: start_encounter, dice: {ilse: {initiative: [3, 3, 4]}, gorm: {initiative: [3, 3, 4]}, nyx: {initiative: [3, 4, 4]}}}
        expect: {encounter: {order: [nyx, ilse, gorm]}}
  - name: "house rule: ties go straight to the earlier in the request"
    rules: {initiative_ties: request_order}
    set: {nyx: {stats: {initiative: 12, speed: 1}}, gorm: {stats: {initiative: 11, speed: 1}}}
    steps:
      - do: *tied
        expect: {encounter: {order: [ilse, gorm, nyx]}}
