# Is a Focused Strike worth it, and what does a Dodge do to a Strike?
system: shattered-wilds
state:
  combatants:
    - {id: wren, name: Wren, side: party, level: 3, stats: {body: 2, dex: 4}, equipment: [rapier]}
    - {id: brute, name: Brute, side: raiders, stats: {body: 2}, equipment: [mace, light_armor]}
commands:
  - {type: strike, actor: wren, target: brute}
  - {type: focused_strike, actor: wren, target: brute}
  - {type: strike, actor: wren, target: brute, choices: {brute: {defense: dodge, shrug_off: true}}}
