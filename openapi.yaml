info:
  description: 'Resolves tabletop RPG combat for Shattered Wilds (2d12) and a 3d6 roll-under game. It
    keeps nothing: each request carries its state, and the same request with the same seed gives the same
    bytes. Numbers are strict and unknown fields are errors. The games'' own names are read without regard
    to letter case, spaces or hyphens; ids are exact.'
  license:
    name: MIT
    identifier: MIT
  title: Rulekeeper
  version: 0.2.0
servers:
- url: /
  description: The service that this document came from.
security:
- {}
- key: []
paths:
  /v1/shattered-wilds/check:
    post:
      operationId: checkShatteredWilds
      summary: One roll, with no combatant
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsCheckRequest'
            example:
              modifier: 3
              dc: 12
              seed: table-4
      responses:
        '200':
          description: One roll.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShatteredWildsCheckReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/damage:
    post:
      operationId: damageShatteredWilds
      summary: Absorb damage into one combatant
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsDamageRequest'
            example:
              combatant:
                id: bandit
                name: Bandit
                side: raiders
                stats:
                  body: 2
              amount: 3
              choices:
                shrug_off: true
              seed: a
      responses:
        '200':
          description: One combatant afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShatteredWildsCombatantReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/conditions:
    post:
      operationId: conditionsShatteredWilds
      summary: Add or remove conditions on one combatant
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsConditionsRequest'
            example:
              combatant:
                id: bandit
                name: Bandit
                side: raiders
                stats:
                  body: 2
              add:
              - prone
              - name: blinded
                turns: 1
      responses:
        '200':
          description: One combatant afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShatteredWildsCombatantReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/resolve:
    post:
      operationId: resolveShatteredWilds
      summary: Resolve any commands on any state
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsResolveRequest'
            example:
              state:
                combatants:
                - id: revia
                  name: Revia
                  side: party
                  level: 3
                  stats:
                    dex: 3
                  equipment:
                  - rapier
                - id: bandit
                  name: Bandit
                  side: raiders
                  stats:
                    body: 2
                  equipment:
                  - mace
                  - light_armor
                  reactions: auto
              commands:
              - type: strike
                actor: revia
                target: bandit
              seed: table-4
      responses:
        '200':
          description: The state after the commands, and how it came about.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShatteredWildsResolveReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/play:
    post:
      operationId: playShatteredWilds
      summary: Play at a table, for the GM or a player
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsPlayRequest'
            example:
              state:
                combatants:
                - id: revia
                  name: Revia
                  side: party
                  level: 3
                  stats:
                    dex: 3
                  equipment:
                  - rapier
                - id: bandit
                  name: Bandit
                  side: raiders
                  stats:
                    body: 2
                  equipment:
                  - mace
                  - light_armor
                  reactions: auto
              text: strike bandit
              player:
                controls:
                - revia
              seed: table-4
      responses:
        '200':
          description: What was played. Only `public` is for players; the rest is the host's.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShatteredWildsPlayReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/view:
    post:
      operationId: viewShatteredWilds
      summary: Show the table as the GM or a player sees it
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsViewRequest'
            example:
              state:
                combatants:
                - id: revia
                  name: Revia
                  side: party
                  level: 3
                  stats:
                    dex: 3
                  equipment:
                  - rapier
                - id: bandit
                  name: Bandit
                  side: raiders
                  stats:
                    body: 2
                  equipment:
                  - mace
                  - light_armor
                  reactions: auto
              player:
                controls:
                - revia
      responses:
        '200':
          description: The table as one person sees it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ViewReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/options:
    post:
      operationId: optionsShatteredWilds
      summary: List what an actor may do now
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsOptionsRequest'
            example:
              state:
                combatants:
                - id: revia
                  name: Revia
                  side: party
                  level: 3
                  stats:
                    dex: 3
                  equipment:
                  - rapier
                - id: bandit
                  name: Bandit
                  side: raiders
                  stats:
                    body: 2
                  equipment:
                  - mace
                  - light_armor
                  reactions: auto
              actor: revia
              target: bandit
      responses:
        '200':
          description: What an actor may do now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShatteredWildsOptionsReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/measure:
    post:
      operationId: measureShatteredWilds
      summary: Find the cells of a command's route or area, or of the auras
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsMeasureRequest'
            example:
              state:
                combatants:
                - id: bandit
                  name: Bandit
                  side: raiders
                  stats:
                    body: 2
                  at:
                  - 0
                  - 0
                map:
                  grid: hex
              command:
                type: stride
                actor: bandit
                to:
                - 2
                - 0
      responses:
        '200':
          description: Cells to draw. Nothing is rolled.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MeasureReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/advise:
    post:
      operationId: adviseShatteredWilds
      summary: Rank what an actor should do now
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsAdviseRequest'
            example:
              state:
                combatants:
                - id: revia
                  name: Revia
                  side: party
                  level: 3
                  stats:
                    dex: 3
                  equipment:
                  - rapier
                - id: bandit
                  name: Bandit
                  side: raiders
                  stats:
                    body: 2
                  equipment:
                  - mace
                  - light_armor
                  reactions: auto
              actor: revia
              limit: 3
      responses:
        '200':
          description: What a combatant should do now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShatteredWildsAdviseReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/parse:
    post:
      operationId: parseShatteredWilds
      summary: Read commands as people type them
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsParseRequest'
            example:
              state:
                combatants:
                - id: revia
                  name: Revia
                  side: party
                  level: 3
                  stats:
                    dex: 3
                  equipment:
                  - rapier
                - id: bandit
                  name: Bandit
                  side: raiders
                  stats:
                    body: 2
                  equipment:
                  - mace
                  - light_armor
                  reactions: auto
              actor: revia
              text: strike bandit with rapier +2
      responses:
        '200':
          description: What the text says.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ParseReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/odds:
    post:
      operationId: oddsShatteredWilds
      summary: Find the exact odds of one command
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsOddsRequest'
            example:
              state:
                combatants:
                - id: revia
                  name: Revia
                  side: party
                  level: 3
                  stats:
                    dex: 3
                  equipment:
                  - rapier
                - id: bandit
                  name: Bandit
                  side: raiders
                  stats:
                    body: 2
                  equipment:
                  - mace
                  - light_armor
                  reactions: auto
              command:
                type: strike
                actor: revia
                target: bandit
      responses:
        '200':
          description: The exact odds of a command.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OddsReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/simulate:
    post:
      operationId: simulateShatteredWilds
      summary: Play whole fights
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsSimulateRequest'
            example:
              state:
                combatants:
                - id: revia
                  name: Revia
                  side: party
                  level: 3
                  stats:
                    dex: 3
                  equipment:
                  - rapier
                - id: bandit
                  name: Bandit
                  side: raiders
                  stats:
                    body: 2
                  equipment:
                  - mace
                  - light_armor
                  reactions: auto
              fights: 100
              seed: table-4
      responses:
        '200':
          description: Counts over whole fights. Those of separate ranges with one seed add up exactly.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShatteredWildsSimulateReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/difficulty:
    post:
      operationId: difficultyShatteredWilds
      summary: Say in a word how hard a fight is
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsDifficultyRequest'
            example:
              state:
                combatants:
                - id: revia
                  name: Revia
                  side: party
                  level: 3
                  stats:
                    dex: 3
                  equipment:
                  - rapier
                - id: bandit
                  name: Bandit
                  side: raiders
                  stats:
                    body: 2
                  equipment:
                  - mace
                  - light_armor
                  reactions: auto
              side: party
      responses:
        '200':
          description: How hard the fight is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DifficultyReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/rules:
    post:
      operationId: houseRulesShatteredWilds
      summary: The catalogue under these house rules, homebrew included
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsRulesRequest'
            example:
              rules:
                homebrew:
                  conditions:
                    hexed:
                      effects:
                      - trigger: roll
                        when:
                        - roll:attack
                        do:
                        - bonus: -2
      responses:
        '200':
          description: Everything that a game offers.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Catalogue'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
    get:
      operationId: rulesShatteredWilds
      tags:
      - Shattered Wilds
      responses:
        '200':
          description: Everything that a game offers.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Catalogue'
        '401':
          $ref: '#/components/responses/Problem401'
        '422':
          $ref: '#/components/responses/Problem422'
      summary: 'The catalogue: actions, conditions, equipment, house rules and rule ids'
      parameters:
      - name: edition
        in: query
        description: The edition to describe.
        schema:
          type: string
          enum:
          - 2025-07
          - 2026-02
        example: 2025-07
  /v1/shattered-wilds/import:
    post:
      operationId: importShatteredWilds
      summary: Turn a share string or Foundry props into a combatant
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsImportRequest'
            example:
              props:
                name: Wren
                race: Elf
                class: Rogue
                Level: '2'
                Body: '1'
      responses:
        '200':
          description: A character, ready to be put in a state.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShatteredWildsImportReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/shattered-wilds/import-map:
    post:
      operationId: import-mapShatteredWilds
      summary: Make a map from a Universal VTT file, a drawing in characters or a share string
      tags:
      - Shattered Wilds
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShatteredWildsImportMapRequest'
            example:
              share_string: eyJ2ZXJzaW9uIjoxLCJuYW1lIjoiR2xhZGUiLCJtYXAiOnsic2l6ZSI6eyJ3aWR0aCI6NCwiaGVpZ2h0IjozfSwiZHJhd2luZ3MiOlt7InR5cGUiOiJzdGFtcCIsImhleCI6eyJxIjoyLCJyIjowfSwiaWNvbiI6IkZhVHJlZSJ9XX19
              legend:
                FaTree: solid
      responses:
        '200':
          description: A map, ready to be put in a state.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportMapReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/check:
    post:
      operationId: checkThreeD6
      summary: One roll, with no combatant
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6CheckRequest'
            example:
              target: 11
              modifier: -1
              seed: table-4
      responses:
        '200':
          description: One roll.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThreeD6CheckReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/damage:
    post:
      operationId: damageThreeD6
      summary: Absorb damage into one combatant
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6DamageRequest'
            example:
              combatant:
                id: bron
                name: Bron
                side: raiders
                stats:
                  strength: 12
                  agility: 8
                  constitution: 11
                  willpower: 10
                  initiative: 10
                  speed: 3
                skills:
                  sword: 4
                  shield: 3
                max_stamina: 24
                max_body: 10
                weapon:
                  name: Sword
                  skill: sword
                  required_strength: 10
                  damage_class: 3
                  damage_type: impact
                armor: 2
              damage_class: 3
              damage_type: impact
              seed: a
      responses:
        '200':
          description: One combatant afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThreeD6CombatantReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/conditions:
    post:
      operationId: conditionsThreeD6
      summary: Add or remove conditions on one combatant
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6ConditionsRequest'
            example:
              combatant:
                id: bron
                name: Bron
                side: raiders
                stats:
                  strength: 12
                  agility: 8
                  constitution: 11
                  willpower: 10
                  initiative: 10
                  speed: 3
                skills:
                  sword: 4
                  shield: 3
                max_stamina: 24
                max_body: 10
                weapon:
                  name: Sword
                  skill: sword
                  required_strength: 10
                  damage_class: 3
                  damage_type: impact
                armor: 2
              add:
              - name: On fire
                custom: true
      responses:
        '200':
          description: One combatant afterwards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThreeD6CombatantReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/resolve:
    post:
      operationId: resolveThreeD6
      summary: Resolve any commands on any state
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6ResolveRequest'
            example:
              state:
                combatants:
                - id: ada
                  name: Ada
                  side: party
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                - id: bron
                  name: Bron
                  side: raiders
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                  armor: 2
                  shield:
                    resilience: 3
              commands:
              - type: hit
                actor: ada
                target: bron
                choices:
                  bron:
                    defense: parry
              seed: table-4
      responses:
        '200':
          description: The state after the commands, and how it came about.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThreeD6ResolveReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/play:
    post:
      operationId: playThreeD6
      summary: Play at a table, for the GM or a player
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6PlayRequest'
            example:
              state:
                combatants:
                - id: ada
                  name: Ada
                  side: party
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                - id: bron
                  name: Bron
                  side: raiders
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                  armor: 2
                  shield:
                    resilience: 3
              text: hit bron
              player:
                controls:
                - ada
              seed: table-4
      responses:
        '200':
          description: What was played. Only `public` is for players; the rest is the host's.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThreeD6PlayReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/view:
    post:
      operationId: viewThreeD6
      summary: Show the table as the GM or a player sees it
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6ViewRequest'
            example:
              state:
                combatants:
                - id: ada
                  name: Ada
                  side: party
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                - id: bron
                  name: Bron
                  side: raiders
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                  armor: 2
                  shield:
                    resilience: 3
              player:
                controls:
                - ada
      responses:
        '200':
          description: The table as one person sees it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ViewReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/options:
    post:
      operationId: optionsThreeD6
      summary: List what an actor may do now
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6OptionsRequest'
            example:
              state:
                combatants:
                - id: ada
                  name: Ada
                  side: party
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                - id: bron
                  name: Bron
                  side: raiders
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                  armor: 2
                  shield:
                    resilience: 3
              actor: ada
              target: bron
      responses:
        '200':
          description: What an actor may do now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThreeD6OptionsReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/measure:
    post:
      operationId: measureThreeD6
      summary: Find the cells of a command's route or area, or of the auras
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6MeasureRequest'
            example:
              state:
                combatants:
                - id: ada
                  name: Ada
                  side: party
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                  at:
                  - 0
                  - 0
                map:
                  grid: square
              command:
                type: move
                actor: ada
                to:
                - 2
                - 0
      responses:
        '200':
          description: Cells to draw. Nothing is rolled.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MeasureReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/advise:
    post:
      operationId: adviseThreeD6
      summary: Rank what an actor should do now
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6AdviseRequest'
            example:
              state:
                combatants:
                - id: ada
                  name: Ada
                  side: party
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                - id: bron
                  name: Bron
                  side: raiders
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                  armor: 2
                  shield:
                    resilience: 3
              actor: ada
              limit: 1
      responses:
        '200':
          description: What a combatant should do now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThreeD6AdviseReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/parse:
    post:
      operationId: parseThreeD6
      summary: Read commands as people type them
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6ParseRequest'
            example:
              state:
                combatants:
                - id: ada
                  name: Ada
                  side: party
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                - id: bron
                  name: Bron
                  side: raiders
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                  armor: 2
                  shield:
                    resilience: 3
              actor: ada
              text: hit bron charge
      responses:
        '200':
          description: What the text says.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ParseReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/odds:
    post:
      operationId: oddsThreeD6
      summary: Find the exact odds of one command
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6OddsRequest'
            example:
              state:
                combatants:
                - id: ada
                  name: Ada
                  side: party
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                - id: bron
                  name: Bron
                  side: raiders
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                  armor: 2
                  shield:
                    resilience: 3
              command:
                type: hit
                actor: ada
                target: bron
                choices:
                  bron:
                    defense: parry
      responses:
        '200':
          description: The exact odds of a command.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OddsReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/simulate:
    post:
      operationId: simulateThreeD6
      summary: Play whole fights
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6SimulateRequest'
            example:
              state:
                combatants:
                - id: ada
                  name: Ada
                  side: party
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                - id: bron
                  name: Bron
                  side: raiders
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                  armor: 2
                  shield:
                    resilience: 3
              fights: 100
              seed: table-4
      responses:
        '200':
          description: Counts over whole fights. Those of separate ranges with one seed add up exactly.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ThreeD6SimulateReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/difficulty:
    post:
      operationId: difficultyThreeD6
      summary: Say in a word how hard a fight is
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6DifficultyRequest'
            example:
              state:
                combatants:
                - id: ada
                  name: Ada
                  side: party
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                - id: bron
                  name: Bron
                  side: raiders
                  stats:
                    strength: 12
                    agility: 8
                    constitution: 11
                    willpower: 10
                    initiative: 10
                    speed: 3
                  skills:
                    sword: 4
                    shield: 3
                  max_stamina: 24
                  max_body: 10
                  weapon:
                    name: Sword
                    skill: sword
                    required_strength: 10
                    damage_class: 3
                    damage_type: impact
                  armor: 2
                  shield:
                    resilience: 3
              side: party
      responses:
        '200':
          description: How hard the fight is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DifficultyReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/3d6/rules:
    post:
      operationId: houseRulesThreeD6
      summary: The catalogue under these house rules, homebrew included
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6RulesRequest'
            example:
              rules:
                homebrew:
                  conditions:
                    hexed:
                      effects:
                      - trigger: roll
                        when:
                        - roll:attack
                        do:
                        - bonus: -2
      responses:
        '200':
          description: Everything that a game offers.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Catalogue'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
    get:
      operationId: rulesThreeD6
      tags:
      - 3d6
      responses:
        '200':
          description: Everything that a game offers.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Catalogue'
        '401':
          $ref: '#/components/responses/Problem401'
        '422':
          $ref: '#/components/responses/Problem422'
      summary: 'The catalogue: actions, conditions, equipment, house rules and rule ids'
      parameters: []
  /v1/3d6/import-map:
    post:
      operationId: import-mapThreeD6
      summary: Make a map from a Universal VTT file, a drawing in characters or a share string
      tags:
      - 3d6
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ThreeD6ImportMapRequest'
            example:
              text: '#######

                #A.+.B#

                #######'
      responses:
        '200':
          description: A map, ready to be put in a state.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportMapReply'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/systems:
    get:
      operationId: systems
      tags:
      - Service
      responses:
        '200':
          description: The games that the service resolves.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SystemsReply'
        '401':
          $ref: '#/components/responses/Problem401'
      summary: The games
  /health:
    get:
      operationId: health
      tags:
      - Service
      responses:
        '200':
          description: The service is up.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HealthReply'
      summary: Liveness
      security: []
  /bridge/foundry/module.json:
    get:
      operationId: foundryManifest
      summary: The Foundry manifest
      tags:
      - Bridge
      security: []
      responses:
        '200':
          description: The Foundry manifest, set up for this service.
          content:
            application/json: {}
        '400':
          $ref: '#/components/responses/Problem400'
  /bridge/foundry/rulekeeper.zip:
    get:
      operationId: foundryModule
      summary: The Foundry module
      tags:
      - Bridge
      security: []
      responses:
        '200':
          description: The Foundry module, set up for this service.
          content:
            application/zip: {}
        '400':
          $ref: '#/components/responses/Problem400'
  /bridge/roll20/rulekeeper.user.js:
    get:
      operationId: roll20Script
      summary: The Roll20 userscript
      tags:
      - Bridge
      security: []
      responses:
        '200':
          description: The Roll20 userscript, set up for this service.
          content:
            text/javascript: {}
        '400':
          $ref: '#/components/responses/Problem400'
openapi: 3.1.0
components:
  schemas:
    Absorb:
      type: object
      description: The operation `absorb`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        absorb:
          type: string
          minLength: 1
          maxLength: 100
          description: Takes the damage off this counter, as far as it lasts.
      required:
      - absorb
      additionalProperties: false
    Act:
      type: object
      description: The operation `act`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        act:
          type: string
          minLength: 1
          maxLength: 100
          description: Takes this action at once, aimed at the other party, for no AP or action. The effect
            waits for a moment when the action is possible.
      required:
      - act
      additionalProperties: false
    ActionEntry:
      type: object
      description: Something that a combatant can do.
      properties:
        name:
          type: string
          description: Its name in requests.
        label:
          type: string
          description: Its name for people.
        rule:
          type: string
          description: The id of its rule.
        origin:
          type: string
          enum:
          - book
          - author
          - assumed
          - house
          description: Where that rule comes from.
        summary:
          type: string
          description: What it does.
        kind:
          type: string
          description: Its group, such as `attack` or `reaction`.
        command:
          type: boolean
          description: Whether it is a command's `type`, rather than only an answer.
        use:
          type: boolean
          description: Whether it is the `action` of a `use` command.
        cost:
          type: object
          additionalProperties:
            type: integer
          description: What it costs, by field, such as `ap`. Free parts are left out.
        traits:
          type: array
          items:
            type: string
          description: Such as `concentrate` or `melee`.
        dc:
          type:
          - integer
          - 'null'
          description: The DC of its check, if that is fixed.
        bonus:
          type: integer
          description: What it adds to its roll.
        area:
          description: Its `area` as homebrew writes it, or null. `toward` or `target` aims it.
        harmful:
          type: boolean
          description: Whether it is meant to harm its targets, so that an ally is a mistake.
        unused_fields:
          type: array
          items:
            type: string
          description: The fields of its command that it never takes.
        aimed:
          type: boolean
          description: Whether it has an area that is aimed, and not all around its actor.
      required:
      - name
      - label
      - rule
      - origin
      - summary
      - kind
      - command
      - use
      - cost
      - traits
      - dc
      - bonus
      - area
      - harmful
      - unused_fields
      - aimed
    AddBonus:
      type: object
      description: The operation `bonus`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        per:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Multiplies its numbers: by the `rank` of the effect''s condition, each `shift`,
            a stat, a counter, or the damage `dealt` or `absorbed`. `vp_dealt` and the like count one
            pool, and 3d6 has `score` in place of `shift`.'
        half:
          type: boolean
          description: 'Halves its numbers in the end, rounding down. Default: `false`.'
          x-default: false
        bonus:
          anyOf:
          - type: integer
            minimum: -1000
            maximum: 1000
          - type: string
            minLength: 1
            maxLength: 20
          description: Adds to the roll.
      required:
      - bonus
      additionalProperties: false
    AddToFigures:
      type: object
      description: The operation `add`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        per:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Multiplies its numbers: by the `rank` of the effect''s condition, each `shift`,
            a stat, a counter, or the damage `dealt` or `absorbed`. `vp_dealt` and the like count one
            pool, and 3d6 has `score` in place of `shift`.'
        half:
          type: boolean
          description: 'Halves its numbers in the end, rounding down. Default: `false`.'
          x-default: false
        add:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            anyOf:
            - type: integer
              minimum: -1000
              maximum: 1000
            - type: string
              minLength: 1
              maxLength: 20
          minProperties: 1
          maxProperties: 8
          description: 'Adds to figures, such as `{ap: -1}`.'
        min:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: What it cannot take a figure below.
      required:
      - add
      additionalProperties: false
    AddTrait:
      type: object
      description: The operation `add_trait`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        add_trait:
          type: string
          minLength: 1
          maxLength: 100
          description: Gives the action a trait.
      required:
      - add_trait
      additionalProperties: false
    AmountProbability:
      type: object
      description: The chance of exactly one amount.
      properties:
        exact:
          type: string
          description: The fraction in lowest terms, such as `41/144` or `1/1`.
        value:
          type: number
          description: The same, to four decimal places.
        amount:
          type: integer
          description: The amount.
      required:
      - exact
      - value
      - amount
    AnyOf:
      type: object
      description: Holds if one of its tags does.
      properties:
        any:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 120
          minItems: 1
          maxItems: 12
          description: The tags.
      required:
      - any
      additionalProperties: false
    Area:
      type: object
      description: The cells that an action reaches, as far as walls let it. The actor is spared.
      properties:
        shape:
          type: string
          enum:
          - burst
          - cone
          - line
          description: A burst is around the actor, or with a `range` a cell. The rest start at the actor.
        size:
          type: integer
          minimum: 0
          maximum: 20
          description: Its radius or its length, in cells.
        'on':
          type: string
          enum:
          - allies
          - foes
          - everyone
          description: 'Who in it is a target. Default: `"everyone"`.'
          x-default: everyone
      required:
      - shape
      - size
      additionalProperties: false
    Audience:
      type: object
      description: What players may not know, besides the `withheld` and the numbers of the `hidden`.
      properties:
        withhold:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Those whom the words leave out. The rules treat them as seen, unlike the `withheld`.
        fog:
          type: boolean
          description: 'The words of a result also leave out whoever no side with a `player` sees after
            it, and the GM''s changes to the map. Default: `false`.'
          x-default: false
      additionalProperties: false
    Aura:
      type: object
      description: A condition that others have while they are near a bearer who is not down.
      properties:
        within:
          type: integer
          minimum: 1
          maximum: 20
          description: How many cells it reaches. Walls stop it.
        'on':
          type: string
          enum:
          - allies
          - foes
          - everyone
          description: 'Who has the condition. The bearer never does. Default: `"allies"`.'
          x-default: allies
        gives:
          type: string
          minLength: 1
          maxLength: 100
          description: A homebrew condition, with no rank.
      required:
      - within
      - gives
      additionalProperties: false
    BaseEntry:
      type: object
      description: '`basic`, the tactician or one of its styles.'
      properties:
        name:
          type: string
          description: Its name as a tactic's `base`.
        label:
          type: string
          description: Its name for people.
        summary:
          type: string
          description: How it plays.
        settings:
          type: object
          additionalProperties: {}
          description: The keys that it sets. A tactic's own replace them whole.
        refuses:
          type: array
          items:
            type: string
          description: The keys that it does not take.
      required:
      - name
      - label
      - summary
      - settings
      - refuses
    Block:
      type: object
      description: The operation `block`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        block:
          type: string
          minLength: 1
          maxLength: 100
          description: Rules out whatever has this trait; `any` rules out all.
      required:
      - block
      additionalProperties: false
    Bounds:
      type: object
      description: The map's edge. A hex's row is r and its column q + floor(r / 2).
      properties:
        columns:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: The first and the last column.
        rows:
          type: array
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: The first and the last row.
      required:
      - columns
      - rows
    BoundsInput:
      type: object
      description: The map's edge. A hex's row is r and its column q + floor(r / 2).
      properties:
        columns:
          type: array
          items:
            type: integer
            minimum: -10000
            maximum: 10000
          minItems: 2
          maxItems: 2
          description: The first and the last column.
        rows:
          type: array
          items:
            type: integer
            minimum: -10000
            maximum: 10000
          minItems: 2
          maxItems: 2
          description: The first and the last row.
      required:
      - columns
      - rows
      additionalProperties: false
    Cancel:
      type: object
      description: The operation `cancel`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        cancel:
          type: boolean
          description: '`true` ends the other''s action, which stays paid for.'
      required:
      - cancel
      additionalProperties: false
    Catalogue:
      type: object
      description: Everything that a game offers.
      properties:
        edition:
          type:
          - string
          - 'null'
          description: The edition described; null for a game with only one.
        editions:
          type: array
          items:
            type: string
          description: Every value of `rules.edition`, the default first.
        stats:
          type: object
          additionalProperties:
            type:
            - string
            - 'null'
          description: Every stat, with the one that it defaults to.
        actions:
          type: array
          items:
            $ref: '#/components/schemas/ActionEntry'
          description: Actions and reactions.
        decisions:
          type: array
          items:
            type: string
          description: The keys that `choices` may have, without any cause.
        equipment:
          type: array
          items: {}
          description: Items that a name alone can stand for.
        spells:
          type: array
          items:
            $ref: '#/components/schemas/SpellEntry'
          description: Spells.
        tables:
          type: object
          additionalProperties: {}
          description: The game's tables in force, by house-rule key.
        feats:
          type: array
          items:
            $ref: '#/components/schemas/FeatEntry'
          description: Feats.
        vocabulary:
          $ref: '#/components/schemas/VocabularyEntry'
          description: The words that effects are written in.
        system:
          type: string
          description: The game's id.
        name:
          type: string
          description: The game's name.
        die_sides:
          type: integer
          description: The kind of die that it rolls.
        pools:
          type: array
          items:
            type: string
          description: The fields that damage comes off.
        commands:
          type: array
          items:
            type: string
          description: Every command `type` of this edition.
        conditions:
          type: array
          items:
            $ref: '#/components/schemas/ConditionEntry'
          description: Conditions.
        counters:
          type: array
          items:
            $ref: '#/components/schemas/CounterEntry'
          description: Counters.
        zones:
          type: array
          items:
            $ref: '#/components/schemas/ZoneEntry'
          description: Homebrew kinds of zone.
        damage_types:
          type: array
          items:
            type: string
          description: Every `damage_type`.
        bestiary:
          type: array
          items:
            $ref: '#/components/schemas/FoeEntry'
          description: Ready-made foes, weakest rank first.
        house_rules:
          type: array
          items:
            $ref: '#/components/schemas/HouseRuleEntry'
          description: The keys of `rules`.
        rules:
          type: array
          items:
            $ref: '#/components/schemas/RuleEntry'
          description: Every rule.
        tactics:
          $ref: '#/components/schemas/TacticsEntry'
          description: What a combatant's `tactic` may say.
        reaction_tactic:
          type: string
          description: 'What `reactions: auto` does.'
        turn_tactic:
          type: string
          description: What a simulated combatant does on its turn.
      required:
      - edition
      - editions
      - stats
      - actions
      - decisions
      - equipment
      - spells
      - tables
      - feats
      - vocabulary
      - system
      - name
      - die_sides
      - pools
      - commands
      - conditions
      - counters
      - zones
      - damage_types
      - bestiary
      - house_rules
      - rules
      - tactics
      - reaction_tactic
      - turn_tactic
    Chance:
      type: object
      description: A roll of plain dice by the bearer, such as a 5 or 6 on 1d6.
      properties:
        dice:
          type: string
          minLength: 1
          maxLength: 20
          description: The dice, such as `1d6`.
        at_least:
          type: integer
          minimum: -1000
          maximum: 1000
          description: The least total that counts.
      required:
      - dice
      - at_least
      additionalProperties: false
    Change:
      type: object
      description: One difference between the state before and the state after.
      properties:
        combatant:
          type:
          - string
          - 'null'
          description: Whose field it is; null for the encounter's or the map's.
        field:
          type:
          - string
          - 'null'
          description: Such as `vp`, `conditions.prone` or `turn`; null for a join or a leave. `position`
            is the place in `combatants` that a leaver had. `map` is the whole map, `map.bounds` its edge
            and `map.zones.<id>` one zone. For `map.walls`, the other kinds of side, `map.doors` and `map.terrain.<kind>`,
            `before` lists the members that left and `after` those that came, each as `{index, member}`.
        before:
          description: The earlier value; null if there was none.
        after:
          description: The later value; null if there is none.
      required:
      - combatant
      - field
      - before
      - after
    ChangeInput:
      type: object
      description: One difference between the state before and the state after.
      properties:
        combatant:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Whose field it is; null for the encounter's or the map's.
        field:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 300
          description: Such as `vp`, `conditions.prone` or `turn`; null for a join or a leave. `position`
            is the place in `combatants` that a leaver had. `map` is the whole map, `map.bounds` its edge
            and `map.zones.<id>` one zone. For `map.walls`, the other kinds of side, `map.doors` and `map.terrain.<kind>`,
            `before` lists the members that left and `after` those that came, each as `{index, member}`.
        before:
          description: The earlier value; null if there was none.
        after:
          description: The later value; null if there is none.
      required:
      - combatant
      - field
      - before
      - after
      additionalProperties: false
    ChangeRank:
      type: object
      description: The operation `change_rank`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        per:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Multiplies its numbers: by the `rank` of the effect''s condition, each `shift`,
            a stat, a counter, or the damage `dealt` or `absorbed`. `vp_dealt` and the like count one
            pool, and 3d6 has `score` in place of `shift`.'
        half:
          type: boolean
          description: 'Halves its numbers in the end, rounding down. Default: `false`.'
          x-default: false
        change_rank:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            anyOf:
            - type: integer
              minimum: -1000
              maximum: 1000
            - type: string
              minLength: 1
              maxLength: 20
          minProperties: 1
          maxProperties: 8
          description: Adds to a condition's rank. It gives one that is not there, and at 0 ends it.
      required:
      - change_rank
      additionalProperties: false
    Citation:
      type: object
      description: A rule that played a part.
      properties:
        rule:
          type: string
          description: The rule's id in the catalogue.
        origin:
          type: string
          enum:
          - book
          - author
          - assumed
          - house
          description: Where the rule comes from.
      required:
      - rule
      - origin
    Clear:
      type: object
      description: The operation `clear`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        clear:
          type: string
          minLength: 1
          maxLength: 100
          description: Ends a condition.
      required:
      - clear
      additionalProperties: false
    CombatantTotals:
      type: object
      description: What one combatant did and suffered, added up over the fights.
      properties:
        damage_dealt:
          type: object
          additionalProperties:
            type: integer
          description: To others, by pool, before any floor on points.
        damage_taken:
          type: object
          additionalProperties:
            type: integer
          description: By pool, likewise. Costs are not damage.
        points_left:
          type: object
          additionalProperties:
            type: integer
          description: By pool, as each fight ended; none if below 0.
        actions:
          type: object
          additionalProperties:
            type: integer
          description: Times that it took each action or reaction.
        feats:
          type: object
          additionalProperties:
            type: integer
          description: Times that it chose to use each feat. None is passive.
      required:
      - damage_dealt
      - damage_taken
      - points_left
      - actions
      - feats
    ConditionEntry:
      type: object
      description: One of the game's conditions.
      properties:
        name:
          type: string
          description: Its name in requests.
        label:
          type: string
          description: Its name for people.
        rule:
          type: string
          description: The id of its rule.
        origin:
          type: string
          enum:
          - book
          - author
          - assumed
          - house
          description: Where that rule comes from.
        summary:
          type: string
          description: What it does.
        derived:
          type: boolean
          description: Whether it follows from points, and so cannot be added or removed.
        helpful:
          type:
          - boolean
          - 'null'
          description: True if it helps its bearer, false if it harms them, null if both or neither.
        ranked:
          type: boolean
          description: Whether it has a `rank`.
        effects:
          type: array
          items: {}
          description: Its effects, in the form that homebrew is written in.
      required:
      - name
      - label
      - rule
      - origin
      - summary
      - derived
      - helpful
      - ranked
      - effects
    ConditionName:
      type: object
      description: A condition to end.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: Its name.
          x-player: always
        custom:
          type: boolean
          description: 'Whether it is the table''s own. Default: `false`.'
          x-player: always
          title: A condition of your own
          x-default: false
        source:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Ends only what this source caused; null ends it all.
          x-player: always
          title: Only if caused by
      required:
      - name
      additionalProperties: false
    Counter:
      type: object
      description: A number that every combatant has, such as arrows or a daily use.
      properties:
        summary:
          type: string
          maxLength: 500
          description: 'What it counts, for people. Default: `""`.'
          x-default: ''
        max:
          type: integer
          minimum: 1
          maximum: 1000
          description: The most that it holds.
        start:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: What it starts at. Null is full.
        refills:
          anyOf:
          - type: string
            enum:
            - turn_start
            - encounter_end
            - short_rest
            - long_rest
          - type: 'null'
          description: When it goes back to its start. Each of these includes those before it.
      required:
      - max
      additionalProperties: false
    CounterEntry:
      type: object
      description: A number that every combatant has, such as arrows or a daily use.
      properties:
        name:
          type: string
          description: Its name in requests.
        label:
          type: string
          description: Its name for people.
        rule:
          type: string
          description: The id of its rule.
        origin:
          type: string
          enum:
          - book
          - author
          - assumed
          - house
          description: Where that rule comes from.
        summary:
          type: string
          description: What it does.
        max:
          type: integer
          description: The most that it holds.
        start:
          type: integer
          description: What it holds while a combatant's `counters` leave it out.
        refills:
          type:
          - string
          - 'null'
          description: When it goes back to its start, if ever.
      required:
      - name
      - label
      - rule
      - origin
      - summary
      - max
      - start
      - refills
    DamageOdds:
      type: object
      description: The damage to one pool.
      properties:
        mean:
          type: number
          description: The average, to four decimal places.
        mean_exact:
          type: string
          description: The average as a fraction.
        distribution:
          type: array
          items:
            $ref: '#/components/schemas/AmountProbability'
          description: Each possible amount, least first.
      required:
      - mean
      - mean_exact
      - distribution
    DealDamage:
      type: object
      description: The operation `damage`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        per:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Multiplies its numbers: by the `rank` of the effect''s condition, each `shift`,
            a stat, a counter, or the damage `dealt` or `absorbed`. `vp_dealt` and the like count one
            pool, and 3d6 has `score` in place of `shift`.'
        half:
          type: boolean
          description: 'Halves its numbers in the end, rounding down. Default: `false`.'
          x-default: false
        damage:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            anyOf:
            - type: integer
              minimum: 0
              maximum: 1000
            - type: string
              minLength: 1
              maxLength: 20
          minProperties: 1
          maxProperties: 8
          description: Deals damage, by pool.
        damage_type:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Its type, such as `fire`.
      required:
      - damage
      additionalProperties: false
    DifficultyReply:
      type: object
      description: How hard the fight is.
      properties:
        rating:
          anyOf:
          - $ref: '#/components/schemas/Rating'
          - type: 'null'
          description: Null if most fights did not end, as behind a locked door.
        fights:
          type: integer
          description: 'How many were played: 100, or as many as one request has time for.'
        unfinished:
          type: integer
          description: How many of them did not end.
        assumptions:
          type: array
          items:
            type: string
          description: What the rating rests on.
      required:
      - rating
      - fights
      - unfinished
      - assumptions
    Door:
      type: object
      description: While it is shut, it is a wall.
      properties:
        id:
          type: string
          description: Any text, unique among the doors.
        sides:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          description: The pairs of cells that it parts.
        open:
          type: boolean
          description: Whether it stands open.
        locked:
          type: boolean
          description: Whether only the GM can open or shut it.
      required:
      - id
      - sides
      - open
      - locked
    DoorInput:
      type: object
      description: While it is shut, it is a wall.
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 200
          description: Any text, unique among the doors.
          title: Door
        sides:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          minItems: 1
          maxItems: 50
          description: The pairs of cells that it parts.
        open:
          type: boolean
          description: 'Whether it stands open. Default: `false`.'
          x-default: false
        locked:
          type: boolean
          description: 'Whether only the GM can open or shut it. Default: `false`.'
          x-default: false
      required:
      - id
      - sides
      additionalProperties: false
    DrawingInput:
      type: object
      description: Terrain, sides and doors, as a map lists them.
      properties:
        terrain:
          type: object
          propertyNames:
            type: string
            enum:
            - solid
            - low
            - difficult
            - vegetation
            - water
          additionalProperties:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            maxItems: 10000
          maxProperties: 5
          description: The cells of each kind.
        walls:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          maxItems: 10000
          description: Pairs of cells that share a side, each with a wall between them.
        windows:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          maxItems: 10000
          description: Such pairs, parted by what stops only movement.
        curtains:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          maxItems: 10000
          description: Such pairs, parted by what stops only sight.
        terrain_walls:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          maxItems: 10000
          description: Such pairs, parted by what stops movement, and sight at the second crossing.
        doors:
          type: array
          items:
            $ref: '#/components/schemas/DoorInput'
          maxItems: 500
          description: Doors, open or shut.
      additionalProperties: false
    Encounter:
      type: object
      description: The turn order, and where in it the fight stands.
      properties:
        round:
          type: integer
          description: The round, counted from 1.
        order:
          type: array
          items:
            type: string
          description: The ids of those who take turns, first to last.
        turn:
          type: string
          description: The id of the combatant whose turn it is.
      required:
      - round
      - order
      - turn
    EncounterInput:
      type: object
      description: The turn order, and where in it the fight stands.
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 1000000000000
          description: The round, counted from 1.
        order:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The ids of those who take turns, first to last.
        turn:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant whose turn it is.
      required:
      - round
      - order
      - turn
      additionalProperties: false
    ExpectedEffect:
      type: object
      description: What a command does to one combatant, on average.
      properties:
        who:
          type: string
          description: The combatant's id.
        field:
          type: string
          description: A pool such as `vp`, a condition such as `conditions.prone`, or `down`.
        mean:
          type: number
          description: The mean change, costs included. For a condition or `down` it is the chance of
            gaining it, or less the chance of losing it.
      required:
      - who
      - field
      - mean
    Feat:
      type: object
      description: A feat that a combatant has.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: One of the catalogue's feats, or of `rules.homebrew`.
        parameter:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What was chosen with it, such as a skill or a spell.
          title: Applies to
      required:
      - name
      additionalProperties: false
    FeatEntry:
      type: object
      description: A feat that a combatant can have.
      properties:
        name:
          type: string
          description: Its name in requests.
        label:
          type: string
          description: Its name for people.
        rule:
          type: string
          description: The id of its rule.
        origin:
          type: string
          enum:
          - book
          - author
          - assumed
          - house
          description: Where that rule comes from.
        summary:
          type: string
          description: What it does.
        kind:
          type: string
          enum:
          - passive
          - active
          - narrative
          description: Whether it applies by itself, is its holder's choice, or is a reminder for the
            GM.
        applies:
          type: boolean
          description: False for a reminder, and for a feat that is already part of the stats.
        effects:
          type: array
          items: {}
          description: Its effects, in the form that homebrew is written in.
      required:
      - name
      - label
      - rule
      - origin
      - summary
      - kind
      - applies
      - effects
    FieldFault:
      type: object
      description: One thing that is wrong with the request.
      properties:
        pointer:
          type: string
          description: A JSON Pointer to the field.
        detail:
          type: string
          description: What is wrong with it.
      required:
      - pointer
      - detail
    FightLength:
      type: object
      description: How many fights lasted this long.
      properties:
        rounds:
          type: integer
          description: The length in rounds.
        fights:
          type: integer
          description: How many fights.
      required:
      - rounds
      - fights
    FoeEntry:
      type: object
      description: A ready-made foe. Neither game publishes any, so they are all ours.
      properties:
        name:
          type: string
          description: Its name as a combatant's `template`.
        label:
          type: string
          description: Its name for people.
        rank:
          type: string
          enum:
          - fodder
          - standard
          - elite
          - boss
          description: How dangerous it is. Each rank beats the one below, one against one.
        origin:
          type: string
          enum:
          - book
          - author
          - assumed
          - house
          description: Always `assumed`.
        summary:
          type: string
          description: What it is, and how it fights.
        combatant:
          type: object
          additionalProperties: {}
          description: 'The fields that it sets: a combatant without an `id`.'
      required:
      - name
      - label
      - rank
      - origin
      - summary
      - combatant
    Forecast:
      type: object
      description: The numbers that an answer leads to. None rests on a hidden combatant's.
      properties:
        text:
          type: string
          description: In plain text, such as `+9 in place of +3; hit 31%, not 58%`.
        modifier:
          type:
          - integer
          - 'null'
          description: That of the roll that follows; in 3d6, its target.
        chance:
          type:
          - number
          - 'null'
          description: That the command succeeds, to four decimal places.
        damage:
          type:
          - object
          - 'null'
          additionalProperties:
            type: number
          description: The mean damage to the one asked, by pool.
      required:
      - text
      - modifier
      - chance
      - damage
    Gain:
      type: object
      description: The operation `gain`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        per:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Multiplies its numbers: by the `rank` of the effect''s condition, each `shift`,
            a stat, a counter, or the damage `dealt` or `absorbed`. `vp_dealt` and the like count one
            pool, and 3d6 has `score` in place of `shift`.'
        half:
          type: boolean
          description: 'Halves its numbers in the end, rounding down. Default: `false`.'
          x-default: false
        gain:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            anyOf:
            - type: integer
              minimum: -1000
              maximum: 1000
            - type: string
              minLength: 1
              maxLength: 20
          minProperties: 1
          maxProperties: 8
          description: Adds to counters, or with a minus takes from them.
      required:
      - gain
      additionalProperties: false
    Group:
      type: object
      description: Those within so many cells of the bearer and in its sight, the bearer aside. Give one
        key.
      properties:
        everyone:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 20
          description: Friend and foe.
        allies:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 20
          description: Its allies.
        foes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 20
          description: Its foes.
      additionalProperties: false
    HalveFigure:
      type: object
      description: The operation `halve`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        halve:
          type: string
          minLength: 1
          maxLength: 100
          description: Halves a figure, rounding down, after every `set` and `add`.
      required:
      - halve
      additionalProperties: false
    Heal:
      type: object
      description: The operation `heal`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        per:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Multiplies its numbers: by the `rank` of the effect''s condition, each `shift`,
            a stat, a counter, or the damage `dealt` or `absorbed`. `vp_dealt` and the like count one
            pool, and 3d6 has `score` in place of `shift`.'
        half:
          type: boolean
          description: 'Halves its numbers in the end, rounding down. Default: `false`.'
          x-default: false
        heal:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            anyOf:
            - type: integer
              minimum: 0
              maximum: 1000
            - type: string
              minLength: 1
              maxLength: 20
          minProperties: 1
          maxProperties: 8
          description: Restores points, by pool.
      required:
      - heal
      additionalProperties: false
    HealthReply:
      type: object
      description: The service is up.
      properties:
        status:
          type: string
          enum:
          - ok
          description: Always `ok`.
        version:
          type: string
          description: The release of Rulekeeper.
      required:
      - status
      - version
    Height:
      type: object
      description: Ground that is above or below level 0.
      properties:
        level:
          type: integer
          description: In levels of one metre.
        cells:
          type: array
          items:
            type: array
            items:
              type: integer
            minItems: 2
            maxItems: 2
          description: The cells at that level.
      required:
      - level
      - cells
    HeightInput:
      type: object
      description: Ground that is above or below level 0.
      properties:
        level:
          type: integer
          minimum: -1000
          maximum: 1000
          description: In levels of one metre.
        cells:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          maxItems: 10000
          description: The cells at that level.
      required:
      - level
      - cells
      additionalProperties: false
    HouseRuleEntry:
      type: object
      description: A key of a request's `rules`.
      properties:
        key:
          type: string
          description: The key.
        default:
          description: Its value when it is left out.
        description:
          type: string
          description: What it changes.
        rules:
          type: array
          items:
            type: string
          description: The ids of the rules that it changes.
        assumed:
          type: boolean
          description: Whether those are our assumptions.
      required:
      - key
      - default
      - description
      - rules
      - assumed
    Immune:
      type: object
      description: The operation `immune`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        immune:
          type: string
          minLength: 1
          maxLength: 100
          description: Takes no damage of this type.
      required:
      - immune
      additionalProperties: false
    ImportMapReply:
      type: object
      description: A map, ready to be put in a state.
      properties:
        name:
          type: string
          description: The encounter's name. Only a share string has one.
        map:
          $ref: '#/components/schemas/Map'
          description: The map.
        places:
          type: object
          additionalProperties:
            type: array
            items:
              type: array
              items:
                type: integer
          description: The cells of each letter or digit of `text`, in reading order.
        warnings:
          type: array
          items:
            type: string
          description: What was left out, or may not be as it was meant.
      required:
      - name
      - map
      - places
      - warnings
    Inflict:
      type: object
      description: The operation `inflict`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        per:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Multiplies its numbers: by the `rank` of the effect''s condition, each `shift`,
            a stat, a counter, or the damage `dealt` or `absorbed`. `vp_dealt` and the like count one
            pool, and 3d6 has `score` in place of `shift`.'
        half:
          type: boolean
          description: 'Halves its numbers in the end, rounding down. Default: `false`.'
          x-default: false
        inflict:
          type: string
          minLength: 1
          maxLength: 100
          description: Gives a condition.
        turns:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many turns the condition lasts.
        rank:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000
          - type: string
            minLength: 1
            maxLength: 20
          - type: 'null'
          description: The condition's rank.
        parameter:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What it is about. For `target_is:parameter`, null is the other of the two.
          title: Applies to
      required:
      - inflict
      additionalProperties: false
    LayZone:
      type: object
      description: The operation `zone`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        zone:
          type: string
          minLength: 1
          maxLength: 100
          description: Leaves a zone of this kind in its action's area, or else where the creature is.
        radius:
          type: integer
          minimum: 0
          maximum: 5
          description: 'How far it spreads from the creature. Default: `0`.'
          x-default: 0
        turns:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many rounds it lasts; null is for good.
      required:
      - zone
      additionalProperties: false
    Map:
      type: object
      description: The ground of a fight. A cell is `[q, r]` on hexes and `[x, y]` on squares.
      properties:
        grid:
          type: string
          enum:
          - hex
          - square
          description: The shape of its cells.
        bounds:
          anyOf:
          - $ref: '#/components/schemas/Bounds'
          - type: 'null'
          description: Its edge. Null is open ground.
        terrain:
          type: object
          propertyNames:
            type: string
            enum:
            - solid
            - low
            - difficult
            - vegetation
            - water
          additionalProperties:
            type: array
            items:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
          description: The cells of each kind.
        walls:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          description: Pairs of cells that share a side, each with a wall between them.
        windows:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          description: Such pairs, parted by what stops only movement.
        curtains:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          description: Such pairs, parted by what stops only sight.
        terrain_walls:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          description: Such pairs, parted by what stops movement, and sight at the second crossing.
        doors:
          type: array
          items:
            $ref: '#/components/schemas/Door'
          description: Doors, open or shut.
        compact:
          type: object
          propertyNames:
            type: string
            enum:
            - solid
            - low
            - difficult
            - vegetation
            - water
            - walls
            - windows
            - curtains
            - terrain_walls
          additionalProperties:
            type: array
            items:
              type: string
          description: 'More terrain and sides, each kind as rows of characters from the corner of `bounds`.
            `.` is nothing and `#` a cell of terrain. A digit adds up a cell''s sides: 1 for east, 2 for
            south, or south-east of a hex, and 4 for south-west of a hex.'
        heights:
          type: array
          items:
            $ref: '#/components/schemas/Height'
          description: Cells that are not at level 0.
        zones:
          type: array
          items:
            $ref: '#/components/schemas/Zone'
          description: Lasting terrain, sorted by id.
        picture:
          type:
          - string
          - 'null'
          description: A name under which the client keeps a picture of this ground. The rules ignore
            it.
      required:
      - grid
    MapInput:
      type: object
      description: The ground of a fight. A cell is `[q, r]` on hexes and `[x, y]` on squares.
      properties:
        grid:
          type: string
          enum:
          - hex
          - square
          description: 'The shape of its cells. Default: `"hex"`.'
          x-default: hex
        bounds:
          anyOf:
          - $ref: '#/components/schemas/BoundsInput'
          - type: 'null'
          description: Its edge. Null is open ground.
        terrain:
          type: object
          propertyNames:
            type: string
            enum:
            - solid
            - low
            - difficult
            - vegetation
            - water
          additionalProperties:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            maxItems: 10000
          maxProperties: 5
          description: The cells of each kind.
        walls:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          maxItems: 10000
          description: Pairs of cells that share a side, each with a wall between them.
        windows:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          maxItems: 10000
          description: Such pairs, parted by what stops only movement.
        curtains:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          maxItems: 10000
          description: Such pairs, parted by what stops only sight.
        terrain_walls:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
          maxItems: 10000
          description: Such pairs, parted by what stops movement, and sight at the second crossing.
        doors:
          type: array
          items:
            $ref: '#/components/schemas/DoorInput'
          maxItems: 500
          description: Doors, open or shut.
        compact:
          type: object
          propertyNames:
            type: string
            enum:
            - solid
            - low
            - difficult
            - vegetation
            - water
            - walls
            - windows
            - curtains
            - terrain_walls
          additionalProperties:
            type: array
            items:
              type: string
              maxLength: 500
            maxItems: 500
          maxProperties: 9
          description: 'More terrain and sides, each kind as rows of characters from the corner of `bounds`.
            `.` is nothing and `#` a cell of terrain. A digit adds up a cell''s sides: 1 for east, 2 for
            south, or south-east of a hex, and 4 for south-west of a hex.'
        heights:
          type: array
          items:
            $ref: '#/components/schemas/HeightInput'
          maxItems: 100
          description: Cells that are not at level 0.
        zones:
          type: array
          items:
            $ref: '#/components/schemas/Zone'
          maxItems: 100
          description: Lasting terrain, sorted by id.
        picture:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: A name under which the client keeps a picture of this ground. The rules ignore
            it.
      additionalProperties: false
    MeasureReply:
      type: object
      description: Cells to draw. Nothing is rolled.
      properties:
        route:
          anyOf:
          - $ref: '#/components/schemas/MeasuredRoute'
          - type: 'null'
          description: For a command that moves its actor.
        area:
          anyOf:
          - $ref: '#/components/schemas/MeasuredArea'
          - type: 'null'
          description: For a command with an area that can be laid.
        refusal:
          anyOf:
          - $ref: '#/components/schemas/Refusal'
          - type: 'null'
          description: Why the rules would refuse it, `force` aside.
        auras:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/MeasuredAura'
          description: If no command was given.
      required:
      - route
      - area
      - refusal
      - auras
    MeasuredArea:
      type: object
      description: Where a radius, a cone, a line or a spell's area would fall.
      properties:
        cells:
          type: array
          items:
            type: array
            items:
              type: integer
          description: Its cells, as far as walls let it reach.
        targets:
          type: array
          items:
            type: string
          description: The ids of those whom it would catch.
      required:
      - cells
      - targets
    MeasuredAura:
      type: object
      description: An aura that is in force.
      properties:
        bearer:
          type: string
          description: The id of the combatant who has it.
        condition:
          type: string
          description: The name of the condition that it gives.
        cells:
          type: array
          items:
            type: array
            items:
              type: integer
          description: The cells of the ground that it reaches.
      required:
      - bearer
      - condition
      - cells
    MeasuredRoute:
      type: object
      description: The way that a move would take, if nothing stops it.
      properties:
        path:
          type: array
          items:
            type: array
            items:
              type: integer
          description: Each cell entered, without the start.
        cost:
          type: integer
          description: The Movement that it takes.
        ap:
          type: integer
          description: What the action then costs in AP, or in the 3d6 game in actions.
        provokes:
          type: array
          items:
            type: string
          description: The ids of those who get an Opportunity Attack on the way.
      required:
      - path
      - cost
      - ap
      - provokes
    Memory:
      type: object
      description: What a side has seen of one map. Keep it, and send it back unread.
      properties:
        runs:
          type: array
          items:
            type: array
            items:
              type: integer
            minItems: 3
            maxItems: 3
          description: 'Cells in a row: the row, then the first and the last.'
        open_doors:
          type: array
          items:
            type: string
          description: The doors that were open when they were last seen.
      required:
      - runs
      - open_doors
    MemoryInput:
      type: object
      description: What a side has seen of one map. Keep it, and send it back unread.
      properties:
        runs:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 3
            maxItems: 3
          maxItems: 100000
          description: 'Cells in a row: the row, then the first and the last.'
        open_doors:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 500
          description: The doors that were open when they were last seen.
      additionalProperties: false
    Not:
      type: object
      description: Holds if its tag does not.
      properties:
        not:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 120
          - $ref: '#/components/schemas/AnyOf'
          description: The tag, or several of which none may hold.
      required:
      - not
      additionalProperties: false
    OddsReply:
      type: object
      description: The exact odds of a command.
      properties:
        unused_dice:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given dice that no rule asked for.
        unused_choices:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given answers that were not on offer or not needed.
        success:
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
          description: Of `outcome.success`; null if that can be null.
        damage:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              $ref: '#/components/schemas/DamageOdds'
          description: 'Who, then pool: for the target and all who can be hurt.'
        conditions:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              $ref: '#/components/schemas/Probability'
          description: 'Who, then name: the chance of it being in force after.'
        cost:
          type: object
          additionalProperties:
            type: integer
          description: What it costs, by field, such as `ap`. Free parts are left out.
        assumptions:
          type: array
          items:
            type: string
          description: What these figures take for granted.
      required:
      - unused_dice
      - unused_choices
      - success
      - damage
      - conditions
      - cost
      - assumptions
    ParseReply:
      type: object
      description: What the text says.
      properties:
        commands:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Ready for `resolve`. One of `caller_commands` has its `type`, and whom it names.
        understood:
          type: array
          items:
            type: string
          description: Each command as it was read, in plain text.
        named:
          type: array
          items:
            type: string
          description: The ids that the commands name, in the state or not.
        extras:
          type: object
          additionalProperties:
            type: string
          description: The pairs whose keys are among `caller_keys`.
        check:
          type:
          - object
          - 'null'
          additionalProperties: {}
          description: For a `check` in pairs that has no actor, the body of that route.
      required:
      - commands
      - understood
      - named
      - extras
      - check
    PayWith:
      type: object
      description: The operation `pay_with`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        pay_with:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 100
          minProperties: 1
          maxProperties: 8
          description: Moves a cost from the first pool to the second.
      required:
      - pay_with
      additionalProperties: false
    Player:
      type: object
      description: The player whose request this is. The table's host adds it; a player never writes it.
      properties:
        controls:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The ids that they act and answer for. With none, they only watch.
        may:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 100
          description: The GM's fields and commands that are open to them, such as `modifier`, `dice`
            or `rest`.
      required:
      - controls
      additionalProperties: false
    Prevent:
      type: object
      description: The operation `prevent`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        prevent:
          type: string
          minLength: 1
          maxLength: 100
          description: Keeps this condition off.
      required:
      - prevent
      additionalProperties: false
    PreviewedOption:
      type: object
      description: One possible answer, with the fields of the request's `preview`.
      properties:
        value:
          anyOf:
          - type: boolean
          - type: integer
          - type: string
          - type: array
            items:
              type: string
          description: What to send to choose it.
        cost:
          type: object
          additionalProperties:
            type: integer
          description: What it costs, by field, such as `ap`. Free parts are left out.
        text:
          type: string
          description: What it is, in plain text.
        forecast:
          anyOf:
          - $ref: '#/components/schemas/Forecast'
          - type: 'null'
          description: What it leads to; null if there is nothing to tell.
        refusal:
          type:
          - string
          - 'null'
          description: Why it cannot be given with them.
      required:
      - value
      - cost
      - text
      - forecast
      - refusal
    Probability:
      type: object
      description: An exact probability.
      properties:
        exact:
          type: string
          description: The fraction in lowest terms, such as `41/144` or `1/1`.
        value:
          type: number
          description: The same, to four decimal places.
      required:
      - exact
      - value
    Problem:
      type: object
      description: Why a request failed. Nothing was changed.
      properties:
        type:
          type: string
          description: 'Always `about:blank`: `code` tells problems apart.'
        title:
          type: string
          description: The HTTP status in words.
        status:
          type: integer
          description: The HTTP status.
        code:
          type: string
          description: A stable name for the problem, such as `invalid` or `cannot_pay`.
        detail:
          type: string
          description: The cause, in plain text.
        public_detail:
          type:
          - string
          - 'null'
          description: What players may be told, if the request has `public`.
        errors:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FieldFault'
          description: For `invalid`, the first 50 faults. For `forbidden`, the field.
        rule:
          type:
          - string
          - 'null'
          description: For a refusal, the id of the rule that says no.
        command:
          type:
          - integer
          - 'null'
          description: For a refusal, the index of the command.
        later:
          type:
          - integer
          - 'null'
          description: For a `stale` undo, the index of the later entry in its way.
      required:
      - type
      - title
      - status
      - code
      - detail
      - public_detail
      - errors
      - rule
      - command
      - later
    Prompt:
      type: object
      description: A decision or a roll that the rules are waiting for.
      properties:
        kind:
          type: string
          enum:
          - choice
          - roll
          description: Whether the answer goes in `choices` or `dice`.
        command:
          type: integer
          description: The index of the command that waits.
        who:
          type: string
          description: The id of the combatant who is asked.
        key:
          type: string
          description: The key to put the answer under.
        decision:
          type: string
          description: The key without its cause.
        text:
          type: string
          description: The question, in plain text.
        options:
          type: array
          items:
            $ref: '#/components/schemas/PromptOption'
          description: What is on offer; empty for a roll.
        default:
          anyOf:
          - type: boolean
          - type: integer
          - type: string
          - type: array
            items:
              type: string
          - type: array
            items:
              type: integer
          description: 'An answer for when nobody gives one: declining, or the seed''s faces.'
        count:
          type:
          - integer
          - 'null'
          description: For a roll, how many dice.
        sides:
          type:
          - integer
          - 'null'
          description: For a roll, how many sides each has.
        dice_names:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'For a roll whose dice differ, what each face in order is: `extra`, say.'
      required:
      - kind
      - command
      - who
      - key
      - decision
      - text
      - options
      - default
      - count
      - sides
      - dice_names
    PromptOption:
      type: object
      description: One possible answer.
      properties:
        value:
          anyOf:
          - type: boolean
          - type: integer
          - type: string
          - type: array
            items:
              type: string
          description: What to send to choose it.
        cost:
          type: object
          additionalProperties:
            type: integer
          description: What it costs, by field, such as `ap`. Free parts are left out.
        text:
          type: string
          description: What it is, in plain text.
        forecast:
          anyOf:
          - $ref: '#/components/schemas/Forecast'
          - type: 'null'
          description: What it leads to; null if there is nothing to tell.
      required:
      - value
      - cost
      - text
      - forecast
    PublicEntry:
      type: object
      description: A command that players could tell was played.
      properties:
        brief:
          type: string
          description: What it came to.
      required:
      - brief
    PublicOption:
      type: object
      description: One possible answer.
      properties:
        value:
          anyOf:
          - type: boolean
          - type: integer
          - type: string
          - type: array
            items:
              type: string
          description: What to send to choose it.
        cost:
          type: object
          additionalProperties:
            type: integer
          description: What it costs, by field, such as `ap`. Free parts are left out.
        text:
          type: string
          description: What it is, in plain text.
        forecast:
          anyOf:
          - $ref: '#/components/schemas/Forecast'
          - type: 'null'
          description: What it leads to; null if there is nothing to tell.
        word:
          type: string
          description: What to type to choose it.
      required:
      - value
      - cost
      - text
      - forecast
      - word
    PublicPrompt:
      type: object
      description: A question that players may see. It lacks `default`, which would foretell a roll.
      properties:
        kind:
          type: string
          enum:
          - choice
          - roll
          description: Whether it asks for an option or for faces.
        who:
          type: string
          description: The id of the combatant who is asked.
        text:
          type: string
          description: The question, in plain text.
        options:
          type: array
          items:
            $ref: '#/components/schemas/PublicOption'
          description: What is on offer; empty for a roll.
        count:
          type:
          - integer
          - 'null'
          description: For a roll, how many dice.
        sides:
          type:
          - integer
          - 'null'
          description: For a roll, how many sides each has.
      required:
      - kind
      - who
      - text
      - options
      - count
      - sides
    Pull:
      type: object
      description: The operation `pull`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        per:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Multiplies its numbers: by the `rank` of the effect''s condition, each `shift`,
            a stat, a counter, or the damage `dealt` or `absorbed`. `vp_dealt` and the like count one
            pool, and 3d6 has `score` in place of `shift`.'
        half:
          type: boolean
          description: 'Halves its numbers in the end, rounding down. Default: `false`.'
          x-default: false
        pull:
          type: integer
          minimum: 1
          maximum: 20
          description: Moves up to this many cells towards the other of the two.
      required:
      - pull
      additionalProperties: false
    Push:
      type: object
      description: The operation `push`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        per:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Multiplies its numbers: by the `rank` of the effect''s condition, each `shift`,
            a stat, a counter, or the damage `dealt` or `absorbed`. `vp_dealt` and the like count one
            pool, and 3d6 has `score` in place of `shift`.'
        half:
          type: boolean
          description: 'Halves its numbers in the end, rounding down. Default: `false`.'
          x-default: false
        push:
          type: integer
          minimum: 1
          maximum: 20
          description: Moves this many cells straight away from the other of the two.
      required:
      - push
      additionalProperties: false
    Rating:
      type: object
      description: How the fights that ended went.
      properties:
        word:
          type: string
          enum:
          - easy
          - fair
          - hard
          - deadly
          description: 'For the win rate: `easy` from 90%, `fair` from 60%, `hard` from 35%.'
        hardest:
          type: string
          enum:
          - easy
          - fair
          - hard
          - deadly
          description: The word for the low end of the interval.
        easiest:
          type: string
          enum:
          - easy
          - fair
          - hard
          - deadly
          description: The word for its high end.
        win_rate:
          $ref: '#/components/schemas/WinRate'
          description: How often the side won, with its 95% interval.
      required:
      - word
      - hardest
      - easiest
      - win_rate
    ReachableCell:
      type: object
      description: Somewhere that a move can end.
      properties:
        at:
          type: array
          items:
            type: integer
          description: The cell, to send as `to`.
        cost:
          type: integer
          description: The Movement that the best path to it takes.
        ap:
          type: integer
          description: What the action then costs in AP.
        provokes:
          type: array
          items:
            type: string
          description: The ids of those who get an Opportunity Attack on the way.
      required:
      - at
      - cost
      - ap
      - provokes
    Refusal:
      type: object
      description: Why a command would be refused.
      properties:
        code:
          type: string
          description: The `code` that `resolve` would answer with.
        detail:
          type: string
          description: The cause, in plain text.
        rule:
          type:
          - string
          - 'null'
          description: The id of the rule that says no.
      required:
      - code
      - detail
      - rule
    RemoveTrait:
      type: object
      description: The operation `remove_trait`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        remove_trait:
          type: string
          minLength: 1
          maxLength: 100
          description: Takes a trait off the action.
      required:
      - remove_trait
      additionalProperties: false
    Removed:
      type: object
      description: Built-in content that the table plays without.
      properties:
        actions:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: Actions and reactions that nobody can take.
        feats:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: Feats that do nothing. A sheet may still list them.
      additionalProperties: false
    Resist:
      type: object
      description: The operation `resist`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        by:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many points of each hit. Null is half.
        resist:
          type: string
          minLength: 1
          maxLength: 100
          description: Takes less damage of this type.
      required:
      - resist
      additionalProperties: false
    RuleEntry:
      type: object
      description: A rule that events and refusals cite.
      properties:
        id:
          type: string
          description: Its id, which is stable.
        origin:
          type: string
          enum:
          - book
          - author
          - assumed
          - house
          description: Where it comes from.
        summary:
          type: string
          description: What it says, with its default numbers.
        keys:
          type: array
          items:
            type: string
          description: The house-rule keys that change it.
      required:
      - id
      - origin
      - summary
      - keys
    Save:
      type: object
      description: A check by each creature that the effect acts on. A success spares it.
      properties:
        stat:
          type: string
          minLength: 1
          maxLength: 100
          description: The stat.
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Its DC. Shattered Wilds needs one, and 3d6 has none.
        bonus:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'A modifier; positive helps the roller. Default: `0`.'
          x-default: 0
        halves:
          type: boolean
          description: 'A success halves the damage, and spares it the rest. Default: `false`.'
          x-default: false
      required:
      - stat
      additionalProperties: false
    SeenCombatant:
      type: object
      description: Someone at the table.
      properties:
        id:
          type: string
          description: Its id.
        name:
          type: string
          description: Its name, or else its id.
        letter:
          type: string
          description: What stands for it in `text`.
        side:
          type:
          - string
          - 'null'
          description: Its side.
        at:
          type:
          - array
          - 'null'
          items:
            type: integer
          description: Its cell; null off the map.
        cell:
          type:
          - string
          - 'null'
          description: That cell's name, such as `C4`; null on a map without bounds.
        elevation:
          type: integer
          description: How many levels it is above the ground.
        cells:
          type: array
          items:
            type: array
            items:
              type: integer
          description: The cells that it fills.
        conditions:
          type: array
          items:
            type: string
          description: Sorted names of all conditions in force.
        down:
          type: boolean
          description: Whether it has fallen.
        hidden:
          type: boolean
          description: Whether its numbers are kept from players.
        withheld:
          type: boolean
          description: Whether it is kept from the players who do not control it.
        points:
          type:
          - object
          - 'null'
          additionalProperties:
            type: integer
          description: Its points and counters; null if they are hidden.
        maxima:
          type:
          - object
          - 'null'
          additionalProperties:
            type: integer
          description: The maximum of each pool; null if they are hidden.
      required:
      - id
      - name
      - letter
      - side
      - at
      - cell
      - elevation
      - cells
      - conditions
      - down
      - hidden
      - withheld
      - points
      - maxima
    SetFigures:
      type: object
      description: The operation `set`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        per:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: 'Multiplies its numbers: by the `rank` of the effect''s condition, each `shift`,
            a stat, a counter, or the damage `dealt` or `absorbed`. `vp_dealt` and the like count one
            pool, and 3d6 has `score` in place of `shift`.'
        half:
          type: boolean
          description: 'Halves its numbers in the end, rounding down. Default: `false`.'
          x-default: false
        set:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: -1000
            maximum: 1000
          minProperties: 1
          maxProperties: 8
          description: Replaces figures. Every `set` comes before any `add`.
      required:
      - set
      additionalProperties: false
    ShatteredWildsActCommand:
      type: object
      description: An action that needs nothing but its actor.
      properties:
        type:
          type: string
          enum:
          - get_up
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsActionOverride:
      type: object
      description: New numbers for one action or reaction.
      properties:
        ap:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 4
          description: Its AP cost.
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The DC of its check.
        bonus:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: What it adds to its roll.
      additionalProperties: false
    ShatteredWildsAdjustCommand:
      type: object
      description: Healing and GM rulings. Results are kept within bounds.
      properties:
        type:
          type: string
          enum:
          - adjust
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
        by:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsAmounts'
          - type: 'null'
          description: Amounts to add.
          title: Add, or take away with a minus
        set:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsSettings'
          - type: 'null'
          description: Values to set, before `by` is added.
          title: Set to
      required:
      - type
      - target
      additionalProperties: false
    ShatteredWildsAdviseReply:
      type: object
      description: What a combatant should do now.
      properties:
        actor:
          type: string
          description: The actor's id.
        tactic:
          type: string
          enum:
          - basic
          - tactician
          description: The tactic that chose the first command.
        advice:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsAdvisedCommand'
          description: What its tactic would do now, which may be `end_turn`; then the tactician's other
            choices, best first. It is never empty.
        assumptions:
          type: array
          items:
            type: string
          description: What these figures take for granted.
      required:
      - actor
      - tactic
      - advice
      - assumptions
    ShatteredWildsAdviseRequest:
      type: object
      description: Whom to advise. There is no seed, so advice cannot foresee the dice.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        state:
          $ref: '#/components/schemas/ShatteredWildsStateInput'
          description: The fight as it stands.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant. In an encounter it must be its turn.
        limit:
          type: integer
          minimum: 1
          maximum: 20
          description: 'The most commands to list. Default: `5`.'
          x-default: 5
      required:
      - state
      - actor
      additionalProperties: false
    ShatteredWildsAdvisedCommand:
      type: object
      description: One thing to do.
      properties:
        command:
          $ref: '#/components/schemas/ShatteredWildsCommand'
          description: The command, ready to send to `resolve`.
        label:
          type: string
          description: Its name for people, with its target.
        why:
          type: string
          description: The reason, in plain text. It may show a hidden combatant's numbers.
        chance:
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
          description: That it succeeds; null if that does not apply, or if it has too many ways to go.
        cost:
          type: object
          additionalProperties:
            type: integer
          description: What it costs, by field, such as `ap`. Free parts are left out.
        effects:
          type: array
          items:
            $ref: '#/components/schemas/ExpectedEffect'
          description: Its mean effects.
        value:
          type:
          - number
          - 'null'
          description: The turns that it gains for a turn's time, so a good attack is near 1; null if
            the tactician did not weigh it.
      required:
      - command
      - label
      - why
      - chance
      - cost
      - effects
      - value
    ShatteredWildsAgenda:
      type: object
      description: What is still to be played.
      properties:
        commands:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsCommand'
          maxItems: 100
          description: The commands, the next one first.
        follows:
          type: array
          items:
            type: boolean
          maxItems: 100
          description: For each, whether it comes from the same words as the one before.
        why:
          type:
          - string
          - 'null'
          description: Why a tactic chose the next one.
        turn:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Whose tactic plays on, once the commands are played.
        chosen:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many commands that tactic has chosen in this turn. Default: `0`.'
          x-default: 0
        sender:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: The player who sent them, unless the GM did.
      additionalProperties: false
    ShatteredWildsAimCommand:
      type: object
      description: Takes aim for a ranged attack that comes next.
      properties:
        type:
          type: string
          enum:
          - aim
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
      required:
      - type
      - actor
      - target
      additionalProperties: false
    ShatteredWildsAmounts:
      type: object
      description: A number for each field to change.
      properties:
        counters:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: -1000
            maximum: 1000
          minProperties: 1
          maxProperties: 50
          description: Homebrew counters.
        vp:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Vitality Points.
        fp:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Focus Points.
        sp:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Spirit Points.
        ap:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Action Points.
        heroism:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Heroism Points.
        exhaustion:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Levels of Exhaustion.
        poisoned:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: The rank of Poisoned.
      additionalProperties: false
    ShatteredWildsAnswer:
      type: object
      description: An answer to a decision, with what shapes the roll that it leads to.
      properties:
        value:
          anyOf:
          - type: boolean
          - type: integer
            minimum: 0
            maximum: 100
          - type: string
            minLength: 1
            maxLength: 100
          - type: array
            items:
              type: string
              minLength: 1
              maxLength: 100
            minItems: 1
            maxItems: 8
          description: The `value` of one of the options.
          x-player: always
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the roll that this answer leads to. Default: `0`.'
          title: GM modifier
          x-default: 0
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An item's id or name, `unarmed` or `shield_bash`. The default is the first equipped
            weapon that suits the attack, else unarmed.
          x-player: always
          x-help: The weapon that it uses.
        mode:
          anyOf:
          - type: string
            enum:
            - heavy_melee
            - light_melee
            - thrown
            - ranged
            - unarmed
          - type: 'null'
          description: Which of the weapon's attacks to use, by its `kind`. The default is the first that
            suits.
          x-player: always
          title: Kind of attack
          x-blank: First that suits
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
      required:
      - value
      additionalProperties: false
    ShatteredWildsAttackCommand:
      type: object
      description: An attack with a weapon, a fist, a shield or a spell.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - strike
          - focused_strike
          - stun
          - feint
          - trip
          - shove
          - disarm
          - grapple
          - coup_de_grace
          - demoralize
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An item's id or name, `unarmed` or `shield_bash`. The default is the first equipped
            weapon that suits the attack, else unarmed.
          x-player: always
          x-help: The weapon that it uses.
        mode:
          anyOf:
          - type: string
            enum:
            - heavy_melee
            - light_melee
            - thrown
            - ranged
            - unarmed
          - type: 'null'
          description: Which of the weapon's attacks to use, by its `kind`. The default is the first that
            suits.
          x-player: always
          title: Kind of attack
          x-blank: First that suits
        thrown:
          type: boolean
          description: 'Throws the weapon. Default: `false`.'
          x-player: always
          x-default: false
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the target. Null is as on the map, or else within range.
          x-player: off_map
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
            - none
          - type: 'null'
          description: The target's cover from a ranged attack. Null leaves it to the map.
          x-player: off_map
          x-blank: From the map, if any
        height:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Levels that the target is above a ranged attacker (2026-02). Null leaves it to
            the map.
          title: Target's height above
        flankers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank. Null leaves it to the map.
          title: Who can Flank
        taunters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker. Null leaves it to the map.
          title: Who can Taunt
        adjacent:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: For Distributed Shifts, who else is next to the attacker. Null leaves it to the
            map.
          title: Who else is beside the attacker
        coverers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed for a Greater Cover-Up. Null leaves it to the map.
          title: Who can Cover Up
        stat:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: The casting attribute, which makes it a Spell Attack.
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
          - type: 'null'
          description: The realm that a spell attacks; Body by default.
          x-blank: Body
        ranged:
          type: boolean
          description: 'Makes a spell ranged, or picks a weapon''s ranged attack. Default: `false`.'
          x-player: always
          x-default: false
        range:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: A ranged spell's range in hexes, if it has one.
        traits:
          type: array
          items:
            type: string
            enum:
            - concentrate
            - channel
          maxItems: 2
          description: The traits of a spell.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What Disarm knocks away; by default the first weapon, else whatever else is held.
          x-player: always
        knock_prone:
          type: boolean
          description: 'Spends one of a Shove''s Shifts on Prone (2026-02). Default: `false`.'
          x-player: always
          x-default: false
        push_to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: Where a Shove pushes the target, if two cells are equally straight on.
          x-player: always
          title: Cell to push to
      required:
      - type
      - actor
      - target
      additionalProperties: false
    ShatteredWildsAttemptCommand:
      type: object
      description: An action in which the actor makes a check.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - catch_breath
          - focus
          - heroic_relentlessness
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsCalmCommand:
      type: object
      description: Restores SP and ends Distraught.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - calm
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: With Sacred Calm, an ally to do it for.
          x-player: always
          x-help: Who it is aimed at.
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the ally. Null is as on the map, or else within touch.
          x-player: off_map
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsCastCommand:
      type: object
      description: Casts an Arcane spell.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - cast
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        spell:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its name. Null is the fundamental spell.
          x-player: always
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
          - type: 'null'
          description: The realm that the fundamental spell attacks; Body by default.
          x-player: always
          x-blank: Body
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who is aimed at. A spell needs no target to be rolled.
          x-player: always
          x-help: Who it is aimed at.
        targets:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Several targets, at -12 for each after the first.
          x-player: always
          x-help: Several targets.
        area:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: array
            items:
              anyOf:
              - type: array
                items:
                  type: integer
                  minimum: -10000
                  maximum: 10000
                minItems: 2
                maxItems: 2
              - type: string
                pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
            minItems: 1
            maxItems: 200
          - type: 'null'
          description: A count of hexes, or on a map the hexes. For a spell with a radius, its centre.
          x-player: always
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: 'For an area: whom, or which cell, it is aimed at.'
          x-player: always
        ap:
          type: integer
          minimum: 1
          maximum: 4
          description: 'The casting time: -12, 0, +2 or +4. Default: `2`.'
          x-player: always
          x-default: 2
        fp:
          type: integer
          minimum: 1
          maximum: 100
          description: 'The FP put in. Each after the first is +1. Default: `1`.'
          x-player: always
          x-default: 1
        ritual:
          type: boolean
          description: 'About 15 minutes in place of AP, for +6. Default: `false`.'
          x-player: always
          x-default: false
        components:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 3
          description: '`basic_chanting`, `basic_gesturing`, or items. Null takes the best usable of each
            kind.'
          x-player: always
          x-help: With none ticked, the best that can be used of each kind.
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the farthest target. Null leaves it to the map.
          x-player: off_map
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
            - none
          - type: 'null'
          description: The target's cover. Null leaves it to the map.
          x-player: off_map
          x-blank: From the map, if any
        unseen:
          type: boolean
          description: 'The GM allows a target that the caster cannot see, at -12. Default: `false`.'
          x-blank: From the map, if any
          x-default: false
        volume:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Portions of 1 to 10 litres, at -2 for each after the first. Default: `1`.'
          x-player: always
          title: Portions
          x-default: 1
        augmentation:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier for any further augmentation. Default: `0`.'
          title: Further augmentation
          x-default: 0
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
        willing:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: 'Who declines to resist. Null: allies, if the spell helps.'
          title: Who does not resist
        warned:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is spared by a spell with a radius.
          x-player: always
          title: Who is spared
        acquainted:
          type: boolean
          description: 'Whether the caster has spent days with the target. Default: `false`.'
          title: Knows the target well
          x-default: false
        knock_prone:
          type: boolean
          description: 'Spends one of Magic Shove''s Shifts on Prone. Default: `false`.'
          x-player: always
          x-default: false
        push_hexes:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'Spends up to so many of Magic Shove''s Shifts on further hexes. Default: `0`.'
          x-player: always
          title: Shifts spent on pushing
          x-default: 0
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsChannelCommand:
      type: object
      description: Divine channelling. A success applies `heal`, `damage`, `add` and `remove` to each
        target.
      properties:
        add:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ShatteredWildsConditionInput'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to apply, as the `conditions` command does.
        remove:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ConditionName'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to end, before any is added.
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - channel
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        wish:
          type: string
          maxLength: 500
          description: 'What is asked for, for the log. Default: `""`.'
          x-player: always
          x-default: ''
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who it is for, who may be the actor.
          x-player: always
          x-help: Who it is aimed at.
        targets:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Several targets.
          x-player: always
          x-help: Several targets.
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the farthest target. Null leaves it to the map.
          x-player: off_map
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The Difficulty Class that the GM set.
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          - type: 'null'
          description: In place of a `dc`, what each target resists with.
          x-blank: Nothing
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
        heal:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsPointsByPool'
          - type: 'null'
          description: Points to restore. SP cannot be.
        damage:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsPointsByPool'
          - type: 'null'
          description: Damage to deal.
        skill:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          - type: 'null'
          description: The skill of a Personalized Blessing.
          x-player: always
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsChargeCommand:
      type: object
      description: Moves in a straight line, then makes a melee attack.
      properties:
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
          x-player: always
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
          x-player: always
        hexes:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many hexes are moved, if `to` is not given. Default: `1`.'
          x-player: off_map
          x-default: 1
        difficult_hexes:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many of those are difficult terrain. Default: `0`.'
          x-player: off_map
          x-default: 0
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - charge
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An item's id or name, `unarmed` or `shield_bash`. The default is the first equipped
            weapon that suits the attack, else unarmed.
          x-player: always
          x-help: The weapon that it uses.
        mode:
          anyOf:
          - type: string
            enum:
            - heavy_melee
            - light_melee
            - thrown
            - ranged
            - unarmed
          - type: 'null'
          description: Which of the weapon's attacks to use, by its `kind`. The default is the first that
            suits.
          x-player: always
          title: Kind of attack
          x-blank: First that suits
        thrown:
          type: boolean
          description: 'Throws the weapon. Default: `false`.'
          x-player: always
          x-default: false
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the target. Null is as on the map, or else within range.
          x-player: off_map
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
            - none
          - type: 'null'
          description: The target's cover from a ranged attack. Null leaves it to the map.
          x-player: off_map
          x-blank: From the map, if any
        height:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Levels that the target is above a ranged attacker (2026-02). Null leaves it to
            the map.
          title: Target's height above
        flankers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank. Null leaves it to the map.
          title: Who can Flank
        taunters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker. Null leaves it to the map.
          title: Who can Taunt
        adjacent:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: For Distributed Shifts, who else is next to the attacker. Null leaves it to the
            map.
          title: Who else is beside the attacker
        coverers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed for a Greater Cover-Up. Null leaves it to the map.
          title: Who can Cover Up
        stat:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: The casting attribute, which makes it a Spell Attack.
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
          - type: 'null'
          description: The realm that a spell attacks; Body by default.
          x-blank: Body
        ranged:
          type: boolean
          description: 'Makes a spell ranged, or picks a weapon''s ranged attack. Default: `false`.'
          x-player: always
          x-default: false
        range:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: A ranged spell's range in hexes, if it has one.
        traits:
          type: array
          items:
            type: string
            enum:
            - concentrate
            - channel
          maxItems: 2
          description: The traits of a spell.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What Disarm knocks away; by default the first weapon, else whatever else is held.
          x-player: always
        knock_prone:
          type: boolean
          description: 'Spends one of a Shove''s Shifts on Prone (2026-02). Default: `false`.'
          x-player: always
          x-default: false
        push_to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: Where a Shove pushes the target, if two cells are equally straight on.
          x-player: always
          title: Cell to push to
        attack:
          type: string
          enum:
          - strike
          - focused_strike
          - stun
          - feint
          - trip
          - shove
          - disarm
          - grapple
          description: 'Which melee attack it is. Default: `"strike"`.'
          x-player: always
          x-default: strike
      required:
      - type
      - actor
      - target
      additionalProperties: false
    ShatteredWildsCheckCommand:
      type: object
      description: A check of one stat. It costs nothing and needs no turn.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - check
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        stat:
          type: string
          enum:
          - body
          - mind
          - soul
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - div
          - fow
          - lck
          - muscles
          - stance
          - lift
          - finesse
          - evasiveness
          - agility
          - toughness
          - stamina
          - resilience
          - iq
          - knowledge
          - memory
          - perception
          - awareness
          - intuition
          - speechcraft
          - presence
          - empathy
          - devotion
          - aura
          - attunement
          - discipline
          - tenacity
          - resolve
          - karma
          - fortune
          - serendipity
          - charm
          - appearance
          - faith
          - gambling
          description: The stat that is checked.
          x-player: always
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The Difficulty Class that the GM set.
          x-player: always
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: In place of a `dc`, who opposes the check.
          x-player: always
          x-help: Who it is aimed at.
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          - type: 'null'
          description: The stat that the target opposes it with.
          x-player: always
          title: Resisted with
          x-blank: Nothing
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
        passive:
          type: boolean
          description: 'Makes it passive; a target is then the active side. Default: `false`.'
          x-default: false
        traits:
          type: array
          items:
            type: string
            enum:
            - concentrate
            - channel
          maxItems: 2
          description: The traits of a spell.
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
      required:
      - type
      - actor
      - stat
      additionalProperties: false
    ShatteredWildsCheckReply:
      type: object
      description: One roll.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsOutcome'
          - type: 'null'
          description: What it came to; null while it is pending.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: What happened, in order, each with its rule.
        summary:
          type: string
          description: The events as one line of plain text.
        public_summary:
          type: string
          description: The same, with no number or die of a hidden combatant.
        seed:
          type: string
          description: The seed. The same request with it gives the same bytes.
        dice:
          type: array
          items:
            type: integer
          description: The roller's faces.
        opponent_dice:
          type:
          - array
          - 'null'
          items:
            type: integer
          description: The opponent's faces, if there was one.
      required:
      - outcome
      - events
      - summary
      - public_summary
      - seed
      - dice
      - opponent_dice
    ShatteredWildsCheckRequest:
      type: object
      description: One roll, with no combatant.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The sum of the roller''s modifiers; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 20
          minItems: 1
          maxItems: 100
          description: Real dice, in place of seeded ones.
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The Difficulty Class that the GM set.
        opponent_modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: In place of a `dc`, an opponent's.
        passive:
          type: boolean
          description: 'Makes it passive; an opponent is then the active side. Default: `false`.'
          x-default: false
        extra_limit:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Adds an Extra die, valid at or under this.
        luck_limit:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Adds a Luck die, valid at or under this.
        opponent_dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 20
          minItems: 1
          maxItems: 100
          description: The opponent's real dice.
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        step:
          type: integer
          minimum: 0
          maximum: 1000000000000
          description: 'For a caller that keeps one seed: a new step gives new dice. Default: `0`.'
          x-default: 0
      additionalProperties: false
    ShatteredWildsClimbCommand:
      type: object
      description: Climbs one hex; with a `dc`, only on a Lift check.
      properties:
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
          x-player: always
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
          x-player: always
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: In place of `to`, a combatant, a door or a cell to get as near to as it can.
          x-player: always
        away_from:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: In place of `to`, a combatant to get as far from as it can.
          x-player: always
        hexes:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many hexes are moved, if `to` is not given. Default: `1`.'
          x-player: off_map
          x-default: 1
        difficult_hexes:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many of those are difficult terrain. Default: `0`.'
          x-player: off_map
          x-default: 0
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - climb
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The Difficulty Class that the GM set.
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsCombatantReply:
      type: object
      description: One combatant afterwards.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsOutcome'
          - type: 'null'
          description: What it came to; null while it is pending.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: What happened, in order, each with its rule.
        summary:
          type: string
          description: The events as one line of plain text.
        public_summary:
          type: string
          description: The same, with no number or die of a hidden combatant.
        brief:
          type: string
          description: Who, what, the outcome, and every change of points or condition.
        public_brief:
          type: string
          description: The same, with no number of a hidden combatant.
        unused_dice:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given dice that no rule asked for.
        unused_choices:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given answers that were not on offer or not needed.
        status:
          type: string
          enum:
          - resolved
          - pending
          description: '`pending` if a `prompt` awaits an answer.'
        seed:
          type: string
          description: The seed. The same request with it gives the same bytes.
        combatant:
          $ref: '#/components/schemas/ShatteredWildsFighter'
          description: The combatant; while pending, unchanged.
        derived:
          $ref: '#/components/schemas/ShatteredWildsDerived'
          description: What follows from the combatant's fields.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: What changed. An `undo` command takes this list.
        dice:
          type:
          - array
          - 'null'
          items:
            type: integer
          description: The faces of its damage or Shrug Off roll, if it made one.
        prompt:
          anyOf:
          - $ref: '#/components/schemas/Prompt'
          - type: 'null'
          description: What is being asked, if the status is `pending`.
      required:
      - outcome
      - events
      - summary
      - public_summary
      - brief
      - public_brief
      - unused_dice
      - unused_choices
      - status
      - seed
      - combatant
      - derived
      - changes
      - dice
      - prompt
    ShatteredWildsCommand:
      description: A command. Its `type` decides its other fields.
      oneOf:
      - $ref: '#/components/schemas/ShatteredWildsAttackCommand'
      - $ref: '#/components/schemas/ShatteredWildsMoveCommand'
      - $ref: '#/components/schemas/ShatteredWildsActCommand'
      - $ref: '#/components/schemas/ShatteredWildsRunCommand'
      - $ref: '#/components/schemas/ShatteredWildsClimbCommand'
      - $ref: '#/components/schemas/ShatteredWildsEscapeCommand'
      - $ref: '#/components/schemas/ShatteredWildsDragGrapplerCommand'
      - $ref: '#/components/schemas/ShatteredWildsStumbleThroughCommand'
      - $ref: '#/components/schemas/ShatteredWildsRideMountCommand'
      - $ref: '#/components/schemas/ShatteredWildsHideCommand'
      - $ref: '#/components/schemas/ShatteredWildsSneakCommand'
      - $ref: '#/components/schemas/ShatteredWildsChargeCommand'
      - $ref: '#/components/schemas/ShatteredWildsOpportunityAttackCommand'
      - $ref: '#/components/schemas/ShatteredWildsHandleItemCommand'
      - $ref: '#/components/schemas/ShatteredWildsDoorCommand'
      - $ref: '#/components/schemas/ShatteredWildsAttemptCommand'
      - $ref: '#/components/schemas/ShatteredWildsInspireCommand'
      - $ref: '#/components/schemas/ShatteredWildsDecreaseInitiativeCommand'
      - $ref: '#/components/schemas/ShatteredWildsPrepareActionCommand'
      - $ref: '#/components/schemas/ShatteredWildsCastCommand'
      - $ref: '#/components/schemas/ShatteredWildsChannelCommand'
      - $ref: '#/components/schemas/ShatteredWildsCalmCommand'
      - $ref: '#/components/schemas/ShatteredWildsAimCommand'
      - $ref: '#/components/schemas/ShatteredWildsWriteHistoryCommand'
      - $ref: '#/components/schemas/ShatteredWildsDispelCommand'
      - $ref: '#/components/schemas/ShatteredWildsTriggerPreparedCommand'
      - $ref: '#/components/schemas/ShatteredWildsUseCommand'
      - $ref: '#/components/schemas/ShatteredWildsDropSpellCommand'
      - $ref: '#/components/schemas/ShatteredWildsCheckCommand'
      - $ref: '#/components/schemas/ShatteredWildsDamageCommand'
      - $ref: '#/components/schemas/ShatteredWildsRestCommand'
      - $ref: '#/components/schemas/ShatteredWildsGiveCommand'
      - $ref: '#/components/schemas/ShatteredWildsTakeCommand'
      - $ref: '#/components/schemas/ShatteredWildsStartEncounterCommand'
      - $ref: '#/components/schemas/ShatteredWildsEndTurnCommand'
      - $ref: '#/components/schemas/ShatteredWildsEndEncounterCommand'
      - $ref: '#/components/schemas/ShatteredWildsJoinCommand'
      - $ref: '#/components/schemas/ShatteredWildsLeaveCommand'
      - $ref: '#/components/schemas/ShatteredWildsSetConditionsCommand'
      - $ref: '#/components/schemas/ShatteredWildsAdjustCommand'
      - $ref: '#/components/schemas/ShatteredWildsPlaceCommand'
      - $ref: '#/components/schemas/ShatteredWildsSetMapCommand'
      - $ref: '#/components/schemas/ShatteredWildsPaintCommand'
      - $ref: '#/components/schemas/ShatteredWildsSetZonesCommand'
      - $ref: '#/components/schemas/ShatteredWildsEditCommand'
      - $ref: '#/components/schemas/ShatteredWildsUndoCommand'
    ShatteredWildsCommandOption:
      type: object
      description: A command that the actor might try.
      properties:
        type:
          type: string
          description: The command's `type`.
        label:
          type: string
          description: Its name for people.
        kind:
          type: string
          description: Its group, such as `attack` or `movement`.
        command:
          $ref: '#/components/schemas/ShatteredWildsCommand'
          description: The command that was tried, ready to send to `resolve`.
        available:
          type: boolean
          description: Whether that command works now.
        cost:
          type: object
          additionalProperties:
            type: integer
          description: What it costs, by field, such as `ap`. Free parts are left out.
        refusal:
          anyOf:
          - $ref: '#/components/schemas/Refusal'
          - type: 'null'
          description: Why not, if it does not.
        public_refusal:
          type:
          - string
          - 'null'
          description: That for players, if the request has `public`.
        cells:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ReachableCell'
          description: For a move that is available on a map, where it can go for at most 24 Movement.
        targets:
          type:
          - array
          - 'null'
          items:
            type: string
          description: For an attack on a map, the foes whom it can reach.
      required:
      - type
      - label
      - kind
      - command
      - available
      - cost
      - refusal
      - public_refusal
      - cells
      - targets
    ShatteredWildsCommandResult:
      type: object
      description: What one command did.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsOutcome'
          - type: 'null'
          description: What it came to; null while it is pending.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: What happened, in order, each with its rule.
        summary:
          type: string
          description: The events as one line of plain text.
        public_summary:
          type: string
          description: The same, with no number or die of a hidden combatant.
        brief:
          type: string
          description: Who, what, the outcome, and every change of points or condition.
        public_brief:
          type: string
          description: The same, with no number of a hidden combatant.
        unused_dice:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given dice that no rule asked for.
        unused_choices:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given answers that were not on offer or not needed.
        dice:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: array
              items:
                type: integer
          description: 'Every roll used: who, purpose, faces.'
        choices:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                - type: string
                - type: array
                  items:
                    type: string
          description: 'Every answer used: who, decision, answer.'
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: What changed. An `undo` command takes this list.
        later:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ShatteredWildsLaterEntry'
          description: After an undo with `later`, those entries as they now stand. Keep them for the
            next undo.
        replayed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ShatteredWildsReplayedResult'
          description: How each entry of `later` now goes.
      required:
      - outcome
      - events
      - summary
      - public_summary
      - brief
      - public_brief
      - unused_dice
      - unused_choices
      - dice
      - choices
      - changes
      - later
      - replayed
    ShatteredWildsComponent:
      type: object
      description: What an item adds to a spell.
      properties:
        kind:
          type: string
          enum:
          - verbal
          - somatic
          - focal
          description: A spell has at most one of each kind.
        bonus:
          type: integer
          minimum: -1000
          maximum: 1000
          description: Added to the spell's roll.
        sp:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'The SP that each use costs. Default: `0`.'
          x-default: 0
      required:
      - kind
      - bonus
      additionalProperties: false
    ShatteredWildsComponentPatch:
      type: object
      description: What an item adds to a spell.
      properties:
        kind:
          anyOf:
          - type: string
            enum:
            - verbal
            - somatic
            - focal
          - type: 'null'
          description: A spell has at most one of each kind.
        bonus:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Added to the spell's roll.
        sp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: The SP that each use costs.
      additionalProperties: false
    ShatteredWildsCondition:
      type: object
      description: Something that holds of a combatant for a while.
      properties:
        name:
          type: string
          description: One of the game's conditions, or any name if `custom`.
        turns:
          type:
          - integer
          - 'null'
          description: How many of the bearer's turns it lasts, not counting a turn in which it was applied.
            Null lasts until it is removed.
        source:
          type:
          - string
          - 'null'
          description: Who or what caused it, such as the grappler's id.
        rank:
          type:
          - integer
          - 'null'
          description: Its strength, for a condition that has one.
        custom:
          type: boolean
          description: The table's own condition, with no effect but its duration.
        parameter:
          type:
          - string
          - 'null'
          description: What it is about, for one that names an item, a skill or a foe.
        held:
          type: boolean
          description: 'Whether it ends with the spell that its source holds. Default: `false`.'
          x-default: false
        earlier:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsCondition'
          description: The same condition from earlier sources, newest first. When this one ends by its
            own duration or source, the first of them takes its place.
        dc:
          type:
          - integer
          - 'null'
          description: For Frightened, the DC of what caused it.
        intensified:
          type: boolean
          description: For Frightened, keeps its rank from falling.
      required:
      - name
      - turns
      - source
      - rank
      - custom
      - dc
      - intensified
    ShatteredWildsConditionInput:
      type: object
      description: Something that holds of a combatant for a while.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: One of the game's conditions, or any name if `custom`.
          x-player: always
        turns:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many of the bearer's turns it lasts, not counting a turn in which it was applied.
            Null lasts until it is removed.
          x-player: always
        source:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who or what caused it, such as the grappler's id.
          x-player: always
          title: Caused by
          x-help: Who or what caused it.
        rank:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Its strength, for a condition that has one.
          x-player: always
        custom:
          type: boolean
          description: 'The table''s own condition, with no effect but its duration. Default: `false`.'
          x-player: always
          title: A condition of your own
          x-default: false
        parameter:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What it is about, for one that names an item, a skill or a foe.
          x-player: always
          title: Applies to
        held:
          type: boolean
          description: 'Whether it ends with the spell that its source holds. Default: `false`.'
          title: Ends with the spell
          x-default: false
        earlier:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsConditionInput'
          maxItems: 20
          description: The same condition from earlier sources, newest first. When this one ends by its
            own duration or source, the first of them takes its place.
          title: Earlier causes
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: For Frightened, the DC of what caused it.
        intensified:
          type: boolean
          description: 'For Frightened, keeps its rank from falling. Default: `false`.'
          title: Does not fade
          x-default: false
      required:
      - name
      additionalProperties: false
    ShatteredWildsConditionsRequest:
      type: object
      description: Conditions to add to one combatant, or to remove.
      properties:
        add:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ShatteredWildsConditionInput'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to apply. One already borne is replaced, unless it comes from another
            source and could outlast the new one.
          x-player: always
        remove:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ConditionName'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to end, before any is added.
          x-player: always
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        step:
          type: integer
          minimum: 0
          maximum: 1000000000000
          description: 'For a caller that keeps one seed: a new step gives new dice. Default: `0`.'
          x-default: 0
        combatant:
          $ref: '#/components/schemas/ShatteredWildsFighterInput'
          description: Who it happens to.
      required:
      - combatant
      additionalProperties: false
    ShatteredWildsDamageCommand:
      type: object
      description: Damage from any source. Two or more VP offers Shrug Off.
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 1000000
          description: How much damage.
          x-player: always
        pool:
          type: string
          enum:
          - vp
          - fp
          - sp
          description: 'What it comes off. Default: `"vp"`.'
          x-player: always
          title: Comes off
          x-default: vp
        damage_type:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Its type, such as `fire`.
          x-player: always
        type:
          type: string
          enum:
          - damage
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
      required:
      - amount
      - type
      - target
      additionalProperties: false
    ShatteredWildsDamageRequest:
      type: object
      description: Damage for one combatant to absorb.
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 1000000
          description: How much damage.
          x-player: always
        pool:
          type: string
          enum:
          - vp
          - fp
          - sp
          description: 'What it comes off. Default: `"vp"`.'
          x-player: always
          title: Comes off
          x-default: vp
        damage_type:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Its type, such as `fire`.
          x-player: always
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        step:
          type: integer
          minimum: 0
          maximum: 1000000000000
          description: 'For a caller that keeps one seed: a new step gives new dice. Default: `0`.'
          x-default: 0
        combatant:
          $ref: '#/components/schemas/ShatteredWildsFighterInput'
          description: Who it happens to.
        dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 20
          minItems: 1
          maxItems: 100
          description: 'Real dice: the damage dice in 3d6, Shrug Off''s in Shattered Wilds.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 1000
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/ShatteredWildsAnswer'
            - anyOf:
              - type: boolean
              - type: integer
                minimum: 0
                maximum: 100
              - type: string
                minLength: 1
                maxLength: 100
              - type: array
                items:
                  type: string
                  minLength: 1
                  maxLength: 100
                minItems: 1
                maxItems: 8
          maxProperties: 1000
          description: The combatant's answers, by decision.
      required:
      - amount
      - combatant
      additionalProperties: false
    ShatteredWildsDecreaseInitiativeCommand:
      type: object
      description: Puts off one's turn, before acting in it.
      properties:
        type:
          type: string
          enum:
          - decrease_initiative
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        to:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: The new, lower Initiative.
          x-player: always
          title: New Initiative
      required:
      - type
      - actor
      - to
      additionalProperties: false
    ShatteredWildsDerived:
      type: object
      description: What follows from a combatant's fields. Read-only.
      properties:
        conditions:
          type: array
          items:
            type: string
          description: Sorted names of all conditions in force, derived ones too.
        down:
          type: boolean
          description: Whether it has fallen. The Withdrawing have not.
        cells:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: integer
            minItems: 2
            maxItems: 2
          description: The cells that it fills, on a map.
        counters:
          type:
          - object
          - 'null'
          additionalProperties:
            type: integer
          description: The counters that it has a use for, as they stand.
        max_vp:
          type: integer
          description: The most VP, after poison.
        max_fp:
          type: integer
          description: The most FP.
        max_sp:
          type: integer
          description: The most SP.
        max_ap:
          type: integer
          description: The most AP.
        max_heroism:
          type: integer
          description: The most Heroism.
        movement:
          type: integer
          description: The hexes of one Stride.
        initiative_modifier:
          type: integer
          description: Agility + Awareness, after armour.
        influence_range:
          type:
          - integer
          - 'null'
          description: In hexes, for someone who can cast or channel.
      required:
      - conditions
      - down
      - max_vp
      - max_fp
      - max_sp
      - max_ap
      - max_heroism
      - movement
      - initiative_modifier
    ShatteredWildsDifficultyRequest:
      type: object
      description: A fight to rate. It gets the same reply whatever its `step` and its combatants' names.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        state:
          $ref: '#/components/schemas/ShatteredWildsStateInput'
          description: Where the fight starts. Every combatant needs a `side`.
        side:
          type: string
          minLength: 1
          maxLength: 200
          description: The side whose chances are rated.
      required:
      - state
      - side
      additionalProperties: false
    ShatteredWildsDispelCommand:
      type: object
      description: Tries to end Frightened.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - dispel
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: In place of the condition's own `dc`.
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsDoorCommand:
      type: object
      description: Opens or shuts a door.
      properties:
        id:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The door's id. An actor may leave it out for the one beside them.
          x-player: always
          title: Door
        open:
          type:
          - boolean
          - 'null'
          description: False shuts it. Null opens it, unless `locked` is given.
          x-player: always
        locked:
          type:
          - boolean
          - 'null'
          description: Locks or unlocks it. Only without an actor.
        type:
          type: string
          enum:
          - door
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who does it, as an action. Null is the GM, at no cost.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
      required:
      - type
      additionalProperties: false
    ShatteredWildsDragGrapplerCommand:
      type: object
      description: Moves while grappled, taking the grappler along.
      properties:
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
          x-player: always
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
          x-player: always
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: In place of `to`, a combatant, a door or a cell to get as near to as it can.
          x-player: always
        away_from:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: In place of `to`, a combatant to get as far from as it can.
          x-player: always
        hexes:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many hexes are moved, if `to` is not given. Default: `1`.'
          x-player: off_map
          x-default: 1
        difficult_hexes:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many of those are difficult terrain. Default: `0`.'
          x-player: off_map
          x-default: 0
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - drag_grappler
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The grappler; by default the `source` of Immobilized.
          x-player: always
          x-help: Who it is aimed at.
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsDropSpellCommand:
      type: object
      description: Lets go of a held spell. It is free, at any time.
      properties:
        type:
          type: string
          enum:
          - drop_spell
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsEditCommand:
      type: object
      description: Changes a combatant's sheet. It needs no turn, and triggers no rule.
      properties:
        type:
          type: string
          enum:
          - edit
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
        set:
          $ref: '#/components/schemas/ShatteredWildsFighterPatch'
          description: 'Only what changes, as a merge patch: objects merge, and null restores a default.'
      required:
      - type
      - target
      - set
      additionalProperties: false
    ShatteredWildsEffect:
      type: object
      description: When something happens and these tags hold, do this. The catalogue lists the words.
      properties:
        trigger:
          type: string
          minLength: 1
          maxLength: 100
          description: When it applies, such as `roll` or `turn_end`.
        when:
          type: array
          items:
            anyOf:
            - type: string
              minLength: 1
              maxLength: 120
            - $ref: '#/components/schemas/Not'
            - $ref: '#/components/schemas/AnyOf'
          maxItems: 12
          description: Tags such as `target:prone`, all of which must hold.
        do:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsOperation'
          minItems: 1
          maxItems: 8
          description: What it does, in order.
        pay:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000
          maxProperties: 8
          description: Makes it an option with this cost, which may be `{}`. Before a roll it is named
            in `using`; later it is a decision.
        ask:
          type: boolean
          description: 'Makes it a decision, even before a roll. Default: `false`.'
          x-default: false
        levels:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100
          - type: string
            enum:
            - level
          description: 'An option''s highest level, or the bearer''s `level`. Cost and numbers are for
            each level. Default: `1`.'
          x-default: 1
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The option's name, if not that of what has the effect.
        chance:
          anyOf:
          - $ref: '#/components/schemas/Chance'
          - type: 'null'
          description: It works only on this roll, made after any `pay`.
        check:
          anyOf:
          - $ref: '#/components/schemas/StatCheck'
          - type: 'null'
          description: It works only if the bearer passes this check.
        save:
          anyOf:
          - $ref: '#/components/schemas/Save'
          - type: 'null'
          description: Rolled by each other creature that it acts on, or with none by the bearer.
        once:
          type: boolean
          description: 'On `result`: once for a use, after the last target, and not for each. Default:
            `false`.'
          x-default: false
        while_down:
          type:
          - boolean
          - 'null'
          description: Whether it works for a bearer who was down already. Null is yes if it acts only
            on them.
      required:
      - trigger
      - do
      additionalProperties: false
    ShatteredWildsEndEncounterCommand:
      type: object
      description: Clears the order, Initiative, banks and bookkeeping. Wounds and conditions stay.
      properties:
        type:
          type: string
          enum:
          - end_encounter
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
      required:
      - type
      additionalProperties: false
    ShatteredWildsEndTurnCommand:
      type: object
      description: Ends the current turn and starts the next.
      properties:
        type:
          type: string
          enum:
          - end_turn
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: 'Whose turn should end: a guard against double clicks. Required with no encounter.'
          x-player: always
      required:
      - type
      additionalProperties: false
    ShatteredWildsEscapeCommand:
      type: object
      description: Tries to end Immobilized.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - escape
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The grappler; by default the `source` of Immobilized.
          x-player: always
          x-help: The grappler, if not the one who caused Immobilized.
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: In place of a grappler, the DC of a net or a trap.
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsEventFacts:
      type: object
      description: 'Not a reply, but a lookup: the `facts` of each type of event in Shattered Wilds. Later
        releases may add types and facts.'
      properties:
        acted:
          type: object
          properties:
            label:
              type: string
            success:
              type: boolean
          required:
          - label
          - success
          description: The facts of `acted`.
        action:
          type: object
          properties:
            action:
              type: string
            label:
              type: string
            target:
              type:
              - string
              - 'null'
            means:
              type:
              - string
              - 'null'
            paid:
              type: array
              items:
                type: object
                properties:
                  pool:
                    type: string
                  amount:
                    type: integer
                  before:
                    type: integer
                  after:
                    type: integer
                required:
                - pool
                - amount
                - before
                - after
          required:
          - action
          - label
          - target
          - means
          - paid
          description: The facts of `action`.
        action_cancelled:
          type: object
          properties:
            by:
              type: string
            label:
              type: string
          required:
          - by
          - label
          description: The facts of `action_cancelled`.
        action_lost:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `action_lost`.
        adjusted:
          type: object
          properties:
            field:
              type: string
            before:
              anyOf:
              - type: integer
              - type: boolean
            after:
              anyOf:
              - type: integer
              - type: boolean
          required:
          - field
          - before
          - after
          description: The facts of `adjusted`.
        area_covered:
          type: object
          properties:
            shape:
              type: string
            size:
              type: integer
            cells:
              type: array
              items:
                type: array
                items:
                  type: integer
                minItems: 2
                maxItems: 2
            names:
              type: array
              items:
                type: string
          required:
          - shape
          - size
          - cells
          - names
          description: The facts of `area_covered`.
        aura_entered:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
          required:
          - condition
          - label
          description: The facts of `aura_entered`.
        aura_left:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
          required:
          - condition
          - label
          description: The facts of `aura_left`.
        beyond_influence:
          type: object
          properties:
            distance:
              type: integer
            influence_range:
              type: integer
          required:
          - distance
          - influence_range
          description: The facts of `beyond_influence`.
        calming:
          type: object
          properties: {}
          description: The facts of `calming`.
        came_round:
          type: object
          properties: {}
          description: The facts of `came_round`.
        cast:
          type: object
          properties:
            spell:
              type: string
            label:
              type: string
            dc:
              type: integer
            influence_range:
              type: integer
            school:
              type:
              - string
              - 'null'
            distance:
              type:
              - integer
              - 'null'
          required:
          - spell
          - label
          - dc
          - influence_range
          - school
          - distance
          description: The facts of `cast`.
        chance_rolled:
          type: object
          properties:
            label:
              type: string
            at_least:
              type: integer
            success:
              type: boolean
          required:
          - label
          - at_least
          - success
          description: The facts of `chance_rolled`.
        channeled:
          type: object
          properties:
            wish:
              type:
              - string
              - 'null'
          required:
          - wish
          description: The facts of `channeled`.
        concealed:
          type: object
          properties: {}
          description: The facts of `concealed`.
        condition_absent:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
          required:
          - condition
          - label
          description: The facts of `condition_absent`.
        condition_counted:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
            turns:
              type: integer
          required:
          - condition
          - label
          - turns
          description: The facts of `condition_counted`.
        condition_ended:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
          required:
          - condition
          - label
          description: The facts of `condition_ended`.
        condition_gained:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
            turns:
              type:
              - integer
              - 'null'
            rank:
              type:
              - integer
              - 'null'
            source:
              type:
              - string
              - 'null'
          required:
          - condition
          - label
          - turns
          - rank
          - source
          description: The facts of `condition_gained`.
        condition_remains:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
            source:
              type:
              - string
              - 'null'
          required:
          - condition
          - label
          - source
          description: The facts of `condition_remains`.
        condition_restored:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
          required:
          - condition
          - label
          description: The facts of `condition_restored`.
        consequence_due:
          type: object
          properties: {}
          description: The facts of `consequence_due`.
        counter_changed:
          type: object
          properties:
            counter:
              type: string
            before:
              type: integer
            after:
              type: integer
          required:
          - counter
          - before
          - after
          description: The facts of `counter_changed`.
        cover_hit:
          type: object
          properties: {}
          description: The facts of `cover_hit`.
        covered:
          type: object
          properties:
            from:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            to:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            unit:
              type: string
          description: The facts of `covered`.
        damage_changed:
          type: object
          properties:
            by:
              type: array
              items:
                type: string
            before:
              type: integer
            after:
              type: integer
          required:
          - by
          - before
          - after
          description: The facts of `damage_changed`.
        damage_resisted:
          type: object
          properties:
            label:
              type: string
            damage_type:
              type: string
            how:
              type: string
            before:
              type: integer
            after:
              type: integer
          required:
          - label
          - damage_type
          - how
          - before
          - after
          description: The facts of `damage_resisted`.
        damage_warded:
          type: object
          properties:
            counter:
              type: string
            amount:
              type: integer
            left:
              type: integer
          required:
          - counter
          - amount
          - left
          description: The facts of `damage_warded`.
        damaged:
          type: object
          properties:
            pool:
              type: string
            amount:
              type: integer
            before:
              type: integer
            after:
              type: integer
          required:
          - pool
          - amount
          - before
          - after
          description: The facts of `damaged`.
        died:
          type: object
          properties: {}
          description: The facts of `died`.
        disarmed:
          type: object
          properties:
            item:
              type: string
            label:
              type: string
          required:
          - item
          - label
          description: The facts of `disarmed`.
        dismounted:
          type: object
          properties:
            movement:
              type:
              - integer
              - 'null'
          required:
          - movement
          description: The facts of `dismounted`.
        door_changed:
          type: object
          properties:
            door:
              type: string
            how:
              type: string
          required:
          - door
          - how
          description: The facts of `door_changed`.
        door_stuck:
          type: object
          properties:
            door:
              type: string
          required:
          - door
          description: The facts of `door_stuck`.
        edited:
          type: object
          properties:
            field:
              type: string
            before: {}
            after: {}
          required:
          - field
          - before
          - after
          description: The facts of `edited`.
        effect_harmed:
          type: object
          properties:
            label:
              type: string
            pool:
              type: string
            amount:
              type: integer
            damage_type:
              type:
              - string
              - 'null'
          required:
          - label
          - pool
          - amount
          - damage_type
          description: The facts of `effect_harmed`.
        effect_healed:
          type: object
          properties:
            label:
              type: string
            pool:
              type: string
            before:
              type: integer
            after:
              type: integer
          required:
          - label
          - pool
          - before
          - after
          description: The facts of `effect_healed`.
        effects_stopped:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `effects_stopped`.
        encounter_ended:
          type: object
          properties: {}
          description: The facts of `encounter_ended`.
        equipped:
          type: object
          properties:
            item:
              type: string
            label:
              type: string
          required:
          - item
          - label
          description: The facts of `equipped`.
        faded:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
            rank:
              type: integer
          required:
          - condition
          - label
          - rank
          description: The facts of `faded`.
        fell:
          type: object
          properties:
            levels:
              type: integer
          required:
          - levels
          description: The facts of `fell`.
        flank_needless:
          type: object
          properties: {}
          description: The facts of `flank_needless`.
        flanked:
          type: object
          properties:
            bonus:
              type: integer
          required:
          - bonus
          description: The facts of `flanked`.
        footwork:
          type: object
          properties: {}
          description: The facts of `footwork`.
        forced:
          type: object
          properties:
            code:
              type: string
            waived:
              type: string
          required:
          - code
          - waived
          description: The facts of `forced`.
        free_dispel:
          type: object
          properties:
            hindrance:
              type:
              - string
              - 'null'
          required:
          - hindrance
          description: The facts of `free_dispel`.
        from_map:
          type: object
          properties:
            field:
              type: string
            unit:
              type: string
            measured_to:
              type: string
            cause:
              type: string
            value: {}
            names:
              type: array
              items:
                type: string
            rays:
              type: integer
          required:
          - field
          - value
          description: The facts of `from_map`.
        gave:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `gave`.
        group_unmeasured:
          type: object
          properties:
            label:
              type: string
            whom:
              type: string
            within:
              type: integer
          required:
          - label
          - whom
          - within
          description: The facts of `group_unmeasured`.
        harmed:
          type: object
          properties:
            pool:
              type: string
            amount:
              type: integer
            damage_type:
              type: string
          required:
          - pool
          - amount
          description: The facts of `harmed`.
        helpless:
          type: object
          properties:
            total:
              type: integer
            modifiers:
              type: array
              items:
                type: object
                properties:
                  rule:
                    type: string
                  origin:
                    type: string
                    enum:
                    - book
                    - author
                    - assumed
                    - house
                  source:
                    type: string
                  value:
                    type: integer
                required:
                - rule
                - origin
                - source
                - value
          required:
          - total
          - modifiers
          description: The facts of `helpless`.
        hit:
          type: object
          properties:
            pool:
              type: string
            base:
              type: integer
            shifts:
              type: integer
            amount:
              type: integer
            damage_type:
              type: string
          required:
          - pool
          - base
          - shifts
          - amount
          description: The facts of `hit`.
        in_gas:
          type: object
          properties:
            inside:
              type: boolean
          required:
          - inside
          description: The facts of `in_gas`.
        incapacitated:
          type: object
          properties: {}
          description: The facts of `incapacitated`.
        injury_due:
          type: object
          properties: {}
          description: The facts of `injury_due`.
        joined:
          type: object
          properties: {}
          description: The facts of `joined`.
        karma_failed:
          type: object
          properties:
            shifts:
              type: integer
          required:
          - shifts
          description: The facts of `karma_failed`.
        left:
          type: object
          properties: {}
          description: The facts of `left`.
        left_to_gm:
          type: object
          properties: {}
          description: The facts of `left_to_gm`.
        loaded:
          type: object
          properties:
            item:
              type: string
            label:
              type: string
          required:
          - item
          - label
          description: The facts of `loaded`.
        map_set:
          type: object
          properties:
            grid:
              type:
              - string
              - 'null'
            had_map:
              type: boolean
          required:
          - grid
          - had_map
          description: The facts of `map_set`.
        met:
          type: object
          properties: {}
          description: The facts of `met`.
        mounted:
          type: object
          properties:
            movement:
              type:
              - integer
              - 'null'
          required:
          - movement
          description: The facts of `mounted`.
        moved:
          type: object
          properties:
            movement:
              type: integer
            allowance:
              type:
              - integer
              - 'null'
            hexes:
              type: integer
            difficult_hexes:
              type: integer
            from:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            to:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            unit:
              type: string
            path:
              type: array
              items:
                type: array
                items:
                  type: integer
                minItems: 2
                maxItems: 2
            carried:
              type: integer
          required:
          - movement
          - allowance
          description: The facts of `moved`.
        no_further_attack:
          type: object
          properties: {}
          description: The facts of `no_further_attack`.
        nobody_affected:
          type: object
          properties: {}
          description: The facts of `nobody_affected`.
        nothing_to_drop:
          type: object
          properties: {}
          description: The facts of `nothing_to_drop`.
        option_used:
          type: object
          properties:
            option:
              type: string
            label:
              type: string
            level:
              type: integer
            cost:
              type: object
              additionalProperties:
                type: integer
          required:
          - option
          - label
          - level
          - cost
          description: The facts of `option_used`.
        order_set:
          type: object
          properties:
            order:
              type: array
              items:
                type: string
            names:
              type: array
              items:
                type: string
          required:
          - order
          - names
          description: The facts of `order_set`.
        overridden:
          type: object
          properties:
            stated:
              type: array
              items:
                type: string
          required:
          - stated
          description: The facts of `overridden`.
        painted:
          type: object
          properties:
            gains:
              type: object
              additionalProperties:
                type: integer
            resized:
              type: boolean
          required:
          - gains
          - resized
          description: The facts of `painted`.
        passed:
          type: object
          properties:
            hexes:
              type: integer
            difficult_hexes:
              type: integer
            from:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            to:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            unit:
              type: string
            path:
              type: array
              items:
                type: array
                items:
                  type: integer
                minItems: 2
                maxItems: 2
            carried:
              type: integer
          description: The facts of `passed`.
        placed:
          type: object
          properties:
            from:
              type:
              - array
              - 'null'
              items:
                type: integer
              minItems: 2
              maxItems: 2
            to:
              type:
              - array
              - 'null'
              items:
                type: integer
              minItems: 2
              maxItems: 2
            elevation:
              type: integer
          required:
          - from
          - to
          description: The facts of `placed`.
        poison_drained:
          type: object
          properties:
            rank:
              type: integer
            before:
              type: integer
            after:
              type: integer
          required:
          - rank
          - before
          - after
          description: The facts of `poison_drained`.
        prepared:
          type: object
          properties:
            label:
              type: string
            trigger:
              type:
              - string
              - 'null'
          required:
          - label
          - trigger
          description: The facts of `prepared`.
        prepared_lost:
          type: object
          properties:
            why:
              type: string
          required:
          - why
          description: The facts of `prepared_lost`.
        prevented:
          type: object
          properties:
            by:
              type: string
            label:
              type: string
          required:
          - by
          - label
          description: The facts of `prevented`.
        pulled:
          type: object
          properties:
            hexes:
              type: integer
            from:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            to:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            unit:
              type: string
          required:
          - hexes
          description: The facts of `pulled`.
        push_stopped:
          type: object
          properties:
            obstacle:
              type: string
            pulled:
              type: boolean
          required:
          - obstacle
          description: The facts of `push_stopped`.
        pushed:
          type: object
          properties:
            hexes:
              type: integer
            from:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            to:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            unit:
              type: string
          required:
          - hexes
          description: The facts of `pushed`.
        rank_changed:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
            rank:
              type: integer
          required:
          - condition
          - label
          - rank
          description: The facts of `rank_changed`.
        regained:
          type: object
          properties:
            pool:
              type: string
            before:
              type: integer
            after:
              type: integer
          required:
          - pool
          - before
          - after
          description: The facts of `regained`.
        repelled:
          type: object
          properties:
            by:
              type: string
            label:
              type: string
          required:
          - by
          - label
          description: The facts of `repelled`.
        replayed:
          type: object
          properties:
            index:
              type: integer
            command:
              type: string
          required:
          - index
          - command
          description: The facts of `replayed`.
        rested:
          type: object
          properties:
            length:
              type: string
          required:
          - length
          description: The facts of `rested`.
        restored:
          type: object
          properties:
            field:
              type: string
            before:
              anyOf:
              - type: integer
              - type: boolean
            after:
              anyOf:
              - type: integer
              - type: boolean
          required:
          - field
          - before
          - after
          description: The facts of `restored`.
        result:
          type: object
          properties:
            total:
              type: integer
            against:
              type:
              - integer
              - 'null'
            shifts:
              type: integer
            dc:
              type: integer
            success:
              type: boolean
            auto_fail:
              type: boolean
          required:
          - total
          - against
          - shifts
          - success
          - auto_fail
          description: The facts of `result`.
        revealed:
          type: object
          properties: {}
          description: The facts of `revealed`.
        roll:
          type: object
          properties:
            key:
              type: string
            sides:
              type: integer
            faces:
              type: array
              items:
                type: integer
            crit:
              type: integer
            total:
              type: integer
            limits:
              type: array
              items:
                type: integer
            kept:
              type: array
              items:
                type: integer
            modifiers:
              type: array
              items:
                type: object
                properties:
                  rule:
                    type: string
                  origin:
                    type: string
                    enum:
                    - book
                    - author
                    - assumed
                    - house
                  source:
                    type: string
                  value:
                    type: integer
                required:
                - rule
                - origin
                - source
                - value
          required:
          - key
          - sides
          - faces
          - crit
          - total
          - limits
          - kept
          - modifiers
          description: The facts of `roll`.
        round_started:
          type: object
          properties:
            round:
              type: integer
          required:
          - round
          description: The facts of `round_started`.
        saved:
          type: object
          properties:
            label:
              type: string
            halves:
              type: boolean
          required:
          - label
          - halves
          description: The facts of `saved`.
        shifts_shared:
          type: object
          properties:
            amount:
              type: integer
          required:
          - amount
          description: The facts of `shifts_shared`.
        shrugged_off:
          type: object
          properties:
            base:
              type: integer
            shifts:
              type: integer
            before:
              type: integer
            after:
              type: integer
          required:
          - base
          - shifts
          - before
          - after
          description: The facts of `shrugged_off`.
        spell_failed:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `spell_failed`.
        spell_resisted:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `spell_resisted`.
        spell_worked:
          type: object
          properties:
            label:
              type: string
            effect:
              type: string
          required:
          - label
          - effect
          description: The facts of `spell_worked`.
        spent:
          type: object
          properties: {}
          description: The facts of `spent`.
        spotted:
          type: object
          properties: {}
          description: The facts of `spotted`.
        stopped:
          type: object
          properties:
            at:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
          required:
          - at
          description: The facts of `stopped`.
        stopped_short:
          type: object
          properties: {}
          description: The facts of `stopped_short`.
        summon_failed:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `summon_failed`.
        summoned:
          type: object
          properties:
            at:
              type:
              - array
              - 'null'
              items:
                type: integer
              minItems: 2
              maxItems: 2
          required:
          - at
          description: The facts of `summoned`.
        surprised:
          type: object
          properties:
            ap:
              type: integer
          required:
          - ap
          description: The facts of `surprised`.
        taunted:
          type: object
          properties: {}
          description: The facts of `taunted`.
        teleported:
          type: object
          properties:
            cells:
              type: integer
            away:
              type: boolean
            from:
              type:
              - array
              - 'null'
              items:
                type: integer
              minItems: 2
              maxItems: 2
            to:
              type:
              - array
              - 'null'
              items:
                type: integer
              minItems: 2
              maxItems: 2
          required:
          - cells
          - away
          - from
          - to
          description: The facts of `teleported`.
        token_left:
          type: object
          properties: {}
          description: The facts of `token_left`.
        too_few_shifts:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `too_few_shifts`.
        took:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `took`.
        triggered:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `triggered`.
        turn_ended:
          type: object
          properties: {}
          description: The facts of `turn_ended`.
        turn_skipped:
          type: object
          properties: {}
          description: The facts of `turn_skipped`.
        turn_started:
          type: object
          properties: {}
          description: The facts of `turn_started`.
        undone:
          type: object
          properties: {}
          description: The facts of `undone`.
        unequipped:
          type: object
          properties:
            item:
              type: string
            label:
              type: string
          required:
          - item
          - label
          description: The facts of `unequipped`.
        unloaded:
          type: object
          properties:
            item:
              type: string
            label:
              type: string
          required:
          - item
          - label
          description: The facts of `unloaded`.
        unresisted:
          type: object
          properties: {}
          description: The facts of `unresisted`.
        zone_added:
          type: object
          properties:
            zone:
              type: string
            kind:
              type: string
            cells:
              type: array
              items:
                type: array
                items:
                  type: integer
                minItems: 2
                maxItems: 2
            turns:
              type:
              - integer
              - 'null'
            withheld:
              type: boolean
          required:
          - zone
          - kind
          - cells
          - turns
          description: The facts of `zone_added`.
        zone_ended:
          type: object
          properties:
            zone:
              type: string
            kind:
              type: string
            cells:
              type: array
              items:
                type: array
                items:
                  type: integer
                minItems: 2
                maxItems: 2
            turns:
              type:
              - integer
              - 'null'
            withheld:
              type: boolean
          required:
          - zone
          - kind
          description: The facts of `zone_ended`.
        zone_entered:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `zone_entered`.
        zone_failed:
          type: object
          properties:
            label:
              type: string
            withheld:
              type: boolean
          required:
          - label
          description: The facts of `zone_failed`.
        zone_unplaced:
          type: object
          properties:
            label:
              type: string
            withheld:
              type: boolean
          required:
          - label
          description: The facts of `zone_unplaced`.
    ShatteredWildsFighter:
      type: object
      description: Someone in a Shattered Wilds fight.
      properties:
        id:
          type: string
          description: Any text, unique in the state, and matched exactly.
        name:
          type:
          - string
          - 'null'
          description: What sentences call it. They use the id if this is null.
        side:
          type:
          - string
          - 'null'
          description: Combatants with the same side are allies.
        player:
          type: boolean
          description: Whether a player, rather than the GM, plays it.
        hidden:
          type: boolean
          description: Keeps its numbers and dice out of `public_summary`.
        withheld:
          type: boolean
          description: 'The players do not know that it is there. Default: `false`.'
          x-default: false
        reactions:
          anyOf:
          - type: string
            enum:
            - never
            - auto
            - ask
          - type: object
            additionalProperties:
              type: string
              enum:
              - never
              - auto
              - ask
          description: 'What an unanswered decision does: decline (`never`), follow its tactic (`auto`),
            or pause (`ask`). A mapping gives one for each decision, and `default` for the rest.'
        tactic:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsTactic'
          - anyOf:
            - type: string
              enum:
              - basic
              - tactician
              - archer
              - beast
              - brute
              - caster
              - fodder
              - guard
              - skirmisher
            - type: 'null'
          - type: 'null'
          description: How it is played when nobody chooses for it.
        rolls:
          type: string
          enum:
          - auto
          - ask
          description: 'What a roll that was not given does: come from the seed, or pause for real dice.'
        initiative:
          type:
          - integer
          - 'null'
          description: Its Initiative in the encounter.
        conditions:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsCondition'
          description: Its stored conditions, sorted by name.
        at:
          type:
          - array
          - 'null'
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: Its cell on the map. Null is off the map.
        elevation:
          type: integer
          description: 'How many levels it is above its cell''s ground. Default: `0`.'
          x-default: 0
        footprint:
          type: array
          items:
            type: array
            items:
              type: integer
            minItems: 2
            maxItems: 2
          description: The cells that it fills, as offsets from `at`, in place of those of its size.
        feats:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Feat'
            - type: string
          description: 'Its feats: names, or `{name, parameter}`.'
        counters:
          type: object
          additionalProperties:
            type: integer
          description: Those of the catalogue's counters that differ from their start.
        meta:
          description: The caller's own JSON, returned untouched.
        tracking:
          $ref: '#/components/schemas/ShatteredWildsTracking'
          description: The engine's bookkeeping.
        level:
          type: integer
          description: Its level, which is also its most Heroism.
        size:
          type: string
          enum:
          - fine
          - diminutive
          - tiny
          - small
          - medium
          - large
          - huge
          - gargantuan
          - colossal
          description: Sets the cells that it fills, and modifies Movement in 2025-07.
        stats:
          type: object
          propertyNames:
            type: string
            enum:
            - body
            - mind
            - soul
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          additionalProperties:
            type: integer
          description: Final modifiers, equipment left out. An omitted stat equals its parent, and an
            omitted realm is a quarter of the level, rounded up.
        primary:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: The primary attribute of its class, which spells roll.
        vp:
          type: integer
          description: Vitality Points; full by default.
        fp:
          type: integer
          description: Focus Points; full by default.
        sp:
          type: integer
          description: Spirit Points; full by default.
        ap:
          type: integer
          description: Action Points; full by default.
        heroism:
          type: integer
          description: Heroism Points; the level by default.
        max_vp:
          type:
          - integer
          - 'null'
          description: In place of 4 + Body.
        max_fp:
          type:
          - integer
          - 'null'
          description: In place of 4 + Mind.
        max_sp:
          type:
          - integer
          - 'null'
          description: In place of 4 + Soul.
        max_ap:
          type:
          - integer
          - 'null'
          description: In place of 4, for a monster.
        movement:
          type:
          - integer
          - 'null'
          description: In place of what size and Agility give, for a monster.
        trained:
          type: array
          items:
            type: string
            enum:
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          description: The skills that it has put points in, for Beginner's Luck.
        equipment:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsItem'
          description: 'What it carries: items, or names from the catalogue or from homebrew, such as
            `rapier`.'
        exhaustion:
          type: integer
          description: Levels of Exhaustion.
        poisoned:
          type: integer
          description: The rank of Poisoned, which lowers maximum VP.
        dead:
          type: boolean
          description: Death is final.
      required:
      - id
      - name
      - side
      - player
      - hidden
      - reactions
      - rolls
      - initiative
      - conditions
      - meta
      - tracking
      - level
      - size
      - stats
      - vp
      - fp
      - sp
      - ap
      - heroism
      - max_vp
      - max_fp
      - max_sp
      - equipment
      - exhaustion
      - poisoned
      - dead
    ShatteredWildsFighterInput:
      type: object
      description: Someone in a Shattered Wilds fight.
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 200
          description: Any text, unique in the state, and matched exactly.
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What sentences call it. They use the id if this is null.
          x-help: What the log calls it.
        side:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Combatants with the same side are allies.
        player:
          type: boolean
          description: 'Whether a player, rather than the GM, plays it. Default: `false`.'
          x-default: false
        hidden:
          type: boolean
          description: 'Keeps its numbers and dice out of `public_summary`. Default: `false`.'
          title: Numbers hidden from players
          x-help: Players see it, but not its points or its dice.
          x-default: false
        withheld:
          type: boolean
          description: 'The players do not know that it is there. Default: `false`.'
          title: Withheld from players
          x-default: false
        reactions:
          anyOf:
          - type: string
            enum:
            - never
            - auto
            - ask
          - type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 100
            additionalProperties:
              type: string
              enum:
              - never
              - auto
              - ask
            maxProperties: 200
          description: 'What an unanswered decision does: decline (`never`), follow its tactic (`auto`),
            or pause (`ask`). A mapping gives one for each decision, and `default` for the rest. Default:
            `"never"`.'
          x-labels:
            auto: Automatic
          x-default: never
        tactic:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsTactic'
          - anyOf:
            - type: string
              enum:
              - basic
              - tactician
              - archer
              - beast
              - brute
              - caster
              - fodder
              - guard
              - skirmisher
            - type: 'null'
          - type: 'null'
          description: How it is played when nobody chooses for it.
        rolls:
          type: string
          enum:
          - auto
          - ask
          description: 'What a roll that was not given does: come from the seed, or pause for real dice.
            Default: `"auto"`.'
          title: Dice
          x-labels:
            auto: Rolled for it
            ask: Real dice
          x-help: Whether its dice are rolled for it, or at the table.
          x-default: auto
        initiative:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Its Initiative in the encounter.
        conditions:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ShatteredWildsConditionInput'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Its stored conditions, sorted by name.
        at:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: Its cell on the map. Null is off the map.
        elevation:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 'How many levels it is above its cell''s ground. Default: `0`.'
          x-default: 0
        footprint:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: -8
              maximum: 8
            minItems: 2
            maxItems: 2
          maxItems: 25
          description: The cells that it fills, as offsets from `at`, in place of those of its size.
        feats:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Feat'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 150
          description: 'Its feats: names, or `{name, parameter}`.'
        counters:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000
          maxProperties: 100
          description: Those of the catalogue's counters that differ from their start.
          x-help: A counter that is not listed here is at its start.
        meta:
          description: The caller's own JSON, returned untouched.
        tracking:
          $ref: '#/components/schemas/ShatteredWildsTracking'
          description: The engine's bookkeeping.
        level:
          type: integer
          minimum: 0
          maximum: 100
          description: 'Its level, which is also its most Heroism. Default: `1`.'
          x-default: 1
        size:
          type: string
          enum:
          - fine
          - diminutive
          - tiny
          - small
          - medium
          - large
          - huge
          - gargantuan
          - colossal
          description: 'Sets the cells that it fills, and modifies Movement in 2025-07. Default: `"medium"`.'
          x-default: medium
        stats:
          type: object
          propertyNames:
            type: string
            enum:
            - body
            - mind
            - soul
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          additionalProperties:
            type: integer
            minimum: -1000
            maximum: 1000
          maxProperties: 43
          description: Final modifiers, equipment left out. An omitted stat equals its parent, and an
            omitted realm is a quarter of the level, rounded up.
        primary:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: The primary attribute of its class, which spells roll.
          title: Primary attribute
          x-blank: None
        vp:
          type: integer
          minimum: 0
          maximum: 1000000
          description: Vitality Points; full by default.
        fp:
          type: integer
          minimum: 0
          maximum: 1000000
          description: Focus Points; full by default.
        sp:
          type: integer
          minimum: 0
          maximum: 1000000
          description: Spirit Points; full by default.
        ap:
          type: integer
          minimum: 0
          maximum: 1000000
          description: Action Points; full by default.
        heroism:
          type: integer
          minimum: 0
          maximum: 1000000
          description: Heroism Points; the level by default.
        max_vp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: In place of 4 + Body.
        max_fp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: In place of 4 + Mind.
        max_sp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: In place of 4 + Soul.
        max_ap:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 20
          description: In place of 4, for a monster.
        movement:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: In place of what size and Agility give, for a monster.
        trained:
          type: array
          items:
            type: string
            enum:
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          maxItems: 43
          description: The skills that it has put points in, for Beginner's Luck.
          title: Trained skills
        equipment:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ShatteredWildsItemInput'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: 'What it carries: items, or names from the catalogue or from homebrew, such as
            `rapier`.'
          x-help: What it carries.
        exhaustion:
          type: integer
          minimum: 0
          maximum: 10
          description: 'Levels of Exhaustion. Default: `0`.'
          x-default: 0
        poisoned:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'The rank of Poisoned, which lowers maximum VP. Default: `0`.'
          x-default: 0
        dead:
          type: boolean
          description: 'Death is final. Default: `false`.'
          x-default: false
        template:
          type: string
          enum:
          - giant_rat
          - goblin
          - skeleton
          - wolf
          - archer
          - bandit
          - guard
          - assassin
          - ogre
          - knight
          - troll
          - dragon
          description: A foe of the catalogue's `bestiary` to start from. The combatant's own fields win,
            and `stats` and `skills` merge by key. Replies spell the foe out.
          title: Foe from the bestiary
      required:
      - id
      additionalProperties: false
    ShatteredWildsFighterPatch:
      type: object
      description: Someone in a Shattered Wilds fight.
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What sentences call it. They use the id if this is null.
          x-help: What the log calls it.
        side:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Combatants with the same side are allies.
        player:
          type:
          - boolean
          - 'null'
          description: Whether a player, rather than the GM, plays it.
        hidden:
          type:
          - boolean
          - 'null'
          description: Keeps its numbers and dice out of `public_summary`.
          title: Numbers hidden from players
          x-help: Players see it, but not its points or its dice.
        withheld:
          type:
          - boolean
          - 'null'
          description: The players do not know that it is there.
          title: Withheld from players
        reactions:
          anyOf:
          - type: string
            enum:
            - never
            - auto
            - ask
          - type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 100
            additionalProperties:
              type: string
              enum:
              - never
              - auto
              - ask
            maxProperties: 200
          - type: 'null'
          description: 'What an unanswered decision does: decline (`never`), follow its tactic (`auto`),
            or pause (`ask`). A mapping gives one for each decision, and `default` for the rest.'
          x-labels:
            auto: Automatic
        tactic:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsTacticPatch'
          - anyOf:
            - type: string
              enum:
              - basic
              - tactician
              - archer
              - beast
              - brute
              - caster
              - fodder
              - guard
              - skirmisher
            - type: 'null'
          - type: 'null'
          description: How it is played when nobody chooses for it.
        rolls:
          anyOf:
          - type: string
            enum:
            - auto
            - ask
          - type: 'null'
          description: 'What a roll that was not given does: come from the seed, or pause for real dice.'
          title: Dice
          x-labels:
            auto: Rolled for it
            ask: Real dice
          x-help: Whether its dice are rolled for it, or at the table.
        initiative:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Its Initiative in the encounter.
        at:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: Its cell on the map. Null is off the map.
        elevation:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How many levels it is above its cell's ground.
        footprint:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: integer
              minimum: -8
              maximum: 8
            minItems: 2
            maxItems: 2
          maxItems: 25
          description: The cells that it fills, as offsets from `at`, in place of those of its size.
        feats:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/Feat'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 150
          description: 'Its feats: names, or `{name, parameter}`.'
        counters:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 1000
          maxProperties: 200
          description: Those of the catalogue's counters that differ from their start.
          x-help: A counter that is not listed here is at its start.
        meta:
          description: The caller's own JSON, returned untouched.
        level:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: Its level, which is also its most Heroism.
        size:
          anyOf:
          - type: string
            enum:
            - fine
            - diminutive
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - colossal
          - type: 'null'
          description: Sets the cells that it fills, and modifies Movement in 2025-07.
        stats:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            enum:
            - body
            - mind
            - soul
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: -1000
            maximum: 1000
          maxProperties: 86
          description: Final modifiers, equipment left out. An omitted stat equals its parent, and an
            omitted realm is a quarter of the level, rounded up.
        primary:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: The primary attribute of its class, which spells roll.
          title: Primary attribute
          x-blank: None
        vp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: Vitality Points; full by default.
        fp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: Focus Points; full by default.
        sp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: Spirit Points; full by default.
        ap:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: Action Points; full by default.
        heroism:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: Heroism Points; the level by default.
        max_vp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: In place of 4 + Body.
        max_fp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: In place of 4 + Mind.
        max_sp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: In place of 4 + Soul.
        max_ap:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 20
          description: In place of 4, for a monster.
        movement:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: In place of what size and Agility give, for a monster.
        trained:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          maxItems: 43
          description: The skills that it has put points in, for Beginner's Luck.
          title: Trained skills
        equipment:
          anyOf:
          - type: array
            items:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsItemInput'
              - type: string
                minLength: 1
                maxLength: 200
            maxItems: 50
          - type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 200
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsItemPatch'
              - type: string
                minLength: 1
                maxLength: 200
              - type: 'null'
            maxProperties: 100
          - type: 'null'
          description: 'What it carries: items, or names from the catalogue or from homebrew, such as
            `rapier`.'
          x-help: What it carries.
        exhaustion:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10
          description: Levels of Exhaustion.
        poisoned:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: The rank of Poisoned, which lowers maximum VP.
        dead:
          type:
          - boolean
          - 'null'
          description: Death is final.
      additionalProperties: false
    ShatteredWildsGiveCommand:
      type: object
      description: Hands an item to an ally.
      properties:
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: Who is given it, or from whom it is taken.
          x-player: always
          x-help: Who it is aimed at.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its id or name. It may be left out if there is only one.
          x-player: always
        type:
          type: string
          enum:
          - give
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
      required:
      - actor
      - target
      - type
      additionalProperties: false
    ShatteredWildsHandleItemCommand:
      type: object
      description: Sheathes, unsheathes or reloads an item.
      properties:
        type:
          type: string
          enum:
          - sheathe
          - unsheathe
          - reload
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its id or name; by default the first item that suits.
          x-player: always
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsHideCommand:
      type: object
      description: Tries to become concealed from each observer.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - hide
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        observers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who might see. The default is every foe still up.
          title: Who might see
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsHomebrew:
      type: object
      description: The table's own conditions, feats, items, actions and spells, by name.
      properties:
        conditions:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ShatteredWildsHomebrewCondition'
          maxProperties: 50
          description: New conditions.
        feats:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ShatteredWildsHomebrewFeat'
          maxProperties: 50
          description: New feats. One with a built-in feat's name replaces it.
        everyone:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ShatteredWildsHomebrewFeat'
          maxProperties: 50
          description: Rules whose effects everyone has.
        counters:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/Counter'
          maxProperties: 50
          description: New counters.
        zones:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ShatteredWildsHomebrewZone'
          maxProperties: 50
          description: New kinds of zone.
        damage_types:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: New damage types, besides those that effects deal.
        remove:
          $ref: '#/components/schemas/Removed'
          description: Built-in actions and feats to play without.
        items:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ShatteredWildsHomebrewItem'
          maxProperties: 50
          description: New items.
        actions:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ShatteredWildsHomebrewAction'
          maxProperties: 50
          description: New actions. One with a built-in action's name replaces it.
        spells:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ShatteredWildsHomebrewSpell'
          maxProperties: 50
          description: New spells.
      additionalProperties: false
    ShatteredWildsHomebrewAction:
      type: object
      description: An action for the `use` command. What is left out is as in the action that it is `like`.
      properties:
        summary:
          type: string
          maxLength: 500
          description: 'What it does, for people. Default: `""`.'
          x-default: ''
        effects:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsEffect'
          maxItems: 10
          description: What it does.
        when:
          type: array
          items:
            anyOf:
            - type: string
              minLength: 1
              maxLength: 120
            - $ref: '#/components/schemas/Not'
            - $ref: '#/components/schemas/AnyOf'
          maxItems: 12
          description: Tags that must hold to take it, such as `feat:dragon`.
        targets:
          type: integer
          minimum: 1
          maximum: 20
          description: 'The most targets. They meet one roll. Default: `1`.'
          x-help: Several targets.
          x-default: 1
        range:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The most cells to a target, also with a melee weapon.
        area:
          anyOf:
          - $ref: '#/components/schemas/Area'
          - type: 'null'
          description: In place of named targets, all who are in this area.
        helpful:
          type:
          - boolean
          - 'null'
          description: Whether it is meant for a friend. Null is yes if it only heals or clears.
        like:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The action that it copies. With none, it is a check or only its effects.
        cost:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000
          maxProperties: 8
          description: What it costs. With no `like`, the default is 1 AP.
        traits:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 10
          description: Its traits, such as `concentrate`.
        stat:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          - type: 'null'
          description: What it rolls. An attack that names one uses no weapon.
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          - type: 'null'
          description: What resists it, in place of Body defence or a DC.
          x-blank: Body
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The DC of its check.
        bonus:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: What it adds to its roll.
        pool:
          anyOf:
          - type: string
            enum:
            - vp
            - fp
            - sp
          - type: 'null'
          description: What it damages or restores.
          title: Comes off
        amount:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: How much, before any Shifts.
        inflicts:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: For an attack, the condition that a hit gives.
        damage_type:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The type of its damage, in place of the weapon's.
      additionalProperties: false
    ShatteredWildsHomebrewCondition:
      type: object
      description: A condition of the table's own.
      properties:
        summary:
          type: string
          maxLength: 500
          description: 'What it does, for people. Default: `""`.'
          x-default: ''
        effects:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsEffect'
          maxItems: 10
          description: What it does.
        aura:
          anyOf:
          - $ref: '#/components/schemas/Aura'
          - type: 'null'
          description: What it gives to those near its bearer.
        ranked:
          type: boolean
          description: 'Whether it has a `rank`. Default: `false`.'
          x-default: false
        fades:
          type: boolean
          description: 'Whether its rank falls by 1 as each of its bearer''s turns ends. Default: `false`.'
          x-default: false
        lasts:
          anyOf:
          - type: string
            enum:
            - encounter_end
            - short_rest
            - long_rest
            - removed
          - type: 'null'
          description: What ends it, at the latest. Null is any rest in Shattered Wilds, and nothing in
            3d6.
        helpful:
          type:
          - boolean
          - 'null'
          description: Whether it is shown as good for its bearer. Null goes by its effects.
      additionalProperties: false
    ShatteredWildsHomebrewFeat:
      type: object
      description: A feat of the table's own. With no effects and no aura it is a reminder.
      properties:
        summary:
          type: string
          maxLength: 500
          description: 'What it does, for people. Default: `""`.'
          x-default: ''
        effects:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsEffect'
          maxItems: 10
          description: What it does.
        aura:
          anyOf:
          - $ref: '#/components/schemas/Aura'
          - type: 'null'
          description: What it gives to those near its bearer.
      additionalProperties: false
    ShatteredWildsHomebrewItem:
      type: object
      description: An item that its name can stand for. Its effects apply while it is equipped.
      properties:
        summary:
          type: string
          maxLength: 500
          description: 'What it does, for people. Default: `""`.'
          x-default: ''
        effects:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsEffect'
          maxItems: 10
          description: What it does.
        aura:
          anyOf:
          - $ref: '#/components/schemas/Aura'
          - type: 'null'
          description: What it gives to those near its bearer.
        attacks:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsWeaponAttackInput'
          maxItems: 10
          description: Its attacks, if a weapon.
        traits:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: Its traits.
        armor:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'Added to Body defence. Default: `0`.'
          x-default: 0
        dex_penalty:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'Taken off DEX and its skills while it is worn. Default: `0`.'
          x-default: 0
        shield:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'What Shield Block adds; 0 if it is not a shield. Default: `0`.'
          x-default: 0
      additionalProperties: false
    ShatteredWildsHomebrewSpell:
      type: object
      description: A spell for the `cast` command. With no `pool`, `zone` or effects it is only reported.
      properties:
        summary:
          type: string
          maxLength: 500
          description: 'What it does, for people. Default: `""`.'
          x-default: ''
        effects:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsEffect'
          maxItems: 10
          description: What it does.
        school:
          type: string
          enum:
          - conjuration
          - evocation
          - transmutation
          - transfiguration
          - telekinesis
          - command
          description: Its school.
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The sum of its augmentations. Default: `0`.'
          title: GM modifier
          x-default: 0
        per_hex:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Its own price for each hex, the first included.
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          - type: 'null'
          description: The realm that defends against it, or the skill that resists.
          x-blank: Body
        helpful:
          type: boolean
          description: 'Whether allies decline to resist it. If not, it is an attack. Default: `false`.'
          x-default: false
        pool:
          anyOf:
          - type: string
            enum:
            - vp
            - fp
            - sp
          - type: 'null'
          description: What it damages, by 1 for each Shift.
          title: Comes off
        amount:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'The damage besides that. Default: `1`.'
          x-default: 1
        damage_type:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The type of that damage.
        area:
          anyOf:
          - $ref: '#/components/schemas/Area'
          - type: 'null'
          description: It reaches all in this area, which starts at the caster.
        held:
          type: boolean
          description: 'Whether it is held. The conditions that it gives end with it. Default: `false`.'
          x-default: false
        radius:
          type: integer
          minimum: 0
          maximum: 12
          description: 'It reaches everyone so many hexes from a point. Default: `0`.'
          x-default: 0
        zone:
          anyOf:
          - type: string
            enum:
            - difficult
            - noxious_gas
          - type: string
            minLength: 1
            maxLength: 100
          - type: 'null'
          description: The terrain that it leaves in its area.
        zone_turns:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many rounds that lasts; null is for good.
      required:
      - school
      additionalProperties: false
    ShatteredWildsHomebrewZone:
      type: object
      description: A kind of zone, such as a trap. Whoever is in one has its effects.
      properties:
        summary:
          type: string
          maxLength: 500
          description: 'What it does, for people. Default: `""`.'
          x-default: ''
        effects:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsEffect'
          maxItems: 10
          description: What it does.
        'on':
          type: string
          enum:
          - allies
          - foes
          - everyone
          description: 'Whom it affects, by the side of the zone''s `source`. Default: `"everyone"`.'
          x-default: everyone
        difficult:
          type: boolean
          description: 'Whether it is also difficult terrain. Default: `false`.'
          x-default: false
        single_use:
          type: boolean
          description: 'Whether it is gone once someone has set it off. Default: `false`.'
          x-default: false
        withheld:
          type: boolean
          description: 'Whether players do not see it, as with a trap. Default: `false`.'
          title: Withheld from players
          x-default: false
      additionalProperties: false
    ShatteredWildsHouseRulesInput:
      type: object
      description: The edition, and the table's departures from it.
      properties:
        edition:
          type: string
          enum:
          - 2025-07
          - 2026-02
          description: 'The combat chapter, or the author''s release 0.2.15. Default: `"2025-07"`.'
          x-default: 2025-07
        shifts:
          anyOf:
          - type: string
            enum:
            - flat
            - widening
          - type: 'null'
          description: '`flat` gives a Shift for every 6 of excess; `widening` at 6, 18, 36 and so on.
            Null follows the edition.'
          x-blank: As the edition
        crit_dice:
          anyOf:
          - type: string
            enum:
            - valid
            - all
          - type: 'null'
          description: 'Which dice can crit: `valid` ones or `all`. Null follows the edition.'
          title: Dice that can crit
          x-labels:
            valid: Valid dice
            all: All dice
          x-blank: As the edition
        actions:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ShatteredWildsActionOverride'
          maxProperties: 100
          description: New `ap`, `dc` or `bonus` by action name.
        initiative_ties:
          type: string
          enum:
          - modifier
          - request_order
          description: 'What breaks a tie that `player` does not. Default: `"modifier"`.'
          x-labels:
            modifier: Higher modifier
            target: Higher target
            request_order: Who was added first
          x-default: modifier
        surprised_ap:
          type: integer
          minimum: 0
          maximum: 4
          description: 'The AP that the surprised start with. Default: `0`.'
          x-default: 0
        thrown_unequips:
          type: boolean
          description: 'Whether a thrown weapon is no longer equipped. Default: `true`.'
          title: A thrown weapon leaves the hand
          x-default: true
        armor_stacks:
          type: boolean
          description: 'Whether all worn armour adds up, or only the best counts. Default: `true`.'
          x-default: true
        disarm_against:
          type: string
          enum:
          - better
          - muscles
          - finesse
          description: 'The skill that resists Disarm. Default: `"better"`.'
          title: Disarm is resisted with
          x-labels:
            better: The better of the two
          x-default: better
        disarm_unequips:
          type: boolean
          description: 'Whether Disarm unequips the weapon. Default: `true`.'
          title: Disarm takes the weapon
          x-default: true
        flanks_stack:
          type: boolean
          description: 'Whether each further flanker adds the bonus again. Default: `false`.'
          x-default: false
        distract_stat:
          type: string
          enum:
          - body
          - mind
          - soul
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - div
          - fow
          - lck
          - muscles
          - stance
          - lift
          - finesse
          - evasiveness
          - agility
          - toughness
          - stamina
          - resilience
          - iq
          - knowledge
          - memory
          - perception
          - awareness
          - intuition
          - speechcraft
          - presence
          - empathy
          - devotion
          - aura
          - attunement
          - discipline
          - tenacity
          - resolve
          - karma
          - fortune
          - serendipity
          - charm
          - appearance
          - faith
          - gambling
          description: 'The stat that Distract rolls. Default: `"speechcraft"`.'
          title: Distract rolls
          x-default: speechcraft
        distract_against:
          type: string
          enum:
          - body
          - mind
          - soul
          - str
          - dex
          - con
          - int
          - wis
          - cha
          - div
          - fow
          - lck
          - muscles
          - stance
          - lift
          - finesse
          - evasiveness
          - agility
          - toughness
          - stamina
          - resilience
          - iq
          - knowledge
          - memory
          - perception
          - awareness
          - intuition
          - speechcraft
          - presence
          - empathy
          - devotion
          - aura
          - attunement
          - discipline
          - tenacity
          - resolve
          - karma
          - fortune
          - serendipity
          - charm
          - appearance
          - faith
          - gambling
          description: 'The stat that resists Distract. Default: `"tenacity"`.'
          title: Distract is resisted with
          x-default: tenacity
        reactions_interrupt:
          type: boolean
          description: 'Whether a reaction that fells or distracts the actor ends the action. Default:
            `true`.'
          x-default: true
        drag_checks:
          type: string
          enum:
          - once
          - each_hex
          description: 'How often Drag Grappler checks; later hexes add `@id.hex_2`. Default: `"once"`.'
          title: Drag Grappler checks
          x-help: Whether one check serves for the whole drag.
          x-default: once
        attack_ends_concealment:
          type: boolean
          description: 'Whether attacking gives the hidden away. Default: `true`.'
          x-default: true
        inspire_pool:
          type: string
          enum:
          - vp
          - fp
          - sp
          description: 'What Inspire restores in edition 2025-07. Default: `"sp"`.'
          title: Inspire restores
          x-default: sp
        inspire_points:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How much Inspire restores in edition 2025-07. Default: `1`.'
          x-default: 1
        focus_while_distracted:
          type: boolean
          description: 'Whether the Distracted may Focus. Default: `true`.'
          x-default: true
        costs_take_last_point:
          type: boolean
          description: 'Whether a cost may empty VP, FP or SP. Default: `true`.'
          title: A cost can take the last point
          x-default: true
        grapple_ends_with_source:
          type: boolean
          description: 'Whether a grapple ends when the grappler falls or leaves. Default: `true`.'
          title: A grapple ends when the grappler falls
          x-default: true
        prone_after_incapacitated:
          type: boolean
          description: 'Whether someone who is no longer Incapacitated is Prone. Default: `true`.'
          x-default: true
        unconscious_defend:
          type: boolean
          description: 'Whether the Unconscious roll their passive side; if not, it is the modifiers alone.
            Default: `true`.'
          title: The Unconscious roll to defend
          x-default: true
        failed_karma:
          type: string
          enum:
          - first_stands
          - replaces
          description: 'Which roll sets the Shifts when Karmic Resistance fails too (2026-02). Default:
            `"first_stands"`.'
          title: If Karmic Resistance fails
          x-labels:
            first_stands: The first roll stands
            replaces: It replaces the first
          x-default: first_stands
        demoralize_range:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'The hexes that Demoralize carries before each -3 (2026-02). Default: `10`.'
          x-default: 10
        heroic_dice:
          type: string
          enum:
          - any
          - active
          description: 'Which checks the Extra and Luck dice can be bought for. Default: `"any"`.'
          title: Extra and Luck dice are for
          x-labels:
            any: Any check
            active: Active checks
          x-default: any
        rest_ends_custom_conditions:
          type: boolean
          description: 'Whether a rest also ends a custom condition that has no duration. Default: `false`.'
          title: A rest ends your own conditions
          x-default: false
        spell_focus_bonus:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'What each FP after a spell''s first adds. Default: `1`.'
          x-default: 1
        spell_focus_limit:
          type: string
          enum:
          - ap
          - twice_ap
          description: 'The most FP in a spell. With `twice_ap` a ritual has no limit. Default: `"ap"`.'
          x-labels:
            ap: Its AP
            twice_ap: Twice its AP
          x-default: ap
        spell_needs_component:
          type: boolean
          description: 'Whether a spell with no component is refused. Default: `true`.'
          x-default: true
        spell_components:
          type: string
          enum:
          - by_class
          - any
          description: 'Which equipped items a caster may use as components. Default: `"by_class"`.'
          x-default: by_class
        rituals_in_encounter:
          type: boolean
          description: 'Whether a ritual can be cast in an encounter. Default: `false`.'
          x-default: false
        poison_cloud_price:
          type: string
          enum:
          - code
          - text
          description: 'Poison Cloud is -6 and -3 a hex, or by the text -4 and -4 a hex. Default: `"code"`.'
          x-labels:
            text: As in the author's text
            code: As in the author's app
          x-default: code
        permanent_transmutation:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The modifier of Mend Object. Default: `-12`.'
          x-default: -12
        hazard_resistance:
          type: string
          enum:
          - listed
          - resilience
          description: 'What resists Rock Smash and the two spells of flame. Default: `"listed"`.'
          x-labels:
            listed: As each spell lists
          x-default: listed
        channel_stat:
          type: string
          enum:
          - div
          - primary
          description: 'What channelling rolls. Default: `"div"`.'
          title: Channelling rolls
          x-labels:
            primary: The primary attribute
          x-default: div
        channelers:
          type: string
          enum:
          - feats
          - mystics
          description: 'Who can channel: holders of its feats, or also all with a primary attribute of
            the Soul. Default: `"feats"`.'
          title: Who can channel
          x-labels:
            feats: Those with its feats
            mystics: Mystics too
          x-default: feats
        homebrew:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHomebrew'
          - type: 'null'
          description: The table's own conditions, feats, items and actions.
        range_increment:
          type: string
          enum:
          - half
          - whole
          description: 'How much of a weapon''s range each further -3 covers. Default: `"half"`.'
          x-default: half
        height:
          type: string
          enum:
          - text
          - code
          description: 'Height on a ranged attack (2026-02): 1 for every 2 levels, or 3 for each level.
            Default: `"text"`.'
          title: Height on a ranged attack
          x-labels:
            text: As in the author's text
            code: As in the author's app
          x-default: text
        pass_allies:
          type: boolean
          description: 'Whether a move on a map can cross a standing ally. Default: `true`.'
          title: Moves can cross allies
          x-default: true
        unarmed_threatens:
          type: boolean
          description: 'Whether bare hands threaten, on a map. Default: `true`.'
          x-default: true
        flank_geometry:
          type: string
          enum:
          - opposite
          - wide
          - any
          description: 'Where a flanker stands: opposite the attacker, 120 degrees or more round, or anywhere.
            Default: `"opposite"`.'
          title: Where a flanker stands
          x-default: opposite
        wall_cover:
          type: boolean
          description: 'Whether standing next to a wall on a map is lesser cover. Default: `true`.'
          x-default: true
      additionalProperties: false
    ShatteredWildsImportMapRequest:
      type: object
      description: Give one of `uvtt`, `text`, `share_string` and `map`.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        uvtt:
          type:
          - object
          - 'null'
          additionalProperties: {}
          maxProperties: 100
          description: The JSON of a Universal VTT file, without its `image`.
        text:
          type:
          - string
          - 'null'
          maxLength: 1000000
          description: 'A room drawn in characters: `#` solid, `.` floor, `=` low, `~` water, `:` difficult,
            `"` vegetation, `+` a shut door, `''` an open one, `!` a window, and letters or digits for
            places.'
        grid:
          anyOf:
          - type: string
            enum:
            - hex
            - square
          - type: 'null'
          description: The cells of `text`. By default they are squares.
        share_string:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 1000000
          description: As the Shattered Wilds author's simulator exports an encounter.
        legend:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: string
            enum:
            - wall
            - solid
            - low
            - difficult
            - vegetation
            - water
          maxProperties: 100
          description: What each colour, such as `#ffb300`, or icon, such as `FaTree`, of `share_string`
            means.
        map:
          anyOf:
          - $ref: '#/components/schemas/MapInput'
          - type: 'null'
          description: A map, to be given back in the form that `compact` asks for.
        compact:
          type:
          - boolean
          - 'null'
          description: Whether to write the map in its compact form. By default, only if it would list
            over 2,000 cells and sides, and is not from `share_string`.
      additionalProperties: false
    ShatteredWildsImportReply:
      type: object
      description: A character, ready to be put in a state.
      properties:
        combatant:
          $ref: '#/components/schemas/ShatteredWildsFighter'
          description: The character, with final stats.
        derived:
          $ref: '#/components/schemas/ShatteredWildsDerived'
          description: What follows from the combatant's fields.
        warnings:
          type: array
          items:
            type: string
          description: What was not applied, such as feats.
      required:
      - combatant
      - derived
      - warnings
    ShatteredWildsImportRequest:
      type: object
      description: A character in one of the author's two formats.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        share_string:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200000
          description: As the character builder exports it.
        props:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            maxLength: 200
          additionalProperties:
            type: string
            maxLength: 200000
          maxProperties: 1000
          description: 'In place of `share_string`: an actor''s props in the author''s Foundry system.'
        id:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The combatant's id; by default its name.
        side:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its side, such as `party`.
        player:
          type: boolean
          description: 'Whether a player, rather than the GM, plays it. Default: `false`.'
          x-default: false
        reactions:
          anyOf:
          - type: string
            enum:
            - never
            - auto
            - ask
          - type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 100
            additionalProperties:
              type: string
              enum:
              - never
              - auto
              - ask
            maxProperties: 200
          description: 'As on a combatant: `ask` lets its player choose its defences. Default: `"never"`.'
          x-default: never
      additionalProperties: false
    ShatteredWildsInspireCommand:
      type: object
      description: Heartens an ally.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - inspire
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The ally.
          x-player: always
          x-help: Who it is aimed at.
        targets:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Further allies (2026-02).
          x-player: always
          x-help: Several targets.
        unseen:
          type:
          - boolean
          - 'null'
          description: Whether the allies cannot see the actor. Null leaves it to the map.
          x-blank: From the map, if any
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsIntent:
      type: object
      description: An action as far as it is known in advance. It takes that action's own fields.
      properties:
        type:
          type: string
          minLength: 1
          maxLength: 100
          description: The action.
          x-player: always
        modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the actor's roll; positive helps.
          title: GM modifier
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type:
          - boolean
          - 'null'
          description: Buys a Luck die, valid at or under Fortune.
          x-player: always
          title: Luck die
        needs_sight:
          type:
          - boolean
          - 'null'
          description: Whether Blinded hampers the roll. It always hampers attacks.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        spell:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its name. Null is the fundamental spell.
          x-player: always
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
          - type: 'null'
          description: The realm that a spell attacks; Body by default.
          x-blank: Body
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
        targets:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Further allies (2026-02).
          x-player: always
          x-help: Several targets.
        area:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: array
            items:
              anyOf:
              - type: array
                items:
                  type: integer
                  minimum: -10000
                  maximum: 10000
                minItems: 2
                maxItems: 2
              - type: string
                pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
            minItems: 1
            maxItems: 200
          - type: 'null'
          description: A count of hexes, or on a map the hexes. For a spell with a radius, its centre.
          x-player: always
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: In place of `to`, a combatant, a door or a cell to get as near to as it can.
          x-player: always
        ap:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 4
          description: 'The casting time: -12, 0, +2 or +4.'
          x-player: always
        fp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: The FP put in. Each after the first is +1.
          x-player: always
        ritual:
          type:
          - boolean
          - 'null'
          description: About 15 minutes in place of AP, for +6.
          x-player: always
        components:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 3
          description: '`basic_chanting`, `basic_gesturing`, or items. Null takes the best usable of each
            kind.'
          x-player: always
          x-help: With none ticked, the best that can be used of each kind.
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the target. Null is as on the map, or else within range.
          x-player: off_map
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
            - none
          - type: 'null'
          description: The target's cover from a ranged attack. Null leaves it to the map.
          x-player: off_map
          x-blank: From the map, if any
        unseen:
          type:
          - boolean
          - 'null'
          description: Whether the allies cannot see the actor. Null leaves it to the map.
          x-blank: From the map, if any
        volume:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: Portions of 1 to 10 litres, at -2 for each after the first.
          x-player: always
          title: Portions
        augmentation:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier for any further augmentation.
          title: Further augmentation
        defense_modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the defence roll; positive helps it.
        willing:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: 'Who declines to resist. Null: allies, if the spell helps.'
          title: Who does not resist
        warned:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is spared by a spell with a radius.
          x-player: always
          title: Who is spared
        acquainted:
          type:
          - boolean
          - 'null'
          description: Whether the caster has spent days with the target.
          title: Knows the target well
        knock_prone:
          type:
          - boolean
          - 'null'
          description: Spends one of a Shove's Shifts on Prone (2026-02).
          x-player: always
        push_hexes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Spends up to so many of Magic Shove's Shifts on further hexes.
          x-player: always
          title: Shifts spent on pushing
        points:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The Heroism that the GM asks for.
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The Difficulty Class that the GM set.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What Disarm knocks away; by default the first weapon, else whatever else is held.
          x-player: always
        movement:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The mount's Movement. Leave it out to dismount.
        observers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who might see. The default is every foe still up.
          title: Who might see
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
          x-player: always
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
          x-player: always
        away_from:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: In place of `to`, a combatant to get as far from as it can.
          x-player: always
        hexes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many hexes are moved, if `to` is not given.
          x-player: off_map
        difficult_hexes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: How many of those are difficult terrain.
          x-player: off_map
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An item's id or name, `unarmed` or `shield_bash`. The default is the first equipped
            weapon that suits the attack, else unarmed.
          x-player: always
          x-help: The weapon that it uses.
        mode:
          anyOf:
          - type: string
            enum:
            - heavy_melee
            - light_melee
            - thrown
            - ranged
            - unarmed
          - type: 'null'
          description: Which of the weapon's attacks to use, by its `kind`. The default is the first that
            suits.
          x-player: always
          title: Kind of attack
          x-blank: First that suits
        thrown:
          type:
          - boolean
          - 'null'
          description: Throws the weapon.
          x-player: always
        height:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Levels that the target is above a ranged attacker (2026-02). Null leaves it to
            the map.
          title: Target's height above
        flankers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank. Null leaves it to the map.
          title: Who can Flank
        taunters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker. Null leaves it to the map.
          title: Who can Taunt
        adjacent:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: For Distributed Shifts, who else is next to the attacker. Null leaves it to the
            map.
          title: Who else is beside the attacker
        coverers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed for a Greater Cover-Up. Null leaves it to the map.
          title: Who can Cover Up
        stat:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: The casting attribute, which makes it a Spell Attack.
        ranged:
          type:
          - boolean
          - 'null'
          description: Makes a spell ranged, or picks a weapon's ranged attack.
          x-player: always
        range:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: A ranged spell's range in hexes, if it has one.
        traits:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - concentrate
            - channel
          maxItems: 2
          description: The traits of a spell.
        push_to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: Where a Shove pushes the target, if two cells are equally straight on.
          x-player: always
          title: Cell to push to
        attack:
          anyOf:
          - type: string
            enum:
            - strike
            - focused_strike
            - stun
            - feint
            - trip
            - shove
            - disarm
            - grapple
          - type: 'null'
          description: Which melee attack it is.
          x-player: always
      required:
      - type
      additionalProperties: false
    ShatteredWildsIntentPatch:
      type: object
      description: An action as far as it is known in advance. It takes that action's own fields.
      properties:
        type:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The action.
        modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the actor's roll; positive helps.
          title: GM modifier
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          title: Extra die
          x-blank: None
        luck:
          type:
          - boolean
          - 'null'
          description: Buys a Luck die, valid at or under Fortune.
          title: Luck die
        needs_sight:
          type:
          - boolean
          - 'null'
          description: Whether Blinded hampers the roll. It always hampers attacks.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 100
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          title: Feats to pay for
        spell:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its name. Null is the fundamental spell.
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
          - type: 'null'
          description: The realm that a spell attacks; Body by default.
          x-blank: Body
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-help: Who it is aimed at.
        targets:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Further allies (2026-02).
          x-help: Several targets.
        area:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: array
            items:
              anyOf:
              - type: array
                items:
                  type: integer
                  minimum: -10000
                  maximum: 10000
                minItems: 2
                maxItems: 2
              - type: string
                pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
            minItems: 1
            maxItems: 200
          - type: 'null'
          description: A count of hexes, or on a map the hexes. For a spell with a radius, its centre.
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: In place of `to`, a combatant, a door or a cell to get as near to as it can.
        ap:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 4
          description: 'The casting time: -12, 0, +2 or +4.'
        fp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: The FP put in. Each after the first is +1.
        ritual:
          type:
          - boolean
          - 'null'
          description: About 15 minutes in place of AP, for +6.
        components:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 3
          description: '`basic_chanting`, `basic_gesturing`, or items. Null takes the best usable of each
            kind.'
          x-help: With none ticked, the best that can be used of each kind.
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the target. Null is as on the map, or else within range.
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
            - none
          - type: 'null'
          description: The target's cover from a ranged attack. Null leaves it to the map.
          x-blank: From the map, if any
        unseen:
          type:
          - boolean
          - 'null'
          description: Whether the allies cannot see the actor. Null leaves it to the map.
          x-blank: From the map, if any
        volume:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: Portions of 1 to 10 litres, at -2 for each after the first.
          title: Portions
        augmentation:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier for any further augmentation.
          title: Further augmentation
        defense_modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the defence roll; positive helps it.
        willing:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: 'Who declines to resist. Null: allies, if the spell helps.'
          title: Who does not resist
        warned:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is spared by a spell with a radius.
          title: Who is spared
        acquainted:
          type:
          - boolean
          - 'null'
          description: Whether the caster has spent days with the target.
          title: Knows the target well
        knock_prone:
          type:
          - boolean
          - 'null'
          description: Spends one of a Shove's Shifts on Prone (2026-02).
        push_hexes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Spends up to so many of Magic Shove's Shifts on further hexes.
          title: Shifts spent on pushing
        points:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The Heroism that the GM asks for.
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The Difficulty Class that the GM set.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What Disarm knocks away; by default the first weapon, else whatever else is held.
        movement:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The mount's Movement. Leave it out to dismount.
        observers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who might see. The default is every foe still up.
          title: Who might see
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
        away_from:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: In place of `to`, a combatant to get as far from as it can.
        hexes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many hexes are moved, if `to` is not given.
        difficult_hexes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: How many of those are difficult terrain.
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An item's id or name, `unarmed` or `shield_bash`. The default is the first equipped
            weapon that suits the attack, else unarmed.
          x-help: The weapon that it uses.
        mode:
          anyOf:
          - type: string
            enum:
            - heavy_melee
            - light_melee
            - thrown
            - ranged
            - unarmed
          - type: 'null'
          description: Which of the weapon's attacks to use, by its `kind`. The default is the first that
            suits.
          title: Kind of attack
          x-blank: First that suits
        thrown:
          type:
          - boolean
          - 'null'
          description: Throws the weapon.
        height:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Levels that the target is above a ranged attacker (2026-02). Null leaves it to
            the map.
          title: Target's height above
        flankers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank. Null leaves it to the map.
          title: Who can Flank
        taunters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker. Null leaves it to the map.
          title: Who can Taunt
        adjacent:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: For Distributed Shifts, who else is next to the attacker. Null leaves it to the
            map.
          title: Who else is beside the attacker
        coverers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed for a Greater Cover-Up. Null leaves it to the map.
          title: Who can Cover Up
        stat:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: The casting attribute, which makes it a Spell Attack.
        ranged:
          type:
          - boolean
          - 'null'
          description: Makes a spell ranged, or picks a weapon's ranged attack.
        range:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: A ranged spell's range in hexes, if it has one.
        traits:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - concentrate
            - channel
          maxItems: 2
          description: The traits of a spell.
        push_to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: Where a Shove pushes the target, if two cells are equally straight on.
          title: Cell to push to
        attack:
          anyOf:
          - type: string
            enum:
            - strike
            - focused_strike
            - stun
            - feint
            - trip
            - shove
            - disarm
            - grapple
          - type: 'null'
          description: Which melee attack it is.
      additionalProperties: false
    ShatteredWildsItem:
      type: object
      description: A weapon, a suit of armour or a shield. One with no figures takes the catalogue's.
      properties:
        id:
          type:
          - string
          - 'null'
          description: Defaults to the name, numbered `_2`, `_3` when that is taken.
        name:
          type: string
          description: A catalogue name, or your own.
        equipped:
          type: boolean
          description: Only equipped items count.
        traits:
          type: array
          items:
            type: string
          description: '`concentrate`, `reload`, `polearm` and `natural` have an effect; others are only
            kept.'
        loaded:
          type: boolean
          description: False after a `reload` weapon has shot.
        attacks:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsWeaponAttack'
          description: Its attacks, if a weapon.
        armor:
          type: integer
          description: Added to Body defence.
        dex_penalty:
          type: integer
          description: Taken off DEX and its skills while it is worn.
        shield:
          type: integer
          description: What Shield Block adds; 0 if it is not a shield.
        component:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsComponent'
          - type: 'null'
          description: Makes it a spell component.
      required:
      - id
      - name
      - equipped
      - traits
      - loaded
      - attacks
      - armor
      - dex_penalty
      - shield
    ShatteredWildsItemInput:
      type: object
      description: A weapon, a suit of armour or a shield. One with no figures takes the catalogue's.
      properties:
        id:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Defaults to the name, numbered `_2`, `_3` when that is taken.
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: A catalogue name, or your own.
        equipped:
          type: boolean
          description: 'Only equipped items count. Default: `true`.'
          x-default: true
        traits:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: '`concentrate`, `reload`, `polearm` and `natural` have an effect; others are only
            kept.'
        loaded:
          type: boolean
          description: 'False after a `reload` weapon has shot. Default: `true`.'
          x-default: true
        attacks:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsWeaponAttackInput'
          maxItems: 10
          description: Its attacks, if a weapon.
        armor:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'Added to Body defence. Default: `0`.'
          x-default: 0
        dex_penalty:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'Taken off DEX and its skills while it is worn. Default: `0`.'
          x-default: 0
        shield:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'What Shield Block adds; 0 if it is not a shield. Default: `0`.'
          title: Shield Block bonus
          x-default: 0
        component:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsComponent'
          - type: 'null'
          description: Makes it a spell component.
          title: Spell component
      required:
      - name
      additionalProperties: false
    ShatteredWildsItemPatch:
      type: object
      description: A weapon, a suit of armour or a shield. One with no figures takes the catalogue's.
      properties:
        id:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Defaults to the name, numbered `_2`, `_3` when that is taken.
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: A catalogue name, or your own.
        equipped:
          type:
          - boolean
          - 'null'
          description: Only equipped items count.
        traits:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: '`concentrate`, `reload`, `polearm` and `natural` have an effect; others are only
            kept.'
        loaded:
          type:
          - boolean
          - 'null'
          description: False after a `reload` weapon has shot.
        attacks:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ShatteredWildsWeaponAttackInput'
          maxItems: 10
          description: Its attacks, if a weapon.
        armor:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Added to Body defence.
        dex_penalty:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Taken off DEX and its skills while it is worn.
        shield:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: What Shield Block adds; 0 if it is not a shield.
          title: Shield Block bonus
        component:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsComponentPatch'
          - type: 'null'
          description: Makes it a spell component.
          title: Spell component
      additionalProperties: false
    ShatteredWildsJoinCommand:
      type: object
      description: Adds a combatant, who takes a place in the order if there is an encounter.
      properties:
        type:
          type: string
          enum:
          - join
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        combatant:
          $ref: '#/components/schemas/ShatteredWildsFighterInput'
          description: The newcomer. Its Initiative is rolled unless it has one.
      required:
      - type
      - combatant
      additionalProperties: false
    ShatteredWildsLaterEntry:
      type: object
      description: A command that was played after the one to undo.
      properties:
        command:
          $ref: '#/components/schemas/ShatteredWildsCommand'
          description: The command, with the `dice` and `choices` of its result.
          title: Action
        changes:
          type: array
          items:
            $ref: '#/components/schemas/ChangeInput'
          maxItems: 8000
          description: The `changes` of its result.
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: The house rules that it was played under, if not the request's.
        brief:
          type:
          - string
          - 'null'
          description: What it came to, as `play` words it. An undo drops it.
        why:
          type:
          - string
          - 'null'
          description: Why a tactic chose it. An undo drops it.
        follows:
          type: boolean
          description: 'The same typed words gave the entry before it, as `add 3 goblins` gives three:
            take them back together. An undo drops it. Default: `false`.'
          x-default: false
      required:
      - command
      - changes
      additionalProperties: false
    ShatteredWildsLeaveCommand:
      type: object
      description: Removes a combatant from the state.
      properties:
        type:
          type: string
          enum:
          - leave
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsLosses:
      type: object
      description: Damage by pool, after Shrug Off and before the floor at 0.
      properties:
        vp:
          type: integer
          description: To Vitality.
        fp:
          type: integer
          description: To Focus.
        sp:
          type: integer
          description: To Spirit.
      required:
      - vp
      - fp
      - sp
    ShatteredWildsMeasureRequest:
      type: object
      description: 'A state with a map. The reply is for the GM: it tells of the withheld.'
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        state:
          $ref: '#/components/schemas/ShatteredWildsStateInput'
          description: The fight as it stands.
        command:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsCommand'
          - type: 'null'
          description: What to measure. With none, the auras are given.
          title: Action
      required:
      - state
      additionalProperties: false
    ShatteredWildsMoveCommand:
      type: object
      description: Moves with no check.
      properties:
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
          x-player: always
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
          x-player: always
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: In place of `to`, a combatant, a door or a cell to get as near to as it can.
          x-player: always
        away_from:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: In place of `to`, a combatant to get as far from as it can.
          x-player: always
        hexes:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many hexes are moved, if `to` is not given. Default: `1`.'
          x-player: off_map
          x-default: 1
        difficult_hexes:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many of those are difficult terrain. Default: `0`.'
          x-player: off_map
          x-default: 0
        type:
          type: string
          enum:
          - stride
          - side_step
          - swim
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsOddsRequest:
      type: object
      description: One command to find the exact odds of. A seed is accepted, and has no effect.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        state:
          $ref: '#/components/schemas/ShatteredWildsStateInput'
          description: The fight as it stands.
        command:
          $ref: '#/components/schemas/ShatteredWildsCommand'
          description: The command. Dice and choices that it gives are held fixed.
          title: Action
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: The player who asks. Null is the GM.
      required:
      - state
      - command
      additionalProperties: false
    ShatteredWildsOperation:
      description: One thing that an effect does. Its verb decides its other fields.
      oneOf:
      - $ref: '#/components/schemas/Act'
      - $ref: '#/components/schemas/AddBonus'
      - $ref: '#/components/schemas/SwapStat'
      - $ref: '#/components/schemas/AddToFigures'
      - $ref: '#/components/schemas/SetFigures'
      - $ref: '#/components/schemas/HalveFigure'
      - $ref: '#/components/schemas/PayWith'
      - $ref: '#/components/schemas/AddTrait'
      - $ref: '#/components/schemas/RemoveTrait'
      - $ref: '#/components/schemas/Block'
      - $ref: '#/components/schemas/Prevent'
      - $ref: '#/components/schemas/Cancel'
      - $ref: '#/components/schemas/DealDamage'
      - $ref: '#/components/schemas/Heal'
      - $ref: '#/components/schemas/Gain'
      - $ref: '#/components/schemas/Inflict'
      - $ref: '#/components/schemas/Clear'
      - $ref: '#/components/schemas/ChangeRank'
      - $ref: '#/components/schemas/Immune'
      - $ref: '#/components/schemas/Resist'
      - $ref: '#/components/schemas/Weak'
      - $ref: '#/components/schemas/Absorb'
      - $ref: '#/components/schemas/Push'
      - $ref: '#/components/schemas/Pull'
      - $ref: '#/components/schemas/ShatteredWildsSummon'
      - $ref: '#/components/schemas/Teleport'
      - $ref: '#/components/schemas/LayZone'
    ShatteredWildsOpportunityAttackCommand:
      type: object
      description: An Opportunity Attack whose trigger the caller has tracked.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - opportunity_attack
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An item's id or name, `unarmed` or `shield_bash`. The default is the first equipped
            weapon that suits the attack, else unarmed.
          x-player: always
          x-help: The weapon that it uses.
        mode:
          anyOf:
          - type: string
            enum:
            - heavy_melee
            - light_melee
            - thrown
            - ranged
            - unarmed
          - type: 'null'
          description: Which of the weapon's attacks to use, by its `kind`. The default is the first that
            suits.
          x-player: always
          title: Kind of attack
          x-blank: First that suits
        thrown:
          type: boolean
          description: 'Throws the weapon. Default: `false`.'
          x-player: always
          x-default: false
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the target. Null is as on the map, or else within range.
          x-player: off_map
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
            - none
          - type: 'null'
          description: The target's cover from a ranged attack. Null leaves it to the map.
          x-player: off_map
          x-blank: From the map, if any
        height:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Levels that the target is above a ranged attacker (2026-02). Null leaves it to
            the map.
          title: Target's height above
        flankers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank. Null leaves it to the map.
          title: Who can Flank
        taunters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker. Null leaves it to the map.
          title: Who can Taunt
        adjacent:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: For Distributed Shifts, who else is next to the attacker. Null leaves it to the
            map.
          title: Who else is beside the attacker
        coverers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed for a Greater Cover-Up. Null leaves it to the map.
          title: Who can Cover Up
        stat:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: The casting attribute, which makes it a Spell Attack.
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
          - type: 'null'
          description: The realm that a spell attacks; Body by default.
          x-blank: Body
        ranged:
          type: boolean
          description: 'Makes a spell ranged, or picks a weapon''s ranged attack. Default: `false`.'
          x-player: always
          x-default: false
        range:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: A ranged spell's range in hexes, if it has one.
        traits:
          type: array
          items:
            type: string
            enum:
            - concentrate
            - channel
          maxItems: 2
          description: The traits of a spell.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What Disarm knocks away; by default the first weapon, else whatever else is held.
          x-player: always
        knock_prone:
          type: boolean
          description: 'Spends one of a Shove''s Shifts on Prone (2026-02). Default: `false`.'
          x-player: always
          x-default: false
        push_to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: Where a Shove pushes the target, if two cells are equally straight on.
          x-player: always
          title: Cell to push to
        attack:
          type: string
          enum:
          - strike
          - focused_strike
          - stun
          - feint
          - trip
          - shove
          - disarm
          - grapple
          description: 'Which melee attack it is. Default: `"strike"`.'
          x-player: always
          x-default: strike
      required:
      - type
      - actor
      - target
      additionalProperties: false
    ShatteredWildsOptionsReply:
      type: object
      description: What an actor may do now.
      properties:
        actor:
          type: string
          description: The actor's id.
        target:
          type:
          - string
          - 'null'
          description: The id of the target that was tried.
        options:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsCommandOption'
          description: Each command, with its cost or why not.
      required:
      - actor
      - target
      - options
    ShatteredWildsOptionsRequest:
      type: object
      description: Whose options to list.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        state:
          $ref: '#/components/schemas/ShatteredWildsStateInput'
          description: The fight as it stands.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who would act.
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The id of its target; by default the first foe still up.
          x-help: Who it is aimed at.
        public:
          anyOf:
          - $ref: '#/components/schemas/Audience'
          - type: 'null'
          description: Asks for each `public_refusal`.
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: The player who asks. Null is the GM.
      required:
      - state
      - actor
      additionalProperties: false
    ShatteredWildsOutcome:
      type: object
      description: What a command came to. A key that does not apply is null.
      properties:
        success:
          type:
          - boolean
          - 'null'
          description: Whether it worked; for an attack, whether it landed.
        target_id:
          type:
          - string
          - 'null'
          description: Who was the target in the end.
        lost:
          type:
          - boolean
          - 'null'
          description: Whether a reaction, or an unseen creature, ended it early.
        rolls:
          type:
          - object
          - 'null'
          additionalProperties:
            $ref: '#/components/schemas/ShatteredWildsOutcome'
          description: For a command with several rolls, each one's outcome by id.
        total:
          type:
          - integer
          - 'null'
          description: The actor's dice, modifiers and crit.
        against:
          type:
          - integer
          - 'null'
          description: The DC, or the opposing total.
        crit:
          type:
          - integer
          - 'null'
          description: 'The part of the total that is crit: 0, 6 or 12.'
        auto_fail:
          type:
          - boolean
          - 'null'
          description: Whether two 1s failed an active check outright.
        shifts:
          type:
          - integer
          - 'null'
          description: The Shifts earned.
        damage:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsLosses'
          - type: 'null'
          description: The damage dealt.
        resisted:
          type:
          - boolean
          - 'null'
          description: For a spell, whether it beat 15 and was resisted all the same.
      required:
      - success
      - target_id
      - lost
      - rolls
      - total
      - against
      - crit
      - auto_fail
      - shifts
      - damage
    ShatteredWildsPaintCommand:
      type: object
      description: Changes the map's terrain, sides, doors or edge.
      properties:
        type:
          type: string
          enum:
          - paint
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        add:
          $ref: '#/components/schemas/DrawingInput'
          description: What to draw.
        remove:
          $ref: '#/components/schemas/DrawingInput'
          description: What to rub out first. A door is known by its id.
        bounds:
          anyOf:
          - $ref: '#/components/schemas/BoundsInput'
          - type: 'null'
          description: A new edge. Null keeps the old one.
      required:
      - type
      additionalProperties: false
    ShatteredWildsParseRequest:
      type: object
      description: A line that someone has typed. Nothing is played.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        state:
          $ref: '#/components/schemas/ShatteredWildsStateInput'
          description: The fight as it stands.
        text:
          type: string
          maxLength: 2000
          description: Such as `strike raider 2 with dagger +2`.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who acts, unless the text says. By default, whose turn it is.
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The target, unless the text names one.
          x-help: Who it is aimed at.
        caller_keys:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: Keys of `key=value` pairs that are the caller's own. `*` stands for anything.
        caller_commands:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: Commands that are the caller's own, such as `show`.
        names_only:
          type: boolean
          description: 'The state has only ids and names. If the words may name gear or feats, `commands`
            is then empty: ask again, with the whole sheets of those in `named`. Default: `false`.'
          x-default: false
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: The player who asks. Null is the GM.
      required:
      - state
      - text
      additionalProperties: false
    ShatteredWildsPending:
      type: object
      description: What waits for an answer. Keep it from players, and send it back once, unread.
      properties:
        seed:
          type: string
          maxLength: 200
          description: The seed, for a request that has none.
        who:
          type: string
          minLength: 1
          maxLength: 200
          description: Who was asked.
        key:
          type: string
          minLength: 1
          maxLength: 1000
          description: What was asked.
        rest:
          $ref: '#/components/schemas/ShatteredWildsAgenda'
          description: The waiting command, and what is to follow it.
      required:
      - seed
      - who
      - key
      - rest
      additionalProperties: false
    ShatteredWildsPlaceCommand:
      type: object
      description: Puts a combatant on a cell, at no cost and provoking nobody.
      properties:
        type:
          type: string
          enum:
          - place
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        at:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: The cell. Null takes it off the map.
        elevation:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: Its levels above the ground. Null keeps them.
      required:
      - type
      - actor
      - at
      additionalProperties: false
    ShatteredWildsPlayReply:
      type: object
      description: What was played. Only `public` is for players; the rest is the host's.
      properties:
        waiting:
          $ref: '#/components/schemas/ShatteredWildsCommand'
          description: 'With a prompt: the command that waits, with its dice and choices.'
        preview:
          type: array
          items:
            $ref: '#/components/schemas/PreviewedOption'
          description: 'With `preview`: the prompt''s options in that shape.'
        seed:
          type: string
          description: The seed. The same request with it gives the same bytes.
        state:
          $ref: '#/components/schemas/ShatteredWildsState'
          description: The state after all that is in `played`.
        played:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsLaterEntry'
          description: Each command that stays played, with its `brief`, as `undo` takes it.
        prompt:
          anyOf:
          - $ref: '#/components/schemas/Prompt'
          - type: 'null'
          description: What is being asked, if play has stopped for that.
        pending:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsPending'
          - type: 'null'
          description: 'With a prompt: send it back with the `answer`.'
        refused:
          anyOf:
          - $ref: '#/components/schemas/Problem'
          - type: 'null'
          description: Why play stopped, if a command was refused after others were played.
        winner:
          type:
          - string
          - 'null'
          description: The side, once it alone has someone who is not down, Withdrawing or fleeing.
        say:
          type: array
          items:
            type: string
          description: The reply as lines of plain text, for the GM.
        public:
          $ref: '#/components/schemas/ShatteredWildsPublicPlay'
          description: The part for players.
        results:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ShatteredWildsPlayResult'
          description: 'With `events`: one for each of `played`, then one for a command that waits.'
        changes:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Change'
          description: 'With `events`: what all of `played` changed.'
        derived:
          type:
          - object
          - 'null'
          additionalProperties:
            $ref: '#/components/schemas/ShatteredWildsDerived'
          description: 'With `events`: what follows from each combatant''s fields.'
      required:
      - seed
      - state
      - played
      - prompt
      - pending
      - refused
      - winner
      - say
      - public
      - results
      - changes
      - derived
    ShatteredWildsPlayRequest:
      type: object
      description: 'What happens next at a table: one of `commands`, `text`, `turn` and `pending`.'
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        state:
          $ref: '#/components/schemas/ShatteredWildsStateInput'
          description: The fight as it stands.
        commands:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ShatteredWildsCommand'
          maxItems: 100
          description: Commands, which are played one at a time.
        text:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: A typed line, as `parse` reads it, or a question such as `status` or `map`.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: With `text`, who acts unless it says. With `turn`, whose turn it has to be, or
            with no encounter who plays.
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: With `text`, the target unless it names one.
          x-help: Who it is aimed at.
        turn:
          type: boolean
          description: 'Plays the current turn to its end, by that combatant''s tactic. Default: `false`.'
          x-default: false
        pending:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsPending'
          - type: 'null'
          description: That of the last reply. Alone, it asks again.
        answer:
          description: 'With `pending`: an option''s value, an object as in `choices`, a list of faces,
            or typed words such as `dodge` or `7 9`. `default` declines, or leaves a roll to the seed.'
        amend:
          type:
          - object
          - 'null'
          additionalProperties: {}
          description: 'With `pending`, from the GM: fields to set on the waiting command, such as the
            `dodge` of a Hit. Null takes one away.'
        preview:
          type:
          - object
          - 'null'
          additionalProperties: {}
          description: 'With `pending` and no `answer`, from the GM: an answer''s fields but its `value`,
            such as `using` or `modifier`. The reply''s `preview` has each option as it would then be.'
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: The player who asks. Null is the GM.
        fog:
          type: boolean
          description: 'Answers a player''s typed question as `view` does with `fog`. Default: `false`.'
          x-default: false
        events:
          type: boolean
          description: 'Adds `results`, `changes` and `derived` to the reply. Default: `false`.'
          x-default: false
        public:
          anyOf:
          - $ref: '#/components/schemas/Audience'
          - type: 'null'
          description: Withholds further ids from `public`, and asks for a problem's `public_detail`.
      required:
      - state
      additionalProperties: false
    ShatteredWildsPlayResult:
      type: object
      description: What one command did.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsOutcome'
          - type: 'null'
          description: What it came to; null while it is pending.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: What happened, in order, each with its rule.
        summary:
          type: string
          description: The events as one line of plain text.
        public_summary:
          type: string
          description: The same, with no number or die of a hidden combatant.
        brief:
          type: string
          description: Who, what, the outcome, and every change of points or condition.
        public_brief:
          type: string
          description: The same, with no number of a hidden combatant.
        unused_dice:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given dice that no rule asked for.
        unused_choices:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given answers that were not on offer or not needed.
        dice:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: array
              items:
                type: integer
          description: 'Every roll used: who, purpose, faces.'
        choices:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                - type: string
                - type: array
                  items:
                    type: string
          description: 'Every answer used: who, decision, answer.'
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: What changed. An `undo` command takes this list.
        later:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ShatteredWildsLaterEntry'
          description: After an undo with `later`, those entries as they now stand. Keep them for the
            next undo.
        replayed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ShatteredWildsReplayedResult'
          description: How each entry of `later` now goes.
        public:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsPublicResult'
          - type: 'null'
          description: Its member of `public.results`; null if nothing of it shows.
      required:
      - outcome
      - events
      - summary
      - public_summary
      - brief
      - public_brief
      - unused_dice
      - unused_choices
      - dice
      - choices
      - changes
      - later
      - replayed
      - public
    ShatteredWildsPointsByPool:
      type: object
      description: Points, by pool.
      properties:
        vp:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'Vitality Points. Default: `0`.'
          x-default: 0
        fp:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'Focus Points. Default: `0`.'
          x-default: 0
        sp:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'Spirit Points. Default: `0`.'
          x-default: 0
      additionalProperties: false
    ShatteredWildsPointsByPoolPatch:
      type: object
      description: Points, by pool.
      properties:
        vp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Vitality Points.
        fp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Focus Points.
        sp:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Spirit Points.
      additionalProperties: false
    ShatteredWildsPrepareActionCommand:
      type: object
      description: Pays for an action now, to run it later with `trigger_prepared`.
      properties:
        type:
          type: string
          enum:
          - prepare_action
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        command:
          $ref: '#/components/schemas/ShatteredWildsIntent'
          description: The action.
          x-player: always
          title: Action
        trigger:
          type: string
          maxLength: 500
          description: 'What it waits for, in the table''s own words. Default: `""`.'
          x-player: always
          x-default: ''
      required:
      - type
      - actor
      - command
      additionalProperties: false
    ShatteredWildsPreparedInput:
      type: object
      description: An action that is paid for and waiting.
      properties:
        command:
          $ref: '#/components/schemas/ShatteredWildsIntent'
          description: The action.
          title: Action
        trigger:
          type: string
          maxLength: 500
          description: What it waits for.
        paid:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000000
          maxProperties: 8
          description: What was paid for the action itself.
      required:
      - command
      - trigger
      - paid
      additionalProperties: false
    ShatteredWildsPublicForm:
      type: object
      description: The reply for players' eyes.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsPublicResult'
          description: One for each of `results`.
        prompt:
          type:
          - string
          - 'null'
          description: The question, unless there is none or it is asked of the withheld.
      required:
      - results
      - prompt
    ShatteredWildsPublicPlay:
      type: object
      description: All that players may be shown of the reply.
      properties:
        say:
          type: array
          items:
            type: string
          description: Lines of plain text for the table's chat. There may be none.
        played:
          type: array
          items:
            $ref: '#/components/schemas/PublicEntry'
          description: What was played in their sight.
        prompt:
          anyOf:
          - $ref: '#/components/schemas/PublicPrompt'
          - type: 'null'
          description: Null too if one of the GM's secret creatures is asked.
        winner:
          type:
          - string
          - 'null'
          description: As `winner`, among those whom they know of. They cannot tell that the `hidden`
            flee.
        results:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ShatteredWildsPublicResult'
          description: With `events`, those of `results` that have something to show.
      required:
      - say
      - played
      - prompt
      - winner
      - results
    ShatteredWildsPublicReplay:
      type: object
      description: What players may be shown of an entry that an undo played again.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsOutcome'
          - type: 'null'
          description: Null if it involves someone hidden or withheld.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: The events that are left. A secret one has no `facts`.
        summary:
          type: string
          description: Those events as one line of plain text.
        brief:
          type: string
          description: The result in brief; empty if nothing of it may be shown.
        differs:
          type: boolean
          description: False if it does what it did.
      required:
      - outcome
      - events
      - summary
      - brief
      - differs
    ShatteredWildsPublicResult:
      type: object
      description: What players may be shown of one command.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsOutcome'
          - type: 'null'
          description: Null if it involves someone hidden or withheld.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: The events that are left. A secret one has no `facts`.
        summary:
          type: string
          description: Those events as one line of plain text.
        brief:
          type: string
          description: The result in brief; empty if nothing of it may be shown.
        replayed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ShatteredWildsPublicReplay'
          description: For an undo with `later`, those entries.
      required:
      - outcome
      - events
      - summary
      - brief
      - replayed
    ShatteredWildsReplayedResult:
      type: object
      description: How a later entry goes once the undone one is left out.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsOutcome'
          - type: 'null'
          description: What it came to; null while it is pending.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: What happened, in order, each with its rule.
        summary:
          type: string
          description: The events as one line of plain text.
        public_summary:
          type: string
          description: The same, with no number or die of a hidden combatant.
        brief:
          type: string
          description: Who, what, the outcome, and every change of points or condition.
        public_brief:
          type: string
          description: The same, with no number of a hidden combatant.
        differs:
          type: boolean
          description: False if it does what it did, the same amounts off other points included.
      required:
      - outcome
      - events
      - summary
      - public_summary
      - brief
      - public_brief
      - differs
    ShatteredWildsResolveReply:
      type: object
      description: The state after the commands, and how it came about.
      properties:
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/SkippedEffect'
          description: Only if the request has `explain`. It is for the GM.
        status:
          type: string
          enum:
          - resolved
          - pending
          description: '`pending` if a `prompt` awaits an answer.'
        seed:
          type: string
          description: The seed. The same request with it gives the same bytes.
        state:
          $ref: '#/components/schemas/ShatteredWildsState'
          description: The new state; while pending, the old one.
        derived:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ShatteredWildsDerived'
          description: What follows from each combatant's fields, by id.
        results:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsCommandResult'
          description: One for each command, up to any that is pending.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: What changed. An `undo` command takes this list.
        prompt:
          anyOf:
          - $ref: '#/components/schemas/Prompt'
          - type: 'null'
          description: What is being asked, if the status is `pending`.
        public:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsPublicForm'
          - type: 'null'
          description: The form for players, if the request has `public`.
        resume:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ShatteredWildsCommand'
          description: If pending, the commands with every die and choice so far. Add the answer and send
            them with the seed and the current state.
      required:
      - status
      - seed
      - state
      - derived
      - results
      - changes
      - prompt
      - public
      - resume
    ShatteredWildsResolveRequest:
      type: object
      description: Commands to resolve in order, all or none.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 220
          description: Decides every roll that is not given. If it is left out, one is drawn.
        state:
          $ref: '#/components/schemas/ShatteredWildsStateInput'
          description: The fight as it stands.
        commands:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsCommand'
          maxItems: 6000
          description: With none, the state is validated and derived.
        public:
          anyOf:
          - $ref: '#/components/schemas/Audience'
          - type: 'null'
          description: Asks for the reply's `public` form.
        explain:
          type: boolean
          description: 'Asks for the reply''s `skipped`. Default: `false`.'
          x-default: false
      required:
      - state
      additionalProperties: false
    ShatteredWildsRestCommand:
      type: object
      description: A rest, outside any encounter.
      properties:
        type:
          type: string
          enum:
          - rest
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        kind:
          type: string
          enum:
          - short
          - long
          description: 'How long it is. Default: `"short"`.'
          x-player: always
          x-default: short
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsRideMountCommand:
      type: object
      description: Mounts or dismounts.
      properties:
        type:
          type: string
          enum:
          - ride_mount
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        movement:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The mount's Movement. Leave it out to dismount.
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsRulesRequest:
      type: object
      description: The house rules to describe the game under.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
      additionalProperties: false
    ShatteredWildsRunCommand:
      type: object
      description: Moves far, and checks Stamina.
      properties:
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
          x-player: always
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
          x-player: always
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: In place of `to`, a combatant, a door or a cell to get as near to as it can.
          x-player: always
        away_from:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: In place of `to`, a combatant to get as far from as it can.
          x-player: always
        hexes:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many hexes are moved, if `to` is not given. Default: `1`.'
          x-player: off_map
          x-default: 1
        difficult_hexes:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many of those are difficult terrain. Default: `0`.'
          x-player: off_map
          x-default: 0
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - run
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsSetConditionsCommand:
      type: object
      description: Adds and removes conditions.
      properties:
        add:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ShatteredWildsConditionInput'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to apply. One already borne is replaced, unless it comes from another
            source and could outlast the new one.
          x-player: always
        remove:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ConditionName'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to end, before any is added.
          x-player: always
        type:
          type: string
          enum:
          - conditions
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
      required:
      - type
      - target
      additionalProperties: false
    ShatteredWildsSetMapCommand:
      type: object
      description: Gives the fight a map, or takes it away. Either takes everyone off the old one.
      properties:
        type:
          type: string
          enum:
          - set_map
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        map:
          anyOf:
          - $ref: '#/components/schemas/MapInput'
          - type: 'null'
          description: The new map. Null leaves the fight with none.
      required:
      - type
      - map
      additionalProperties: false
    ShatteredWildsSetZonesCommand:
      type: object
      description: Adds and removes lasting terrain.
      properties:
        type:
          type: string
          enum:
          - zones
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        add:
          type: array
          items:
            $ref: '#/components/schemas/Zone'
          maxItems: 100
          description: Zones to add. One with the same id is replaced.
        remove:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 100
          description: Ids of zones to end, before any is added.
      required:
      - type
      additionalProperties: false
    ShatteredWildsSettings:
      type: object
      description: A new value for each field to change.
      properties:
        counters:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: -1000
            maximum: 1000
          minProperties: 1
          maxProperties: 50
          description: Homebrew counters.
        vp:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Vitality Points.
        fp:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Focus Points.
        sp:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Spirit Points.
        ap:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Action Points.
        heroism:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Heroism Points.
        exhaustion:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Levels of Exhaustion.
        poisoned:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: The rank of Poisoned.
        hidden:
          type:
          - boolean
          - 'null'
          description: Whether its numbers stay out of `public_summary`.
          title: Numbers hidden from players
          x-blank: No change
          x-help: Players see it, but not its points or its dice.
        withheld:
          type:
          - boolean
          - 'null'
          description: Whether the players do not know that it is there.
          title: Withheld from players
          x-blank: No change
        dead:
          type:
          - boolean
          - 'null'
          description: Death. Reversing it needs `force`.
          x-blank: No change
      additionalProperties: false
    ShatteredWildsSimulateReply:
      type: object
      description: Counts over whole fights. Those of separate ranges with one seed add up exactly.
      properties:
        seed:
          type: string
          description: The seed. The same request with it gives the same bytes.
        first_fight:
          type: integer
          description: The number of the first fight.
        fights:
          type: integer
          description: How many were played.
        tactic:
          type: string
          description: The `base` of the tactic for those who name none.
        wins:
          type: object
          additionalProperties:
            type: integer
          description: Fights won, by side.
        draws:
          type: integer
          description: Fights that left nobody standing.
        unfinished:
          type: integer
          description: Fights stopped at `max_rounds`.
        total_rounds:
          type: integer
          description: Rounds played in all.
        mean_rounds:
          type: number
          description: Rounds in an average fight.
        lengths:
          type: array
          items:
            $ref: '#/components/schemas/FightLength'
          description: The fights by length, shortest first.
        downs:
          type: object
          additionalProperties:
            type: integer
          description: Fights that it ended out of, by combatant.
        combatants:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CombatantTotals'
          description: By id. Divide by `fights` for a mean.
        win_rate:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/WinRate'
          description: By side.
        assumptions:
          type: array
          items:
            type: string
          description: What these figures take for granted.
        replay:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsResolveRequest'
          - type: 'null'
          description: If asked for, a `resolve` request of the fight, with every decision in `choices`.
        events:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: If a replay was asked for, its events.
      required:
      - seed
      - first_fight
      - fights
      - wins
      - draws
      - unfinished
      - total_rounds
      - mean_rounds
      - lengths
      - downs
      - combatants
      - win_rate
      - assumptions
      - replay
      - events
    ShatteredWildsSimulateRequest:
      type: object
      description: Whole fights to play.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        state:
          $ref: '#/components/schemas/ShatteredWildsStateInput'
          description: Where each fight starts. Every combatant needs a `side`.
        fights:
          type: integer
          minimum: 1
          maximum: 10000000
          description: 'How many fights. Default: `1000`.'
          x-default: 1000
        first_fight:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: 'The number of the first, counted from 0. Default: `0`.'
          title: Fights to skip
          x-default: 0
        max_rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'A fight longer than this is unfinished. Default: `50`.'
          title: Most rounds in a fight
          x-default: 50
        reactions:
          type: string
          enum:
          - auto
          - as_set
          description: '`auto` has everyone react by the tactic; `as_set` honours a combatant''s `never`.
            Default: `"auto"`.'
          x-default: auto
        tactic:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsTactic'
          - anyOf:
            - type: string
              enum:
              - basic
              - tactician
              - archer
              - beast
              - brute
              - caster
              - fodder
              - guard
              - skirmisher
            - type: 'null'
          - type: 'null'
          description: For those who name none; `basic` by default.
        replay:
          type: boolean
          description: 'With `fights: 1`, adds that fight''s `replay` and `events`. Default: `false`.'
          x-default: false
      required:
      - state
      additionalProperties: false
    ShatteredWildsSneakCommand:
      type: object
      description: Moves while trying to stay concealed.
      properties:
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
          x-player: always
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
          x-player: always
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: In place of `to`, a combatant, a door or a cell to get as near to as it can.
          x-player: always
        away_from:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: In place of `to`, a combatant to get as far from as it can.
          x-player: always
        hexes:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many hexes are moved, if `to` is not given. Default: `1`.'
          x-player: off_map
          x-default: 1
        difficult_hexes:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many of those are difficult terrain. Default: `0`.'
          x-player: off_map
          x-default: 0
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - sneak
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsStartEncounterCommand:
      type: object
      description: Rolls Initiative for everyone and starts the first turn.
      properties:
        type:
          type: string
          enum:
          - start_encounter
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        initiative:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: integer
            minimum: -1000000
            maximum: 1000000
          maxProperties: 200
          description: Initiative that the table has already rolled, by combatant. The others roll.
          title: Initiative already rolled
          x-help: Whoever is not listed here rolls.
        surprised:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is surprised, and so starts with no AP.
      required:
      - type
      additionalProperties: false
    ShatteredWildsState:
      type: object
      description: Everything about a fight. What comes back is valid input.
      properties:
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsFighter'
          description: Everyone in the fight.
        encounter:
          anyOf:
          - $ref: '#/components/schemas/Encounter'
          - type: 'null'
          description: Null when there is no turn order.
        step:
          type: integer
          description: How many commands have been resolved. Seeded dice depend on it.
        map:
          anyOf:
          - $ref: '#/components/schemas/Map'
          - type: 'null'
          description: With one, the rules measure for themselves.
      required:
      - combatants
      - encounter
      - step
    ShatteredWildsStateInput:
      type: object
      description: Everything about a fight. What comes back is valid input.
      properties:
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsFighterInput'
          maxItems: 200
          description: Everyone in the fight.
        encounter:
          anyOf:
          - $ref: '#/components/schemas/EncounterInput'
          - type: 'null'
          description: Null when there is no turn order.
        step:
          type: integer
          minimum: 0
          maximum: 1000000000000
          description: 'How many commands have been resolved. Seeded dice depend on it. Default: `0`.'
          x-default: 0
        map:
          anyOf:
          - $ref: '#/components/schemas/MapInput'
          - type: 'null'
          description: With one, the rules measure for themselves.
      additionalProperties: false
    ShatteredWildsStumbleThroughCommand:
      type: object
      description: Tries to get past the target.
      properties:
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
          x-player: always
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
          x-player: always
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - stumble_through
          - pass_through
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
      required:
      - type
      - actor
      - target
      additionalProperties: false
    ShatteredWildsSummon:
      type: object
      description: The operation `summon`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        summon:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsFighterInput'
          - type: string
            enum:
            - giant_rat
            - goblin
            - skeleton
            - wolf
            - archer
            - bandit
            - guard
            - assassin
            - ogre
            - knight
            - troll
            - dragon
          description: Brings in a foe of the bestiary, or a whole sheet, on the nearest free cell. It
            has the bearer's side and Initiative, and stays until it leaves.
        count:
          type: integer
          minimum: 1
          maximum: 5
          description: 'How many. Default: `1`.'
          x-default: 1
      required:
      - summon
      additionalProperties: false
    ShatteredWildsTactic:
      type: object
      description: '`basic`, the tactician or one of its styles, and the settings that adjust it.'
      properties:
        base:
          anyOf:
          - type: string
            enum:
            - basic
            - tactician
            - archer
            - beast
            - brute
            - caster
            - fodder
            - guard
            - skirmisher
          - type: 'null'
          description: A style is the tactician with some of the other keys set. Null is `basic`, or the
            tactician if a key that only it takes is given.
        attack:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsTacticAttack'
          - type: 'null'
          description: Stands in for the plain attack whenever it is legal.
        target:
          anyOf:
          - type: string
            enum:
            - weakest
            - strongest
            - nearest
          - type: 'null'
          description: 'Whom it attacks: the standing foe with the least or the most health, or the nearest.'
          x-help: Who it is aimed at.
        focus:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Foes whom it attacks before any other, in this order.
        reserve:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000000
          maxProperties: 20
          description: Points that its own turn leaves unspent, by counter.
        moves:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: In 3d6, the moves that the tactician may use, one at a time and at the top level.
        never:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: Actions, reactions, spells and options that it does not use. `extra` is a bought
            die, and `extra_strength` is that of 3d6.
        only:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: The only actions and spells that it aims at foes.
        first:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: Actions and spells that it takes before any other, if not in force.
        stance:
          anyOf:
          - type: string
            enum:
            - charge
            - hold
            - keep_range
            - guard
          - type: 'null'
          description: How it moves on a map. Null weighs each move against what the foes can do back.
        protect:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The ally whom it stays beside. It implies the stance `guard`.
        defend:
          anyOf:
          - type: string
            enum:
            - never
            - when_it_pays
            - always
          - type: 'null'
          description: Whether it pays for a defence, Shrug Off or Karmic Resistance. Null is `when_it_pays`.
        spend:
          anyOf:
          - type: string
            enum:
            - never
            - sparingly
            - freely
          - type: 'null'
          description: How readily it spends points and Heroism. Null is `sparingly`.
        heal_below:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: It heals a pool that is below this percent before all else, and no other. Null
            heals when that pays.
        flee_below:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: With less than this percent of its health, it gives up the fight.
      additionalProperties: false
    ShatteredWildsTacticAttack:
      type: object
      description: A command without its actor and its target. It takes that command's own fields.
      properties:
        type:
          type: string
          enum:
          - strike
          - focused_strike
          - stun
          - feint
          - trip
          - shove
          - disarm
          - grapple
          - escape
          - drag_grappler
          - stumble_through
          - charge
          - opportunity_attack
          - inspire
          - coup_de_grace
          - cast
          - channel
          - calm
          - demoralize
          - aim
          - trigger_prepared
          - use
          - check
          description: Which command this is.
        modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the actor's roll; positive helps.
          title: GM modifier
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type:
          - boolean
          - 'null'
          description: Buys a Luck die, valid at or under Fortune.
          title: Luck die
        needs_sight:
          type:
          - boolean
          - 'null'
          description: Whether Blinded hampers the roll. It always hampers attacks.
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          title: Feats to pay for
        defense_modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the defence roll; positive helps it.
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An item's id or name, `unarmed` or `shield_bash`. The default is the first equipped
            weapon that suits the attack, else unarmed.
          x-player: always
          x-help: The weapon that it uses.
        mode:
          anyOf:
          - type: string
            enum:
            - heavy_melee
            - light_melee
            - thrown
            - ranged
            - unarmed
          - type: 'null'
          description: Which of the weapon's attacks to use, by its `kind`. The default is the first that
            suits.
          x-player: always
          title: Kind of attack
          x-blank: First that suits
        thrown:
          type:
          - boolean
          - 'null'
          description: Throws the weapon.
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the target. Null is as on the map, or else within range.
          x-player: off_map
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
            - none
          - type: 'null'
          description: The target's cover from a ranged attack. Null leaves it to the map.
          x-player: off_map
          x-blank: From the map, if any
        height:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Levels that the target is above a ranged attacker (2026-02). Null leaves it to
            the map.
          title: Target's height above
        flankers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank. Null leaves it to the map.
          title: Who can Flank
        taunters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker. Null leaves it to the map.
          title: Who can Taunt
        adjacent:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: For Distributed Shifts, who else is next to the attacker. Null leaves it to the
            map.
          title: Who else is beside the attacker
        coverers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed for a Greater Cover-Up. Null leaves it to the map.
          title: Who can Cover Up
        stat:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: The casting attribute, which makes it a Spell Attack.
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
          - type: 'null'
          description: The realm that a spell attacks; Body by default.
          x-blank: Body
        ranged:
          type:
          - boolean
          - 'null'
          description: Makes a spell ranged, or picks a weapon's ranged attack.
        range:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: A ranged spell's range in hexes, if it has one.
        traits:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - concentrate
            - channel
          maxItems: 2
          description: The traits of a spell.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What Disarm knocks away; by default the first weapon, else whatever else is held.
          x-player: always
        knock_prone:
          type:
          - boolean
          - 'null'
          description: Spends one of a Shove's Shifts on Prone (2026-02).
        push_to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: Where a Shove pushes the target, if two cells are equally straight on.
          x-player: always
          title: Cell to push to
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: In place of a grappler, the DC of a net or a trap.
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
          x-player: always
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
          x-player: always
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: In place of `to`, a combatant, a door or a cell to get as near to as it can.
          x-player: always
        away_from:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: In place of `to`, a combatant to get as far from as it can.
          x-player: always
        hexes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many hexes are moved, if `to` is not given.
        difficult_hexes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: How many of those are difficult terrain.
        attack:
          anyOf:
          - type: string
            enum:
            - strike
            - focused_strike
            - stun
            - feint
            - trip
            - shove
            - disarm
            - grapple
          - type: 'null'
          description: Which melee attack it is.
        targets:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Further allies (2026-02).
          x-help: Several targets.
        unseen:
          type:
          - boolean
          - 'null'
          description: Whether the allies cannot see the actor. Null leaves it to the map.
          x-blank: From the map, if any
        spell:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its name. Null is the fundamental spell.
          x-player: always
        area:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: array
            items:
              anyOf:
              - type: array
                items:
                  type: integer
                  minimum: -10000
                  maximum: 10000
                minItems: 2
                maxItems: 2
              - type: string
                pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
            minItems: 1
            maxItems: 200
          - type: 'null'
          description: A count of hexes, or on a map the hexes. For a spell with a radius, its centre.
          x-player: always
        ap:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 4
          description: 'The casting time: -12, 0, +2 or +4.'
        fp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: The FP put in. Each after the first is +1.
        ritual:
          type:
          - boolean
          - 'null'
          description: About 15 minutes in place of AP, for +6.
        components:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 3
          description: '`basic_chanting`, `basic_gesturing`, or items. Null takes the best usable of each
            kind.'
          x-player: always
          x-help: With none ticked, the best that can be used of each kind.
        volume:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: Portions of 1 to 10 litres, at -2 for each after the first.
          title: Portions
        augmentation:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier for any further augmentation.
          title: Further augmentation
        willing:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: 'Who declines to resist. Null: allies, if the spell helps.'
          title: Who does not resist
        warned:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is spared by a spell with a radius.
          title: Who is spared
        acquainted:
          type:
          - boolean
          - 'null'
          description: Whether the caster has spent days with the target.
          title: Knows the target well
        push_hexes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Spends up to so many of Magic Shove's Shifts on further hexes.
          title: Shifts spent on pushing
        add:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/ShatteredWildsConditionInput'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to apply, as the `conditions` command does.
        remove:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/ConditionName'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to end, before any is added.
        wish:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What is asked for, for the log.
        heal:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsPointsByPool'
          - type: 'null'
          description: Points to restore. SP cannot be.
        damage:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsPointsByPool'
          - type: 'null'
          description: Damage to deal.
        skill:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          - type: 'null'
          description: The skill of a Personalized Blessing.
          x-player: always
        cancel:
          type:
          - boolean
          - 'null'
          description: Gives the prepared action up instead, with no refund.
        points:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The Heroism that the GM asks for.
        movement:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The mount's Movement. Leave it out to dismount.
        observers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who might see. The default is every foe still up.
          title: Who might see
        action:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The name of a feat's action, or of a homebrew one.
        command:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsIntent'
          - type: 'null'
          description: For Exert Authority, the target's action.
          x-player: always
          title: Action
        passive:
          type:
          - boolean
          - 'null'
          description: Makes it passive; a target is then the active side.
      required:
      - type
      additionalProperties: false
    ShatteredWildsTacticAttackPatch:
      type: object
      description: A command without its actor and its target. It takes that command's own fields.
      properties:
        type:
          anyOf:
          - type: string
            enum:
            - strike
            - focused_strike
            - stun
            - feint
            - trip
            - shove
            - disarm
            - grapple
            - escape
            - drag_grappler
            - stumble_through
            - charge
            - opportunity_attack
            - inspire
            - coup_de_grace
            - cast
            - channel
            - calm
            - demoralize
            - aim
            - trigger_prepared
            - use
            - check
          - type: 'null'
          description: Which command this is.
        modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the actor's roll; positive helps.
          title: GM modifier
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          title: Extra die
          x-blank: None
        luck:
          type:
          - boolean
          - 'null'
          description: Buys a Luck die, valid at or under Fortune.
          title: Luck die
        needs_sight:
          type:
          - boolean
          - 'null'
          description: Whether Blinded hampers the roll. It always hampers attacks.
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 100
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          title: Feats to pay for
        defense_modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the defence roll; positive helps it.
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An item's id or name, `unarmed` or `shield_bash`. The default is the first equipped
            weapon that suits the attack, else unarmed.
          x-help: The weapon that it uses.
        mode:
          anyOf:
          - type: string
            enum:
            - heavy_melee
            - light_melee
            - thrown
            - ranged
            - unarmed
          - type: 'null'
          description: Which of the weapon's attacks to use, by its `kind`. The default is the first that
            suits.
          title: Kind of attack
          x-blank: First that suits
        thrown:
          type:
          - boolean
          - 'null'
          description: Throws the weapon.
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the target. Null is as on the map, or else within range.
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
            - none
          - type: 'null'
          description: The target's cover from a ranged attack. Null leaves it to the map.
          x-blank: From the map, if any
        height:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Levels that the target is above a ranged attacker (2026-02). Null leaves it to
            the map.
          title: Target's height above
        flankers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank. Null leaves it to the map.
          title: Who can Flank
        taunters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker. Null leaves it to the map.
          title: Who can Taunt
        adjacent:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: For Distributed Shifts, who else is next to the attacker. Null leaves it to the
            map.
          title: Who else is beside the attacker
        coverers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed for a Greater Cover-Up. Null leaves it to the map.
          title: Who can Cover Up
        stat:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: The casting attribute, which makes it a Spell Attack.
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
          - type: 'null'
          description: The realm that a spell attacks; Body by default.
          x-blank: Body
        ranged:
          type:
          - boolean
          - 'null'
          description: Makes a spell ranged, or picks a weapon's ranged attack.
        range:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: A ranged spell's range in hexes, if it has one.
        traits:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - concentrate
            - channel
          maxItems: 2
          description: The traits of a spell.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What Disarm knocks away; by default the first weapon, else whatever else is held.
        knock_prone:
          type:
          - boolean
          - 'null'
          description: Spends one of a Shove's Shifts on Prone (2026-02).
        push_to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: Where a Shove pushes the target, if two cells are equally straight on.
          title: Cell to push to
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: In place of a grappler, the DC of a net or a trap.
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: In place of `to`, a combatant, a door or a cell to get as near to as it can.
        away_from:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: In place of `to`, a combatant to get as far from as it can.
        hexes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many hexes are moved, if `to` is not given.
        difficult_hexes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: How many of those are difficult terrain.
        attack:
          anyOf:
          - type: string
            enum:
            - strike
            - focused_strike
            - stun
            - feint
            - trip
            - shove
            - disarm
            - grapple
          - type: 'null'
          description: Which melee attack it is.
        targets:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Further allies (2026-02).
          x-help: Several targets.
        unseen:
          type:
          - boolean
          - 'null'
          description: Whether the allies cannot see the actor. Null leaves it to the map.
          x-blank: From the map, if any
        spell:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its name. Null is the fundamental spell.
        area:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: array
            items:
              anyOf:
              - type: array
                items:
                  type: integer
                  minimum: -10000
                  maximum: 10000
                minItems: 2
                maxItems: 2
              - type: string
                pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
            minItems: 1
            maxItems: 200
          - type: 'null'
          description: A count of hexes, or on a map the hexes. For a spell with a radius, its centre.
        ap:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 4
          description: 'The casting time: -12, 0, +2 or +4.'
        fp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: The FP put in. Each after the first is +1.
        ritual:
          type:
          - boolean
          - 'null'
          description: About 15 minutes in place of AP, for +6.
        components:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 3
          description: '`basic_chanting`, `basic_gesturing`, or items. Null takes the best usable of each
            kind.'
          x-help: With none ticked, the best that can be used of each kind.
        volume:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: Portions of 1 to 10 litres, at -2 for each after the first.
          title: Portions
        augmentation:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier for any further augmentation.
          title: Further augmentation
        willing:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: 'Who declines to resist. Null: allies, if the spell helps.'
          title: Who does not resist
        warned:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is spared by a spell with a radius.
          title: Who is spared
        acquainted:
          type:
          - boolean
          - 'null'
          description: Whether the caster has spent days with the target.
          title: Knows the target well
        push_hexes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Spends up to so many of Magic Shove's Shifts on further hexes.
          title: Shifts spent on pushing
        add:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/ShatteredWildsConditionInput'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to apply, as the `conditions` command does.
        remove:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/ConditionName'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to end, before any is added.
        wish:
          type:
          - string
          - 'null'
          maxLength: 500
          description: What is asked for, for the log.
        heal:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsPointsByPoolPatch'
          - type: 'null'
          description: Points to restore. SP cannot be.
        damage:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsPointsByPoolPatch'
          - type: 'null'
          description: Damage to deal.
        skill:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
            - muscles
            - stance
            - lift
            - finesse
            - evasiveness
            - agility
            - toughness
            - stamina
            - resilience
            - iq
            - knowledge
            - memory
            - perception
            - awareness
            - intuition
            - speechcraft
            - presence
            - empathy
            - devotion
            - aura
            - attunement
            - discipline
            - tenacity
            - resolve
            - karma
            - fortune
            - serendipity
            - charm
            - appearance
            - faith
            - gambling
          - type: 'null'
          description: The skill of a Personalized Blessing.
        cancel:
          type:
          - boolean
          - 'null'
          description: Gives the prepared action up instead, with no refund.
        points:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The Heroism that the GM asks for.
        movement:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The mount's Movement. Leave it out to dismount.
        observers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who might see. The default is every foe still up.
          title: Who might see
        action:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The name of a feat's action, or of a homebrew one.
        command:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsIntentPatch'
          - type: 'null'
          description: For Exert Authority, the target's action.
          title: Action
        passive:
          type:
          - boolean
          - 'null'
          description: Makes it passive; a target is then the active side.
      additionalProperties: false
    ShatteredWildsTacticPatch:
      type: object
      description: '`basic`, the tactician or one of its styles, and the settings that adjust it.'
      properties:
        base:
          anyOf:
          - type: string
            enum:
            - basic
            - tactician
            - archer
            - beast
            - brute
            - caster
            - fodder
            - guard
            - skirmisher
          - type: 'null'
          description: A style is the tactician with some of the other keys set. Null is `basic`, or the
            tactician if a key that only it takes is given.
        attack:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsTacticAttackPatch'
          - type: 'null'
          description: Stands in for the plain attack whenever it is legal.
        target:
          anyOf:
          - type: string
            enum:
            - weakest
            - strongest
            - nearest
          - type: 'null'
          description: 'Whom it attacks: the standing foe with the least or the most health, or the nearest.'
          x-help: Who it is aimed at.
        focus:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Foes whom it attacks before any other, in this order.
        reserve:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 1000000
          maxProperties: 40
          description: Points that its own turn leaves unspent, by counter.
        moves:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: In 3d6, the moves that the tactician may use, one at a time and at the top level.
        never:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: Actions, reactions, spells and options that it does not use. `extra` is a bought
            die, and `extra_strength` is that of 3d6.
        only:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: The only actions and spells that it aims at foes.
        first:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: Actions and spells that it takes before any other, if not in force.
        stance:
          anyOf:
          - type: string
            enum:
            - charge
            - hold
            - keep_range
            - guard
          - type: 'null'
          description: How it moves on a map. Null weighs each move against what the foes can do back.
        protect:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The ally whom it stays beside. It implies the stance `guard`.
        defend:
          anyOf:
          - type: string
            enum:
            - never
            - when_it_pays
            - always
          - type: 'null'
          description: Whether it pays for a defence, Shrug Off or Karmic Resistance. Null is `when_it_pays`.
        spend:
          anyOf:
          - type: string
            enum:
            - never
            - sparingly
            - freely
          - type: 'null'
          description: How readily it spends points and Heroism. Null is `sparingly`.
        heal_below:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: It heals a pool that is below this percent before all else, and no other. Null
            heals when that pays.
        flee_below:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: With less than this percent of its health, it gives up the fight.
      additionalProperties: false
    ShatteredWildsTakeCommand:
      type: object
      description: Takes an item from someone who has fallen.
      properties:
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: Who is given it, or from whom it is taken.
          x-player: always
          x-help: Who it is aimed at.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its id or name. It may be left out if there is only one.
          x-player: always
        type:
          type: string
          enum:
          - take
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
      required:
      - actor
      - target
      - type
      additionalProperties: false
    ShatteredWildsTracking:
      type: object
      description: The engine's bookkeeping. Pass it back unread.
      properties:
        fresh:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 50
          description: Timed conditions applied during the bearer's current turn.
        acted:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 'Actions taken in the current turn. Default: `0`.'
          x-default: 0
        prepared:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsPreparedInput'
          - type: 'null'
          description: The prepared action.
        concealed_from:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who cannot see it.
        mount:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The Movement of its mount.
        movement_left:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 'What a Stride has left for the next, on a map. Default: `0`.'
          x-default: 0
        aim:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Whom it has just taken aim at.
        has_attacked:
          type: boolean
          description: 'For Rage: whether this turn has had a Basic Attack. Default: `false`.'
          x-default: false
        footwork:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: 'For Fancy Footwork: whom it has attacked in this turn.'
        passed_through_gas:
          type: boolean
          description: 'Since its last turn ended. Default: `false`.'
          x-default: false
        extra_ap:
          type: integer
          minimum: 0
          maximum: 20
          description: 'AP that effects have given past the maximum, for a turn. Default: `0`.'
          x-default: 0
      additionalProperties: false
    ShatteredWildsTriggerPreparedCommand:
      type: object
      description: Runs the prepared action. It takes the rest of that action's fields.
      properties:
        type:
          type: string
          enum:
          - trigger_prepared
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        cancel:
          type: boolean
          description: 'Gives the prepared action up instead, with no refund. Default: `false`.'
          x-player: always
          x-default: false
        modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the actor's roll; positive helps.
          title: GM modifier
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type:
          - boolean
          - 'null'
          description: Buys a Luck die, valid at or under Fortune.
          x-player: always
          title: Luck die
        needs_sight:
          type:
          - boolean
          - 'null'
          description: Whether Blinded hampers the roll. It always hampers attacks.
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        spell:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its name. Null is the fundamental spell.
          x-player: always
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
          - type: 'null'
          description: The realm that a spell attacks; Body by default.
          x-blank: Body
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
        targets:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Further allies (2026-02).
          x-player: always
          x-help: Several targets.
        area:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: array
            items:
              anyOf:
              - type: array
                items:
                  type: integer
                  minimum: -10000
                  maximum: 10000
                minItems: 2
                maxItems: 2
              - type: string
                pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
            minItems: 1
            maxItems: 200
          - type: 'null'
          description: A count of hexes, or on a map the hexes. For a spell with a radius, its centre.
          x-player: always
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: In place of `to`, a combatant, a door or a cell to get as near to as it can.
          x-player: always
        ap:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 4
          description: 'The casting time: -12, 0, +2 or +4.'
          x-player: always
        fp:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: The FP put in. Each after the first is +1.
          x-player: always
        ritual:
          type:
          - boolean
          - 'null'
          description: About 15 minutes in place of AP, for +6.
          x-player: always
        components:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 3
          description: '`basic_chanting`, `basic_gesturing`, or items. Null takes the best usable of each
            kind.'
          x-player: always
          x-help: With none ticked, the best that can be used of each kind.
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the target. Null is as on the map, or else within range.
          x-player: off_map
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
            - none
          - type: 'null'
          description: The target's cover from a ranged attack. Null leaves it to the map.
          x-player: off_map
          x-blank: From the map, if any
        unseen:
          type:
          - boolean
          - 'null'
          description: Whether the allies cannot see the actor. Null leaves it to the map.
          x-blank: From the map, if any
        volume:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: Portions of 1 to 10 litres, at -2 for each after the first.
          x-player: always
          title: Portions
        augmentation:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier for any further augmentation.
          title: Further augmentation
        defense_modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the defence roll; positive helps it.
        willing:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: 'Who declines to resist. Null: allies, if the spell helps.'
          title: Who does not resist
        warned:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is spared by a spell with a radius.
          x-player: always
          title: Who is spared
        acquainted:
          type:
          - boolean
          - 'null'
          description: Whether the caster has spent days with the target.
          title: Knows the target well
        knock_prone:
          type:
          - boolean
          - 'null'
          description: Spends one of a Shove's Shifts on Prone (2026-02).
          x-player: always
        push_hexes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Spends up to so many of Magic Shove's Shifts on further hexes.
          x-player: always
          title: Shifts spent on pushing
        points:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The Heroism that the GM asks for.
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The Difficulty Class that the GM set.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What Disarm knocks away; by default the first weapon, else whatever else is held.
          x-player: always
        movement:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The mount's Movement. Leave it out to dismount.
        observers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who might see. The default is every foe still up.
          title: Who might see
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
          x-player: always
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
          x-player: always
        away_from:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: In place of `to`, a combatant to get as far from as it can.
          x-player: always
        hexes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many hexes are moved, if `to` is not given.
          x-player: off_map
        difficult_hexes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: How many of those are difficult terrain.
          x-player: off_map
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An item's id or name, `unarmed` or `shield_bash`. The default is the first equipped
            weapon that suits the attack, else unarmed.
          x-player: always
          x-help: The weapon that it uses.
        mode:
          anyOf:
          - type: string
            enum:
            - heavy_melee
            - light_melee
            - thrown
            - ranged
            - unarmed
          - type: 'null'
          description: Which of the weapon's attacks to use, by its `kind`. The default is the first that
            suits.
          x-player: always
          title: Kind of attack
          x-blank: First that suits
        thrown:
          type:
          - boolean
          - 'null'
          description: Throws the weapon.
          x-player: always
        height:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Levels that the target is above a ranged attacker (2026-02). Null leaves it to
            the map.
          title: Target's height above
        flankers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank. Null leaves it to the map.
          title: Who can Flank
        taunters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker. Null leaves it to the map.
          title: Who can Taunt
        adjacent:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: For Distributed Shifts, who else is next to the attacker. Null leaves it to the
            map.
          title: Who else is beside the attacker
        coverers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed for a Greater Cover-Up. Null leaves it to the map.
          title: Who can Cover Up
        stat:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: The casting attribute, which makes it a Spell Attack.
        ranged:
          type:
          - boolean
          - 'null'
          description: Makes a spell ranged, or picks a weapon's ranged attack.
          x-player: always
        range:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: A ranged spell's range in hexes, if it has one.
        traits:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - concentrate
            - channel
          maxItems: 2
          description: The traits of a spell.
        push_to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: Where a Shove pushes the target, if two cells are equally straight on.
          x-player: always
          title: Cell to push to
        attack:
          anyOf:
          - type: string
            enum:
            - strike
            - focused_strike
            - stun
            - feint
            - trip
            - shove
            - disarm
            - grapple
          - type: 'null'
          description: Which melee attack it is.
          x-player: always
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsUndoCommand:
      type: object
      description: Takes an earlier reply's changes out of the fight.
      properties:
        type:
          type: string
          enum:
          - undo
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/ChangeInput'
          maxItems: 8000
          description: The `changes` of that reply.
        later:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ShatteredWildsLaterEntry'
          maxItems: 1000
          description: 'All that was played since, oldest first. It is played again, so that the result
            is the fight without the undone entry. Leave it out only for the newest entry: every field
            must then still hold its `after` value.'
      required:
      - type
      - changes
      additionalProperties: false
    ShatteredWildsUseCommand:
      type: object
      description: A feat's action, or a homebrew one. It takes the fields of the action that it is like.
      properties:
        type:
          type: string
          enum:
          - use
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        action:
          type: string
          minLength: 1
          maxLength: 100
          description: The name of a feat's action, or of a homebrew one.
          x-player: always
        targets:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Its targets, if it takes several.
          x-player: always
          x-help: Several targets.
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: 'For an area: whom, or which cell, it is aimed at.'
          x-player: always
        command:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsIntent'
          - type: 'null'
          description: For Exert Authority, the target's action.
          x-player: always
          title: Action
        modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the actor's roll; positive helps.
          title: GM modifier
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type:
          - boolean
          - 'null'
          description: Buys a Luck die, valid at or under Fortune.
          x-player: always
          title: Luck die
        needs_sight:
          type:
          - boolean
          - 'null'
          description: Whether Blinded hampers the roll. It always hampers attacks.
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        points:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The Heroism that the GM asks for.
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The Difficulty Class that the GM set.
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
        unseen:
          type:
          - boolean
          - 'null'
          description: Whether the allies cannot see the actor. Null leaves it to the map.
          x-blank: From the map, if any
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What Disarm knocks away; by default the first weapon, else whatever else is held.
          x-player: always
        movement:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The mount's Movement. Leave it out to dismount.
        defense_modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the defence roll; positive helps it.
        observers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who might see. The default is every foe still up.
          title: Who might see
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
          x-player: always
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
          x-player: always
        away_from:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: In place of `to`, a combatant to get as far from as it can.
          x-player: always
        hexes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many hexes are moved, if `to` is not given.
          x-player: off_map
        difficult_hexes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: How many of those are difficult terrain.
          x-player: off_map
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An item's id or name, `unarmed` or `shield_bash`. The default is the first equipped
            weapon that suits the attack, else unarmed.
          x-player: always
          x-help: The weapon that it uses.
        mode:
          anyOf:
          - type: string
            enum:
            - heavy_melee
            - light_melee
            - thrown
            - ranged
            - unarmed
          - type: 'null'
          description: Which of the weapon's attacks to use, by its `kind`. The default is the first that
            suits.
          x-player: always
          title: Kind of attack
          x-blank: First that suits
        thrown:
          type:
          - boolean
          - 'null'
          description: Throws the weapon.
          x-player: always
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the target. Null is as on the map, or else within range.
          x-player: off_map
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
            - none
          - type: 'null'
          description: The target's cover from a ranged attack. Null leaves it to the map.
          x-player: off_map
          x-blank: From the map, if any
        height:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Levels that the target is above a ranged attacker (2026-02). Null leaves it to
            the map.
          title: Target's height above
        flankers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank. Null leaves it to the map.
          title: Who can Flank
        taunters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker. Null leaves it to the map.
          title: Who can Taunt
        adjacent:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: For Distributed Shifts, who else is next to the attacker. Null leaves it to the
            map.
          title: Who else is beside the attacker
        coverers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed for a Greater Cover-Up. Null leaves it to the map.
          title: Who can Cover Up
        stat:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: The casting attribute, which makes it a Spell Attack.
        against:
          anyOf:
          - type: string
            enum:
            - body
            - mind
            - soul
          - type: 'null'
          description: The realm that a spell attacks; Body by default.
          x-blank: Body
        ranged:
          type:
          - boolean
          - 'null'
          description: Makes a spell ranged, or picks a weapon's ranged attack.
          x-player: always
        range:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: A ranged spell's range in hexes, if it has one.
        traits:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - concentrate
            - channel
          maxItems: 2
          description: The traits of a spell.
        knock_prone:
          type:
          - boolean
          - 'null'
          description: Spends one of a Shove's Shifts on Prone (2026-02).
          x-player: always
        push_to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: Where a Shove pushes the target, if two cells are equally straight on.
          x-player: always
          title: Cell to push to
        attack:
          anyOf:
          - type: string
            enum:
            - strike
            - focused_strike
            - stun
            - feint
            - trip
            - shove
            - disarm
            - grapple
          - type: 'null'
          description: Which melee attack it is.
          x-player: always
      required:
      - type
      - actor
      - action
      additionalProperties: false
    ShatteredWildsViewRequest:
      type: object
      description: The table to look at. With no `player`, it is the GM who looks.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsHouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        state:
          $ref: '#/components/schemas/ShatteredWildsStateInput'
          description: The fight as it stands.
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: The player who asks. Null is the GM.
        fog:
          type: boolean
          description: 'Leaves out the cells and creatures that the player''s side cannot see. A player
            who controls nobody sees what the sides with a `player` see. Default: `false`.'
          x-default: false
        memory:
          anyOf:
          - $ref: '#/components/schemas/MemoryInput'
          - type: 'null'
          description: With `fog`, the `memory` of the last reply for this map. Ground once seen then
            stays.
      required:
      - state
      additionalProperties: false
    ShatteredWildsWeaponAttack:
      type: object
      description: One way of attacking with an item.
      properties:
        kind:
          type: string
          enum:
          - heavy_melee
          - light_melee
          - thrown
          - ranged
          - unarmed
          description: Decides the attribute, and whether the attack is ranged.
        bonus:
          type: integer
          description: Added to the attack roll.
        range:
          type: integer
          description: 'In hexes: the reach in melee, else the range with no penalty.'
        damage_type:
          type:
          - string
          - 'null'
          description: The type of its damage, if any.
      required:
      - kind
      - bonus
      - range
    ShatteredWildsWeaponAttackInput:
      type: object
      description: One way of attacking with an item.
      properties:
        kind:
          type: string
          enum:
          - heavy_melee
          - light_melee
          - thrown
          - ranged
          - unarmed
          description: Decides the attribute, and whether the attack is ranged.
        bonus:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'Added to the attack roll. Default: `0`.'
          x-default: 0
        range:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'In hexes: the reach in melee, else the range with no penalty. Default: `1`.'
          x-default: 1
        damage_type:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The type of its damage, if any.
      required:
      - kind
      additionalProperties: false
    ShatteredWildsWriteHistoryCommand:
      type: object
      description: Spends Heroism to try to establish a fact.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        extra:
          anyOf:
          - type: string
            enum:
            - str
            - dex
            - con
            - int
            - wis
            - cha
            - div
            - fow
            - lck
          - type: 'null'
          description: Buys an Extra die, valid at or under this attribute.
          x-player: always
          title: Extra die
          x-blank: None
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
          x-player: always
          title: Luck die
          x-default: false
        needs_sight:
          type: boolean
          description: 'Whether Blinded hampers the roll. It always hampers attacks. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - write_history
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        threatened_by:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one. Null
            leaves it to the map.
          title: Who can make an Opportunity Attack
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action. Null leaves it to the map.
          title: Who can Distract
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        points:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'The Heroism that the GM asks for. Default: `1`.'
          title: Heroism
          x-default: 1
        dc:
          type: integer
          minimum: -1000
          maximum: 1000
          description: The Difficulty Class that the GM set.
      required:
      - type
      - actor
      - dc
      additionalProperties: false
    SkippedEffect:
      type: object
      description: An effect whose trigger came, and which did not apply.
      properties:
        command:
          type: integer
          description: The index of the command.
        who:
          type: string
          description: The id of its bearer.
        rule:
          type: string
          description: The rule id of its feat, condition or the like.
        origin:
          type: string
          enum:
          - book
          - author
          - assumed
          - house
          description: The origin of that rule.
        effect:
          type: integer
          description: Its place among that rule's `effects`, counted from 0.
        trigger:
          type: string
          description: Its trigger.
        why:
          type: string
          description: The first tag that did not hold, or another cause, in plain text.
      required:
      - command
      - who
      - rule
      - origin
      - effect
      - trigger
      - why
    SpellEntry:
      type: object
      description: A spell that `cast` takes.
      properties:
        name:
          type: string
          description: Its name in requests.
        label:
          type: string
          description: Its name for people.
        rule:
          type: string
          description: The id of its rule.
        origin:
          type: string
          enum:
          - book
          - author
          - assumed
          - house
          description: Where that rule comes from.
        summary:
          type: string
          description: What it does.
        school:
          type:
          - string
          - 'null'
          description: Its school; null for the fundamental spell.
        modifier:
          type: integer
          description: The sum of its own augmentations.
        per_hex:
          type:
          - integer
          - 'null'
          description: Its own price for each hex of its area, the first included.
        radius:
          type: integer
          description: How far it spreads from the one cell of its `area`; 0 if it does not.
        area:
          description: Its cone, line or burst as homebrew writes it, or null.
        aimed:
          type: boolean
          description: Whether `toward` or `target` aims that.
        against:
          type:
          - string
          - 'null'
          description: The realm or the skill that resists it.
        held:
          type: boolean
          description: Whether its caster holds it.
        narrative:
          type: boolean
          description: Whether it is only rolled and reported.
        harmful:
          type: boolean
          description: Whether it is meant to harm its targets, so that an ally is a mistake.
        unused_fields:
          type: array
          items:
            type: string
          description: The fields of its command that it never takes.
        effects:
          type: array
          items: {}
          description: Its effects, in the form that homebrew is written in.
      required:
      - name
      - label
      - rule
      - origin
      - summary
      - school
      - modifier
      - per_hex
      - radius
      - area
      - aimed
      - against
      - held
      - narrative
      - harmful
      - unused_fields
      - effects
    StatCheck:
      type: object
      description: A check of one stat, by the game's own dice.
      properties:
        stat:
          type: string
          minLength: 1
          maxLength: 100
          description: The stat.
        dc:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Its DC. Shattered Wilds needs one, and 3d6 has none.
        bonus:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'A modifier; positive helps the roller. Default: `0`.'
          x-default: 0
      required:
      - stat
      additionalProperties: false
    SwapStat:
      type: object
      description: The operation `swap`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        swap:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 100
          minProperties: 1
          maxProperties: 8
          description: Lets the second stat stand for the first, if it is higher.
      required:
      - swap
      additionalProperties: false
    SystemEntry:
      type: object
      description: One game.
      properties:
        id:
          type: string
          description: Its `{system}` in routes.
        name:
          type: string
          description: Its name.
        editions:
          type: array
          items:
            type: string
          description: Its editions, the default first; empty if it has only one.
      required:
      - id
      - name
      - editions
    SystemsReply:
      type: object
      description: The games that the service resolves.
      properties:
        systems:
          type: array
          items:
            $ref: '#/components/schemas/SystemEntry'
          description: The games.
      required:
      - systems
    TacticsEntry:
      type: object
      description: What a combatant's `tactic` may say.
      properties:
        bases:
          type: array
          items:
            $ref: '#/components/schemas/BaseEntry'
          description: Every `base`. A tactic with none has the first that takes its keys.
        names:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: For each key that lists names, those that it takes.
        unset:
          type: string
          description: How a combatant with no tactic is played.
      required:
      - bases
      - names
      - unset
    TagEntry:
      type: object
      description: A kind of tag, written `kind:value`.
      properties:
        kind:
          type: string
          description: The part before the colon.
        summary:
          type: string
          description: When it holds.
        values:
          type:
          - array
          - 'null'
          items:
            type: string
          description: What may follow the colon; null for any name.
      required:
      - kind
      - summary
      - values
    Teleport:
      type: object
      description: The operation `teleport`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        teleport:
          type: integer
          minimum: 1
          maximum: 20
          description: Moves up to this many cells, through walls and provoking nobody, to the free cell
            that is nearest to the other of the two. Off the map, the GM is told.
        away:
          type: boolean
          description: 'Takes the farthest cell instead. Default: `false`.'
          x-default: false
      required:
      - teleport
      additionalProperties: false
    ThreeD6Absorbed:
      type: object
      description: What Resilience took off the raw damage.
      properties:
        armor:
          $ref: '#/components/schemas/ThreeD6Harm'
          description: By the armour.
        shield:
          $ref: '#/components/schemas/ThreeD6Harm'
          description: By the shield.
      required:
      - armor
      - shield
    ThreeD6ActCommand:
      type: object
      description: A command that needs nothing but its actor.
      properties:
        type:
          type: string
          enum:
          - parry
          - dodge
          - extra_action
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
      required:
      - type
      - actor
      additionalProperties: false
    ThreeD6AdjustCommand:
      type: object
      description: Healing and GM rulings. Results are kept within bounds.
      properties:
        type:
          type: string
          enum:
          - adjust
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
        by:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Amounts'
          - type: 'null'
          description: Amounts to add.
          title: Add, or take away with a minus
        set:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Settings'
          - type: 'null'
          description: Values to set, before `by` is added.
          title: Set to
      required:
      - type
      - target
      additionalProperties: false
    ThreeD6AdviseReply:
      type: object
      description: What a combatant should do now.
      properties:
        actor:
          type: string
          description: The actor's id.
        tactic:
          type: string
          enum:
          - basic
          - tactician
          description: The tactic that chose the first command.
        advice:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6AdvisedCommand'
          description: What its tactic would do now, which may be `end_turn`; then the tactician's other
            choices, best first. It is never empty.
        assumptions:
          type: array
          items:
            type: string
          description: What these figures take for granted.
      required:
      - actor
      - tactic
      - advice
      - assumptions
    ThreeD6AdviseRequest:
      type: object
      description: Whom to advise. There is no seed, so advice cannot foresee the dice.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        state:
          $ref: '#/components/schemas/ThreeD6StateInput'
          description: The fight as it stands.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant. In an encounter it must be its turn.
        limit:
          type: integer
          minimum: 1
          maximum: 20
          description: 'The most commands to list. Default: `5`.'
          x-default: 5
      required:
      - state
      - actor
      additionalProperties: false
    ThreeD6AdvisedCommand:
      type: object
      description: One thing to do.
      properties:
        command:
          $ref: '#/components/schemas/ThreeD6Command'
          description: The command, ready to send to `resolve`.
        label:
          type: string
          description: Its name for people, with its target.
        why:
          type: string
          description: The reason, in plain text. It may show a hidden combatant's numbers.
        chance:
          anyOf:
          - $ref: '#/components/schemas/Probability'
          - type: 'null'
          description: That it succeeds; null if that does not apply, or if it has too many ways to go.
        cost:
          type: object
          additionalProperties:
            type: integer
          description: What it costs, by field, such as `ap`. Free parts are left out.
        effects:
          type: array
          items:
            $ref: '#/components/schemas/ExpectedEffect'
          description: Its mean effects.
        value:
          type:
          - number
          - 'null'
          description: The turns that it gains for a turn's time, so a good attack is near 1; null if
            the tactician did not weigh it.
      required:
      - command
      - label
      - why
      - chance
      - cost
      - effects
      - value
    ThreeD6Agenda:
      type: object
      description: What is still to be played.
      properties:
        commands:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6Command'
          maxItems: 100
          description: The commands, the next one first.
        follows:
          type: array
          items:
            type: boolean
          maxItems: 100
          description: For each, whether it comes from the same words as the one before.
        why:
          type:
          - string
          - 'null'
          description: Why a tactic chose the next one.
        turn:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Whose tactic plays on, once the commands are played.
        chosen:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many commands that tactic has chosen in this turn. Default: `0`.'
          x-default: 0
        sender:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: The player who sent them, unless the GM did.
      additionalProperties: false
    ThreeD6Amounts:
      type: object
      description: A number for each field to change.
      properties:
        counters:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: -1000
            maximum: 1000
          minProperties: 1
          maxProperties: 50
          description: Homebrew counters.
        stamina:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Stamina.
        body:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Body.
        armor:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: The Resilience of the armour.
        speed_bank:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: The Speed Bank.
        actions:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: This round's own action.
        extra_actions:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Extra actions.
      additionalProperties: false
    ThreeD6Answer:
      type: object
      description: An answer to a decision, with what shapes the roll that it leads to.
      properties:
        value:
          anyOf:
          - type: boolean
          - type: integer
            minimum: 0
            maximum: 100
          - type: string
            minLength: 1
            maxLength: 100
          - type: array
            items:
              type: string
              minLength: 1
              maxLength: 100
            minItems: 1
            maxItems: 8
          description: The `value` of one of the options.
          x-player: always
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the roll that this answer leads to. Default: `0`.'
          title: GM modifier
          x-default: 0
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
      required:
      - value
      additionalProperties: false
    ThreeD6CheckCommand:
      type: object
      description: A roll against a stat. It takes no action and needs no turn.
      properties:
        type:
          type: string
          enum:
          - check
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        stat:
          type: string
          enum:
          - strength
          - agility
          - constitution
          - willpower
          - initiative
          - speed
          description: The stat to roll against.
          x-player: always
        skill:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A skill to add to it.
          x-player: always
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
      required:
      - type
      - actor
      - stat
      additionalProperties: false
    ThreeD6CheckReply:
      type: object
      description: One roll.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Outcome'
          - type: 'null'
          description: What it came to; null while it is pending.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: What happened, in order, each with its rule.
        summary:
          type: string
          description: The events as one line of plain text.
        public_summary:
          type: string
          description: The same, with no number or die of a hidden combatant.
        seed:
          type: string
          description: The seed. The same request with it gives the same bytes.
        dice:
          type: array
          items:
            type: integer
          description: The roller's faces.
        opponent_dice:
          type:
          - array
          - 'null'
          items:
            type: integer
          description: The opponent's faces, if there was one.
      required:
      - outcome
      - events
      - summary
      - public_summary
      - seed
      - dice
      - opponent_dice
    ThreeD6CheckRequest:
      type: object
      description: One roll, with no combatant.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The sum of the roller''s modifiers; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 20
          minItems: 1
          maxItems: 100
          description: Real dice, in place of seeded ones.
        target:
          type: integer
          minimum: -1000
          maximum: 1000
          description: The number to roll at or under.
          x-help: Who it is aimed at.
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        step:
          type: integer
          minimum: 0
          maximum: 1000000000000
          description: 'For a caller that keeps one seed: a new step gives new dice. Default: `0`.'
          x-default: 0
      required:
      - target
      additionalProperties: false
    ThreeD6CombatantReply:
      type: object
      description: One combatant afterwards.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Outcome'
          - type: 'null'
          description: What it came to; null while it is pending.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: What happened, in order, each with its rule.
        summary:
          type: string
          description: The events as one line of plain text.
        public_summary:
          type: string
          description: The same, with no number or die of a hidden combatant.
        brief:
          type: string
          description: Who, what, the outcome, and every change of points or condition.
        public_brief:
          type: string
          description: The same, with no number of a hidden combatant.
        unused_dice:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given dice that no rule asked for.
        unused_choices:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given answers that were not on offer or not needed.
        status:
          type: string
          enum:
          - resolved
          - pending
          description: '`pending` if a `prompt` awaits an answer.'
        seed:
          type: string
          description: The seed. The same request with it gives the same bytes.
        combatant:
          $ref: '#/components/schemas/ThreeD6Fighter'
          description: The combatant; while pending, unchanged.
        derived:
          $ref: '#/components/schemas/ThreeD6Derived'
          description: What follows from the combatant's fields.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: What changed. An `undo` command takes this list.
        dice:
          type:
          - array
          - 'null'
          items:
            type: integer
          description: The faces of its damage or Shrug Off roll, if it made one.
        prompt:
          anyOf:
          - $ref: '#/components/schemas/Prompt'
          - type: 'null'
          description: What is being asked, if the status is `pending`.
      required:
      - outcome
      - events
      - summary
      - public_summary
      - brief
      - public_brief
      - unused_dice
      - unused_choices
      - status
      - seed
      - combatant
      - derived
      - changes
      - dice
      - prompt
    ThreeD6Command:
      description: A command. Its `type` decides its other fields.
      oneOf:
      - $ref: '#/components/schemas/ThreeD6HitCommand'
      - $ref: '#/components/schemas/ThreeD6ActCommand'
      - $ref: '#/components/schemas/ThreeD6RecoveryCommand'
      - $ref: '#/components/schemas/ThreeD6PickUpCommand'
      - $ref: '#/components/schemas/ThreeD6MoveCommand'
      - $ref: '#/components/schemas/ThreeD6DoorCommand'
      - $ref: '#/components/schemas/ThreeD6OtherCommand'
      - $ref: '#/components/schemas/ThreeD6StayActiveCommand'
      - $ref: '#/components/schemas/ThreeD6MoraleCommand'
      - $ref: '#/components/schemas/ThreeD6RestCommand'
      - $ref: '#/components/schemas/ThreeD6CheckCommand'
      - $ref: '#/components/schemas/ThreeD6UseCommand'
      - $ref: '#/components/schemas/ThreeD6DamageCommand'
      - $ref: '#/components/schemas/ThreeD6GiveCommand'
      - $ref: '#/components/schemas/ThreeD6TakeCommand'
      - $ref: '#/components/schemas/ThreeD6StartEncounterCommand'
      - $ref: '#/components/schemas/ThreeD6EndTurnCommand'
      - $ref: '#/components/schemas/ThreeD6EndEncounterCommand'
      - $ref: '#/components/schemas/ThreeD6JoinCommand'
      - $ref: '#/components/schemas/ThreeD6LeaveCommand'
      - $ref: '#/components/schemas/ThreeD6SetConditionsCommand'
      - $ref: '#/components/schemas/ThreeD6AdjustCommand'
      - $ref: '#/components/schemas/ThreeD6PlaceCommand'
      - $ref: '#/components/schemas/ThreeD6SetMapCommand'
      - $ref: '#/components/schemas/ThreeD6PaintCommand'
      - $ref: '#/components/schemas/ThreeD6SetZonesCommand'
      - $ref: '#/components/schemas/ThreeD6EditCommand'
      - $ref: '#/components/schemas/ThreeD6UndoCommand'
    ThreeD6CommandOption:
      type: object
      description: A command that the actor might try.
      properties:
        type:
          type: string
          description: The command's `type`.
        label:
          type: string
          description: Its name for people.
        kind:
          type: string
          description: Its group, such as `attack` or `movement`.
        command:
          $ref: '#/components/schemas/ThreeD6Command'
          description: The command that was tried, ready to send to `resolve`.
        available:
          type: boolean
          description: Whether that command works now.
        cost:
          type: object
          additionalProperties:
            type: integer
          description: What it costs, by field, such as `ap`. Free parts are left out.
        refusal:
          anyOf:
          - $ref: '#/components/schemas/Refusal'
          - type: 'null'
          description: Why not, if it does not.
        public_refusal:
          type:
          - string
          - 'null'
          description: That for players, if the request has `public`.
        cells:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ReachableCell'
          description: For a move that is available on a map, where it can go for at most 24 Movement.
        targets:
          type:
          - array
          - 'null'
          items:
            type: string
          description: For an attack on a map, the foes whom it can reach.
      required:
      - type
      - label
      - kind
      - command
      - available
      - cost
      - refusal
      - public_refusal
      - cells
      - targets
    ThreeD6CommandResult:
      type: object
      description: What one command did.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Outcome'
          - type: 'null'
          description: What it came to; null while it is pending.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: What happened, in order, each with its rule.
        summary:
          type: string
          description: The events as one line of plain text.
        public_summary:
          type: string
          description: The same, with no number or die of a hidden combatant.
        brief:
          type: string
          description: Who, what, the outcome, and every change of points or condition.
        public_brief:
          type: string
          description: The same, with no number of a hidden combatant.
        unused_dice:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given dice that no rule asked for.
        unused_choices:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given answers that were not on offer or not needed.
        dice:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: array
              items:
                type: integer
          description: 'Every roll used: who, purpose, faces.'
        choices:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                - type: string
                - type: array
                  items:
                    type: string
          description: 'Every answer used: who, decision, answer.'
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: What changed. An `undo` command takes this list.
        later:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ThreeD6LaterEntry'
          description: After an undo with `later`, those entries as they now stand. Keep them for the
            next undo.
        replayed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ThreeD6ReplayedResult'
          description: How each entry of `later` now goes.
      required:
      - outcome
      - events
      - summary
      - public_summary
      - brief
      - public_brief
      - unused_dice
      - unused_choices
      - dice
      - choices
      - changes
      - later
      - replayed
    ThreeD6Condition:
      type: object
      description: Something that holds of a combatant for a while.
      properties:
        name:
          type: string
          description: One of the game's conditions, or any name if `custom`.
        turns:
          type:
          - integer
          - 'null'
          description: How many of the bearer's turns it lasts, not counting a turn in which it was applied.
            Null lasts until it is removed.
        source:
          type:
          - string
          - 'null'
          description: Who or what caused it, such as the grappler's id.
        rank:
          type:
          - integer
          - 'null'
          description: Its strength, for a condition that has one.
        custom:
          type: boolean
          description: The table's own condition, with no effect but its duration.
        parameter:
          type:
          - string
          - 'null'
          description: What it is about, for one that names an item, a skill or a foe.
        held:
          type: boolean
          description: 'Whether it ends with the spell that its source holds. Default: `false`.'
          x-default: false
        earlier:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6Condition'
          description: The same condition from earlier sources, newest first. When this one ends by its
            own duration or source, the first of them takes its place.
      required:
      - name
      - turns
      - source
      - rank
      - custom
    ThreeD6ConditionInput:
      type: object
      description: Something that holds of a combatant for a while.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: One of the game's conditions, or any name if `custom`.
          x-player: always
        turns:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many of the bearer's turns it lasts, not counting a turn in which it was applied.
            Null lasts until it is removed.
          x-player: always
        source:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who or what caused it, such as the grappler's id.
          x-player: always
          title: Caused by
          x-help: Who or what caused it.
        rank:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Its strength, for a condition that has one.
          x-player: always
        custom:
          type: boolean
          description: 'The table''s own condition, with no effect but its duration. Default: `false`.'
          x-player: always
          title: A condition of your own
          x-default: false
        parameter:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What it is about, for one that names an item, a skill or a foe.
          x-player: always
          title: Applies to
        held:
          type: boolean
          description: 'Whether it ends with the spell that its source holds. Default: `false`.'
          title: Ends with the spell
          x-default: false
        earlier:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6ConditionInput'
          maxItems: 20
          description: The same condition from earlier sources, newest first. When this one ends by its
            own duration or source, the first of them takes its place.
          title: Earlier causes
      required:
      - name
      additionalProperties: false
    ThreeD6ConditionsRequest:
      type: object
      description: Conditions to add to one combatant, or to remove.
      properties:
        add:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ThreeD6ConditionInput'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to apply. One already borne is replaced, unless it comes from another
            source and could outlast the new one.
          x-player: always
        remove:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ConditionName'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to end, before any is added.
          x-player: always
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        step:
          type: integer
          minimum: 0
          maximum: 1000000000000
          description: 'For a caller that keeps one seed: a new step gives new dice. Default: `0`.'
          x-default: 0
        combatant:
          $ref: '#/components/schemas/ThreeD6FighterInput'
          description: Who it happens to.
      required:
      - combatant
      additionalProperties: false
    ThreeD6DamageCommand:
      type: object
      description: 'Take Hit: absorbs damage into the target.'
      properties:
        damage_class:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: How many damage dice; with `damage_type`.
          x-player: always
        damage_type:
          anyOf:
          - type: string
            enum:
            - impact
            - piercing
          - type: string
            minLength: 1
            maxLength: 100
          - type: 'null'
          description: The damage type. One with no table is read against `impact`.
          x-player: always
        amount:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HarmInput'
          - type: 'null'
          description: In place of dice, raw damage from the table's own book.
          x-player: always
        hit_score:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The attacker's score. A raised guard is rolled against it.
          x-player: always
        parry_score:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The score of a parry rolled at the table.
          x-player: always
        dodge_score:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The score of a dodge rolled at the table.
          x-player: always
        ignore_shield:
          type: boolean
          description: 'Leaves the shield''s Resilience out. Default: `false`.'
          x-default: false
        ignore_armor:
          type: boolean
          description: 'Leaves the armour''s Resilience out. Default: `false`.'
          x-default: false
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
        dodge:
          $ref: '#/components/schemas/ThreeD6DodgeTerms'
          description: The circumstances of a dodge that is yet to be rolled.
        type:
          type: string
          enum:
          - damage
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
      required:
      - type
      - target
      additionalProperties: false
    ThreeD6DamageRequest:
      type: object
      description: Damage for one combatant to absorb.
      properties:
        damage_class:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: How many damage dice; with `damage_type`.
          x-player: always
        damage_type:
          anyOf:
          - type: string
            enum:
            - impact
            - piercing
          - type: string
            minLength: 1
            maxLength: 100
          - type: 'null'
          description: The damage type. One with no table is read against `impact`.
          x-player: always
        amount:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HarmInput'
          - type: 'null'
          description: In place of dice, raw damage from the table's own book.
          x-player: always
        hit_score:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The attacker's score. A raised guard is rolled against it.
          x-player: always
        parry_score:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The score of a parry rolled at the table.
          x-player: always
        dodge_score:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The score of a dodge rolled at the table.
          x-player: always
        ignore_shield:
          type: boolean
          description: 'Leaves the shield''s Resilience out. Default: `false`.'
          x-default: false
        ignore_armor:
          type: boolean
          description: 'Leaves the armour''s Resilience out. Default: `false`.'
          x-default: false
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
        dodge:
          $ref: '#/components/schemas/ThreeD6DodgeTerms'
          description: The circumstances of a dodge that is yet to be rolled.
        defense_dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 20
          minItems: 1
          maxItems: 100
          description: Real dice for the roll of a guard.
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        step:
          type: integer
          minimum: 0
          maximum: 1000000000000
          description: 'For a caller that keeps one seed: a new step gives new dice. Default: `0`.'
          x-default: 0
        combatant:
          $ref: '#/components/schemas/ThreeD6FighterInput'
          description: Who it happens to.
        dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 20
          minItems: 1
          maxItems: 100
          description: 'Real dice: the damage dice in 3d6, Shrug Off''s in Shattered Wilds.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 1000
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/ThreeD6Answer'
            - anyOf:
              - type: boolean
              - type: integer
                minimum: 0
                maximum: 100
              - type: string
                minLength: 1
                maxLength: 100
              - type: array
                items:
                  type: string
                  minLength: 1
                  maxLength: 100
                minItems: 1
                maxItems: 8
          maxProperties: 1000
          description: The combatant's answers, by decision.
      required:
      - combatant
      additionalProperties: false
    ThreeD6DamageTableInput:
      type: object
      description: How damage dice are read.
      properties:
        by:
          type: string
          enum:
          - face
          - total
          description: Whether each die is read and the readings added, or their sum.
          title: Read by
        rows:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: 0
              maximum: 1000
            minItems: 2
            maxItems: 2
          minItems: 1
          maxItems: 600
          description: '`[stamina, body]` pairs: six by `face`; by `total`, one for each sum from 1 up,
            the last serving for all above.'
      required:
      - by
      - rows
      additionalProperties: false
    ThreeD6Derived:
      type: object
      description: What follows from a combatant's fields. Read-only.
      properties:
        conditions:
          type: array
          items:
            type: string
          description: Sorted names of all conditions in force, derived ones too.
        down:
          type: boolean
          description: Whether it has fallen. The Withdrawing have not.
        cells:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: integer
            minItems: 2
            maxItems: 2
          description: The cells that it fills, on a map.
        counters:
          type:
          - object
          - 'null'
          additionalProperties:
            type: integer
          description: The counters that it has a use for, as they stand.
        max_stamina:
          type: integer
          description: The most Stamina.
        max_body:
          type: integer
          description: The most Body.
        morale_due:
          type: boolean
          description: Whether the GM should now call for a morale roll.
      required:
      - conditions
      - down
      - max_stamina
      - max_body
      - morale_due
    ThreeD6DifficultyRequest:
      type: object
      description: A fight to rate. It gets the same reply whatever its `step` and its combatants' names.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        state:
          $ref: '#/components/schemas/ThreeD6StateInput'
          description: Where the fight starts. Every combatant needs a `side`.
        side:
          type: string
          minLength: 1
          maxLength: 200
          description: The side whose chances are rated.
      required:
      - state
      - side
      additionalProperties: false
    ThreeD6DodgeTerms:
      type: object
      description: The circumstances of a dodge, should the target make one.
      properties:
        surprise_move:
          type: integer
          minimum: 0
          maximum: 3
          description: 'The bonus of an unexpected evasion. Default: `0`.'
          x-default: 0
        supporting_skill:
          type: integer
          minimum: 0
          maximum: 3
          description: 'The bonus of a skill such as acrobatics. Default: `0`.'
          x-default: 0
        armed_opponent:
          type:
          - boolean
          - 'null'
          description: Whether -2 applies. Null follows the attack, and in Take Hit is yes.
          x-blank: As the attack is
        no_room:
          type:
          - boolean
          - 'null'
          description: Rules a dodge out. Null leaves it to the map.
          title: No room to dodge
          x-blank: From the map, if any
      additionalProperties: false
    ThreeD6DodgeTermsPatch:
      type: object
      description: The circumstances of a dodge, should the target make one.
      properties:
        surprise_move:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 3
          description: The bonus of an unexpected evasion.
        supporting_skill:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 3
          description: The bonus of a skill such as acrobatics.
        armed_opponent:
          type:
          - boolean
          - 'null'
          description: Whether -2 applies. Null follows the attack, and in Take Hit is yes.
          x-blank: As the attack is
        no_room:
          type:
          - boolean
          - 'null'
          description: Rules a dodge out. Null leaves it to the map.
          title: No room to dodge
          x-blank: From the map, if any
      additionalProperties: false
    ThreeD6DoorCommand:
      type: object
      description: Opens or shuts a door.
      properties:
        id:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The door's id. An actor may leave it out for the one beside them.
          x-player: always
          title: Door
        open:
          type:
          - boolean
          - 'null'
          description: False shuts it. Null opens it, unless `locked` is given.
          x-player: always
        locked:
          type:
          - boolean
          - 'null'
          description: Locks or unlocks it. Only without an actor.
        type:
          type: string
          enum:
          - door
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who does it, as an action. Null is the GM, at no cost.
          x-player: always
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
      required:
      - type
      additionalProperties: false
    ThreeD6Dropped:
      type: object
      description: A weapon that has left the hand.
      properties:
        hand:
          type: string
          enum:
          - weapon
          - off_hand
          description: The hand that it goes back to.
        weapon:
          $ref: '#/components/schemas/ThreeD6Weapon'
          description: The weapon, or a homebrew item's name.
      required:
      - hand
      - weapon
    ThreeD6DroppedInput:
      type: object
      description: A weapon that has left the hand.
      properties:
        hand:
          type: string
          enum:
          - weapon
          - off_hand
          description: The hand that it goes back to.
        weapon:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6WeaponInput'
          - type: string
            minLength: 1
            maxLength: 200
          description: The weapon, or a homebrew item's name.
          x-help: The weapon that it uses.
      required:
      - hand
      - weapon
      additionalProperties: false
    ThreeD6EditCommand:
      type: object
      description: Changes a combatant's sheet. It needs no turn, and triggers no rule.
      properties:
        type:
          type: string
          enum:
          - edit
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
        set:
          $ref: '#/components/schemas/ThreeD6FighterPatch'
          description: 'Only what changes, as a merge patch: objects merge, and null restores a default.'
      required:
      - type
      - target
      - set
      additionalProperties: false
    ThreeD6Effect:
      type: object
      description: When something happens and these tags hold, do this. The catalogue lists the words.
      properties:
        trigger:
          type: string
          minLength: 1
          maxLength: 100
          description: When it applies, such as `roll` or `turn_end`.
        when:
          type: array
          items:
            anyOf:
            - type: string
              minLength: 1
              maxLength: 120
            - $ref: '#/components/schemas/Not'
            - $ref: '#/components/schemas/AnyOf'
          maxItems: 12
          description: Tags such as `target:prone`, all of which must hold.
        do:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6Operation'
          minItems: 1
          maxItems: 8
          description: What it does, in order.
        pay:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000
          maxProperties: 8
          description: Makes it an option with this cost, which may be `{}`. Before a roll it is named
            in `using`; later it is a decision.
        ask:
          type: boolean
          description: 'Makes it a decision, even before a roll. Default: `false`.'
          x-default: false
        levels:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100
          - type: string
            enum:
            - level
          description: 'An option''s highest level, or the bearer''s `level`. Cost and numbers are for
            each level. Default: `1`.'
          x-default: 1
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The option's name, if not that of what has the effect.
        chance:
          anyOf:
          - $ref: '#/components/schemas/Chance'
          - type: 'null'
          description: It works only on this roll, made after any `pay`.
        check:
          anyOf:
          - $ref: '#/components/schemas/StatCheck'
          - type: 'null'
          description: It works only if the bearer passes this check.
        save:
          anyOf:
          - $ref: '#/components/schemas/Save'
          - type: 'null'
          description: Rolled by each other creature that it acts on, or with none by the bearer.
        once:
          type: boolean
          description: 'On `result`: once for a use, after the last target, and not for each. Default:
            `false`.'
          x-default: false
        while_down:
          type:
          - boolean
          - 'null'
          description: Whether it works for a bearer who was down already. Null is yes if it acts only
            on them.
      required:
      - trigger
      - do
      additionalProperties: false
    ThreeD6EndEncounterCommand:
      type: object
      description: Clears the order, Initiative, banks and bookkeeping. Wounds and conditions stay.
      properties:
        type:
          type: string
          enum:
          - end_encounter
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
      required:
      - type
      additionalProperties: false
    ThreeD6EndTurnCommand:
      type: object
      description: Ends the current turn and starts the next.
      properties:
        type:
          type: string
          enum:
          - end_turn
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: 'Whose turn should end: a guard against double clicks. Required with no encounter.'
          x-player: always
      required:
      - type
      additionalProperties: false
    ThreeD6EventFacts:
      type: object
      description: 'Not a reply, but a lookup: the `facts` of each type of event in 3d6. Later releases
        may add types and facts.'
      properties:
        absorbed:
          type: object
          properties:
            by:
              type: string
            resilience:
              type: integer
            stamina:
              type: integer
            body:
              type: integer
          required:
          - by
          - resilience
          - stamina
          - body
          description: The facts of `absorbed`.
        acted:
          type: object
          properties:
            label:
              type: string
            success:
              type: boolean
          required:
          - label
          - success
          description: The facts of `acted`.
        action:
          type: object
          properties:
            action:
              type: string
            label:
              type: string
            note:
              type: string
            target:
              type:
              - string
              - 'null'
          required:
          - action
          - label
          - note
          - target
          description: The facts of `action`.
        action_cancelled:
          type: object
          properties:
            by:
              type: string
            label:
              type: string
          required:
          - by
          - label
          description: The facts of `action_cancelled`.
        action_lost:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `action_lost`.
        adjusted:
          type: object
          properties:
            field:
              type: string
            before:
              anyOf:
              - type: integer
              - type: boolean
            after:
              anyOf:
              - type: integer
              - type: boolean
          required:
          - field
          - before
          - after
          description: The facts of `adjusted`.
        area_covered:
          type: object
          properties:
            shape:
              type: string
            size:
              type: integer
            cells:
              type: array
              items:
                type: array
                items:
                  type: integer
                minItems: 2
                maxItems: 2
            names:
              type: array
              items:
                type: string
          required:
          - shape
          - size
          - cells
          - names
          description: The facts of `area_covered`.
        armor_changed:
          type: object
          properties:
            total:
              type: integer
            modifiers:
              type: array
              items:
                type: object
                properties:
                  rule:
                    type: string
                  origin:
                    type: string
                    enum:
                    - book
                    - author
                    - assumed
                    - house
                  source:
                    type: string
                  value:
                    type: integer
                required:
                - rule
                - origin
                - source
                - value
          required:
          - total
          - modifiers
          description: The facts of `armor_changed`.
        aura_entered:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
          required:
          - condition
          - label
          description: The facts of `aura_entered`.
        aura_left:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
          required:
          - condition
          - label
          description: The facts of `aura_left`.
        chance_rolled:
          type: object
          properties:
            label:
              type: string
            at_least:
              type: integer
            success:
              type: boolean
          required:
          - label
          - at_least
          - success
          description: The facts of `chance_rolled`.
        condition_absent:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
          required:
          - condition
          - label
          description: The facts of `condition_absent`.
        condition_counted:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
            turns:
              type: integer
          required:
          - condition
          - label
          - turns
          description: The facts of `condition_counted`.
        condition_ended:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
          required:
          - condition
          - label
          description: The facts of `condition_ended`.
        condition_gained:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
            turns:
              type:
              - integer
              - 'null'
            rank:
              type:
              - integer
              - 'null'
            source:
              type:
              - string
              - 'null'
          required:
          - condition
          - label
          - turns
          - rank
          - source
          description: The facts of `condition_gained`.
        condition_remains:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
            source:
              type:
              - string
              - 'null'
          required:
          - condition
          - label
          - source
          description: The facts of `condition_remains`.
        condition_restored:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
          required:
          - condition
          - label
          description: The facts of `condition_restored`.
        cost_waived:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `cost_waived`.
        counter_changed:
          type: object
          properties:
            counter:
              type: string
            before:
              type: integer
            after:
              type: integer
          required:
          - counter
          - before
          - after
          description: The facts of `counter_changed`.
        damage_changed:
          type: object
          properties:
            by:
              type: array
              items:
                type: string
            stamina:
              type: integer
            body:
              type: integer
          required:
          - by
          - stamina
          - body
          description: The facts of `damage_changed`.
        damage_class:
          type: object
          properties:
            total:
              type: integer
            modifiers:
              type: array
              items:
                type: object
                properties:
                  rule:
                    type: string
                  origin:
                    type: string
                    enum:
                    - book
                    - author
                    - assumed
                    - house
                  source:
                    type: string
                  value:
                    type: integer
                required:
                - rule
                - origin
                - source
                - value
          required:
          - total
          - modifiers
          description: The facts of `damage_class`.
        damage_resisted:
          type: object
          properties:
            label:
              type: string
            damage_type:
              type: string
            how:
              type: string
            before:
              type: integer
            after:
              type: integer
          required:
          - label
          - damage_type
          - how
          - before
          - after
          description: The facts of `damage_resisted`.
        damage_warded:
          type: object
          properties:
            counter:
              type: string
            amount:
              type: integer
            left:
              type: integer
          required:
          - counter
          - amount
          - left
          description: The facts of `damage_warded`.
        damaged:
          type: object
          properties:
            stamina:
              type: integer
            body:
              type: integer
            before:
              type: object
              properties:
                stamina:
                  type: integer
                body:
                  type: integer
              required:
              - stamina
              - body
            after:
              type: object
              properties:
                stamina:
                  type: integer
                body:
                  type: integer
              required:
              - stamina
              - body
          required:
          - stamina
          - body
          - before
          - after
          description: The facts of `damaged`.
        defended:
          type: object
          properties:
            defense:
              type: string
            hit_score:
              type: integer
            defense_score:
              type: integer
            effective_score:
              type: integer
            lands:
              type: boolean
            graze:
              type: boolean
          required:
          - defense
          - hit_score
          - defense_score
          - effective_score
          - lands
          - graze
          description: The facts of `defended`.
        door_changed:
          type: object
          properties:
            door:
              type: string
            how:
              type: string
          required:
          - door
          - how
          description: The facts of `door_changed`.
        door_stuck:
          type: object
          properties:
            door:
              type: string
          required:
          - door
          description: The facts of `door_stuck`.
        edited:
          type: object
          properties:
            field:
              type: string
            before: {}
            after: {}
          required:
          - field
          - before
          - after
          description: The facts of `edited`.
        effect_harmed:
          type: object
          properties:
            label:
              type: string
            damage_type:
              type:
              - string
              - 'null'
            stamina:
              type: integer
            body:
              type: integer
          required:
          - label
          - damage_type
          - stamina
          - body
          description: The facts of `effect_harmed`.
        effects_stopped:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `effects_stopped`.
        encounter_ended:
          type: object
          properties: {}
          description: The facts of `encounter_ended`.
        exerted:
          type: object
          properties:
            amount:
              type: integer
            strength:
              type: integer
            extra_strength:
              type: integer
            before:
              type: integer
            after:
              type: integer
            changed_by:
              type: array
              items:
                type: string
          required:
          - amount
          - strength
          - extra_strength
          - before
          - after
          description: The facts of `exerted`.
        extra_action:
          type: object
          properties:
            extra_actions:
              type: integer
          required:
          - extra_actions
          description: The facts of `extra_action`.
        extra_actions_lost:
          type: object
          properties:
            count:
              type: integer
          required:
          - count
          description: The facts of `extra_actions_lost`.
        fell:
          type: object
          properties:
            levels:
              type: integer
          required:
          - levels
          description: The facts of `fell`.
        forced:
          type: object
          properties:
            code:
              type: string
            waived:
              type: string
          required:
          - code
          - waived
          description: The facts of `forced`.
        from_map:
          type: object
          properties:
            field:
              type: string
            unit:
              type: string
            measured_to:
              type: string
            cause:
              type: string
            value: {}
            names:
              type: array
              items:
                type: string
            rays:
              type: integer
          required:
          - field
          - value
          description: The facts of `from_map`.
        gave:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `gave`.
        grazed:
          type: object
          properties:
            stamina:
              type: integer
            body:
              type: integer
          required:
          - stamina
          - body
          description: The facts of `grazed`.
        group_unmeasured:
          type: object
          properties:
            label:
              type: string
            whom:
              type: string
            within:
              type: integer
          required:
          - label
          - whom
          - within
          description: The facts of `group_unmeasured`.
        guard_answered:
          type: object
          properties:
            guard:
              type: string
          required:
          - guard
          description: The facts of `guard_answered`.
        guard_lowered:
          type: object
          properties:
            guard:
              type: string
          required:
          - guard
          description: The facts of `guard_lowered`.
        guard_passed_over:
          type: object
          properties:
            guard:
              type: string
            why:
              type: string
          required:
          - guard
          - why
          description: The facts of `guard_passed_over`.
        guard_raised:
          type: object
          properties:
            guard:
              type: string
          required:
          - guard
          description: The facts of `guard_raised`.
        harmed:
          type: object
          properties:
            stamina:
              type: integer
            body:
              type: integer
            damage_type:
              type: string
          required:
          - stamina
          - body
          description: The facts of `harmed`.
        helpless:
          type: object
          properties: {}
          description: The facts of `helpless`.
        ignored:
          type: object
          properties:
            part:
              type: string
          required:
          - part
          description: The facts of `ignored`.
        inactive:
          type: object
          properties: {}
          description: The facts of `inactive`.
        joined:
          type: object
          properties: {}
          description: The facts of `joined`.
        left:
          type: object
          properties: {}
          description: The facts of `left`.
        map_set:
          type: object
          properties:
            grid:
              type:
              - string
              - 'null'
            had_map:
              type: boolean
          required:
          - grid
          - had_map
          description: The facts of `map_set`.
        met:
          type: object
          properties: {}
          description: The facts of `met`.
        morale_due:
          type: object
          properties: {}
          description: The facts of `morale_due`.
        moved:
          type: object
          properties:
            allowance:
              type: integer
            free:
              type: integer
            hexes:
              type: integer
            difficult_hexes:
              type: integer
            from:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            to:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            unit:
              type: string
            path:
              type: array
              items:
                type: array
                items:
                  type: integer
                minItems: 2
                maxItems: 2
            carried:
              type: integer
          required:
          - allowance
          - free
          description: The facts of `moved`.
        no_hit:
          type: object
          properties:
            hit_score:
              type: integer
          required:
          - hit_score
          description: The facts of `no_hit`.
        option_used:
          type: object
          properties:
            option:
              type: string
            label:
              type: string
            level:
              type: integer
            cost:
              type: object
              additionalProperties:
                type: integer
          required:
          - option
          - label
          - level
          - cost
          description: The facts of `option_used`.
        order_set:
          type: object
          properties:
            order:
              type: array
              items:
                type: string
            names:
              type: array
              items:
                type: string
          required:
          - order
          - names
          description: The facts of `order_set`.
        overridden:
          type: object
          properties:
            stated:
              type: array
              items:
                type: string
          required:
          - stated
          description: The facts of `overridden`.
        paid:
          type: object
          properties:
            pool:
              type: string
            amount:
              type: integer
            before:
              type: integer
            after:
              type: integer
          required:
          - pool
          - amount
          - before
          - after
          description: The facts of `paid`.
        painted:
          type: object
          properties:
            gains:
              type: object
              additionalProperties:
                type: integer
            resized:
              type: boolean
          required:
          - gains
          - resized
          description: The facts of `painted`.
        picked_up:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `picked_up`.
        placed:
          type: object
          properties:
            from:
              type:
              - array
              - 'null'
              items:
                type: integer
              minItems: 2
              maxItems: 2
            to:
              type:
              - array
              - 'null'
              items:
                type: integer
              minItems: 2
              maxItems: 2
            elevation:
              type: integer
          required:
          - from
          - to
          description: The facts of `placed`.
        prevented:
          type: object
          properties:
            by:
              type: string
            label:
              type: string
          required:
          - by
          - label
          description: The facts of `prevented`.
        pulled:
          type: object
          properties:
            hexes:
              type: integer
            from:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            to:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            unit:
              type: string
          required:
          - hexes
          description: The facts of `pulled`.
        push_stopped:
          type: object
          properties:
            obstacle:
              type: string
            pulled:
              type: boolean
          required:
          - obstacle
          description: The facts of `push_stopped`.
        pushed:
          type: object
          properties:
            hexes:
              type: integer
            from:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            to:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
            unit:
              type: string
          required:
          - hexes
          description: The facts of `pushed`.
        put_down:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `put_down`.
        rank_changed:
          type: object
          properties:
            condition:
              type: string
            label:
              type: string
            rank:
              type: integer
          required:
          - condition
          - label
          - rank
          description: The facts of `rank_changed`.
        regained:
          type: object
          properties:
            pool:
              type: string
            by:
              type: string
            amount:
              type: integer
            before:
              type: integer
            after:
              type: integer
          required:
          - pool
          - amount
          - before
          - after
          description: The facts of `regained`.
        repelled:
          type: object
          properties:
            by:
              type: string
            label:
              type: string
          required:
          - by
          - label
          description: The facts of `repelled`.
        replayed:
          type: object
          properties:
            index:
              type: integer
            command:
              type: string
          required:
          - index
          - command
          description: The facts of `replayed`.
        rested:
          type: object
          properties:
            days:
              type: integer
            rate:
              type: integer
            care:
              type: boolean
          required:
          - days
          - rate
          - care
          description: The facts of `rested`.
        restored:
          type: object
          properties:
            field:
              type: string
            before:
              anyOf:
              - type: integer
              - type: boolean
            after:
              anyOf:
              - type: integer
              - type: boolean
          required:
          - field
          - before
          - after
          description: The facts of `restored`.
        result:
          type: object
          properties:
            key:
              type: string
            success:
              type: boolean
            natural:
              type:
              - integer
              - 'null'
          required:
          - key
          - success
          - natural
          description: The facts of `result`.
        roll:
          type: object
          properties:
            key:
              type: string
            sides:
              type: integer
            faces:
              type: array
              items:
                type: integer
            total:
              type: integer
            target:
              type: integer
            score:
              type: integer
            stamina:
              type: integer
            body:
              type: integer
            before:
              type: integer
            after:
              type: integer
            modifiers:
              type: array
              items:
                type: object
                properties:
                  rule:
                    type: string
                  origin:
                    type: string
                    enum:
                    - book
                    - author
                    - assumed
                    - house
                  source:
                    type: string
                  value:
                    type: integer
                required:
                - rule
                - origin
                - source
                - value
            table:
              type: string
            suffered:
              type: boolean
          required:
          - key
          - sides
          - faces
          description: The facts of `roll`.
        round_started:
          type: object
          properties:
            round:
              type: integer
          required:
          - round
          description: The facts of `round_started`.
        saved:
          type: object
          properties:
            label:
              type: string
            halves:
              type: boolean
          required:
          - label
          - halves
          description: The facts of `saved`.
        shield_tested:
          type: object
          properties:
            hit_score:
              type:
              - integer
              - 'null'
            parry_score:
              type:
              - integer
              - 'null'
            used:
              type: boolean
          required:
          - hit_score
          - parry_score
          - used
          description: The facts of `shield_tested`.
        side_morale:
          type: object
          properties:
            side:
              type:
              - string
              - 'null'
            withdrawing:
              type: array
              items:
                type: string
          required:
          - side
          - withdrawing
          description: The facts of `side_morale`.
        spent:
          type: object
          properties:
            field:
              type: string
            amount:
              type: integer
            before:
              type: integer
            after:
              type: integer
          required:
          - field
          - amount
          - before
          - after
          description: The facts of `spent`.
        still_dropped:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `still_dropped`.
        stopped:
          type: object
          properties:
            at:
              type: array
              items:
                type: integer
              minItems: 2
              maxItems: 2
          required:
          - at
          description: The facts of `stopped`.
        stopped_short:
          type: object
          properties: {}
          description: The facts of `stopped_short`.
        stunned:
          type: object
          properties: {}
          description: The facts of `stunned`.
        summon_failed:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `summon_failed`.
        summoned:
          type: object
          properties:
            at:
              type:
              - array
              - 'null'
              items:
                type: integer
              minItems: 2
              maxItems: 2
          required:
          - at
          description: The facts of `summoned`.
        teleported:
          type: object
          properties:
            cells:
              type: integer
            away:
              type: boolean
            from:
              type:
              - array
              - 'null'
              items:
                type: integer
              minItems: 2
              maxItems: 2
            to:
              type:
              - array
              - 'null'
              items:
                type: integer
              minItems: 2
              maxItems: 2
          required:
          - cells
          - away
          - from
          - to
          description: The facts of `teleported`.
        thrown:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `thrown`.
        took:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `took`.
        turn_ended:
          type: object
          properties: {}
          description: The facts of `turn_ended`.
        turn_skipped:
          type: object
          properties: {}
          description: The facts of `turn_skipped`.
        turn_started:
          type: object
          properties: {}
          description: The facts of `turn_started`.
        unconscious:
          type: object
          properties: {}
          description: The facts of `unconscious`.
        undone:
          type: object
          properties: {}
          description: The facts of `undone`.
        zone_added:
          type: object
          properties:
            zone:
              type: string
            kind:
              type: string
            cells:
              type: array
              items:
                type: array
                items:
                  type: integer
                minItems: 2
                maxItems: 2
            turns:
              type:
              - integer
              - 'null'
            withheld:
              type: boolean
          required:
          - zone
          - kind
          - cells
          - turns
          description: The facts of `zone_added`.
        zone_ended:
          type: object
          properties:
            zone:
              type: string
            kind:
              type: string
            cells:
              type: array
              items:
                type: array
                items:
                  type: integer
                minItems: 2
                maxItems: 2
            turns:
              type:
              - integer
              - 'null'
            withheld:
              type: boolean
          required:
          - zone
          - kind
          description: The facts of `zone_ended`.
        zone_entered:
          type: object
          properties:
            label:
              type: string
          required:
          - label
          description: The facts of `zone_entered`.
        zone_failed:
          type: object
          properties:
            label:
              type: string
            withheld:
              type: boolean
          required:
          - label
          description: The facts of `zone_failed`.
        zone_unplaced:
          type: object
          properties:
            label:
              type: string
            withheld:
              type: boolean
          required:
          - label
          description: The facts of `zone_unplaced`.
    ThreeD6Fighter:
      type: object
      description: Someone in a 3d6 fight.
      properties:
        id:
          type: string
          description: Any text, unique in the state, and matched exactly.
        name:
          type:
          - string
          - 'null'
          description: What sentences call it. They use the id if this is null.
        side:
          type:
          - string
          - 'null'
          description: Combatants with the same side are allies.
        player:
          type: boolean
          description: Whether a player, rather than the GM, plays it.
        hidden:
          type: boolean
          description: Keeps its numbers and dice out of `public_summary`.
        withheld:
          type: boolean
          description: 'The players do not know that it is there. Default: `false`.'
          x-default: false
        reactions:
          anyOf:
          - type: string
            enum:
            - never
            - auto
            - ask
          - type: object
            additionalProperties:
              type: string
              enum:
              - never
              - auto
              - ask
          description: 'What an unanswered decision does: decline (`never`), follow its tactic (`auto`),
            or pause (`ask`). A mapping gives one for each decision, and `default` for the rest.'
        tactic:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Tactic'
          - anyOf:
            - type: string
              enum:
              - basic
              - tactician
              - archer
              - beast
              - brute
              - caster
              - fodder
              - guard
              - skirmisher
            - type: 'null'
          - type: 'null'
          description: How it is played when nobody chooses for it.
        rolls:
          type: string
          enum:
          - auto
          - ask
          description: 'What a roll that was not given does: come from the seed, or pause for real dice.'
        initiative:
          type:
          - integer
          - 'null'
          description: Its Initiative in the encounter.
        conditions:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6Condition'
          description: Its stored conditions, sorted by name.
        at:
          type:
          - array
          - 'null'
          items:
            type: integer
          minItems: 2
          maxItems: 2
          description: Its cell on the map. Null is off the map.
        elevation:
          type: integer
          description: 'How many levels it is above its cell''s ground. Default: `0`.'
          x-default: 0
        footprint:
          type: array
          items:
            type: array
            items:
              type: integer
            minItems: 2
            maxItems: 2
          description: The cells that it fills, as offsets from `at`, in place of those of its size.
        feats:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Feat'
            - type: string
          description: 'Its feats: names, or `{name, parameter}`.'
        counters:
          type: object
          additionalProperties:
            type: integer
          description: Those of the catalogue's counters that differ from their start.
        meta:
          description: The caller's own JSON, returned untouched.
        tracking:
          $ref: '#/components/schemas/ThreeD6Tracking'
          description: The engine's bookkeeping.
        stats:
          type: object
          propertyNames:
            type: string
            enum:
            - strength
            - agility
            - constitution
            - willpower
            - initiative
            - speed
          additionalProperties:
            type: integer
          description: Its stats. One may be left out until a rule needs it.
        skills:
          type: object
          additionalProperties:
            type: integer
          description: Skill levels by name. A missing skill is 0.
        max_stamina:
          type: integer
          description: The most Stamina.
        max_body:
          type: integer
          description: The most Body.
        stamina:
          type: integer
          description: Stamina; full by default. Below 0 is Stunned.
        body:
          type: integer
          description: Body; full by default. Below 0 is Unconscious.
        armor:
          type: integer
          description: The Resilience of its armour.
        weapon:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Weapon'
          - type: 'null'
          description: The weapon in its main hand, or a homebrew item's name.
        off_hand:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Weapon'
          - type: 'null'
          description: A second weapon. It excludes `shield`.
        shield:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Shield'
          - type: 'null'
          description: Its shield, or a homebrew item's name.
        dropped:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6Dropped'
          description: Weapons that it has thrown or put down, oldest first.
        ambidextrous:
          type: boolean
          description: Whether it uses both hands equally well.
        speed_bank:
          type: integer
          description: Its Speed Bank.
        actions:
          type: integer
          description: 1 while this round's own action is unspent, as it is by default in an encounter.
        extra_actions:
          type: integer
          description: Extra actions bought and not yet used.
        guard:
          anyOf:
          - type: string
            enum:
            - parry
            - dodge
          - type: 'null'
          description: The defence that it has raised.
      required:
      - id
      - name
      - side
      - player
      - hidden
      - reactions
      - rolls
      - initiative
      - conditions
      - meta
      - tracking
      - stats
      - skills
      - max_stamina
      - max_body
      - stamina
      - body
      - armor
      - weapon
      - off_hand
      - shield
      - ambidextrous
      - speed_bank
      - actions
      - extra_actions
      - guard
    ThreeD6FighterInput:
      type: object
      description: Someone in a 3d6 fight.
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 200
          description: Any text, unique in the state, and matched exactly.
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What sentences call it. They use the id if this is null.
          x-help: What the log calls it.
        side:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Combatants with the same side are allies.
        player:
          type: boolean
          description: 'Whether a player, rather than the GM, plays it. Default: `false`.'
          x-default: false
        hidden:
          type: boolean
          description: 'Keeps its numbers and dice out of `public_summary`. Default: `false`.'
          title: Numbers hidden from players
          x-help: Players see it, but not its points or its dice.
          x-default: false
        withheld:
          type: boolean
          description: 'The players do not know that it is there. Default: `false`.'
          title: Withheld from players
          x-default: false
        reactions:
          anyOf:
          - type: string
            enum:
            - never
            - auto
            - ask
          - type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 100
            additionalProperties:
              type: string
              enum:
              - never
              - auto
              - ask
            maxProperties: 200
          description: 'What an unanswered decision does: decline (`never`), follow its tactic (`auto`),
            or pause (`ask`). A mapping gives one for each decision, and `default` for the rest. Default:
            `"never"`.'
          x-labels:
            auto: Automatic
          x-default: never
        tactic:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Tactic'
          - anyOf:
            - type: string
              enum:
              - basic
              - tactician
              - archer
              - beast
              - brute
              - caster
              - fodder
              - guard
              - skirmisher
            - type: 'null'
          - type: 'null'
          description: How it is played when nobody chooses for it.
        rolls:
          type: string
          enum:
          - auto
          - ask
          description: 'What a roll that was not given does: come from the seed, or pause for real dice.
            Default: `"auto"`.'
          title: Dice
          x-labels:
            auto: Rolled for it
            ask: Real dice
          x-help: Whether its dice are rolled for it, or at the table.
          x-default: auto
        initiative:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Its Initiative in the encounter.
        conditions:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ThreeD6ConditionInput'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Its stored conditions, sorted by name.
        at:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: Its cell on the map. Null is off the map.
        elevation:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 'How many levels it is above its cell''s ground. Default: `0`.'
          x-default: 0
        footprint:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: -8
              maximum: 8
            minItems: 2
            maxItems: 2
          maxItems: 25
          description: The cells that it fills, as offsets from `at`, in place of those of its size.
        feats:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Feat'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 150
          description: 'Its feats: names, or `{name, parameter}`.'
        counters:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000
          maxProperties: 100
          description: Those of the catalogue's counters that differ from their start.
          x-help: A counter that is not listed here is at its start.
        meta:
          description: The caller's own JSON, returned untouched.
        tracking:
          $ref: '#/components/schemas/ThreeD6Tracking'
          description: The engine's bookkeeping.
        stats:
          type: object
          propertyNames:
            type: string
            enum:
            - strength
            - agility
            - constitution
            - willpower
            - initiative
            - speed
          additionalProperties:
            type: integer
            minimum: -1000
            maximum: 1000
          maxProperties: 6
          description: Its stats. One may be left out until a rule needs it.
        skills:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: -1000
            maximum: 1000
          maxProperties: 200
          description: Skill levels by name. A missing skill is 0.
        max_stamina:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The most Stamina.
        max_body:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The most Body.
        stamina:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: Stamina; full by default. Below 0 is Stunned.
        body:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: Body; full by default. Below 0 is Unconscious.
        armor:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'The Resilience of its armour. Default: `0`.'
          x-default: 0
        weapon:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6WeaponInput'
          - type: string
            minLength: 1
            maxLength: 200
          - type: 'null'
          description: The weapon in its main hand, or a homebrew item's name.
          x-help: The weapon that it uses.
        off_hand:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6WeaponInput'
          - type: string
            minLength: 1
            maxLength: 200
          - type: 'null'
          description: A second weapon. It excludes `shield`.
        shield:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6ShieldInput'
          - type: string
            minLength: 1
            maxLength: 200
          - type: 'null'
          description: Its shield, or a homebrew item's name.
        dropped:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6DroppedInput'
          maxItems: 20
          description: Weapons that it has thrown or put down, oldest first.
          title: Dropped weapons
        ambidextrous:
          type: boolean
          description: 'Whether it uses both hands equally well. Default: `false`.'
          x-default: false
        speed_bank:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 'Its Speed Bank. Default: `0`.'
          x-default: 0
        actions:
          type: integer
          minimum: 0
          maximum: 1
          description: 1 while this round's own action is unspent, as it is by default in an encounter.
          title: Actions left
        extra_actions:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 'Extra actions bought and not yet used. Default: `0`.'
          x-default: 0
        guard:
          anyOf:
          - type: string
            enum:
            - parry
            - dodge
          - type: 'null'
          description: The defence that it has raised.
          x-blank: None
        template:
          type: string
          enum:
          - giant_rat
          - goblin
          - skeleton
          - wolf
          - archer
          - bandit
          - guard
          - assassin
          - ogre
          - knight
          - troll
          - dragon
          description: A foe of the catalogue's `bestiary` to start from. The combatant's own fields win,
            and `stats` and `skills` merge by key. Replies spell the foe out.
          title: Foe from the bestiary
      required:
      - id
      if:
        required:
        - template
      else:
        required:
        - max_stamina
        - max_body
      additionalProperties: false
    ThreeD6FighterPatch:
      type: object
      description: Someone in a 3d6 fight.
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What sentences call it. They use the id if this is null.
          x-help: What the log calls it.
        side:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Combatants with the same side are allies.
        player:
          type:
          - boolean
          - 'null'
          description: Whether a player, rather than the GM, plays it.
        hidden:
          type:
          - boolean
          - 'null'
          description: Keeps its numbers and dice out of `public_summary`.
          title: Numbers hidden from players
          x-help: Players see it, but not its points or its dice.
        withheld:
          type:
          - boolean
          - 'null'
          description: The players do not know that it is there.
          title: Withheld from players
        reactions:
          anyOf:
          - type: string
            enum:
            - never
            - auto
            - ask
          - type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 100
            additionalProperties:
              type: string
              enum:
              - never
              - auto
              - ask
            maxProperties: 200
          - type: 'null'
          description: 'What an unanswered decision does: decline (`never`), follow its tactic (`auto`),
            or pause (`ask`). A mapping gives one for each decision, and `default` for the rest.'
          x-labels:
            auto: Automatic
        tactic:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6TacticPatch'
          - anyOf:
            - type: string
              enum:
              - basic
              - tactician
              - archer
              - beast
              - brute
              - caster
              - fodder
              - guard
              - skirmisher
            - type: 'null'
          - type: 'null'
          description: How it is played when nobody chooses for it.
        rolls:
          anyOf:
          - type: string
            enum:
            - auto
            - ask
          - type: 'null'
          description: 'What a roll that was not given does: come from the seed, or pause for real dice.'
          title: Dice
          x-labels:
            auto: Rolled for it
            ask: Real dice
          x-help: Whether its dice are rolled for it, or at the table.
        initiative:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Its Initiative in the encounter.
        at:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: Its cell on the map. Null is off the map.
        elevation:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How many levels it is above its cell's ground.
        footprint:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: integer
              minimum: -8
              maximum: 8
            minItems: 2
            maxItems: 2
          maxItems: 25
          description: The cells that it fills, as offsets from `at`, in place of those of its size.
        feats:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - $ref: '#/components/schemas/Feat'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 150
          description: 'Its feats: names, or `{name, parameter}`.'
        counters:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 1000
          maxProperties: 200
          description: Those of the catalogue's counters that differ from their start.
          x-help: A counter that is not listed here is at its start.
        meta:
          description: The caller's own JSON, returned untouched.
        stats:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            enum:
            - strength
            - agility
            - constitution
            - willpower
            - initiative
            - speed
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: -1000
            maximum: 1000
          maxProperties: 12
          description: Its stats. One may be left out until a rule needs it.
        skills:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: -1000
            maximum: 1000
          maxProperties: 400
          description: Skill levels by name. A missing skill is 0.
        max_stamina:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000
          description: The most Stamina.
        max_body:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000
          description: The most Body.
        stamina:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Stamina; full by default. Below 0 is Stunned.
        body:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Body; full by default. Below 0 is Unconscious.
        armor:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: The Resilience of its armour.
        weapon:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6WeaponPatch'
          - type: string
            minLength: 1
            maxLength: 200
          - type: 'null'
          description: The weapon in its main hand, or a homebrew item's name.
          x-help: The weapon that it uses.
        off_hand:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6WeaponPatch'
          - type: string
            minLength: 1
            maxLength: 200
          - type: 'null'
          description: A second weapon. It excludes `shield`.
        shield:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6ShieldPatch'
          - type: string
            minLength: 1
            maxLength: 200
          - type: 'null'
          description: Its shield, or a homebrew item's name.
        dropped:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ThreeD6DroppedInput'
          maxItems: 20
          description: Weapons that it has thrown or put down, oldest first.
          title: Dropped weapons
        ambidextrous:
          type:
          - boolean
          - 'null'
          description: Whether it uses both hands equally well.
        speed_bank:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: Its Speed Bank.
        actions:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1
          description: 1 while this round's own action is unspent, as it is by default in an encounter.
          title: Actions left
        extra_actions:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: Extra actions bought and not yet used.
        guard:
          anyOf:
          - type: string
            enum:
            - parry
            - dodge
          - type: 'null'
          description: The defence that it has raised.
          x-blank: None
      additionalProperties: false
    ThreeD6GiveCommand:
      type: object
      description: Hands a weapon or a shield to an ally.
      properties:
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: Who is given it, or from whom it is taken.
          x-player: always
          x-help: Who it is aimed at.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its id or name. It may be left out if there is only one.
          x-player: always
        type:
          type: string
          enum:
          - give
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
      required:
      - actor
      - target
      - type
      additionalProperties: false
    ThreeD6Harm:
      type: object
      description: An amount of damage.
      properties:
        stamina:
          type: integer
          description: To Stamina.
        body:
          type: integer
          description: To Body.
      required:
      - stamina
      - body
    ThreeD6HarmInput:
      type: object
      description: An amount of damage.
      properties:
        stamina:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 'To Stamina. Default: `0`.'
          x-player: always
          x-default: 0
        body:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 'To Body. Default: `0`.'
          x-player: always
          x-default: 0
      additionalProperties: false
    ThreeD6HitCommand:
      type: object
      description: 'A whole attack: the Hit, any Parry or Dodge, and Take Hit.'
      properties:
        type:
          type: string
          enum:
          - hit
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
        with:
          anyOf:
          - type: string
            enum:
            - weapon
            - off_hand
            - unarmed
          - type: 'null'
          description: What strikes. The default is the weapon if there is one.
          x-player: always
        extra_strength:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'Levels of extra strength. Default: `0`.'
          x-player: always
          x-default: 0
        moves:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10
          maxProperties: 100
          description: Levels of moves, by name.
          x-player: always
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Cells to the target. Null is as on the map, or else in reach.
          x-player: off_map
        dodge:
          $ref: '#/components/schemas/ThreeD6DodgeTerms'
          description: The circumstances of a dodge.
        ignore_shield:
          type: boolean
          description: 'Leaves the shield''s Resilience out. Default: `false`.'
          x-default: false
        ignore_armor:
          type: boolean
          description: 'Leaves the armour''s Resilience out. Default: `false`.'
          x-default: false
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
      required:
      - type
      - actor
      - target
      additionalProperties: false
    ThreeD6Homebrew:
      type: object
      description: The table's own conditions, feats, items and actions, by name.
      properties:
        conditions:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ThreeD6HomebrewCondition'
          maxProperties: 50
          description: New conditions.
        feats:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ThreeD6HomebrewFeat'
          maxProperties: 50
          description: New feats. One with a built-in feat's name replaces it.
        everyone:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ThreeD6HomebrewFeat'
          maxProperties: 50
          description: Rules whose effects everyone has.
        counters:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/Counter'
          maxProperties: 50
          description: New counters.
        zones:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ThreeD6HomebrewZone'
          maxProperties: 50
          description: New kinds of zone.
        damage_types:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: New damage types, besides those that effects deal.
        remove:
          $ref: '#/components/schemas/Removed'
          description: Built-in actions and feats to play without.
        items:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ThreeD6HomebrewItem'
          maxProperties: 50
          description: New items.
        actions:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ThreeD6HomebrewAction'
          maxProperties: 50
          description: New actions. One with a built-in action's name replaces it.
      additionalProperties: false
    ThreeD6HomebrewAction:
      type: object
      description: 'An action for the `use` command: an attack, a check, or only its effects.'
      properties:
        summary:
          type: string
          maxLength: 500
          description: 'What it does, for people. Default: `""`.'
          x-default: ''
        effects:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6Effect'
          maxItems: 10
          description: What it does.
        when:
          type: array
          items:
            anyOf:
            - type: string
              minLength: 1
              maxLength: 120
            - $ref: '#/components/schemas/Not'
            - $ref: '#/components/schemas/AnyOf'
          maxItems: 12
          description: Tags that must hold to take it, such as `feat:dragon`.
        targets:
          type: integer
          minimum: 1
          maximum: 20
          description: 'The most targets. They meet one roll. Default: `1`.'
          x-help: Several targets.
          x-default: 1
        range:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: The most cells to a target, also with a melee weapon.
        area:
          anyOf:
          - $ref: '#/components/schemas/Area'
          - type: 'null'
          description: In place of named targets, all who are in this area.
        helpful:
          type:
          - boolean
          - 'null'
          description: Whether it is meant for a friend. Null is yes if it only heals or clears.
        like:
          anyOf:
          - type: string
            enum:
            - hit
          - type: 'null'
          description: '`hit` makes it an attack.'
        cost:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000
          maxProperties: 8
          description: What it costs. The default is 1 of `actions`, and a Hit's Stamina.
        stat:
          anyOf:
          - type: string
            enum:
            - strength
            - agility
            - constitution
            - willpower
            - initiative
            - speed
          - type: 'null'
          description: What it rolls against. An attack's default is Agility.
        skill:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A skill to add, in place of any weapon's.
        bonus:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: What it adds to the target of its roll.
        damage_class:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: An attack that has one uses no weapon.
        damage_type:
          anyOf:
          - type: string
            enum:
            - impact
            - piercing
          - type: string
            minLength: 1
            maxLength: 100
          - type: 'null'
          description: An attack's damage type, in place of the weapon's.
        inflicts:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The condition that an attack gives if it lands.
      additionalProperties: false
    ThreeD6HomebrewCondition:
      type: object
      description: A condition of the table's own.
      properties:
        summary:
          type: string
          maxLength: 500
          description: 'What it does, for people. Default: `""`.'
          x-default: ''
        effects:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6Effect'
          maxItems: 10
          description: What it does.
        aura:
          anyOf:
          - $ref: '#/components/schemas/Aura'
          - type: 'null'
          description: What it gives to those near its bearer.
        ranked:
          type: boolean
          description: 'Whether it has a `rank`. Default: `false`.'
          x-default: false
        fades:
          type: boolean
          description: 'Whether its rank falls by 1 as each of its bearer''s turns ends. Default: `false`.'
          x-default: false
        lasts:
          anyOf:
          - type: string
            enum:
            - encounter_end
            - short_rest
            - long_rest
            - removed
          - type: 'null'
          description: What ends it, at the latest. Null is any rest in Shattered Wilds, and nothing in
            3d6.
        helpful:
          type:
          - boolean
          - 'null'
          description: Whether it is shown as good for its bearer. Null goes by its effects.
      additionalProperties: false
    ThreeD6HomebrewFeat:
      type: object
      description: A feat of the table's own. With no effects and no aura it is a reminder.
      properties:
        summary:
          type: string
          maxLength: 500
          description: 'What it does, for people. Default: `""`.'
          x-default: ''
        effects:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6Effect'
          maxItems: 10
          description: What it does.
        aura:
          anyOf:
          - $ref: '#/components/schemas/Aura'
          - type: 'null'
          description: What it gives to those near its bearer.
      additionalProperties: false
    ThreeD6HomebrewItem:
      type: object
      description: A weapon or a shield that its name can stand for. Its effects apply while it is held.
      properties:
        summary:
          type: string
          maxLength: 500
          description: 'What it does, for people. Default: `""`.'
          x-default: ''
        effects:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6Effect'
          maxItems: 10
          description: What it does.
        aura:
          anyOf:
          - $ref: '#/components/schemas/Aura'
          - type: 'null'
          description: What it gives to those near its bearer.
        weapon:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6WeaponInput'
          - type: 'null'
          description: Its figures as a weapon.
          x-help: The weapon that it uses.
        shield:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6ShieldInput'
          - type: 'null'
          description: Its figures as a shield.
      additionalProperties: false
    ThreeD6HomebrewZone:
      type: object
      description: A kind of zone, such as a trap. Whoever is in one has its effects.
      properties:
        summary:
          type: string
          maxLength: 500
          description: 'What it does, for people. Default: `""`.'
          x-default: ''
        effects:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6Effect'
          maxItems: 10
          description: What it does.
        'on':
          type: string
          enum:
          - allies
          - foes
          - everyone
          description: 'Whom it affects, by the side of the zone''s `source`. Default: `"everyone"`.'
          x-default: everyone
        difficult:
          type: boolean
          description: 'Whether it is also difficult terrain. Default: `false`.'
          x-default: false
        single_use:
          type: boolean
          description: 'Whether it is gone once someone has set it off. Default: `false`.'
          x-default: false
        withheld:
          type: boolean
          description: 'Whether players do not see it, as with a trap. Default: `false`.'
          title: Withheld from players
          x-default: false
      additionalProperties: false
    ThreeD6HouseRulesInput:
      type: object
      description: The table's own values, in place of our assumptions.
      properties:
        success_at:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The lowest score that succeeds. Default: `0`.'
          x-default: 0
        criticals:
          type: string
          enum:
          - none
          - natural
          description: '`natural` makes a 3 always succeed and an 18 always fail. Default: `"none"`.'
          x-default: none
        initiative_weapon:
          type: string
          enum:
          - main
          - better
          description: 'Whose Initiative modifier counts, if not ambidextrous. Default: `"main"`.'
          title: Weapon that counts for Initiative
          x-labels:
            main: The main hand's
            better: The better one
          x-default: main
        initiative_ties:
          type: string
          enum:
          - target
          - request_order
          description: 'What breaks a tie that a natural 3 does not. Default: `"target"`.'
          x-labels:
            modifier: Higher modifier
            target: Higher target
            request_order: Who was added first
          x-default: target
        stunned_roll_speed:
          type: boolean
          description: 'Whether all the Stunned add to the Speed Bank. Default: `false`.'
          title: The Stunned add to their Speed Bank
          x-default: false
        extra_action_price:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'What an extra action takes from the Speed Bank. Default: `10`.'
          x-default: 10
        extra_actions_per_round:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: The most extra actions bought in a round; null for no limit.
        extra_action_timing:
          type: string
          enum:
          - any
          - own_turn
          description: 'When an extra action may be used, other than to defend. Default: `"any"`.'
          x-labels:
            any: At any time
            own_turn: In one's own turn
          x-default: any
        extra_actions_expire:
          type: boolean
          description: 'Whether unused ones are lost as the round ends. Default: `true`.'
          x-default: true
        defense_cost:
          type: string
          enum:
          - action
          - free
          description: 'What raising a guard costs. Default: `"action"`.'
          x-labels:
            action: An action
            free: Nothing
          x-default: action
        guard_lasts:
          type: string
          enum:
          - next_turn
          - one_attack
          description: 'How long a raised guard answers attacks. Default: `"next_turn"`.'
          x-labels:
            next_turn: Until the next turn
            one_attack: For one attack
          x-default: next_turn
        rounding:
          type: string
          enum:
          - down
          - up
          - nearest
          description: 'How a quarter of Strength is rounded; halves go up. Default: `"down"`.'
          x-default: down
        strength_per_stamina:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Strength over this is a Hit''s Stamina cost. Default: `4`.'
          x-default: 4
        miss_costs_stamina:
          type: boolean
          description: 'Whether a Hit that misses costs Stamina. Default: `true`.'
          x-default: true
        stunned_defend:
          type: boolean
          description: 'Whether all the Stunned can defend. Default: `false`.'
          title: The Stunned can defend
          x-default: false
        parry_skill:
          type: string
          enum:
          - carried
          - any
          description: '`any` lets the `shield` skill count with no shield. Default: `"carried"`.'
          x-default: carried
        dodge_armed_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'To dodge an armed attacker. Default: `-2`.'
          title: To dodge an armed attacker
          x-default: -2
        dodge_effect:
          type: string
          enum:
          - lower
          - cancel
          description: 'Whether a successful dodge lowers the hit score or cancels it. Default: `"lower"`.'
          x-labels:
            lower: Lowers the hit score
            cancel: Cancels the hit
          x-default: lower
        graze:
          type: string
          enum:
          - half
          - full
          - miss
          description: 'What an effective score of exactly 0 deals. Default: `"half"`.'
          x-default: half
        max_extra_strength:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'The most levels of extra strength. Default: `3`.'
          x-default: 3
        extra_strength_class:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'The damage classes that each level adds. Default: `1`.'
          title: Damage classes for each extra strength
          x-default: 1
        unarmed_class_divisor:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Strength over this is an unarmed blow''s class. Default: `4`.'
          title: Strength for each unarmed damage class
          x-default: 4
        unarmed_damage_type:
          anyOf:
          - type: string
            enum:
            - impact
            - piercing
          - type: string
            minLength: 1
            maxLength: 100
          description: 'The table of an unarmed blow. Default: `"impact"`.'
          x-default: impact
        min_damage_class:
          type: integer
          minimum: 1
          maximum: 100
          description: 'The class that moves cannot take a blow below. Default: `1`.'
          title: Lowest damage class
          x-default: 1
        damage_tables:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ThreeD6DamageTableInput'
          maxProperties: 20
          description: Changed and new damage tables, by type.
        shield_margin:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'How far the hit score may pass the parry''s with the shield still counting. Default:
            `2`.'
          x-default: 2
        shield_test_score:
          type: string
          enum:
          - hit
          - effective
          description: 'The score that the shield rule compares with the parry''s. Default: `"hit"`.'
          title: Score that the shield is tested against
          x-labels:
            hit: The hit score
            effective: The effective score
          x-default: hit
        shield_on_failed_parry:
          type: boolean
          description: 'Whether a failed parry can bring the shield in. Default: `true`.'
          x-default: true
        shield_without_parry:
          type: boolean
          description: 'Whether the shield counts with no parry at all. Default: `false`.'
          x-default: false
        absorb_first:
          type: string
          enum:
          - stamina
          - body
          description: 'What Resilience absorbs first. Default: `"stamina"`.'
          title: Resilience absorbs first
          x-default: stamina
        absorb_spillover:
          type: boolean
          description: 'Whether Resilience goes to the other pool once one is used up. Default: `true`.'
          title: Spare Resilience absorbs the other damage
          x-default: true
        moves:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            $ref: '#/components/schemas/ThreeD6MoveOverride'
          maxProperties: 100
          description: Changed and new moves, by name.
        off_hand_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'To hit with the off hand, unless ambidextrous. Default: `-3`.'
          x-default: -3
        stay_active_tries:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Attempts to stay active in one round. Default: `1`.'
          x-default: 1
        stay_active_costs_action:
          type: boolean
          description: 'Whether an attempt takes an action. Default: `false`.'
          x-default: false
        damage_ends_staying_active:
          type: boolean
          description: 'Whether taking damage ends it. Default: `true`.'
          x-default: true
        recovery_base:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'The Stamina that a successful Recovery restores. Default: `2`.'
          title: Stamina from a Recovery
          x-default: 2
        recovery_adds_score:
          type: boolean
          description: 'Whether Recovery also restores its score. Default: `true`.'
          x-default: true
        rest_body_per_day:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'The Body healed by a day''s rest. Default: `1`.'
          x-default: 1
        rest_body_per_day_with_care:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'The Body healed by a day''s rest and care. Default: `2`.'
          x-default: 2
        morale_side_percent:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The share of a side out that makes morale due. Default: `50`.'
          title: Morale is due at (% of the side out)
          x-default: 50
        morale_body_percent:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The share of Body left that makes morale due. Default: `50`.'
          title: Morale is due at (% of Body left)
          x-default: 50
        move_cells:
          type: integer
          minimum: 0
          maximum: 50
          description: 'The cells of one move on a map. Default: `3`.'
          title: Cells in a move
          x-default: 3
        move_adds_speed:
          type: boolean
          description: 'Whether a move goes as many cells farther as Speed. Default: `true`.'
          x-default: true
        free_move:
          type: boolean
          description: 'Whether each turn has one move that takes no action. Default: `true`.'
          x-default: true
        homebrew:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Homebrew'
          - type: 'null'
          description: The table's own conditions, feats, items and actions.
      additionalProperties: false
    ThreeD6ImportMapRequest:
      type: object
      description: Give one of `uvtt`, `text`, `share_string` and `map`.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        uvtt:
          type:
          - object
          - 'null'
          additionalProperties: {}
          maxProperties: 100
          description: The JSON of a Universal VTT file, without its `image`.
        text:
          type:
          - string
          - 'null'
          maxLength: 1000000
          description: 'A room drawn in characters: `#` solid, `.` floor, `=` low, `~` water, `:` difficult,
            `"` vegetation, `+` a shut door, `''` an open one, `!` a window, and letters or digits for
            places.'
        grid:
          anyOf:
          - type: string
            enum:
            - hex
            - square
          - type: 'null'
          description: The cells of `text`. By default they are squares.
        share_string:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 1000000
          description: As the Shattered Wilds author's simulator exports an encounter.
        legend:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: string
            enum:
            - wall
            - solid
            - low
            - difficult
            - vegetation
            - water
          maxProperties: 100
          description: What each colour, such as `#ffb300`, or icon, such as `FaTree`, of `share_string`
            means.
        map:
          anyOf:
          - $ref: '#/components/schemas/MapInput'
          - type: 'null'
          description: A map, to be given back in the form that `compact` asks for.
        compact:
          type:
          - boolean
          - 'null'
          description: Whether to write the map in its compact form. By default, only if it would list
            over 2,000 cells and sides, and is not from `share_string`.
      additionalProperties: false
    ThreeD6JoinCommand:
      type: object
      description: Adds a combatant, who takes a place in the order if there is an encounter.
      properties:
        type:
          type: string
          enum:
          - join
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        combatant:
          $ref: '#/components/schemas/ThreeD6FighterInput'
          description: The newcomer. Its Initiative is rolled unless it has one.
      required:
      - type
      - combatant
      additionalProperties: false
    ThreeD6LaterEntry:
      type: object
      description: A command that was played after the one to undo.
      properties:
        command:
          $ref: '#/components/schemas/ThreeD6Command'
          description: The command, with the `dice` and `choices` of its result.
          title: Action
        changes:
          type: array
          items:
            $ref: '#/components/schemas/ChangeInput'
          maxItems: 8000
          description: The `changes` of its result.
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: The house rules that it was played under, if not the request's.
        brief:
          type:
          - string
          - 'null'
          description: What it came to, as `play` words it. An undo drops it.
        why:
          type:
          - string
          - 'null'
          description: Why a tactic chose it. An undo drops it.
        follows:
          type: boolean
          description: 'The same typed words gave the entry before it, as `add 3 goblins` gives three:
            take them back together. An undo drops it. Default: `false`.'
          x-default: false
      required:
      - command
      - changes
      additionalProperties: false
    ThreeD6LeaveCommand:
      type: object
      description: Removes a combatant from the state.
      properties:
        type:
          type: string
          enum:
          - leave
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
      required:
      - type
      - actor
      additionalProperties: false
    ThreeD6MeasureRequest:
      type: object
      description: 'A state with a map. The reply is for the GM: it tells of the withheld.'
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        state:
          $ref: '#/components/schemas/ThreeD6StateInput'
          description: The fight as it stands.
        command:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Command'
          - type: 'null'
          description: What to measure. With none, the auras are given.
          title: Action
      required:
      - state
      additionalProperties: false
    ThreeD6MoraleCommand:
      type: object
      description: A Willpower roll to stay in the fight, for one combatant or for a side.
      properties:
        type:
          type: string
          enum:
          - morale
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who rolls.
          x-player: always
        side:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: 'In place of `actor`: all its conscious non-players roll.'
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
      required:
      - type
      additionalProperties: false
    ThreeD6MoveCommand:
      type: object
      description: Moves on the map. Past the turn's free move, it takes an action.
      properties:
        to:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: On a map, the cell to move to, by the best path.
          x-player: always
        path:
          type:
          - array
          - 'null'
          items:
            anyOf:
            - type: array
              items:
                type: integer
                minimum: -10000
                maximum: 10000
              minItems: 2
              maxItems: 2
            - type: string
              pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          minItems: 1
          maxItems: 200
          description: In place of `to`, each cell that is entered.
          x-player: always
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: In place of `to`, a combatant, a door or a cell to get as near to as it can.
          x-player: always
        away_from:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: In place of `to`, a combatant to get as far from as it can.
          x-player: always
        type:
          type: string
          enum:
          - move
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
      required:
      - type
      - actor
      additionalProperties: false
    ThreeD6MoveOverride:
      type: object
      description: A changed or a new move. What is left out stays as it was, or is nothing.
      properties:
        levels:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10
          description: Its highest level.
        to_hit:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Added to the Hit's target, for each level.
        damage_class:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Added to the damage class, for each level.
        needs:
          anyOf:
          - type: string
            enum:
            - nothing
            - weapon
            - shield
          - type: 'null'
          description: What it needs. A `shield` is also what it strikes with.
        ignore_armor:
          type:
          - boolean
          - 'null'
          description: Whether it ignores armour.
        throws_weapon:
          type:
          - boolean
          - 'null'
          description: Whether the weapon leaves the hand.
        ignore_shield:
          type:
          - boolean
          - 'null'
          description: Whether it ignores a shield.
        stamina:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Added to the Hit's Stamina cost, for each level.
        inflicts:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The condition that it gives if the blow lands.
        turns:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many turns that condition lasts.
        excludes:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: Moves that cannot go with it.
      additionalProperties: false
    ThreeD6OddsRequest:
      type: object
      description: One command to find the exact odds of. A seed is accepted, and has no effect.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        state:
          $ref: '#/components/schemas/ThreeD6StateInput'
          description: The fight as it stands.
        command:
          $ref: '#/components/schemas/ThreeD6Command'
          description: The command. Dice and choices that it gives are held fixed.
          title: Action
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: The player who asks. Null is the GM.
      required:
      - state
      - command
      additionalProperties: false
    ThreeD6Operation:
      description: One thing that an effect does. Its verb decides its other fields.
      oneOf:
      - $ref: '#/components/schemas/Act'
      - $ref: '#/components/schemas/AddBonus'
      - $ref: '#/components/schemas/SwapStat'
      - $ref: '#/components/schemas/AddToFigures'
      - $ref: '#/components/schemas/SetFigures'
      - $ref: '#/components/schemas/HalveFigure'
      - $ref: '#/components/schemas/PayWith'
      - $ref: '#/components/schemas/AddTrait'
      - $ref: '#/components/schemas/RemoveTrait'
      - $ref: '#/components/schemas/Block'
      - $ref: '#/components/schemas/Prevent'
      - $ref: '#/components/schemas/Cancel'
      - $ref: '#/components/schemas/DealDamage'
      - $ref: '#/components/schemas/Heal'
      - $ref: '#/components/schemas/Gain'
      - $ref: '#/components/schemas/Inflict'
      - $ref: '#/components/schemas/Clear'
      - $ref: '#/components/schemas/ChangeRank'
      - $ref: '#/components/schemas/Immune'
      - $ref: '#/components/schemas/Resist'
      - $ref: '#/components/schemas/Weak'
      - $ref: '#/components/schemas/Absorb'
      - $ref: '#/components/schemas/Push'
      - $ref: '#/components/schemas/Pull'
      - $ref: '#/components/schemas/ThreeD6Summon'
      - $ref: '#/components/schemas/Teleport'
      - $ref: '#/components/schemas/LayZone'
    ThreeD6OptionsReply:
      type: object
      description: What an actor may do now.
      properties:
        actor:
          type: string
          description: The actor's id.
        target:
          type:
          - string
          - 'null'
          description: The id of the target that was tried.
        options:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6CommandOption'
          description: Each command, with its cost or why not.
      required:
      - actor
      - target
      - options
    ThreeD6OptionsRequest:
      type: object
      description: Whose options to list.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        state:
          $ref: '#/components/schemas/ThreeD6StateInput'
          description: The fight as it stands.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who would act.
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The id of its target; by default the first foe still up.
          x-help: Who it is aimed at.
        public:
          anyOf:
          - $ref: '#/components/schemas/Audience'
          - type: 'null'
          description: Asks for each `public_refusal`.
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: The player who asks. Null is the GM.
      required:
      - state
      - actor
      additionalProperties: false
    ThreeD6OtherCommand:
      type: object
      description: Spends an action on something that the GM rules on.
      properties:
        type:
          type: string
          enum:
          - other
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        description:
          type: string
          maxLength: 500
          description: 'What it is, for the log. Default: `""`.'
          x-player: always
          x-default: ''
      required:
      - type
      - actor
      additionalProperties: false
    ThreeD6Outcome:
      type: object
      description: What a command came to. A key that does not apply is null.
      properties:
        success:
          type:
          - boolean
          - 'null'
          description: Whether it worked; for an attack, whether it landed.
        target_id:
          type:
          - string
          - 'null'
          description: Who was the target in the end.
        lost:
          type:
          - boolean
          - 'null'
          description: Whether a reaction, or an unseen creature, ended it early.
        rolls:
          type:
          - object
          - 'null'
          additionalProperties:
            $ref: '#/components/schemas/ThreeD6Outcome'
          description: For a command with several rolls, each one's outcome by id.
        roll:
          type:
          - integer
          - 'null'
          description: The sum of the three dice.
        target:
          type:
          - integer
          - 'null'
          description: The number rolled against, modifiers included.
        score:
          type:
          - integer
          - 'null'
          description: The target less the roll.
        defense_score:
          type:
          - integer
          - 'null'
          description: The score of the parry or dodge, if one was rolled.
        effective_score:
          type:
          - integer
          - 'null'
          description: The hit score, less a successful defence's.
        graze:
          type:
          - boolean
          - 'null'
          description: Whether the defence left only a graze.
        shield_used:
          type:
          - boolean
          - 'null'
          description: Whether the shield's Resilience counted.
        raw:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Harm'
          - type: 'null'
          description: The damage before Resilience, and after any graze.
        absorbed:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Absorbed'
          - type: 'null'
          description: What armour and shield each absorbed.
        damage:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Harm'
          - type: 'null'
          description: The damage taken.
      required:
      - success
      - target_id
      - lost
      - rolls
      - roll
      - target
      - score
      - defense_score
      - effective_score
      - graze
      - shield_used
      - raw
      - absorbed
      - damage
    ThreeD6PaintCommand:
      type: object
      description: Changes the map's terrain, sides, doors or edge.
      properties:
        type:
          type: string
          enum:
          - paint
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        add:
          $ref: '#/components/schemas/DrawingInput'
          description: What to draw.
        remove:
          $ref: '#/components/schemas/DrawingInput'
          description: What to rub out first. A door is known by its id.
        bounds:
          anyOf:
          - $ref: '#/components/schemas/BoundsInput'
          - type: 'null'
          description: A new edge. Null keeps the old one.
      required:
      - type
      additionalProperties: false
    ThreeD6ParseRequest:
      type: object
      description: A line that someone has typed. Nothing is played.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        state:
          $ref: '#/components/schemas/ThreeD6StateInput'
          description: The fight as it stands.
        text:
          type: string
          maxLength: 2000
          description: Such as `strike raider 2 with dagger +2`.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who acts, unless the text says. By default, whose turn it is.
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The target, unless the text names one.
          x-help: Who it is aimed at.
        caller_keys:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: Keys of `key=value` pairs that are the caller's own. `*` stands for anything.
        caller_commands:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: Commands that are the caller's own, such as `show`.
        names_only:
          type: boolean
          description: 'The state has only ids and names. If the words may name gear or feats, `commands`
            is then empty: ask again, with the whole sheets of those in `named`. Default: `false`.'
          x-default: false
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: The player who asks. Null is the GM.
      required:
      - state
      - text
      additionalProperties: false
    ThreeD6Pending:
      type: object
      description: What waits for an answer. Keep it from players, and send it back once, unread.
      properties:
        seed:
          type: string
          maxLength: 200
          description: The seed, for a request that has none.
        who:
          type: string
          minLength: 1
          maxLength: 200
          description: Who was asked.
        key:
          type: string
          minLength: 1
          maxLength: 1000
          description: What was asked.
        rest:
          $ref: '#/components/schemas/ThreeD6Agenda'
          description: The waiting command, and what is to follow it.
      required:
      - seed
      - who
      - key
      - rest
      additionalProperties: false
    ThreeD6PickUpCommand:
      type: object
      description: Spends an action on taking a dropped weapon back in hand.
      properties:
        type:
          type: string
          enum:
          - pick_up
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its name. The default is the first whose hand is free.
          x-player: always
      required:
      - type
      - actor
      additionalProperties: false
    ThreeD6PlaceCommand:
      type: object
      description: Puts a combatant on a cell, at no cost and provoking nobody.
      properties:
        type:
          type: string
          enum:
          - place
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        at:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: string
            pattern: ^([A-Za-z]{1,3})([1-9][0-9]{0,4})$
          - type: 'null'
          description: The cell. Null takes it off the map.
        elevation:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: Its levels above the ground. Null keeps them.
      required:
      - type
      - actor
      - at
      additionalProperties: false
    ThreeD6PlayReply:
      type: object
      description: What was played. Only `public` is for players; the rest is the host's.
      properties:
        waiting:
          $ref: '#/components/schemas/ThreeD6Command'
          description: 'With a prompt: the command that waits, with its dice and choices.'
        preview:
          type: array
          items:
            $ref: '#/components/schemas/PreviewedOption'
          description: 'With `preview`: the prompt''s options in that shape.'
        seed:
          type: string
          description: The seed. The same request with it gives the same bytes.
        state:
          $ref: '#/components/schemas/ThreeD6State'
          description: The state after all that is in `played`.
        played:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6LaterEntry'
          description: Each command that stays played, with its `brief`, as `undo` takes it.
        prompt:
          anyOf:
          - $ref: '#/components/schemas/Prompt'
          - type: 'null'
          description: What is being asked, if play has stopped for that.
        pending:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Pending'
          - type: 'null'
          description: 'With a prompt: send it back with the `answer`.'
        refused:
          anyOf:
          - $ref: '#/components/schemas/Problem'
          - type: 'null'
          description: Why play stopped, if a command was refused after others were played.
        winner:
          type:
          - string
          - 'null'
          description: The side, once it alone has someone who is not down, Withdrawing or fleeing.
        say:
          type: array
          items:
            type: string
          description: The reply as lines of plain text, for the GM.
        public:
          $ref: '#/components/schemas/ThreeD6PublicPlay'
          description: The part for players.
        results:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ThreeD6PlayResult'
          description: 'With `events`: one for each of `played`, then one for a command that waits.'
        changes:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Change'
          description: 'With `events`: what all of `played` changed.'
        derived:
          type:
          - object
          - 'null'
          additionalProperties:
            $ref: '#/components/schemas/ThreeD6Derived'
          description: 'With `events`: what follows from each combatant''s fields.'
      required:
      - seed
      - state
      - played
      - prompt
      - pending
      - refused
      - winner
      - say
      - public
      - results
      - changes
      - derived
    ThreeD6PlayRequest:
      type: object
      description: 'What happens next at a table: one of `commands`, `text`, `turn` and `pending`.'
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        state:
          $ref: '#/components/schemas/ThreeD6StateInput'
          description: The fight as it stands.
        commands:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ThreeD6Command'
          maxItems: 100
          description: Commands, which are played one at a time.
        text:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: A typed line, as `parse` reads it, or a question such as `status` or `map`.
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: With `text`, who acts unless it says. With `turn`, whose turn it has to be, or
            with no encounter who plays.
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: With `text`, the target unless it names one.
          x-help: Who it is aimed at.
        turn:
          type: boolean
          description: 'Plays the current turn to its end, by that combatant''s tactic. Default: `false`.'
          x-default: false
        pending:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Pending'
          - type: 'null'
          description: That of the last reply. Alone, it asks again.
        answer:
          description: 'With `pending`: an option''s value, an object as in `choices`, a list of faces,
            or typed words such as `dodge` or `7 9`. `default` declines, or leaves a roll to the seed.'
        amend:
          type:
          - object
          - 'null'
          additionalProperties: {}
          description: 'With `pending`, from the GM: fields to set on the waiting command, such as the
            `dodge` of a Hit. Null takes one away.'
        preview:
          type:
          - object
          - 'null'
          additionalProperties: {}
          description: 'With `pending` and no `answer`, from the GM: an answer''s fields but its `value`,
            such as `using` or `modifier`. The reply''s `preview` has each option as it would then be.'
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: The player who asks. Null is the GM.
        fog:
          type: boolean
          description: 'Answers a player''s typed question as `view` does with `fog`. Default: `false`.'
          x-default: false
        events:
          type: boolean
          description: 'Adds `results`, `changes` and `derived` to the reply. Default: `false`.'
          x-default: false
        public:
          anyOf:
          - $ref: '#/components/schemas/Audience'
          - type: 'null'
          description: Withholds further ids from `public`, and asks for a problem's `public_detail`.
      required:
      - state
      additionalProperties: false
    ThreeD6PlayResult:
      type: object
      description: What one command did.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Outcome'
          - type: 'null'
          description: What it came to; null while it is pending.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: What happened, in order, each with its rule.
        summary:
          type: string
          description: The events as one line of plain text.
        public_summary:
          type: string
          description: The same, with no number or die of a hidden combatant.
        brief:
          type: string
          description: Who, what, the outcome, and every change of points or condition.
        public_brief:
          type: string
          description: The same, with no number of a hidden combatant.
        unused_dice:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given dice that no rule asked for.
        unused_choices:
          type: array
          items:
            $ref: '#/components/schemas/UnusedInput'
          description: Given answers that were not on offer or not needed.
        dice:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: array
              items:
                type: integer
          description: 'Every roll used: who, purpose, faces.'
        choices:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                - type: string
                - type: array
                  items:
                    type: string
          description: 'Every answer used: who, decision, answer.'
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: What changed. An `undo` command takes this list.
        later:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ThreeD6LaterEntry'
          description: After an undo with `later`, those entries as they now stand. Keep them for the
            next undo.
        replayed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ThreeD6ReplayedResult'
          description: How each entry of `later` now goes.
        public:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6PublicResult'
          - type: 'null'
          description: Its member of `public.results`; null if nothing of it shows.
      required:
      - outcome
      - events
      - summary
      - public_summary
      - brief
      - public_brief
      - unused_dice
      - unused_choices
      - dice
      - choices
      - changes
      - later
      - replayed
      - public
    ThreeD6PublicForm:
      type: object
      description: The reply for players' eyes.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6PublicResult'
          description: One for each of `results`.
        prompt:
          type:
          - string
          - 'null'
          description: The question, unless there is none or it is asked of the withheld.
      required:
      - results
      - prompt
    ThreeD6PublicPlay:
      type: object
      description: All that players may be shown of the reply.
      properties:
        say:
          type: array
          items:
            type: string
          description: Lines of plain text for the table's chat. There may be none.
        played:
          type: array
          items:
            $ref: '#/components/schemas/PublicEntry'
          description: What was played in their sight.
        prompt:
          anyOf:
          - $ref: '#/components/schemas/PublicPrompt'
          - type: 'null'
          description: Null too if one of the GM's secret creatures is asked.
        winner:
          type:
          - string
          - 'null'
          description: As `winner`, among those whom they know of. They cannot tell that the `hidden`
            flee.
        results:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ThreeD6PublicResult'
          description: With `events`, those of `results` that have something to show.
      required:
      - say
      - played
      - prompt
      - winner
      - results
    ThreeD6PublicReplay:
      type: object
      description: What players may be shown of an entry that an undo played again.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Outcome'
          - type: 'null'
          description: Null if it involves someone hidden or withheld.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: The events that are left. A secret one has no `facts`.
        summary:
          type: string
          description: Those events as one line of plain text.
        brief:
          type: string
          description: The result in brief; empty if nothing of it may be shown.
        differs:
          type: boolean
          description: False if it does what it did.
      required:
      - outcome
      - events
      - summary
      - brief
      - differs
    ThreeD6PublicResult:
      type: object
      description: What players may be shown of one command.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Outcome'
          - type: 'null'
          description: Null if it involves someone hidden or withheld.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: The events that are left. A secret one has no `facts`.
        summary:
          type: string
          description: Those events as one line of plain text.
        brief:
          type: string
          description: The result in brief; empty if nothing of it may be shown.
        replayed:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ThreeD6PublicReplay'
          description: For an undo with `later`, those entries.
      required:
      - outcome
      - events
      - summary
      - brief
      - replayed
    ThreeD6RecoveryCommand:
      type: object
      description: Spends an action on a Constitution roll to regain Stamina.
      properties:
        type:
          type: string
          enum:
          - recovery
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
      required:
      - type
      - actor
      additionalProperties: false
    ThreeD6ReplayedResult:
      type: object
      description: How a later entry goes once the undone one is left out.
      properties:
        outcome:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Outcome'
          - type: 'null'
          description: What it came to; null while it is pending.
        events:
          type: array
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: What happened, in order, each with its rule.
        summary:
          type: string
          description: The events as one line of plain text.
        public_summary:
          type: string
          description: The same, with no number or die of a hidden combatant.
        brief:
          type: string
          description: Who, what, the outcome, and every change of points or condition.
        public_brief:
          type: string
          description: The same, with no number of a hidden combatant.
        differs:
          type: boolean
          description: False if it does what it did, the same amounts off other points included.
      required:
      - outcome
      - events
      - summary
      - public_summary
      - brief
      - public_brief
      - differs
    ThreeD6ResolveReply:
      type: object
      description: The state after the commands, and how it came about.
      properties:
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/SkippedEffect'
          description: Only if the request has `explain`. It is for the GM.
        status:
          type: string
          enum:
          - resolved
          - pending
          description: '`pending` if a `prompt` awaits an answer.'
        seed:
          type: string
          description: The seed. The same request with it gives the same bytes.
        state:
          $ref: '#/components/schemas/ThreeD6State'
          description: The new state; while pending, the old one.
        derived:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ThreeD6Derived'
          description: What follows from each combatant's fields, by id.
        results:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6CommandResult'
          description: One for each command, up to any that is pending.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: What changed. An `undo` command takes this list.
        prompt:
          anyOf:
          - $ref: '#/components/schemas/Prompt'
          - type: 'null'
          description: What is being asked, if the status is `pending`.
        public:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6PublicForm'
          - type: 'null'
          description: The form for players, if the request has `public`.
        resume:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ThreeD6Command'
          description: If pending, the commands with every die and choice so far. Add the answer and send
            them with the seed and the current state.
      required:
      - status
      - seed
      - state
      - derived
      - results
      - changes
      - prompt
      - public
      - resume
    ThreeD6ResolveRequest:
      type: object
      description: Commands to resolve in order, all or none.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 220
          description: Decides every roll that is not given. If it is left out, one is drawn.
        state:
          $ref: '#/components/schemas/ThreeD6StateInput'
          description: The fight as it stands.
        commands:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6Command'
          maxItems: 6000
          description: With none, the state is validated and derived.
        public:
          anyOf:
          - $ref: '#/components/schemas/Audience'
          - type: 'null'
          description: Asks for the reply's `public` form.
        explain:
          type: boolean
          description: 'Asks for the reply''s `skipped`. Default: `false`.'
          x-default: false
      required:
      - state
      additionalProperties: false
    ThreeD6RestCommand:
      type: object
      description: Days of rest, outside any encounter.
      properties:
        type:
          type: string
          enum:
          - rest
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        days:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many days; 0 restores only Stamina. Default: `1`.'
          x-player: always
          x-default: 1
        care:
          type: boolean
          description: 'Whether someone tends the wounds. Default: `false`.'
          x-player: always
          x-default: false
      required:
      - type
      - actor
      additionalProperties: false
    ThreeD6RulesRequest:
      type: object
      description: The house rules to describe the game under.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
      additionalProperties: false
    ThreeD6SetConditionsCommand:
      type: object
      description: Adds and removes conditions.
      properties:
        add:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ThreeD6ConditionInput'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to apply. One already borne is replaced, unless it comes from another
            source and could outlast the new one.
          x-player: always
        remove:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ConditionName'
            - type: string
              minLength: 1
              maxLength: 200
          maxItems: 50
          description: Conditions to end, before any is added.
          x-player: always
        type:
          type: string
          enum:
          - conditions
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
          x-player: always
          x-help: Who it is aimed at.
      required:
      - type
      - target
      additionalProperties: false
    ThreeD6SetMapCommand:
      type: object
      description: Gives the fight a map, or takes it away. Either takes everyone off the old one.
      properties:
        type:
          type: string
          enum:
          - set_map
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        map:
          anyOf:
          - $ref: '#/components/schemas/MapInput'
          - type: 'null'
          description: The new map. Null leaves the fight with none.
      required:
      - type
      - map
      additionalProperties: false
    ThreeD6SetZonesCommand:
      type: object
      description: Adds and removes lasting terrain.
      properties:
        type:
          type: string
          enum:
          - zones
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        add:
          type: array
          items:
            $ref: '#/components/schemas/Zone'
          maxItems: 100
          description: Zones to add. One with the same id is replaced.
        remove:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 100
          description: Ids of zones to end, before any is added.
      required:
      - type
      additionalProperties: false
    ThreeD6Settings:
      type: object
      description: A new value for each field to change.
      properties:
        counters:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: -1000
            maximum: 1000
          minProperties: 1
          maxProperties: 50
          description: Homebrew counters.
        stamina:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Stamina.
        body:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Body.
        armor:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: The Resilience of the armour.
        speed_bank:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: The Speed Bank.
        actions:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: This round's own action.
        extra_actions:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
          description: Extra actions.
        hidden:
          type:
          - boolean
          - 'null'
          description: Whether its numbers stay out of `public_summary`.
          title: Numbers hidden from players
          x-blank: No change
          x-help: Players see it, but not its points or its dice.
        withheld:
          type:
          - boolean
          - 'null'
          description: Whether the players do not know that it is there.
          title: Withheld from players
          x-blank: No change
      additionalProperties: false
    ThreeD6Shield:
      type: object
      description: A shield on the off arm.
      properties:
        resilience:
          type: integer
          description: What it absorbs when a parry brings it to bear.
        skill:
          type: string
          description: The key of `skills` that it is used with.
        bash_class:
          type: integer
          description: The damage class of a Shield Bash.
        name:
          type:
          - string
          - 'null'
          description: Its name in `rules.homebrew.items`.
      required:
      - resilience
      - skill
      - bash_class
    ThreeD6ShieldInput:
      type: object
      description: A shield on the off arm.
      properties:
        resilience:
          type: integer
          minimum: 0
          maximum: 1000
          description: What it absorbs when a parry brings it to bear.
        skill:
          type: string
          minLength: 1
          maxLength: 100
          description: 'The key of `skills` that it is used with. Default: `"shield"`.'
          x-help: The skill that it is used with.
          x-default: shield
        bash_class:
          type: integer
          minimum: 1
          maximum: 100
          description: 'The damage class of a Shield Bash. Default: `1`.'
          title: Damage class of a bash
          x-default: 1
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its name in `rules.homebrew.items`.
          x-help: A homebrew item's name gives it that item's effects.
      required:
      - resilience
      additionalProperties: false
    ThreeD6ShieldPatch:
      type: object
      description: A shield on the off arm.
      properties:
        resilience:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: What it absorbs when a parry brings it to bear.
        skill:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The key of `skills` that it is used with.
          x-help: The skill that it is used with.
        bash_class:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: The damage class of a Shield Bash.
          title: Damage class of a bash
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its name in `rules.homebrew.items`.
          x-help: A homebrew item's name gives it that item's effects.
      additionalProperties: false
    ThreeD6SimulateReply:
      type: object
      description: Counts over whole fights. Those of separate ranges with one seed add up exactly.
      properties:
        seed:
          type: string
          description: The seed. The same request with it gives the same bytes.
        first_fight:
          type: integer
          description: The number of the first fight.
        fights:
          type: integer
          description: How many were played.
        tactic:
          type: string
          description: The `base` of the tactic for those who name none.
        wins:
          type: object
          additionalProperties:
            type: integer
          description: Fights won, by side.
        draws:
          type: integer
          description: Fights that left nobody standing.
        unfinished:
          type: integer
          description: Fights stopped at `max_rounds`.
        total_rounds:
          type: integer
          description: Rounds played in all.
        mean_rounds:
          type: number
          description: Rounds in an average fight.
        lengths:
          type: array
          items:
            $ref: '#/components/schemas/FightLength'
          description: The fights by length, shortest first.
        downs:
          type: object
          additionalProperties:
            type: integer
          description: Fights that it ended out of, by combatant.
        combatants:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CombatantTotals'
          description: By id. Divide by `fights` for a mean.
        win_rate:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/WinRate'
          description: By side.
        assumptions:
          type: array
          items:
            type: string
          description: What these figures take for granted.
        replay:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6ResolveRequest'
          - type: 'null'
          description: If asked for, a `resolve` request of the fight, with every decision in `choices`.
        events:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ToldEvent'
          description: If a replay was asked for, its events.
      required:
      - seed
      - first_fight
      - fights
      - wins
      - draws
      - unfinished
      - total_rounds
      - mean_rounds
      - lengths
      - downs
      - combatants
      - win_rate
      - assumptions
      - replay
      - events
    ThreeD6SimulateRequest:
      type: object
      description: Whole fights to play.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        seed:
          type:
          - string
          - 'null'
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        state:
          $ref: '#/components/schemas/ThreeD6StateInput'
          description: Where each fight starts. Every combatant needs a `side`.
        fights:
          type: integer
          minimum: 1
          maximum: 10000000
          description: 'How many fights. Default: `1000`.'
          x-default: 1000
        first_fight:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: 'The number of the first, counted from 0. Default: `0`.'
          title: Fights to skip
          x-default: 0
        max_rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'A fight longer than this is unfinished. Default: `50`.'
          title: Most rounds in a fight
          x-default: 50
        reactions:
          type: string
          enum:
          - auto
          - as_set
          description: '`auto` has everyone react by the tactic; `as_set` honours a combatant''s `never`.
            Default: `"auto"`.'
          x-default: auto
        tactic:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Tactic'
          - anyOf:
            - type: string
              enum:
              - basic
              - tactician
              - archer
              - beast
              - brute
              - caster
              - fodder
              - guard
              - skirmisher
            - type: 'null'
          - type: 'null'
          description: For those who name none; `basic` by default.
        replay:
          type: boolean
          description: 'With `fights: 1`, adds that fight''s `replay` and `events`. Default: `false`.'
          x-default: false
      required:
      - state
      additionalProperties: false
    ThreeD6StartEncounterCommand:
      type: object
      description: Rolls Initiative for everyone and starts the first turn.
      properties:
        type:
          type: string
          enum:
          - start_encounter
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        initiative:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: integer
            minimum: -1000000
            maximum: 1000000
          maxProperties: 200
          description: Initiative that the table has already rolled, by combatant. The others roll.
          title: Initiative already rolled
          x-help: Whoever is not listed here rolls.
      required:
      - type
      additionalProperties: false
    ThreeD6State:
      type: object
      description: Everything about a fight. What comes back is valid input.
      properties:
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6Fighter'
          description: Everyone in the fight.
        encounter:
          anyOf:
          - $ref: '#/components/schemas/Encounter'
          - type: 'null'
          description: Null when there is no turn order.
        step:
          type: integer
          description: How many commands have been resolved. Seeded dice depend on it.
        map:
          anyOf:
          - $ref: '#/components/schemas/Map'
          - type: 'null'
          description: With one, the rules measure for themselves.
      required:
      - combatants
      - encounter
      - step
    ThreeD6StateInput:
      type: object
      description: Everything about a fight. What comes back is valid input.
      properties:
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6FighterInput'
          maxItems: 200
          description: Everyone in the fight.
        encounter:
          anyOf:
          - $ref: '#/components/schemas/EncounterInput'
          - type: 'null'
          description: Null when there is no turn order.
        step:
          type: integer
          minimum: 0
          maximum: 1000000000000
          description: 'How many commands have been resolved. Seeded dice depend on it. Default: `0`.'
          x-default: 0
        map:
          anyOf:
          - $ref: '#/components/schemas/MapInput'
          - type: 'null'
          description: With one, the rules measure for themselves.
      additionalProperties: false
    ThreeD6StayActiveCommand:
      type: object
      description: A Stunned character's Willpower roll to go on acting.
      properties:
        type:
          type: string
          enum:
          - stay_active
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        stamina_penalty:
          type: boolean
          description: 'Adds the negative Stamina to the target. Default: `false`.'
          title: Penalty for negative Stamina
          x-default: false
      required:
      - type
      - actor
      additionalProperties: false
    ThreeD6Summon:
      type: object
      description: The operation `summon`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        summon:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6FighterInput'
          - type: string
            enum:
            - giant_rat
            - goblin
            - skeleton
            - wolf
            - archer
            - bandit
            - guard
            - assassin
            - ogre
            - knight
            - troll
            - dragon
          description: Brings in a foe of the bestiary, or a whole sheet, on the nearest free cell. It
            has the bearer's side and Initiative, and stays until it leaves.
        count:
          type: integer
          minimum: 1
          maximum: 5
          description: 'How many. Default: `1`.'
          x-default: 1
      required:
      - summon
      additionalProperties: false
    ThreeD6Tactic:
      type: object
      description: '`basic`, the tactician or one of its styles, and the settings that adjust it.'
      properties:
        base:
          anyOf:
          - type: string
            enum:
            - basic
            - tactician
            - archer
            - beast
            - brute
            - caster
            - fodder
            - guard
            - skirmisher
          - type: 'null'
          description: A style is the tactician with some of the other keys set. Null is `basic`, or the
            tactician if a key that only it takes is given.
        attack:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6TacticAttack'
          - type: 'null'
          description: Stands in for the plain attack whenever it is legal.
        target:
          anyOf:
          - type: string
            enum:
            - weakest
            - strongest
            - nearest
          - type: 'null'
          description: 'Whom it attacks: the standing foe with the least or the most health, or the nearest.'
          x-help: Who it is aimed at.
        focus:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Foes whom it attacks before any other, in this order.
        reserve:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000000
          maxProperties: 20
          description: Points that its own turn leaves unspent, by counter.
        moves:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: In 3d6, the moves that the tactician may use, one at a time and at the top level.
        never:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: Actions, reactions, spells and options that it does not use. `extra` is a bought
            die, and `extra_strength` is that of 3d6.
        only:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: The only actions and spells that it aims at foes.
        first:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: Actions and spells that it takes before any other, if not in force.
        stance:
          anyOf:
          - type: string
            enum:
            - charge
            - hold
            - keep_range
            - guard
          - type: 'null'
          description: How it moves on a map. Null weighs each move against what the foes can do back.
        protect:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The ally whom it stays beside. It implies the stance `guard`.
        defend:
          anyOf:
          - type: string
            enum:
            - never
            - when_it_pays
            - always
          - type: 'null'
          description: Whether it pays for a defence, Shrug Off or Karmic Resistance. Null is `when_it_pays`.
        spend:
          anyOf:
          - type: string
            enum:
            - never
            - sparingly
            - freely
          - type: 'null'
          description: How readily it spends points and Heroism. Null is `sparingly`.
        heal_below:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: It heals a pool that is below this percent before all else, and no other. Null
            heals when that pays.
        flee_below:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: With less than this percent of its health, it gives up the fight.
      additionalProperties: false
    ThreeD6TacticAttack:
      type: object
      description: A command without its actor and its target. It takes that command's own fields.
      properties:
        type:
          type: string
          enum:
          - hit
          - use
          description: Which command this is.
        using:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          title: Feats to pay for
        modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the actor's roll; positive helps.
          title: GM modifier
        defense_modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the defence roll; positive helps it.
        with:
          anyOf:
          - type: string
            enum:
            - weapon
            - off_hand
            - unarmed
          - type: 'null'
          description: What strikes. The default is the weapon if there is one.
          x-player: always
        extra_strength:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Levels of extra strength.
        moves:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10
          maxProperties: 100
          description: Levels of moves, by name.
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Cells to the target. Null is as on the map, or else in reach.
          x-player: off_map
        dodge:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6DodgeTerms'
          - type: 'null'
          description: The circumstances of a dodge.
        ignore_shield:
          type:
          - boolean
          - 'null'
          description: Leaves the shield's Resilience out.
        ignore_armor:
          type:
          - boolean
          - 'null'
          description: Leaves the armour's Resilience out.
        action:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Its name in `rules.homebrew.actions`.
        targets:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The ids of its targets, if it can have several.
          x-help: Several targets.
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: 'For an area: whom, or which cell, it is aimed at.'
          x-player: always
      required:
      - type
      additionalProperties: false
    ThreeD6TacticAttackPatch:
      type: object
      description: A command without its actor and its target. It takes that command's own fields.
      properties:
        type:
          anyOf:
          - type: string
            enum:
            - hit
            - use
          - type: 'null'
          description: Which command this is.
        using:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 100
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          title: Feats to pay for
        modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the actor's roll; positive helps.
          title: GM modifier
        defense_modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the defence roll; positive helps it.
        with:
          anyOf:
          - type: string
            enum:
            - weapon
            - off_hand
            - unarmed
          - type: 'null'
          description: What strikes. The default is the weapon if there is one.
        extra_strength:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Levels of extra strength.
        moves:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 10
          description: Levels of moves, by name.
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Cells to the target. Null is as on the map, or else in reach.
        dodge:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6DodgeTermsPatch'
          - type: 'null'
          description: The circumstances of a dodge.
        ignore_shield:
          type:
          - boolean
          - 'null'
          description: Leaves the shield's Resilience out.
        ignore_armor:
          type:
          - boolean
          - 'null'
          description: Leaves the armour's Resilience out.
        action:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Its name in `rules.homebrew.actions`.
        targets:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The ids of its targets, if it can have several.
          x-help: Several targets.
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: 'For an area: whom, or which cell, it is aimed at.'
      additionalProperties: false
    ThreeD6TacticPatch:
      type: object
      description: '`basic`, the tactician or one of its styles, and the settings that adjust it.'
      properties:
        base:
          anyOf:
          - type: string
            enum:
            - basic
            - tactician
            - archer
            - beast
            - brute
            - caster
            - fodder
            - guard
            - skirmisher
          - type: 'null'
          description: A style is the tactician with some of the other keys set. Null is `basic`, or the
            tactician if a key that only it takes is given.
        attack:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6TacticAttackPatch'
          - type: 'null'
          description: Stands in for the plain attack whenever it is legal.
        target:
          anyOf:
          - type: string
            enum:
            - weakest
            - strongest
            - nearest
          - type: 'null'
          description: 'Whom it attacks: the standing foe with the least or the most health, or the nearest.'
          x-help: Who it is aimed at.
        focus:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Foes whom it attacks before any other, in this order.
        reserve:
          type:
          - object
          - 'null'
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 1000000
          maxProperties: 40
          description: Points that its own turn leaves unspent, by counter.
        moves:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 20
          description: In 3d6, the moves that the tactician may use, one at a time and at the top level.
        never:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: Actions, reactions, spells and options that it does not use. `extra` is a bought
            die, and `extra_strength` is that of 3d6.
        only:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: The only actions and spells that it aims at foes.
        first:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 50
          description: Actions and spells that it takes before any other, if not in force.
        stance:
          anyOf:
          - type: string
            enum:
            - charge
            - hold
            - keep_range
            - guard
          - type: 'null'
          description: How it moves on a map. Null weighs each move against what the foes can do back.
        protect:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The ally whom it stays beside. It implies the stance `guard`.
        defend:
          anyOf:
          - type: string
            enum:
            - never
            - when_it_pays
            - always
          - type: 'null'
          description: Whether it pays for a defence, Shrug Off or Karmic Resistance. Null is `when_it_pays`.
        spend:
          anyOf:
          - type: string
            enum:
            - never
            - sparingly
            - freely
          - type: 'null'
          description: How readily it spends points and Heroism. Null is `sparingly`.
        heal_below:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: It heals a pool that is below this percent before all else, and no other. Null
            heals when that pays.
        flee_below:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
          description: With less than this percent of its health, it gives up the fight.
      additionalProperties: false
    ThreeD6TakeCommand:
      type: object
      description: Takes a weapon or a shield from someone who has fallen.
      properties:
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: Who is given it, or from whom it is taken.
          x-player: always
          x-help: Who it is aimed at.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its id or name. It may be left out if there is only one.
          x-player: always
        type:
          type: string
          enum:
          - take
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
      required:
      - actor
      - target
      - type
      additionalProperties: false
    ThreeD6Tracking:
      type: object
      description: The engine's bookkeeping. Pass it back unread.
      properties:
        fresh:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 50
          description: Timed conditions applied during the bearer's current turn.
        natural_three:
          type: boolean
          description: 'Whether its Initiative roll was a 3. Default: `false`.'
          x-default: false
        bought:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 'Extra actions bought this round. Default: `0`.'
          x-default: 0
        tries:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 'Attempts to stay active this round. Default: `0`.'
          x-default: 0
        moved:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 'How much of this turn''s free move is used. Default: `0`.'
          x-default: 0
        morale_rolled_for:
          type: array
          items:
            type: string
            enum:
            - wounds
            - losses
          maxItems: 2
          description: The causes that its last morale roll answered.
      additionalProperties: false
    ThreeD6UndoCommand:
      type: object
      description: Takes an earlier reply's changes out of the fight.
      properties:
        type:
          type: string
          enum:
          - undo
          description: Which command this is.
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/ChangeInput'
          maxItems: 8000
          description: The `changes` of that reply.
        later:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ThreeD6LaterEntry'
          maxItems: 1000
          description: 'All that was played since, oldest first. It is played again, so that the result
            is the fight without the undone entry. Leave it out only for the newest entry: every field
            must then still hold its `after` value.'
      required:
      - type
      - changes
      additionalProperties: false
    ThreeD6UseCommand:
      type: object
      description: A homebrew action. One that is `like` a Hit takes a Hit's fields.
      properties:
        type:
          type: string
          enum:
          - use
          description: Which command this is.
          x-player: always
        dice:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 20
              minItems: 1
              maxItems: 100
            maxProperties: 1000
          maxProperties: 200
          description: 'Real dice: who, then purpose, then faces.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 200
          additionalProperties:
            type: object
            propertyNames:
              type: string
              minLength: 1
              maxLength: 1000
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
                - type: integer
                  minimum: 0
                  maximum: 100
                - type: string
                  minLength: 1
                  maxLength: 100
                - type: array
                  items:
                    type: string
                    minLength: 1
                    maxLength: 100
                  minItems: 1
                  maxItems: 8
            maxProperties: 1000
          maxProperties: 200
          description: 'Answers: who, then decision, then answer.'
          x-player: always
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        affected:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is in any area, or near enough for any group, that homebrew reaches in this
            command. Null leaves it to the map.
          title: Near enough for homebrew
          x-help: Who is in an area, or near enough, for homebrew. With none ticked, the map says.
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
          x-player: always
        using:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 100
          maxProperties: 20
          description: 'The paid options to use, such as a feat''s: name to level, which is usually 1.'
          x-player: always
          title: Feats to pay for
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          title: GM modifier
          x-default: 0
        defense_modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the defence roll; positive helps it. Default: `0`.'
          x-default: 0
        with:
          anyOf:
          - type: string
            enum:
            - weapon
            - off_hand
            - unarmed
          - type: 'null'
          description: What strikes. The default is the weapon if there is one.
          x-player: always
        extra_strength:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'Levels of extra strength. Default: `0`.'
          x-player: always
          x-default: 0
        moves:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 100
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10
          maxProperties: 100
          description: Levels of moves, by name.
          x-player: always
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Cells to the target. Null is as on the map, or else in reach.
          x-player: off_map
        dodge:
          $ref: '#/components/schemas/ThreeD6DodgeTerms'
          description: The circumstances of a dodge.
        ignore_shield:
          type: boolean
          description: 'Leaves the shield''s Resilience out. Default: `false`.'
          x-default: false
        ignore_armor:
          type: boolean
          description: 'Leaves the armour''s Resilience out. Default: `false`.'
          x-default: false
        action:
          type: string
          minLength: 1
          maxLength: 100
          description: Its name in `rules.homebrew.actions`.
          x-player: always
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The id of its target, if it has one.
          x-player: always
          x-help: Who it is aimed at.
        targets:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The ids of its targets, if it can have several.
          x-player: always
          x-help: Several targets.
        toward:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          - type: 'null'
          description: 'For an area: whom, or which cell, it is aimed at.'
          x-player: always
      required:
      - type
      - actor
      - action
      additionalProperties: false
    ThreeD6ViewRequest:
      type: object
      description: The table to look at. With no `player`, it is the GM who looks.
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HouseRulesInput'
          - type: 'null'
          description: House rules. The catalogue lists the keys.
        state:
          $ref: '#/components/schemas/ThreeD6StateInput'
          description: The fight as it stands.
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: The player who asks. Null is the GM.
        fog:
          type: boolean
          description: 'Leaves out the cells and creatures that the player''s side cannot see. A player
            who controls nobody sees what the sides with a `player` see. Default: `false`.'
          x-default: false
        memory:
          anyOf:
          - $ref: '#/components/schemas/MemoryInput'
          - type: 'null'
          description: With `fog`, the `memory` of the last reply for this map. Ground once seen then
            stays.
      required:
      - state
      additionalProperties: false
    ThreeD6Weapon:
      type: object
      description: A weapon in the hand.
      properties:
        name:
          type: string
          description: What sentences call it, unless it is a homebrew item's key.
        skill:
          type: string
          description: The key of `skills` that it is used with.
        required_strength:
          type: integer
          description: Sets the Stamina that a Hit with it costs.
        damage_class:
          type: integer
          description: How many damage dice it rolls.
        damage_type:
          anyOf:
          - type: string
            enum:
            - impact
            - piercing
          - type: string
          description: Its damage type. One with no table is read against `impact`.
        initiative:
          type: integer
          description: Added to the target of the Initiative roll.
        range:
          type:
          - integer
          - 'null'
          description: How many cells it reaches, if more than 1.
        to_hit:
          type: integer
          description: 'Added to the target of a Hit with it. Default: `0`.'
          x-default: 0
        parry:
          type: integer
          description: 'Added to the target of a Parry with it. Default: `0`.'
          x-default: 0
      required:
      - name
      - skill
      - required_strength
      - damage_class
      - damage_type
      - initiative
    ThreeD6WeaponInput:
      type: object
      description: A weapon in the hand.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: 'What sentences call it, unless it is a homebrew item''s key. Default: `"weapon"`.'
          x-help: What the log calls it.
          x-default: weapon
        skill:
          type: string
          minLength: 1
          maxLength: 100
          description: The key of `skills` that it is used with.
          x-help: The skill that it is used with.
        required_strength:
          type: integer
          minimum: 0
          maximum: 1000
          description: Sets the Stamina that a Hit with it costs.
        damage_class:
          type: integer
          minimum: 1
          maximum: 100
          description: How many damage dice it rolls.
        damage_type:
          anyOf:
          - type: string
            enum:
            - impact
            - piercing
          - type: string
            minLength: 1
            maxLength: 100
          description: Its damage type. One with no table is read against `impact`.
        initiative:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'Added to the target of the Initiative roll. Default: `0`.'
          title: Initiative modifier
          x-default: 0
        range:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many cells it reaches, if more than 1.
        to_hit:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'Added to the target of a Hit with it. Default: `0`.'
          x-default: 0
        parry:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'Added to the target of a Parry with it. Default: `0`.'
          title: To parry
          x-default: 0
      required:
      - skill
      - required_strength
      - damage_class
      - damage_type
      additionalProperties: false
    ThreeD6WeaponPatch:
      type: object
      description: A weapon in the hand.
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What sentences call it, unless it is a homebrew item's key.
          x-help: What the log calls it.
        skill:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: The key of `skills` that it is used with.
          x-help: The skill that it is used with.
        required_strength:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Sets the Stamina that a Hit with it costs.
        damage_class:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
          description: How many damage dice it rolls.
        damage_type:
          anyOf:
          - type: string
            enum:
            - impact
            - piercing
          - type: string
            minLength: 1
            maxLength: 100
          - type: 'null'
          description: Its damage type. One with no table is read against `impact`.
        initiative:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Added to the target of the Initiative roll.
          title: Initiative modifier
        range:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many cells it reaches, if more than 1.
        to_hit:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Added to the target of a Hit with it.
        parry:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: Added to the target of a Parry with it.
          title: To parry
      additionalProperties: false
    ToldEvent:
      type: object
      description: One thing that happened, with the rule that made it happen.
      properties:
        rule:
          type: string
          description: The rule's id in the catalogue.
        origin:
          type: string
          enum:
          - book
          - author
          - assumed
          - house
          description: Where the rule comes from.
        type:
          type: string
          description: What kind of thing. Every roll of dice is a `roll`.
        who:
          type:
          - string
          - 'null'
          description: The id of the combatant that it is about.
        other:
          type:
          - string
          - 'null'
          description: The id of a second combatant that it involves.
        facts:
          type: object
          additionalProperties: {}
          description: Its numbers. `ShatteredWildsEventFacts` and `ThreeD6EventFacts` give their types,
            under the event's `type`.
        also:
          type: array
          items:
            $ref: '#/components/schemas/Citation'
          description: Further rules that shaped it, its modifiers' included.
        text:
          type: string
          description: The event as one line of plain text.
        public_text:
          type:
          - string
          - 'null'
          description: The line without a hidden combatant's numbers; null if nothing is left.
        secret:
          type: boolean
          description: Whether `facts` and `text` give away a hidden combatant's numbers.
      required:
      - rule
      - origin
      - type
      - who
      - other
      - facts
      - also
      - text
      - public_text
      - secret
    TriggerEntry:
      type: object
      description: A moment at which effects apply.
      properties:
        name:
          type: string
          description: The value of an effect's `trigger`.
        summary:
          type: string
          description: When that is.
        operations:
          type: array
          items:
            type: string
          description: The operations that it takes.
        figures:
          type: array
          items:
            type: string
          description: What `add` and `set` can change.
        tags:
          type: array
          items:
            type: string
          description: The kinds of tag that can hold.
      required:
      - name
      - summary
      - operations
      - figures
      - tags
    UnusedInput:
      type: object
      description: Something that was given and not needed.
      properties:
        who:
          type: string
          description: Whose it was.
        key:
          type: string
          description: Its purpose or decision.
      required:
      - who
      - key
    ViewReply:
      type: object
      description: The table as one person sees it.
      properties:
        combatants:
          type: array
          items:
            $ref: '#/components/schemas/SeenCombatant'
          description: Those who are known to be there.
        round:
          type:
          - integer
          - 'null'
          description: The round; null with no encounter.
        order:
          type: array
          items:
            type: string
          description: The ids of those in `combatants` who take turns, first to last.
        turn:
          type:
          - string
          - 'null'
          description: Whose turn it is, or the next turn of someone in `combatants`.
        winner:
          type:
          - string
          - 'null'
          description: As in `play`, among `combatants`.
        contested:
          type: boolean
          description: Whether any two of `combatants` are still fighting each other.
        map:
          anyOf:
          - $ref: '#/components/schemas/Map'
          - type: 'null'
          description: The map, never in the compact form. With `fog`, only what is in `explored`.
        seen:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: integer
          description: With `fog` on a map, the cells that are in sight.
        explored:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: integer
          description: Those cells, and the ones in `memory`.
        memory:
          anyOf:
          - $ref: '#/components/schemas/Memory'
          - type: 'null'
          description: With `fog` on a map, what to send with the next request.
        corner:
          type:
          - array
          - 'null'
          items:
            type: integer
          description: The column and the row of A1, if the cells have names.
        text:
          type: string
          description: All of this in lines of plain text, for a font of fixed width.
      required:
      - combatants
      - round
      - order
      - turn
      - winner
      - contested
      - map
      - seen
      - explored
      - memory
      - corner
      - text
    VocabularyEntry:
      type: object
      description: The words that effects are written in.
      properties:
        triggers:
          type: array
          items:
            $ref: '#/components/schemas/TriggerEntry'
          description: Every trigger.
        tags:
          type: array
          items:
            $ref: '#/components/schemas/TagEntry'
          description: Every kind of tag.
        figures:
          type: object
          additionalProperties:
            type: string
          description: What each figure is.
        traits:
          type: array
          items:
            type: string
          description: The traits that an effect can add, remove or block.
      required:
      - triggers
      - tags
      - figures
      - traits
    Weak:
      type: object
      description: The operation `weak`.
      properties:
        to:
          anyOf:
          - type: string
            enum:
            - self
            - target
          - $ref: '#/components/schemas/Group'
          description: 'Whom it acts on: the bearer, the other party, or a group such as `{foes: 2}`.
            Default: `"self"`.'
          x-default: self
        by:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many points of each hit. Null is half.
        weak:
          type: string
          minLength: 1
          maxLength: 100
          description: Takes more damage of this type.
      required:
      - weak
      additionalProperties: false
    WinRate:
      type: object
      description: A share of all the fights, with its 95% Wilson interval.
      properties:
        value:
          type: number
          description: Wins over fights.
        low:
          type: number
          description: The lower end of the interval.
        high:
          type: number
          description: The upper end of the interval.
      required:
      - value
      - low
      - high
    Zone:
      type: object
      description: Terrain that play has added, such as debris or a cloud.
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 200
          description: Any text, unique among the zones.
        kind:
          anyOf:
          - type: string
            enum:
            - difficult
            - noxious_gas
          - type: string
            minLength: 1
            maxLength: 100
          description: 'What it is: one of the game''s, or of `rules.homebrew.zones`.'
        cells:
          type: array
          items:
            type: array
            items:
              type: integer
              minimum: -10000
              maximum: 10000
            minItems: 2
            maxItems: 2
          minItems: 1
          maxItems: 200
          description: Where it is.
        source:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The id of whoever made it.
        turns:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: It ends when this many of its source's turns have started, or rounds if it has
            no source who takes turns. Null lasts until it is removed.
        counted_in:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000000000
          description: 'Bookkeeping: the last round that has been counted against `turns`.'
      required:
      - id
      - kind
      - cells
      additionalProperties: false
    ZoneEntry:
      type: object
      description: A homebrew kind of zone.
      properties:
        name:
          type: string
          description: Its name in requests.
        label:
          type: string
          description: Its name for people.
        rule:
          type: string
          description: The id of its rule.
        origin:
          type: string
          enum:
          - book
          - author
          - assumed
          - house
          description: Where that rule comes from.
        summary:
          type: string
          description: What it does.
        effects:
          type: array
          items: {}
          description: Its effects, in the form that homebrew is written in.
      required:
      - name
      - label
      - rule
      - origin
      - summary
      - effects
  responses:
    Problem400:
      description: '`malformed`: The request cannot be read, or its body is not safe JSON.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem401:
      description: '`unauthorized`: The service has a key, and the request lacks it.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem403:
      description: '`forbidden`: A player has sent what only the GM may. `errors` points to it.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem409:
      description: '`not_your_turn`: It is someone else''s turn. `blocked_by_condition`: A condition rules
        the action out. `needs_equipment`: The actor lacks a weapon or an item that the action needs.
        `out_of_range`: The target is too far or out of sight, or there is no way to the cell. `cannot_pay`:
        The actor cannot pay the cost. `not_allowed`: Some other rule forbids the command. `stale`: The
        fight has changed, so an undo or an answer no longer fits it.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem413:
      description: '`too_large`: The body is over the limit.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem415:
      description: '`unsupported_media_type`: The body is not `application/json`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem422:
      description: '`invalid`: A field is wrong. `errors` lists each fault. `over_budget`: The answer
        would take more work than one request is allowed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem503:
      description: '`busy`: Other heavy requests are running. Try again after `Retry-After` seconds.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: RULEKEEPER_API_KEY, if set.
