# A ward that takes damage in its bearer's place. Mira has 5 VP and 5 FP.
system: shattered-wilds
rules:
  homebrew:
    counters:
      ward: {max: 4, start: 0, refills: short_rest}
    feats:
      abjurer:
        summary: It can use Raise Ward. Damage to its VP comes off the ward first.
        effects:
          - trigger: take_damage
            when: ["pool:vp"]
            do: [{absorb: ward}]
    actions:
      raise_ward:
        summary: Brings the ward to 4.
        when: ["feat:abjurer", {not: "full:ward"}]
        cost: {ap: 1, fp: 1}
        effects: [{trigger: result, do: [{gain: {ward: 4}}]}]
state:
  combatants:
    - {id: mira, side: party, feats: [abjurer], equipment: [dagger]}
    - {id: brute, side: raiders, template: bandit}
definitions:
  - &raise {type: use, action: raise_ward, actor: mira}
  - &blow {type: damage, target: mira, amount: 3}
scenarios:
  - name: a ward of 4 takes all of one blow of 3, and 1 of the next
    steps:
      - do: *raise
        expect: {combatants: {mira: {fp: 4, counters: {ward: 4}}}}
      - do: *blow
        expect: {combatants: {mira: {vp: 5, counters: {ward: 1}}}}
      - do: *blow
        expect: {combatants: {mira: {vp: 3}}}
  - name: a rest ends it
    steps:
      - do: *raise
      - do: {type: rest, actor: mira}
      - do: *blow
        expect: {combatants: {mira: {vp: 2}}}
