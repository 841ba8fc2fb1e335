# Exact odds, counted over the 216 rolls of 3d6, and fights whose result follows from how they are set up.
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
scenarios:
  - name: 108 of 216 rolls are 10 or less, and 181 are 13 or less
    steps:
      - odds: {type: check, actor: ilse, stat: constitution}
        expect: {success: {exact: 1/2}}
      - odds: {type: hit, actor: ilse, target: gorm}
        expect: {success: {exact: 181/216}}
  - name: a hit on 10 with two piercing dice averages half of 2 x 14/6 Stamina and half of 2 x 7/6 Body
    steps:
      - odds: {type: hit, actor: gorm, target: ilse}
        expect: {damage: {ilse: {stamina: {mean_exact: 7/3}, body: {mean_exact: 7/6}}}}
  - name: one impact die deals 0, 1 or 2 Body, and only a 6 fells someone on 1
    set: {gorm: {body: 1}}
    steps:
      - odds: {type: damage, target: gorm, damage_class: 1, damage_type: impact}
        expect:
          damage: {gorm: {body: {distribution: [{amount: 0, exact: 1/6}, {amount: 1, exact: 2/3}, {amount: 2, exact: 1/6}]}}}
          conditions: {gorm: {unconscious: {exact: 1/6}}}
  - name: a hit score of 2 survives a parry on 11 unless the parry rolls 8 or less, which 56 of 216 do
    steps:
      - odds: {type: hit, actor: ilse, target: gorm, choices: {gorm: {defense: parry}}, dice: {ilse: {attack: [3, 4, 4]}}}
        expect: {success: {exact: 20/27}}
  - name: "house rule: natural criticals leave one chance in 216 either way"
    rules: {criticals: natural}
    steps:
      - odds: {type: check, actor: ilse, stat: agility, modifier: -20}
        expect: {success: {exact: 1/216}}
      - odds: {type: check, actor: ilse, stat: agility, modifier: 20}
        expect: {success: {exact: 215/216}}
  - name: someone who always acts first, hits and fells wins every fight in one round
    seed: sure
    set:
      ilse:
        stats: {strength: 14, agility: 60, initiative: 60, speed: 0}
        weapon: {skill: axe, required_strength: 4, damage_class: 60, damage_type: piercing}
    steps:
      - simulate: {fights: 20}
        expect: {wins: {party: 20, raiders: 0}, draws: 0, unfinished: 0, total_rounds: 20, downs: {ilse: 0, gorm: 20}}
  - name: twins win about half each
    seed: twins
    state:
      combatants:
        - {id: castor, side: east, max_stamina: 20, max_body: 4,
           stats: &twin {strength: 12, agility: 11, constitution: 10, willpower: 10, initiative: 10, speed: 2}}
        - {id: pollux, side: west, max_stamina: 20, max_body: 4, stats: *twin}
    steps:
      # Four standard errors of 400 fights are 0.1.
      - simulate: {fights: 400}
        expect: {fights: 400, win_rate: {east: {value: {min: 0.4, max: 0.6}}, west: {value: {min: 0.4, max: 0.6}}}}
