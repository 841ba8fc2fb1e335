# Weapons that leave the hand. Ilse hits on 9 + 4 = 13 with her axe, and acts first.
system: 3d6
rules:
  moves: {hurl: {throws_weapon: true}}
  homebrew:
    items:
      saw:
        weapon: {name: Bone Saw, skill: axe, required_strength: 4, damage_class: 1, damage_type: piercing}
        effects: [{trigger: roll, when: ["roll:check"], do: [{bonus: 2}]}]
    actions:
      lob: {like: hit}
state:
  combatants:
    - id: ilse
      side: party
      stats: {strength: 14, agility: 9, speed: 0}
      skills: {axe: 4}
      max_stamina: 30
      max_body: 12
      weapon: &axe {name: Axe, skill: axe, required_strength: 13, damage_class: 2, damage_type: impact}
    - {id: gorm, side: raiders, stats: {speed: 0}, max_stamina: 18, max_body: 10}
scenarios:
  - name: a thrown weapon is kept, and is back when the encounter ends
    steps:
      - do: &start {type: start_encounter, initiative: {ilse: 2, gorm: 1}}
      - do: &throw {type: hit, actor: ilse, target: gorm, moves: {throw: 1}, dice: {ilse: {attack: [6, 6, 6]}}}
        expect: {combatants: {ilse: {weapon: null, dropped: [{hand: weapon, weapon: *axe}]}}, cites: [weapon.dropped]}
      - do: {type: end_encounter}
        expect: {combatants: {ilse: {weapon: *axe}}, cites: [weapon.dropped]}
      - do: &pick_up {type: pick_up, actor: ilse}
        expect: {refused: needs_equipment}
  - name: picking it up takes an action
    steps:
      - do: *start
      - do: *throw
      - do: *pick_up
        expect: {refused: cannot_pay}
      - do: {type: end_turn}
      - do: {type: end_turn}
      - do: *pick_up
        expect: {combatants: {ilse: {weapon: *axe, actions: 0}}, cites: [action.pick_up]}
  - name: outside an encounter it lies there until it is picked up, or until a rest
    steps:
      - do: *throw
      - do: *pick_up
        expect: {combatants: {ilse: {weapon: *axe}}}
      - do: *throw
      - do: {type: rest, actor: ilse, days: 0}
        expect: {combatants: {ilse: {weapon: *axe}}}
      - do: *throw
      - do: *start
        expect: {combatants: {ilse: {weapon: null}}}
  - name: a house move in a homebrew action keeps it too, and an item's effects come back with it
    set: {ilse: {weapon: saw}}
    steps:
      - do: *start
      - do: {<<: *throw, type: use, action: lob, moves: {hurl: 1}}
      - do: &check {type: check, actor: ilse, stat: agility}
        expect: {outcome: {target: 9}}
      - do: {type: pick_up, actor: ilse, item: bone saw, force: true}
      - do: *check
        expect: {outcome: {target: 11}}
  - name: a weapon goes back to the hand that threw it
    set: {ilse: {off_hand: saw}}
    steps:
      - do: {<<: *throw, with: off_hand}
      - do: *throw
      - do: {type: pick_up, actor: ilse, item: Axe}
        expect: {combatants: {ilse: {weapon: *axe, off_hand: null}}}
      - do: {type: pick_up, actor: ilse, item: Axe}
        expect: {refused: needs_equipment}
      - do: *pick_up
        expect: {combatants: {ilse: {weapon: *axe, off_hand: {name: saw}}}}
  - name: a hand that was filled meanwhile loses neither weapon
    steps:
      - do: *start
      - do: *throw
      - do: {type: edit, target: ilse, set: {weapon: saw}}
      - do: {type: end_encounter}
        expect: {combatants: {ilse: {weapon: {name: saw}, dropped: [{weapon: *axe}]}}}
      - do: *pick_up
        expect: {combatants: {ilse: {weapon: *axe, dropped: [{hand: weapon, weapon: {name: saw}}]}}}
  - name: a shield keeps a weapon out of the off hand
    set: {ilse: {shield: {resilience: 2}, dropped: [{hand: off_hand, weapon: saw}]}}
    steps:
      - do: *pick_up
        expect: {refused: needs_equipment}
      - do: {type: rest, actor: ilse}
        expect: {combatants: {ilse: {off_hand: null, dropped: [{weapon: {name: saw}}]}}}
  - name: of two weapons thrown from one hand, the first comes back to it
    steps:
      - do: *start
      - do: *throw
      - do: {type: edit, target: ilse, set: {weapon: saw}}
      - do: {<<: *throw, force: true}
      - do: {type: end_encounter}
        expect: {combatants: {ilse: {weapon: *axe, dropped: [{weapon: {name: saw}}]}}}
  - name: an edit can take a dropped weapon away for good
    steps:
      - do: *throw
      - do: {type: edit, target: ilse, set: {dropped: null}}
      - do: *pick_up
        expect: {refused: needs_equipment}
  - name: a Throw that was logged with no dropped weapon still undoes
    set: {ilse: {weapon: null}}
    steps:
      - do: {type: undo, changes: [{combatant: ilse, field: weapon, before: *axe, after: null}]}
        expect: {combatants: {ilse: {weapon: *axe}}}
