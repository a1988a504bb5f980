# Generated from the code by `houserules openapi openapi.yaml`.
openapi: 3.1.0
info:
  title: Houserules
  version: '1'
  description: 'A referee for board-game variants. Create a game, read your view, and post one of the commands that
    it lists:

    a client needs no knowledge of the rules. Seats and squares count from 0, and records from 1.

    Times are RFC 3339, in UTC.


    Replies may gain fields, and unions may gain members. Ignore what you do not know.'
servers:
- url: /
tags:
- name: rulesets
  description: The games that this server hosts, and all that is needed to draw them.
- name: lobby
  description: Finding, opening and joining games.
- name: play
  description: Read your view, post one of the commands that it lists, and repeat.
- name: live
  description: Following a game as it is played.
- name: players
  description: One identity across games, and notices of whose move it is.
- name: evidence
  description: Checking a game without trusting the server.
- name: operating
  description: Health and metrics. Neither is rate-limited.
paths:
  /v1/rulesets:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rulesets'
          headers:
            ETag:
              required: true
              schema:
                type: string
        '304':
          description: The reply with that `ETag` still holds.
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: List the rulesets
      tags:
      - rulesets
      operationId: list_rulesets
      security: []
      parameters:
      - name: If-None-Match
        in: header
        required: false
        description: The `ETag` of a reply that you have.
        schema:
          type: string
  /v1/rulesets/{ruleset_id}:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesetDetail'
          headers:
            ETag:
              required: true
              schema:
                type: string
        '304':
          description: The reply with that `ETag` still holds.
        '404':
          $ref: '#/components/responses/Refused404'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Get a ruleset's options, board, cards and texts
      tags:
      - rulesets
      operationId: get_ruleset
      security: []
      parameters:
      - name: ruleset_id
        in: path
        required: true
        description: The ruleset's id.
        schema:
          type: string
          examples:
          - powers-monopoly
      - name: If-None-Match
        in: header
        required: false
        description: The `ETag` of a reply that you have.
        schema:
          type: string
      - in: query
        name: version
        description: A number, or `latest`. Without it, version 1 is described.
        schema:
          type: string
        required: false
  /v1/phrases:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PhraseBook'
          headers:
            ETag:
              required: true
              schema:
                type: string
        '304':
          description: The reply with that `ETag` still holds.
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: List the codes of options, questions and refusals
      description: Each has its English as a template, from which to write another language's.
      tags:
      - rulesets
      operationId: list_phrases
      security: []
      parameters:
      - name: If-None-Match
        in: header
        required: false
        description: The `ETag` of a reply that you have.
        schema:
          type: string
  /v1/games/{game_id}/materials:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesetDetail'
          headers:
            ETag:
              required: true
              schema:
                type: string
        '304':
          description: The reply with that `ETag` still holds.
        '401':
          $ref: '#/components/responses/Refused401'
        '404':
          $ref: '#/components/responses/Refused404'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Get a game's own board, cards and texts
      description: The reply is that for the game's ruleset and version, on the board that the game is played on.
      tags:
      - rulesets
      operationId: get_materials
      security:
      - {}
      - token: []
      - ticket: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: If-None-Match
        in: header
        required: false
        description: The `ETag` of a reply that you have.
        schema:
          type: string
  /v1/games:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lobby'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: List public games, the newest first
      tags:
      - lobby
      operationId: list_games
      security: []
      parameters:
      - in: query
        name: ruleset
        schema:
          type: string
          enum:
          - powers-monopoly
          - monopoly
          - sorry-democrat
          - politricks
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - suspended
          - closing
          - finished
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
        required: false
    post:
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewGame'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '413':
          $ref: '#/components/responses/Refused413'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Create a game
      description: 'A named seat is yours and comes with a token. A seat with `bot` is played by the server. An
        empty seat

        comes with an invite. A `scenario` sets up a position and scripts chance, and marks the game `scripted`.'
      tags:
      - lobby
      operationId: create_game
      security:
      - {}
      - api_key: []
      - player: []
      - api_key: []
        player: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateGame'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /v1/games/{game_id}/join:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Joined'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Take an empty seat
      tags:
      - lobby
      operationId: join_game
      security:
      - {}
      - player: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinGame'
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /v1/games/{game_id}/invites:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewInvite'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Get a new invite for an empty seat
      description: For when a guest has left, an invite has gone astray, or `replace_seat` has opened a seat to
        a guest.
      tags:
      - lobby
      operationId: create_invite
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AskInvite'
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /v1/games/{game_id}/invites/check:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InviteCheck'
        '400':
          $ref: '#/components/responses/Refused400'
        '404':
          $ref: '#/components/responses/Refused404'
        '413':
          $ref: '#/components/responses/Refused413'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: See whether an invite still works, without using it
      tags:
      - lobby
      operationId: check_invite
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckInvite'
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /v1/games/{game_id}/tokens:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Replace a token that has leaked
      description: 'The old token stops working at once, and so do its tickets and open streams. From version 2,
        the arbiter or

        a creator who holds no seat can name a `seat` that has lost its token. The audit flags that as `reissued`.'
      tags:
      - lobby
      operationId: replace_token
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AskToken'
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /v1/games/{game_id}/rematch:
    post:
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewGame'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Play a finished game's table again
      description: Everyone who asks is given their old seat in the same new game, which starts when all have asked.
      tags:
      - lobby
      operationId: rematch
      security:
      - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AskRematch'
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rematch'
        '401':
          $ref: '#/components/responses/Refused401'
        '404':
          $ref: '#/components/responses/Refused404'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: See whether anyone has asked for a rematch
      tags:
      - lobby
      operationId: get_rematch
      security:
      - {}
      - token: []
      - ticket: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
  /v1/games/{game_id}/forks:
    post:
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewGame'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Start a new game from a position of a finished one
      description: The fork has a fresh seed.
      tags:
      - lobby
      operationId: fork_game
      security:
      - {}
      - api_key: []
      - player: []
      - api_key: []
        player: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForkGame'
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /v1/games/{game_id}:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
          headers:
            ETag:
              required: true
              schema:
                type: string
        '304':
          description: The reply with that `ETag` still holds.
        '401':
          $ref: '#/components/responses/Refused401'
        '404':
          $ref: '#/components/responses/Refused404'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Get your view of a game
      description: Without a token, that is the spectator's view.
      tags:
      - play
      operationId: get_game
      security:
      - {}
      - token: []
      - ticket: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: If-None-Match
        in: header
        required: false
        description: The `ETag` of a reply that you have.
        schema:
          type: string
      - in: query
        name: at
        description: The view just after this record.
        schema:
          type: integer
          minimum: 1
        required: false
  /v1/games/{game_id}/commands:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
          x-return-minimal:
            $ref: '#/components/schemas/MinimalResult'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Send a command
      description: Any `command` that your view lists can be posted as it is. A refused command changes nothing.
      tags:
      - play
      operationId: send_command
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Command'
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Prefer
        in: header
        required: false
        description: With `return=minimal` the reply is a `MinimalResult`, which has your prompts in place of the
          view.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /v1/games/{game_id}/previews:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: See what a command would do
      description: For an undo, a dispute or an answer to a prompt. It is refused as the command would be, and changes
        nothing.
      tags:
      - play
      operationId: preview_command
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Command'
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /v1/games/{game_id}/erasures:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Erasure'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '403':
          $ref: '#/components/responses/Refused403'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Erase the typed words in a record
      description: 'For their author or the game''s creator, at any time, in a game of version 2 or later. It cannot
        be undone.

        Hashes, receipts and the audit still hold, and the audit flags the game `erased`.'
      tags:
      - play
      operationId: erase_words
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AskErasure'
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /v1/games/{game_id}/records:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Records'
          headers:
            ETag:
              required: true
              schema:
                type: string
        '304':
          description: The reply with that `ETag` still holds.
        '401':
          $ref: '#/components/responses/Refused401'
        '404':
          $ref: '#/components/responses/Refused404'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Read records, or wait for the next
      tags:
      - live
      operationId: list_records
      security:
      - {}
      - token: []
      - ticket: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: If-None-Match
        in: header
        required: false
        description: The `ETag` of a reply that you have.
        schema:
          type: string
      - in: query
        name: after
        description: The last record that you have.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 4294967294
        required: false
      - in: query
        name: limit
        description: A page holds at most 1000.
        schema:
          type: integer
          default: 100
          minimum: 1
        required: false
      - in: query
        name: wait
        description: If there is no record yet, wait up to this many seconds for one.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 60
        required: false
  /v1/games/{game_id}/stream:
    get:
      responses:
        '200':
          description: Done.
          content:
            text/event-stream:
              schema:
                description: Each message in the stream. Its `data` is a `StreamMessage`, as JSON.
                type: object
                properties:
                  id:
                    type: string
                    pattern: ^[0-9]+$
                  data:
                    type: string
                    contentMediaType: application/json
                    contentSchema:
                      $ref: '#/components/schemas/StreamMessage'
                required:
                - id
                - data
        '204':
          description: The game is finished, and you have all of its records.
        '401':
          $ref: '#/components/responses/Refused401'
        '404':
          $ref: '#/components/responses/Refused404'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Follow a game with Server-Sent Events
      description: 'There is one message for each record, with no gap or repeat: its `id` is the record''s `seq`,
        and its

        `data` a `StreamMessage`. Comments are heartbeats. The stream ends with the game. A reader that stalls is

        dropped, and can resume.'
      tags:
      - live
      operationId: stream_records
      security:
      - {}
      - token: []
      - ticket: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Last-Event-ID
        in: header
        required: false
        description: The `id` of the last message that you have. It overrides `after`, and `EventSource` sends it
          by itself.
        schema:
          type: string
          pattern: ^[0-9]{1,16}$
      - in: query
        name: after
        description: The last record that you have.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 4294967294
        required: false
      - in: query
        name: view
        description: True adds your view to each record, as `game`. With `patch`, only the first has `game`, and
          each later one has a `patch` to the view before.
        schema:
          default: false
          anyOf:
          - type: boolean
          - type: string
            enum:
            - patch
        required: false
  /v1/games/{game_id}/tickets:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
        '401':
          $ref: '#/components/responses/Refused401'
        '404':
          $ref: '#/components/responses/Refused404'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Get a short-lived, read-only ticket
      description: A browser's `EventSource` cannot send headers, and a token must stay out of URLs.
      tags:
      - live
      operationId: create_ticket
      security:
      - token: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /v1/players:
    post:
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewPlayer'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '413':
          $ref: '#/components/responses/Refused413'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Create a player
      description: 'Send its token as the bearer when you create, join or fork a game, and the seats that you take
        are linked

        to the player. The token then works wherever theirs do. Nobody needs a player to play.'
      tags:
      - players
      operationId: create_player
      security:
      - {}
      - api_key: []
      - player: []
      - api_key: []
        player: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreatePlayer'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /v1/me:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '401':
          $ref: '#/components/responses/Refused401'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: See whose token this is
      tags:
      - players
      operationId: get_player
      security:
      - player: []
    delete:
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Refused401'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Delete the player, with its list and its webhooks
      description: Its games carry on, and so do their seats' own tokens.
      tags:
      - players
      operationId: delete_player
      security:
      - player: []
  /v1/me/tokens:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewPlayer'
        '401':
          $ref: '#/components/responses/Refused401'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Replace the player's token
      description: The old token stops working at once, in every game, and its open streams end.
      tags:
      - players
      operationId: replace_player_token
      security:
      - player: []
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
  /v1/me/games:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerGames'
        '401':
          $ref: '#/components/responses/Refused401'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: List the games that you sit in or created, the newest first
      tags:
      - players
      operationId: list_my_games
      security:
      - player: []
      parameters:
      - in: query
        name: status
        schema:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - suspended
          - closing
          - finished
        required: false
      - in: query
        name: tag
        description: One that you gave the game.
        schema:
          type: string
          minLength: 1
          maxLength: 40
        required: false
      - in: query
        name: waiting
        description: Whether the game waits for you.
        schema:
          type: boolean
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
        required: false
  /v1/me/stream:
    get:
      responses:
        '200':
          description: Done.
          content:
            text/event-stream:
              schema:
                description: Each message in the stream. Its `data` is a `PlayerGame` or a `Departure`, as JSON.
                type: object
                properties:
                  id:
                    type: string
                    pattern: ^[0-9]+$
                  data:
                    type: string
                    contentMediaType: application/json
                    contentSchema:
                      anyOf:
                      - $ref: '#/components/schemas/PlayerGame'
                      - $ref: '#/components/schemas/Departure'
                required:
                - id
                - data
        '401':
          $ref: '#/components/responses/Refused401'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Follow all of your games with Server-Sent Events
      description: 'Each message is a game as it now stands. A reader that resumes gets each game that has changed
        since,

        once. Comments are heartbeats.'
      tags:
      - players
      operationId: stream_my_games
      security:
      - player: []
      parameters:
      - name: Last-Event-ID
        in: header
        required: false
        description: The `id` of the last message that you have. It overrides `after`, and `EventSource` sends it
          by itself.
        schema:
          type: string
          pattern: ^[0-9]{1,16}$
      - in: query
        name: after
        description: The `id` of the last message that you have, or a list's `seq`.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 9007199254740991
        required: false
  /v1/me/exports:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/zip:
              schema:
                type: string
                format: binary
                description: One export for each game, named by its id.
            application/octet-stream:
              schema:
                type: string
                format: binary
                description: One export for each game, named by its id.
        '401':
          $ref: '#/components/responses/Refused401'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Export your games, as one zip
      description: '`houserules audit` reads it as it is. A game that is not finished holds what you may see.'
      tags:
      - players
      operationId: export_my_games
      security:
      - player: []
      parameters:
      - in: query
        name: status
        schema:
          type: string
          enum:
          - waiting
          - playing
          - paused
          - suspended
          - closing
          - finished
        required: false
      - in: query
        name: tag
        description: One that you gave the game.
        schema:
          type: string
          minLength: 1
          maxLength: 40
        required: false
  /v1/webhooks:
    post:
      responses:
        '201':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
        '400':
          $ref: '#/components/responses/Refused400'
        '401':
          $ref: '#/components/responses/Refused401'
        '409':
          $ref: '#/components/responses/Refused409'
        '413':
          $ref: '#/components/responses/Refused413'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Be told when it is your move, a vote needs you, or a game ends
      description: 'Each call is a `Notice`, signed as the Standard Webhooks specification describes, and is repeated
        until the

        receiver answers 2xx or it no longer matters.'
      tags:
      - players
      operationId: create_webhook
      security:
      - player: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateWebhook'
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhooks'
        '401':
          $ref: '#/components/responses/Refused401'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: List your webhooks, each with its last failure
      tags:
      - players
      operationId: list_webhooks
      security:
      - player: []
  /v1/webhooks/{webhook_id}:
    delete:
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Refused401'
        '404':
          $ref: '#/components/responses/Refused404'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Delete a webhook, and the notices that it has yet to take
      tags:
      - players
      operationId: delete_webhook
      security:
      - player: []
      parameters:
      - name: webhook_id
        in: path
        required: true
        description: The webhook's id.
        schema:
          type: string
          pattern: ^[a-z0-9]{1,64}$
  /v1/games/{game_id}/export:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/x-ndjson:
              schema:
                type: string
                description: 'JSON Lines: a header, each record without `text`, a signature.'
          headers:
            ETag:
              required: true
              schema:
                type: string
        '304':
          description: The reply with that `ETag` still holds.
        '401':
          $ref: '#/components/responses/Refused401'
        '404':
          $ref: '#/components/responses/Refused404'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Export a game
      description: A finished game's export holds every secret, and the seed. Until then it holds what you may see.
      tags:
      - evidence
      operationId: export_game
      security:
      - {}
      - token: []
      - ticket: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: If-None-Match
        in: header
        required: false
        description: The `ETag` of a reply that you have.
        schema:
          type: string
  /v1/games/{game_id}/summary:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Summary'
          headers:
            ETag:
              required: true
              schema:
                type: string
        '304':
          description: The reply with that `ETag` still holds.
        '401':
          $ref: '#/components/responses/Refused401'
        '404':
          $ref: '#/components/responses/Refused404'
        '409':
          $ref: '#/components/responses/Refused409'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Get a finished game's standings and statistics
      tags:
      - evidence
      operationId: get_summary
      security:
      - {}
      - token: []
      - ticket: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: If-None-Match
        in: header
        required: false
        description: The `ETag` of a reply that you have.
        schema:
          type: string
  /v1/games/{game_id}/records/{seq}/finding:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Finding'
        '401':
          $ref: '#/components/responses/Refused401'
        '404':
          $ref: '#/components/responses/Refused404'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Decide one record again
      description: This is the finding that a dispute would get, with nothing paused or appended.
      tags:
      - evidence
      operationId: get_finding
      security:
      - {}
      - token: []
      - ticket: []
      parameters:
      - name: game_id
        in: path
        required: true
        description: The game's id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: seq
        in: path
        required: true
        description: The record's number.
        schema:
          type: integer
          minimum: 1
  /v1/audits:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditReport'
        '400':
          $ref: '#/components/responses/Refused400'
        '413':
          $ref: '#/components/responses/Refused413'
        '422':
          $ref: '#/components/responses/Refused422'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Audit an export
      description: 'It may come from any server, and may be gzipped or pretty-printed. Send it as the body, or in
        a form to

        add `receipts`. A forged game is a 200 whose `verdict` is `invalid`. To trust no server at all, run

        `houserules audit` yourself.'
      tags:
      - evidence
      operationId: audit_export
      security: []
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
              description: An export, under any content type.
          multipart/form-data:
            schema:
              type: object
              properties:
                export:
                  type: string
                  format: binary
                  description: An export.
                receipts:
                  type: string
                  format: binary
                  description: Receipts, or whole replies to commands. They must be in the log.
              required:
              - export
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        description: For 24 hours, the same key and body gives the first result again. Use a UUID.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      - in: query
        name: key
        description: The public key that must have signed the export.
        schema:
          type: string
          pattern: ^[0-9a-f]{64}$
        required: false
  /v1/keys:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Keys'
        '429':
          $ref: '#/components/responses/Refused429'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: List the keys that sign exports and receipts
      tags:
      - evidence
      operationId: list_keys
      security: []
  /healthz:
    get:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '422':
          $ref: '#/components/responses/Refused422'
        '503':
          $ref: '#/components/responses/Refused503'
      summary: Check the store, the workers and the archive
      tags:
      - operating
      operationId: get_health
      security: []
      parameters:
      - in: query
        name: workers
        description: False asks only whether games can be read, as a load balancer should.
        schema:
          type: boolean
          default: true
        required: false
  /metrics:
    get:
      responses:
        '200':
          description: Done.
          content:
            text/plain:
              schema:
                type: string
      summary: Get Prometheus metrics
      description: They are totals for the whole installation, whichever process is asked.
      tags:
      - operating
      operationId: get_metrics
      security: []
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From creating or joining the game, or a player's.
    player:
      type: http
      scheme: bearer
      description: From creating a player.
    ticket:
      type: apiKey
      in: query
      name: ticket
      description: Read-only and short-lived.
    api_key:
      type: apiKey
      in: header
      name: X-API-Key
      description: If the server has any.
  responses:
    Refused400:
      description: '- `bad_json`: The body is not a JSON object.

        - `malformed_request`: The request is not well-formed HTTP.

        - `too_deep`: The body is nested too deeply.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused401:
      description: '- `api_key_required`: This server opens games only for callers with one of its API keys.

        - `bad_ticket`: The ticket is not one of this game''s, or its token has been retired.

        - `bad_token`: The token is not one of this game''s or a player''s, or has been retired.

        - `ticket_expired`: The ticket has expired.

        - `token_required`: A spectator cannot do this.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused403:
      description: '- `bad_invite`: The invite is not one of this game''s, or has been used.

        - `bad_signature`: The seat''s key did not sign this command, or the seat has no key.

        - `invite_required`: The game is unlisted.

        - `not_yours`: The token does not hold the seat or the role that this takes.

        - `signature_required`: The seat has a key, and the command has no `signature`.

        - `stale_signature`: The signature''s `counter` or `after` is out of date. Sign again.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused404:
      description: '- `no_such_game`: No game has this id.

        - `no_such_record`: The game has no record with this number.

        - `no_such_ruleset`: No ruleset has this id.

        - `no_such_webhook`: The player has no webhook with this id.

        - `not_found`: Nothing is at this path.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused405:
      description: '- `method_not_allowed`: The path takes other methods, which `Allow` lists.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused409:
      description: '- `already_seated`: The player has a seat in this game already.

        - `already_started`: A seat can be left only before the game starts.

        - `diverged`: The rules disagree with the log, and the game must be rewound before it can go on.

        - `game_finished`: Nothing can be added to a finished game.

        - `game_full`: Every seat is taken.

        - `illegal`: The rules do not allow it now. `rule` names the rule, where one applies.

        - `limit_reached`: The seat has used up its undo requests, disputes, pauses or a budget.

        - `not_asked`: The command answers no question that is open for this seat.

        - `not_erasable`: The game is of version 1, whose records hold the words themselves.

        - `not_finished`: Forks, rematches and summaries need a finished game.

        - `not_paused`: There is nothing to resume.

        - `not_playing`: The game is waiting, paused or closing.

        - `nothing_to_erase`: The record has no typed words that the caller can see.

        - `nothing_to_undo`: No move has been made since that record.

        - `prompt_closed`: The prompt is no longer open. `record` is the record that closed it.

        - `prompt_parked`: The prompt is set aside until another question has been answered.

        - `record_limit`: The game''s log has no room for this.

        - `seat_taken`: Somebody is in that seat.

        - `too_late`: A clock ran out first.

        - `too_many_webhooks`: The player has as many webhooks as there may be.

        - `vote_open`: Another request is being voted on.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused413:
      description: '- `body_too_large`: The body is over the limit.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused422:
      description: '- `ambiguous`: Several seats or prompts fit. Give `as` or `prompt`.

        - `idempotency_key_reused`: The Idempotency-Key was used for a different request.

        - `invalid`: A field is missing, unknown or impossible. `errors` names each, where it can.

        - `origin_not_allowed`: The server''s operator has not listed the webhook''s origin.

        - `unknown_command`: The game has no such command.

        - `unknown_ruleset`: This server has no such ruleset, or no such version of it.

        - `unreadable_export`: The body is not an export. `detail` names the cause and the line.

        - `weak_idempotency_key`: The reply holds tokens, and the Idempotency-Key could be guessed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused429:
      description: '- `rate_limited`: A rate is over the limit that `limit` names.

        - `too_many_audits`: This process is busy with other audits.

        - `too_many_streams`: Too many streams and long polls are open.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema:
            type: integer
    Refused500:
      description: '- `internal_error`: A fault in the server. Its log has the details, under `request_id`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused503:
      description: '- `outcome_unknown`: The command may have been taken. Repeat it with the same Idempotency-Key.

        - `unavailable`: The store is down, full or read-only. Nothing has changed.

        - `unhealthy`: A part of the installation is not working.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema:
            type: integer
  schemas:
    AbandonCommand:
      description: The server ends a game that cannot go on.
      type: object
      properties:
        type:
          type: string
          const: abandon
        reason:
          type: string
      required:
      - type
      - reason
      examples:
      - type: abandon
        reason: nobody came back
    AcceptCommand:
      description: 'Agree to what is proposed: a trade, or the result of the game.'
      type: object
      properties:
        type:
          type: string
          const: accept
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: accept
    ActingSeat:
      type:
      - integer
      - 'null'
      minimum: 0
      description: Which of your token's seats sends this.
    AnyBuyCommand:
      description: '`buy`, whose fields depend on the game or the power.'
      type: object
      oneOf:
      - anyOf:
        - $ref: '#/components/schemas/PolitricksBuyCommand'
        - $ref: '#/components/schemas/MonopolyBuyCommand'
    AnyDrawCommand:
      description: '`draw`, whose fields depend on the game or the power.'
      type: object
      oneOf:
      - anyOf:
        - $ref: '#/components/schemas/MonopolyDrawCommand'
        - $ref: '#/components/schemas/SorryDrawCommand'
    AnyUseCommand:
      description: '`use`, whose fields depend on the game or the power.'
      type: object
      oneOf:
      - anyOf:
        - $ref: '#/components/schemas/MonopolyUseLloydCommand'
        - $ref: '#/components/schemas/MonopolyUseMintCommand'
        - $ref: '#/components/schemas/MonopolyUseSchizoidCommand'
        - $ref: '#/components/schemas/MonopolyUseSeekerCommand'
        - $ref: '#/components/schemas/MonopolyUseSilencerCommand'
        - $ref: '#/components/schemas/MonopolyUseCommand'
    AskErasure:
      description: Names a record. If it has the words of several seats, `seat` narrows it to one's.
      type: object
      properties:
        record:
          type: integer
          minimum: 1
          description: The number of a record.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
      required:
      - record
      additionalProperties: false
    AskInvite:
      description: Names a seat that is empty, or `vacant`.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
      required:
      - seat
      additionalProperties: false
    AskRematch:
      description: All that a rematch needs is your token.
      type: object
      properties:
        entropy:
          type: string
          maxLength: 256
          description: Any text. It is mixed into the dice.
        commitment:
          type:
          - string
          - 'null'
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          x-since-version: 2
          description: 'In place of `entropy`: the SHA-256 of 32 secret bytes, to `reveal` once all are seated.'
        key:
          type:
          - string
          - 'null'
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          x-since-version: 2
          description: An Ed25519 public key, which must sign the seat's commands.
      required: []
      additionalProperties: false
    AskToken:
      description: A token that holds several seats can replace the token of just one `seat`. A host can name any.
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
      required: []
      additionalProperties: false
    AuctionFacts:
      description: The lot, and the least that may be bid. A building has no `square`.
      type: object
      properties:
        lot:
          type: string
          enum:
          - deed
          - hotel
          - house
        square:
          type:
          - integer
          - 'null'
        minimum:
          type: integer
        sealed:
          type: boolean
      required:
      - lot
      - square
      - minimum
    AuctionPrompt:
      description: Bid, or drop out.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: auction
          facts:
            $ref: '#/components/schemas/AuctionFacts'
        required:
        - kind
        - facts
      examples:
      - id: p170-1
        seat: 1
        kind: auction
        power: null
        about: 0
        text: Bid $1 or more for Boardwalk?
        code: auction.question
        values:
          amount: 1
          square: 39
        facts:
          lot: deed
          square: 39
          minimum: 1
        deadline: '2027-01-01T12:00:30.000Z'
        default:
          type: pass
          prompt: p170-1
        options:
        - id: a
          label: Bid $1
          code: auction.bid
          values:
            amount: 1
          command:
            type: bid
            amount: 1
            prompt: p170-1
          schema:
            type: object
            properties:
              amount:
                type: integer
                minimum: 1
                maximum: 297
            required:
            - amount
        - id: b
          label: Bid $10
          code: auction.bid
          values:
            amount: 10
          command:
            type: bid
            amount: 10
            prompt: p170-1
        - id: c
          label: Bid $50
          code: auction.bid
          values:
            amount: 50
          command:
            type: bid
            amount: 50
            prompt: p170-1
    AuditCorrectionEntry:
      description: A correction that was agreed to. `made` is the record that made it, if any did.
      type: object
      properties:
        record:
          type: integer
        correction:
          $ref: '#/components/schemas/Correction'
        text:
          type: string
        made:
          type:
          - integer
          - 'null'
      required:
      - record
      - correction
      - text
      - made
    AuditDice:
      description: 'The fair dice thrown: how often each face came up, and the chance of a spread this uneven or
        more.'
      type: object
      properties:
        thrown:
          type: integer
        faces:
          type: array
          items:
            type: integer
        chi_square:
          type: number
        p_value:
          type: number
      required:
      - thrown
      - faces
      - chi_square
      - p_value
    AuditDisputeEntry:
      description: A dispute raised in `record`, `about` an earlier one. The arbiter has no seat in `refused_by`.
      type: object
      properties:
        record:
          type: integer
        seat:
          type: integer
        about:
          type: integer
        reason:
          type: string
        holds:
          type: boolean
        outcome:
          type: string
        by_arbiter:
          type: boolean
        refused_by:
          type: array
          items:
            type: integer
      required:
      - record
      - seat
      - about
      - reason
      - holds
      - outcome
      - by_arbiter
      - refused_by
    AuditFlag:
      description: Something within the rules that a tournament may want to know of. `record` is the first to show
        it.
      type: object
      properties:
        flag:
          type: string
        text:
          type: string
        record:
          type:
          - integer
          - 'null'
        seat:
          type:
          - integer
          - 'null'
      required:
      - flag
      - text
      - record
      - seat
    AuditKeyedSeat:
      description: 'A seat that has had a key. `key` is its last, and `introduced` those that no earlier key signed
        for.


        From record `unkeyed_from`, it could be played with no key. `timeouts` are the server''s word alone.'
      type: object
      properties:
        seat:
          type: integer
        key:
          type:
          - string
          - 'null'
        introduced:
          type: array
          items:
            type: string
        unkeyed_from:
          type:
          - integer
          - 'null'
        signed:
          type: integer
        timeouts:
          type: integer
      required:
      - seat
      - key
      - introduced
      - unkeyed_from
      - signed
      - timeouts
    AuditProblem:
      description: The first thing that is wrong. `expected` and `found` are JSON values, as text.
      type: object
      properties:
        check:
          type: string
          enum:
          - actor
          - chain
          - chance
          - clock
          - file
          - flags
          - format
          - receipts
          - rules
          - seat_key
          - seed
          - signature
          - strict
          - words
        message:
          type: string
        record:
          type:
          - integer
          - 'null'
        line:
          type:
          - integer
          - 'null'
        expected:
          type:
          - string
          - 'null'
        found:
          type:
          - string
          - 'null'
      required:
      - check
      - message
      - record
      - line
      - expected
      - found
    AuditReport:
      description: The audit of one export. The lists cover the records before the first problem.
      type: object
      properties:
        verdict:
          type: string
          enum:
          - invalid
          - unreadable
          - valid
        problem:
          anyOf:
          - $ref: '#/components/schemas/AuditProblem'
          - type: 'null'
        file:
          type:
          - string
          - 'null'
        game:
          type:
          - string
          - 'null'
        ruleset:
          type:
          - string
          - 'null'
        version:
          type:
          - integer
          - 'null'
        commitment:
          type:
          - string
          - 'null'
        key:
          type:
          - string
          - 'null'
        records:
          type: integer
        receipts:
          type: integer
        finished:
          type: boolean
        abandoned:
          type: boolean
        cut_short:
          type:
          - string
          - 'null'
        scripted:
          type: boolean
        forked:
          type: boolean
        players:
          type: array
          items:
            type: string
        winners:
          type: array
          items:
            type: integer
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        undos:
          type: array
          items:
            $ref: '#/components/schemas/AuditUndoEntry'
        disputes:
          type: array
          items:
            $ref: '#/components/schemas/AuditDisputeEntry'
        corrections:
          type: array
          items:
            $ref: '#/components/schemas/AuditCorrectionEntry'
        timeouts:
          type: array
          items:
            $ref: '#/components/schemas/AuditTimeoutEntry'
        flags:
          type: array
          items:
            $ref: '#/components/schemas/AuditFlag'
        keyed:
          type: array
          items:
            $ref: '#/components/schemas/AuditKeyedSeat'
        revealed:
          type: array
          items:
            type: integer
        dice:
          anyOf:
          - $ref: '#/components/schemas/AuditDice'
          - type: 'null'
        checked:
          type: array
          items:
            type: string
        not_checked:
          type: array
          items:
            type: string
        cannot_prove:
          type: array
          items:
            type: string
      required:
      - verdict
      - problem
      - file
      - game
      - ruleset
      - version
      - commitment
      - key
      - records
      - receipts
      - finished
      - abandoned
      - cut_short
      - scripted
      - forked
      - players
      - winners
      - standings
      - undos
      - disputes
      - corrections
      - timeouts
      - flags
      - keyed
      - revealed
      - dice
      - checked
      - not_checked
      - cannot_prove
    AuditTimeoutEntry:
      description: A question that a seat did not answer in time.
      type: object
      properties:
        record:
          type: integer
        seat:
          type: integer
        kind:
          type: string
      required:
      - record
      - seat
      - kind
    AuditUndoEntry:
      description: An undo that was made, or asked for. `outcome` is its grounds, or else why it failed.
      type: object
      properties:
        record:
          type: integer
        seat:
          type: integer
        to:
          type: integer
        outcome:
          type: string
        refused_by:
          type: array
          items:
            type: integer
      required:
      - record
      - seat
      - to
      - outcome
      - refused_by
    AwaitedPrompt:
      description: A question that waits for you. The game's view has its options.
      type: object
      properties:
        id:
          type: string
        seat:
          type: integer
        kind:
          type: string
        deadline:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - id
      - seat
      - kind
      - deadline
    BailPrompt:
      description: 'After the last failed roll in Jail: pay, or use a card.'
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: bail
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p528-3
        seat: 3
        kind: bail
        power: null
        about: null
        text: You must leave Jail. How?
        code: jail.must_leave
        values: {}
        facts: {}
        deadline: '2027-01-01T12:00:30.000Z'
        default:
          type: use_jail_card
          prompt: p528-3
        options:
        - id: a
          label: Pay $50 bail
          code: jail.pay_bail
          values:
            amount: 50
          command:
            type: pay_bail
            prompt: p528-3
        - id: b
          label: Use a Jail card
          code: jail.use_card
          values: {}
          command:
            type: use_jail_card
            prompt: p528-3
    Ballot:
      description: 'What a seat has asked for: to go back `to` a record, to make a `correction`, to pause, or to
        replace a seat.


        `record` is the one disputed. With no `voters`, the arbiter decides. If it is `personal`, no stand-in bot
        agrees

        for a voter. `replaces` is the seat that is away.'
      type: object
      properties:
        kind:
          type: string
          enum:
          - dispute
          - pause
          - replace
          - undo
        seat:
          type: integer
        voters:
          type: array
          items:
            type: integer
        to:
          type:
          - integer
          - 'null'
        record:
          type:
          - integer
          - 'null'
        correction:
          anyOf:
          - $ref: '#/components/schemas/Correction'
          - type: 'null'
        personal:
          type: boolean
        replaces:
          type: integer
        with:
          type: string
          enum:
          - bot
          - forfeit
          - invite
      required:
      - kind
      - seat
      - voters
      - to
      - record
      - correction
    BouncePrompt:
      description: Choose the lean of the next arc.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: bounce
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p1-0
        seat: 0
        kind: bounce
        power: null
        about: null
        text: How far do you lean? Up to 40° is safe.
        code: bounce.question
        values:
          safe_lean: 40
        facts:
          energy: 1000
          safe_lean: 40
        deadline: null
        default:
          type: bounce
          lean: 30
          prompt: p1-0
        options:
        - id: a
          label: 'Lean 0°: 0.1 m'
          code: bounce.lean
          values:
            lean: 0
            length: 10
          command:
            type: bounce
            lean: 0
            prompt: p1-0
        - id: b
          label: 'Lean 5°: 3.4 m'
          code: bounce.lean
          values:
            lean: 5
            length: 346
          command:
            type: bounce
            lean: 5
            prompt: p1-0
        - id: c
          label: 'Lean 10°: 6.8 m, stimulus'
          code: bounce.lean_and_catch
          values:
            lean: 10
            length: 685
            pickups:
            - stimulus
          command:
            type: bounce
            lean: 10
            prompt: p1-0
    CardPrompt:
      description: Draw a card.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: card
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p4-3
        seat: 3
        kind: card
        power: null
        about: null
        text: Draw a Community Chest card.
        code: card.question
        values:
          deck: community_chest
        facts:
          deck: community_chest
        deadline: '2027-01-01T12:00:30.000Z'
        default:
          type: draw
          prompt: p4-3
        options:
        - id: a
          label: Draw
          code: card.draw
          values: {}
          command:
            type: draw
            prompt: p4-3
    ChatCommand:
      description: Say something to the table.
      type: object
      properties:
        type:
          type: string
          const: chat
        text:
          type: string
          minLength: 1
          maxLength: 500
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - text
      examples:
      - type: chat
        text: Hello!
    CheckInvite:
      description: An invite is a secret, so it goes in a body.
      type: object
      properties:
        invite:
          type: string
          minLength: 1
          maxLength: 200
      required:
      - invite
      additionalProperties: false
    ChooseCommand:
      description: Short for the command of one of a prompt's options.
      type: object
      properties:
        type:
          type: string
          const: choose
        option:
          type: string
          maxLength: 40
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - option
      examples:
      - type: choose
        option: a
    ClocksExtendedEvent:
      description: Players do not pay for the server's outage.
      type: object
      properties:
        type:
          type: string
          const: clocks_extended
        late_milliseconds:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - late_milliseconds
      - rule
      - text
      examples:
      - type: clocks_extended
        late_milliseconds: 45000
        rule: clock
        text: The server was 45 seconds late, so the clock starts again.
    ClosingPrompt:
      description: Accept the result, or dispute the last move while there is time.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: closing
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p567-0
        seat: 0
        kind: closing
        power: null
        about: null
        text: Do you accept the result?
        code: closing.question
        values: {}
        facts: {}
        deadline: '2027-01-01T12:02:00.000Z'
        default:
          type: accept
          prompt: p567-0
        options:
        - id: a
          label: Accept the result
          code: closing.accept
          values: {}
          command:
            type: accept
            prompt: p567-0
    Command:
      description: What a seat can post.
      oneOf:
      - $ref: '#/components/schemas/AcceptCommand'
      - $ref: '#/components/schemas/MonopolyBidCommand'
      - $ref: '#/components/schemas/PolitricksBounceCommand'
      - $ref: '#/components/schemas/MonopolyBuildCommand'
      - $ref: '#/components/schemas/AnyBuyCommand'
      - $ref: '#/components/schemas/ChatCommand'
      - $ref: '#/components/schemas/ChooseCommand'
      - $ref: '#/components/schemas/SorryConferCommand'
      - $ref: '#/components/schemas/MonopolyDeclineCommand'
      - $ref: '#/components/schemas/DisputeCommand'
      - $ref: '#/components/schemas/AnyDrawCommand'
      - $ref: '#/components/schemas/EndGameCommand'
      - $ref: '#/components/schemas/MonopolyEndTurnCommand'
      - $ref: '#/components/schemas/SorryFedUpCommand'
      - $ref: '#/components/schemas/HandToBotCommand'
      - $ref: '#/components/schemas/MonopolyJudgeCommand'
      - $ref: '#/components/schemas/LeaveCommand'
      - $ref: '#/components/schemas/MonopolyMortgageCommand'
      - $ref: '#/components/schemas/MonopolyOfferTradeCommand'
      - $ref: '#/components/schemas/PassCommand'
      - $ref: '#/components/schemas/PauseCommand'
      - $ref: '#/components/schemas/MonopolyPayBailCommand'
      - $ref: '#/components/schemas/MonopolyPayTaxCommand'
      - $ref: '#/components/schemas/MonopolyRaiseCashCommand'
      - $ref: '#/components/schemas/MonopolyRaiseHandCommand'
      - $ref: '#/components/schemas/MonopolyRefuseCommand'
      - $ref: '#/components/schemas/RekeyCommand'
      - $ref: '#/components/schemas/ReplaceSeatCommand'
      - $ref: '#/components/schemas/MonopolyResignCommand'
      - $ref: '#/components/schemas/ResumeCommand'
      - $ref: '#/components/schemas/RevealCommand'
      - $ref: '#/components/schemas/MonopolyRollCommand'
      - $ref: '#/components/schemas/MonopolySellCommand'
      - $ref: '#/components/schemas/StandingAnswerCommand'
      - $ref: '#/components/schemas/PolitricksStartRunCommand'
      - $ref: '#/components/schemas/UndoCommand'
      - $ref: '#/components/schemas/MonopolyUnmortgageCommand'
      - $ref: '#/components/schemas/AnyUseCommand'
      - $ref: '#/components/schemas/MonopolyUseJailCardCommand'
      - $ref: '#/components/schemas/VoteCommand'
      - $ref: '#/components/schemas/MonopolyWithdrawOffersCommand'
      - $ref: '#/components/schemas/MonopolyZapCommand'
      discriminator:
        propertyName: type
        mapping:
          accept: '#/components/schemas/AcceptCommand'
          bid: '#/components/schemas/MonopolyBidCommand'
          bounce: '#/components/schemas/PolitricksBounceCommand'
          build: '#/components/schemas/MonopolyBuildCommand'
          buy: '#/components/schemas/AnyBuyCommand'
          chat: '#/components/schemas/ChatCommand'
          choose: '#/components/schemas/ChooseCommand'
          confer: '#/components/schemas/SorryConferCommand'
          decline: '#/components/schemas/MonopolyDeclineCommand'
          dispute: '#/components/schemas/DisputeCommand'
          draw: '#/components/schemas/AnyDrawCommand'
          end_game: '#/components/schemas/EndGameCommand'
          end_turn: '#/components/schemas/MonopolyEndTurnCommand'
          fed_up: '#/components/schemas/SorryFedUpCommand'
          hand_to_bot: '#/components/schemas/HandToBotCommand'
          judge: '#/components/schemas/MonopolyJudgeCommand'
          leave: '#/components/schemas/LeaveCommand'
          mortgage: '#/components/schemas/MonopolyMortgageCommand'
          offer_trade: '#/components/schemas/MonopolyOfferTradeCommand'
          pass: '#/components/schemas/PassCommand'
          pause: '#/components/schemas/PauseCommand'
          pay_bail: '#/components/schemas/MonopolyPayBailCommand'
          pay_tax: '#/components/schemas/MonopolyPayTaxCommand'
          raise_cash: '#/components/schemas/MonopolyRaiseCashCommand'
          raise_hand: '#/components/schemas/MonopolyRaiseHandCommand'
          refuse: '#/components/schemas/MonopolyRefuseCommand'
          rekey: '#/components/schemas/RekeyCommand'
          replace_seat: '#/components/schemas/ReplaceSeatCommand'
          resign: '#/components/schemas/MonopolyResignCommand'
          resume: '#/components/schemas/ResumeCommand'
          reveal: '#/components/schemas/RevealCommand'
          roll: '#/components/schemas/MonopolyRollCommand'
          sell: '#/components/schemas/MonopolySellCommand'
          standing_answer: '#/components/schemas/StandingAnswerCommand'
          start_run: '#/components/schemas/PolitricksStartRunCommand'
          undo: '#/components/schemas/UndoCommand'
          unmortgage: '#/components/schemas/MonopolyUnmortgageCommand'
          use: '#/components/schemas/AnyUseCommand'
          use_jail_card: '#/components/schemas/MonopolyUseJailCardCommand'
          vote: '#/components/schemas/VoteCommand'
          withdraw_offers: '#/components/schemas/MonopolyWithdrawOffersCommand'
          zap: '#/components/schemas/MonopolyZapCommand'
    CommandResult:
      description: 'The new record, your view just after it, and the server''s signature on it.


        A command that would change nothing makes no record: the reply is `unchanged`, and has the latest one.'
      type: object
      properties:
        record:
          $ref: '#/components/schemas/RecordView'
        game:
          $ref: '#/components/schemas/View'
        receipt:
          $ref: '#/components/schemas/Receipt'
        unchanged:
          type: boolean
      required:
      - record
      - game
      - receipt
    CommandSalt:
      type:
      - string
      - 'null'
      pattern: ^[0-9a-f]{32}$
      description: 'From version 2: a new random salt for its words, so that you know their digest.'
    CommandSignature:
      anyOf:
      - $ref: '#/components/schemas/Signature'
      - type: 'null'
    ConferPrompt:
      description: Vote among moves that the rules leave tied.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: confer
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p2-0
        seat: 0
        kind: confer
        power: null
        about: null
        text: The rules leave a tie. Which move is best for all?
        code: sorry.question_tie
        values: {}
        facts: {}
        deadline: null
        default:
          type: confer
          move: luck
          prompt: p2-0
        options:
        - id: a
          label: Red goes from 1 to 4
          code: sorry.move
          values:
            moves:
            - seat: 0
              pawn: 0
              origin: 1
              landing: 4
              end: 4
              hits: []
          command:
            type: confer
            move: 0
            prompt: p2-0
        - id: b
          label: Blue goes from 1 to 4
          code: sorry.move
          values:
            moves:
            - seat: 1
              pawn: 0
              origin: 1
              landing: 4
              end: 4
              hits: []
          command:
            type: confer
            move: 1
            prompt: p2-0
        - id: c
          label: Go along with the others
          code: sorry.go_along
          values: {}
          command:
            type: confer
            move: any
            prompt: p2-0
    ConfidedEvent:
      description: A silenced seat's chat message, or the reason for its dispute.
      type: object
      properties:
        type:
          type: string
          const: confided
        seat:
          type: integer
        message:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - seat
      - message
      - rule
      - seen_by
      - text
      examples:
      - type: confided
        seat: 0
        message: text
        rule: table
        seen_by:
        - 1
        text: 'Ann, silenced, says to the arbiter alone: text'
    CorrectCommand:
      description: A correction that the table agreed to, as JSON.
      type: object
      properties:
        type:
          type: string
          const: correct
        correction:
          $ref: '#/components/schemas/Correction'
      required:
      - type
      - correction
      examples:
      - type: correct
        correction:
          transfers:
          - from: null
            to: 0
            cash: 60
    Correction:
      description: A change of position that a dispute proposes.
      anyOf:
      - $ref: '#/components/schemas/MonopolyCorrection'
      - $ref: '#/components/schemas/SorryCorrection'
    CorrectionAgreedEvent:
      description: A correction waits for the next rest.
      type: object
      properties:
        type:
          type: string
          const: correction_agreed
        correction:
          $ref: '#/components/schemas/Correction'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - correction
      - rule
      - text
      examples:
      - type: correction_agreed
        correction:
          transfers:
          - from: null
            to: 0
            cash: 60
        rule: dispute
        text: A correction is agreed, and will be made as soon as no move is under way.
    CorrectionSettledEvent:
      description: The oldest waiting correction has been made, or can no longer be.
      type: object
      properties:
        type:
          type: string
          const: correction_settled
        made:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - made
      - rule
      - text
      examples:
      - type: correction_settled
        made: true
        rule: dispute
        text: The correction is made.
    CreateCommand:
      description: Open a table.
      type: object
      properties:
        type:
          type: string
          const: create
        ruleset:
          type: string
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatRequest'
        options:
          $ref: '#/components/schemas/Options'
      required:
      - type
      - ruleset
      - seats
      - options
      examples:
      - type: create
        ruleset: sorry-democrat
        seats:
        - name: Red
        - name: Blue
        - name: Yellow
        - name: Green
        options:
          ties: confer
    CreateGame:
      description: A new game. It starts when all seats are taken.
      oneOf:
      - $ref: '#/components/schemas/PowersMonopolyRequest'
      - $ref: '#/components/schemas/MonopolyRequest'
      - $ref: '#/components/schemas/SorryDemocratRequest'
      - $ref: '#/components/schemas/PolitricksRequest'
      discriminator:
        propertyName: ruleset
        mapping:
          powers-monopoly: '#/components/schemas/PowersMonopolyRequest'
          monopoly: '#/components/schemas/MonopolyRequest'
          sorry-democrat: '#/components/schemas/SorryDemocratRequest'
          politricks: '#/components/schemas/PolitricksRequest'
      examples:
      - ruleset: powers-monopoly
        seats:
        - name: Ann
        - name: Bot
          bot: standard
        - {}
        options:
          turn_seconds: 60
    CreatePlayer:
      description: The name need not be unique.
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
      required:
      - name
      additionalProperties: false
    CreateWebhook:
      description: The `url` must be under one of the origins that the server's operator has listed.
      type: object
      properties:
        url:
          type: string
          maxLength: 2000
      required:
      - url
      additionalProperties: false
    DebtFacts:
      description: What is owed.
      type: object
      properties:
        amount:
          type: integer
      required:
      - amount
    DebtPrompt:
      description: Raise money, or go bankrupt.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: debt
          facts:
            $ref: '#/components/schemas/DebtFacts'
        required:
        - kind
        - facts
      examples:
      - id: p250-1
        seat: 1
        kind: debt
        power: null
        about: 2
        text: You owe Cy $130. Raise $47 more, or go bankrupt.
        code: debt.question
        values:
          seat: 2
          amount: 130
          shortfall: 47
        facts:
          amount: 130
        deadline: '2027-01-01T12:00:30.000Z'
        default:
          type: raise_cash
          prompt: p250-1
        options:
        - id: a
          label: Mortgage and sell until it is covered
          code: debt.raise_cash
          values: {}
          command:
            type: raise_cash
            prompt: p250-1
        - id: b
          label: Sell a building on Tennessee Avenue for $50
          code: sell.one
          values:
            square: 18
            amount: 50
          command:
            type: sell
            squares:
            - 18
            prompt: p250-1
          schema:
            type: object
            properties:
              squares:
                type: array
                items:
                  enum:
                  - 18
                  - 19
                minItems: 1
                maxItems: 10
            required:
            - squares
        - id: c
          label: Sell a building on New York Avenue for $50
          code: sell.one
          values:
            square: 19
            amount: 50
          command:
            type: sell
            squares:
            - 19
            prompt: p250-1
          schema:
            type: object
            properties:
              squares:
                type: array
                items:
                  enum:
                  - 18
                  - 19
                minItems: 1
                maxItems: 10
            required:
            - squares
    Departure:
      description: You no longer sit in this game.
      type: object
      properties:
        id:
          type: string
        left:
          type: boolean
          description: Always true.
      required:
      - id
      - left
    DisputeCommand:
      description: Have a record decided again, and propose going back to just before it, or else a `correction`.
      type: object
      properties:
        type:
          type: string
          const: dispute
        record:
          type: integer
          minimum: 1
          description: The number of a record.
        reason:
          type: string
          minLength: 1
          maxLength: 500
        correction:
          anyOf:
          - $ref: '#/components/schemas/Correction'
          - type: 'null'
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - record
      - reason
      examples:
      - type: dispute
        record: 451
        reason: I think this is wrong
    DisputeNotedEvent:
      description: 'The disputed record has no remedy: it began the game, is already undone, or no move has followed.'
      type: object
      properties:
        type:
          type: string
          const: dispute_noted
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: dispute_noted
        seat: 0
        rule: table
        text: There is nothing to take back, so the dispute is only noted.
    DisputedEvent:
      description: 'A seat disputes a record. `holds` is whether deciding it again gave the same record.


        The `reason` of a silenced seat is empty here, and is `confided` instead.'
      type: object
      properties:
        type:
          type: string
          const: disputed
        seat:
          type: integer
        record:
          type: integer
        reason:
          type: string
        holds:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - record
      - reason
      - holds
      - rule
      - text
      examples:
      - type: disputed
        seat: 0
        record: 155
        reason: I think this is wrong
        holds: true
        rule: dispute
        text: 'Ann disputes record 155: "I think this is wrong". Decided again, it holds.'
    Divergence:
      description: The rules disagree with `record` of the log. Any seat may `undo` to `rewind_to`, with no vote.
      type: object
      properties:
        record:
          type: integer
        rewind_to:
          type:
          - integer
          - 'null'
        text:
          type: string
      required:
      - record
      - rewind_to
      - text
    Draw:
      description: 'One use of chance: candidate number `value` was picked `among` so many, for `what`.'
      type: array
      items:
        anyOf:
        - type: string
        - type: integer
        - type: boolean
      minItems: 4
      maxItems: 4
    DrawPrompt:
      description: Draw the next card. Any seat may.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: draw
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p1-0
        seat: 0
        kind: draw
        power: null
        about: null
        text: Draw the next card.
        code: sorry.question_draw
        values: {}
        facts: {}
        deadline: null
        default:
          type: draw
          prompt: p1-0
        options:
        - id: a
          label: Draw a card
          code: sorry.draw
          values: {}
          command:
            type: draw
            prompt: p1-0
        - id: b
          label: Draw several
          code: sorry.draw_several
          values: {}
          command:
            type: draw
            count: 10
            prompt: p1-0
          schema:
            type: object
            properties:
              count:
                type: integer
                minimum: 1
                maximum: 100
            required:
            - count
    EndGameCommand:
      description: The arbiter ends the game, which is scored as it stands.
      type: object
      properties:
        type:
          type: string
          const: end_game
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: end_game
    EndTurnPrompt:
      description: 'Your turn, after the last roll: manage, or end it.'
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: end_turn
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p2-2
        seat: 2
        kind: end_turn
        power: null
        about: null
        text: Manage your property, or end your turn.
        code: turn.question_end
        values: {}
        facts: {}
        deadline: '2027-01-01T12:02:00.000Z'
        default:
          type: end_turn
          prompt: p2-2
        options:
        - id: a
          label: End turn
          code: turn.end
          values: {}
          command:
            type: end_turn
            prompt: p2-2
        - id: b
          label: 'Propose a trade, such as: Cy gives Di $1'
          code: trade.propose
          values:
            transfers:
            - from: 2
              to: 3
              cash: 1
          command:
            type: offer_trade
            transfers:
            - from: 2
              to: 3
              cash: 1
            prompt: p2-2
          schema:
            type: object
            properties:
              transfers:
                type: array
                items:
                  title: Transfer
                  description: What one party to a trade gives another.
                  type: object
                  properties:
                    from:
                      description: A seat, counted from 0.
                      type: integer
                      minimum: 0
                      maximum: 7
                    to:
                      description: A seat, counted from 0.
                      type: integer
                      minimum: 0
                      maximum: 7
                    cash:
                      type: integer
                      minimum: 0
                      maximum: 1000000
                      default: 0
                    squares:
                      type: array
                      items:
                        description: A square, counted from GO, which is 0.
                        type: integer
                        minimum: 0
                        maximum: 39
                      maxItems: 40
                      default: []
                    jail_cards:
                      description: How many, or their ids.
                      anyOf:
                      - type: integer
                        minimum: 0
                        maximum: 2
                      - type: array
                        items:
                          type: string
                          maxLength: 40
                        maxItems: 52
                      default: []
                    powers:
                      type: array
                      items:
                        type: string
                        maxLength: 40
                      maxItems: 52
                      default: []
                  required:
                  - from
                  - to
                  additionalProperties: false
                maxItems: 56
                minItems: 1
            required:
            - transfers
    EntropyCommittedEvent:
      description: A seat binds itself to 32 secret bytes, by their SHA-256.
      type: object
      properties:
        type:
          type: string
          const: entropy_committed
        seat:
          type: integer
        commitment:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - commitment
      - rule
      - text
      examples:
      - type: entropy_committed
        seat: 0
        commitment: 5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f
        rule: table
        text: Ann seals a share of the dice.
    EntropyRevealedEvent:
      description: What a seat committed to. It is mixed into the dice.
      type: object
      properties:
        type:
          type: string
          const: entropy_revealed
        seat:
          type: integer
        value:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - value
      - rule
      - text
      examples:
      - type: entropy_revealed
        seat: 0
        value: c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4
        rule: table
        text: Ann reveals their share of the dice.
    EntropyWithheldEvent:
      description: A seat has declined to reveal, or has run out of time.
      type: object
      properties:
        type:
          type: string
          const: entropy_withheld
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: entropy_withheld
        seat: 0
        rule: table
        text: Ann has not revealed their share of the dice, so the game does without it.
    Erasure:
      description: The words are gone from this game. Its hashes, receipts and audit still hold.
      type: object
      properties:
        record:
          type: integer
        erased:
          type: integer
          description: How many texts, counting any that were erased already.
        note:
          type: string
          description: 'Where other copies may be. Default: "A fork or a rematch of this game has its own copy of
            these words, which must be erased there. Exports and backups that were made before now still hold them.".'
      required:
      - record
      - erased
      - note
    ErrorCode:
      description: A stable name for programs. Each response lists the meanings of its codes.
      type: string
      enum:
      - bad_json
      - malformed_request
      - too_deep
      - api_key_required
      - bad_ticket
      - bad_token
      - ticket_expired
      - token_required
      - bad_invite
      - bad_signature
      - invite_required
      - not_yours
      - signature_required
      - stale_signature
      - no_such_game
      - no_such_record
      - no_such_ruleset
      - no_such_webhook
      - not_found
      - method_not_allowed
      - already_seated
      - already_started
      - diverged
      - game_finished
      - game_full
      - illegal
      - limit_reached
      - not_asked
      - not_erasable
      - not_finished
      - not_paused
      - not_playing
      - nothing_to_erase
      - nothing_to_undo
      - prompt_closed
      - prompt_parked
      - record_limit
      - seat_taken
      - too_late
      - too_many_webhooks
      - vote_open
      - body_too_large
      - ambiguous
      - idempotency_key_reused
      - invalid
      - origin_not_allowed
      - unknown_command
      - unknown_ruleset
      - unreadable_export
      - weak_idempotency_key
      - rate_limited
      - too_many_audits
      - too_many_streams
      - internal_error
      - outcome_unknown
      - unavailable
      - unhealthy
    Event:
      description: 'A fact, with the `rule` that caused it. New types may be added: show their `text`.'
      oneOf:
      - $ref: '#/components/schemas/MonopolyAuctionClosedEvent'
      - $ref: '#/components/schemas/MonopolyAuctionOpenedEvent'
      - $ref: '#/components/schemas/MonopolyBidPlacedEvent'
      - $ref: '#/components/schemas/MonopolyBidSealedEvent'
      - $ref: '#/components/schemas/MonopolyBidderLeftEvent'
      - $ref: '#/components/schemas/MonopolyBidsShownEvent'
      - $ref: '#/components/schemas/MonopolyBillsCountedEvent'
      - $ref: '#/components/schemas/MonopolyBombExplodedEvent'
      - $ref: '#/components/schemas/MonopolyBombPlantedEvent'
      - $ref: '#/components/schemas/PolitricksBouncedEvent'
      - $ref: '#/components/schemas/MonopolyBuildingsSetEvent'
      - $ref: '#/components/schemas/MonopolyBuiltEvent'
      - $ref: '#/components/schemas/MonopolyCardDiscardedEvent'
      - $ref: '#/components/schemas/MonopolyCardDrawnEvent'
      - $ref: '#/components/schemas/MonopolyCardIgnoredEvent'
      - $ref: '#/components/schemas/MonopolyCardKeptEvent'
      - $ref: '#/components/schemas/MonopolyCardsSeenEvent'
      - $ref: '#/components/schemas/MonopolyCeilingSetEvent'
      - $ref: '#/components/schemas/MonopolyCeilingTestedEvent'
      - $ref: '#/components/schemas/MonopolyChargeWaivedEvent'
      - $ref: '#/components/schemas/MonopolyClaimChallengedEvent'
      - $ref: '#/components/schemas/MonopolyClaimStoodEvent'
      - $ref: '#/components/schemas/ClocksExtendedEvent'
      - $ref: '#/components/schemas/MonopolyConditionProbedEvent'
      - $ref: '#/components/schemas/MonopolyConditionSealedEvent'
      - $ref: '#/components/schemas/MonopolyConditionSetEvent'
      - $ref: '#/components/schemas/MonopolyConditionUnsealedEvent'
      - $ref: '#/components/schemas/SorryConferenceOpenedEvent'
      - $ref: '#/components/schemas/ConfidedEvent'
      - $ref: '#/components/schemas/CorrectionAgreedEvent'
      - $ref: '#/components/schemas/CorrectionSettledEvent'
      - $ref: '#/components/schemas/PolitricksCourseLaidEvent'
      - $ref: '#/components/schemas/MonopolyCurseLiftedEvent'
      - $ref: '#/components/schemas/MonopolyCursedEvent'
      - $ref: '#/components/schemas/MonopolyDealFellThroughEvent'
      - $ref: '#/components/schemas/MonopolyDebtOwedEvent'
      - $ref: '#/components/schemas/MonopolyDeclinedEvent'
      - $ref: '#/components/schemas/MonopolyDeedDrawnEvent'
      - $ref: '#/components/schemas/MonopolyDeedMovedEvent'
      - $ref: '#/components/schemas/MonopolyDeedUnsoldEvent'
      - $ref: '#/components/schemas/MonopolyDiceHiddenEvent'
      - $ref: '#/components/schemas/MonopolyDiceRolledEvent'
      - $ref: '#/components/schemas/MonopolyDiceSetEvent'
      - $ref: '#/components/schemas/DisputeNotedEvent'
      - $ref: '#/components/schemas/DisputedEvent'
      - $ref: '#/components/schemas/MonopolyDoublesRolledEvent'
      - $ref: '#/components/schemas/PolitricksEconomySetEvent'
      - $ref: '#/components/schemas/EntropyCommittedEvent'
      - $ref: '#/components/schemas/EntropyRevealedEvent'
      - $ref: '#/components/schemas/EntropyWithheldEvent'
      - $ref: '#/components/schemas/MonopolyFactToldEvent'
      - $ref: '#/components/schemas/SorryFedUpDeclaredEvent'
      - $ref: '#/components/schemas/MonopolyFirstLapRunEvent'
      - $ref: '#/components/schemas/MonopolyFirstPlayerChosenEvent'
      - $ref: '#/components/schemas/GameClosingEvent'
      - $ref: '#/components/schemas/GameCreatedEvent'
      - $ref: '#/components/schemas/GameEndedEvent'
      - $ref: '#/components/schemas/GameFinishedEvent'
      - $ref: '#/components/schemas/GameForkedEvent'
      - $ref: '#/components/schemas/GamePausedEvent'
      - $ref: '#/components/schemas/GameResumedEvent'
      - $ref: '#/components/schemas/GameScoredEvent'
      - $ref: '#/components/schemas/GameStartedEvent'
      - $ref: '#/components/schemas/GameSuspendedEvent'
      - $ref: '#/components/schemas/MonopolyGraftedEvent'
      - $ref: '#/components/schemas/MonopolyGraftsEndedEvent'
      - $ref: '#/components/schemas/GuestSeatedEvent'
      - $ref: '#/components/schemas/MonopolyHandRaisedEvent'
      - $ref: '#/components/schemas/MonopolyHeldCardPlayedEvent'
      - $ref: '#/components/schemas/MonopolyHoardChangedEvent'
      - $ref: '#/components/schemas/MonopolyInsuranceClaimedEvent'
      - $ref: '#/components/schemas/MonopolyInsuredEvent'
      - $ref: '#/components/schemas/MonopolyIntervalJoinedEvent'
      - $ref: '#/components/schemas/MonopolyIntervalOpenedEvent'
      - $ref: '#/components/schemas/MonopolyIntervalPassedEvent'
      - $ref: '#/components/schemas/MonopolyJailCardMovedEvent'
      - $ref: '#/components/schemas/MonopolyJailRollFailedEvent'
      - $ref: '#/components/schemas/MonopolyJailSkippedEvent'
      - $ref: '#/components/schemas/MonopolyJailedEvent'
      - $ref: '#/components/schemas/KeyChangedEvent'
      - $ref: '#/components/schemas/KeyRegisteredEvent'
      - $ref: '#/components/schemas/MonopolyMessageHeldEvent'
      - $ref: '#/components/schemas/MonopolyMortgageDatedEvent'
      - $ref: '#/components/schemas/MonopolyMortgagedEvent'
      - $ref: '#/components/schemas/SorryMoveBarredEvent'
      - $ref: '#/components/schemas/MonopolyMovedEvent'
      - $ref: '#/components/schemas/SorryNeedAndLeadFixedEvent'
      - $ref: '#/components/schemas/MonopolyNegatedEvent'
      - $ref: '#/components/schemas/MonopolyNumberTweakedEvent'
      - $ref: '#/components/schemas/MonopolyOfferAcceptedEvent'
      - $ref: '#/components/schemas/MonopolyOfferClosedEvent'
      - $ref: '#/components/schemas/MonopolyOrderCappedEvent'
      - $ref: '#/components/schemas/MonopolyOwnTipSetEvent'
      - $ref: '#/components/schemas/MonopolyPaidEvent'
      - $ref: '#/components/schemas/MonopolyPassedGoEvent'
      - $ref: '#/components/schemas/PausedByArbiterEvent'
      - $ref: '#/components/schemas/SorryPawnMovedEvent'
      - $ref: '#/components/schemas/SorryPawnsPlacedEvent'
      - $ref: '#/components/schemas/MonopolyPlantingBarredEvent'
      - $ref: '#/components/schemas/MonopolyPlayerPlacedEvent'
      - $ref: '#/components/schemas/MonopolyPointEarnedEvent'
      - $ref: '#/components/schemas/PositionSetEvent'
      - $ref: '#/components/schemas/MonopolyPotFedEvent'
      - $ref: '#/components/schemas/MonopolyPotStartedEvent'
      - $ref: '#/components/schemas/MonopolyPowerCopiedEvent'
      - $ref: '#/components/schemas/MonopolyPowerEndedEvent'
      - $ref: '#/components/schemas/MonopolyPowerMovedEvent'
      - $ref: '#/components/schemas/MonopolyPowerSwitchedEvent'
      - $ref: '#/components/schemas/MonopolyPowerUsedEvent'
      - $ref: '#/components/schemas/MonopolyPowersDealtEvent'
      - $ref: '#/components/schemas/MonopolyPromiseKeptEvent'
      - $ref: '#/components/schemas/MonopolyQuestionJudgedEvent'
      - $ref: '#/components/schemas/MonopolyQuestionPutEvent'
      - $ref: '#/components/schemas/MonopolyQuestionReferredEvent'
      - $ref: '#/components/schemas/ReissuedEvent'
      - $ref: '#/components/schemas/MonopolyReleasedEvent'
      - $ref: '#/components/schemas/MonopolyRentDemandedEvent'
      - $ref: '#/components/schemas/ReplacementAskedEvent'
      - $ref: '#/components/schemas/ReplacementFailedEvent'
      - $ref: '#/components/schemas/ReplacementVotedEvent'
      - $ref: '#/components/schemas/MonopolyResignedEvent'
      - $ref: '#/components/schemas/ResultAcceptedEvent'
      - $ref: '#/components/schemas/RevealsAskedEvent'
      - $ref: '#/components/schemas/MonopolyRollClaimedEvent'
      - $ref: '#/components/schemas/PolitricksRunEndedEvent'
      - $ref: '#/components/schemas/PolitricksRunStartedEvent'
      - $ref: '#/components/schemas/SaidEvent'
      - $ref: '#/components/schemas/ScenarioSetEvent'
      - $ref: '#/components/schemas/SeatAbsentEvent'
      - $ref: '#/components/schemas/SorrySeatConferredEvent'
      - $ref: '#/components/schemas/SeatHandedEvent'
      - $ref: '#/components/schemas/SeatLeftEvent'
      - $ref: '#/components/schemas/SorrySeatPassedOverEvent'
      - $ref: '#/components/schemas/SeatReplacedEvent'
      - $ref: '#/components/schemas/SeatReturnedEvent'
      - $ref: '#/components/schemas/SeatTakenEvent'
      - $ref: '#/components/schemas/MonopolySecretLearnedEvent'
      - $ref: '#/components/schemas/SorrySevenSharedEvent'
      - $ref: '#/components/schemas/MonopolySideDueEvent'
      - $ref: '#/components/schemas/MonopolySideSkippedEvent'
      - $ref: '#/components/schemas/MonopolySilencedEvent'
      - $ref: '#/components/schemas/MonopolySilencerAimedEvent'
      - $ref: '#/components/schemas/MonopolySkippingEndedEvent'
      - $ref: '#/components/schemas/MonopolySoldEvent'
      - $ref: '#/components/schemas/SorryCardDiscardedEvent'
      - $ref: '#/components/schemas/SorryCardDrawnEvent'
      - $ref: '#/components/schemas/SorryDeckReshuffledEvent'
      - $ref: '#/components/schemas/MonopolySpotLeftEvent'
      - $ref: '#/components/schemas/StandingAnswersChangedEvent'
      - $ref: '#/components/schemas/MonopolyStartingCashSetEvent'
      - $ref: '#/components/schemas/MonopolyStuckEvent'
      - $ref: '#/components/schemas/SorrySwapSkippedEvent'
      - $ref: '#/components/schemas/MonopolyTalliedEvent'
      - $ref: '#/components/schemas/MonopolyTallyInheritedEvent'
      - $ref: '#/components/schemas/MonopolyTallyLineSettledEvent'
      - $ref: '#/components/schemas/SorryTieSettledEvent'
      - $ref: '#/components/schemas/TimeBankUsedEvent'
      - $ref: '#/components/schemas/TimeCalledEvent'
      - $ref: '#/components/schemas/TimedOutEvent'
      - $ref: '#/components/schemas/MonopolyTipSetEvent'
      - $ref: '#/components/schemas/TokenReplacedEvent'
      - $ref: '#/components/schemas/PolitricksToppledEvent'
      - $ref: '#/components/schemas/MonopolyTradeOfferedEvent'
      - $ref: '#/components/schemas/MonopolyTurnBeganEvent'
      - $ref: '#/components/schemas/MonopolyTurnCutEvent'
      - $ref: '#/components/schemas/UndoneEvent'
      - $ref: '#/components/schemas/MonopolyUnmortgagedEvent'
      - $ref: '#/components/schemas/PolitricksUpgradeBoughtEvent'
      - $ref: '#/components/schemas/MonopolyUtilitiesLockedEvent'
      - $ref: '#/components/schemas/VoteClosedEvent'
      - $ref: '#/components/schemas/VoteOpenedEvent'
      - $ref: '#/components/schemas/VotedEvent'
      - $ref: '#/components/schemas/MonopolyWentBankruptEvent'
      - $ref: '#/components/schemas/MonopolyWordGivenEvent'
      - $ref: '#/components/schemas/MonopolyZapEarnedEvent'
      - $ref: '#/components/schemas/MonopolyZappedEvent'
      - $ref: '#/components/schemas/HiddenEvent'
      discriminator:
        propertyName: type
        mapping:
          auction_closed: '#/components/schemas/MonopolyAuctionClosedEvent'
          auction_opened: '#/components/schemas/MonopolyAuctionOpenedEvent'
          bid_placed: '#/components/schemas/MonopolyBidPlacedEvent'
          bid_sealed: '#/components/schemas/MonopolyBidSealedEvent'
          bidder_left: '#/components/schemas/MonopolyBidderLeftEvent'
          bids_shown: '#/components/schemas/MonopolyBidsShownEvent'
          bills_counted: '#/components/schemas/MonopolyBillsCountedEvent'
          bomb_exploded: '#/components/schemas/MonopolyBombExplodedEvent'
          bomb_planted: '#/components/schemas/MonopolyBombPlantedEvent'
          bounced: '#/components/schemas/PolitricksBouncedEvent'
          buildings_set: '#/components/schemas/MonopolyBuildingsSetEvent'
          built: '#/components/schemas/MonopolyBuiltEvent'
          card_discarded: '#/components/schemas/MonopolyCardDiscardedEvent'
          card_drawn: '#/components/schemas/MonopolyCardDrawnEvent'
          card_ignored: '#/components/schemas/MonopolyCardIgnoredEvent'
          card_kept: '#/components/schemas/MonopolyCardKeptEvent'
          cards_seen: '#/components/schemas/MonopolyCardsSeenEvent'
          ceiling_set: '#/components/schemas/MonopolyCeilingSetEvent'
          ceiling_tested: '#/components/schemas/MonopolyCeilingTestedEvent'
          charge_waived: '#/components/schemas/MonopolyChargeWaivedEvent'
          claim_challenged: '#/components/schemas/MonopolyClaimChallengedEvent'
          claim_stood: '#/components/schemas/MonopolyClaimStoodEvent'
          clocks_extended: '#/components/schemas/ClocksExtendedEvent'
          condition_probed: '#/components/schemas/MonopolyConditionProbedEvent'
          condition_sealed: '#/components/schemas/MonopolyConditionSealedEvent'
          condition_set: '#/components/schemas/MonopolyConditionSetEvent'
          condition_unsealed: '#/components/schemas/MonopolyConditionUnsealedEvent'
          conference_opened: '#/components/schemas/SorryConferenceOpenedEvent'
          confided: '#/components/schemas/ConfidedEvent'
          correction_agreed: '#/components/schemas/CorrectionAgreedEvent'
          correction_settled: '#/components/schemas/CorrectionSettledEvent'
          course_laid: '#/components/schemas/PolitricksCourseLaidEvent'
          curse_lifted: '#/components/schemas/MonopolyCurseLiftedEvent'
          cursed: '#/components/schemas/MonopolyCursedEvent'
          deal_fell_through: '#/components/schemas/MonopolyDealFellThroughEvent'
          debt_owed: '#/components/schemas/MonopolyDebtOwedEvent'
          declined: '#/components/schemas/MonopolyDeclinedEvent'
          deed_drawn: '#/components/schemas/MonopolyDeedDrawnEvent'
          deed_moved: '#/components/schemas/MonopolyDeedMovedEvent'
          deed_unsold: '#/components/schemas/MonopolyDeedUnsoldEvent'
          dice_hidden: '#/components/schemas/MonopolyDiceHiddenEvent'
          dice_rolled: '#/components/schemas/MonopolyDiceRolledEvent'
          dice_set: '#/components/schemas/MonopolyDiceSetEvent'
          dispute_noted: '#/components/schemas/DisputeNotedEvent'
          disputed: '#/components/schemas/DisputedEvent'
          doubles_rolled: '#/components/schemas/MonopolyDoublesRolledEvent'
          economy_set: '#/components/schemas/PolitricksEconomySetEvent'
          entropy_committed: '#/components/schemas/EntropyCommittedEvent'
          entropy_revealed: '#/components/schemas/EntropyRevealedEvent'
          entropy_withheld: '#/components/schemas/EntropyWithheldEvent'
          fact_told: '#/components/schemas/MonopolyFactToldEvent'
          fed_up_declared: '#/components/schemas/SorryFedUpDeclaredEvent'
          first_lap_run: '#/components/schemas/MonopolyFirstLapRunEvent'
          first_player_chosen: '#/components/schemas/MonopolyFirstPlayerChosenEvent'
          game_closing: '#/components/schemas/GameClosingEvent'
          game_created: '#/components/schemas/GameCreatedEvent'
          game_ended: '#/components/schemas/GameEndedEvent'
          game_finished: '#/components/schemas/GameFinishedEvent'
          game_forked: '#/components/schemas/GameForkedEvent'
          game_paused: '#/components/schemas/GamePausedEvent'
          game_resumed: '#/components/schemas/GameResumedEvent'
          game_scored: '#/components/schemas/GameScoredEvent'
          game_started: '#/components/schemas/GameStartedEvent'
          game_suspended: '#/components/schemas/GameSuspendedEvent'
          grafted: '#/components/schemas/MonopolyGraftedEvent'
          grafts_ended: '#/components/schemas/MonopolyGraftsEndedEvent'
          guest_seated: '#/components/schemas/GuestSeatedEvent'
          hand_raised: '#/components/schemas/MonopolyHandRaisedEvent'
          held_card_played: '#/components/schemas/MonopolyHeldCardPlayedEvent'
          hoard_changed: '#/components/schemas/MonopolyHoardChangedEvent'
          insurance_claimed: '#/components/schemas/MonopolyInsuranceClaimedEvent'
          insured: '#/components/schemas/MonopolyInsuredEvent'
          interval_joined: '#/components/schemas/MonopolyIntervalJoinedEvent'
          interval_opened: '#/components/schemas/MonopolyIntervalOpenedEvent'
          interval_passed: '#/components/schemas/MonopolyIntervalPassedEvent'
          jail_card_moved: '#/components/schemas/MonopolyJailCardMovedEvent'
          jail_roll_failed: '#/components/schemas/MonopolyJailRollFailedEvent'
          jail_skipped: '#/components/schemas/MonopolyJailSkippedEvent'
          jailed: '#/components/schemas/MonopolyJailedEvent'
          key_changed: '#/components/schemas/KeyChangedEvent'
          key_registered: '#/components/schemas/KeyRegisteredEvent'
          message_held: '#/components/schemas/MonopolyMessageHeldEvent'
          mortgage_dated: '#/components/schemas/MonopolyMortgageDatedEvent'
          mortgaged: '#/components/schemas/MonopolyMortgagedEvent'
          move_barred: '#/components/schemas/SorryMoveBarredEvent'
          moved: '#/components/schemas/MonopolyMovedEvent'
          need_and_lead_fixed: '#/components/schemas/SorryNeedAndLeadFixedEvent'
          negated: '#/components/schemas/MonopolyNegatedEvent'
          number_tweaked: '#/components/schemas/MonopolyNumberTweakedEvent'
          offer_accepted: '#/components/schemas/MonopolyOfferAcceptedEvent'
          offer_closed: '#/components/schemas/MonopolyOfferClosedEvent'
          order_capped: '#/components/schemas/MonopolyOrderCappedEvent'
          own_tip_set: '#/components/schemas/MonopolyOwnTipSetEvent'
          paid: '#/components/schemas/MonopolyPaidEvent'
          passed_go: '#/components/schemas/MonopolyPassedGoEvent'
          paused_by_arbiter: '#/components/schemas/PausedByArbiterEvent'
          pawn_moved: '#/components/schemas/SorryPawnMovedEvent'
          pawns_placed: '#/components/schemas/SorryPawnsPlacedEvent'
          planting_barred: '#/components/schemas/MonopolyPlantingBarredEvent'
          player_placed: '#/components/schemas/MonopolyPlayerPlacedEvent'
          point_earned: '#/components/schemas/MonopolyPointEarnedEvent'
          position_set: '#/components/schemas/PositionSetEvent'
          pot_fed: '#/components/schemas/MonopolyPotFedEvent'
          pot_started: '#/components/schemas/MonopolyPotStartedEvent'
          power_copied: '#/components/schemas/MonopolyPowerCopiedEvent'
          power_ended: '#/components/schemas/MonopolyPowerEndedEvent'
          power_moved: '#/components/schemas/MonopolyPowerMovedEvent'
          power_switched: '#/components/schemas/MonopolyPowerSwitchedEvent'
          power_used: '#/components/schemas/MonopolyPowerUsedEvent'
          powers_dealt: '#/components/schemas/MonopolyPowersDealtEvent'
          promise_kept: '#/components/schemas/MonopolyPromiseKeptEvent'
          question_judged: '#/components/schemas/MonopolyQuestionJudgedEvent'
          question_put: '#/components/schemas/MonopolyQuestionPutEvent'
          question_referred: '#/components/schemas/MonopolyQuestionReferredEvent'
          reissued: '#/components/schemas/ReissuedEvent'
          released: '#/components/schemas/MonopolyReleasedEvent'
          rent_demanded: '#/components/schemas/MonopolyRentDemandedEvent'
          replacement_asked: '#/components/schemas/ReplacementAskedEvent'
          replacement_failed: '#/components/schemas/ReplacementFailedEvent'
          replacement_voted: '#/components/schemas/ReplacementVotedEvent'
          resigned: '#/components/schemas/MonopolyResignedEvent'
          result_accepted: '#/components/schemas/ResultAcceptedEvent'
          reveals_asked: '#/components/schemas/RevealsAskedEvent'
          roll_claimed: '#/components/schemas/MonopolyRollClaimedEvent'
          run_ended: '#/components/schemas/PolitricksRunEndedEvent'
          run_started: '#/components/schemas/PolitricksRunStartedEvent'
          said: '#/components/schemas/SaidEvent'
          scenario_set: '#/components/schemas/ScenarioSetEvent'
          seat_absent: '#/components/schemas/SeatAbsentEvent'
          seat_conferred: '#/components/schemas/SorrySeatConferredEvent'
          seat_handed: '#/components/schemas/SeatHandedEvent'
          seat_left: '#/components/schemas/SeatLeftEvent'
          seat_passed_over: '#/components/schemas/SorrySeatPassedOverEvent'
          seat_replaced: '#/components/schemas/SeatReplacedEvent'
          seat_returned: '#/components/schemas/SeatReturnedEvent'
          seat_taken: '#/components/schemas/SeatTakenEvent'
          secret_learned: '#/components/schemas/MonopolySecretLearnedEvent'
          seven_shared: '#/components/schemas/SorrySevenSharedEvent'
          side_due: '#/components/schemas/MonopolySideDueEvent'
          side_skipped: '#/components/schemas/MonopolySideSkippedEvent'
          silenced: '#/components/schemas/MonopolySilencedEvent'
          silencer_aimed: '#/components/schemas/MonopolySilencerAimedEvent'
          skipping_ended: '#/components/schemas/MonopolySkippingEndedEvent'
          sold: '#/components/schemas/MonopolySoldEvent'
          sorry_card_discarded: '#/components/schemas/SorryCardDiscardedEvent'
          sorry_card_drawn: '#/components/schemas/SorryCardDrawnEvent'
          sorry_deck_reshuffled: '#/components/schemas/SorryDeckReshuffledEvent'
          spot_left: '#/components/schemas/MonopolySpotLeftEvent'
          standing_answers_changed: '#/components/schemas/StandingAnswersChangedEvent'
          starting_cash_set: '#/components/schemas/MonopolyStartingCashSetEvent'
          stuck: '#/components/schemas/MonopolyStuckEvent'
          swap_skipped: '#/components/schemas/SorrySwapSkippedEvent'
          tallied: '#/components/schemas/MonopolyTalliedEvent'
          tally_inherited: '#/components/schemas/MonopolyTallyInheritedEvent'
          tally_line_settled: '#/components/schemas/MonopolyTallyLineSettledEvent'
          tie_settled: '#/components/schemas/SorryTieSettledEvent'
          time_bank_used: '#/components/schemas/TimeBankUsedEvent'
          time_called: '#/components/schemas/TimeCalledEvent'
          timed_out: '#/components/schemas/TimedOutEvent'
          tip_set: '#/components/schemas/MonopolyTipSetEvent'
          token_replaced: '#/components/schemas/TokenReplacedEvent'
          toppled: '#/components/schemas/PolitricksToppledEvent'
          trade_offered: '#/components/schemas/MonopolyTradeOfferedEvent'
          turn_began: '#/components/schemas/MonopolyTurnBeganEvent'
          turn_cut: '#/components/schemas/MonopolyTurnCutEvent'
          undone: '#/components/schemas/UndoneEvent'
          unmortgaged: '#/components/schemas/MonopolyUnmortgagedEvent'
          upgrade_bought: '#/components/schemas/PolitricksUpgradeBoughtEvent'
          utilities_locked: '#/components/schemas/MonopolyUtilitiesLockedEvent'
          vote_closed: '#/components/schemas/VoteClosedEvent'
          vote_opened: '#/components/schemas/VoteOpenedEvent'
          voted: '#/components/schemas/VotedEvent'
          went_bankrupt: '#/components/schemas/MonopolyWentBankruptEvent'
          word_given: '#/components/schemas/MonopolyWordGivenEvent'
          zap_earned: '#/components/schemas/MonopolyZapEarnedEvent'
          zapped: '#/components/schemas/MonopolyZappedEvent'
          secret: '#/components/schemas/HiddenEvent'
    ExtendCommand:
      description: The server noticed a deadline too late, so the players get their time again.
      type: object
      properties:
        type:
          type: string
          const: extend
      required:
      - type
      examples:
      - type: extend
    Facts:
      description: 'The public values in `text`, named as in commands: `seat`, `square`, `amount` and so on.'
      type: object
      additionalProperties:
        anyOf:
        - type:
          - integer
          - string
          - boolean
          - 'null'
        - type: array
          items:
            type:
            - integer
            - string
            - boolean
            - 'null'
    FedUpPrompt:
      description: Another seat wants to stop. Play goes on whether or not you answer.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: fed_up
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p2-1
        seat: 1
        kind: fed_up
        power: null
        about: null
        text: Not everyone wants to go on. Are you fed up too?
        code: sorry.question_fed_up
        values: {}
        facts: {}
        deadline: null
        default:
          type: fed_up
          value: false
          prompt: p2-1
        options:
        - id: a
          label: I am fed up
          code: sorry.fed_up
          values: {}
          command:
            type: fed_up
            value: true
            prompt: p2-1
        - id: b
          label: Play on
          code: sorry.play_on
          values: {}
          command:
            type: fed_up
            value: false
            prompt: p2-1
    Finding:
      description: 'Whether the rules, given the same command, time and seed, write the same record.


        `before` and `after` are the game''s `state` as a spectator sees it; `before` is null for record 1.

        `steps` are as logged. If the record does not hold, `expected` has those that the rules give.'
      type: object
      properties:
        record:
          type: integer
        holds:
          type: boolean
        text:
          type: string
        before:
          anyOf:
          - $ref: '#/components/schemas/GameState'
          - type: 'null'
        after:
          $ref: '#/components/schemas/GameState'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
        expected:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Step'
          - type: 'null'
      required:
      - record
      - holds
      - text
      - before
      - after
      - steps
      - expected
    ForkGame:
      description: Without `seats`, the fork has the same names and bots, and you hold all the people.
      type: object
      properties:
        at:
          type: integer
          minimum: 1
          description: The record after which the new game carries on.
        seats:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SeatRequest'
            maxItems: 16
          - type: 'null'
        title:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Shown to all who see the game.
        tags:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          maxItems: 8
          description: For finding it in your own list.
      required:
      - at
      additionalProperties: false
    GameClosingEvent:
      description: The last move has been made, and can still be disputed.
      type: object
      properties:
        type:
          type: string
          const: game_closing
        winners:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - winners
      - rule
      - text
      examples:
      - type: game_closing
        winners:
        - 2
        rule: table
        text: The result stands unless somebody disputes it.
    GameCreatedEvent:
      description: A table is opened, and the server commits to its secret seed.
      type: object
      properties:
        type:
          type: string
          const: game_created
        game:
          type: string
        ruleset:
          type: string
        version:
          type: integer
        seats:
          type: integer
        options:
          $ref: '#/components/schemas/Options'
        commitment:
          type: string
        scripted:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - game
      - ruleset
      - version
      - seats
      - options
      - commitment
      - scripted
      - rule
      - text
      examples:
      - type: game_created
        game: game-20
        ruleset: powers-monopoly
        version: 1
        seats: 6
        options:
          turn_seconds: 120
          answer_seconds: 30
          interval_seconds: 180
          closing_seconds: 120
          abandon_seconds: 2592000
          bot_milliseconds: 0
          max_rounds: 40
          visibility: unlisted
          arbiter: false
          arbiter_seconds: 900
          undo_limit: 20
          dispute_limit: 5
          pause_limit: 5
          pool: null
          deal: random
          power_trading: false
        commitment: 36e9db58f15c9c95770b791484e72c8180dc4fb1f676c7060681cd2d36d6a802
        scripted: false
        rule: table
        text: A game of powers-monopoly is opened for 6.
    GameEndedEvent:
      description: The rules have ended the game.
      type: object
      properties:
        type:
          type: string
          const: game_ended
        winners:
          type: array
          items:
            type: integer
        reason:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - winners
      - reason
      - rule
      - text
      examples:
      - type: game_ended
        winners: []
        reason: $500,276 is still owed after the last run
        rule: K7
        text: 'The game is over, and nobody wins: $500,276 is still owed after the last run.'
    GameFinishedEvent:
      description: Nothing can be added to the log, and the seed is revealed.
      type: object
      properties:
        type:
          type: string
          const: game_finished
        winners:
          type: array
          items:
            type: integer
        abandoned:
          type: boolean
        seed:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - winners
      - abandoned
      - seed
      - rule
      - text
      examples:
      - type: game_finished
        winners:
        - 1
        abandoned: false
        seed: b17ef6d19c7a5b1ee83b907c595526dcb1eb06db8227d650d5dda0a9f4ce8cd9
        rule: table
        text: The game is finished, and its seed is revealed.
    GameForkedEvent:
      description: The game carries on from a position of another.
      type: object
      properties:
        type:
          type: string
          const: game_forked
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - rule
      - text
      examples:
      - type: game_forked
        rule: table
        text: 'This game is a fork: it carries on from a finished one, with fresh dice.'
    GamePausedEvent:
      description: The clocks stop until any seat resumes.
      type: object
      properties:
        type:
          type: string
          const: game_paused
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - rule
      - text
      examples:
      - type: game_paused
        rule: pause
        text: The game is paused. Any player may resume it.
    GameResumedEvent:
      description: The clocks run again.
      type: object
      properties:
        type:
          type: string
          const: game_resumed
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - rule
      - text
      examples:
      - type: game_resumed
        rule: pause
        text: Play resumes.
    GameScoredEvent:
      description: A game that cannot go on is scored as it stands.
      type: object
      properties:
        type:
          type: string
          const: game_scored
        winners:
          type: array
          items:
            type: integer
        reason:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - winners
      - reason
      - rule
      - text
      examples:
      - type: game_scored
        winners:
        - 1
        reason: nobody came back
        rule: table
        text: 'The game is scored as it stands, in favour of Bob: nobody came back.'
    GameStartedEvent:
      description: Every seat is taken.
      type: object
      properties:
        type:
          type: string
          const: game_started
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - rule
      - text
      examples:
      - type: game_started
        rule: table
        text: The game starts.
    GameState:
      description: A position, as you may see it.
      anyOf:
      - $ref: '#/components/schemas/MonopolyView'
      - $ref: '#/components/schemas/SorryView'
      - $ref: '#/components/schemas/PolitricksView'
    GameSuspendedEvent:
      description: Every clock has run out for two rounds. The game waits until somebody acts.
      type: object
      properties:
        type:
          type: string
          const: game_suspended
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - rule
      - text
      examples:
      - type: game_suspended
        rule: clock
        text: Nobody has played for two rounds, so the game is suspended.
    GuestSeatedEvent:
      description: 'A guest takes over a seat as it stands. The dice are as they were: a guest brings no entropy.'
      type: object
      properties:
        type:
          type: string
          const: guest_seated
        seat:
          type: integer
        name:
          type: string
        previous:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - name
      - previous
      - rule
      - text
      examples:
      - type: guest_seated
        seat: 0
        name: Ann
        previous: text
        rule: table
        text: Ann takes over the seat of text, who is absent.
    HandToBotCommand:
      description: Let a bot play your seat. Null takes it back.
      type: object
      properties:
        type:
          type: string
          const: hand_to_bot
        bot:
          anyOf:
          - type: string
            enum:
            - random
            - standard
          - type: 'null'
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: hand_to_bot
        bot: null
    Health:
      description: 'Which parts are working: `store`, `writes`, `dispatcher`, `worker`, `signing_key`, `key_file`,
        `archive`.'
      type: object
      properties:
        status:
          type: string
          const: ok
        checks:
          type: object
          additionalProperties:
            type: boolean
      required:
      - status
      - checks
    HearCommand:
      description: A chat message that the rules want to decide on.
      type: object
      properties:
        type:
          type: string
          const: hear
        text:
          type: string
      required:
      - type
      - text
      examples:
      - type: hear
        text: Hello!
    Hidden:
      description: A part of a record that you may not see until the game is finished.
      type: object
      properties:
        type:
          type: string
          const: secret
        digest:
          type: string
      required:
      - type
      - digest
    HiddenEvent:
      description: An event that you may not see until the game is finished.
      type: object
      properties:
        type:
          type: string
          const: secret
        digest:
          type: string
        rule:
          type: string
        text:
          type: string
      required:
      - type
      - digest
      - rule
      - text
      examples:
      - type: secret
        digest: 5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f5f
        rule: secret
        text: Something happens in secret.
    Inputs:
      description: All that is needed to decide a record again.
      type: object
      properties:
        counter:
          type: integer
          description: How many fair values the game had drawn before.
        draws:
          type: array
          items:
            $ref: '#/components/schemas/RecordedDraw'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RecordedMove'
        salt:
          type: string
      required:
      - counter
      - draws
      - moves
      - salt
    IntervalPrompt:
      description: 'Between turns: manage, then pass.'
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: interval
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p69-0
        seat: 0
        kind: interval
        power: null
        about: null
        text: 'Between turns: build, mortgage or trade, and pass when you are done.'
        code: interval.question
        values: {}
        facts: {}
        deadline: '2027-01-01T12:03:00.000Z'
        default:
          type: pass
          prompt: p69-0
        options:
        - id: a
          label: Done
          code: interval.done
          values: {}
          command:
            type: pass
            prompt: p69-0
        - id: b
          label: Mortgage Baltic Avenue for $30
          code: mortgage.take
          values:
            square: 3
            amount: 30
          command:
            type: mortgage
            square: 3
            prompt: p69-0
        - id: c
          label: Mortgage Vermont Avenue for $50
          code: mortgage.take
          values:
            square: 8
            amount: 50
          command:
            type: mortgage
            square: 8
            prompt: p69-0
    InviteCheck:
      description: The seat that the invite would give. There is none if it is used or replaced, or the table is
        full.
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
      required:
      - seat
    JoinCommand:
      description: Take an empty seat.
      type: object
      properties:
        type:
          type: string
          const: join
        name:
          type: string
          minLength: 1
          maxLength: 40
        entropy:
          type: string
          maxLength: 256
          description: Any text. It is mixed into the dice.
        commitment:
          type:
          - string
          - 'null'
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          x-since-version: 2
          description: 'In place of `entropy`: the SHA-256 of 32 secret bytes, to `reveal` once all are seated.'
        key:
          type:
          - string
          - 'null'
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          x-since-version: 2
          description: An Ed25519 public key, which must sign the seat's commands.
      required:
      - type
      - name
      examples:
      - type: join
        name: Bob
    JoinGame:
      description: A public game needs no invite.
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
        invite:
          type:
          - string
          - 'null'
          maxLength: 100
        entropy:
          type: string
          maxLength: 256
          description: Any text. It is mixed into the dice.
        commitment:
          type:
          - string
          - 'null'
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          x-since-version: 2
          description: 'In place of `entropy`: the SHA-256 of 32 secret bytes, to `reveal` once all are seated.'
        key:
          type:
          - string
          - 'null'
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          x-since-version: 2
          description: An Ed25519 public key, which must sign the seat's commands.
      required:
      - name
      additionalProperties: false
      examples:
      - name: Cy
        invite: 4ypsaxle
        entropy: any text
    Joined:
      description: 'Your seat, and the token that acts for it. Keep it: the server holds only its digest.'
      type: object
      properties:
        seat:
          type: integer
        token:
          type: string
      required:
      - seat
      - token
    Json:
      description: Any JSON value.
    JsonSchema:
      description: A JSON Schema (2020-12) for the fields that may be added or changed.
      type: object
      properties:
        type:
          type: string
        properties:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Json'
        required:
          type: array
          items:
            type: string
    KeyChangedEvent:
      description: A seat has another key, or none. `signed` is whether its old key agreed.
      type: object
      properties:
        type:
          type: string
          const: key_changed
        seat:
          type: integer
        key:
          type:
          - string
          - 'null'
        signed:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - key
      - signed
      - rule
      - text
      examples:
      - type: key_changed
        seat: 0
        key: 3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b
        signed: true
        rule: table
        text: Ann signs with a new key.
    KeyRegisteredEvent:
      description: Whoever has just taken the seat will sign its commands with this Ed25519 key.
      type: object
      properties:
        type:
          type: string
          const: key_registered
        seat:
          type: integer
        key:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - key
      - rule
      - text
      examples:
      - type: key_registered
        seat: 0
        key: 3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b
        rule: table
        text: Ann will sign their moves.
    Keys:
      description: The current key first, then the retired ones.
      type: object
      properties:
        keys:
          type: array
          items:
            $ref: '#/components/schemas/PublicKey'
      required:
      - keys
    LastRoundCommand:
      description: The game's time is used up, so the next move is made as if `max_rounds` were the present round.
      type: object
      properties:
        type:
          type: string
          const: last_round
      required:
      - type
      examples:
      - type: last_round
    LeaveCommand:
      description: Give up your seat before the game starts.
      type: object
      properties:
        type:
          type: string
          const: leave
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: leave
    LiftPrompt:
      description: Lift a mortgage that you have just received, without more interest.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: lift
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p124-0
        seat: 0
        kind: lift
        power: null
        about: null
        text: Lift a mortgage now, with no more interest?
        code: lift.question
        values: {}
        facts: {}
        deadline: '2027-01-01T12:00:30.000Z'
        default:
          type: pass
          prompt: p124-0
        options:
        - id: a
          label: Lift Oriental Avenue for $50
          code: lift.now
          values:
            square: 6
            amount: 50
          command:
            type: unmortgage
            square: 6
            prompt: p124-0
        - id: b
          label: Not now
          code: lift.pass
          values: {}
          command:
            type: pass
            prompt: p124-0
    Lobby:
      description: Public games, the newest first. `next` is the `cursor` of the following page.
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/LobbyGame'
        next:
          type:
          - string
          - 'null'
      required:
      - games
      - next
    LobbyGame:
      description: A public game. Anyone may watch it, and join it while it is `waiting`.
      type: object
      properties:
        id:
          type: string
        ruleset:
          type: string
        status:
          type: string
          enum:
          - closing
          - finished
          - paused
          - playing
          - suspended
          - waiting
        created:
          type: string
          format: date-time
        scripted:
          type: boolean
        seats:
          type: array
          items:
            $ref: '#/components/schemas/LobbySeat'
      required:
      - id
      - ruleset
      - status
      - created
      - scripted
      - seats
    LobbySeat:
      description: An empty seat has no `name`.
      type: object
      properties:
        seat:
          type: integer
        name:
          type:
          - string
          - 'null'
        bot:
          type:
          - string
          - 'null'
      required:
      - seat
      - name
      - bot
    MinimalResult:
      description: 'The reply with `Prefer: return=minimal`: in place of the view, the prompts that you can answer.'
      type: object
      properties:
        record:
          $ref: '#/components/schemas/RecordView'
        prompts:
          type: array
          items:
            $ref: '#/components/schemas/PromptView'
        receipt:
          $ref: '#/components/schemas/Receipt'
        unchanged:
          type: boolean
      required:
      - record
      - prompts
      - receipt
    MonopolyAboutConditionInquiry:
      description: A question about the secret way to win that you hold.
      type: object
      properties:
        form:
          type: string
          const: about_condition
        question:
          $ref: '#/components/schemas/MonopolyProbe'
      required:
      - form
      - question
      additionalProperties: false
    MonopolyAboutFacePower:
      description: Once a lap, move backwards.
      type: object
      properties:
        id:
          type: string
          const: about_face
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyAimsAtInquiry:
      description: Is your silencer aimed at this player?
      type: object
      properties:
        form:
          type: string
          const: aims_at
        seat:
          type: integer
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
      required:
      - form
      - seat
      additionalProperties: false
    MonopolyAmoebaPower:
      description: Rearrange your buildings before your turn.
      type: object
      properties:
        id:
          type: string
          const: amoeba
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyAnomalyPower:
      description: Once a lap, cancel a roll or a card.
      type: object
      properties:
        id:
          type: string
          const: anomaly
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyArchitectPower:
      description: Build on two streets of three.
      type: object
      properties:
        id:
          type: string
          const: architect
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyAuction:
      description: 'An auction in progress: for the deed of `square`, or for one building. You see only your `secret_bids`.'
      type: object
      properties:
        lot:
          type: string
          enum:
          - deed
          - hotel
          - house
        square:
          type:
          - integer
          - 'null'
        bidders:
          type: array
          items:
            type: integer
          description: The seats still in.
        bid:
          type: integer
          description: The highest so far, which is the `leader`'s.
        leader:
          type:
          - integer
          - 'null'
        secret_bids:
          type: array
          items:
            $ref: '#/components/schemas/MonopolySecretBid'
      required:
      - lot
      - square
      - bidders
      - bid
      - leader
    MonopolyAuctionClosedEvent:
      description: The auction is over. With no `winner`, nothing is sold.
      type: object
      properties:
        type:
          type: string
          const: auction_closed
        winner:
          type:
          - integer
          - 'null'
        amount:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - winner
      - amount
      - rule
      - text
      examples:
      - type: auction_closed
        winner: 1
        amount: 664
        rule: G22
        text: Bob wins the auction at $664.
    MonopolyAuctionOpenedEvent:
      description: A deed or one scarce building is auctioned among `bidders`, in that order.
      type: object
      properties:
        type:
          type: string
          const: auction_opened
        lot:
          type: string
          enum:
          - deed
          - hotel
          - house
        square:
          type:
          - integer
          - 'null'
        bidders:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - lot
      - square
      - bidders
      - rule
      - text
      examples:
      - type: auction_opened
        lot: deed
        square: 26
        bidders:
        - 3
        - 5
        - 0
        - 1
        - 2
        rule: G22
        text: Atlantic Avenue is up for auction.
    MonopolyBanEffect:
      description: A negated `act` that the player may not try again until their next turn.
      type: object
      properties:
        kind:
          type: string
          const: ban
        act:
          type: string
          enum:
          - bid
          - build
          - buy
          - chat
          - deal
          - decline
          - drop_out
          - leave_jail
          - mortgage
          - power
          - rent
          - sell
          - stay_in_jail
          - tax
          - trade
          - unmortgage
        square:
          type:
          - integer
          - 'null'
        parties:
          type: array
          items:
            type: integer
        seat:
          type: integer
      required:
      - kind
      - act
      - square
      - parties
      - seat
    MonopolyBestDeed:
      description: The deed that has brought in the most rent.
      type: object
      properties:
        square:
          type: integer
        rent:
          type: integer
      required:
      - square
      - rent
    MonopolyBidCommand:
      description: Bid in an auction.
      type: object
      properties:
        type:
          type: string
          const: bid
        amount:
          type: integer
          minimum: 1
          maximum: 1000000
        up_to:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000
          x-since-version: 2
          description: A secret ceiling, up to which the server answers other bids for you.
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - amount
      examples:
      - type: bid
        amount: 378
    MonopolyBidPlacedEvent:
      description: A new highest bid.
      type: object
      properties:
        type:
          type: string
          const: bid_placed
        seat:
          type: integer
        amount:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - amount
      - rule
      - text
      examples:
      - type: bid_placed
        seat: 2
        amount: 183
        rule: G22
        text: Cy bids $183.
    MonopolyBidSealedEvent:
      description: A bidder's one answer in a sealed auction. A null `amount` is no bid.
      type: object
      properties:
        type:
          type: string
          const: bid_sealed
        seat:
          type: integer
        amount:
          type:
          - integer
          - 'null'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - seat
      - amount
      - rule
      - seen_by
      - text
      examples:
      - type: bid_sealed
        seat: 0
        amount: 60
        rule: monopoly
        seen_by:
        - 1
        text: Ann seals $60.
    MonopolyBidderLeftEvent:
      description: A player is out of the auction.
      type: object
      properties:
        type:
          type: string
          const: bidder_left
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: bidder_left
        seat: 3
        rule: G22
        text: Di drops out.
    MonopolyBidsShownEvent:
      description: Everyone has answered, and the sealed `bids` are opened. The best comes first.
      type: object
      properties:
        type:
          type: string
          const: bids_shown
        bids:
          type: array
          items:
            $ref: '#/components/schemas/MonopolySecretBid'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - bids
      - rule
      - text
      examples:
      - type: bids_shown
        bids:
        - seat: 0
          amount: 60
        rule: monopoly
        text: 'The sealed bids are opened: $60 from Ann.'
    MonopolyBillsCountedEvent:
      description: How many bills of $500, 100, 50, 20, 10, 5 and 1 the mint's holder now has.
      type: object
      properties:
        type:
          type: string
          const: bills_counted
        seat:
          type: integer
        copy:
          type: boolean
        bills:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - copy
      - bills
      - rule
      - text
      examples:
      - type: bills_counted
        seat: 2
        copy: false
        bills:
        - 3
        - 2
        - 1
        - 2
        - 0
        - 0
        - 0
        rule: mint
        text: 'Cy''s bills: 3 x $500, 2 x $100, 1 x $50 and 2 x $20.'
    MonopolyBombAmongInquiry:
      description: Is your bomb on one of these squares?
      type: object
      properties:
        form:
          type: string
          const: bomb_among
        squares:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 39
            description: A square, counted from GO, which is 0.
          minItems: 1
          maxItems: 40
      required:
      - form
      - squares
      additionalProperties: false
    MonopolyBombExplodedEvent:
      description: The player in `seat` has landed on the bomb, which is dead until it is replanted.
      type: object
      properties:
        type:
          type: string
          const: bomb_exploded
        seat:
          type: integer
        copy:
          type: boolean
        square:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - copy
      - square
      - rule
      - text
      examples:
      - type: bomb_exploded
        seat: 2
        copy: false
        square: 12
        rule: terrorist
        text: A bomb explodes under Cy on Electric Company.
    MonopolyBombPlantedEvent:
      description: Where the bomb now lies.
      type: object
      properties:
        type:
          type: string
          const: bomb_planted
        seat:
          type: integer
        copy:
          type: boolean
        square:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - seat
      - copy
      - square
      - rule
      - seen_by
      - text
      examples:
      - type: bomb_planted
        seat: 2
        copy: false
        square: 39
        rule: terrorist
        seen_by:
        - 2
        text: Cy plants the bomb on Boardwalk (39).
    MonopolyBuildCommand:
      description: Buy buildings. The fifth on a street is a hotel.
      type: object
      properties:
        type:
          type: string
          const: build
        squares:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 39
            description: A square, counted from GO, which is 0.
          minItems: 1
          maxItems: 110
          description: One entry for each building.
        source:
          type: string
          enum:
          - bank
          - hoard
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - squares
      examples:
      - type: build
        squares:
        - 16
        - 19
        - 18
        - 16
    MonopolyBuildingBanEffect:
      description: A player who may buy no more buildings until their next turn.
      type: object
      properties:
        kind:
          type: string
          const: building_ban
        seat:
          type: integer
      required:
      - kind
      - seat
    MonopolyBuildingsSetEvent:
      description: A power or a scenario changes what stands on a street. No money moves.
      type: object
      properties:
        type:
          type: string
          const: buildings_set
        square:
          type: integer
        buildings:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - square
      - buildings
      - rule
      - text
      examples:
      - type: buildings_set
        square: 13
        buildings: 4
        rule: trasher
        text: States Avenue now has 4 houses.
    MonopolyBuiltEvent:
      description: 'Buildings go up: one for each entry of `squares`.'
      type: object
      properties:
        type:
          type: string
          const: built
        seat:
          type: integer
        squares:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - squares
      - rule
      - text
      examples:
      - type: built
        seat: 5
        squares:
        - 24
        - 23
        rule: A8
        text: Flo puts up 1 building on Illinois Avenue and 1 building on Indiana Avenue.
    MonopolyBullyPower:
      description: Shake down the players in the group where you land.
      type: object
      properties:
        id:
          type: string
          const: bully
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyButlerPower:
      description: Keep a `tip` from each sum that passes between the Bank and another player, or else their entry
        in `tips`.
      type: object
      properties:
        id:
          type: string
          const: butler
        tip:
          type: integer
        tips:
          type: array
          items:
            type: integer
          x-since-version: 2
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - tip
      - owner
      - holder
      - copy
      - ready
    MonopolyBuyCommand:
      description: Buy the property that you landed on.
      type: object
      properties:
        type:
          type: string
          const: buy
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: buy
    MonopolyCard:
      description: A card. `amount` is dollars (for each house, in repairs), squares to go back, or a rent multiplier.
      type: object
      properties:
        id:
          type: string
        text:
          type: string
        effect:
          type: string
          enum:
          - advance
          - back
          - collect
          - collect_each
          - jail
          - jail_card
          - nearest
          - pay
          - pay_each
          - repairs
          - tax
        amount:
          type: integer
        squares:
          type: array
          items:
            type: integer
        per_hotel:
          type: integer
      required:
      - id
      - text
      - effect
    MonopolyCardDiscardedEvent:
      description: A card goes under its deck without being shown.
      type: object
      properties:
        type:
          type: string
          const: card_discarded
        card:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - card
      - rule
      - seen_by
      - text
      examples:
      - type: card_discarded
        card: cc_hospital
        rule: dealer
        seen_by:
        - 4
        text: 'This card goes under the deck: The hospital''s bill: pay $100.'
    MonopolyCardDrawnEvent:
      description: A card is turned up for a player, and goes under its deck.
      type: object
      properties:
        type:
          type: string
          const: card_drawn
        seat:
          type: integer
        card:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - card
      - rule
      - text
      examples:
      - type: card_drawn
        seat: 1
        card: ch_poor_tax
        rule: A5
        text: 'Chance for Bob: Poor tax: pay $15.'
    MonopolyCardIgnoredEvent:
      description: 'A card does not move a token: its square is `skipped`, or the `chain` has had its twelve landings.'
      type: object
      properties:
        type:
          type: string
          const: card_ignored
        seat:
          type: integer
        because:
          type: string
          enum:
          - chain
          - skipped
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - because
      - rule
      - text
      examples:
      - type: card_ignored
        seat: 0
        because: chain
        rule: monopoly
        text: After twelve landings in a row, the card no longer moves Ann.
    MonopolyCardKeptEvent:
      description: A drawn card leaves its deck, unrevealed.
      type: object
      properties:
        type:
          type: string
          const: card_kept
        seat:
          type: integer
        card:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - seat
      - card
      - rule
      - seen_by
      - text
      examples:
      - type: card_kept
        seat: 1
        card: ch_dividend
        rule: waiter
        seen_by:
        - 1
        text: 'Bob keeps this card: A dividend: collect $50.'
    MonopolyCardsSeenEvent:
      description: A player looks at cards that the others cannot see.
      type: object
      properties:
        type:
          type: string
          const: cards_seen
        seat:
          type: integer
        cards:
          type: array
          items:
            type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - seat
      - cards
      - rule
      - seen_by
      - text
      examples:
      - type: cards_seen
        seat: 1
        cards:
        - ch_loan
        - ch_illinois
        rule: dealer
        seen_by:
        - 1
        text: 'Bob sees: Your loan matures: collect $150. / Advance to Illinois Avenue.'
    MonopolyCeilingSetEvent:
      description: The highest bidder leaves an `amount` up to which the server bids for them.
      type: object
      properties:
        type:
          type: string
          const: ceiling_set
        seat:
          type: integer
        amount:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - seat
      - amount
      - rule
      - seen_by
      - text
      examples:
      - type: ceiling_set
        seat: 0
        amount: 60
        rule: monopoly
        seen_by:
        - 1
        text: Ann will go up to $60.
    MonopolyCeilingTestedEvent:
      description: A new bid meets the highest bidder's ceiling, which `holds` or is spent.
      type: object
      properties:
        type:
          type: string
          const: ceiling_tested
        seat:
          type: integer
        holds:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - holds
      - rule
      - text
      examples:
      - type: ceiling_tested
        seat: 0
        holds: true
        rule: monopoly
        text: Ann's ceiling holds.
    MonopolyCentralizerPower:
      description: Build and sell unevenly.
      type: object
      properties:
        id:
          type: string
          const: centralizer
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyChangelingPower:
      description: Swap this power with whoever you pay rent to.
      type: object
      properties:
        id:
          type: string
          const: changeling
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyChargeWaivedEvent:
      description: A charge has come to nothing.
      type: object
      properties:
        type:
          type: string
          const: charge_waived
        payer:
          type:
          - integer
          - 'null'
        reason:
          type: string
          enum:
          - auction
          - bail
          - building
          - card
          - correction
          - estate
          - interest
          - jackpot
          - mortgage
          - power
          - purchase
          - rent
          - salary
          - sale
          - tax
          - trade
          - unmortgage
        square:
          type:
          - integer
          - 'null'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/MonopolySumStep'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - payer
      - reason
      - square
      - steps
      - rule
      - text
      examples:
      - type: charge_waived
        payer: 5
        reason: rent
        square: 11
        steps:
        - rule: warrior
          change: less
          before: 20
          after: 0
          seat: null
        rule: A4
        text: Flo pays nothing in rent on St. Charles Place ($20, less $20 for warrior).
    MonopolyChoices:
      description: The public choices of one use, named as in the `use` command. `amount` is dollars.
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
        square:
          type:
          - integer
          - 'null'
        take:
          type: array
          items:
            type: string
        card:
          type:
          - string
          - 'null'
        amount:
          type:
          - integer
          - 'null'
        choice:
          anyOf:
          - anyOf:
            - type: string
            - type: integer
          - type: 'null'
        seats:
          type: array
          items:
            type: integer
        squares:
          type: array
          items:
            type: integer
      required: []
    MonopolyClaimChallengedEvent:
      description: The hidden dice are shown.
      type: object
      properties:
        type:
          type: string
          const: claim_challenged
        seat:
          type: integer
        challengers:
          type: array
          items:
            type: integer
        dice:
          type: array
          items:
            type: integer
        truthful:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - challengers
      - dice
      - truthful
      - rule
      - text
      examples:
      - type: claim_challenged
        seat: 2
        challengers:
        - 0
        - 1
        dice:
        - 3
        - 1
        truthful: false
        rule: gambler
        text: 'Challenged by Ann and Bob, Cy shows 3 and 1: the claim was a lie.'
    MonopolyClaimStoodEvent:
      description: Nobody challenges, and the dice stay hidden.
      type: object
      properties:
        type:
          type: string
          const: claim_stood
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: claim_stood
        seat: 3
        rule: gambler
        text: Nobody challenges Di.
    MonopolyClause:
      description: 'One thing about a player: at least `number` of a kind, that they own all the `squares`, or where
        they stand.'
      type: object
      properties:
        kind:
          type: string
          enum:
          - at
          - cash
          - colours
          - groups
          - hotels
          - houses
          - in_jail
          - mortgaged
          - owns
          - properties
          - railroads
          - zaps
          x-in-version-1:
            enum:
            - cash
            - properties
            - railroads
            - colours
            - groups
            - houses
            - hotels
            - mortgaged
            - zaps
            - owns
            - at
        number:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
        squares:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 39
            description: A square, counted from GO, which is 0.
          maxItems: 40
          x-in-version-1:
            maxItems: 2
        at_most:
          type: boolean
          x-since-version: 2
          description: 'The `number` is the most, not the least. Default: false.'
        not:
          type: boolean
          x-since-version: 2
          description: 'The opposite. With `owns`, it means none of the `squares`. Default: false.'
        or:
          type: boolean
          x-since-version: 2
          description: 'This clause begins another way to win. Otherwise it adds to the last. Default: false.'
      required:
      - kind
      additionalProperties: false
    MonopolyClonePower:
      description: Charge the rent of another street of yours with the same buildings.
      type: object
      properties:
        id:
          type: string
          const: clone
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyConditionProbedEvent:
      description: A payer's question about the secret way to win, and its true answer.
      type: object
      properties:
        type:
          type: string
          const: condition_probed
        seat:
          type: integer
        question:
          $ref: '#/components/schemas/MonopolyProbe'
        answer:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - question
      - answer
      - rule
      - text
      examples:
      - type: condition_probed
        seat: 3
        question:
          ask: uses_kind
          kind: colours
          at_least: 0
        answer: false
        rule: schizoid
        text: 'Di asks: Does the condition have a clause about ''colours''? No.'
    MonopolyConditionSealedEvent:
      description: 'The secret way to win: a `condition` for the server to check, or `words` for the arbiter to
        judge.'
      type: object
      properties:
        type:
          type: string
          const: condition_sealed
        seat:
          type: integer
        condition:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyClause'
        words:
          type:
          - string
          - 'null'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - seat
      - condition
      - words
      - rule
      - seen_by
      - text
      examples:
      - type: condition_sealed
        seat: 0
        condition:
        - kind: at
        words: text
        rule: schizoid
        seen_by:
        - 1
        text: 'Ann seals a way for anyone to win: "text"'
    MonopolyConditionSetEvent:
      description: The secret way to win.
      type: object
      properties:
        type:
          type: string
          const: condition_set
        seat:
          type: integer
        condition:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyClause'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - seat
      - condition
      - rule
      - seen_by
      - text
      examples:
      - type: condition_set
        seat: 4
        condition:
        - kind: cash
          number: 2750
        rule: schizoid
        seen_by:
        - 4
        text: Ed decides that anyone wins by having at least $2,750 in cash.
    MonopolyConditionUnsealedEvent:
      description: The sealed `words`, now that somebody has met them.
      type: object
      properties:
        type:
          type: string
          const: condition_unsealed
        seat:
          type: integer
        words:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - words
      - rule
      - text
      examples:
      - type: condition_unsealed
        seat: 0
        words: text
        rule: schizoid
        text: 'Ann''s secret way to win was: "text"'
    MonopolyCorrection:
      description: What a dispute may propose instead of going back.
      type: object
      properties:
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyRestitution'
          minItems: 1
          maxItems: 16
      required:
      - transfers
      additionalProperties: false
    MonopolyCover:
      description: 'One item of insurance: a deed, or the buildings on a street.'
      type: object
      properties:
        square:
          type: integer
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
        insures:
          type: string
          enum:
          - buildings
          - deed
        fee:
          type: integer
          minimum: 0
          maximum: 1000000
      required:
      - square
      additionalProperties: false
    MonopolyCurseEffect:
      description: A property whose next rent the witch shares, or pays only half of.
      type: object
      properties:
        kind:
          type: string
          const: curse
        square:
          type: integer
        seat:
          type: integer
      required:
      - kind
      - square
      - seat
    MonopolyCurseLiftedEvent:
      description: A curse has done its work.
      type: object
      properties:
        type:
          type: string
          const: curse_lifted
        square:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - square
      - rule
      - text
      examples:
      - type: curse_lifted
        square: 21
        rule: witch
        text: The curse on Kentucky Avenue ends.
    MonopolyCursedEvent:
      description: A curse is laid on a property.
      type: object
      properties:
        type:
          type: string
          const: cursed
        seat:
          type: integer
        square:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - square
      - rule
      - text
      examples:
      - type: cursed
        seat: 0
        square: 21
        rule: witch
        text: Ann curses Kentucky Avenue.
    MonopolyDealFellThroughEvent:
      description: A Zap spoiled a voluntary deal, or its cost rose out of reach. Nothing has been paid.
      type: object
      properties:
        type:
          type: string
          const: deal_fell_through
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: deal_fell_through
        seat: 2
        rule: G7
        text: The deal falls through, and Cy may choose again.
    MonopolyDealerPower:
      description: Pick from two cards, and cancel other players' cards.
      type: object
      properties:
        id:
          type: string
          const: dealer
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyDebtOwedEvent:
      description: A player owes more than their cash.
      type: object
      properties:
        type:
          type: string
          const: debt_owed
        seat:
          type: integer
        creditor:
          type:
          - integer
          - 'null'
        amount:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - creditor
      - amount
      - rule
      - text
      examples:
      - type: debt_owed
        seat: 3
        creditor: 2
        amount: 500
        rule: A12
        text: Di owes Cy $500, and is short.
    MonopolyDeck:
      description: No order exists for the cards not yet seen. The others come round in the order they went under.
      type: object
      properties:
        unseen:
          type: array
          items:
            type: string
        under:
          type: array
          items:
            type: string
      required:
      - unseen
      - under
    MonopolyDecks:
      description: The cards of each deck, in no particular order.
      type: object
      properties:
        chance:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyCard'
        community_chest:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyCard'
      required:
      - chance
      - community_chest
    MonopolyDeclineCommand:
      description: Leave the property that you landed on to be auctioned.
      type: object
      properties:
        type:
          type: string
          const: decline
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: decline
    MonopolyDeclinedEvent:
      description: A player does not buy the property that they landed on.
      type: object
      properties:
        type:
          type: string
          const: declined
        seat:
          type: integer
        square:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - square
      - rule
      - text
      examples:
      - type: declined
        seat: 2
        square: 16
        rule: A3
        text: Cy does not buy St. James Place.
    MonopolyDeed:
      description: A property. Its `owner` is null for the Bank, and `buildings` is 5 for a hotel.
      type: object
      properties:
        square:
          type: integer
        owner:
          type:
          - integer
          - 'null'
        buildings:
          type: integer
        mortgaged:
          type: boolean
      required:
      - square
      - owner
      - buildings
      - mortgaged
    MonopolyDeedDrawnEvent:
      description: The deed that a blind purchase turns out to be for.
      type: object
      properties:
        type:
          type: string
          const: deed_drawn
        seat:
          type: integer
        square:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - square
      - rule
      - text
      examples:
      - type: deed_drawn
        seat: 1
        square: 39
        rule: laser
        text: Bob draws Boardwalk.
    MonopolyDeedMovedEvent:
      description: A deed changes hands. Null is the Bank, which clears any mortgage.
      type: object
      properties:
        type:
          type: string
          const: deed_moved
        square:
          type: integer
        giver:
          type:
          - integer
          - 'null'
        taker:
          type:
          - integer
          - 'null'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - square
      - giver
      - taker
      - rule
      - text
      examples:
      - type: deed_moved
        square: 24
        giver: 5
        taker: 2
        rule: A11
        text: Illinois Avenue goes from Flo to Cy.
    MonopolyDeedSetup:
      description: How a property stands.
      type: object
      properties:
        square:
          type: integer
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
        owner:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
        buildings:
          type: integer
          minimum: 0
          maximum: 5
        mortgaged:
          type: boolean
      required:
      - square
      additionalProperties: false
    MonopolyDeedUnsoldEvent:
      description: A deed stays with the Bank, with no auction.
      type: object
      properties:
        type:
          type: string
          const: deed_unsold
        square:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - square
      - rule
      - text
      examples:
      - type: deed_unsold
        square: 3
        rule: monopoly
        text: 'Baltic Avenue stays with the Bank: this table holds no auctions.'
    MonopolyDepositorPower:
      description: Take half of what others pay the Bank, and pay it only half yourself.
      type: object
      properties:
        id:
          type: string
          const: depositor
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyDeucePower:
      description: Take a second turn.
      type: object
      properties:
        id:
          type: string
          const: deuce
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyDiceHiddenEvent:
      description: The dice of a secret throw.
      type: object
      properties:
        type:
          type: string
          const: dice_hidden
        seat:
          type: integer
        dice:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - seat
      - dice
      - rule
      - seen_by
      - text
      examples:
      - type: dice_hidden
        seat: 3
        dice:
        - 1
        - 5
        rule: G15
        seen_by:
        - 3
        text: Di's hidden dice are 1 and 5.
    MonopolyDiceRolledEvent:
      description: 'A throw: to move, or to work out a utility''s rent. `dice` is empty when the throw is secret.'
      type: object
      properties:
        type:
          type: string
          const: dice_rolled
        seat:
          type: integer
        dice:
          type: array
          items:
            type: integer
        purpose:
          type: string
          enum:
          - move
          - rent
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - dice
      - purpose
      - rule
      - text
      examples:
      - type: dice_rolled
        seat: 3
        dice:
        - 4
        - 2
        purpose: move
        rule: A2
        text: Di rolls 4 and 2.
    MonopolyDiceSetEvent:
      description: The dice that now count, after a power has kept, shown or changed some.
      type: object
      properties:
        type:
          type: string
          const: dice_set
        seat:
          type: integer
        dice:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - dice
      - rule
      - text
      examples:
      - type: dice_set
        seat: 2
        dice:
        - 2
        - 2
        rule: triplicate
        text: Cy's dice are 2 and 2.
    MonopolyDoublesRolledEvent:
      description: Doubles earn another roll. `count` is how many there have been this turn.
      type: object
      properties:
        type:
          type: string
          const: doubles_rolled
        seat:
          type: integer
        count:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - count
      - rule
      - text
      examples:
      - type: doubles_rolled
        seat: 3
        count: 1
        rule: A2
        text: 'Doubles: Di has had 1 this turn.'
    MonopolyDrawCommand:
      description: Take the top card.
      type: object
      properties:
        type:
          type: string
          const: draw
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: draw
    MonopolyEdition:
      description: 'A board that the option `board` can name: its currency, and the names of its squares from 0
        to 39.'
      type: object
      properties:
        currency:
          type: string
        names:
          type: array
          items:
            type: string
      required:
      - currency
      - names
    MonopolyEffect:
      description: Any effect.
      oneOf:
      - $ref: '#/components/schemas/MonopolyInsuranceEffect'
      - $ref: '#/components/schemas/MonopolyBanEffect'
      - $ref: '#/components/schemas/MonopolyGraftEffect'
      - $ref: '#/components/schemas/MonopolyPromiseEffect'
      - $ref: '#/components/schemas/MonopolySilenceEffect'
      - $ref: '#/components/schemas/MonopolySkippedSideEffect'
      - $ref: '#/components/schemas/MonopolyStickySpotEffect'
      - $ref: '#/components/schemas/MonopolyBuildingBanEffect'
      - $ref: '#/components/schemas/MonopolyUtilityLockEffect'
      - $ref: '#/components/schemas/MonopolyTallyEffect'
      - $ref: '#/components/schemas/MonopolyHeldCardEffect'
      - $ref: '#/components/schemas/MonopolyCurseEffect'
      - $ref: '#/components/schemas/MonopolyReferralEffect'
      - $ref: '#/components/schemas/MonopolyNewMortgageEffect'
      discriminator:
        propertyName: kind
        mapping:
          insurance: '#/components/schemas/MonopolyInsuranceEffect'
          ban: '#/components/schemas/MonopolyBanEffect'
          graft: '#/components/schemas/MonopolyGraftEffect'
          promise: '#/components/schemas/MonopolyPromiseEffect'
          silence: '#/components/schemas/MonopolySilenceEffect'
          skipped_side: '#/components/schemas/MonopolySkippedSideEffect'
          sticky_spot: '#/components/schemas/MonopolyStickySpotEffect'
          building_ban: '#/components/schemas/MonopolyBuildingBanEffect'
          utility_lock: '#/components/schemas/MonopolyUtilityLockEffect'
          tally: '#/components/schemas/MonopolyTallyEffect'
          held_card: '#/components/schemas/MonopolyHeldCardEffect'
          curse: '#/components/schemas/MonopolyCurseEffect'
          referral: '#/components/schemas/MonopolyReferralEffect'
          new_mortgage: '#/components/schemas/MonopolyNewMortgageEffect'
    MonopolyEndTurnCommand:
      description: End your turn.
      type: object
      properties:
        type:
          type: string
          const: end_turn
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: end_turn
    MonopolyFactToldEvent:
      description: The true answer to a question of fact.
      type: object
      properties:
        type:
          type: string
          const: fact_told
        seat:
          type: integer
        answer:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - answer
      - rule
      - text
      examples:
      - type: fact_told
        seat: 0
        answer: true
        rule: seeker
        text: 'Ann answers truthfully: yes.'
    MonopolyFirstLapRunEvent:
      description: A player has passed GO for the first time. The secret way to win counts once they all have.
      type: object
      properties:
        type:
          type: string
          const: first_lap_run
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: first_lap_run
        seat: 0
        rule: schizoid
        text: The secret way to win no longer waits for Ann to pass GO.
    MonopolyFirstPlayerChosenEvent:
      description: Who opens the game.
      type: object
      properties:
        type:
          type: string
          const: first_player_chosen
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: first_player_chosen
        seat: 3
        rule: A1
        text: Di is first.
    MonopolyFreeTextInquiry:
      description: Any other question. The answer is recorded, and not enforced.
      type: object
      properties:
        form:
          type: string
          const: free_text
        words:
          type: string
          minLength: 1
          maxLength: 200
      required:
      - form
      - words
      additionalProperties: false
    MonopolyGamblerPower:
      description: Roll in secret, and claim what you like.
      type: object
      properties:
        id:
          type: string
          const: gambler
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyGame:
      description: 'A game just after record `seq`, as the caller may see it. `you` lists the caller''s seats.


        `vote` is the open request. `finding` is there from a dispute until the vote on it closes.'
      type: object
      properties:
        id:
          type: string
        ruleset:
          type: string
          const: monopoly
        version:
          type: integer
          description: The version of the rules that the game is played under.
        status:
          type: string
          enum:
          - closing
          - finished
          - paused
          - playing
          - suspended
          - waiting
          description: '`waiting` for empty seats; `paused` by a vote, or during one; `suspended` until a person
            acts; `closing` while the last move can be disputed.'
        seq:
          type: integer
        scripted:
          type: boolean
          description: Whether the game was created with a `scenario`.
        forked:
          type: boolean
          description: Whether the game began at a position of another.
        winners:
          type: array
          items:
            type: integer
          description: Seats. Empty until the last move, and if nobody won.
        you:
          type: array
          items:
            type: integer
        now:
          type: string
          format: date-time
          description: The server's time. Count down to a `deadline` from this, not from your own clock.
        commitment:
          type: string
          description: SHA-256 of the seed, which is revealed when the game is finished.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatView'
        options:
          $ref: '#/components/schemas/MonopolyOptions'
        state:
          $ref: '#/components/schemas/MonopolyView'
        prompts:
          type: array
          items:
            $ref: '#/components/schemas/PromptView'
          description: Everyone who is being waited for, with one entry for each seat and question.
        actions:
          type: array
          items:
            $ref: '#/components/schemas/OptionView'
          description: What you may do without being asked.
        vote:
          anyOf:
          - $ref: '#/components/schemas/Ballot'
          - type: 'null'
        finding:
          anyOf:
          - $ref: '#/components/schemas/Finding'
          - type: 'null'
        diverged:
          anyOf:
          - $ref: '#/components/schemas/Divergence'
          - type: 'null'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: 'Once the game is finished: every seat, the best first.'
        title:
          type: string
          description: If its creator gave it one.
        reason_code:
          type: string
          description: 'Once the game is closing or finished: why it is over.'
        seconds_left:
          type: integer
          description: 'With `max_minutes`: the time of play that is left at `now`.'
      required:
      - id
      - ruleset
      - version
      - status
      - seq
      - scripted
      - forked
      - winners
      - you
      - now
      - commitment
      - seats
      - options
      - state
      - prompts
      - actions
      - vote
      - finding
      - diverged
    MonopolyGraftEffect:
      description: A player's `powers` that `borrower` holds until that player reaches GO or Free Parking.
      type: object
      properties:
        kind:
          type: string
          const: graft
        borrower:
          type: integer
        powers:
          type: array
          items:
            type: string
        seat:
          type: integer
      required:
      - kind
      - borrower
      - powers
      - seat
    MonopolyGraftedEvent:
      description: A payer's powers are to be held by the collector for a while.
      type: object
      properties:
        type:
          type: string
          const: grafted
        seat:
          type: integer
        borrower:
          type: integer
        powers:
          type: array
          items:
            type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - borrower
      - powers
      - rule
      - text
      examples:
      - type: grafted
        seat: 3
        borrower: 5
        powers:
        - skipper
        rule: plant
        text: Di is without skipper until reaching GO or Free Parking.
    MonopolyGraftsEndedEvent:
      description: A player has reached GO or Free Parking, and their powers come home.
      type: object
      properties:
        type:
          type: string
          const: grafts_ended
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: grafts_ended
        seat: 3
        rule: plant
        text: Di's grafted powers return.
    MonopolyGriefPower:
      description: When you must pay, someone else pays the Bank as much.
      type: object
      properties:
        id:
          type: string
          const: grief
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyHandRaisedEvent:
      description: A player asks for an interval after this turn, after every turn, or no longer.
      type: object
      properties:
        type:
          type: string
          const: hand_raised
        seat:
          type: integer
        when:
          type: string
          enum:
          - always
          - never
          - once
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - when
      - rule
      - text
      examples:
      - type: hand_raised
        seat: 3
        when: never
        rule: G14
        text: Di lowers their hand.
    MonopolyHasClausesProbe:
      description: Are there exactly so many clauses?
      type: object
      properties:
        ask:
          type: string
          const: has_clauses
        number:
          type: integer
          minimum: 1
          maximum: 12
          x-in-version-1:
            maximum: 3
      required:
      - ask
      - number
      additionalProperties: false
    MonopolyHeldCardEffect:
      description: A card that a player has kept from `deck`. Only they see which `card` it is.
      type: object
      properties:
        kind:
          type: string
          const: held_card
        deck:
          type: string
          enum:
          - chance
          - community_chest
        card:
          type:
          - string
          - 'null'
        seat:
          type: integer
      required:
      - kind
      - deck
      - card
      - seat
    MonopolyHeldCardPlayedEvent:
      description: A kept card is played on `target`.
      type: object
      properties:
        type:
          type: string
          const: held_card_played
        seat:
          type: integer
        target:
          type: integer
        card:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - target
      - card
      - rule
      - text
      examples:
      - type: held_card_played
        seat: 3
        target: 5
        card: ch_illinois
        rule: waiter
        text: Di plays a kept card on Flo.
    MonopolyHoardChangedEvent:
      description: Buildings go from the Bank to the hoard or, if the numbers are negative, the other way.
      type: object
      properties:
        type:
          type: string
          const: hoard_changed
        seat:
          type: integer
        copy:
          type: boolean
        houses:
          type: integer
        hotels:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - copy
      - houses
      - hotels
      - rule
      - text
      examples:
      - type: hoard_changed
        seat: 2
        copy: false
        houses: 0
        hotels: -1
        rule: homemaker
        text: Cy's hoard gives up 1 hotel.
    MonopolyHoldsCardInquiry:
      description: Do you hold one of these cards?
      type: object
      properties:
        form:
          type: string
          const: holds_card
        cards:
          type: array
          items:
            type: string
            maxLength: 40
          minItems: 1
          maxItems: 32
      required:
      - form
      - cards
      additionalProperties: false
    MonopolyHomemakerPower:
      description: Keep a `hoard` of buildings, and sell them at double the cost.
      type: object
      properties:
        id:
          type: string
          const: homemaker
        hoard:
          $ref: '#/components/schemas/MonopolyStock'
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - hoard
      - owner
      - holder
      - copy
      - ready
    MonopolyHouseRuleText:
      description: A house rule, as this table has set it. Events name it by its `id`.
      type: object
      properties:
        id:
          type: string
        text:
          type: string
      required:
      - id
      - text
    MonopolyHouseRules:
      description: The table's own rules. Each is off by default.
      type: object
      properties:
        starting_cash:
          type: integer
          minimum: 0
          maximum: 1000000
          description: 'What each player starts with. Default: 1500.'
        double_go:
          type: boolean
          description: 'Ending a move on GO pays a second salary. Default: false.'
        jackpot:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: The Bank starts a pot with this sum. Fines feed it, and Free Parking takes it.
        auctions:
          type: boolean
          description: 'If false, a declined deed stays with the Bank. Default: true.'
        jail_rent:
          type: boolean
          description: 'If false, a prisoner collects no rent. Default: true.'
        deal_deeds:
          type: integer
          minimum: 0
          maximum: 14
          description: 'How many deeds each player is dealt at the start, free. Default: 0.'
        end_at_bankruptcy:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 7
          description: End the game when so many players are bankrupt.
      required: []
      additionalProperties: false
    MonopolyInquiry:
      description: Any inquiry.
      oneOf:
      - $ref: '#/components/schemas/MonopolyBombAmongInquiry'
      - $ref: '#/components/schemas/MonopolyHoldsCardInquiry'
      - $ref: '#/components/schemas/MonopolyAimsAtInquiry'
      - $ref: '#/components/schemas/MonopolyAboutConditionInquiry'
      - $ref: '#/components/schemas/MonopolyMeetsClauseInquiry'
      - $ref: '#/components/schemas/MonopolyWillBuyInquiry'
      - $ref: '#/components/schemas/MonopolyWillBidInquiry'
      - $ref: '#/components/schemas/MonopolyWillBuildInquiry'
      - $ref: '#/components/schemas/MonopolyWillMortgageInquiry'
      - $ref: '#/components/schemas/MonopolyWillUnmortgageInquiry'
      - $ref: '#/components/schemas/MonopolyWillLeaveJailInquiry'
      - $ref: '#/components/schemas/MonopolyWillChallengeInquiry'
      - $ref: '#/components/schemas/MonopolyWillZapInquiry'
      - $ref: '#/components/schemas/MonopolyWillUseInquiry'
      - $ref: '#/components/schemas/MonopolyWillAcceptInquiry'
      - $ref: '#/components/schemas/MonopolyWillAnyInquiry'
      - $ref: '#/components/schemas/MonopolyFreeTextInquiry'
      discriminator:
        propertyName: form
        mapping:
          bomb_among: '#/components/schemas/MonopolyBombAmongInquiry'
          holds_card: '#/components/schemas/MonopolyHoldsCardInquiry'
          aims_at: '#/components/schemas/MonopolyAimsAtInquiry'
          about_condition: '#/components/schemas/MonopolyAboutConditionInquiry'
          meets_clause: '#/components/schemas/MonopolyMeetsClauseInquiry'
          will_buy: '#/components/schemas/MonopolyWillBuyInquiry'
          will_bid: '#/components/schemas/MonopolyWillBidInquiry'
          will_build: '#/components/schemas/MonopolyWillBuildInquiry'
          will_mortgage: '#/components/schemas/MonopolyWillMortgageInquiry'
          will_unmortgage: '#/components/schemas/MonopolyWillUnmortgageInquiry'
          will_leave_jail: '#/components/schemas/MonopolyWillLeaveJailInquiry'
          will_challenge: '#/components/schemas/MonopolyWillChallengeInquiry'
          will_zap: '#/components/schemas/MonopolyWillZapInquiry'
          will_use: '#/components/schemas/MonopolyWillUseInquiry'
          will_accept: '#/components/schemas/MonopolyWillAcceptInquiry'
          will_any: '#/components/schemas/MonopolyWillAnyInquiry'
          free_text: '#/components/schemas/MonopolyFreeTextInquiry'
    MonopolyInsectPower:
      description: Each lap, copy another player's power.
      type: object
      properties:
        id:
          type: string
          const: insect
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyInsuranceClaimedEvent:
      description: These items pay out, and will not again this turn.
      type: object
      properties:
        type:
          type: string
          const: insurance_claimed
        seat:
          type: integer
        items:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyCover'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - items
      - rule
      - text
      examples:
      - type: insurance_claimed
        seat: 4
        items:
        - square: 9
          insures: deed
          fee: 6
        - square: 16
          insures: deed
          fee: 9
        - square: 24
          insures: deed
          fee: 12
        - square: 26
          insures: deed
          fee: 13
        - square: 27
          insures: deed
          fee: 13
        - square: 28
          insures: deed
          fee: 7
        rule: lloyd
        text: Ed claims on Connecticut Avenue, St. James Place, Illinois Avenue, Atlantic Avenue, Ventnor Avenue
          and Water Works.
    MonopolyInsuranceEffect:
      description: What a player has insured for this turn, and what has already paid out.
      type: object
      properties:
        kind:
          type: string
          const: insurance
        items:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyCover'
        claimed:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyCover'
        seat:
          type: integer
      required:
      - kind
      - items
      - claimed
      - seat
    MonopolyInsuredEvent:
      description: The roller has bought insurance for this turn.
      type: object
      properties:
        type:
          type: string
          const: insured
        seat:
          type: integer
        items:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyCover'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - items
      - rule
      - text
      examples:
      - type: insured
        seat: 4
        items:
        - square: 26
          insures: deed
          fee: 32
        - square: 26
          insures: buildings
          fee: 18
        - square: 27
          insures: deed
          fee: 32
        - square: 29
          insures: deed
          fee: 35
        - square: 29
          insures: buildings
          fee: 18
        rule: lloyd
        text: Ed insures Atlantic Avenue, the buildings on Atlantic Avenue, Ventnor Avenue, Marvin Gardens and the
          buildings on Marvin Gardens.
    MonopolyIntention:
      description: Any intention.
      oneOf:
      - $ref: '#/components/schemas/MonopolyWillBuyInquiry'
      - $ref: '#/components/schemas/MonopolyWillBidInquiry'
      - $ref: '#/components/schemas/MonopolyWillBuildInquiry'
      - $ref: '#/components/schemas/MonopolyWillMortgageInquiry'
      - $ref: '#/components/schemas/MonopolyWillUnmortgageInquiry'
      - $ref: '#/components/schemas/MonopolyWillLeaveJailInquiry'
      - $ref: '#/components/schemas/MonopolyWillChallengeInquiry'
      - $ref: '#/components/schemas/MonopolyWillZapInquiry'
      - $ref: '#/components/schemas/MonopolyWillUseInquiry'
      - $ref: '#/components/schemas/MonopolyWillAcceptInquiry'
      - $ref: '#/components/schemas/MonopolyWillAnyInquiry'
      discriminator:
        propertyName: form
        mapping:
          will_buy: '#/components/schemas/MonopolyWillBuyInquiry'
          will_bid: '#/components/schemas/MonopolyWillBidInquiry'
          will_build: '#/components/schemas/MonopolyWillBuildInquiry'
          will_mortgage: '#/components/schemas/MonopolyWillMortgageInquiry'
          will_unmortgage: '#/components/schemas/MonopolyWillUnmortgageInquiry'
          will_leave_jail: '#/components/schemas/MonopolyWillLeaveJailInquiry'
          will_challenge: '#/components/schemas/MonopolyWillChallengeInquiry'
          will_zap: '#/components/schemas/MonopolyWillZapInquiry'
          will_use: '#/components/schemas/MonopolyWillUseInquiry'
          will_accept: '#/components/schemas/MonopolyWillAcceptInquiry'
          will_any: '#/components/schemas/MonopolyWillAnyInquiry'
    MonopolyIntervalJoinedEvent:
      description: The interval now waits for this player too.
      type: object
      properties:
        type:
          type: string
          const: interval_joined
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: interval_joined
        seat: 3
        rule: G14
        text: The interval waits for Di.
    MonopolyIntervalOpenedEvent:
      description: T8. Everyone may manage until `seats` have passed. `limit` is in seconds, if a power set one.
      type: object
      properties:
        type:
          type: string
          const: interval_opened
        seats:
          type: array
          items:
            type: integer
        limit:
          type:
          - integer
          - 'null'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seats
      - limit
      - rule
      - text
      examples:
      - type: interval_opened
        seats:
        - 2
        - 5
        limit: null
        rule: G14
        text: 'An interval opens: everyone may manage.'
    MonopolyIntervalPassedEvent:
      description: A player is done with the interval.
      type: object
      properties:
        type:
          type: string
          const: interval_passed
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: interval_passed
        seat: 3
        rule: G14
        text: Di is done.
    MonopolyIsExactlyProbe:
      description: Is the condition exactly this?
      type: object
      properties:
        ask:
          type: string
          const: is_exactly
        condition:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyClause'
          maxItems: 12
          x-in-version-1:
            maxItems: 3
      required:
      - ask
      - condition
      additionalProperties: false
    MonopolyJailCardMovedEvent:
      description: A Get Out of Jail Free card changes hands. Null is its deck.
      type: object
      properties:
        type:
          type: string
          const: jail_card_moved
        card:
          type: string
        giver:
          type:
          - integer
          - 'null'
        taker:
          type:
          - integer
          - 'null'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - card
      - giver
      - taker
      - rule
      - text
      examples:
      - type: jail_card_moved
        card: ch_jail_free
        giver: 5
        taker: 1
        rule: A13
        text: The Chance Jail card goes to Bob.
    MonopolyJailRollFailedEvent:
      description: A prisoner has not rolled doubles, for the `count`th time.
      type: object
      properties:
        type:
          type: string
          const: jail_roll_failed
        seat:
          type: integer
        count:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - count
      - rule
      - text
      examples:
      - type: jail_roll_failed
        seat: 3
        count: 1
        rule: A7
        text: 'No doubles: Di has failed 1 time.'
    MonopolyJailSkippedEvent:
      description: Jail is on the player's skipped side, so they cannot be sent there.
      type: object
      properties:
        type:
          type: string
          const: jail_skipped
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: jail_skipped
        seat: 5
        rule: skipper
        text: Flo is skipping Jail's side, and stays put.
    MonopolyJailedEvent:
      description: A player goes to Jail. If it is their turn, they roll no more.
      type: object
      properties:
        type:
          type: string
          const: jailed
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: jailed
        seat: 3
        rule: A7
        text: Di goes to Jail.
    MonopolyJudgeCommand:
      description: 'For the arbiter: answer this player''s free-text question, or say that they meet a sealed condition.'
      type: object
      properties:
        type:
          type: string
          const: judge
        seat:
          type: integer
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
        verdict:
          type: string
          enum:
          - 'no'
          - wins
          - 'yes'
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - seat
      - verdict
      examples:
      - type: judge
        seat: 0
        verdict: 'no'
    MonopolyLandGrabberPower:
      description: Buy the unbuilt property that you land on, for twice its price.
      type: object
      properties:
        id:
          type: string
          const: land_grabber
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyLaserPower:
      description: Make another player's purchase blind.
      type: object
      properties:
        id:
          type: string
          const: laser
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyLiquifierPower:
      description: Pay no interest, and sell buildings for their full cost.
      type: object
      properties:
        id:
          type: string
          const: liquifier
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyLloydPower:
      description: Sell the roller insurance that the Bank pays out.
      type: object
      properties:
        id:
          type: string
          const: lloyd
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyMeetsClauseInquiry:
      description: Is this clause true of you now?
      type: object
      properties:
        form:
          type: string
          const: meets_clause
        clause:
          $ref: '#/components/schemas/MonopolyClause'
      required:
      - form
      - clause
      additionalProperties: false
    MonopolyMeetsClausesProbe:
      description: Does this player now meet at least so many clauses?
      type: object
      properties:
        ask:
          type: string
          const: meets_clauses
        seat:
          type: integer
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
        number:
          type: integer
          minimum: 1
          maximum: 12
          x-in-version-1:
            maximum: 3
      required:
      - ask
      - seat
      - number
      additionalProperties: false
    MonopolyMessageHeldEvent:
      description: A player's first message of this turn waits for the silencer.
      type: object
      properties:
        type:
          type: string
          const: message_held
        seat:
          type: integer
        copy:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - copy
      - rule
      - text
      examples:
      - type: message_held
        seat: 0
        copy: true
        rule: silencer
        text: Ann begins to speak.
    MonopolyMintPower:
      description: Spend $1 bills as tens. `bills` counts those of $500, 100, 50, 20, 10, 5 and 1.
      type: object
      properties:
        id:
          type: string
          const: mint
        bills:
          type: array
          items:
            type: integer
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - bills
      - owner
      - holder
      - copy
      - ready
    MonopolyMobileHomePower:
      description: Your token is a house.
      type: object
      properties:
        id:
          type: string
          const: mobile_home
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyMortgageCommand:
      description: Mortgage a deed for half its price.
      type: object
      properties:
        type:
          type: string
          const: mortgage
        square:
          type: integer
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - square
      examples:
      - type: mortgage
        square: 21
    MonopolyMortgageDatedEvent:
      description: Whether a mortgage on this deed is `new`, so that a depositor shares only in its interest.
      type: object
      properties:
        type:
          type: string
          const: mortgage_dated
        seat:
          type: integer
        square:
          type: integer
        new:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - square
      - new
      - rule
      - text
      examples:
      - type: mortgage_dated
        seat: 0
        square: 3
        new: true
        rule: depositor
        text: For the depositor, a mortgage on Baltic Avenue is new until its owner passes GO.
    MonopolyMortgagedEvent:
      description: A deed is mortgaged.
      type: object
      properties:
        type:
          type: string
          const: mortgaged
        seat:
          type: integer
        square:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - square
      - rule
      - text
      examples:
      - type: mortgaged
        seat: 2
        square: 15
        rule: A10
        text: Cy mortgages Pennsylvania Railroad.
    MonopolyMovedEvent:
      description: 'A token goes from `origin` to `square`: round the board, or in one `jump`.'
      type: object
      properties:
        type:
          type: string
          const: moved
        seat:
          type: integer
        origin:
          type: integer
        square:
          type: integer
        way:
          type: string
          enum:
          - backwards
          - forwards
          - jump
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - origin
      - square
      - way
      - rule
      - text
      examples:
      - type: moved
        seat: 1
        origin: 16
        square: 20
        way: forwards
        rule: A2
        text: Bob moves to Free Parking.
    MonopolyNamesSquareProbe:
      description: Is this square named?
      type: object
      properties:
        ask:
          type: string
          const: names_square
        square:
          type: integer
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
      required:
      - ask
      - square
      additionalProperties: false
    MonopolyNegatedEvent:
      description: A decision is cancelled, and banned for as long as it could be tried again.
      type: object
      properties:
        type:
          type: string
          const: negated
        seat:
          type: integer
        act:
          type: string
          enum:
          - bid
          - build
          - buy
          - chat
          - deal
          - decline
          - drop_out
          - leave_jail
          - mortgage
          - power
          - rent
          - sell
          - stay_in_jail
          - tax
          - trade
          - unmortgage
        square:
          type:
          - integer
          - 'null'
        parties:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - act
      - square
      - parties
      - rule
      - text
      examples:
      - type: negated
        seat: 2
        act: build
        square: null
        parties: []
        rule: negator
        text: Cy's decision to build is negated.
    MonopolyNegatorPower:
      description: Once a lap, cancel another player's decision.
      type: object
      properties:
        id:
          type: string
          const: negator
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyNegotiatorPower:
      description: Every trade needs your blessing.
      type: object
      properties:
        id:
          type: string
          const: negotiator
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyNewMortgageEffect:
      description: A deed that has been mortgaged since its owner last passed GO.
      type: object
      properties:
        kind:
          type: string
          const: new_mortgage
        square:
          type: integer
        seat:
          type: integer
      required:
      - kind
      - square
      - seat
    MonopolyNumberTweakedEvent:
      description: A number that the rules are about to use for a player is now `value`.
      type: object
      properties:
        type:
          type: string
          const: number_tweaked
        seat:
          type: integer
        what:
          type: string
        value:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - what
      - value
      - rule
      - text
      examples:
      - type: number_tweaked
        seat: 5
        what: total
        value: 3
        rule: tweak
        text: Flo's total becomes 3.
    MonopolyOffer:
      description: A trade that is waiting for answers.
      type: object
      properties:
        id:
          type: integer
        proposer:
          type: integer
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyTransfer'
        accepted:
          type: array
          items:
            type: integer
          description: The seats that have agreed so far.
      required:
      - id
      - proposer
      - transfers
      - accepted
    MonopolyOfferAcceptedEvent:
      description: One party agrees to a trade.
      type: object
      properties:
        type:
          type: string
          const: offer_accepted
        offer:
          type: integer
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - offer
      - seat
      - rule
      - text
      examples:
      - type: offer_accepted
        offer: 34
        seat: 5
        rule: G25
        text: Flo accepts the trade.
    MonopolyOfferClosedEvent:
      description: An offer leaves the table. `seat` is who refused or withdrew it.
      type: object
      properties:
        type:
          type: string
          const: offer_closed
        offer:
          type: integer
        outcome:
          type: string
          enum:
          - lapsed
          - refused
          - stopped
          - traded
          - withdrawn
        seat:
          type:
          - integer
          - 'null'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - offer
      - outcome
      - seat
      - rule
      - text
      examples:
      - type: offer_closed
        offer: 12
        outcome: lapsed
        seat: null
        rule: G14
        text: The offer lapses.
    MonopolyOfferTradeCommand:
      description: Propose a trade among two or more players, yourself included.
      type: object
      properties:
        type:
          type: string
          const: offer_trade
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyTransfer'
          minItems: 1
          maxItems: 56
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - transfers
      examples:
      - type: offer_trade
        transfers:
        - from: 1
          to: 4
          cash: 300
        - from: 4
          to: 1
          squares:
          - 31
    MonopolyOptions:
      description: The settings of a game of Monopoly.
      type: object
      properties:
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: 'Time to roll, or to end a turn. Default: 120.'
        answer_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: 'Time for any other question. Default: 30.'
        interval_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: 'Time to manage between turns. Default: 180.'
        clocks:
          anyOf:
          - type: string
            enum:
            - none
            - post
            - quick
            - standard
          - type: 'null'
          x-since-version: 2
          description: Sets all the clocks at once. An option for a single clock overrides it.
        time_bank_seconds:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 31622400
          x-since-version: 2
          description: Each seat's reserve for the whole game, used when a question's time runs out.
        absence_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          x-since-version: 2
          description: How long a seat may leave a question open before the others can replace it. By default the
            greater of 300 and `turn_seconds`, or a day if that is off.
        closing_seconds:
          type: integer
          minimum: 0
          maximum: 31622400
          description: 'How long the last move can be disputed; 0 skips that. Default: 120.'
        abandon_seconds:
          type: integer
          minimum: 1
          maximum: 31622400
          description: 'How long a game stays waiting, paused or suspended before it is abandoned. Default: 2592000.'
        bot_milliseconds:
          type: integer
          minimum: 0
          maximum: 60000
          description: 'How long a bot waits, so that people can follow its moves. Default: 0.'
        max_rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000
          description: End the game after this round.
        max_minutes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 527040
          x-since-version: 2
          description: End the game with the round in which this much time of play is used up.
        visibility:
          type: string
          enum:
          - public
          - unlisted
          description: 'A public game is in the lobby and needs no invite. Default: "unlisted".'
        arbiter:
          type: boolean
          description: 'Disputes are decided by the holder of a token of its own, not by a vote. Default: false.'
        arbiter_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: 'Time for the arbiter to decide. Default: 900.'
        undo_limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'For each seat: moves taken back alone, plus undo requests that fail. Default: 20.'
        dispute_limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'For each seat: disputes that fail. Default: 5.'
        pause_limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'For each seat: pause requests that fail. Default: 5.'
        board:
          anyOf:
          - type: string
            enum:
            - uk
            - us
            - us-2008
          - $ref: '#/components/schemas/MonopolyOwnBoard'
          x-since-version: 2
          description: 'America''s before or after 2008, London''s, or one of them in your own words. Default: "us".'
        auction:
          type: string
          enum:
          - open
          - sealed
          x-since-version: 2
          description: 'Deeds are bid for in turn, or `sealed`: all bid once, and the highest pays their bid. Default:
            "open".'
        min_raise:
          type: integer
          minimum: 1
          maximum: 1000000
          x-since-version: 2
          description: 'The least by which a bid must beat the last. Default: 1.'
        house_rules:
          $ref: '#/components/schemas/MonopolyHouseRules'
          x-since-version: 2
      required: []
      additionalProperties: false
    MonopolyOrderCappedEvent:
      description: An order is cut to its first `cap` buildings, and no more may follow.
      type: object
      properties:
        type:
          type: string
          const: order_capped
        seat:
          type: integer
        cap:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - cap
      - rule
      - text
      examples:
      - type: order_capped
        seat: 3
        cap: 1
        rule: snail
        text: Di may buy 1 building, and no more until their next turn.
    MonopolyOwnBoard:
      description: An edition with any squares renamed, and any currency sign.
      type: object
      properties:
        base:
          type: string
          enum:
          - uk
          - us
          - us-2008
          description: 'The edition to start from. Default: "us".'
        names:
          type: object
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 40
          description: New names, by the square's number from `0` to `39`.
        currency:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4
          description: The sign that is written before each sum.
      required: []
      additionalProperties: false
    MonopolyOwnTipSetEvent:
      description: The butler's standing tip changes, for one `customer`.
      type: object
      properties:
        type:
          type: string
          const: own_tip_set
        seat:
          type: integer
        copy:
          type: boolean
        customer:
          type: integer
        amount:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - copy
      - customer
      - amount
      - rule
      - text
      examples:
      - type: own_tip_set
        seat: 0
        copy: true
        customer: 1
        amount: 60
        rule: butler
        text: Ann's tip from Bob is now $60.
    MonopolyPaidEvent:
      description: 'Money moves. Null is the Bank.


        `shares` says who gets what, unless `payee` gets it all. The Bank makes up `covered` of the payer''s part.'
      type: object
      properties:
        type:
          type: string
          const: paid
        payer:
          type:
          - integer
          - 'null'
        payee:
          type:
          - integer
          - 'null'
        amount:
          type: integer
        reason:
          type: string
          enum:
          - auction
          - bail
          - building
          - card
          - correction
          - estate
          - interest
          - jackpot
          - mortgage
          - power
          - purchase
          - rent
          - salary
          - sale
          - tax
          - trade
          - unmortgage
        square:
          type:
          - integer
          - 'null'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/MonopolySumStep'
        shares:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyShare'
        covered:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - payer
      - payee
      - amount
      - reason
      - square
      - steps
      - shares
      - covered
      - rule
      - text
      examples:
      - type: paid
        payer: 3
        payee: null
        amount: 260
        reason: auction
        square: 26
        steps: []
        shares: []
        covered: 0
        rule: A3
        text: Di pays the Bank $260 for the winning bid on Atlantic Avenue.
    MonopolyPassedGoEvent:
      description: A new lap, which readies the player's markers.
      type: object
      properties:
        type:
          type: string
          const: passed_go
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: passed_go
        seat: 3
        rule: A2
        text: Di passes GO.
    MonopolyPassengerPower:
      description: Ride the railroads.
      type: object
      properties:
        id:
          type: string
          const: passenger
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyPayBailCommand:
      description: Pay $50 to leave Jail.
      type: object
      properties:
        type:
          type: string
          const: pay_bail
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: pay_bail
    MonopolyPayTaxCommand:
      description: Choose how to pay Income Tax.
      type: object
      properties:
        type:
          type: string
          const: pay_tax
        choice:
          type: string
          enum:
          - flat
          - percent
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - choice
      examples:
      - type: pay_tax
        choice: percent
    MonopolyPlantPower:
      description: Take powers in place of rent.
      type: object
      properties:
        id:
          type: string
          const: plant
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyPlantingBarredEvent:
      description: A Zap bars planting until the terrorist passes GO, which lifts the bar.
      type: object
      properties:
        type:
          type: string
          const: planting_barred
        seat:
          type: integer
        copy:
          type: boolean
        barred:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - copy
      - barred
      - rule
      - text
      examples:
      - type: planting_barred
        seat: 0
        copy: true
        barred: true
        rule: terrorist
        text: Ann cannot plant until passing GO.
    MonopolyPlayer:
      description: A player. `powers` are those in hand, borrowed and copied ones too; a Zap leaves them `blocked`.
      type: object
      properties:
        cash:
          type: integer
        position:
          type: integer
          description: A square, from 0 (GO) to 39. A player who is `in_jail` is on 10.
        in_jail:
          type: boolean
        jail_rolls:
          type: integer
          description: Failed rolls in this stay in Jail.
        jail_cards:
          type: array
          items:
            type: string
          description: Card ids.
        bankrupt:
          type: boolean
        resigned:
          type: boolean
          description: The player takes defaults until the move in progress is over, and then goes bankrupt.
        zaps:
          type: integer
        blocked:
          type: boolean
        powers:
          type: array
          items:
            type: string
        raises_hand:
          type: string
          enum:
          - always
          - never
          - once
          description: Whether the player has asked for an interval after this turn, or after every turn.
      required:
      - cash
      - position
      - in_jail
      - jail_rolls
      - jail_cards
      - bankrupt
      - resigned
      - zaps
      - blocked
      - powers
      - raises_hand
    MonopolyPlayerPlacedEvent:
      description: A scenario sets where a player starts.
      type: object
      properties:
        type:
          type: string
          const: player_placed
        seat:
          type: integer
        cash:
          type: integer
        position:
          type: integer
        in_jail:
          type: boolean
        jail_rolls:
          type: integer
        zaps:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - cash
      - position
      - in_jail
      - jail_rolls
      - zaps
      - rule
      - text
      examples:
      - type: player_placed
        seat: 0
        cash: 500
        position: 0
        in_jail: false
        jail_rolls: 0
        zaps: 0
        rule: scenario
        text: Ann starts on Go with $500.
    MonopolyPlayerSetup:
      description: Where a player starts. Without `powers`, they are dealt as usual.
      type: object
      properties:
        cash:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
        position:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
        in_jail:
          type: boolean
        jail_rolls:
          type: integer
          minimum: 0
          maximum: 2
        jail_cards:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 52
        zaps:
          type: integer
          minimum: 0
          maximum: 1000
        powers:
          anyOf:
          - type: array
            items:
              type: string
              maxLength: 40
            maxItems: 52
          - type: 'null'
      required: []
      additionalProperties: false
    MonopolyPointEarnedEvent:
      description: The warrior now has so many `points`.
      type: object
      properties:
        type:
          type: string
          const: point_earned
        seat:
          type: integer
        copy:
          type: boolean
        points:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - copy
      - points
      - rule
      - text
      examples:
      - type: point_earned
        seat: 3
        copy: false
        points: 6
        rule: warrior
        text: Di now has 6 warrior points.
    MonopolyPotFedEvent:
      description: The Bank's part of the last payment goes into the pot, which then holds `pot`.
      type: object
      properties:
        type:
          type: string
          const: pot_fed
        amount:
          type: integer
        pot:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - amount
      - pot
      - rule
      - text
      examples:
      - type: pot_fed
        amount: 60
        pot: 1
        rule: monopoly
        text: $60 goes into the pot, which now holds $1.
    MonopolyPotStartedEvent:
      description: 'The Bank starts the pot: when the game begins, and after each win.'
      type: object
      properties:
        type:
          type: string
          const: pot_started
        pot:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - pot
      - rule
      - text
      examples:
      - type: pot_started
        pot: 1
        rule: monopoly
        text: The Bank starts the pot with $1.
    MonopolyPower:
      description: Any power.
      oneOf:
      - $ref: '#/components/schemas/MonopolyAboutFacePower'
      - $ref: '#/components/schemas/MonopolyAmoebaPower'
      - $ref: '#/components/schemas/MonopolyAnomalyPower'
      - $ref: '#/components/schemas/MonopolyArchitectPower'
      - $ref: '#/components/schemas/MonopolyBullyPower'
      - $ref: '#/components/schemas/MonopolyButlerPower'
      - $ref: '#/components/schemas/MonopolyCentralizerPower'
      - $ref: '#/components/schemas/MonopolyChangelingPower'
      - $ref: '#/components/schemas/MonopolyClonePower'
      - $ref: '#/components/schemas/MonopolyDealerPower'
      - $ref: '#/components/schemas/MonopolyDepositorPower'
      - $ref: '#/components/schemas/MonopolyDeucePower'
      - $ref: '#/components/schemas/MonopolyGamblerPower'
      - $ref: '#/components/schemas/MonopolyGriefPower'
      - $ref: '#/components/schemas/MonopolyHomemakerPower'
      - $ref: '#/components/schemas/MonopolyInsectPower'
      - $ref: '#/components/schemas/MonopolyLandGrabberPower'
      - $ref: '#/components/schemas/MonopolyLaserPower'
      - $ref: '#/components/schemas/MonopolyLiquifierPower'
      - $ref: '#/components/schemas/MonopolyLloydPower'
      - $ref: '#/components/schemas/MonopolyMintPower'
      - $ref: '#/components/schemas/MonopolyMobileHomePower'
      - $ref: '#/components/schemas/MonopolyNegatorPower'
      - $ref: '#/components/schemas/MonopolyNegotiatorPower'
      - $ref: '#/components/schemas/MonopolyPassengerPower'
      - $ref: '#/components/schemas/MonopolyPlantPower'
      - $ref: '#/components/schemas/MonopolyProxyPower'
      - $ref: '#/components/schemas/MonopolyQueuePower'
      - $ref: '#/components/schemas/MonopolyRealtorPower'
      - $ref: '#/components/schemas/MonopolySchizoidPower'
      - $ref: '#/components/schemas/MonopolySeekerPower'
      - $ref: '#/components/schemas/MonopolySilencerPower'
      - $ref: '#/components/schemas/MonopolySkipperPower'
      - $ref: '#/components/schemas/MonopolySlugPower'
      - $ref: '#/components/schemas/MonopolySnailPower'
      - $ref: '#/components/schemas/MonopolySnatcherPower'
      - $ref: '#/components/schemas/MonopolySpeedsterPower'
      - $ref: '#/components/schemas/MonopolyTaxmanPower'
      - $ref: '#/components/schemas/MonopolyTerroristPower'
      - $ref: '#/components/schemas/MonopolyTraderPower'
      - $ref: '#/components/schemas/MonopolyTramPower'
      - $ref: '#/components/schemas/MonopolyTransporterPower'
      - $ref: '#/components/schemas/MonopolyTrasherPower'
      - $ref: '#/components/schemas/MonopolyTriplicatePower'
      - $ref: '#/components/schemas/MonopolyTweakPower'
      - $ref: '#/components/schemas/MonopolyUsurerPower'
      - $ref: '#/components/schemas/MonopolyUtilitarianPower'
      - $ref: '#/components/schemas/MonopolyVisaPower'
      - $ref: '#/components/schemas/MonopolyWaiterPower'
      - $ref: '#/components/schemas/MonopolyWardenPower'
      - $ref: '#/components/schemas/MonopolyWarriorPower'
      - $ref: '#/components/schemas/MonopolyWitchPower'
      discriminator:
        propertyName: id
        mapping:
          about_face: '#/components/schemas/MonopolyAboutFacePower'
          amoeba: '#/components/schemas/MonopolyAmoebaPower'
          anomaly: '#/components/schemas/MonopolyAnomalyPower'
          architect: '#/components/schemas/MonopolyArchitectPower'
          bully: '#/components/schemas/MonopolyBullyPower'
          butler: '#/components/schemas/MonopolyButlerPower'
          centralizer: '#/components/schemas/MonopolyCentralizerPower'
          changeling: '#/components/schemas/MonopolyChangelingPower'
          clone: '#/components/schemas/MonopolyClonePower'
          dealer: '#/components/schemas/MonopolyDealerPower'
          depositor: '#/components/schemas/MonopolyDepositorPower'
          deuce: '#/components/schemas/MonopolyDeucePower'
          gambler: '#/components/schemas/MonopolyGamblerPower'
          grief: '#/components/schemas/MonopolyGriefPower'
          homemaker: '#/components/schemas/MonopolyHomemakerPower'
          insect: '#/components/schemas/MonopolyInsectPower'
          land_grabber: '#/components/schemas/MonopolyLandGrabberPower'
          laser: '#/components/schemas/MonopolyLaserPower'
          liquifier: '#/components/schemas/MonopolyLiquifierPower'
          lloyd: '#/components/schemas/MonopolyLloydPower'
          mint: '#/components/schemas/MonopolyMintPower'
          mobile_home: '#/components/schemas/MonopolyMobileHomePower'
          negator: '#/components/schemas/MonopolyNegatorPower'
          negotiator: '#/components/schemas/MonopolyNegotiatorPower'
          passenger: '#/components/schemas/MonopolyPassengerPower'
          plant: '#/components/schemas/MonopolyPlantPower'
          proxy: '#/components/schemas/MonopolyProxyPower'
          queue: '#/components/schemas/MonopolyQueuePower'
          realtor: '#/components/schemas/MonopolyRealtorPower'
          schizoid: '#/components/schemas/MonopolySchizoidPower'
          seeker: '#/components/schemas/MonopolySeekerPower'
          silencer: '#/components/schemas/MonopolySilencerPower'
          skipper: '#/components/schemas/MonopolySkipperPower'
          slug: '#/components/schemas/MonopolySlugPower'
          snail: '#/components/schemas/MonopolySnailPower'
          snatcher: '#/components/schemas/MonopolySnatcherPower'
          speedster: '#/components/schemas/MonopolySpeedsterPower'
          taxman: '#/components/schemas/MonopolyTaxmanPower'
          terrorist: '#/components/schemas/MonopolyTerroristPower'
          trader: '#/components/schemas/MonopolyTraderPower'
          tram: '#/components/schemas/MonopolyTramPower'
          transporter: '#/components/schemas/MonopolyTransporterPower'
          trasher: '#/components/schemas/MonopolyTrasherPower'
          triplicate: '#/components/schemas/MonopolyTriplicatePower'
          tweak: '#/components/schemas/MonopolyTweakPower'
          usurer: '#/components/schemas/MonopolyUsurerPower'
          utilitarian: '#/components/schemas/MonopolyUtilitarianPower'
          visa: '#/components/schemas/MonopolyVisaPower'
          waiter: '#/components/schemas/MonopolyWaiterPower'
          warden: '#/components/schemas/MonopolyWardenPower'
          warrior: '#/components/schemas/MonopolyWarriorPower'
          witch: '#/components/schemas/MonopolyWitchPower'
    MonopolyPowerCopiedEvent:
      description: A fresh copy of a power comes into the game.
      type: object
      properties:
        type:
          type: string
          const: power_copied
        seat:
          type: integer
        power:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - power
      - rule
      - text
      examples:
      - type: power_copied
        seat: 0
        power: skipper
        rule: insect
        text: Ann has a copy of skipper for this lap.
    MonopolyPowerCount:
      description: How often a seat announced a power, and how many of those uses were Zapped.
      type: object
      properties:
        power:
          type: string
        used:
          type: integer
        zapped:
          type: integer
      required:
      - power
      - used
      - zapped
    MonopolyPowerEndedEvent:
      description: A power leaves the game.
      type: object
      properties:
        type:
          type: string
          const: power_ended
        power:
          type: string
        copy:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - power
      - copy
      - rule
      - text
      examples:
      - type: power_ended
        power: realtor
        copy: false
        rule: G27
        text: The power realtor leaves the game.
    MonopolyPowerMovedEvent:
      description: A power, with its state, gets a new holder. It is only borrowed if `owner` is someone else.
      type: object
      properties:
        type:
          type: string
          const: power_moved
        power:
          type: string
        copy:
          type: boolean
        holder:
          type: integer
        owner:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - power
      - copy
      - holder
      - owner
      - rule
      - text
      examples:
      - type: power_moved
        power: butler
        copy: false
        holder: 3
        owner: 3
        rule: changeling
        text: Di now has butler.
    MonopolyPowerSwitchedEvent:
      description: A power's standing choice is turned on or off.
      type: object
      properties:
        type:
          type: string
          const: power_switched
        seat:
          type: integer
        power:
          type: string
        copy:
          type: boolean
        'on':
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - power
      - copy
      - 'on'
      - rule
      - text
      examples:
      - type: power_switched
        seat: 3
        power: tweak
        copy: false
        'on': false
        rule: tweak
        text: Di turns off the question about each payment (tweak).
    MonopolyPowerText:
      description: A power's entry in the rulebook. In examples, Ann holds it; numbers in brackets are squares.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        when:
          type: string
        rule:
          type: string
        rulings:
          type: string
        asks:
          type: string
        secret:
          type: string
        zap:
          type: string
        example:
          type: string
        once_per_lap:
          type: boolean
      required:
      - id
      - name
      - when
      - rule
      - rulings
      - asks
      - secret
      - zap
      - example
      - once_per_lap
    MonopolyPowerUsedEvent:
      description: A use is announced (G5). Unless a Zap follows, it takes effect.
      type: object
      properties:
        type:
          type: string
          const: power_used
        seat:
          type: integer
        power:
          type: string
        copy:
          type: boolean
        choices:
          $ref: '#/components/schemas/MonopolyChoices'
        spends_marker:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - power
      - copy
      - choices
      - spends_marker
      - rule
      - text
      examples:
      - type: power_used
        seat: 3
        power: speedster
        copy: false
        choices:
          choice: 10 squares
        spends_marker: false
        rule: speedster
        text: Di uses speedster (10 squares).
    MonopolyPowersDealtEvent:
      description: A player's powers at the start.
      type: object
      properties:
        type:
          type: string
          const: powers_dealt
        seat:
          type: integer
        powers:
          type: array
          items:
            type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - powers
      - rule
      - text
      examples:
      - type: powers_dealt
        seat: 2
        powers:
        - terrorist
        - lloyd
        rule: G2
        text: Cy is dealt terrorist and lloyd.
    MonopolyPowersOptions:
      description: The settings of a game of Powers Monopoly.
      type: object
      properties:
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: 'Time to roll, or to end a turn. Default: 120.'
        answer_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: 'Time for any other question. Default: 30.'
        interval_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: 'Time to manage between turns. Default: 180.'
        clocks:
          anyOf:
          - type: string
            enum:
            - none
            - post
            - quick
            - standard
          - type: 'null'
          x-since-version: 2
          description: Sets all the clocks at once. An option for a single clock overrides it.
        time_bank_seconds:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 31622400
          x-since-version: 2
          description: Each seat's reserve for the whole game, used when a question's time runs out.
        absence_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          x-since-version: 2
          description: How long a seat may leave a question open before the others can replace it. By default the
            greater of 300 and `turn_seconds`, or a day if that is off.
        closing_seconds:
          type: integer
          minimum: 0
          maximum: 31622400
          description: 'How long the last move can be disputed; 0 skips that. Default: 120.'
        abandon_seconds:
          type: integer
          minimum: 1
          maximum: 31622400
          description: 'How long a game stays waiting, paused or suspended before it is abandoned. Default: 2592000.'
        bot_milliseconds:
          type: integer
          minimum: 0
          maximum: 60000
          description: 'How long a bot waits, so that people can follow its moves. Default: 0.'
        max_rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000
          description: End the game after this round.
        max_minutes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 527040
          x-since-version: 2
          description: End the game with the round in which this much time of play is used up.
        visibility:
          type: string
          enum:
          - public
          - unlisted
          description: 'A public game is in the lobby and needs no invite. Default: "unlisted".'
        arbiter:
          type: boolean
          description: 'Disputes are decided by the holder of a token of its own, not by a vote. Default: false.'
        arbiter_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: 'Time for the arbiter to decide. Default: 900.'
        undo_limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'For each seat: moves taken back alone, plus undo requests that fail. Default: 20.'
        dispute_limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'For each seat: disputes that fail. Default: 5.'
        pause_limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'For each seat: pause requests that fail. Default: 5.'
        board:
          anyOf:
          - type: string
            enum:
            - uk
            - us
            - us-2008
          - $ref: '#/components/schemas/MonopolyOwnBoard'
          x-since-version: 2
          description: 'America''s before or after 2008, London''s, or one of them in your own words. Default: "us".'
        auction:
          type: string
          enum:
          - open
          - sealed
          x-since-version: 2
          description: 'Deeds are bid for in turn, or `sealed`: all bid once, and the highest pays their bid. Default:
            "open".'
        min_raise:
          type: integer
          minimum: 1
          maximum: 1000000
          x-since-version: 2
          description: 'The least by which a bid must beat the last. Default: 1.'
        house_rules:
          $ref: '#/components/schemas/MonopolyHouseRules'
          x-since-version: 2
        pool:
          anyOf:
          - type: array
            items:
              type: string
              maxLength: 40
            maxItems: 52
          - type: 'null'
          description: The powers to deal from, at least two for each seat.
        deal:
          anyOf:
          - type: string
            enum:
            - balanced
            - random
          - type: array
            items:
              type: array
              items:
                type: string
                maxLength: 40
              maxItems: 52
            maxItems: 8
          description: 'Two powers each, at `random` or in `balanced` pairs; or a list of each seat''s. Default:
            "random".'
        power_trading:
          type: boolean
          description: 'Whether trades may include powers. Default: false.'
      required: []
      additionalProperties: false
    MonopolyProbe:
      description: Any probe.
      oneOf:
      - $ref: '#/components/schemas/MonopolyUsesKindProbe'
      - $ref: '#/components/schemas/MonopolyNamesSquareProbe'
      - $ref: '#/components/schemas/MonopolyHasClausesProbe'
      - $ref: '#/components/schemas/MonopolyMeetsClausesProbe'
      - $ref: '#/components/schemas/MonopolyIsExactlyProbe'
      - $ref: '#/components/schemas/MonopolyUsesWordProbe'
      discriminator:
        propertyName: ask
        mapping:
          uses_kind: '#/components/schemas/MonopolyUsesKindProbe'
          names_square: '#/components/schemas/MonopolyNamesSquareProbe'
          has_clauses: '#/components/schemas/MonopolyHasClausesProbe'
          meets_clauses: '#/components/schemas/MonopolyMeetsClausesProbe'
          is_exactly: '#/components/schemas/MonopolyIsExactlyProbe'
          uses_word: '#/components/schemas/MonopolyUsesWordProbe'
    MonopolyPromiseEffect:
      description: A player has told `seeker` whether they `will` do something before the seeker's next turn.
      type: object
      properties:
        kind:
          type: string
          const: promise
        seeker:
          type: integer
        intention:
          $ref: '#/components/schemas/MonopolyIntention'
        will:
          type: boolean
        kept:
          type: boolean
        seat:
          type: integer
      required:
      - kind
      - seeker
      - intention
      - will
      - kept
      - seat
    MonopolyPromiseKeptEvent:
      description: The chance has come to do what was promised.
      type: object
      properties:
        type:
          type: string
          const: promise_kept
        seat:
          type: integer
        intention:
          $ref: '#/components/schemas/MonopolyIntention'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - intention
      - rule
      - text
      examples:
      - type: promise_kept
        seat: 0
        intention:
          form: will_buy
          square: 3
        rule: seeker
        text: Ann keeps the promise to buy Baltic Avenue.
    MonopolyProxyPower:
      description: Start richer, earn more, and have the Bank back your bids.
      type: object
      properties:
        id:
          type: string
          const: proxy
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyQuestionJudgedEvent:
      description: The arbiter's answer to a player's latest question.
      type: object
      properties:
        type:
          type: string
          const: question_judged
        seat:
          type: integer
        answer:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - answer
      - rule
      - text
      examples:
      - type: question_judged
        seat: 0
        answer: true
        rule: monopoly
        text: 'The arbiter answers Ann''s question: yes.'
    MonopolyQuestionPutEvent:
      description: The seeker's one question for turn number `turn`.
      type: object
      properties:
        type:
          type: string
          const: question_put
        seat:
          type: integer
        copy:
          type: boolean
        turn:
          type: integer
        target:
          type: integer
        question:
          $ref: '#/components/schemas/MonopolyInquiry'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - copy
      - turn
      - target
      - question
      - rule
      - text
      examples:
      - type: question_put
        seat: 3
        copy: false
        turn: 10
        target: 0
        question:
          form: will_zap
          seat: 3
        rule: seeker
        text: 'Di asks Ann: Given the chance before my next turn, will you Zap Di?'
    MonopolyQuestionReferredEvent:
      description: A yes-or-no question in free text, for the arbiter.
      type: object
      properties:
        type:
          type: string
          const: question_referred
        seat:
          type: integer
        words:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - words
      - rule
      - text
      examples:
      - type: question_referred
        seat: 0
        words: text
        rule: monopoly
        text: 'Ann asks the arbiter: text'
    MonopolyQueuePower:
      description: Set the order of turns and, while `switched_on`, limit intervals to a minute.
      type: object
      properties:
        id:
          type: string
          const: queue
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
        switched_on:
          type: boolean
      required:
      - id
      - owner
      - holder
      - copy
      - ready
      - switched_on
    MonopolyRaiseCashCommand:
      description: Let the server mortgage and sell until your debt is covered.
      type: object
      properties:
        type:
          type: string
          const: raise_cash
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: raise_cash
    MonopolyRaiseHandCommand:
      description: Ask for an interval after this turn, in which everyone may build, mortgage and trade.
      type: object
      properties:
        type:
          type: string
          const: raise_hand
        when:
          type: string
          enum:
          - always
          - never
          - once
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: raise_hand
        when: never
    MonopolyRealtorPower:
      description: Buy at half price, and sell the Bank's deeds for half price in your pocket.
      type: object
      properties:
        id:
          type: string
          const: realtor
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyReferralEffect:
      description: A player's question, in `words`, which the arbiter has yet to answer.
      type: object
      properties:
        kind:
          type: string
          const: referral
        words:
          type: string
        seat:
          type: integer
      required:
      - kind
      - words
      - seat
    MonopolyRefusals:
      description: How many `times` in a row `seat` has refused the proposer's offers, and the `round` of the last.
      type: object
      properties:
        proposer:
          type: integer
        seat:
          type: integer
        times:
          type: integer
        round:
          type: integer
      required:
      - proposer
      - seat
      - times
      - round
    MonopolyRefuseCommand:
      description: Turn a trade down.
      type: object
      properties:
        type:
          type: string
          const: refuse
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: refuse
    MonopolyReleasedEvent:
      description: A player leaves Jail.
      type: object
      properties:
        type:
          type: string
          const: released
        seat:
          type: integer
        by:
          type: string
          enum:
          - bail
          - card
          - doubles
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - by
      - rule
      - text
      examples:
      - type: released
        seat: 4
        by: bail
        rule: A7
        text: Ed leaves Jail on bail.
    MonopolyRentDemandedEvent:
      description: Who speaks for a silenced collector. With no `spokesman`, the rent is lost.
      type: object
      properties:
        type:
          type: string
          const: rent_demanded
        seat:
          type: integer
        spokesman:
          type:
          - integer
          - 'null'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - spokesman
      - rule
      - text
      examples:
      - type: rent_demanded
        seat: 0
        spokesman: 1
        rule: silencer
        text: Bob demands the rent for Ann.
    MonopolyRequest:
      description: A new game. It starts when all seats are taken.
      type: object
      properties:
        ruleset:
          type: string
          const: monopoly
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatRequest'
          maxItems: 8
          minItems: 2
        options:
          $ref: '#/components/schemas/MonopolyOptions'
        scenario:
          anyOf:
          - $ref: '#/components/schemas/MonopolyScenario'
          - type: 'null'
        version:
          anyOf:
          - anyOf:
            - type: integer
              minimum: 1
            - type: string
              const: latest
          - type: 'null'
          description: The version of the rules. Without it, the game is of version 1.
        title:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Shown to all who see the game.
        tags:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          maxItems: 8
          description: For finding it in your own list.
      required:
      - ruleset
      - seats
      additionalProperties: false
    MonopolyResignCommand:
      description: 'Go bankrupt: to your creditor if you have one, else to the Bank once the move in progress is
        over.'
      type: object
      properties:
        type:
          type: string
          const: resign
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: resign
    MonopolyResignedEvent:
      description: A player gives up, and takes defaults until the move in progress is over.
      type: object
      properties:
        type:
          type: string
          const: resigned
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: resigned
        seat: 3
        rule: A13
        text: Di resigns.
    MonopolyRestitution:
      description: Money and deeds that change hands outside the rules. Null is the Bank.
      type: object
      properties:
        from:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
        to:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
        cash:
          type: integer
          minimum: 0
          maximum: 1000000
        squares:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 39
            description: A square, counted from GO, which is 0.
          maxItems: 28
      required:
      - from
      - to
      additionalProperties: false
    MonopolyRollClaimedEvent:
      description: What the gambler says that the hidden dice show.
      type: object
      properties:
        type:
          type: string
          const: roll_claimed
        seat:
          type: integer
        total:
          type: integer
        doubles:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - total
      - doubles
      - rule
      - text
      examples:
      - type: roll_claimed
        seat: 2
        total: 8
        doubles: false
        rule: gambler
        text: Cy claims 8.
    MonopolyRollCommand:
      description: Throw the dice.
      type: object
      properties:
        type:
          type: string
          const: roll
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: roll
    MonopolyRuleset:
      description: A game's settings and questions, with its board, cards and texts. The board, the cards and the
        powers.
      type: object
      properties:
        id:
          type: string
          const: monopoly
        version:
          type: integer
        name:
          type: string
        summary:
          type: string
        min_seats:
          type: integer
        max_seats:
          type: integer
        versions:
          type: array
          items:
            type: integer
          description: Every version of these rules, the oldest first.
        options:
          $ref: '#/components/schemas/MonopolyOptions'
        options_schema:
          $ref: '#/components/schemas/JsonSchema'
        prompt_kinds:
          type: object
          additionalProperties:
            type: string
          description: What each `kind` of prompt asks.
        standing_answers:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: For each kind of prompt that can be answered in advance, the command types allowed.
        standing_wordings:
          type: object
          additionalProperties:
            type: string
          description: 'Standing answers in words, by `kind` and `answer`: `zap pass`.'
        board:
          type: array
          items:
            $ref: '#/components/schemas/MonopolySquare'
        cards:
          $ref: '#/components/schemas/MonopolyDecks'
        powers:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyPowerText'
        currency:
          type: string
          description: The sign that is written before each sum.
        group_names:
          type: object
          additionalProperties:
            type: string
          description: What this board calls each `group`.
        income_tax_rate:
          type:
          - integer
          - 'null'
          description: The percentage of one's worth that may be paid in place of the flat tax.
        house_rules:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyHouseRuleText'
          description: Those that this game uses.
        editions:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/MonopolyEdition'
          description: The boards to choose from. A game has chosen, so has none.
      required:
      - id
      - version
      - name
      - summary
      - min_seats
      - max_seats
      - versions
      - options
      - options_schema
      - prompt_kinds
      - standing_answers
      - standing_wordings
      - board
      - cards
      - powers
      - currency
      - group_names
      - income_tax_rate
      - house_rules
      - editions
    MonopolyScenario:
      description: A position to start from, and the dice and cards to come.
      type: object
      properties:
        first:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          description: The seat that opens the game.
        players:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyPlayerSetup'
          maxItems: 8
          description: By seat.
        properties:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyDeedSetup'
          maxItems: 28
        dice:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
          maxItems: 10000
          description: Single dice, in the order in which they are thrown.
        chance:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 10000
          description: Card ids, in the order in which they are drawn.
        community_chest:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 10000
          description: Card ids, in the order in which they are drawn.
      required: []
      additionalProperties: false
    MonopolySchizoidPower:
      description: 'A secret way to win, which counts once everyone has `passed_go`.


        Only its holder and an arbiter see the `condition`, or the `words` that stand in its place.'
      type: object
      properties:
        id:
          type: string
          const: schizoid
        condition:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyClause'
        words:
          type:
          - string
          - 'null'
          x-since-version: 2
        passed_go:
          type: array
          items:
            type: integer
          x-since-version: 2
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - condition
      - owner
      - holder
      - copy
      - ready
    MonopolySeatStatistics:
      description: Rent that a power diverts counts for whoever gets it. What a bankrupt could not pay does not
        count.
      type: object
      properties:
        seat:
          type: integer
        rent_paid:
          type: integer
        rent_received:
          type: integer
        best_deed:
          anyOf:
          - $ref: '#/components/schemas/MonopolyBestDeed'
          - type: 'null'
        throws:
          type: integer
        powers:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyPowerCount'
          description: The most used first.
        zaps:
          type: integer
          description: How many uses of others it Zapped.
      required:
      - seat
      - rent_paid
      - rent_received
      - best_deed
      - throws
      - powers
      - zaps
    MonopolySecretBid:
      description: A ceiling, or a sealed bid.
      type: object
      properties:
        seat:
          type: integer
        amount:
          type: integer
      required:
      - seat
      - amount
    MonopolySecretLearnedEvent:
      description: A power's new holder can now see what it hides.
      type: object
      properties:
        type:
          type: string
          const: secret_learned
        seat:
          type: integer
        power:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - seat
      - power
      - rule
      - seen_by
      - text
      examples:
      - type: secret_learned
        seat: 4
        power: terrorist
        rule: terrorist
        seen_by:
        - 4
        text: Ed learns the secret of terrorist.
    MonopolySeekerPower:
      description: Ask one binding question in each of your turns. `asked_in` is the number of the last such turn.
      type: object
      properties:
        id:
          type: string
          const: seeker
        asked_in:
          type: integer
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - asked_in
      - owner
      - holder
      - copy
      - ready
    MonopolySellCommand:
      description: Sell buildings.
      type: object
      properties:
        type:
          type: string
          const: sell
        squares:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 39
            description: A square, counted from GO, which is 0.
          minItems: 1
          maxItems: 110
          description: One entry for each building.
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - squares
      examples:
      - type: sell
        squares:
        - 21
    MonopolyShare:
      description: The part of a payment that one player gets, or the Bank if `seat` is null.
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
        amount:
          type: integer
        rule:
          type: string
      required:
      - seat
      - amount
      - rule
    MonopolySideDueEvent:
      description: Whether the skipper has a side to choose at their next turn.
      type: object
      properties:
        type:
          type: string
          const: side_due
        seat:
          type: integer
        copy:
          type: boolean
        due:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - copy
      - due
      - rule
      - text
      examples:
      - type: side_due
        seat: 5
        copy: false
        due: true
        rule: skipper
        text: Flo will choose a side to skip before their next turn.
    MonopolySideSkippedEvent:
      description: A side is left out for this lap.
      type: object
      properties:
        type:
          type: string
          const: side_skipped
        seat:
          type: integer
        side:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - side
      - rule
      - text
      examples:
      - type: side_skipped
        seat: 3
        side: 4
        rule: skipper
        text: Di skips Pacific Avenue to Boardwalk this lap.
    MonopolySilenceEffect:
      description: A player who may not communicate until their next turn.
      type: object
      properties:
        kind:
          type: string
          const: silence
        seat:
          type: integer
      required:
      - kind
      - seat
    MonopolySilencedEvent:
      description: The silencer has fired, and swallowed what this player was doing.
      type: object
      properties:
        type:
          type: string
          const: silenced
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: silenced
        seat: 3
        rule: silencer
        text: Di is silenced until their next turn.
    MonopolySilencerAimedEvent:
      description: Where the silencer points. A null `target` is nowhere.
      type: object
      properties:
        type:
          type: string
          const: silencer_aimed
        seat:
          type: integer
        copy:
          type: boolean
        target:
          type:
          - integer
          - 'null'
        triggers:
          type: array
          items:
            type: string
            enum:
            - bid
            - build
            - chat
            - power
            - purchase
            - rent
            - trade
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - seat
      - copy
      - target
      - triggers
      - rule
      - seen_by
      - text
      examples:
      - type: silencer_aimed
        seat: 1
        copy: false
        target: 5
        triggers:
        - chat
        - trade
        - purchase
        - bid
        - build
        - rent
        - power
        rule: silencer
        seen_by:
        - 1
        text: 'Bob aims the silencer at Flo: chat, trade, purchase, bid, build, rent, power.'
    MonopolySilencerPower:
      description: 'Once a lap, silence a player as they speak. Only its holder sees the `aim` and `triggers`.


        While it is `switched_on`, the holder is asked instead. `held` has the turn in which each seat''s chat last
        was.'
      type: object
      properties:
        id:
          type: string
          const: silencer
        aim:
          type:
          - integer
          - 'null'
        triggers:
          type: array
          items:
            type: string
            enum:
            - bid
            - build
            - chat
            - power
            - purchase
            - rent
            - trade
        switched_on:
          type: boolean
          x-since-version: 2
        held:
          type: array
          items:
            type: integer
          x-since-version: 2
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - aim
      - triggers
      - owner
      - holder
      - copy
      - ready
    MonopolySkippedSideEffect:
      description: The `side` of the board, 1 to 4, that a player leaves out until they pass GO.
      type: object
      properties:
        kind:
          type: string
          const: skipped_side
        side:
          type: integer
        seat:
          type: integer
      required:
      - kind
      - side
      - seat
    MonopolySkipperPower:
      description: Stop on GO, then skip a side of the board. A choice of side is `due` at your next turn.
      type: object
      properties:
        id:
          type: string
          const: skipper
        due:
          type: boolean
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - due
      - owner
      - holder
      - copy
      - ready
    MonopolySkippingEndedEvent:
      description: The lap is over, and the skipped side is back.
      type: object
      properties:
        type:
          type: string
          const: skipping_ended
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: skipping_ended
        seat: 3
        rule: skipper
        text: Di's skipped side is back.
    MonopolySlugPower:
      description: Leave a sticky trail.
      type: object
      properties:
        id:
          type: string
          const: slug
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolySnailPower:
      description: Cap another player's building order.
      type: object
      properties:
        id:
          type: string
          const: snail
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolySnatcherPower:
      description: Buy what others decline, at 10% off.
      type: object
      properties:
        id:
          type: string
          const: snatcher
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolySoldEvent:
      description: 'Buildings are sold: one for each entry of `squares`.'
      type: object
      properties:
        type:
          type: string
          const: sold
        seat:
          type: integer
        squares:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - squares
      - rule
      - text
      examples:
      - type: sold
        seat: 3
        squares:
        - 27
        rule: A9
        text: Di sells 1 building on Ventnor Avenue.
    MonopolySpeedsterPower:
      description: Your higher die counts double.
      type: object
      properties:
        id:
          type: string
          const: speedster
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolySpotLeftEvent:
      description: A square becomes sticky.
      type: object
      properties:
        type:
          type: string
          const: spot_left
        seat:
          type: integer
        square:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - square
      - rule
      - text
      examples:
      - type: spot_left
        seat: 1
        square: 27
        rule: slug
        text: Ventnor Avenue is sticky until Bob's next turn.
    MonopolySquare:
      description: 'One square of the board.


        A street''s `rents` run from bare to a hotel. A railroad''s go by the number owned, and so do a utility''s,

        which multiply the roll.'
      type: object
      properties:
        index:
          type: integer
        name:
          type: string
        kind:
          type: string
          enum:
          - chance
          - community_chest
          - free_parking
          - go
          - go_to_jail
          - jail
          - railroad
          - street
          - tax
          - utility
        group:
          type: string
        price:
          type: integer
        rents:
          type: array
          items:
            type: integer
        house_cost:
          type: integer
        tax:
          type: integer
      required:
      - index
      - name
      - kind
      - group
      - price
      - rents
      - house_cost
      - tax
    MonopolyStartingCashSetEvent:
      description: A player starts with the sum that the table chose.
      type: object
      properties:
        type:
          type: string
          const: starting_cash_set
        seat:
          type: integer
        cash:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - cash
      - rule
      - text
      examples:
      - type: starting_cash_set
        seat: 0
        cash: 1
        rule: monopoly
        text: By a house rule, Ann starts with $1.
    MonopolyStatistics:
      description: '`best_deed` is null if no rent was paid.'
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/MonopolySeatStatistics'
        best_deed:
          anyOf:
          - $ref: '#/components/schemas/MonopolyBestDeed'
          - type: 'null'
      required:
      - seats
      - best_deed
    MonopolyStickySpotEffect:
      description: A square that the other players cannot pass until the slug's next turn.
      type: object
      properties:
        kind:
          type: string
          const: sticky_spot
        square:
          type: integer
        seat:
          type: integer
      required:
      - kind
      - square
      - seat
    MonopolyStock:
      description: A supply of buildings.
      type: object
      properties:
        houses:
          type: integer
        hotels:
          type: integer
      required:
      - houses
      - hotels
    MonopolyStoredState:
      description: A position of any version, with the powers' and the effects' own fields.
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyPlayer'
        properties:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyDeed'
        bank:
          $ref: '#/components/schemas/MonopolyStock'
        decks:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/MonopolyDeck'
        turn:
          $ref: '#/components/schemas/MonopolyTurn'
        dice:
          type: array
          items:
            type: integer
        card:
          type:
          - string
          - 'null'
        offers:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyOffer'
        auction:
          anyOf:
          - $ref: '#/components/schemas/MonopolyAuction'
          - type: 'null'
        serial:
          type: integer
        powers:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyPower'
        effects:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyEffect'
        pot:
          type: integer
        refusals:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyRefusals'
      required:
      - players
      - properties
      - bank
      - decks
      - turn
      - dice
      - card
      - offers
      - auction
      - serial
      - powers
      - effects
    MonopolyStuckEvent:
      description: A sticky spot cuts a move short.
      type: object
      properties:
        type:
          type: string
          const: stuck
        seat:
          type: integer
        square:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - square
      - rule
      - text
      examples:
      - type: stuck
        seat: 2
        square: 10
        rule: slug
        text: Cy sticks on Jail / Just Visiting.
    MonopolySumStep:
      description: 'How one rule changed a sum, or where it goes. `seat` is whose power or curse it was.


        From version 2, a step that is no power''s doing has a `basis`, with the `count` of whatever that names.'
      type: object
      properties:
        rule:
          type: string
        change:
          type: string
          enum:
          - halved
          - less
          - multiplied
          - plus
          - redirected
          - set
          - split
          - waived
        before:
          type: integer
        after:
          type: integer
        seat:
          type:
          - integer
          - 'null'
        basis:
          anyOf:
          - type: string
            enum:
            - buildings
            - card
            - deed
            - ended_on_go
            - hotels
            - houses
            - owner_in_jail
            - percent
            - pot
            - railroads
            - throw
            - utilities
            - whole_group
            - worth
          - type: 'null'
        count:
          type:
          - integer
          - 'null'
      required:
      - rule
      - change
      - before
      - after
      - seat
    MonopolyTalliedEvent:
      description: A payment goes on a player's tally. No money moves yet.
      type: object
      properties:
        type:
          type: string
          const: tallied
        seat:
          type: integer
        line:
          $ref: '#/components/schemas/MonopolyTallyLine'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - line
      - rule
      - text
      examples:
      - type: tallied
        seat: 2
        line:
          number: 29
          payee: 5
          amount: 280
          reason: trade
          rule: A11
          voluntary: true
          square: null
          principal: 0
          deeds:
          - 29
          built: []
          split_with: null
          steps: []
        rule: visa
        text: Cy tallies $280 to Flo in the trade.
    MonopolyTallyEffect:
      description: What a player must pay on passing GO, oldest first.
      type: object
      properties:
        kind:
          type: string
          const: tally
        lines:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyTallyLine'
        seat:
          type: integer
      required:
      - kind
      - lines
      - seat
    MonopolyTallyInheritedEvent:
      description: What a player's tally owed to a `bankrupt` is now owed to the Bank.
      type: object
      properties:
        type:
          type: string
          const: tally_inherited
        seat:
          type: integer
        bankrupt:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - bankrupt
      - rule
      - text
      examples:
      - type: tally_inherited
        seat: 4
        bankrupt: 1
        rule: G27
        text: What Ed has tallied for Bob is now owed to the Bank.
    MonopolyTallyLine:
      description: A payment that waits for GO. It bought `deeds` and `built`; a null `payee` is the Bank.
      type: object
      properties:
        number:
          type: integer
        payee:
          type:
          - integer
          - 'null'
        amount:
          type: integer
        reason:
          type: string
          enum:
          - auction
          - bail
          - building
          - card
          - correction
          - estate
          - interest
          - jackpot
          - mortgage
          - power
          - purchase
          - rent
          - salary
          - sale
          - tax
          - trade
          - unmortgage
        rule:
          type: string
        voluntary:
          type: boolean
        square:
          type:
          - integer
          - 'null'
        principal:
          type: integer
        deeds:
          type: array
          items:
            type: integer
        built:
          type: array
          items:
            type: integer
        split_with:
          anyOf:
          - $ref: '#/components/schemas/MonopolyShare'
          - type: 'null'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/MonopolySumStep'
      required:
      - number
      - payee
      - amount
      - reason
      - rule
      - voluntary
      - square
      - principal
      - deeds
      - built
      - split_with
      - steps
    MonopolyTallyLineSettledEvent:
      description: A line has been paid, and whatever it bought is free.
      type: object
      properties:
        type:
          type: string
          const: tally_line_settled
        seat:
          type: integer
        number:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - number
      - rule
      - text
      examples:
      - type: tally_line_settled
        seat: 3
        number: 16
        rule: visa
        text: That line is struck off Di's tally.
    MonopolyTaxmanPower:
      description: Collect the taxes, and pay none.
      type: object
      properties:
        id:
          type: string
          const: taxman
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyTerroristPower:
      description: A hidden bomb. While it is `live`, only its holder sees its square; a Zap leaves planting `barred`.
      type: object
      properties:
        id:
          type: string
          const: terrorist
        bomb:
          type:
          - integer
          - 'null'
        live:
          type: boolean
        barred:
          type: boolean
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - bomb
      - live
      - barred
      - owner
      - holder
      - copy
      - ready
    MonopolyTipSetEvent:
      description: The butler's standing tip changes, for everyone.
      type: object
      properties:
        type:
          type: string
          const: tip_set
        seat:
          type: integer
        copy:
          type: boolean
        amount:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - copy
      - amount
      - rule
      - text
      examples:
      - type: tip_set
        seat: 0
        copy: false
        amount: 20
        rule: butler
        text: Ann's tip is now $20.
    MonopolyTradeOfferedEvent:
      description: A trade is proposed.
      type: object
      properties:
        type:
          type: string
          const: trade_offered
        offer:
          type: integer
        seat:
          type: integer
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyTransfer'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - offer
      - seat
      - transfers
      - rule
      - text
      examples:
      - type: trade_offered
        offer: 54
        seat: 0
        transfers:
        - from: 0
          to: 1
          cash: 100
        - from: 1
          to: 0
          squares:
          - 6
        rule: G25
        text: 'Ann proposes a trade: Ann gives Bob $100; Bob gives Ann Oriental Avenue.'
    MonopolyTraderPower:
      description: Swap the property of yours that you land on for anyone else's.
      type: object
      properties:
        id:
          type: string
          const: trader
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyTramPower:
      description: Once a lap, have another player move by your roll.
      type: object
      properties:
        id:
          type: string
          const: tram
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyTransfer:
      description: What one party to a trade gives another.
      type: object
      properties:
        from:
          type: integer
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
        to:
          type: integer
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
        cash:
          type: integer
          minimum: 0
          maximum: 1000000
        squares:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 39
            description: A square, counted from GO, which is 0.
          maxItems: 40
        jail_cards:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2
          - type: array
            items:
              type: string
              maxLength: 40
            maxItems: 52
          description: How many, or their ids.
        powers:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 52
      required:
      - from
      - to
      additionalProperties: false
    MonopolyTransporterPower:
      description: When tokens meet, beam them to other tokens.
      type: object
      properties:
        id:
          type: string
          const: transporter
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyTrasherPower:
      description: Before paying rent, knock down one building on that square.
      type: object
      properties:
        id:
          type: string
          const: trasher
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyTriplicatePower:
      description: Once a lap, throw three dice and keep two.
      type: object
      properties:
        id:
          type: string
          const: triplicate
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyTurn:
      description: The turn in progress. `number` counts every turn of the game; a deuce turn is not `scheduled`.
      type: object
      properties:
        seat:
          type: integer
        round:
          type: integer
        number:
          type: integer
        phase:
          type: string
          enum:
          - end
          - interval
          - roll
          - setup
          description: Before the first turn, before a roll, after the last roll, or between turns.
        scheduled:
          type: boolean
        previous:
          type:
          - integer
          - 'null'
          description: Whose turn the one before was.
        played:
          type: array
          items:
            type: integer
          description: The seats whose scheduled turn in this round has begun.
        origin:
          type: integer
          description: The square on which the turn began.
        rolls:
          type: integer
          description: Rolls to move, in this turn.
        doubles:
          type: integer
          description: The count of doubles that leads to Jail.
        cancelled:
          type: boolean
          description: Whether a power has cancelled the turn.
        sold_in:
          type: array
          items:
            type: array
            items:
              anyOf:
              - type: integer
              - type: string
            minItems: 2
            maxItems: 2
          description: Who has sold buildings in which group in this turn. With powers, they cannot build there
            again in it.
        mortgaged:
          type: array
          items:
            type: integer
          description: The squares mortgaged in this turn. With powers, only a debtor may mortgage one again.
        proposers:
          type: array
          items:
            type: integer
          description: A seat for each trade that it has offered in this turn.
        managing:
          type: array
          items:
            type: integer
          description: The seats that the interval is waiting for.
        interval_limit:
          type:
          - integer
          - 'null'
          description: The interval's length in seconds, if a power has set it.
      required:
      - seat
      - round
      - number
      - phase
      - scheduled
      - previous
      - played
      - origin
      - rolls
      - doubles
      - cancelled
      - sold_in
      - mortgaged
      - proposers
      - managing
      - interval_limit
    MonopolyTurnBeganEvent:
      description: T2. A scheduled turn ends every block, and any turn ends the effects that lasted until it.
      type: object
      properties:
        type:
          type: string
          const: turn_began
        seat:
          type: integer
        round:
          type: integer
        scheduled:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - round
      - scheduled
      - rule
      - text
      examples:
      - type: turn_began
        seat: 2
        round: 42
        scheduled: true
        rule: G14
        text: 'Round 42: Cy''s turn.'
    MonopolyTurnCutEvent:
      description: The player gets no more rolls this turn. A `cancelled` turn earns no second one either.
      type: object
      properties:
        type:
          type: string
          const: turn_cut
        seat:
          type: integer
        cancelled:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - cancelled
      - rule
      - text
      examples:
      - type: turn_cut
        seat: 5
        cancelled: false
        rule: skipper
        text: Flo's turn is over.
    MonopolyTweakPower:
      description: Once a lap, change a number by 1. You are asked about payments when $1 decides, or while `switched_on`.
      type: object
      properties:
        id:
          type: string
          const: tweak
        switched_on:
          type: boolean
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - switched_on
      - owner
      - holder
      - copy
      - ready
    MonopolyUnmortgageCommand:
      description: Lift a mortgage.
      type: object
      properties:
        type:
          type: string
          const: unmortgage
        square:
          type: integer
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - square
      examples:
      - type: unmortgage
        square: 21
    MonopolyUnmortgagedEvent:
      description: A mortgage is lifted.
      type: object
      properties:
        type:
          type: string
          const: unmortgaged
        seat:
          type: integer
        square:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - square
      - rule
      - text
      examples:
      - type: unmortgaged
        seat: 2
        square: 14
        rule: A10
        text: Cy lifts the mortgage on Virginia Avenue.
    MonopolyUseCommand:
      description: Use a power, or answer a question that one asks. Each prompt's options show the fields it needs.
      type: object
      properties:
        type:
          type: string
          const: use
        power:
          type: string
          maxLength: 40
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
        square:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
        take:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 52
          description: Power ids.
        card:
          type:
          - string
          - 'null'
          maxLength: 40
        amount:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
        choice:
          anyOf:
          - anyOf:
            - type: string
              maxLength: 40
            - type: integer
              minimum: 0
              maximum: 1000000
          - type: 'null'
        seats:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 7
            description: A seat, counted from 0.
          maxItems: 8
        squares:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 39
            description: A square, counted from GO, which is 0.
          maxItems: 110
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - power
      examples:
      - type: use
        power: waiter
        seat: 5
        card: ch_boardwalk
    MonopolyUseJailCardCommand:
      description: Leave Jail with a card.
      type: object
      properties:
        type:
          type: string
          const: use_jail_card
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: use_jail_card
    MonopolyUseLloydCommand:
      description: Offer, accept or claim on these items of insurance.
      type: object
      properties:
        type:
          type: string
          const: use
        power:
          type: string
          const: lloyd
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
        square:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
        take:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 52
          description: Power ids.
        card:
          type:
          - string
          - 'null'
          maxLength: 40
        amount:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
        choice:
          anyOf:
          - anyOf:
            - type: string
              maxLength: 40
            - type: integer
              minimum: 0
              maximum: 1000000
          - type: 'null'
        seats:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 7
            description: A seat, counted from 0.
          maxItems: 8
        squares:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 39
            description: A square, counted from GO, which is 0.
          maxItems: 110
        items:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyCover'
          maxItems: 50
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - power
      examples:
      - type: use
        power: lloyd
        items:
        - square: 8
          insures: deed
          fee: 5
        - square: 16
          insures: deed
          fee: 9
        - square: 25
          insures: deed
          fee: 10
        - square: 32
          insures: deed
          fee: 15
    MonopolyUseMintCommand:
      description: Pay with `amount` $1 bills as tens, and these other `bills`; without them, the smallest that
        cover it.
      type: object
      properties:
        type:
          type: string
          const: use
        power:
          type: string
          const: mint
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
        square:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
        take:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 52
          description: Power ids.
        card:
          type:
          - string
          - 'null'
          maxLength: 40
        amount:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
        choice:
          anyOf:
          - anyOf:
            - type: string
              maxLength: 40
            - type: integer
              minimum: 0
              maximum: 1000000
          - type: 'null'
        seats:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 7
            description: A seat, counted from 0.
          maxItems: 8
        squares:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 39
            description: A square, counted from GO, which is 0.
          maxItems: 110
        bills:
          type: array
          items:
            type: integer
            enum:
            - 1
            - 5
            - 10
            - 20
            - 50
            - 100
            - 500
          maxItems: 500
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - power
      examples:
      - type: use
        power: mint
        amount: 6
    MonopolyUseSchizoidCommand:
      description: Set the secret `condition` or, having paid rent, ask a `question` about it.
      type: object
      properties:
        type:
          type: string
          const: use
        power:
          type: string
          const: schizoid
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
        square:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
        take:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 52
          description: Power ids.
        card:
          type:
          - string
          - 'null'
          maxLength: 40
        amount:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
        choice:
          anyOf:
          - anyOf:
            - type: string
              maxLength: 40
            - type: integer
              minimum: 0
              maximum: 1000000
          - type: 'null'
        seats:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 7
            description: A seat, counted from 0.
          maxItems: 8
        squares:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 39
            description: A square, counted from GO, which is 0.
          maxItems: 110
        condition:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyClause'
          maxItems: 12
          x-in-version-1:
            maxItems: 3
        question:
          anyOf:
          - $ref: '#/components/schemas/MonopolyProbe'
          - type: 'null'
        words:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          x-since-version: 2
          description: Either of them in free text, for an arbiter.
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - power
      examples:
      - type: use
        power: schizoid
        question:
          ask: uses_kind
          kind: owns
          at_least: 0
    MonopolyUseSeekerCommand:
      description: Ask the player in `seat` a yes-or-no `question`; or, with `choice`, answer one.
      type: object
      properties:
        type:
          type: string
          const: use
        power:
          type: string
          const: seeker
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
        square:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
        take:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 52
          description: Power ids.
        card:
          type:
          - string
          - 'null'
          maxLength: 40
        amount:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
        choice:
          anyOf:
          - anyOf:
            - type: string
              maxLength: 40
            - type: integer
              minimum: 0
              maximum: 1000000
          - type: 'null'
        seats:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 7
            description: A seat, counted from 0.
          maxItems: 8
        squares:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 39
            description: A square, counted from GO, which is 0.
          maxItems: 110
        question:
          anyOf:
          - $ref: '#/components/schemas/MonopolyInquiry'
          - type: 'null'
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - power
      examples:
      - type: use
        power: seeker
        seat: 2
        question:
          form: will_zap
          seat: 5
    MonopolyUseSilencerCommand:
      description: Aim at the player in `seat`, to fire on any of these `triggers`, or on all if none is listed.
      type: object
      properties:
        type:
          type: string
          const: use
        power:
          type: string
          const: silencer
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
        square:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
        take:
          type: array
          items:
            type: string
            maxLength: 40
          maxItems: 52
          description: Power ids.
        card:
          type:
          - string
          - 'null'
          maxLength: 40
        amount:
          type:
          - integer
          - 'null'
          minimum: -1000000
          maximum: 1000000
        choice:
          anyOf:
          - anyOf:
            - type: string
              maxLength: 40
            - type: integer
              minimum: 0
              maximum: 1000000
          - type: 'null'
        seats:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 7
            description: A seat, counted from 0.
          maxItems: 8
        squares:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 39
            description: A square, counted from GO, which is 0.
          maxItems: 110
        triggers:
          type: array
          items:
            type: string
            enum:
            - bid
            - build
            - chat
            - power
            - purchase
            - rent
            - trade
          maxItems: 7
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - power
      examples:
      - type: use
        power: silencer
        seat: 2
        triggers:
        - chat
        - trade
        - purchase
        - bid
        - build
        - rent
        - power
    MonopolyUsesKindProbe:
      description: Is this kind used, with a number of at least `at_least`?
      type: object
      properties:
        ask:
          type: string
          const: uses_kind
        kind:
          type: string
          enum:
          - at
          - cash
          - colours
          - groups
          - hotels
          - houses
          - in_jail
          - mortgaged
          - owns
          - properties
          - railroads
          - zaps
          x-in-version-1:
            enum:
            - cash
            - properties
            - railroads
            - colours
            - groups
            - houses
            - hotels
            - mortgaged
            - zaps
            - owns
            - at
        at_least:
          type: integer
          minimum: 0
          maximum: 1000000
      required:
      - ask
      - kind
      additionalProperties: false
    MonopolyUsesWordProbe:
      description: Does any clause have this word?
      type: object
      properties:
        ask:
          type: string
          const: uses_word
        word:
          type: string
          enum:
          - at_most
          - not
          - or
          x-since-version: 2
      required:
      - ask
      - word
      additionalProperties: false
    MonopolyUsurerPower:
      description: Collect rent on others' mortgaged deeds, and buy them cheaply.
      type: object
      properties:
        id:
          type: string
          const: usurer
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyUtilitarianPower:
      description: Own the utilities for good, and bill every building at GO.
      type: object
      properties:
        id:
          type: string
          const: utilitarian
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyUtilitiesLockedEvent:
      description: The utilities stay with this player until bankruptcy.
      type: object
      properties:
        type:
          type: string
          const: utilities_locked
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: utilities_locked
        seat: 3
        rule: utilitarian
        text: Di can never lose the utilities.
    MonopolyUtilityLockEffect:
      description: A player whose utilities can never be traded or taken.
      type: object
      properties:
        kind:
          type: string
          const: utility_lock
        seat:
          type: integer
      required:
      - kind
      - seat
    MonopolyView:
      description: The position. `dice` and `card` are the latest shown; `powers` and `effects` leave out others'
        secrets.
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyPlayer'
        properties:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyDeed'
        bank:
          $ref: '#/components/schemas/MonopolyStock'
        turn:
          $ref: '#/components/schemas/MonopolyTurn'
        dice:
          type: array
          items:
            type: integer
        card:
          type:
          - string
          - 'null'
        offers:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyOffer'
        refusals:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyRefusals'
        auction:
          anyOf:
          - $ref: '#/components/schemas/MonopolyAuction'
          - type: 'null'
        powers:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyPower'
        effects:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyEffect'
        pot:
          type:
          - integer
          - 'null'
          description: The jackpot, at a table that has one.
      required:
      - players
      - properties
      - bank
      - turn
      - dice
      - card
      - offers
      - refusals
      - auction
      - powers
      - effects
      - pot
      examples:
      - players:
        - cash: 1
          position: 1
          in_jail: true
          jail_rolls: 1
          jail_cards:
          - text
          bankrupt: true
          resigned: true
          zaps: 1
          blocked: true
          powers:
          - clone
          raises_hand: always
        properties:
        - square: 3
          owner: 1
          buildings: 1
          mortgaged: true
        bank:
          houses: 1
          hotels: 1
        turn:
          seat: 0
          round: 1
          number: 1
          phase: end
          scheduled: true
          previous: 1
          played:
          - 1
          origin: 1
          rolls: 1
          doubles: 1
          cancelled: true
          sold_in:
          - - 1
            - 1
          mortgaged:
          - 1
          proposers:
          - 1
          managing:
          - 1
          interval_limit: 1
        dice:
        - 1
        card: text
        offers:
        - id: 1
          proposer: 1
          transfers:
          - from: 1
            to: 1
          accepted:
          - 1
        refusals:
        - proposer: 1
          seat: 0
          times: 1
          round: 1
        auction:
          lot: deed
          square: 3
          bidders:
          - 1
          bid: 1
          leader: 1
        powers:
        - id: about_face
          owner: 1
          holder: 1
          copy: true
          ready: true
        effects:
        - kind: insurance
          items:
          - square: 3
          claimed:
          - square: 3
          seat: 0
        pot: 1
    MonopolyVisaPower:
      description: Put every payment on a tally, to settle at GO.
      type: object
      properties:
        id:
          type: string
          const: visa
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyWaiterPower:
      description: Keep cards, and play them later on anyone.
      type: object
      properties:
        id:
          type: string
          const: waiter
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyWardenPower:
      description: Send others to Jail in your place, take the bail and, while `switched_on`, half of prisoners'
        income.
      type: object
      properties:
        id:
          type: string
          const: warden
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
        switched_on:
          type: boolean
      required:
      - id
      - owner
      - holder
      - copy
      - ready
      - switched_on
    MonopolyWarriorPower:
      description: Earn `points` by paying rent, and take $20 for each off later rents.
      type: object
      properties:
        id:
          type: string
          const: warrior
        points:
          type: integer
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - points
      - owner
      - holder
      - copy
      - ready
    MonopolyWentBankruptEvent:
      description: A player is out, with their Zaps and all that they had placed. A null `creditor` is the Bank.
      type: object
      properties:
        type:
          type: string
          const: went_bankrupt
        seat:
          type: integer
        creditor:
          type:
          - integer
          - 'null'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - creditor
      - rule
      - text
      examples:
      - type: went_bankrupt
        seat: 3
        creditor: 4
        rule: A13
        text: Di is bankrupt to Ed.
    MonopolyWillAcceptInquiry:
      description: Will you accept exactly this trade?
      type: object
      properties:
        form:
          type: string
          const: will_accept
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyTransfer'
          minItems: 1
          maxItems: 56
      required:
      - form
      - transfers
      additionalProperties: false
    MonopolyWillAnyInquiry:
      description: Will you do this with any of these properties or, if none is named, with any at all?
      type: object
      properties:
        form:
          type: string
          const: will_any
        do:
          type: string
          enum:
          - bid
          - buy
          - mortgage
          - unmortgage
          x-since-version: 2
        squares:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 39
            description: A square, counted from GO, which is 0.
          maxItems: 28
        amount:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'The least that counts as a bid. Default: 1.'
      required:
      - form
      - do
      additionalProperties: false
    MonopolyWillBidInquiry:
      description: Will you bid at least this much for this property?
      type: object
      properties:
        form:
          type: string
          const: will_bid
        square:
          type: integer
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
        amount:
          type: integer
          minimum: 1
          maximum: 1000000
      required:
      - form
      - square
      - amount
      additionalProperties: false
    MonopolyWillBuildInquiry:
      description: Will you build on this colour group?
      type: object
      properties:
        form:
          type: string
          const: will_build
        group:
          type: string
          maxLength: 40
      required:
      - form
      - group
      additionalProperties: false
    MonopolyWillBuyInquiry:
      description: Will you buy this property on landing there?
      type: object
      properties:
        form:
          type: string
          const: will_buy
        square:
          type: integer
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
      required:
      - form
      - square
      additionalProperties: false
    MonopolyWillChallengeInquiry:
      description: Will you challenge a claimed roll?
      type: object
      properties:
        form:
          type: string
          const: will_challenge
      required:
      - form
      additionalProperties: false
    MonopolyWillLeaveJailInquiry:
      description: Will you leave Jail by bail or card?
      type: object
      properties:
        form:
          type: string
          const: will_leave_jail
      required:
      - form
      additionalProperties: false
    MonopolyWillMortgageInquiry:
      description: Will you mortgage this property?
      type: object
      properties:
        form:
          type: string
          const: will_mortgage
        square:
          type: integer
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
      required:
      - form
      - square
      additionalProperties: false
    MonopolyWillUnmortgageInquiry:
      description: Will you lift the mortgage on this property?
      type: object
      properties:
        form:
          type: string
          const: will_unmortgage
        square:
          type: integer
          minimum: 0
          maximum: 39
          description: A square, counted from GO, which is 0.
      required:
      - form
      - square
      additionalProperties: false
    MonopolyWillUseInquiry:
      description: Will you use this optional power, or use it on this player?
      type: object
      properties:
        form:
          type: string
          const: will_use
        power:
          type: string
          maxLength: 40
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
      required:
      - form
      - power
      additionalProperties: false
    MonopolyWillZapInquiry:
      description: Will you Zap this player?
      type: object
      properties:
        form:
          type: string
          const: will_zap
        seat:
          type: integer
          minimum: 0
          maximum: 7
          description: A seat, counted from 0.
      required:
      - form
      - seat
      additionalProperties: false
    MonopolyWitchPower:
      description: Curse the properties where you pay rent.
      type: object
      properties:
        id:
          type: string
          const: witch
        owner:
          type: integer
        holder:
          type: integer
        copy:
          type: boolean
          description: Whether this is a copy of a power, and not the original.
        ready:
          type: boolean
          description: False while a once-a-lap power waits for its holder to pass GO.
      required:
      - id
      - owner
      - holder
      - copy
      - ready
    MonopolyWithdrawOffersCommand:
      description: Take back your open offers.
      type: object
      properties:
        type:
          type: string
          const: withdraw_offers
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: withdraw_offers
    MonopolyWordGivenEvent:
      description: A player's own answer. It binds them if the question was an `intention`.
      type: object
      properties:
        type:
          type: string
          const: word_given
        seat:
          type: integer
        seeker:
          type: integer
        intention:
          anyOf:
          - $ref: '#/components/schemas/MonopolyIntention'
          - type: 'null'
        answer:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - seeker
      - intention
      - answer
      - rule
      - text
      examples:
      - type: word_given
        seat: 3
        seeker: 5
        intention:
          form: will_zap
          seat: 5
        answer: false
        rule: seeker
        text: Di promises not to Zap Flo.
    MonopolyZapCommand:
      description: Spend a Zap to cancel the use of a power that has just been announced.
      type: object
      properties:
        type:
          type: string
          const: zap
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: zap
    MonopolyZapEarnedEvent:
      description: A landing on Free Parking.
      type: object
      properties:
        type:
          type: string
          const: zap_earned
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: zap_earned
        seat: 3
        rule: G7
        text: Di earns a Zap.
    MonopolyZappedEvent:
      description: The use is cancelled, and `target` is blocked until the next scheduled turn begins.
      type: object
      properties:
        type:
          type: string
          const: zapped
        seat:
          type: integer
        target:
          type: integer
        power:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - target
      - power
      - rule
      - text
      examples:
      - type: zapped
        seat: 5
        target: 4
        power: clone
        rule: G7
        text: Flo Zaps Ed's clone.
    NewGame:
      description: 'Keep the tokens: the server holds only their digests.'
      type: object
      properties:
        id:
          type: string
          description: Unguessable. Whoever knows it can watch.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/NewSeat'
        token:
          type: string
          description: Holds all of your seats at once.
        arbiter_token:
          type:
          - string
          - 'null'
          description: Decides disputes, if there is an arbiter.
      required:
      - id
      - seats
      - token
      examples:
      - id: dmmblmxlejjbsyl62ak6qccj
        seats:
        - seat: 0
          name: Ann
          bot: null
          token: nuenfkg6
        - seat: 1
          name: Bot
          bot: standard
        - seat: 2
          name: null
          bot: null
          invite: 4ypsaxle
        token: gkqsz57k
    NewInvite:
      description: It can be used once, and replaces the seat's earlier invite.
      type: object
      properties:
        seat:
          type: integer
        invite:
          type: string
      required:
      - seat
      - invite
    NewPlayer:
      description: 'Keep the token: the server holds only its digest, and has no other way to know you.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        created:
          type: string
          format: date-time
        token:
          type: string
          description: Opens `/me`, and acts for every seat that you take with it.
      required:
      - id
      - name
      - created
      - token
    NewSeat:
      description: One of your own seats has a `token`, and an empty one a single-use `invite`.
      type: object
      properties:
        seat:
          type: integer
        name:
          type:
          - string
          - 'null'
        bot:
          type:
          - string
          - 'null'
        token:
          type:
          - string
          - 'null'
        invite:
          type:
          - string
          - 'null'
      required:
      - seat
      - name
      - bot
    NewToken:
      description: It replaces every token that held exactly these seats.
      type: object
      properties:
        seats:
          type: array
          items:
            type: integer
        token:
          type: string
      required:
      - seats
      - token
    NewWebhook:
      description: Keep the secret, which is not shown again. It verifies each call, as Standard Webhooks describes.
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        secret:
          type: string
      required:
      - id
      - url
      - secret
    Notice:
      description: The body of a call to a webhook. It holds no token, and nothing that the game keeps secret.
      type: object
      properties:
        type:
          type: string
          enum:
          - game.finished
          - game.vote
          - game.your_move
        timestamp:
          type: string
        player:
          type: string
        data:
          $ref: '#/components/schemas/PlayerGame'
      required:
      - type
      - timestamp
      - player
      - data
    OpenPrompt:
      description: A question that the rules were waiting on after the record.
      type: object
      properties:
        id:
          type: string
        seat:
          type: integer
        kind:
          type: string
        deadline:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - id
      - seat
      - kind
      - deadline
    OptionView:
      description: Something that can be done. `command` is legal as it stands; `schema` describes fields to vary.
      type: object
      properties:
        id:
          type: string
          description: A prompt's option can be picked by this, with `choose`. It holds only for this view.
        label:
          type: string
          description: For a button.
        code:
          type: string
          description: What the English says, as a stable name. `GET /phrases` lists them.
        values:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Json'
          description: The values that its template names.
        command:
          $ref: '#/components/schemas/Command'
        schema:
          anyOf:
          - $ref: '#/components/schemas/JsonSchema'
          - type: 'null'
      required:
      - id
      - label
      - code
      - values
      - command
    Options:
      description: A game's settings. Which there are depends on its ruleset.
      anyOf:
      - $ref: '#/components/schemas/MonopolyPowersOptions'
      - $ref: '#/components/schemas/MonopolyOptions'
      - $ref: '#/components/schemas/SorryOptions'
      - $ref: '#/components/schemas/PolitricksOptions'
    Origin:
      description: 'Where a fork begins: a state at rest (or else a game''s setup), and the moves and draws since.'
      type: object
      properties:
        game:
          type: string
        seq:
          type: integer
        state:
          anyOf:
          - $ref: '#/components/schemas/StoredState'
          - type: 'null'
        scenario:
          anyOf:
          - $ref: '#/components/schemas/Scenario'
          - type: 'null'
        moves:
          type: array
          items:
            type: array
            items:
              anyOf:
              - type:
                - integer
                - 'null'
              - $ref: '#/components/schemas/RecordedCommand'
            minItems: 3
            maxItems: 3
          description: Each is a `RecordedMove`, as `[seat, prompt, command]`.
        draws:
          type: array
          items:
            $ref: '#/components/schemas/Draw'
      required:
      - game
      - seq
      - state
      - scenario
      - moves
      - draws
    PassCommand:
      description: Let this chance go.
      type: object
      properties:
        type:
          type: string
          const: pass
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: pass
    PatchOperation:
      description: One step of an RFC 6902 patch. A `remove` has no `value`.
      type: object
      properties:
        op:
          type: string
          enum:
          - add
          - remove
          - replace
        path:
          type: string
          description: A JSON Pointer into the view.
        value:
          $ref: '#/components/schemas/Json'
      required:
      - op
      - path
    PauseCommand:
      description: Ask the table to stop the clocks.
      type: object
      properties:
        type:
          type: string
          const: pause
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: pause
    PausedByArbiterEvent:
      description: The clocks stop until the arbiter resumes.
      type: object
      properties:
        type:
          type: string
          const: paused_by_arbiter
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - rule
      - text
      examples:
      - type: paused_by_arbiter
        rule: table
        text: The arbiter pauses the game.
    PhraseBook:
      description: A code keeps its meaning and its values. Later releases add codes, and may improve the English.
      type: object
      properties:
        phrases:
          type: object
          additionalProperties:
            type: string
          description: By code. A template names each value, as `{name}` or `{name:kind}`.
      required:
      - phrases
    Player:
      description: An identity across games.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        created:
          type: string
          format: date-time
      required:
      - id
      - name
      - created
    PlayerGame:
      description: A game that you sit in or created, just after record `seq`. `you` lists your seats.
      type: object
      properties:
        id:
          type: string
        ruleset:
          type: string
        version:
          type: integer
        title:
          type:
          - string
          - 'null'
        tags:
          type: array
          items:
            type: string
          description: Shown only to the creator.
        status:
          type: string
          enum:
          - closing
          - finished
          - paused
          - playing
          - suspended
          - waiting
        seq:
          type: integer
        created:
          type: string
          format: date-time
        updated:
          type: string
        seats:
          type: array
          items:
            $ref: '#/components/schemas/LobbySeat'
        you:
          type: array
          items:
            type: integer
        creator:
          type: boolean
          description: Whether you created it.
        waiting:
          type: boolean
          description: Whether it waits for you.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: The earliest of the `prompts`' deadlines.
        prompts:
          type: array
          items:
            $ref: '#/components/schemas/AwaitedPrompt'
        waiting_for:
          type: array
          items:
            type: integer
          description: Every seat that has a question open.
        winners:
          type: array
          items:
            type: integer
        standings:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Standing'
          - type: 'null'
          description: Once it is finished, the best first.
      required:
      - id
      - ruleset
      - version
      - title
      - tags
      - status
      - seq
      - created
      - updated
      - seats
      - you
      - creator
      - waiting
      - deadline
      - prompts
      - waiting_for
      - winners
      - standings
    PlayerGames:
      description: Your games, the newest first. `next` is the `cursor` of the following page.
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/PlayerGame'
        next:
          type:
          - string
          - 'null'
        seq:
          type: integer
          description: Give it to `/me/stream` as `after`, to hear of every later change.
      required:
      - games
      - next
      - seq
    PolitricksBounceCommand:
      description: Fly one arc. More lean than the view's `run.safe_lean` is a fall.
      type: object
      properties:
        type:
          type: string
          const: bounce
        lean:
          type: integer
          minimum: 0
          maximum: 60
          description: Degrees forward from upright.
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - lean
      examples:
      - type: bounce
        lean: 29
    PolitricksBouncePoints:
      description: The three parts of a bounce's score.
      type: object
      properties:
        distance:
          type: integer
        speed:
          type: integer
        money:
          type: integer
      required:
      - distance
      - speed
      - money
    PolitricksBouncedEvent:
      description: One arc, with all that is needed to animate it. Pickups before `passed` are left behind.
      type: object
      properties:
        type:
          type: string
          const: bounced
        bounce:
          $ref: '#/components/schemas/PolitricksPogoBounce'
        passed:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - bounce
      - passed
      - rule
      - text
      examples:
      - type: bounced
        bounce:
          arc:
            lean: 30
            launch: 1732
            landing: 3657
            apex: 833
            speed: 738
            milliseconds: 2607
          caught: []
          points:
            distance: 1925
            speed: 710
            money: 0
          energy: 967
          paid: 2635
          earned: 263
        passed: 3597
        rule: K2
        text: Ann leans 30°, flies 19.2 m far and 8.3 m high, and pays off $2,635.
    PolitricksBuyCommand:
      description: Buy the next level of an upgrade, between runs.
      type: object
      properties:
        type:
          type: string
          const: buy
        upgrade:
          type: string
          enum:
          - balance
          - interest
          - reach
          - spring
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - upgrade
      examples:
      - type: buy
        upgrade: balance
    PolitricksCourseLaidEvent:
      description: More of the course comes into sight, up to `to`. If that is null, this is all of it.
      type: object
      properties:
        type:
          type: string
          const: course_laid
        pickups:
          type: array
          items:
            $ref: '#/components/schemas/PolitricksPickup'
        to:
          type:
          - integer
          - 'null'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - pickups
      - to
      - rule
      - text
      examples:
      - type: course_laid
        pickups:
        - kind: rally
          x: 6270
          y: 300
        - kind: money
          x: 7180
          y: 320
        to: 8000
        rule: K4
        text: 'Coming into sight: rally, money.'
    PolitricksEconomySetEvent:
      description: The debt, funds and upgrades that the game starts with.
      type: object
      properties:
        type:
          type: string
          const: economy_set
        debt:
          type: integer
        funds:
          type: integer
        upgrades:
          $ref: '#/components/schemas/PolitricksUpgradeLevels'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - debt
      - funds
      - upgrades
      - rule
      - text
      examples:
      - type: economy_set
        debt: 1000000
        funds: 0
        upgrades:
          spring: 0
          balance: 0
          reach: 0
          interest: 0
        rule: K1
        text: The national debt is $1,000,000, and Ann has a pogo stick and $0.
    PolitricksGame:
      description: 'A game just after record `seq`, as the caller may see it. `you` lists the caller''s seats.


        `vote` is the open request. `finding` is there from a dispute until the vote on it closes.'
      type: object
      properties:
        id:
          type: string
        ruleset:
          type: string
          const: politricks
        version:
          type: integer
          description: The version of the rules that the game is played under.
        status:
          type: string
          enum:
          - closing
          - finished
          - paused
          - playing
          - suspended
          - waiting
          description: '`waiting` for empty seats; `paused` by a vote, or during one; `suspended` until a person
            acts; `closing` while the last move can be disputed.'
        seq:
          type: integer
        scripted:
          type: boolean
          description: Whether the game was created with a `scenario`.
        forked:
          type: boolean
          description: Whether the game began at a position of another.
        winners:
          type: array
          items:
            type: integer
          description: Seats. Empty until the last move, and if nobody won.
        you:
          type: array
          items:
            type: integer
        now:
          type: string
          format: date-time
          description: The server's time. Count down to a `deadline` from this, not from your own clock.
        commitment:
          type: string
          description: SHA-256 of the seed, which is revealed when the game is finished.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatView'
        options:
          $ref: '#/components/schemas/PolitricksOptions'
        state:
          $ref: '#/components/schemas/PolitricksView'
        prompts:
          type: array
          items:
            $ref: '#/components/schemas/PromptView'
          description: Everyone who is being waited for, with one entry for each seat and question.
        actions:
          type: array
          items:
            $ref: '#/components/schemas/OptionView'
          description: What you may do without being asked.
        vote:
          anyOf:
          - $ref: '#/components/schemas/Ballot'
          - type: 'null'
        finding:
          anyOf:
          - $ref: '#/components/schemas/Finding'
          - type: 'null'
        diverged:
          anyOf:
          - $ref: '#/components/schemas/Divergence'
          - type: 'null'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: 'Once the game is finished: every seat, the best first.'
        title:
          type: string
          description: If its creator gave it one.
        reason_code:
          type: string
          description: 'Once the game is closing or finished: why it is over.'
        seconds_left:
          type: integer
          description: 'With `max_minutes`: the time of play that is left at `now`.'
      required:
      - id
      - ruleset
      - version
      - status
      - seq
      - scripted
      - forked
      - winners
      - you
      - now
      - commitment
      - seats
      - options
      - state
      - prompts
      - actions
      - vote
      - finding
      - diverged
    PolitricksOptions:
      description: The settings of a game of Politricks. A round is a run; a bounce is a turn, the shop an interval.
      type: object
      properties:
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: Time to roll, or to end a turn.
        answer_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: Time for any other question.
        interval_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: Time to manage between turns.
        clocks:
          anyOf:
          - type: string
            enum:
            - none
            - post
            - quick
            - standard
          - type: 'null'
          x-since-version: 2
          description: Sets all the clocks at once. An option for a single clock overrides it.
        time_bank_seconds:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 31622400
          x-since-version: 2
          description: Each seat's reserve for the whole game, used when a question's time runs out.
        absence_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          x-since-version: 2
          description: How long a seat may leave a question open before the others can replace it. By default the
            greater of 300 and `turn_seconds`, or a day if that is off.
        closing_seconds:
          type: integer
          minimum: 0
          maximum: 31622400
          description: 'How long the last move can be disputed; 0 skips that. Default: 120.'
        abandon_seconds:
          type: integer
          minimum: 1
          maximum: 31622400
          description: 'How long a game stays waiting, paused or suspended before it is abandoned. Default: 2592000.'
        bot_milliseconds:
          type: integer
          minimum: 0
          maximum: 60000
          description: 'How long a bot waits, so that people can follow its moves. Default: 0.'
        max_rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000
          description: End the game after this round.
        max_minutes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 527040
          x-since-version: 2
          description: End the game with the round in which this much time of play is used up.
        visibility:
          type: string
          enum:
          - public
          - unlisted
          description: 'A public game is in the lobby and needs no invite. Default: "unlisted".'
        arbiter:
          type: boolean
          description: 'Disputes are decided by the holder of a token of its own, not by a vote. Default: false.'
        arbiter_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: 'Time for the arbiter to decide. Default: 900.'
        undo_limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'For each seat: moves taken back alone, plus undo requests that fail. Default: 20.'
        dispute_limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'For each seat: disputes that fail. Default: 5.'
        pause_limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'For each seat: pause requests that fail. Default: 5.'
      required: []
      additionalProperties: false
    PolitricksPickup:
      description: A boost or money, `x` centimetres from the start of the run and `y` above the ground.
      type: object
      properties:
        kind:
          type: string
          enum:
          - bailout
          - money
          - rally
          - stimulus
        x:
          type: integer
          minimum: 0
          maximum: 100000000
        y:
          type: integer
          minimum: 0
          maximum: 100000
      required:
      - kind
      - x
      - y
      additionalProperties: false
    PolitricksPickupCard:
      description: A kind of pickup, the percentage of pickups that are of this kind, and what it does.
      type: object
      properties:
        id:
          type: string
          enum:
          - bailout
          - money
          - rally
          - stimulus
        percent:
          type: integer
        text:
          type: string
      required:
      - id
      - percent
      - text
    PolitricksPogoArc:
      description: A parabola from `launch` to `landing`, `apex` high at its middle. `speed` is forward, in cm/s.
      type: object
      properties:
        lean:
          type: integer
        launch:
          type: integer
        landing:
          type: integer
        apex:
          type: integer
        speed:
          type: integer
        milliseconds:
          type: integer
      required:
      - lean
      - launch
      - landing
      - apex
      - speed
      - milliseconds
    PolitricksPogoBounce:
      description: 'One arc and what came of it: `energy` is what is left, `paid` is off the debt, `earned` is funds.'
      type: object
      properties:
        arc:
          $ref: '#/components/schemas/PolitricksPogoArc'
        caught:
          type: array
          items:
            $ref: '#/components/schemas/PolitricksPickup'
        points:
          $ref: '#/components/schemas/PolitricksBouncePoints'
        energy:
          type: integer
        paid:
          type: integer
        earned:
          type: integer
      required:
      - arc
      - caught
      - points
      - energy
      - paid
      - earned
    PolitricksPogoRun:
      description: The current run or, once it has an `ending`, the last. `course` is what lies in sight.
      type: object
      properties:
        position:
          type: integer
        energy:
          type: integer
        safe_lean:
          type: integer
        balance:
          type: integer
        reach:
          type: integer
        bounces:
          type: integer
        score:
          type: integer
        course:
          type: array
          items:
            $ref: '#/components/schemas/PolitricksPickup'
        last:
          anyOf:
          - $ref: '#/components/schemas/PolitricksPogoBounce'
          - type: 'null'
        ending:
          anyOf:
          - type: string
            enum:
            - debt_paid
            - fell
            - out_of_energy
          - type: 'null'
      required:
      - position
      - energy
      - safe_lean
      - balance
      - reach
      - bounces
      - score
      - course
      - last
      - ending
    PolitricksRequest:
      description: A new game. It starts when all seats are taken.
      type: object
      properties:
        ruleset:
          type: string
          const: politricks
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatRequest'
          maxItems: 1
          minItems: 1
        options:
          $ref: '#/components/schemas/PolitricksOptions'
        scenario:
          anyOf:
          - $ref: '#/components/schemas/PolitricksScenario'
          - type: 'null'
        version:
          anyOf:
          - anyOf:
            - type: integer
              minimum: 1
            - type: string
              const: latest
          - type: 'null'
          description: The version of the rules. Without it, the game is of version 1.
        title:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Shown to all who see the game.
        tags:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          maxItems: 8
          description: For finding it in your own list.
      required:
      - ruleset
      - seats
      additionalProperties: false
    PolitricksRuleset:
      description: A game's settings and questions, with its board, cards and texts. With s and c from `sines` (thousandths,
        by degree), an arc is 4·energy·s·c long and energy·c² high.
      type: object
      properties:
        id:
          type: string
          const: politricks
        version:
          type: integer
        name:
          type: string
        summary:
          type: string
        min_seats:
          type: integer
        max_seats:
          type: integer
        versions:
          type: array
          items:
            type: integer
          description: Every version of these rules, the oldest first.
        options:
          $ref: '#/components/schemas/PolitricksOptions'
        options_schema:
          $ref: '#/components/schemas/JsonSchema'
        prompt_kinds:
          type: object
          additionalProperties:
            type: string
          description: What each `kind` of prompt asks.
        standing_answers:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: For each kind of prompt that can be answered in advance, the command types allowed.
        standing_wordings:
          type: object
          additionalProperties:
            type: string
          description: 'Standing answers in words, by `kind` and `answer`: `zap pass`.'
        debt:
          type: integer
        most_lean:
          type: integer
        least_energy:
          type: integer
        most_energy:
          type: integer
        sines:
          type: array
          items:
            type: integer
        pickups:
          type: array
          items:
            $ref: '#/components/schemas/PolitricksPickupCard'
        upgrades:
          type: array
          items:
            $ref: '#/components/schemas/PolitricksUpgradeLine'
      required:
      - id
      - version
      - name
      - summary
      - min_seats
      - max_seats
      - versions
      - options
      - options_schema
      - prompt_kinds
      - standing_answers
      - standing_wordings
      - debt
      - most_lean
      - least_energy
      - most_energy
      - sines
      - pickups
      - upgrades
    PolitricksRun:
      description: The current run or, once it has an `ending`, the last. A scenario's course has no `laid_to`.
      type: object
      properties:
        energy:
          type: integer
        position:
          type: integer
        bounces:
          type: integer
        score:
          type: integer
        course:
          type: array
          items:
            $ref: '#/components/schemas/PolitricksPickup'
        laid_to:
          type:
          - integer
          - 'null'
        last:
          anyOf:
          - $ref: '#/components/schemas/PolitricksPogoBounce'
          - type: 'null'
        ending:
          anyOf:
          - type: string
            enum:
            - debt_paid
            - fell
            - out_of_energy
          - type: 'null'
      required:
      - energy
      - position
      - bounces
      - score
      - course
      - laid_to
      - last
      - ending
    PolitricksRunEndedEvent:
      description: A run is over, with this distance, score and number of bounces.
      type: object
      properties:
        type:
          type: string
          const: run_ended
        run:
          type: integer
        ending:
          type: string
          enum:
          - debt_paid
          - fell
          - out_of_energy
        distance:
          type: integer
        score:
          type: integer
        bounces:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - run
      - ending
      - distance
      - score
      - bounces
      - rule
      - text
      examples:
      - type: run_ended
        run: 5
        ending: out_of_energy
        distance: 11890
        score: 15017
        bounces: 15
        rule: K3
        text: 'Run 5 ends out of energy: 118.9 m and 15,017 points in 15 bounces.'
    PolitricksRunStartedEvent:
      description: A run begins at position 0, on a new course.
      type: object
      properties:
        type:
          type: string
          const: run_started
        run:
          type: integer
        energy:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - run
      - energy
      - rule
      - text
      examples:
      - type: run_started
        run: 9
        energy: 1400
        rule: K1
        text: Ann starts run 9 with 14.0 m of energy.
    PolitricksScenario:
      description: An economy to start from, and the first run.
      type: object
      properties:
        debt:
          type: integer
          minimum: 1
          maximum: 1000000000
        funds:
          type: integer
          minimum: 0
          maximum: 1000000000
        upgrades:
          $ref: '#/components/schemas/PolitricksUpgradeLevels'
        energy:
          type:
          - integer
          - 'null'
          minimum: 100
          maximum: 5000
          description: What the first run starts with, instead of what the spring gives.
        course:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/PolitricksPickup'
            maxItems: 200
          - type: 'null'
          description: The whole course of the first run, instead of one laid by chance.
      required: []
      additionalProperties: false
    PolitricksStartRunCommand:
      description: Leave the shop.
      type: object
      properties:
        type:
          type: string
          const: start_run
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: start_run
    PolitricksState:
      type: object
      properties:
        debt:
          type: integer
        funds:
          type: integer
        score:
          type: integer
        runs:
          type: integer
        bounces:
          type: integer
        upgrades:
          $ref: '#/components/schemas/PolitricksUpgradeLevels'
        run:
          $ref: '#/components/schemas/PolitricksRun'
      required:
      - debt
      - funds
      - score
      - runs
      - bounces
      - upgrades
      - run
    PolitricksToppledEvent:
      description: Too much lean for the height. It counts as a bounce, but there is no arc.
      type: object
      properties:
        type:
          type: string
          const: toppled
        lean:
          type: integer
        safe_lean:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - lean
      - safe_lean
      - rule
      - text
      examples:
      - type: toppled
        lean: 1
        safe_lean: 1
        rule: politricks
        text: 'Ann leans 1° and falls: at this height, 1° is the most.'
    PolitricksUpgradeBoughtEvent:
      description: An upgrade line goes up to `level`.
      type: object
      properties:
        type:
          type: string
          const: upgrade_bought
        upgrade:
          type: string
          enum:
          - balance
          - interest
          - reach
          - spring
        level:
          type: integer
        price:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - upgrade
      - level
      - price
      - rule
      - text
      examples:
      - type: upgrade_bought
        upgrade: spring
        level: 4
        price: 9000
        rule: K6
        text: Ann buys spring level 4 for $9,000.
    PolitricksUpgradeLevels:
      description: The level bought in each line.
      type: object
      properties:
        spring:
          type: integer
          minimum: 0
          maximum: 5
        balance:
          type: integer
          minimum: 0
          maximum: 5
        reach:
          type: integer
          minimum: 0
          maximum: 5
        interest:
          type: integer
          minimum: 0
          maximum: 5
      required: []
      additionalProperties: false
    PolitricksUpgradeLine:
      description: '`values` are by level, from 0. `prices` are for levels 1 and up, in dollars.'
      type: object
      properties:
        id:
          type: string
          enum:
          - balance
          - interest
          - reach
          - spring
        text:
          type: string
        unit:
          type: string
        values:
          type: array
          items:
            type: integer
        prices:
          type: array
          items:
            type: integer
      required:
      - id
      - text
      - unit
      - values
      - prices
    PolitricksUpgradeOffer:
      description: One line of the shop. At the top level, `next_value` and `price` are null.
      type: object
      properties:
        upgrade:
          type: string
          enum:
          - balance
          - interest
          - reach
          - spring
        level:
          type: integer
        value:
          type: integer
        next_value:
          type:
          - integer
          - 'null'
        price:
          type:
          - integer
          - 'null'
      required:
      - upgrade
      - level
      - value
      - next_value
      - price
    PolitricksView:
      description: '`score`, `runs` and `bounces` are for the whole game, the current run included.'
      type: object
      properties:
        phase:
          type: string
          enum:
          - run
          - shop
          - won
        debt:
          type: integer
        funds:
          type: integer
        score:
          type: integer
        runs:
          type: integer
        bounces:
          type: integer
        upgrades:
          $ref: '#/components/schemas/PolitricksUpgradeLevels'
        run:
          $ref: '#/components/schemas/PolitricksPogoRun'
        shop:
          type: array
          items:
            $ref: '#/components/schemas/PolitricksUpgradeOffer'
      required:
      - phase
      - debt
      - funds
      - score
      - runs
      - bounces
      - upgrades
      - run
      - shop
      examples:
      - phase: run
        debt: 983490
        funds: 1647
        score: 16510
        runs: 1
        bounces: 8
        upgrades:
          spring: 0
          balance: 0
          reach: 0
          interest: 0
        run:
          position: 10251
          energy: 411
          safe_lean: 25
          balance: 15
          reach: 60
          bounces: 8
          score: 16510
          course:
          - kind: stimulus
            x: 11420
            y: 550
          last:
            arc:
              lean: 20
              launch: 9591
              landing: 10251
              apex: 454
              speed: 343
              milliseconds: 1924
            caught:
            - kind: money
              x: 9630
              y: 260
            - kind: money
              x: 10100
              y: 170
            points:
              distance: 660
              speed: 113
              money: 2000
            energy: 411
            paid: 2773
            earned: 277
          ending: null
        shop:
        - upgrade: spring
          level: 0
          value: 1000
          next_value: 1200
          price: 1000
        - upgrade: balance
          level: 0
          value: 15
          next_value: 18
          price: 500
        - upgrade: reach
          level: 0
          value: 60
          next_value: 100
          price: 800
        - upgrade: interest
          level: 0
          value: 100
          next_value: 120
          price: 1200
    PositionSetEvent:
      description: Where a fork begins. The position holds secrets, and the source's id would show them.
      type: object
      properties:
        type:
          type: string
          const: position_set
        origin:
          $ref: '#/components/schemas/Origin'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - origin
      - rule
      - seen_by
      - text
      examples:
      - type: position_set
        origin:
          game: text
          seq: 1
          state:
            players:
            - cash: 1
              position: 1
              in_jail: true
              jail_rolls: 1
              jail_cards: []
              bankrupt: true
              resigned: true
              zaps: 1
              blocked: true
              powers: []
              raises_hand: always
            properties:
            - square: 3
              owner: 1
              buildings: 1
              mortgaged: true
            bank:
              houses: 1
              hotels: 1
            decks: {}
            turn:
              seat: 0
              round: 1
              number: 1
              phase: end
              scheduled: true
              previous: 1
              played: []
              origin: 1
              rolls: 1
              doubles: 1
              cancelled: true
              sold_in: []
              mortgaged: []
              proposers: []
              managing: []
              interval_limit: 1
            dice:
            - 1
            card: text
            offers:
            - id: 1
              proposer: 1
              transfers: []
              accepted: []
            auction:
              lot: deed
              square: 3
              bidders: []
              bid: 1
              leader: 1
            serial: 1
            powers:
            - id: about_face
              owner: 1
              holder: 1
              copy: true
              ready: true
            effects:
            - kind: insurance
              items: []
              claimed: []
              seat: 0
          scenario: {}
          moves:
          - - 1
            - 1
            - 1
          draws:
          - - text
            - text
            - text
            - text
        rule: table
        seen_by:
        - 1
        text: Where a fork begins. The position holds secrets, and the source's id would show them.
    PowerPrompt:
      description: Use a power of yours, or make the choice that it needs.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: power
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p6-1
        seat: 1
        kind: power
        power: waiter
        about: null
        text: Keep this card, unrevealed?
        code: waiter.question
        values: {}
        facts: {}
        deadline: '2027-01-01T12:00:30.000Z'
        default:
          type: pass
          prompt: p6-1
        options:
        - id: a
          label: 'Keep it: General repairs: pay $25 a house and $100 a hotel.'
          code: waiter.keep
          values:
            card: ch_repairs
          command:
            type: use
            power: waiter
            prompt: p6-1
        - id: b
          label: 'No'
          code: 'no'
          values: {}
          command:
            type: pass
            prompt: p6-1
    PowersMonopolyGame:
      description: 'A game just after record `seq`, as the caller may see it. `you` lists the caller''s seats.


        `vote` is the open request. `finding` is there from a dispute until the vote on it closes.'
      type: object
      properties:
        id:
          type: string
        ruleset:
          type: string
          const: powers-monopoly
        version:
          type: integer
          description: The version of the rules that the game is played under.
        status:
          type: string
          enum:
          - closing
          - finished
          - paused
          - playing
          - suspended
          - waiting
          description: '`waiting` for empty seats; `paused` by a vote, or during one; `suspended` until a person
            acts; `closing` while the last move can be disputed.'
        seq:
          type: integer
        scripted:
          type: boolean
          description: Whether the game was created with a `scenario`.
        forked:
          type: boolean
          description: Whether the game began at a position of another.
        winners:
          type: array
          items:
            type: integer
          description: Seats. Empty until the last move, and if nobody won.
        you:
          type: array
          items:
            type: integer
        now:
          type: string
          format: date-time
          description: The server's time. Count down to a `deadline` from this, not from your own clock.
        commitment:
          type: string
          description: SHA-256 of the seed, which is revealed when the game is finished.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatView'
        options:
          $ref: '#/components/schemas/MonopolyPowersOptions'
        state:
          $ref: '#/components/schemas/MonopolyView'
        prompts:
          type: array
          items:
            $ref: '#/components/schemas/PromptView'
          description: Everyone who is being waited for, with one entry for each seat and question.
        actions:
          type: array
          items:
            $ref: '#/components/schemas/OptionView'
          description: What you may do without being asked.
        vote:
          anyOf:
          - $ref: '#/components/schemas/Ballot'
          - type: 'null'
        finding:
          anyOf:
          - $ref: '#/components/schemas/Finding'
          - type: 'null'
        diverged:
          anyOf:
          - $ref: '#/components/schemas/Divergence'
          - type: 'null'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: 'Once the game is finished: every seat, the best first.'
        title:
          type: string
          description: If its creator gave it one.
        reason_code:
          type: string
          description: 'Once the game is closing or finished: why it is over.'
        seconds_left:
          type: integer
          description: 'With `max_minutes`: the time of play that is left at `now`.'
      required:
      - id
      - ruleset
      - version
      - status
      - seq
      - scripted
      - forked
      - winners
      - you
      - now
      - commitment
      - seats
      - options
      - state
      - prompts
      - actions
      - vote
      - finding
      - diverged
    PowersMonopolyRequest:
      description: A new game. It starts when all seats are taken.
      type: object
      properties:
        ruleset:
          type: string
          const: powers-monopoly
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatRequest'
          maxItems: 8
          minItems: 2
        options:
          $ref: '#/components/schemas/MonopolyPowersOptions'
        scenario:
          anyOf:
          - $ref: '#/components/schemas/MonopolyScenario'
          - type: 'null'
        version:
          anyOf:
          - anyOf:
            - type: integer
              minimum: 1
            - type: string
              const: latest
          - type: 'null'
          description: The version of the rules. Without it, the game is of version 1.
        title:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Shown to all who see the game.
        tags:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          maxItems: 8
          description: For finding it in your own list.
      required:
      - ruleset
      - seats
      additionalProperties: false
    PowersMonopolyRuleset:
      description: A game's settings and questions, with its board, cards and texts. The board, the cards and the
        powers.
      type: object
      properties:
        id:
          type: string
          const: powers-monopoly
        version:
          type: integer
        name:
          type: string
        summary:
          type: string
        min_seats:
          type: integer
        max_seats:
          type: integer
        versions:
          type: array
          items:
            type: integer
          description: Every version of these rules, the oldest first.
        options:
          $ref: '#/components/schemas/MonopolyPowersOptions'
        options_schema:
          $ref: '#/components/schemas/JsonSchema'
        prompt_kinds:
          type: object
          additionalProperties:
            type: string
          description: What each `kind` of prompt asks.
        standing_answers:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: For each kind of prompt that can be answered in advance, the command types allowed.
        standing_wordings:
          type: object
          additionalProperties:
            type: string
          description: 'Standing answers in words, by `kind` and `answer`: `zap pass`.'
        board:
          type: array
          items:
            $ref: '#/components/schemas/MonopolySquare'
        cards:
          $ref: '#/components/schemas/MonopolyDecks'
        powers:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyPowerText'
        currency:
          type: string
          description: The sign that is written before each sum.
        group_names:
          type: object
          additionalProperties:
            type: string
          description: What this board calls each `group`.
        income_tax_rate:
          type:
          - integer
          - 'null'
          description: The percentage of one's worth that may be paid in place of the flat tax.
        house_rules:
          type: array
          items:
            $ref: '#/components/schemas/MonopolyHouseRuleText'
          description: Those that this game uses.
        editions:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/MonopolyEdition'
          description: The boards to choose from. A game has chosen, so has none.
      required:
      - id
      - version
      - name
      - summary
      - min_seats
      - max_seats
      - versions
      - options
      - options_schema
      - prompt_kinds
      - standing_answers
      - standing_wordings
      - board
      - cards
      - powers
      - currency
      - group_names
      - income_tax_rate
      - house_rules
      - editions
    Preview:
      description: 'What a command would do: a `label` for the button that sends it, and the particulars.'
      type: object
      properties:
        label:
          type: string
        text:
          type: string
      required:
      - label
      - text
    Problem:
      description: Why a request was refused. Nothing has changed, unless `code` is `outcome_unknown`.
      type: object
      properties:
        title:
          type: string
        status:
          type: integer
        code:
          $ref: '#/components/schemas/ErrorCode'
        detail:
          type: string
          description: A sentence for people.
        request_id:
          type:
          - string
          - 'null'
          description: Finds the request in the server's log.
        rule:
          type:
          - string
          - 'null'
          description: The rule that forbids the command.
        record:
          type:
          - integer
          - 'null'
          description: The record that the refusal is about.
        limit:
          type:
          - string
          - 'null'
          description: The published limit that was passed.
        errors:
          type:
          - object
          - 'null'
          additionalProperties:
            type: string
          description: What is wrong, by field.
        finding:
          anyOf:
          - $ref: '#/components/schemas/Finding'
          - type: 'null'
          description: For a dispute about a finished game.
        reason_code:
          type:
          - string
          - 'null'
          description: What `detail` says, where `code` does not tell. `GET /phrases` lists them.
        values:
          type:
          - object
          - 'null'
          additionalProperties:
            $ref: '#/components/schemas/Json'
          description: The values that its template names.
      required:
      - title
      - status
      - code
      - detail
      examples:
      - title: Conflict
        status: 409
        code: prompt_closed
        detail: Prompt p31-0 was closed by record 32.
        request_id: c4960789a7f9e0ca
        record: 32
    PromptFields:
      description: 'A question that the game is waiting on. Only the seat asked sees `default` and `options`.


        `seat` is null for the arbiter. `topic` tells a power''s further questions from its main one.'
      type: object
      properties:
        id:
          type: string
          description: Send it as a command's `prompt`. It is retired once this seat has answered.
        seat:
          type:
          - integer
          - 'null'
        power:
          type:
          - string
          - 'null'
          description: The power that the question is about.
        about:
          type:
          - integer
          - 'null'
          description: The other seat that the question is about.
        text:
          type: string
        code:
          type: string
          description: What the English says, as a stable name. `GET /phrases` lists them.
        values:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Json'
          description: The values that its template names.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When `default` is answered for the seat. Null if no clock is running.
        default:
          anyOf:
          - $ref: '#/components/schemas/Command'
          - type: 'null'
        options:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/OptionView'
          - type: 'null'
        topic:
          type:
          - string
          - 'null'
      required:
      - id
      - seat
      - power
      - about
      - text
      - code
      - values
      - deadline
    PromptId:
      type:
      - string
      - 'null'
      maxLength: 40
      description: The prompt that this answers. With it, a double click cannot act twice.
    PromptView:
      description: 'A question that the game is waiting on. Only the seat asked sees `default` and `options`.


        `seat` is null for the arbiter. `topic` tells a power''s further questions from its main one.'
      oneOf:
      - $ref: '#/components/schemas/AuctionPrompt'
      - $ref: '#/components/schemas/BailPrompt'
      - $ref: '#/components/schemas/BouncePrompt'
      - $ref: '#/components/schemas/CardPrompt'
      - $ref: '#/components/schemas/ClosingPrompt'
      - $ref: '#/components/schemas/ConferPrompt'
      - $ref: '#/components/schemas/DebtPrompt'
      - $ref: '#/components/schemas/DrawPrompt'
      - $ref: '#/components/schemas/EndTurnPrompt'
      - $ref: '#/components/schemas/FedUpPrompt'
      - $ref: '#/components/schemas/IntervalPrompt'
      - $ref: '#/components/schemas/LiftPrompt'
      - $ref: '#/components/schemas/PowerPrompt'
      - $ref: '#/components/schemas/PurchasePrompt'
      - $ref: '#/components/schemas/ResponsePrompt'
      - $ref: '#/components/schemas/RevealPrompt'
      - $ref: '#/components/schemas/RollPrompt'
      - $ref: '#/components/schemas/ShopPrompt'
      - $ref: '#/components/schemas/ShortagePrompt'
      - $ref: '#/components/schemas/TaxPrompt'
      - $ref: '#/components/schemas/TradePrompt'
      - $ref: '#/components/schemas/VotePrompt'
      - $ref: '#/components/schemas/ZapPrompt'
      discriminator:
        propertyName: kind
        mapping:
          auction: '#/components/schemas/AuctionPrompt'
          bail: '#/components/schemas/BailPrompt'
          bounce: '#/components/schemas/BouncePrompt'
          card: '#/components/schemas/CardPrompt'
          closing: '#/components/schemas/ClosingPrompt'
          confer: '#/components/schemas/ConferPrompt'
          debt: '#/components/schemas/DebtPrompt'
          draw: '#/components/schemas/DrawPrompt'
          end_turn: '#/components/schemas/EndTurnPrompt'
          fed_up: '#/components/schemas/FedUpPrompt'
          interval: '#/components/schemas/IntervalPrompt'
          lift: '#/components/schemas/LiftPrompt'
          power: '#/components/schemas/PowerPrompt'
          purchase: '#/components/schemas/PurchasePrompt'
          response: '#/components/schemas/ResponsePrompt'
          reveal: '#/components/schemas/RevealPrompt'
          roll: '#/components/schemas/RollPrompt'
          shop: '#/components/schemas/ShopPrompt'
          shortage: '#/components/schemas/ShortagePrompt'
          tax: '#/components/schemas/TaxPrompt'
          trade: '#/components/schemas/TradePrompt'
          vote: '#/components/schemas/VotePrompt'
          zap: '#/components/schemas/ZapPrompt'
    PublicKey:
      description: A key that this server signs with, or once did.
      type: object
      properties:
        key:
          type: string
        algorithm:
          type: string
          const: Ed25519
        retired:
          type: boolean
      required:
      - key
      - algorithm
      - retired
    PurchaseFacts:
      description: What is for sale, and its price.
      type: object
      properties:
        square:
          type: integer
        amount:
          type: integer
      required:
      - square
      - amount
    PurchasePrompt:
      description: Buy the property that you landed on, or decline.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: purchase
          facts:
            $ref: '#/components/schemas/PurchaseFacts'
        required:
        - kind
        - facts
      examples:
      - id: p6-3
        seat: 3
        kind: purchase
        power: null
        about: null
        text: Buy St. Charles Place for $140?
        code: purchase.question
        values:
          square: 11
          amount: 140
        facts:
          square: 11
          amount: 140
        deadline: '2027-01-01T12:00:30.000Z'
        default:
          type: decline
          prompt: p6-3
        options:
        - id: a
          label: Buy for $140
          code: purchase.buy
          values:
            amount: 140
          command:
            type: buy
            prompt: p6-3
        - id: b
          label: Decline
          code: purchase.decline
          values: {}
          command:
            type: decline
            prompt: p6-3
    Receipt:
      description: The server's word that record `seq` of `game` has this hash. Keep it for `audit --receipts`.
      type: object
      properties:
        game:
          type: string
        seq:
          type: integer
        hash:
          type: string
        key:
          type: string
        signature:
          type: string
      required:
      - game
      - seq
      - hash
      - key
      - signature
    RecordView:
      description: 'One command and all that it caused.


        Each event has `type`, `rule` and `text`. A part that the reader may not see has the type `secret` and a

        `digest`; a secret that they may see has its `salt`. `inputs` (the draws, and the moves fed to the rules)

        is secret until the game is finished. `hash` covers everything but `text`, `undone` and `digests`.


        From version 2, typed words are hashed as `#` and a digest. `digests` has each, by the words'' JSON Pointer.'
      type: object
      properties:
        seq:
          type: integer
          description: The record's number, from 1.
        time:
          type: string
          format: date-time
        seat:
          type:
          - integer
          - 'null'
          description: Who acted, or whose time ran out. Null for the server and the arbiter.
        holding:
          type: array
          items:
            type: integer
          description: All the seats that the sender held, if the command counted for several.
        prompt:
          type:
          - string
          - 'null'
          description: The prompt that the command answered.
        command:
          $ref: '#/components/schemas/RecordedCommand'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        prompts:
          type: array
          items:
            $ref: '#/components/schemas/OpenPrompt'
          description: The rules' prompts that were open afterwards.
        parent:
          type: integer
          description: 'The record whose position this one carries on from: the one before, or an undo''s target.'
        rest:
          type: boolean
          description: Whether the game was between moves afterwards, with nothing half done.
        inputs:
          oneOf:
          - $ref: '#/components/schemas/Hidden'
          - $ref: '#/components/schemas/Inputs'
        hash:
          type: string
        undone:
          type: boolean
          description: Whether a later undo has taken the record back. It stays in the log.
        digests:
          type: object
          additionalProperties:
            type: string
      required:
      - seq
      - time
      - seat
      - holding
      - prompt
      - command
      - events
      - prompts
      - parent
      - rest
      - inputs
      - hash
      - undone
    RecordedCommand:
      description: What a record was made for. A secret command that you may see also has a `salt`.
      oneOf:
      - $ref: '#/components/schemas/AbandonCommand'
      - $ref: '#/components/schemas/AcceptCommand'
      - $ref: '#/components/schemas/MonopolyBidCommand'
      - $ref: '#/components/schemas/PolitricksBounceCommand'
      - $ref: '#/components/schemas/MonopolyBuildCommand'
      - $ref: '#/components/schemas/AnyBuyCommand'
      - $ref: '#/components/schemas/ChatCommand'
      - $ref: '#/components/schemas/ChooseCommand'
      - $ref: '#/components/schemas/SorryConferCommand'
      - $ref: '#/components/schemas/CorrectCommand'
      - $ref: '#/components/schemas/CreateCommand'
      - $ref: '#/components/schemas/MonopolyDeclineCommand'
      - $ref: '#/components/schemas/DisputeCommand'
      - $ref: '#/components/schemas/AnyDrawCommand'
      - $ref: '#/components/schemas/EndGameCommand'
      - $ref: '#/components/schemas/MonopolyEndTurnCommand'
      - $ref: '#/components/schemas/ExtendCommand'
      - $ref: '#/components/schemas/SorryFedUpCommand'
      - $ref: '#/components/schemas/HandToBotCommand'
      - $ref: '#/components/schemas/HearCommand'
      - $ref: '#/components/schemas/JoinCommand'
      - $ref: '#/components/schemas/MonopolyJudgeCommand'
      - $ref: '#/components/schemas/LastRoundCommand'
      - $ref: '#/components/schemas/LeaveCommand'
      - $ref: '#/components/schemas/MonopolyMortgageCommand'
      - $ref: '#/components/schemas/MonopolyOfferTradeCommand'
      - $ref: '#/components/schemas/PassCommand'
      - $ref: '#/components/schemas/PauseCommand'
      - $ref: '#/components/schemas/MonopolyPayBailCommand'
      - $ref: '#/components/schemas/MonopolyPayTaxCommand'
      - $ref: '#/components/schemas/MonopolyRaiseCashCommand'
      - $ref: '#/components/schemas/MonopolyRaiseHandCommand'
      - $ref: '#/components/schemas/MonopolyRefuseCommand'
      - $ref: '#/components/schemas/ReissueCommand'
      - $ref: '#/components/schemas/RekeyCommand'
      - $ref: '#/components/schemas/ReplaceSeatCommand'
      - $ref: '#/components/schemas/ReplaceTokenCommand'
      - $ref: '#/components/schemas/MonopolyResignCommand'
      - $ref: '#/components/schemas/ResumeCommand'
      - $ref: '#/components/schemas/RevealCommand'
      - $ref: '#/components/schemas/MonopolyRollCommand'
      - $ref: '#/components/schemas/MonopolySellCommand'
      - $ref: '#/components/schemas/StandingAnswerCommand'
      - $ref: '#/components/schemas/StartCommand'
      - $ref: '#/components/schemas/PolitricksStartRunCommand'
      - $ref: '#/components/schemas/TimeoutCommand'
      - $ref: '#/components/schemas/UndoCommand'
      - $ref: '#/components/schemas/MonopolyUnmortgageCommand'
      - $ref: '#/components/schemas/AnyUseCommand'
      - $ref: '#/components/schemas/MonopolyUseJailCardCommand'
      - $ref: '#/components/schemas/VoteCommand'
      - $ref: '#/components/schemas/MonopolyWithdrawOffersCommand'
      - $ref: '#/components/schemas/MonopolyZapCommand'
      - $ref: '#/components/schemas/Hidden'
      discriminator:
        propertyName: type
        mapping:
          abandon: '#/components/schemas/AbandonCommand'
          accept: '#/components/schemas/AcceptCommand'
          bid: '#/components/schemas/MonopolyBidCommand'
          bounce: '#/components/schemas/PolitricksBounceCommand'
          build: '#/components/schemas/MonopolyBuildCommand'
          buy: '#/components/schemas/AnyBuyCommand'
          chat: '#/components/schemas/ChatCommand'
          choose: '#/components/schemas/ChooseCommand'
          confer: '#/components/schemas/SorryConferCommand'
          correct: '#/components/schemas/CorrectCommand'
          create: '#/components/schemas/CreateCommand'
          decline: '#/components/schemas/MonopolyDeclineCommand'
          dispute: '#/components/schemas/DisputeCommand'
          draw: '#/components/schemas/AnyDrawCommand'
          end_game: '#/components/schemas/EndGameCommand'
          end_turn: '#/components/schemas/MonopolyEndTurnCommand'
          extend: '#/components/schemas/ExtendCommand'
          fed_up: '#/components/schemas/SorryFedUpCommand'
          hand_to_bot: '#/components/schemas/HandToBotCommand'
          hear: '#/components/schemas/HearCommand'
          join: '#/components/schemas/JoinCommand'
          judge: '#/components/schemas/MonopolyJudgeCommand'
          last_round: '#/components/schemas/LastRoundCommand'
          leave: '#/components/schemas/LeaveCommand'
          mortgage: '#/components/schemas/MonopolyMortgageCommand'
          offer_trade: '#/components/schemas/MonopolyOfferTradeCommand'
          pass: '#/components/schemas/PassCommand'
          pause: '#/components/schemas/PauseCommand'
          pay_bail: '#/components/schemas/MonopolyPayBailCommand'
          pay_tax: '#/components/schemas/MonopolyPayTaxCommand'
          raise_cash: '#/components/schemas/MonopolyRaiseCashCommand'
          raise_hand: '#/components/schemas/MonopolyRaiseHandCommand'
          refuse: '#/components/schemas/MonopolyRefuseCommand'
          reissue: '#/components/schemas/ReissueCommand'
          rekey: '#/components/schemas/RekeyCommand'
          replace_seat: '#/components/schemas/ReplaceSeatCommand'
          replace_token: '#/components/schemas/ReplaceTokenCommand'
          resign: '#/components/schemas/MonopolyResignCommand'
          resume: '#/components/schemas/ResumeCommand'
          reveal: '#/components/schemas/RevealCommand'
          roll: '#/components/schemas/MonopolyRollCommand'
          sell: '#/components/schemas/MonopolySellCommand'
          standing_answer: '#/components/schemas/StandingAnswerCommand'
          start: '#/components/schemas/StartCommand'
          start_run: '#/components/schemas/PolitricksStartRunCommand'
          timeout: '#/components/schemas/TimeoutCommand'
          undo: '#/components/schemas/UndoCommand'
          unmortgage: '#/components/schemas/MonopolyUnmortgageCommand'
          use: '#/components/schemas/AnyUseCommand'
          use_jail_card: '#/components/schemas/MonopolyUseJailCardCommand'
          vote: '#/components/schemas/VoteCommand'
          withdraw_offers: '#/components/schemas/MonopolyWithdrawOffersCommand'
          zap: '#/components/schemas/MonopolyZapCommand'
          secret: '#/components/schemas/Hidden'
    RecordedDraw:
      description: 'One use of chance: candidate number `value` was picked `among` so many, for `what`.'
      type: object
      properties:
        what:
          type: string
        among:
          type: integer
        value:
          type: integer
        scripted:
          type: boolean
      required:
      - what
      - among
      - value
      - scripted
    RecordedMove:
      description: One input to the rules. `prompt` is the index of the open prompt that it answers.
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
        prompt:
          type:
          - integer
          - 'null'
        command:
          $ref: '#/components/schemas/RecordedCommand'
      required:
      - seat
      - prompt
      - command
    Records:
      description: Records in order. There are more to read while the last one's `seq` is below `seq`.
      type: object
      properties:
        records:
          type: array
          items:
            $ref: '#/components/schemas/RecordView'
        seq:
          type: integer
      required:
      - records
      - seq
    ReissueCommand:
      description: A host issues a new token or invite for a seat that has lost its own.
      type: object
      properties:
        type:
          type: string
          const: reissue
        seat:
          type: integer
          minimum: 0
        what:
          type: string
          enum:
          - invite
          - token
        by:
          type: string
          enum:
          - arbiter
          - creator
      required:
      - type
      - seat
      - what
      - by
      examples:
      - type: reissue
        seat: 0
        what: invite
        by: arbiter
    ReissuedEvent:
      description: A host has been given a seat's new token or invite, to pass on. The old one no longer works.
      type: object
      properties:
        type:
          type: string
          const: reissued
        seat:
          type: integer
        what:
          type: string
          enum:
          - invite
          - token
        by:
          type: string
          enum:
          - arbiter
          - creator
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - what
      - by
      - rule
      - text
      examples:
      - type: reissued
        seat: 0
        what: invite
        by: arbiter
        rule: table
        text: The arbiter issues a new invite for Ann.
    RekeyCommand:
      description: Sign with another key from now on, or with none. Unless the old key signs this, the audit flags
        it.
      type: object
      properties:
        type:
          type: string
          const: rekey
        key:
          type:
          - string
          - 'null'
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - key
      examples:
      - type: rekey
        key: 3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b
    Rematch:
      description: The id of a game's rematch, which is null until somebody has asked for one.
      type: object
      properties:
        id:
          type:
          - string
          - 'null'
      required:
      - id
    ReplaceSeatCommand:
      description: Ask that a seat which is away, or still empty, go to a `bot`, to a guest by `invite`, or `forfeit`.
      type: object
      properties:
        type:
          type: string
          const: replace_seat
        seat:
          type: integer
          minimum: 0
          maximum: 7
        with:
          type: string
          enum:
          - bot
          - forfeit
          - invite
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - seat
      - with
      examples:
      - type: replace_seat
        seat: 0
        with: bot
    ReplaceTokenCommand:
      description: Retire a token that has leaked.
      type: object
      properties:
        type:
          type: string
          const: replace_token
      required:
      - type
      examples:
      - type: replace_token
    ReplacementAskedEvent:
      description: The others are asked to replace a seat that is away, or still `empty`. Play goes on meanwhile.
      type: object
      properties:
        type:
          type: string
          const: replacement_asked
        ballot:
          $ref: '#/components/schemas/Ballot'
        empty:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - ballot
      - empty
      - rule
      - text
      examples:
      - type: replacement_asked
        ballot:
          kind: dispute
          seat: 0
          voters:
          - 1
          to: 1
          record: 41
          correction:
            transfers:
            - from: 1
              to: 1
        empty: true
        rule: table
        text: Ann asks to start with one player fewer.
    ReplacementFailedEvent:
      description: The request is closed, and counts against its sender's limit. It lapses when it is no longer
        needed.
      type: object
      properties:
        type:
          type: string
          const: replacement_failed
        outcome:
          type: string
          enum:
          - lapsed
          - refused
          - unanswered
          - withdrawn
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - outcome
      - rule
      - text
      examples:
      - type: replacement_failed
        outcome: lapsed
        rule: table
        text: The request to replace a seat lapses.
    ReplacementVotedEvent:
      description: A vote on replacing a seat, which counts for these seats.
      type: object
      properties:
        type:
          type: string
          const: replacement_voted
        seats:
          type: array
          items:
            type: integer
        approve:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seats
      - approve
      - rule
      - text
      examples:
      - type: replacement_voted
        seats:
        - 0
        approve: true
        rule: table
        text: Approved by Ann.
    ResponsePrompt:
      description: Answer a question that a power puts to you.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: response
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p170-1
        seat: 1
        kind: response
        power: gambler
        about: 0
        text: Ann claims 11. Challenge, with $500 at stake?
        code: gambler.question_challenge
        values:
          seat: 0
          roll:
            total: 11
            doubles: false
          amount: 500
        facts:
          total: 11
          doubles: false
        deadline: '2027-01-01T12:00:30.000Z'
        default:
          type: pass
          prompt: p170-1
        options:
        - id: a
          label: Challenge
          code: gambler.challenge
          values: {}
          command:
            type: use
            power: gambler
            choice: challenge
            prompt: p170-1
        - id: b
          label: 'No'
          code: 'no'
          values: {}
          command:
            type: pass
            prompt: p170-1
    ResultAcceptedEvent:
      description: Seats accept the result of a closing game.
      type: object
      properties:
        type:
          type: string
          const: result_accepted
        seats:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seats
      - rule
      - text
      examples:
      - type: result_accepted
        seats:
        - 3
        rule: table
        text: The result is accepted by Di.
    ResumeCommand:
      description: Start the clocks again.
      type: object
      properties:
        type:
          type: string
          const: resume
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: resume
    RevealCommand:
      description: Show the 32 bytes behind your `commitment`, in hex. Null lets the game start without them.
      type: object
      properties:
        type:
          type: string
          const: reveal
        value:
          type:
          - string
          - 'null'
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - value
      examples:
      - type: reveal
        value: c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4c4
    RevealPrompt:
      description: 'Every seat is taken: reveal the entropy that you committed to.'
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: reveal
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p31-0
        seat: 0
        kind: reveal
        power: null
        about: null
        text: 'Every seat is taken: reveal the entropy that you committed to.'
        code: verbatim
        values:
          text: 'Every seat is taken: reveal the entropy that you committed to.'
        facts: {}
        deadline: null
    RevealsAskedEvent:
      description: Every seat is taken, and can no longer be left. The game starts when these seats have revealed.
      type: object
      properties:
        type:
          type: string
          const: reveals_asked
        seats:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seats
      - rule
      - text
      examples:
      - type: reveals_asked
        seats:
        - 0
        rule: table
        text: The table is full, and waits for the sealed dice of Ann.
    RollPrompt:
      description: 'Your turn, before a roll: manage, leave Jail, or roll.'
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: roll
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p1-2
        seat: 2
        kind: roll
        power: null
        about: null
        text: 'Your turn: roll the dice.'
        code: turn.question_roll
        values: {}
        facts: {}
        deadline: '2027-01-01T12:02:00.000Z'
        default:
          type: roll
          prompt: p1-2
        options:
        - id: a
          label: Roll
          code: turn.roll
          values: {}
          command:
            type: roll
            prompt: p1-2
        - id: b
          label: 'Propose a trade, such as: Cy gives Di $1'
          code: trade.propose
          values:
            transfers:
            - from: 2
              to: 3
              cash: 1
          command:
            type: offer_trade
            transfers:
            - from: 2
              to: 3
              cash: 1
            prompt: p1-2
          schema:
            type: object
            properties:
              transfers:
                type: array
                items:
                  title: Transfer
                  description: What one party to a trade gives another.
                  type: object
                  properties:
                    from:
                      description: A seat, counted from 0.
                      type: integer
                      minimum: 0
                      maximum: 7
                    to:
                      description: A seat, counted from 0.
                      type: integer
                      minimum: 0
                      maximum: 7
                    cash:
                      type: integer
                      minimum: 0
                      maximum: 1000000
                      default: 0
                    squares:
                      type: array
                      items:
                        description: A square, counted from GO, which is 0.
                        type: integer
                        minimum: 0
                        maximum: 39
                      maxItems: 40
                      default: []
                    jail_cards:
                      description: How many, or their ids.
                      anyOf:
                      - type: integer
                        minimum: 0
                        maximum: 2
                      - type: array
                        items:
                          type: string
                          maxLength: 40
                        maxItems: 52
                      default: []
                    powers:
                      type: array
                      items:
                        type: string
                        maxLength: 40
                      maxItems: 52
                      default: []
                  required:
                  - from
                  - to
                  additionalProperties: false
                maxItems: 56
                minItems: 1
            required:
            - transfers
    RulesetDetail:
      description: A game's settings and questions, with its board, cards and texts.
      oneOf:
      - $ref: '#/components/schemas/PowersMonopolyRuleset'
      - $ref: '#/components/schemas/MonopolyRuleset'
      - $ref: '#/components/schemas/SorryDemocratRuleset'
      - $ref: '#/components/schemas/PolitricksRuleset'
      discriminator:
        propertyName: id
        mapping:
          powers-monopoly: '#/components/schemas/PowersMonopolyRuleset'
          monopoly: '#/components/schemas/MonopolyRuleset'
          sorry-democrat: '#/components/schemas/SorryDemocratRuleset'
          politricks: '#/components/schemas/PolitricksRuleset'
    RulesetSummary:
      description: One version of a game that can be played here.
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
        name:
          type: string
        summary:
          type: string
        min_seats:
          type: integer
        max_seats:
          type: integer
        versions:
          type: array
          items:
            type: integer
          description: Every version of these rules, the oldest first.
      required:
      - id
      - version
      - name
      - summary
      - min_seats
      - max_seats
      - versions
    Rulesets:
      description: Every game that can be played here.
      type: object
      properties:
        rulesets:
          type: array
          items:
            $ref: '#/components/schemas/RulesetSummary'
      required:
      - rulesets
    SaidEvent:
      description: A chat message that reached the table.
      type: object
      properties:
        type:
          type: string
          const: said
        seat:
          type: integer
        message:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - message
      - rule
      - text
      examples:
      - type: said
        seat: 3
        message: Hello!
        rule: table
        text: 'Di: Hello!'
    Scenario:
      description: A position and a script for chance. Every field is optional.
      anyOf:
      - $ref: '#/components/schemas/MonopolyScenario'
      - $ref: '#/components/schemas/SorryScenario'
      - $ref: '#/components/schemas/PolitricksScenario'
    ScenarioSetEvent:
      description: The position and the script that the creator asked for.
      type: object
      properties:
        type:
          type: string
          const: scenario_set
        scenario:
          $ref: '#/components/schemas/Scenario'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - scenario
      - rule
      - seen_by
      - text
      examples:
      - type: scenario_set
        scenario:
          players:
          - pawns:
            - 1
            - null
            - null
            - null
            sent_to_start: 1
          - pawns:
            - 1
            - null
            - null
            - null
            sent_to_start: 0
          - pawns:
            - 64
            - null
            - null
            - null
            sent_to_start: 0
          - pawns:
            - 64
            - null
            - null
            - null
            sent_to_start: 0
          cards:
          - '3'
        rule: table
        seen_by: []
        text: The game is set up from a scenario.
    SeatAbsentEvent:
      description: A seat counts as absent until its owner acts.
      type: object
      properties:
        type:
          type: string
          const: seat_absent
        seat:
          type: integer
        cause:
          type: string
          enum:
          - silence
          - timeouts
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - cause
      - rule
      - text
      examples:
      - type: seat_absent
        seat: 0
        cause: silence
        rule: table
        text: Ann has left a question open too long, and counts as absent.
    SeatHandedEvent:
      description: A bot takes over a person's seat, or gives it back.
      type: object
      properties:
        type:
          type: string
          const: seat_handed
        seat:
          type: integer
        bot:
          type:
          - string
          - 'null'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - bot
      - rule
      - text
      examples:
      - type: seat_handed
        seat: 1
        bot: standard
        rule: table
        text: A standard bot now plays for Bob.
    SeatLeftEvent:
      description: A seat is empty again.
      type: object
      properties:
        type:
          type: string
          const: seat_left
        seat:
          type: integer
        name:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - name
      - rule
      - text
      examples:
      - type: seat_left
        seat: 1
        name: Eve
        rule: table
        text: Eve leaves the table.
    SeatReplacedEvent:
      description: 'A seat goes to a bot, is open to a guest, or forfeits: by the others'' vote, or under the rule
        `arbiter`.'
      type: object
      properties:
        type:
          type: string
          const: seat_replaced
        seat:
          type: integer
        with:
          type: string
          enum:
          - bot
          - forfeit
          - invite
        empty:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - with
      - empty
      - rule
      - text
      examples:
      - type: seat_replaced
        seat: 0
        with: bot
        empty: true
        rule: table
        text: Nobody has come for that seat, so the bot plays it.
    SeatRequest:
      description: A named seat is the creator's, one with `bot` is a bot's, and an empty one waits for a guest.
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
        bot:
          anyOf:
          - type: string
            enum:
            - random
            - standard
          - type: 'null'
        entropy:
          type: string
          maxLength: 256
          description: Any text. It is mixed into the dice.
        commitment:
          type:
          - string
          - 'null'
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          x-since-version: 2
          description: 'In place of `entropy`: the SHA-256 of 32 secret bytes, to `reveal` once all are seated.'
        key:
          type:
          - string
          - 'null'
          minLength: 64
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
          x-since-version: 2
          description: An Ed25519 public key, which must sign the seat's commands.
      required: []
      additionalProperties: false
      examples:
      - name: Bot
        bot: standard
    SeatReturnedEvent:
      description: An absent seat's owner has acted. It is no longer open to a guest.
      type: object
      properties:
        type:
          type: string
          const: seat_returned
        seat:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: seat_returned
        seat: 0
        rule: table
        text: Ann is back.
    SeatTakenEvent:
      description: A person or a bot sits down. `creator` marks the seats that one person holds together.
      type: object
      properties:
        type:
          type: string
          const: seat_taken
        seat:
          type: integer
        name:
          type: string
        bot:
          type:
          - string
          - 'null'
        creator:
          type: boolean
        entropy:
          type: string
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - name
      - bot
      - creator
      - entropy
      - rule
      - text
      examples:
      - type: seat_taken
        seat: 2
        name: Cy
        bot: null
        creator: false
        entropy: ''
        rule: table
        text: Cy takes a seat.
    SeatTime:
      description: How a seat used the table's time, on moves that were undone too.
      type: object
      properties:
        seat:
          type: integer
        answers:
          type: integer
        timeouts:
          type: integer
        milliseconds:
          type: integer
          description: 'The time of play for which its questions were open. Default: 0.'
      required:
      - seat
      - answers
      - timeouts
      - milliseconds
    SeatView:
      description: 'An empty seat has no `name`. The creator''s seats are held by one person.


        `label` is what sentences call the seat: visible, and unlike every other seat''s and the Bank''s.'
      type: object
      properties:
        seat:
          type: integer
        name:
          type:
          - string
          - 'null'
        label:
          type: string
        bot:
          type:
          - string
          - 'null'
          description: The strategy that is playing the seat, if a person is not.
        creator:
          type: boolean
          description: Whether the game's creator holds the seat.
        standing_answers:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/StandingAnswer'
          - type: 'null'
          description: Only for your own seats.
        stand_in:
          type: boolean
          description: 'The bot plays for a person, who can take the seat back. Default: false.'
        absent:
          type: boolean
          description: 'The seat counts as absent, until its owner acts. Default: false.'
        vacant:
          type: boolean
          description: 'The others have opened the seat to a guest. Default: false.'
        replaceable_at:
          type:
          - string
          - 'null'
          description: From this time the others may send `replace_seat`, unless it acts first.
        time_bank_milliseconds:
          type:
          - integer
          - 'null'
          description: What was left of its time bank at the last record.
        key:
          type:
          - string
          - 'null'
          description: The Ed25519 key that must sign its commands.
        counter:
          type: integer
          description: 'The last `counter` that this key signed. Default: 0.'
      required:
      - seat
      - name
      - label
      - bot
      - creator
    ShopPrompt:
      description: Buy upgrades, then start a run.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: shop
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p13-0
        seat: 0
        kind: shop
        power: null
        about: null
        text: You have $1,445 to spend. Buy an upgrade, or start the next run?
        code: shop.question
        values:
          funds: 1445
        facts:
          funds: 1445
        deadline: null
        default:
          type: start_run
          prompt: p13-0
        options:
        - id: a
          label: Buy spring level 1 for $1,000
          code: shop.buy
          values:
            upgrade: spring
            level: 1
            price: 1000
          command:
            type: buy
            upgrade: spring
            prompt: p13-0
        - id: b
          label: Buy balance level 1 for $500
          code: shop.buy
          values:
            upgrade: balance
            level: 1
            price: 500
          command:
            type: buy
            upgrade: balance
            prompt: p13-0
        - id: c
          label: Buy reach level 1 for $800
          code: shop.buy
          values:
            upgrade: reach
            level: 1
            price: 800
          command:
            type: buy
            upgrade: reach
            prompt: p13-0
    ShortagePrompt:
      description: Compete for the last houses or hotels.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: shortage
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p323-0
        seat: 0
        kind: shortage
        power: null
        about: 3
        text: Di wants the Bank's last houses. Do you?
        code: shortage.question
        values:
          seat: 3
          source: bank
          pieces:
          - house
        facts: {}
        deadline: '2027-01-01T12:00:30.000Z'
        default:
          type: pass
          prompt: p323-0
        options:
        - id: a
          label: Bid for a house on Oriental Avenue
          code: shortage.compete
          values:
            piece: house
            square: 6
          command:
            type: build
            squares:
            - 6
            prompt: p323-0
        - id: b
          label: Bid for a house on Vermont Avenue
          code: shortage.compete
          values:
            piece: house
            square: 8
          command:
            type: build
            squares:
            - 8
            prompt: p323-0
        - id: c
          label: Bid for a house on Connecticut Avenue
          code: shortage.compete
          values:
            piece: house
            square: 9
          command:
            type: build
            squares:
            - 9
            prompt: p323-0
    Signature:
      description: 'A keyed seat''s Ed25519 signature. It covers the hash of record `after`.


        `command` is what was signed, if the record spells it otherwise. `repeat` counts the records that came

        before this one under the same signature.'
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
        counter:
          type: integer
          minimum: 1
        after:
          type: integer
          minimum: 1
        value:
          type: string
          minLength: 128
          maxLength: 128
          pattern: ^[0-9a-f]{128}$
        prompt:
          type:
          - string
          - 'null'
          readOnly: true
        command:
          anyOf:
          - $ref: '#/components/schemas/Command'
          - type: 'null'
          readOnly: true
        repeat:
          type: integer
          minimum: 0
          readOnly: true
      required:
      - seat
      - counter
      - after
      - value
      additionalProperties: false
    SorryCard:
      description: A kind of card, how many the deck holds, and what it does.
      type: object
      properties:
        id:
          type: string
          enum:
          - '1'
          - '10'
          - '11'
          - '12'
          - '2'
          - '3'
          - '4'
          - '5'
          - '7'
          - '8'
          - sorry
        count:
          type: integer
        rule:
          type: string
        text:
          type: string
      required:
      - id
      - count
      - rule
      - text
    SorryCardDiscardedEvent:
      description: Nobody can use the card.
      type: object
      properties:
        type:
          type: string
          const: sorry_card_discarded
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - rule
      - text
      examples:
      - type: sorry_card_discarded
        rule: S6
        text: Nobody can use the card, so it is discarded.
    SorryCardDrawnEvent:
      description: A card is turned up. It makes no difference which seat drew it.
      type: object
      properties:
        type:
          type: string
          const: sorry_card_drawn
        seat:
          type: integer
        card:
          type: string
          enum:
          - '1'
          - '10'
          - '11'
          - '12'
          - '2'
          - '3'
          - '4'
          - '5'
          - '7'
          - '8'
          - sorry
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - card
      - rule
      - text
      examples:
      - type: sorry_card_drawn
        seat: 3
        card: '2'
        rule: S6
        text: The card is a 2.
    SorryColour:
      description: A seat's side of the board, in track squares. Its slides carry only the other colours.
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
        exit:
          type: integer
        safety_entry:
          type: integer
        slides:
          type: array
          items:
            $ref: '#/components/schemas/SorrySlide'
      required:
      - seat
      - name
      - exit
      - safety_entry
      - slides
    SorryColourOfState:
      type: object
      properties:
        pawns:
          type: array
          items:
            type:
            - integer
            - 'null'
        sent_to_start:
          type: integer
        fed_up:
          type: boolean
        asked_to_quit:
          type: boolean
      required:
      - pawns
      - sent_to_start
      - fed_up
      - asked_to_quit
    SorryConferCommand:
      description: Vote for one of `conference.moves` by its index, for `any` that the others agree on, or for `luck`.
      type: object
      properties:
        type:
          type: string
          const: confer
        move:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 23
          - type: string
            enum:
            - any
            - luck
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - move
      examples:
      - type: confer
        move: any
    SorryConference:
      description: A vote among tied moves. `votes` is by seat, and null for a seat that has yet to vote.
      type: object
      properties:
        moves:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/SorryPawnMove'
        votes:
          type: array
          items:
            anyOf:
            - anyOf:
              - type: integer
                minimum: 0
                maximum: 23
              - type: string
                enum:
                - any
                - luck
            - type: 'null'
      required:
      - moves
      - votes
    SorryConferenceOpenedEvent:
      description: A full tie changes the outcome, so the table votes among the tied moves.
      type: object
      properties:
        type:
          type: string
          const: conference_opened
        moves:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/SorryPawnMove'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - moves
      - rule
      - text
      examples:
      - type: conference_opened
        moves:
        - - seat: 0
            pawn: 0
            origin: 1
            landing: 4
            end: 4
            hits: []
        - - seat: 1
            pawn: 0
            origin: 1
            landing: 4
            end: 4
            hits: []
        rule: S14
        text: The rules leave 2 ways to play the card, so the table confers.
    SorryCorrection:
      description: Pawns to place, as in a scenario. Nothing slides and nothing is hit.
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/SorryPlacement'
          maxItems: 4
          description: By seat.
      required:
      - players
      additionalProperties: false
    SorryDeckReshuffledEvent:
      description: The deck has run out, and the next round begins.
      type: object
      properties:
        type:
          type: string
          const: sorry_deck_reshuffled
        round:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - round
      - rule
      - text
      examples:
      - type: sorry_deck_reshuffled
        round: 11
        rule: S6
        text: The deck is reshuffled for round 11.
    SorryDemocratGame:
      description: 'A game just after record `seq`, as the caller may see it. `you` lists the caller''s seats.


        `vote` is the open request. `finding` is there from a dispute until the vote on it closes.'
      type: object
      properties:
        id:
          type: string
        ruleset:
          type: string
          const: sorry-democrat
        version:
          type: integer
          description: The version of the rules that the game is played under.
        status:
          type: string
          enum:
          - closing
          - finished
          - paused
          - playing
          - suspended
          - waiting
          description: '`waiting` for empty seats; `paused` by a vote, or during one; `suspended` until a person
            acts; `closing` while the last move can be disputed.'
        seq:
          type: integer
        scripted:
          type: boolean
          description: Whether the game was created with a `scenario`.
        forked:
          type: boolean
          description: Whether the game began at a position of another.
        winners:
          type: array
          items:
            type: integer
          description: Seats. Empty until the last move, and if nobody won.
        you:
          type: array
          items:
            type: integer
        now:
          type: string
          format: date-time
          description: The server's time. Count down to a `deadline` from this, not from your own clock.
        commitment:
          type: string
          description: SHA-256 of the seed, which is revealed when the game is finished.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatView'
        options:
          $ref: '#/components/schemas/SorryOptions'
        state:
          $ref: '#/components/schemas/SorryView'
        prompts:
          type: array
          items:
            $ref: '#/components/schemas/PromptView'
          description: Everyone who is being waited for, with one entry for each seat and question.
        actions:
          type: array
          items:
            $ref: '#/components/schemas/OptionView'
          description: What you may do without being asked.
        vote:
          anyOf:
          - $ref: '#/components/schemas/Ballot'
          - type: 'null'
        finding:
          anyOf:
          - $ref: '#/components/schemas/Finding'
          - type: 'null'
        diverged:
          anyOf:
          - $ref: '#/components/schemas/Divergence'
          - type: 'null'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: 'Once the game is finished: every seat, the best first.'
        title:
          type: string
          description: If its creator gave it one.
        reason_code:
          type: string
          description: 'Once the game is closing or finished: why it is over.'
        seconds_left:
          type: integer
          description: 'With `max_minutes`: the time of play that is left at `now`.'
      required:
      - id
      - ruleset
      - version
      - status
      - seq
      - scripted
      - forked
      - winners
      - you
      - now
      - commitment
      - seats
      - options
      - state
      - prompts
      - actions
      - vote
      - finding
      - diverged
    SorryDemocratRequest:
      description: A new game. It starts when all seats are taken.
      type: object
      properties:
        ruleset:
          type: string
          const: sorry-democrat
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatRequest'
          maxItems: 4
          minItems: 4
        options:
          $ref: '#/components/schemas/SorryOptions'
        scenario:
          anyOf:
          - $ref: '#/components/schemas/SorryScenario'
          - type: 'null'
        version:
          anyOf:
          - anyOf:
            - type: integer
              minimum: 1
            - type: string
              const: latest
          - type: 'null'
          description: The version of the rules. Without it, the game is of version 1.
        title:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: Shown to all who see the game.
        tags:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          maxItems: 8
          description: For finding it in your own list.
      required:
      - ruleset
      - seats
      additionalProperties: false
    SorryDemocratRuleset:
      description: A game's settings and questions, with its board, cards and texts. Track squares count clockwise
        from the corner before red's side. `home` is the progress of Home.
      type: object
      properties:
        id:
          type: string
          const: sorry-democrat
        version:
          type: integer
        name:
          type: string
        summary:
          type: string
        min_seats:
          type: integer
        max_seats:
          type: integer
        versions:
          type: array
          items:
            type: integer
          description: Every version of these rules, the oldest first.
        options:
          $ref: '#/components/schemas/SorryOptions'
        options_schema:
          $ref: '#/components/schemas/JsonSchema'
        prompt_kinds:
          type: object
          additionalProperties:
            type: string
          description: What each `kind` of prompt asks.
        standing_answers:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: For each kind of prompt that can be answered in advance, the command types allowed.
        standing_wordings:
          type: object
          additionalProperties:
            type: string
          description: 'Standing answers in words, by `kind` and `answer`: `zap pass`.'
        track_squares:
          type: integer
        safety_squares:
          type: integer
        home:
          type: integer
        colours:
          type: array
          items:
            $ref: '#/components/schemas/SorryColour'
        cards:
          type: array
          items:
            $ref: '#/components/schemas/SorryCard'
      required:
      - id
      - version
      - name
      - summary
      - min_seats
      - max_seats
      - versions
      - options
      - options_schema
      - prompt_kinds
      - standing_answers
      - standing_wordings
      - track_squares
      - safety_squares
      - home
      - colours
      - cards
    SorryDrawCommand:
      description: Turn up the next card, or several. Each is a record; a conference or the end of the game stops
        them.
      type: object
      properties:
        type:
          type: string
          const: draw
        count:
          type: integer
          minimum: 1
          maximum: 100
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: draw
        count: 10
    SorryDrawn:
      type: object
      properties:
        card:
          type: string
          enum:
          - '1'
          - '10'
          - '11'
          - '12'
          - '2'
          - '3'
          - '4'
          - '5'
          - '7'
          - '8'
          - sorry
        seat:
          type: integer
        steps:
          type: array
          items:
            anyOf:
            - description: Players were fully tied, and it mattered to this card.
              type: object
              properties:
                type:
                  type: string
                  const: tie_settled
                by:
                  type: string
                  enum:
                  - luck
                  - random
                  - vote
                rule:
                  type: string
                  description: The rule that caused it, such as `A4`, `G19` or a power's id.
              required:
              - type
              - by
              - rule
            - description: Who is in Need and in the Lead for the whole of this card. `scores` is by seat.
              type: object
              properties:
                type:
                  type: string
                  const: need_and_lead_fixed
                need:
                  type: integer
                lead:
                  type: array
                  items:
                    type: integer
                need_order:
                  type: array
                  items:
                    type: integer
                lead_order:
                  type: array
                  items:
                    type: integer
                scores:
                  type: array
                  items:
                    type: integer
                rule:
                  type: string
                  description: The rule that caused it, such as `A4`, `G19` or a power's id.
              required:
              - type
              - need
              - lead
              - need_order
              - lead_order
              - scores
              - rule
            - description: The squares of a 7 that each seat gets.
              type: object
              properties:
                type:
                  type: string
                  const: seven_shared
                shares:
                  type: array
                  items:
                    type: integer
                rule:
                  type: string
                  description: The rule that caused it, such as `A4`, `G19` or a power's id.
              required:
              - type
              - shares
              - rule
            - description: A move that would have come first is not allowed.
              type: object
              properties:
                type:
                  type: string
                  const: move_barred
                move:
                  $ref: '#/components/schemas/SorryPawnMove'
                reason:
                  type: string
                  enum:
                  - hits_any
                  - hits_outside_lead
                  - hits_own
                  - hits_several
                  - own_colour
                  - past_exit
                  - past_home
                  - slides_back
                rule:
                  type: string
                  description: The rule that caused it, such as `A4`, `G19` or a power's id.
              required:
              - type
              - move
              - reason
              - rule
            - description: A swap that would have come first would send `hits` to Start or, with none, does not
                help Need.
              type: object
              properties:
                type:
                  type: string
                  const: swap_skipped
                need:
                  $ref: '#/components/schemas/SorryPawnPlace'
                lead:
                  $ref: '#/components/schemas/SorryPawnPlace'
                hits:
                  type: array
                  items:
                    $ref: '#/components/schemas/SorryPawnPlace'
                rule:
                  type: string
                  description: The rule that caused it, such as `A4`, `G19` or a power's id.
              required:
              - type
              - need
              - lead
              - hits
              - rule
            - description: A player who would have come first cannot use the card.
              type: object
              properties:
                type:
                  type: string
                  const: seat_passed_over
                seat:
                  type: integer
                reason:
                  type: string
                  enum:
                  - first_in_the_lead
                  - in_the_lead
                  - no_legal_move
                  - no_swap
                  - no_target
                  - none_under_way
                  - share_unmoved
                rule:
                  type: string
                  description: The rule that caused it, such as `A4`, `G19` or a power's id.
              required:
              - type
              - seat
              - reason
              - rule
            - description: A pawn moves, and any pawn that it hits goes to Start.
              type: object
              properties:
                type:
                  type: string
                  const: pawn_moved
                move:
                  $ref: '#/components/schemas/SorryPawnMove'
                why:
                  type: string
                  enum:
                  - attack
                  - closest_to_start
                  - enters_attacking
                  - enters_on_a_tie
                  - first_lead_pawn
                  - left_over
                  - most_advanced
                  - most_in_start
                  - neediest_in_start
                  - swapped_back
                  - swaps_ahead
                rule:
                  type: string
                  description: The rule that caused it, such as `A4`, `G19` or a power's id.
              required:
              - type
              - move
              - why
              - rule
            - description: Nobody can use the card.
              type: object
              properties:
                type:
                  type: string
                  const: sorry_card_discarded
                rule:
                  type: string
                  description: The rule that caused it, such as `A4`, `G19` or a power's id.
              required:
              - type
              - rule
      required:
      - card
      - seat
      - steps
    SorryFedUpCommand:
      description: Say that you want to stop, or take that back. When all four seats are fed up, nobody wins.
      type: object
      properties:
        type:
          type: string
          const: fed_up
        value:
          type: boolean
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - value
      examples:
      - type: fed_up
        value: false
    SorryFedUpDeclaredEvent:
      description: A seat says whether it wants to stop. `asked` lists the seats that now have to say so too.
      type: object
      properties:
        type:
          type: string
          const: fed_up_declared
        seat:
          type: integer
        value:
          type: boolean
        asked:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - value
      - asked
      - rule
      - text
      examples:
      - type: fed_up_declared
        seat: 2
        value: false
        asked:
        - 3
        rule: S15
        text: Cy wants to play on.
    SorryLastCard:
      description: The latest card, with Need and Lead as they stood for it. They are empty while the table confers.
      type: object
      properties:
        card:
          type: string
          enum:
          - '1'
          - '10'
          - '11'
          - '12'
          - '2'
          - '3'
          - '4'
          - '5'
          - '7'
          - '8'
          - sorry
        seat:
          type: integer
        need:
          type:
          - integer
          - 'null'
        lead:
          type: array
          items:
            type: integer
        moves:
          type: array
          items:
            $ref: '#/components/schemas/SorryPawnMove'
        explanation:
          type: array
          items:
            $ref: '#/components/schemas/SorryReason'
      required:
      - card
      - seat
      - need
      - lead
      - moves
      - explanation
    SorryMoveBarredEvent:
      description: A move that would have come first is not allowed.
      type: object
      properties:
        type:
          type: string
          const: move_barred
        move:
          $ref: '#/components/schemas/SorryPawnMove'
        reason:
          type: string
          enum:
          - hits_any
          - hits_outside_lead
          - hits_own
          - hits_several
          - own_colour
          - past_exit
          - past_home
          - slides_back
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - move
      - reason
      - rule
      - text
      examples:
      - type: move_barred
        move:
          seat: 1
          pawn: 1
          origin: 7
          landing: 8
          end: 8
          hits:
          - seat: 0
            pawn: 0
            progress: 23
        reason: hits_outside_lead
        rule: S7
        text: 'Bob cannot go from 7 to 8, hitting Ann''s pawn on 23: only the Lead may be hit.'
    SorryNeedAndLeadFixedEvent:
      description: Who is in Need and in the Lead for the whole of this card. `scores` is by seat.
      type: object
      properties:
        type:
          type: string
          const: need_and_lead_fixed
        need:
          type: integer
        lead:
          type: array
          items:
            type: integer
        need_order:
          type: array
          items:
            type: integer
        lead_order:
          type: array
          items:
            type: integer
        scores:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - need
      - lead
      - need_order
      - lead_order
      - scores
      - rule
      - text
      examples:
      - type: need_and_lead_fixed
        need: 2
        lead:
        - 3
        need_order:
        - 2
        - 0
        - 1
        - 3
        lead_order:
        - 3
        - 1
        - 0
        - 2
        scores:
        - 41
        - 48
        - 16
        - 53
        rule: S5
        text: Cy is in Need with 16; Di is in the Lead with 53.
    SorryOptions:
      description: The settings of a game of Sorry!. A round is one pass through the deck.
      type: object
      properties:
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: Time to roll, or to end a turn.
        answer_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: Time for any other question.
        interval_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: Time to manage between turns.
        clocks:
          anyOf:
          - type: string
            enum:
            - none
            - post
            - quick
            - standard
          - type: 'null'
          x-since-version: 2
          description: Sets all the clocks at once. An option for a single clock overrides it.
        time_bank_seconds:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 31622400
          x-since-version: 2
          description: Each seat's reserve for the whole game, used when a question's time runs out.
        absence_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          x-since-version: 2
          description: How long a seat may leave a question open before the others can replace it. By default the
            greater of 300 and `turn_seconds`, or a day if that is off.
        closing_seconds:
          type: integer
          minimum: 0
          maximum: 31622400
          description: 'How long the last move can be disputed; 0 skips that. Default: 120.'
        abandon_seconds:
          type: integer
          minimum: 1
          maximum: 31622400
          description: 'How long a game stays waiting, paused or suspended before it is abandoned. Default: 2592000.'
        bot_milliseconds:
          type: integer
          minimum: 0
          maximum: 60000
          description: 'How long a bot waits, so that people can follow its moves. Default: 0.'
        max_rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000
          description: End the game after this round.
        max_minutes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 527040
          x-since-version: 2
          description: End the game with the round in which this much time of play is used up.
        visibility:
          type: string
          enum:
          - public
          - unlisted
          description: 'A public game is in the lobby and needs no invite. Default: "unlisted".'
        arbiter:
          type: boolean
          description: 'Disputes are decided by the holder of a token of its own, not by a vote. Default: false.'
        arbiter_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31622400
          description: 'Time for the arbiter to decide. Default: 900.'
        undo_limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'For each seat: moves taken back alone, plus undo requests that fail. Default: 20.'
        dispute_limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'For each seat: disputes that fail. Default: 5.'
        pause_limit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'For each seat: pause requests that fail. Default: 5.'
        ties:
          type: string
          enum:
          - confer
          - luck
          - random
          description: 'Who is needier in a full tie: the one sent to Start more, anyone, or as voted. Default:
            "luck".'
        draw_milliseconds:
          type:
          - integer
          - 'null'
          minimum: 100
          maximum: 86400000
          description: The game draws a card by itself when nobody has for this long.
      required: []
      additionalProperties: false
    SorryPawnMove:
      description: A pawn goes from `origin` (null is Start) to `landing`, and slides on to `end` if that differs.
      type: object
      properties:
        seat:
          type: integer
        pawn:
          type: integer
        origin:
          type:
          - integer
          - 'null'
        landing:
          type: integer
        end:
          type: integer
        hits:
          type: array
          items:
            $ref: '#/components/schemas/SorryPawnPlace'
      required:
      - seat
      - pawn
      - origin
      - landing
      - end
      - hits
    SorryPawnMovedEvent:
      description: A pawn moves, and any pawn that it hits goes to Start.
      type: object
      properties:
        type:
          type: string
          const: pawn_moved
        move:
          $ref: '#/components/schemas/SorryPawnMove'
        why:
          type: string
          enum:
          - attack
          - closest_to_start
          - enters_attacking
          - enters_on_a_tie
          - first_lead_pawn
          - left_over
          - most_advanced
          - most_in_start
          - neediest_in_start
          - swapped_back
          - swaps_ahead
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - move
      - why
      - rule
      - text
      examples:
      - type: pawn_moved
        move:
          seat: 1
          pawn: 2
          origin: 4
          landing: 11
          end: 11
          hits: []
        why: closest_to_start
        rule: S10
        text: 'Bob goes from 4 to 11: with no attack to make, the pawn closest to Start that can move goes.'
    SorryPawnPlace:
      description: One of a seat's four pawns, and its progress.
      type: object
      properties:
        seat:
          type: integer
        pawn:
          type: integer
        progress:
          type: integer
      required:
      - seat
      - pawn
      - progress
    SorryPawnsPlacedEvent:
      description: A scenario or an agreed correction sets a seat's pawns, and how often they have been sent to
        Start.
      type: object
      properties:
        type:
          type: string
          const: pawns_placed
        seat:
          type: integer
        pawns:
          type: array
          items:
            type:
            - integer
            - 'null'
        sent_to_start:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - pawns
      - sent_to_start
      - rule
      - text
      examples:
      - type: pawns_placed
        seat: 2
        pawns:
        - 64
        - null
        - null
        - null
        sent_to_start: 0
        rule: scenario
        text: 'Cy''s pawns are placed: Home, Start, Start, Start.'
    SorryPlacement:
      description: One seat's part of a position. What is left out stays as it is.
      type: object
      properties:
        pawns:
          anyOf:
          - type: array
            items:
              type:
              - integer
              - 'null'
              minimum: -1
              maximum: 64
            minItems: 4
            maxItems: 4
          - type: 'null'
          description: The progress of each of the four pawns; null is Start.
        sent_to_start:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
          description: How often the seat has been hit, which settles ties by luck.
      required: []
      additionalProperties: false
    SorryPlayer:
      description: One colour. `sent_to_start` counts how often its pawns have been hit.
      type: object
      properties:
        colour:
          type: string
        pawns:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: 'Progress: null in Start, 59-63 safe, 64 Home.'
        squares:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: Each pawn's track square; null off the track.
        score:
          type: integer
        sent_to_start:
          type: integer
        fed_up:
          type: boolean
      required:
      - colour
      - pawns
      - squares
      - score
      - sent_to_start
      - fed_up
    SorryReason:
      description: One sentence of an explanation, and the rule behind it.
      type: object
      properties:
        rule:
          type: string
        text:
          type: string
      required:
      - rule
      - text
    SorryScenario:
      description: A position to start from, and the first cards.
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/SorryPlacement'
          maxItems: 4
          description: By seat.
        cards:
          type: array
          items:
            type: string
            enum:
            - '1'
            - '10'
            - '11'
            - '12'
            - '2'
            - '3'
            - '4'
            - '5'
            - '7'
            - '8'
            - sorry
          maxItems: 1000
      required: []
      additionalProperties: false
    SorrySeatConferredEvent:
      description: A seat votes for one of the tied moves, for whichever the others want, or for luck.
      type: object
      properties:
        type:
          type: string
          const: seat_conferred
        seat:
          type: integer
        move:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 23
          - type: string
            enum:
            - any
            - luck
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - move
      - rule
      - text
      examples:
      - type: seat_conferred
        seat: 2
        move: 0
        rule: S14
        text: Cy votes for choice 1.
    SorrySeatPassedOverEvent:
      description: A player who would have come first cannot use the card.
      type: object
      properties:
        type:
          type: string
          const: seat_passed_over
        seat:
          type: integer
        reason:
          type: string
          enum:
          - first_in_the_lead
          - in_the_lead
          - no_legal_move
          - no_swap
          - no_target
          - none_under_way
          - share_unmoved
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - reason
      - rule
      - text
      examples:
      - type: seat_passed_over
        seat: 0
        reason: no_legal_move
        rule: S11
        text: Ann has no legal move.
    SorrySevenSharedEvent:
      description: The squares of a 7 that each seat gets.
      type: object
      properties:
        type:
          type: string
          const: seven_shared
        shares:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - shares
      - rule
      - text
      examples:
      - type: seven_shared
        shares:
        - 1
        - 4
        - 0
        - 2
        rule: S10
        text: 'The 7 is shared from the neediest up: 1 to Ann, 4 to Bob and 2 to Di.'
    SorrySlide:
      description: The first and last track squares of a slide.
      type: object
      properties:
        start:
          type: integer
        end:
          type: integer
      required:
      - start
      - end
    SorryState:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/SorryColourOfState'
        deck:
          type: array
          items:
            type: string
            enum:
            - '1'
            - '10'
            - '11'
            - '12'
            - '2'
            - '3'
            - '4'
            - '5'
            - '7'
            - '8'
            - sorry
        round:
          type: integer
        cards_drawn:
          type: integer
        last:
          anyOf:
          - $ref: '#/components/schemas/SorryDrawn'
          - type: 'null'
        conference:
          anyOf:
          - $ref: '#/components/schemas/SorryConference'
          - type: 'null'
      required:
      - players
      - deck
      - round
      - cards_drawn
      - last
      - conference
    SorrySwapSkippedEvent:
      description: A swap that would have come first would send `hits` to Start or, with none, does not help Need.
      type: object
      properties:
        type:
          type: string
          const: swap_skipped
        need:
          $ref: '#/components/schemas/SorryPawnPlace'
        lead:
          $ref: '#/components/schemas/SorryPawnPlace'
        hits:
          type: array
          items:
            $ref: '#/components/schemas/SorryPawnPlace'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - need
      - lead
      - hits
      - rule
      - text
      examples:
      - type: swap_skipped
        need:
          seat: 1
          pawn: 0
          progress: 28
        lead:
          seat: 0
          pawn: 0
          progress: 39
        hits: []
        rule: S12
        text: 'Bob''s pawn on 28 does not swap with Ann''s pawn on 39: Need must gain and the Lead must lose.'
    SorryTieSettledEvent:
      description: Players were fully tied, and it mattered to this card.
      type: object
      properties:
        type:
          type: string
          const: tie_settled
        by:
          type: string
          enum:
          - luck
          - random
          - vote
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - by
      - rule
      - text
      examples:
      - type: tie_settled
        by: vote
        rule: S14
        text: The table agrees on how to settle the tie.
    SorryView:
      description: The position, with Need and Lead for the next card. Ties that are still open are in seat order.
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/SorryPlayer'
        need:
          type: integer
        lead:
          type: array
          items:
            type: integer
        need_order:
          type: array
          items:
            type: integer
        lead_order:
          type: array
          items:
            type: integer
        round:
          type: integer
        cards_drawn:
          type: integer
        cards_left:
          type: integer
        last:
          anyOf:
          - $ref: '#/components/schemas/SorryLastCard'
          - type: 'null'
        conference:
          anyOf:
          - $ref: '#/components/schemas/SorryConference'
          - type: 'null'
      required:
      - players
      - need
      - lead
      - need_order
      - lead_order
      - round
      - cards_drawn
      - cards_left
      - last
      - conference
      examples:
      - players:
        - colour: red
          pawns:
          - 0
          - 36
          - 64
          - null
          squares:
          - 4
          - 40
          - null
          - null
          score: 100
          sent_to_start: 49
          fed_up: false
        - colour: blue
          pawns:
          - 49
          - 4
          - 1
          - 44
          squares:
          - 8
          - 23
          - 20
          - 3
          score: 98
          sent_to_start: 41
          fed_up: false
        - colour: yellow
          pawns:
          - 16
          - null
          - 33
          - 39
          squares:
          - 50
          - null
          - 7
          - 13
          score: 88
          sent_to_start: 35
          fed_up: false
        - colour: green
          pawns:
          - 25
          - 47
          - 0
          - null
          squares:
          - 14
          - 36
          - 49
          - null
          score: 72
          sent_to_start: 44
          fed_up: false
        need: 3
        lead:
        - 0
        need_order:
        - 3
        - 2
        - 1
        - 0
        lead_order:
        - 0
        - 1
        - 2
        - 3
        round: 18
        cards_drawn: 765
        cards_left: 45
        last:
          card: sorry
          seat: 2
          need: 3
          lead:
          - 2
          moves:
          - seat: 3
            pawn: 2
            origin: null
            landing: 0
            end: 0
            hits:
            - seat: 2
              pawn: 1
              progress: 15
          explanation:
          - rule: S5
            text: Di is in Need with 72; Cy is in the Lead with 103.
          - rule: S13
            text: 'Di goes from Start to 0, and hits Cy''s pawn on 15: it takes the place of the first Lead pawn
              that it may hit.'
        conference: null
    Standing:
      description: '`worth` is the ruleset''s own measure. Seats that tie share a `place`.'
      type: object
      properties:
        seat:
          type: integer
        place:
          type: integer
        worth:
          type: integer
      required:
      - seat
      - place
      - worth
    StandingAnswer:
      description: A private instruction to answer a kind of question at once. The most specific one wins.
      type: object
      properties:
        kind:
          type: string
          maxLength: 40
          description: The `kind` of prompt to answer.
        answer:
          type:
          - string
          - 'null'
          maxLength: 40
          description: A command type, or `default` for what a timeout would do, or `ask`; null forgets.
        power:
          type:
          - string
          - 'null'
          maxLength: 40
          description: Only prompts about this power.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          description: Only prompts about this player.
        topic:
          type:
          - string
          - 'null'
          maxLength: 40
          x-since-version: 2
          description: The prompt's `topic`. With a `power` and no topic, only its main question is answered.
        choice:
          type:
          - string
          - 'null'
          maxLength: 40
          x-since-version: 2
          description: Only the option whose command has this `choice`.
      required:
      - kind
      - answer
      additionalProperties: false
    StandingAnswerCommand:
      description: 'Answer a kind of question in advance, in private: give `kind` and `answer`, or else a `preset`.'
      type: object
      properties:
        type:
          type: string
          const: standing_answer
        kind:
          type:
          - string
          - 'null'
          maxLength: 40
          description: The `kind` of prompt to answer.
        answer:
          type:
          - string
          - 'null'
          maxLength: 40
          description: A command type, `default` for what a timeout would do, or `ask`. Null forgets.
        power:
          type:
          - string
          - 'null'
          maxLength: 40
          description: Only prompts about this power.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          description: Only prompts about this player.
        preset:
          anyOf:
          - type: string
            enum:
            - none
            - recommended
          - type: 'null'
          description: Add the recommended set, or forget all.
        topic:
          type:
          - string
          - 'null'
          maxLength: 40
          x-since-version: 2
          description: The prompt's `topic`. With a `power` and no topic, only its main question is answered.
        choice:
          type:
          - string
          - 'null'
          maxLength: 40
          x-since-version: 2
          description: Only the option whose command has this `choice`.
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      examples:
      - type: standing_answer
        kind: zap
        answer: pass
        power: insect
    StandingAnswersChangedEvent:
      description: A seat's private answers change. An entry with a null `answer` forgets one.
      type: object
      properties:
        type:
          type: string
          const: standing_answers_changed
        seat:
          type: integer
        cleared:
          type: boolean
        changes:
          type: array
          items:
            $ref: '#/components/schemas/StandingAnswer'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        seen_by:
          type: array
          items:
            type: integer
        text:
          type: string
          description: The event as a sentence.
        salt:
          type: string
          description: Only on a secret. With it, you can check the digest that others see.
      required:
      - type
      - seat
      - cleared
      - changes
      - rule
      - seen_by
      - text
      examples:
      - type: standing_answers_changed
        seat: 2
        cleared: false
        changes:
        - kind: trade
          answer: refuse
          seat: 4
        rule: standing
        seen_by:
        - 2
        text: Cy changes their standing answers.
    StartCommand:
      description: The last seat has been taken.
      type: object
      properties:
        type:
          type: string
          const: start
      required:
      - type
      examples:
      - type: start
    Statistics:
      description: What a ruleset counts for a game's summary.
      anyOf:
      - $ref: '#/components/schemas/MonopolyStatistics'
    Step:
      description: One event, and the rule behind it.
      type: object
      properties:
        rule:
          type: string
        text:
          type: string
      required:
      - rule
      - text
    StoredState:
      description: A position with all of its secrets.
      anyOf:
      - $ref: '#/components/schemas/MonopolyStoredState'
      - $ref: '#/components/schemas/SorryState'
      - $ref: '#/components/schemas/PolitricksState'
    StreamMessage:
      description: 'The `data` of a message in the stream: a record and, if asked for, your view just after it.'
      type: object
      properties:
        seq:
          type: integer
          description: The record's number, from 1.
        time:
          type: string
          format: date-time
        seat:
          type:
          - integer
          - 'null'
          description: Who acted, or whose time ran out. Null for the server and the arbiter.
        holding:
          type: array
          items:
            type: integer
          description: All the seats that the sender held, if the command counted for several.
        prompt:
          type:
          - string
          - 'null'
          description: The prompt that the command answered.
        command:
          $ref: '#/components/schemas/RecordedCommand'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        prompts:
          type: array
          items:
            $ref: '#/components/schemas/OpenPrompt'
          description: The rules' prompts that were open afterwards.
        parent:
          type: integer
          description: 'The record whose position this one carries on from: the one before, or an undo''s target.'
        rest:
          type: boolean
          description: Whether the game was between moves afterwards, with nothing half done.
        inputs:
          oneOf:
          - $ref: '#/components/schemas/Hidden'
          - $ref: '#/components/schemas/Inputs'
        hash:
          type: string
        undone:
          type: boolean
          description: Whether a later undo has taken the record back. It stays in the log.
        digests:
          type: object
          additionalProperties:
            type: string
        game:
          $ref: '#/components/schemas/View'
        patch:
          description: 'With `view=patch`, in place of `game`: what has changed since the message before.'
          type: array
          items:
            $ref: '#/components/schemas/PatchOperation'
      required:
      - seq
      - time
      - seat
      - holding
      - prompt
      - command
      - events
      - prompts
      - parent
      - rest
      - inputs
      - hash
      - undone
    Summary:
      description: Standings and statistics. `worth`, `dice` and `statistics` leave out what was undone.
      type: object
      properties:
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        reason_code:
          type: string
          description: Why the game ended, as in the view.
        rounds:
          type: integer
        records:
          type: integer
        seconds:
          type: integer
          description: From the start of play to the finish.
        seconds_played:
          type: integer
          description: The same, less pauses, votes and closing.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatTime'
        worth:
          type: array
          items:
            $ref: '#/components/schemas/WorthSample'
          description: 'At evenly spaced rounds, and at the end: at most 100.'
        dice:
          type: array
          items:
            type: integer
          description: How often 1 to 6 came up.
        statistics:
          $ref: '#/components/schemas/Statistics'
          description: The ruleset's own figures, if it has any.
      required:
      - standings
      - reason_code
      - rounds
      - records
      - seconds
      - seconds_played
      - seats
      - worth
      - dice
    TaxPrompt:
      description: Choose how to pay Income Tax.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: tax
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p55-1
        seat: 1
        kind: tax
        power: null
        about: null
        text: 'Income Tax: $200, or 10% of your worth?'
        code: tax.question
        values:
          square: 4
          amount: 200
          rate: 10
        facts: {}
        deadline: '2027-01-01T12:00:30.000Z'
        default:
          type: pay_tax
          choice: percent
          prompt: p55-1
        options:
        - id: a
          label: Pay $200
          code: tax.flat
          values:
            amount: 200
          command:
            type: pay_tax
            choice: flat
            prompt: p55-1
        - id: b
          label: 'Pay 10%: $169'
          code: tax.percent
          values:
            rate: 10
            amount: 169
          command:
            type: pay_tax
            choice: percent
            prompt: p55-1
    Ticket:
      description: Opens views, records and streams as `?ticket=` until it `expires`. An open stream outlasts it.
      type: object
      properties:
        ticket:
          type: string
        expires:
          type: string
          format: date-time
      required:
      - ticket
      - expires
    TimeBankUsedEvent:
      description: A seat has drawn on its reserve.
      type: object
      properties:
        type:
          type: string
          const: time_bank_used
        seat:
          type: integer
        milliseconds:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - milliseconds
      - rule
      - text
      examples:
      - type: time_bank_used
        seat: 0
        milliseconds: 1
        rule: table
        text: Ann uses 0.0 seconds of their time bank.
    TimeCalledEvent:
      description: The first move has been made since the game's time was used up.
      type: object
      properties:
        type:
          type: string
          const: time_called
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - rule
      - text
      examples:
      - type: time_called
        rule: table
        text: 'Time is up: the game ends with this round.'
    TimedOutEvent:
      description: A seat did not answer in time, and its default applies. `in_a_row` counts those that show absence.
      type: object
      properties:
        type:
          type: string
          const: timed_out
        seat:
          type: integer
        kind:
          type: string
        round:
          type: integer
        in_a_row:
          type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - kind
      - round
      - rule
      - text
      examples:
      - type: timed_out
        seat: 0
        kind: bounce
        round: 4
        rule: clock
        text: Ann runs out of time.
    TimeoutCommand:
      description: A clock ran out.
      type: object
      properties:
        type:
          type: string
          const: timeout
      required:
      - type
      examples:
      - type: timeout
    TokenReplacedEvent:
      description: A token has been retired and a new one given.
      type: object
      properties:
        type:
          type: string
          const: token_replaced
        seat:
          type:
          - integer
          - 'null'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - rule
      - text
      examples:
      - type: token_replaced
        seat: 1
        rule: table
        text: Bob has a new token.
    TradeFacts:
      description: The `id` of one of the state's `offers`.
      type: object
      properties:
        offer:
          type: integer
      required:
      - offer
    TradePrompt:
      description: Accept or refuse an offer.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: trade
          facts:
            $ref: '#/components/schemas/TradeFacts'
        required:
        - kind
        - facts
      examples:
      - id: p36-1
        seat: 1
        kind: trade
        power: null
        about: 3
        text: 'Di proposes: Di gives Bob $318; Bob gives Di Kentucky Avenue. Accept?'
        code: trade.question
        values:
          seat: 3
          transfers:
          - from: 3
            to: 1
            cash: 318
          - from: 1
            to: 3
            squares:
            - 21
        facts:
          offer: 1
        deadline: '2027-01-01T12:00:30.000Z'
        default:
          type: refuse
          prompt: p36-1
        options:
        - id: a
          label: Accept
          code: trade.accept
          values: {}
          command:
            type: accept
            prompt: p36-1
        - id: b
          label: Refuse
          code: trade.refuse
          values: {}
          command:
            type: refuse
            prompt: p36-1
    UndoCommand:
      description: 'Go back to just after record `to`: alone if only your own harmless moves are lost, else by vote.'
      type: object
      properties:
        type:
          type: string
          const: undo
        to:
          type: integer
          minimum: 1
          description: The number of a record.
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - to
      examples:
      - type: undo
        to: 450
    UndoneEvent:
      description: The game is again as it was just after record `to`. Its clocks start afresh unless it `keeps_deadlines`.
      type: object
      properties:
        type:
          type: string
          const: undone
        seat:
          type: integer
        to:
          type: integer
        grounds:
          type: string
          enum:
          - agreed
          - alone
          - diverged
          - faulty
          - unopposed
        keeps_deadlines:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seat
      - to
      - grounds
      - rule
      - text
      examples:
      - type: undone
        seat: 0
        to: 275
        grounds: agreed
        rule: undo
        text: 'As agreed: the game goes back to just after record 275.'
    View:
      description: 'A game just after record `seq`, as the caller may see it. `you` lists the caller''s seats.


        `vote` is the open request. `finding` is there from a dispute until the vote on it closes.'
      oneOf:
      - $ref: '#/components/schemas/PowersMonopolyGame'
      - $ref: '#/components/schemas/MonopolyGame'
      - $ref: '#/components/schemas/SorryDemocratGame'
      - $ref: '#/components/schemas/PolitricksGame'
      discriminator:
        propertyName: ruleset
        mapping:
          powers-monopoly: '#/components/schemas/PowersMonopolyGame'
          monopoly: '#/components/schemas/MonopolyGame'
          sorry-democrat: '#/components/schemas/SorryDemocratGame'
          politricks: '#/components/schemas/PolitricksGame'
    VoteClosedEvent:
      description: '`against` lists the seats that refused or stayed silent. It is empty if the arbiter did.'
      type: object
      properties:
        type:
          type: string
          const: vote_closed
        outcome:
          type: string
          enum:
          - approved
          - refused
          - unanswered
          - withdrawn
        against:
          type: array
          items:
            type: integer
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - outcome
      - against
      - rule
      - text
      examples:
      - type: vote_closed
        outcome: approved
        against: []
        rule: dispute
        text: The request is approved.
    VoteCommand:
      description: Answer a request to undo, correct or pause. Whoever asked or agreed may still vote against.
      type: object
      properties:
        type:
          type: string
          const: vote
        approve:
          type: boolean
        prompt:
          $ref: '#/components/schemas/PromptId'
        as:
          $ref: '#/components/schemas/ActingSeat'
        salt:
          $ref: '#/components/schemas/CommandSalt'
        signature:
          $ref: '#/components/schemas/CommandSignature'
      required:
      - type
      - approve
      examples:
      - type: vote
        approve: false
    VoteFacts:
      description: What going back would do. The first four list records. There are none for a pause or a correction.
      type: object
      properties:
        undoes:
          type: array
          items:
            type: integer
        restores:
          type: array
          items:
            type: integer
          description: Undone before, and brought back.
        chance:
          type: array
          items:
            type: integer
          description: Their dice or cards have been seen.
        secrets:
          type: array
          items:
            type: integer
          description: Secrets were chosen or shown in them.
        abridged:
          type: boolean
          description: 'It goes so far back that the lists are cut short. Default: false.'
        corrections_lost:
          type: integer
          description: 'Agreed corrections, made or waiting. Default: 0.'
        corrections_regained:
          type: integer
        back_in:
          type: array
          items:
            type: integer
          description: Seats that would be in the game again.
        out_again:
          type: array
          items:
            type: integer
          description: Seats that would be out of it again.
      required: []
    VoteOpenedEvent:
      description: The clocks stop while the others are asked.
      type: object
      properties:
        type:
          type: string
          const: vote_opened
        ballot:
          $ref: '#/components/schemas/Ballot'
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - ballot
      - rule
      - text
      examples:
      - type: vote_opened
        ballot:
          kind: dispute
          seat: 0
          voters:
          - 1
          - 2
          to: null
          record: 7
          correction:
            transfers:
            - from: null
              to: 0
              cash: 60
        rule: dispute
        text: Ann asks Bob and Cy to correct the position.
    VotePrompt:
      description: Agree to an undo, a correction, a pause or the replacing of a seat, or refuse it.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: vote
          facts:
            $ref: '#/components/schemas/VoteFacts'
        required:
        - kind
        - facts
      examples:
      - id: p9-1
        seat: 1
        kind: vote
        power: null
        about: 0
        text: 'Ann asks to go back to just after record 6. That undoes 2 moves: (7) Ann rolls 1 and 2. (8) Ann pays
          the Bank $60 for the deed on Baltic Avenue. Dice or cards were seen in record 7, and will be drawn afresh.
          No secret is out.'
        code: vote.question_undo
        values:
          seat: 0
          record: 6
        facts:
          undoes:
          - 7
          - 8
          restores: []
          chance:
          - 7
          secrets: []
        deadline: '2027-01-01T12:00:30.000Z'
        default:
          type: vote
          approve: false
          prompt: p9-1
        options:
        - id: a
          label: Agree
          code: vote.agree
          values: {}
          command:
            type: vote
            approve: true
            prompt: p9-1
        - id: b
          label: Refuse
          code: vote.refuse
          values: {}
          command:
            type: vote
            approve: false
            prompt: p9-1
    VotedEvent:
      description: A vote that counts for these seats, or with none for the arbiter.
      type: object
      properties:
        type:
          type: string
          const: voted
        seats:
          type: array
          items:
            type: integer
        approve:
          type: boolean
        rule:
          type: string
          description: The rule that caused it, such as `A4`, `G19` or a power's id.
        text:
          type: string
          description: The event as a sentence.
      required:
      - type
      - seats
      - approve
      - rule
      - text
      examples:
      - type: voted
        seats:
        - 1
        - 2
        approve: true
        rule: dispute
        text: Approved by Bob and Cy.
    Webhook:
      description: An address that is told when a game waits for you, or has ended.
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        created:
          type: string
          format: date-time
        pending:
          type: integer
          description: How many notices it has yet to take.
        failures:
          type: integer
          description: How many calls have failed since the last that did not.
        last_failure:
          anyOf:
          - $ref: '#/components/schemas/WebhookFailure'
          - type: 'null'
        disabled:
          type: boolean
          description: The receiver answered 410, and is called no more.
      required:
      - id
      - url
      - created
      - pending
      - failures
      - last_failure
      - disabled
    WebhookFailure:
      description: '`status` is the receiver''s, and null if it gave no answer.'
      type: object
      properties:
        time:
          type: string
          format: date-time
        status:
          type:
          - integer
          - 'null'
        detail:
          type: string
      required:
      - time
      - status
      - detail
    Webhooks:
      description: Yours, the oldest first.
      type: object
      properties:
        webhooks:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
      required:
      - webhooks
    WorthSample:
      description: Each seat's worth, by the ruleset's own measure, just after a record.
      type: object
      properties:
        record:
          type: integer
        round:
          type: integer
        worth:
          type: array
          items:
            type: integer
      required:
      - record
      - round
      - worth
    ZapPrompt:
      description: Spend a Zap to cancel the use that has just been announced, or pass.
      allOf:
      - $ref: '#/components/schemas/PromptFields'
      - type: object
        properties:
          kind:
            type: string
            const: zap
          facts:
            $ref: '#/components/schemas/Facts'
        required:
        - kind
        - facts
      examples:
      - id: p148-0
        seat: 0
        kind: zap
        power: deuce
        about: 2
        text: Cy uses deuce. Zap it?
        code: zap.question
        values:
          use:
            type: power_used
            seat: 2
            power: deuce
            copy: false
            choices: {}
            spends_marker: false
            rule: deuce
        facts: {}
        deadline: '2027-01-01T12:00:30.000Z'
        default:
          type: pass
          prompt: p148-0
        options:
        - id: a
          label: Zap it
          code: zap.zap
          values: {}
          command:
            type: zap
            prompt: p148-0
        - id: b
          label: Let it happen
          code: zap.pass
          values: {}
          command:
            type: pass
            prompt: p148-0
