info:
  description: 'Resolves tabletop RPG combat for Shattered Wilds (2d12) and a 3d6 roll-under game. It
    keeps nothing: each request carries its state, and the same request with the same seed gives the same
    bytes. Numbers are strict and unknown fields are errors. The games'' own names are read without regard
    to letter case, spaces or hyphens; ids are exact.'
  license:
    name: MIT
    identifier: MIT
  title: Rulekeeper
  version: 0.1.0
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
  /v1/3d6/rules:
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
      required:
      - name
      - label
      - rule
      - origin
      - summary
      - kind
      - command
      - cost
      - traits
      - dc
      - bonus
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
        tables:
          type: object
          additionalProperties: {}
          description: The game's tables in force, by house-rule key.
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
      - tables
      - system
      - name
      - die_sides
      - pools
      - commands
      - conditions
      - house_rules
      - rules
      - reaction_tactic
      - turn_tactic
    Change:
      type: object
      description: One difference between the state before and the state after.
      properties:
        combatant:
          type:
          - string
          - 'null'
          description: Whose field it is; null for the encounter's.
        field:
          type:
          - string
          - 'null'
          description: Such as `vp`, `conditions.prone` or `turn`; null for a join or a leave. `position`
            is the place in `combatants` that a leaver had.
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
          description: Whose field it is; null for the encounter's.
        field:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 300
          description: Such as `vp`, `conditions.prone` or `turn`; null for a join or a leave. `position`
            is the place in `combatants` that a leaver had.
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
        ranked:
          type: boolean
          description: Whether it has a `rank`.
      required:
      - name
      - label
      - rule
      - origin
      - summary
      - derived
      - ranked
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
    Obstacle:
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
    OddsReply:
      type: object
      description: The exact odds of a command.
      properties:
        unused_dice:
          type: array
          items:
            $ref: '#/components/schemas/Unused'
          description: Given dice that no rule asked for.
        unused_choices:
          type: array
          items:
            $ref: '#/components/schemas/Unused'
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
      - assumptions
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
        errors:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FieldFault'
          description: For `invalid`, the first 50 faults.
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
      required:
      - type
      - title
      - status
      - code
      - detail
      - errors
      - rule
      - command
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
    PromptOption:
      type: object
      description: One possible answer.
      properties:
        value:
          anyOf:
          - type: boolean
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
      required:
      - value
      - cost
      - text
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
    ShatteredWildsActCommand:
      type: object
      description: An action that needs nothing but its actor.
      properties:
        type:
          type: string
          enum:
          - get_up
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
        by:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsAmounts'
          - type: 'null'
          description: Amounts to add.
        set:
          anyOf:
          - $ref: '#/components/schemas/ShatteredWildsSettings'
          - type: 'null'
          description: Values to set, before `by` is added.
      required:
      - type
      - target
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
      required:
      - type
      - actor
      - target
      additionalProperties: false
    ShatteredWildsAmounts:
      type: object
      description: A number for each field to change.
      properties:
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
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the roll that this answer leads to. Default: `0`.'
          x-default: 0
        weapon:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: An item's id or name, `unarmed` or `shield_bash`. The default is the first equipped
            weapon that suits the attack, else unarmed.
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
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
        thrown:
          type: boolean
          description: 'Throws the weapon. Default: `false`.'
          x-default: false
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the target. Null means within range.
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
          - type: 'null'
          description: The target's cover from a ranged attack.
        flankers:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank.
        taunters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker.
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
        ranged:
          type: boolean
          description: 'Makes a spell ranged, or picks a weapon''s ranged attack. Default: `false`.'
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
          description: What Disarm knocks away; by default the first weapon.
        knock_prone:
          type: boolean
          description: 'Spends one of a Shove''s Shifts on Prone (2026-02). Default: `false`.'
          x-default: false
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
          - calm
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsChargeCommand:
      type: object
      description: Moves in a straight line, then makes a melee attack.
      properties:
        hexes:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many hexes are moved. Default: `1`.'
          x-default: 1
        difficult_hexes:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many of those are difficult terrain. Default: `0`.'
          x-default: 0
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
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
        thrown:
          type: boolean
          description: 'Throws the weapon. Default: `false`.'
          x-default: false
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the target. Null means within range.
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
          - type: 'null'
          description: The target's cover from a ranged attack.
        flankers:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank.
        taunters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker.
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
        ranged:
          type: boolean
          description: 'Makes a spell ranged, or picks a weapon''s ranged attack. Default: `false`.'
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
          description: What Disarm knocks away; by default the first weapon.
        knock_prone:
          type: boolean
          description: 'Spends one of a Shove''s Shifts on Prone (2026-02). Default: `false`.'
          x-default: false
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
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
          description: In place of a `dc`, who opposes the check.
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
          x-default: 0
        dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 12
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
            maximum: 12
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
        hexes:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many hexes are moved. Default: `1`.'
          x-default: 1
        difficult_hexes:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many of those are difficult terrain. Default: `0`.'
          x-default: 0
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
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
        unused_dice:
          type: array
          items:
            $ref: '#/components/schemas/Unused'
          description: Given dice that no rule asked for.
        unused_choices:
          type: array
          items:
            $ref: '#/components/schemas/Unused'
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
      - $ref: '#/components/schemas/ShatteredWildsAttemptCommand'
      - $ref: '#/components/schemas/ShatteredWildsInspireCommand'
      - $ref: '#/components/schemas/ShatteredWildsDecreaseInitiativeCommand'
      - $ref: '#/components/schemas/ShatteredWildsPrepareActionCommand'
      - $ref: '#/components/schemas/ShatteredWildsAimCommand'
      - $ref: '#/components/schemas/ShatteredWildsWriteHistoryCommand'
      - $ref: '#/components/schemas/ShatteredWildsDispelCommand'
      - $ref: '#/components/schemas/ShatteredWildsTriggerPreparedCommand'
      - $ref: '#/components/schemas/ShatteredWildsCheckCommand'
      - $ref: '#/components/schemas/ShatteredWildsDamageCommand'
      - $ref: '#/components/schemas/ShatteredWildsRestCommand'
      - $ref: '#/components/schemas/ShatteredWildsStartEncounterCommand'
      - $ref: '#/components/schemas/ShatteredWildsEndTurnCommand'
      - $ref: '#/components/schemas/ShatteredWildsEndEncounterCommand'
      - $ref: '#/components/schemas/ShatteredWildsJoinCommand'
      - $ref: '#/components/schemas/ShatteredWildsLeaveCommand'
      - $ref: '#/components/schemas/ShatteredWildsSetConditionsCommand'
      - $ref: '#/components/schemas/ShatteredWildsAdjustCommand'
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
          - $ref: '#/components/schemas/Obstacle'
          - type: 'null'
          description: Why not, if it does not.
      required:
      - type
      - label
      - kind
      - command
      - available
      - cost
      - refusal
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
        unused_dice:
          type: array
          items:
            $ref: '#/components/schemas/Unused'
          description: Given dice that no rule asked for.
        unused_choices:
          type: array
          items:
            $ref: '#/components/schemas/Unused'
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
      required:
      - outcome
      - events
      - summary
      - public_summary
      - unused_dice
      - unused_choices
      - dice
      - choices
      - changes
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
        turns:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many of the bearer's turns it lasts, not counting a turn in which it was applied.
            Null lasts until it is removed.
        source:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who or what caused it, such as the grappler's id.
        rank:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Its strength, for a condition that has one.
        custom:
          type: boolean
          description: 'The table''s own condition, with no effect but its duration. Default: `false`.'
          x-default: false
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
          description: Conditions to apply. One already borne is replaced.
        remove:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 50
          description: Names of conditions to end, before any is added.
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
        pool:
          type: string
          enum:
          - vp
          - fp
          - sp
          description: 'What it comes off. Default: `"vp"`.'
          x-default: vp
        type:
          type: string
          enum:
          - damage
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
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
        pool:
          type: string
          enum:
          - vp
          - fp
          - sp
          description: 'What it comes off. Default: `"vp"`.'
          x-default: vp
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
            maximum: 12
          minItems: 1
          maxItems: 100
          description: 'Real dice: the damage dice in 3d6, Shrug Off''s in Shattered Wilds.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 300
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/ShatteredWildsAnswer'
            - anyOf:
              - type: boolean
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
        to:
          type: integer
          minimum: -1000000
          maximum: 1000000
          description: The new, lower Initiative.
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
          description: Whether it is out of the fight.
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
    ShatteredWildsDispelCommand:
      type: object
      description: Tries to end Frightened.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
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
    ShatteredWildsDragGrapplerCommand:
      type: object
      description: Moves while grappled, taking the grappler along.
      properties:
        hexes:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many hexes are moved. Default: `1`.'
          x-default: 1
        difficult_hexes:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many of those are difficult terrain. Default: `0`.'
          x-default: 0
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The grappler; by default the `source` of Immobilized.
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: 'Whose turn should end: a guard against double clicks. Required with no encounter.'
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The grappler; by default the `source` of Immobilized.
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
        reactions:
          type: string
          enum:
          - never
          - auto
          - ask
          description: 'What an unanswered decision does: decline, follow the catalogue''s tactic, or
            pause.'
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
          - tiny
          - small
          - medium
          - large
          - huge
          description: Modifies Movement in edition 2025-07.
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
          description: Action Points; 4 by default.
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
        equipment:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsItem'
          description: 'What it carries: items, or names from the catalogue.'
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
          x-default: false
        reactions:
          type: string
          enum:
          - never
          - auto
          - ask
          description: 'What an unanswered decision does: decline, follow the catalogue''s tactic, or
            pause. Default: `"never"`.'
          x-default: never
        rolls:
          type: string
          enum:
          - auto
          - ask
          description: 'What a roll that was not given does: come from the seed, or pause for real dice.
            Default: `"auto"`.'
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
          - tiny
          - small
          - medium
          - large
          - huge
          description: 'Modifies Movement in edition 2025-07. Default: `"medium"`.'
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
          description: Action Points; 4 by default.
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
        equipment:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/ShatteredWildsItemInput'
            - type: string
              enum:
              - javelin
              - hatchet
              - dagger
              - rapier
              - mace
              - spear
              - longsword
              - bow
              - crossbow
              - light_armor
              - medium_armor
              - heavy_armor
              - small_shield
              - large_shield
          maxItems: 50
          description: 'What it carries: items, or names from the catalogue.'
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
      required:
      - id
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its id or name; by default the first item that suits.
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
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
        crit_dice:
          anyOf:
          - type: string
            enum:
            - valid
            - all
          - type: 'null'
          description: 'Which dice can crit: `valid` ones or `all`. Null follows the edition.'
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
          x-default: better
        disarm_unequips:
          type: boolean
          description: 'Whether Disarm unequips the weapon. Default: `true`.'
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
          x-default: true
        grapple_ends_with_source:
          type: boolean
          description: 'Whether a grapple ends when the grappler falls or leaves. Default: `true`.'
          x-default: true
        prone_after_incapacitated:
          type: boolean
          description: 'Whether someone who is no longer Incapacitated is Prone. Default: `true`.'
          x-default: true
        unconscious_defend:
          type: boolean
          description: 'Whether the Unconscious roll their passive side; if not, it is the modifiers alone.
            Default: `true`.'
          x-default: true
        failed_karma:
          type: string
          enum:
          - first_stands
          - replaces
          description: 'Which roll sets the Shifts when Karmic Resistance fails too (2026-02). Default:
            `"first_stands"`.'
          x-default: first_stands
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
        target:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The ally.
        targets:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Further allies (2026-02).
        unseen:
          type: boolean
          description: 'Whether the allies cannot see the actor. Default: `false`.'
          x-default: false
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
        modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the actor's roll; positive helps.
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
        luck:
          type:
          - boolean
          - 'null'
          description: Buys a Luck die, valid at or under Fortune.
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
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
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
        unseen:
          type:
          - boolean
          - 'null'
          description: Whether the allies cannot see the actor.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What Disarm knocks away; by default the first weapon.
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
        hexes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many hexes are moved.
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
          description: Hexes to the target. Null means within range.
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
          - type: 'null'
          description: The target's cover from a ranged attack.
        flankers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank.
        taunters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker.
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
        knock_prone:
          type:
          - boolean
          - 'null'
          description: Spends one of a Shove's Shifts on Prone (2026-02).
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
      required:
      - type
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
          description: '`concentrate`, `reload` and `polearm` have an effect; others are only kept.'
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
          description: '`concentrate`, `reload` and `polearm` have an effect; others are only kept.'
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
          x-default: 0
      required:
      - name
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        combatant:
          $ref: '#/components/schemas/ShatteredWildsFighterInput'
          description: The newcomer. Its Initiative is rolled unless it has one.
      required:
      - type
      - combatant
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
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
    ShatteredWildsMoveCommand:
      type: object
      description: Moves with no check.
      properties:
        hexes:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many hexes are moved. Default: `1`.'
          x-default: 1
        difficult_hexes:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many of those are difficult terrain. Default: `0`.'
          x-default: 0
        type:
          type: string
          enum:
          - stride
          - side_step
          - swim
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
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
      required:
      - state
      - command
      additionalProperties: false
    ShatteredWildsOpportunityAttackCommand:
      type: object
      description: An Opportunity Attack whose trigger the caller has tracked.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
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
        thrown:
          type: boolean
          description: 'Throws the weapon. Default: `false`.'
          x-default: false
        distance:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Hexes to the target. Null means within range.
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
          - type: 'null'
          description: The target's cover from a ranged attack.
        flankers:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank.
        taunters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker.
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
        ranged:
          type: boolean
          description: 'Makes a spell ranged, or picks a weapon''s ranged attack. Default: `false`.'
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
          description: What Disarm knocks away; by default the first weapon.
        knock_prone:
          type: boolean
          description: 'Spends one of a Shove''s Shifts on Prone (2026-02). Default: `false`.'
          x-default: false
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
          description: Whether a reaction ended the action before it happened.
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
    ShatteredWildsPrepareActionCommand:
      type: object
      description: Pays for an action now, to run it later with `trigger_prepared`.
      properties:
        type:
          type: string
          enum:
          - prepare_action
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
        command:
          $ref: '#/components/schemas/ShatteredWildsIntent'
          description: The action.
        trigger:
          type: string
          maxLength: 500
          description: 'What it waits for, in the table''s own words. Default: `""`.'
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
        trigger:
          type: string
          maxLength: 500
          description: What it waits for.
        paid:
          type: object
          propertyNames:
            type: string
            enum:
            - ap
            - vp
            - fp
            - sp
            - heroism
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 1000000
          maxProperties: 5
          description: What was paid for the action itself.
      required:
      - command
      - trigger
      - paid
      additionalProperties: false
    ShatteredWildsResolveReply:
      type: object
      description: The state after the commands, and how it came about.
      properties:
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
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        state:
          $ref: '#/components/schemas/ShatteredWildsStateInput'
          description: The fight as it stands.
        commands:
          type: array
          items:
            $ref: '#/components/schemas/ShatteredWildsCommand'
          maxItems: 1000
          description: With none, the state is validated and derived.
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        kind:
          type: string
          enum:
          - short
          - long
          description: 'How long it is. Default: `"short"`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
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
    ShatteredWildsRunCommand:
      type: object
      description: Moves far, and checks Stamina.
      properties:
        hexes:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many hexes are moved. Default: `1`.'
          x-default: 1
        difficult_hexes:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many of those are difficult terrain. Default: `0`.'
          x-default: 0
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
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
          description: Conditions to apply. One already borne is replaced.
        remove:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 50
          description: Names of conditions to end, before any is added.
        type:
          type: string
          enum:
          - conditions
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
      required:
      - type
      - target
      additionalProperties: false
    ShatteredWildsSettings:
      type: object
      description: A new value for each field to change.
      properties:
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
        dead:
          type:
          - boolean
          - 'null'
          description: Death. Reversing it needs `force`.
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
          description: If asked for, a `resolve` request of the fight.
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
          x-default: 0
        max_rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'A fight longer than this is unfinished. Default: `50`.'
          x-default: 50
        reactions:
          type: string
          enum:
          - auto
          - as_set
          description: '`auto` has everyone react by the tactic; `as_set` honours a combatant''s `never`.
            Default: `"auto"`.'
          x-default: auto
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
        hexes:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'How many hexes are moved. Default: `1`.'
          x-default: 1
        difficult_hexes:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many of those are difficult terrain. Default: `0`.'
          x-default: 0
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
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
      additionalProperties: false
    ShatteredWildsStumbleThroughCommand:
      type: object
      description: Tries to get past the target.
      properties:
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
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
        aim:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Whom it has just taken aim at.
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        cancel:
          type: boolean
          description: 'Gives the prepared action up instead, with no refund. Default: `false`.'
          x-default: false
        modifier:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The GM's modifier on the actor's roll; positive helps.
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
        luck:
          type:
          - boolean
          - 'null'
          description: Buys a Luck die, valid at or under Fortune.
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
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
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
        unseen:
          type:
          - boolean
          - 'null'
          description: Whether the allies cannot see the actor.
        item:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What Disarm knocks away; by default the first weapon.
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
        hexes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many hexes are moved.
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
          description: Hexes to the target. Null means within range.
        cover:
          anyOf:
          - type: string
            enum:
            - lesser
            - standard
            - greater
          - type: 'null'
          description: The target's cover from a ranged attack.
        flankers:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The attacker's allies who are placed to Flank.
        taunters:
          type:
          - array
          - 'null'
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who is placed to Taunt a melee attacker.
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
        knock_prone:
          type:
          - boolean
          - 'null'
          description: Spends one of a Shove's Shifts on Prone (2026-02).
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
      required:
      - type
      - actor
      additionalProperties: false
    ShatteredWildsUndoCommand:
      type: object
      description: Reverses an earlier reply's changes on today's state.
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        changes:
          type: array
          items:
            $ref: '#/components/schemas/ChangeInput'
          maxItems: 5000
          description: The `changes` of that reply.
      required:
      - type
      - changes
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
        luck:
          type: boolean
          description: 'Buys a Luck die, valid at or under Fortune. Default: `false`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ShatteredWildsAnswer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        threatened_by:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who may make an Opportunity Attack, or Distract, if the action provokes one.
        distracters:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Who else is placed to Distract a Concentrate action.
        points:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'The Heroism that the GM asks for. Default: `1`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
        by:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Amounts'
          - type: 'null'
          description: Amounts to add.
        set:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Settings'
          - type: 'null'
          description: Values to set, before `by` is added.
      required:
      - type
      - target
      additionalProperties: false
    ThreeD6Amounts:
      type: object
      description: A number for each field to change.
      properties:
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
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the roll that this answer leads to. Default: `0`.'
          x-default: 0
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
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
        skill:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: A skill to add to it.
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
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
          x-default: 0
        dice:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 1
            maximum: 12
          minItems: 1
          maxItems: 100
          description: Real dice, in place of seeded ones.
        target:
          type: integer
          minimum: -1000
          maximum: 1000
          description: The number to roll at or under.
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
        unused_dice:
          type: array
          items:
            $ref: '#/components/schemas/Unused'
          description: Given dice that no rule asked for.
        unused_choices:
          type: array
          items:
            $ref: '#/components/schemas/Unused'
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
      - $ref: '#/components/schemas/ThreeD6OtherCommand'
      - $ref: '#/components/schemas/ThreeD6StayActiveCommand'
      - $ref: '#/components/schemas/ThreeD6MoraleCommand'
      - $ref: '#/components/schemas/ThreeD6RestCommand'
      - $ref: '#/components/schemas/ThreeD6CheckCommand'
      - $ref: '#/components/schemas/ThreeD6DamageCommand'
      - $ref: '#/components/schemas/ThreeD6StartEncounterCommand'
      - $ref: '#/components/schemas/ThreeD6EndTurnCommand'
      - $ref: '#/components/schemas/ThreeD6EndEncounterCommand'
      - $ref: '#/components/schemas/ThreeD6JoinCommand'
      - $ref: '#/components/schemas/ThreeD6LeaveCommand'
      - $ref: '#/components/schemas/ThreeD6SetConditionsCommand'
      - $ref: '#/components/schemas/ThreeD6AdjustCommand'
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
          - $ref: '#/components/schemas/Obstacle'
          - type: 'null'
          description: Why not, if it does not.
      required:
      - type
      - label
      - kind
      - command
      - available
      - cost
      - refusal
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
        unused_dice:
          type: array
          items:
            $ref: '#/components/schemas/Unused'
          description: Given dice that no rule asked for.
        unused_choices:
          type: array
          items:
            $ref: '#/components/schemas/Unused'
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
      required:
      - outcome
      - events
      - summary
      - public_summary
      - unused_dice
      - unused_choices
      - dice
      - choices
      - changes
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
        turns:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: How many of the bearer's turns it lasts, not counting a turn in which it was applied.
            Null lasts until it is removed.
        source:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who or what caused it, such as the grappler's id.
        rank:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
          description: Its strength, for a condition that has one.
        custom:
          type: boolean
          description: 'The table''s own condition, with no effect but its duration. Default: `false`.'
          x-default: false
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
          description: Conditions to apply. One already borne is replaced.
        remove:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 50
          description: Names of conditions to end, before any is added.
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
        damage_type:
          anyOf:
          - type: string
            enum:
            - impact
            - piercing
          - type: 'null'
          description: Which table they are read against.
        amount:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HarmInput'
          - type: 'null'
          description: In place of dice, raw damage from the table's own book.
        hit_score:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The attacker's score.
        parry_score:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The score of the parry, if one was rolled.
        ignore_shield:
          type: boolean
          description: 'Leaves the shield''s Resilience out. Default: `false`.'
          x-default: false
        ignore_armor:
          type: boolean
          description: 'Leaves the armour''s Resilience out. Default: `false`.'
          x-default: false
        type:
          type: string
          enum:
          - damage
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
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
        damage_type:
          anyOf:
          - type: string
            enum:
            - impact
            - piercing
          - type: 'null'
          description: Which table they are read against.
        amount:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6HarmInput'
          - type: 'null'
          description: In place of dice, raw damage from the table's own book.
        hit_score:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The attacker's score.
        parry_score:
          type:
          - integer
          - 'null'
          minimum: -1000
          maximum: 1000
          description: The score of the parry, if one was rolled.
        ignore_shield:
          type: boolean
          description: 'Leaves the shield''s Resilience out. Default: `false`.'
          x-default: false
        ignore_armor:
          type: boolean
          description: 'Leaves the armour''s Resilience out. Default: `false`.'
          x-default: false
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
            maximum: 12
          minItems: 1
          maxItems: 100
          description: 'Real dice: the damage dice in 3d6, Shrug Off''s in Shattered Wilds.'
        choices:
          type: object
          propertyNames:
            type: string
            minLength: 1
            maxLength: 300
          additionalProperties:
            anyOf:
            - $ref: '#/components/schemas/ThreeD6Answer'
            - anyOf:
              - type: boolean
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
          description: Whether it is out of the fight.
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
          description: Whether -2 applies; null follows the attack.
        no_room:
          type: boolean
          description: 'Rules a dodge out. Default: `false`.'
          x-default: false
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: 'Whose turn should end: a guard against double clicks. Required with no encounter.'
      required:
      - type
      additionalProperties: false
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
        reactions:
          type: string
          enum:
          - never
          - auto
          - ask
          description: 'What an unanswered decision does: decline, follow the catalogue''s tactic, or
            pause.'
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
          description: The weapon in its main hand.
        off_hand:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Weapon'
          - type: 'null'
          description: A second weapon. It excludes `shield`.
        shield:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6Shield'
          - type: 'null'
          description: Its shield.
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
          x-default: false
        reactions:
          type: string
          enum:
          - never
          - auto
          - ask
          description: 'What an unanswered decision does: decline, follow the catalogue''s tactic, or
            pause. Default: `"never"`.'
          x-default: never
        rolls:
          type: string
          enum:
          - auto
          - ask
          description: 'What a roll that was not given does: come from the seed, or pause for real dice.
            Default: `"auto"`.'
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
          - type: 'null'
          description: The weapon in its main hand.
        off_hand:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6WeaponInput'
          - type: 'null'
          description: A second weapon. It excludes `shield`.
        shield:
          anyOf:
          - $ref: '#/components/schemas/ThreeD6ShieldInput'
          - type: 'null'
          description: Its shield.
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
      required:
      - id
      - max_stamina
      - max_body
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
          x-default: 0
        body:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 'To Body. Default: `0`.'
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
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
        extra_strength:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'Levels of extra strength. Default: `0`.'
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
      required:
      - type
      - actor
      - target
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
          x-default: main
        initiative_ties:
          type: string
          enum:
          - target
          - request_order
          description: 'What breaks a tie that a natural 3 does not. Default: `"target"`.'
          x-default: target
        stunned_roll_speed:
          type: boolean
          description: 'Whether all the Stunned add to the Speed Bank. Default: `false`.'
          x-default: false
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
          x-default: action
        guard_lasts:
          type: string
          enum:
          - next_turn
          - one_attack
          description: 'How long a raised guard answers attacks. Default: `"next_turn"`.'
          x-default: next_turn
        rounding:
          type: string
          enum:
          - down
          - up
          - nearest
          description: 'How a quarter of Strength is rounded; halves go up. Default: `"down"`.'
          x-default: down
        miss_costs_stamina:
          type: boolean
          description: 'Whether a Hit that misses costs Stamina. Default: `true`.'
          x-default: true
        stunned_defend:
          type: boolean
          description: 'Whether all the Stunned can defend. Default: `false`.'
          x-default: false
        parry_skill:
          type: string
          enum:
          - carried
          - any
          description: '`any` lets the `shield` skill count with no shield. Default: `"carried"`.'
          x-default: carried
        dodge_effect:
          type: string
          enum:
          - lower
          - cancel
          description: 'Whether a successful dodge lowers the hit score or cancels it. Default: `"lower"`.'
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
          x-default: 1
        unarmed_class_divisor:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Strength over this is an unarmed blow''s class. Default: `4`.'
          x-default: 4
        unarmed_damage_type:
          type: string
          enum:
          - impact
          - piercing
          description: 'The table of an unarmed blow. Default: `"impact"`.'
          x-default: impact
        min_damage_class:
          type: integer
          minimum: 1
          maximum: 100
          description: 'The class that moves cannot take a blow below. Default: `1`.'
          x-default: 1
        damage_tables:
          type: object
          propertyNames:
            type: string
            enum:
            - impact
            - piercing
          additionalProperties:
            $ref: '#/components/schemas/ThreeD6DamageTableInput'
          maxProperties: 2
          description: The table's own damage tables, by type.
        shield_test_score:
          type: string
          enum:
          - hit
          - effective
          description: 'The score that the shield rule compares with the parry''s. Default: `"hit"`.'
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
          x-default: stamina
        absorb_spillover:
          type: boolean
          description: 'Whether Resilience goes to the other pool once one is used up. Default: `true`.'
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
          x-default: 50
        morale_body_percent:
          type: integer
          minimum: 0
          maximum: 100
          description: 'The share of Body left that makes morale due. Default: `50`.'
          x-default: 50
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        combatant:
          $ref: '#/components/schemas/ThreeD6FighterInput'
          description: The newcomer. Its Initiative is rolled unless it has one.
      required:
      - type
      - combatant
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
      required:
      - type
      - actor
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who rolls.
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
          x-default: 0
      required:
      - type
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
      required:
      - state
      - command
      additionalProperties: false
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        description:
          type: string
          maxLength: 500
          description: 'What it is, for the log. Default: `""`.'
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
          description: Whether a reaction ended the action before it happened.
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
    ThreeD6RecoveryCommand:
      type: object
      description: Spends an action on a Constitution roll to regain Stamina.
      properties:
        type:
          type: string
          enum:
          - recovery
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          x-default: 0
      required:
      - type
      - actor
      additionalProperties: false
    ThreeD6ResolveReply:
      type: object
      description: The state after the commands, and how it came about.
      properties:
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
          maxLength: 200
          description: Decides every roll that is not given. If it is left out, one is drawn.
        state:
          $ref: '#/components/schemas/ThreeD6StateInput'
          description: The fight as it stands.
        commands:
          type: array
          items:
            $ref: '#/components/schemas/ThreeD6Command'
          maxItems: 1000
          description: With none, the state is validated and derived.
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        days:
          type: integer
          minimum: 0
          maximum: 1000
          description: 'How many days; 0 restores only Stamina. Default: `1`.'
          x-default: 1
        care:
          type: boolean
          description: 'Whether someone tends the wounds. Default: `false`.'
          x-default: false
      required:
      - type
      - actor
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
          description: Conditions to apply. One already borne is replaced.
        remove:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 50
          description: Names of conditions to end, before any is added.
        type:
          type: string
          enum:
          - conditions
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        target:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who is acted on.
      required:
      - type
      - target
      additionalProperties: false
    ThreeD6Settings:
      type: object
      description: A new value for each field to change.
      properties:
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
          x-default: shield
        bash_class:
          type: integer
          minimum: 1
          maximum: 100
          description: 'The damage class of a Shield Bash. Default: `1`.'
          x-default: 1
      required:
      - resilience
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
          description: If asked for, a `resolve` request of the fight.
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
          x-default: 0
        max_rounds:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'A fight longer than this is unfinished. Default: `50`.'
          x-default: 50
        reactions:
          type: string
          enum:
          - auto
          - as_set
          description: '`auto` has everyone react by the tactic; `as_set` honours a combatant''s `never`.
            Default: `"auto"`.'
          x-default: auto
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        actor:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the combatant who acts.
        modifier:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'The GM''s modifier on the actor''s roll; positive helps. Default: `0`.'
          x-default: 0
        stamina_penalty:
          type: boolean
          description: 'Adds the negative Stamina to the target. Default: `false`.'
          x-default: false
      required:
      - type
      - actor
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
      additionalProperties: false
    ThreeD6UndoCommand:
      type: object
      description: Reverses an earlier reply's changes on today's state.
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
              maxLength: 300
            additionalProperties:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 12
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
              maxLength: 300
            additionalProperties:
              anyOf:
              - $ref: '#/components/schemas/ThreeD6Answer'
              - anyOf:
                - type: boolean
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
        force:
          type: boolean
          description: 'The GM waives turn order, blocking conditions and costs that cannot be met. Default:
            `false`.'
          x-default: false
        changes:
          type: array
          items:
            $ref: '#/components/schemas/ChangeInput'
          maxItems: 5000
          description: The `changes` of that reply.
      required:
      - type
      - changes
      additionalProperties: false
    ThreeD6Weapon:
      type: object
      description: A weapon in the hand.
      properties:
        name:
          type: string
          description: What sentences call it.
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
          type: string
          enum:
          - impact
          - piercing
          description: Which table its dice are read against.
        initiative:
          type: integer
          description: Added to the target of the Initiative roll.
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
          description: 'What sentences call it. Default: `"weapon"`.'
          x-default: weapon
        skill:
          type: string
          minLength: 1
          maxLength: 100
          description: The key of `skills` that it is used with.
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
          type: string
          enum:
          - impact
          - piercing
          description: Which table its dice are read against.
        initiative:
          type: integer
          minimum: -1000
          maximum: 1000
          description: 'Added to the target of the Initiative roll. Default: `0`.'
          x-default: 0
      required:
      - skill
      - required_strength
      - damage_class
      - damage_type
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
          description: Its numbers, by type. A `roll` has `key`, `sides` and `faces`, and a check also
            has `modifiers`, each with its `source`, `value`, `rule` and `origin`.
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
    Unused:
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
  responses:
    Problem400:
      description: '`malformed`: the request cannot be read, or its body is not safe JSON.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem401:
      description: '`unauthorized`: the service has a key, and the request lacks it.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem409:
      description: 'The rules say no: `not_your_turn`, `blocked_by_condition`, `needs_equipment`, `out_of_range`,
        `cannot_pay`, `not_allowed` or `stale`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem413:
      description: '`too_large`: the body is over the limit.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem415:
      description: '`unsupported_media_type`: the body is not `application/json`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem422:
      description: '`invalid`, with each fault in `errors`; or `over_budget`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem503:
      description: '`busy`: other heavy requests are running. Try again after `Retry-After` seconds.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: RULEKEEPER_API_KEY, if set.
