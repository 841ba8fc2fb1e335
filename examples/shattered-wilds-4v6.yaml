# Four travellers are waylaid at a ford by six raiders.
system: shattered-wilds
state:
  combatants:
    - {id: wren, name: Wren, side: party, player: true, reactions: auto, level: 3,
       stats: {body: 2, dex: 4, wis: 2}, equipment: [rapier, light_armor]}
    - {id: osk, name: Osk, side: party, player: true, reactions: auto, level: 3, size: small,
       stats: {body: 3, str: 3, con: 4}, equipment: [mace, medium_armor, small_shield]}
    - {id: ilse, name: Ilse, side: party, player: true, reactions: auto, level: 3,
       stats: {body: 2, dex: 4, perception: 3}, equipment: [bow, dagger, light_armor]}
    - {id: tamu, name: Tamu, side: party, player: true, reactions: auto, level: 3, size: large,
       stats: {body: 2, str: 4, cha: 2}, equipment: [longsword, medium_armor]}
    - {id: captain, name: Captain, side: raiders, hidden: true, reactions: auto, level: 3,
       stats: {body: 2, str: 3}, equipment: [spear, medium_armor]}
    - {id: brute, name: Brute, side: raiders, reactions: auto,
       stats: {body: 2, dex: 0}, equipment: [mace, light_armor]}
    - {id: sniper, name: Sniper, side: raiders, reactions: auto,
       stats: {body: 0, dex: 1}, equipment: [crossbow]}
    - {id: raider-1, name: Raider 1, side: raiders, reactions: auto,
       stats: {body: 0}, equipment: [hatchet, small_shield]}
    - {id: raider-2, name: Raider 2, side: raiders, reactions: auto,
       stats: {body: 0}, equipment: [hatchet, small_shield]}
    - {id: raider-3, name: Raider 3, side: raiders, reactions: auto,
       stats: {body: 0}, equipment: [dagger]}
