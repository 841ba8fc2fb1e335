# A step through the shadows, to the side of a foe.
system: shattered-wilds
rules:
  homebrew:
    counters:
      shadow_steps: {max: 1, refills: short_rest}
    feats:
      shade: {summary: It can use Shadow Step.}
    actions:
      shadow_step:
        summary: Once between rests, it appears beside someone within 12 hexes.
        when: ["feat:shade"]
        cost: {ap: 1, shadow_steps: 1}
        range: 12
        effects: [{trigger: result, do: [{teleport: 12}]}]
state:
  map: {grid: hex}
  combatants:
    - {id: shade, side: party, feats: [shade], equipment: [rapier], at: [0, 0]}
    - {id: archer, side: raiders, template: archer, at: [12, 0]}
definitions:
  - &step {type: use, action: shadow_step, actor: shade, target: archer}
scenarios:
  - name: it crosses eleven hexes for 1 AP, once
    steps:
      - do: *step
        expect: {combatants: {shade: {at: [11, 0], ap: 3}}}
      - do: *step
        expect: {refused: cannot_pay}
