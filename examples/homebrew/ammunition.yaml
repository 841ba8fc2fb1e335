# Arrows that run out. Ilse has a bow, a dagger, and two arrows left.
system: shattered-wilds
rules:
  homebrew:
    counters:
      arrows: {summary: A quiver. Nothing refills it., max: 20}
    everyone:
      ammunition:
        summary: Each attack with a ranged weapon costs an arrow.
        effects:
          - trigger: action
            when: ["action:attack", "weapon:ranged"]
            do: [{add: {arrows: 1}}]
state:
  combatants:
    - {id: ilse, side: party, equipment: [bow, dagger], counters: {arrows: 2}}
    - {id: brute, side: raiders, max_vp: 20}
definitions:
  - &shoot {type: strike, actor: ilse, target: brute}
scenarios:
  - name: two shots empty the quiver, and then only the dagger is left
    steps:
      - do: *shoot
        expect: {combatants: {ilse: {ap: 2, counters: {arrows: 1}}}}
      - do: *shoot
        expect: {combatants: {ilse: {ap: 0, counters: {arrows: 0}}}}
      - do: {type: end_turn, actor: ilse}
      - do: *shoot
        expect: {refused: cannot_pay}
      - do: {<<: *shoot, weapon: dagger}
        expect: {combatants: {ilse: {ap: 2}}}
  - name: the GM hands out more
    steps:
      - do: {type: adjust, target: ilse, by: {counters: {arrows: 10}}}
        expect: {combatants: {ilse: {counters: {arrows: 12}}}}
