openapi: 3.0.3
info:
  title: daifugo
  version: '1'
  description: 'Play Daifugo. Get a token from `POST /guests`, create a match, and
    draw its view: it lists every legal play, so a client needs no rules. Errors are
    `application/problem+json` with a stable `code`. `Accept-Language` (`en`, `ja`)
    chooses the language of titles, labels and messages. New fields, event types and
    codes may appear at any time: ignore those that you do not know.'
paths:
  /api/v1:
    get:
      operationId: getIndex
      description: Where to start.
      tags:
      - service
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Index'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      parameters:
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
  /api/v1/guests:
    post:
      operationId: createGuest
      description: Play at once, with no sign-up.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGuestRequest'
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      parameters:
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
  /api/v1/matches:
    post:
      operationId: createMatch
      description: Set up a table.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
        description: Up to 255 ASCII characters. A repeated request then gives the
          same match.
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatchRequest'
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/matches/{id}:
    get:
      operationId: getMatch
      description: 'The view: all that the caller''s screen shows. Without a seat
        or a token, a spectator''s.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The match's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - matches
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/matches/{id}/events:
    get:
      operationId: getEvents
      description: 'The events after `after`: at once if there are any, else as they
        come, else none after `wait`.'
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
          default: 0
        description: The last `seq` that you have.
      - in: query
        name: frames
        schema:
          type: boolean
          default: false
        description: Give each event the view just after it.
      - in: path
        name: id
        schema:
          type: string
        description: The match's id.
        required: true
      - in: query
        name: wait
        schema:
          type: integer
          minimum: 0
          default: 0
        description: Seconds to wait for an event. More than 30 counts as 30.
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - play
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/matches/{id}/hint:
    get:
      operationId: getHint
      description: What the `hard` bot would do in your place, ready to post as a
        move.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The match's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - play
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`forbidden`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_your_turn`, `match_over`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/matches/{id}/join:
    post:
      operationId: joinMatch
      description: Take a seat. Joining twice changes nothing.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The match's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`forbidden`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`match_full`, `already_started`, `match_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/matches/{id}/moves:
    post:
      operationId: makeMove
      description: 'Answer a turn. If no reply comes, send the same move again: it
        is never made twice.'
      parameters:
      - in: query
        name: frames
        schema:
          type: boolean
          default: false
        description: Give each event the view just after it.
      - in: path
        name: id
        schema:
          type: string
        description: The match's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveResult'
          description: 'Stored earlier: the same events, and the current view.'
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveResult'
          description: Stored.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`forbidden`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`stale_turn`, `not_your_turn`, `match_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '422':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`wrong_action`, `duplicate_card`, `not_in_hand`, `wrong_count`,
            `must_lead`, `not_a_combination`, `wrong_shape`, `too_weak`, `suit_locked`,
            `number_locked`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/matches/{id}/start:
    post:
      operationId: startMatch
      description: Start the match. Only its creator may.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The match's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '403':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`forbidden`'
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`seats_open`, `already_started`, `match_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/matches/{id}/stream:
    get:
      operationId: streamEvents
      description: |-
        The same events as server-sent events: `id` is the `seq`, and `data` an `Event`.

        An event named `view`, with no id, carries the `Match`: once the stream has caught up, when you are
        asked to move, when seats change, and at the end, after which the stream closes.
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
        description: Overrides `after`.
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
          default: 0
        description: The last `seq` that you have.
      - in: query
        name: frames
        schema:
          type: boolean
          default: false
        description: Give each event the view just after it.
      - in: path
        name: id
        schema:
          type: string
        description: The match's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - play
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
          description: Server-sent events.
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
  /api/v1/matches/join:
    post:
      operationId: joinByCode
      description: Take a seat at the table that has this join code.
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinByCodeRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '404':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_found`'
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`match_full`, `already_started`, `match_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      parameters:
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
  /api/v1/me:
    get:
      operationId: getMe
      description: The account that the token belongs to.
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      parameters:
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
  /api/v1/rulesets:
    get:
      operationId: getRulesets
      description: The presets, and every switch with its values, label and explanation.
      tags:
      - matches
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rulesets'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      parameters:
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
  /health:
    get:
      operationId: getHealth
      description: The API process is up.
      tags:
      - service
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Status'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      parameters:
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
  /ready:
    get:
      operationId: getReady
      description: 'A match could be played: the database answers, and a task has
        lately gone from sweep to worker.'
      tags:
      - service
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Status'
          description: ''
        '400':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`invalid`'
        '401':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`not_authenticated`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '503':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`unavailable`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      parameters:
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
components:
  schemas:
    Account:
      type: object
      properties:
        id:
          type: string
          description: Opaque. Matches name their players by it.
        display_name:
          type: string
          description: What other players see.
        username:
          type: string
          nullable: true
          description: Null for a guest.
        is_guest:
          type: boolean
          description: Whether the account has yet to sign up.
      required:
      - display_name
      - id
      - is_guest
      - username
    Ask:
      type: object
      description: A decision that the match is waiting for.
      properties:
        seat:
          type: integer
        turn:
          type: integer
          description: The number that the answering move must name.
        action:
          type: string
          description: '`play` can also be answered with a pass. One of `play`, `give`,
            `discard`.'
        deadline:
          type: string
          format: date-time
          nullable: true
          description: When the server will move for the seat.
        count:
          type: integer
          description: How many cards to give or discard.
        to:
          type: integer
          description: The seat that will be given them.
        reason:
          type: string
          description: Why they are asked for. One of `return`, `seven`, `ten`.
      required:
      - action
      - deadline
      - seat
      - turn
    Clash:
      type: object
      properties:
        switches:
          type: array
          items:
            type: string
          description: Switches with some values that cannot be played together.
        explanation:
          type: string
      required:
      - explanation
      - switches
    Event:
      type: object
      description: Something that happened. Its `type` decides its fields. Skip a
        type that you do not know.
      properties:
        seq:
          type: integer
          description: From 1, without gaps, the same for every viewer.
        type:
          type: string
          description: One of `match_created`, `seat_taken`, `match_started`, `round_dealt`,
            `cards_given`, `played`, `passed`, `discarded`, `suit_locked`, `number_locked`,
            `revolution`, `jack_back`, `reversed`, `skipped`, `pile_cleared`, `seat_finished`,
            `round_ended`, `match_ended`.
        at:
          type: string
          format: date-time
        hash:
          type: string
          description: Its link in the match's hash chain.
        turn:
          type: integer
          description: 'On a move: the turn that it answered.'
        by:
          type: string
          description: 'On a move: who made it. One of `player`, `bot`, `timeout`.'
        asks:
          type: array
          items:
            $ref: '#/components/schemas/Ask'
          description: 'On the last event of a command: the decisions open after it.'
        frame:
          $ref: '#/components/schemas/Frame'
        match:
          type: string
          description: Of `match_created`. The match's id.
        preset:
          type: string
          description: Of `match_created`.
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          description: Of `match_created`.
        rules_version:
          type: integer
          description: Of `match_created`. The version of the rules that the match
            is played and verified by.
        commitment:
          type: string
          description: Of `match_created`. The SHA-256 of the seed.
        practice:
          type: boolean
          description: Of `match_created`.
        creator:
          type: string
          nullable: true
          description: Of `match_created`. An account's id.
        visibility:
          type: string
          description: Of `match_created`. One of `public`, `unlisted`, `private`.
        turn_seconds:
          type: integer
          nullable: true
          description: Of `match_created`.
        hints:
          type: boolean
          description: Of `match_created`.
        autostart:
          type: boolean
          description: Of `match_created`.
        seat:
          type: integer
          description: Of `seat_taken`, `cards_given`, `played`, `passed`, `discarded`,
            `suit_locked`, `number_locked`, `revolution`, `jack_back`, `reversed`,
            `skipped`, `seat_finished`. The seat that acted, or that it happened to.
        player:
          type: string
          description: Of `seat_taken`. An account's id.
        level:
          type: string
          description: Of `seat_taken`. One of `easy`, `normal`, `hard`.
        round:
          type: integer
          description: Of `round_dealt`, `round_ended`.
        counts:
          type: array
          items:
            type: integer
          description: Of `round_dealt`. How many cards each seat was dealt.
        stacked:
          type: boolean
          description: Of `round_dealt`. The hands were chosen, not shuffled.
        hands:
          type: array
          items:
            type: array
            items:
              type: string
              description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or
                `JK` or `JK2`.
          description: 'Of `round_dealt`, once the match is over: every hand, by seat.'
        cards:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          description: Of `played`, `discarded`. Your own hand in `round_dealt`. In
            `cards_given`, shown to the two seats only.
        to:
          type: integer
          description: Of `cards_given`. The seat that got the cards.
        count:
          type: integer
          description: Of `cards_given`. How many cards were given.
        reason:
          type: string
          description: 'Of `cards_given`, `pile_cleared`, `seat_finished`. For `cards_given`:
            `tribute`, `return`, `seven`. For `pile_cleared`: `passed`, `eight_stop`,
            `spade_three`, `ambulance`. For `seat_finished`: `out`, `forbidden`, `fallen`,
            `last`.'
        kind:
          type: string
          description: Of `played`. One of `single`, `set`, `run`.
        joker_as:
          type: array
          items:
            type: string
          description: 'Of `played`. What each joker stands for: a card, `9*` in a
            set, or `<H` or `>H` beyond the end of a run.'
        still_passed:
          type: array
          items:
            type: integer
          description: Of `played`. The seats whose pass outlasts this play. None
            when left out.
        suits:
          type: array
          items:
            type: string
          description: Of `suit_locked`. The suits that the pile is now locked to.
        active:
          type: boolean
          description: Of `revolution`, `jack_back`. Whether it has just begun, rather
            than been undone.
        inverted:
          type: boolean
          description: Of `revolution`, `jack_back`. The order now in force.
        direction:
          type: integer
          description: Of `reversed`. 1 or -1.
        seats:
          type: array
          items:
            type: integer
          description: Of `skipped`. The seats that sit out this play.
        must_lead:
          type: boolean
          description: Of `pile_cleared`. Everyone passed on an empty pile, so the
            leader must now play.
        place:
          type: integer
          description: Of `seat_finished`.
        order:
          type: array
          items:
            type: integer
          description: Of `round_ended`. Seats, best first.
        points:
          type: array
          items:
            type: integer
          description: Of `round_ended`. By seat.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: Of `round_ended`, `match_ended`.
        seed:
          type: string
          description: Of `match_ended`. The server's seed, in hex.
      required:
      - at
      - hash
      - seq
      - type
    EventPage:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: At most 500 that were already stored, or all that came during
            the wait.
        cursor:
          type: integer
          description: The next request's `after`.
        more:
          type: boolean
          description: 'There are more events already: ask again at once.'
        match:
          $ref: '#/components/schemas/Match'
      required:
      - cursor
      - events
      - match
      - more
    FieldError:
      type: object
      properties:
        field:
          type: string
          description: A path such as `seats[1].level`. Empty when the whole body
            is at fault.
        code:
          type: string
          description: Such as `unknown_field`, `required` or `invalid`.
        detail:
          type: string
          description: What is wrong with it.
      required:
      - code
      - detail
      - field
    Frame:
      type: object
      description: The view just after an event, less `rules` and `you.plays`.
      properties:
        id:
          type: string
        status:
          type: string
          description: One of `waiting`, `playing`, `finished`, `aborted`.
        version:
          type: integer
          description: The last event's `seq`.
        preset:
          type: string
          description: The preset that the rules started from.
        practice:
          type: boolean
          description: Its deals were stacked, so it counts for nothing.
        visibility:
          type: string
          description: One of `public`, `unlisted`, `private`.
        creator:
          type: string
          nullable: true
          description: The account that set up the table.
        can_start:
          type: boolean
          description: Whether you may start it now.
        join_code:
          type: string
          nullable: true
          description: Shown to its players and creator only.
        turn_seconds:
          type: integer
          nullable: true
          description: The time allowed for a move.
        hints:
          type: boolean
          description: Whether players may ask for hints.
        autostart:
          type: boolean
          description: Whether it starts when its last seat is taken.
        commitment:
          type: string
          description: The SHA-256 of the seed that decides the deals.
        server_time:
          type: string
          format: date-time
          description: Count deadlines down from this, not from the device's clock.
        round:
          type: integer
          description: From 1; 0 before the first deal.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        pile:
          allOf:
          - $ref: '#/components/schemas/Pile'
          nullable: true
        revolution:
          type: boolean
        jack_back:
          type: boolean
        inverted:
          type: boolean
          description: 'The order in force: revolution and jack-back together. When
            true, 3 is strongest.'
        locked_suits:
          type: array
          items:
            type: string
          description: The suits that the pile is locked to, of `SHDC`.
        number_locked:
          type: boolean
          description: Each play must be exactly one rank stronger.
        direction:
          type: integer
          description: 1 when play goes by rising seat number, -1 when reversed.
        played_cards:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          description: This round's face-up cards, in the order played.
        gifts:
          type: array
          items:
            $ref: '#/components/schemas/Gift'
          description: This round's tributes, returns and seven-gives.
        waiting_for:
          type: array
          items:
            $ref: '#/components/schemas/Ask'
        you:
          allOf:
          - $ref: '#/components/schemas/FrameYou'
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Result'
          description: The finished rounds.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: Best first. Empty until a round has finished.
      required:
      - autostart
      - can_start
      - commitment
      - creator
      - direction
      - gifts
      - hints
      - id
      - inverted
      - jack_back
      - join_code
      - locked_suits
      - number_locked
      - pile
      - played_cards
      - practice
      - preset
      - results
      - revolution
      - round
      - seats
      - server_time
      - standings
      - status
      - turn_seconds
      - version
      - visibility
      - waiting_for
      - you
    FrameYou:
      type: object
      properties:
        seat:
          type: integer
        hand:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          description: Weakest first, by the normal order.
        turn:
          type: integer
          nullable: true
          description: Null when nothing is asked of you.
        action:
          type: string
          nullable: true
          description: One of `play`, `give`, `discard`.
        count:
          type: integer
          nullable: true
          description: How many cards to give or discard.
        can_pass:
          type: boolean
        playable_cards:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          description: The cards that are in some legal move.
      required:
      - action
      - can_pass
      - count
      - hand
      - playable_cards
      - seat
      - turn
    Gift:
      type: object
      description: Cards that changed hands.
      properties:
        seat:
          type: integer
          description: Who gave them.
        to:
          type: integer
          description: Who got them.
        count:
          type: integer
        reason:
          type: string
          description: One of `tribute`, `return`, `seven`.
        cards:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          nullable: true
          description: Null unless you are one of the two, or the match is over.
      required:
      - cards
      - count
      - reason
      - seat
      - to
    Hint:
      type: object
      description: A move, ready to post.
      properties:
        turn:
          type: integer
        action:
          type: string
          description: One of `play`, `pass`, `give`, `discard`.
        cards:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          description: Empty for a pass.
        joker_as:
          type: array
          items:
            type: string
          description: 'What each joker stands for: a card, `9*` in a set, or `<H`
            or `>H` beyond the end of a run.'
        kind:
          type: string
          nullable: true
          description: One of `single`, `set`, `run`.
      required:
      - action
      - cards
      - joker_as
      - kind
      - turn
    Index:
      type: object
      properties:
        docs:
          type: string
          description: Where to try the API in a browser.
        schema:
          type: string
          description: Where its OpenAPI schema is.
      required:
      - docs
      - schema
    JoinByCodeRequest:
      type: object
      description: A JSON object in a request.
      properties:
        code:
          type: string
          minLength: 1
          description: The table's `join_code`, in any case.
          maxLength: 32
        seat:
          type: integer
          maximum: 5
          minimum: 0
          nullable: true
          description: The lowest open one when left out.
      required:
      - code
      additionalProperties: false
    JoinRequest:
      type: object
      description: A JSON object in a request.
      properties:
        code:
          type: string
          nullable: true
          minLength: 1
          description: A public match needs none.
          maxLength: 32
        seat:
          type: integer
          maximum: 5
          minimum: 0
          nullable: true
          description: The lowest open one when left out.
      additionalProperties: false
    Match:
      type: object
      description: 'The view: one reply draws the whole screen.'
      properties:
        id:
          type: string
        status:
          type: string
          description: One of `waiting`, `playing`, `finished`, `aborted`.
        version:
          type: integer
          description: The last event's `seq`.
        preset:
          type: string
          description: The preset that the rules started from.
        practice:
          type: boolean
          description: Its deals were stacked, so it counts for nothing.
        visibility:
          type: string
          description: One of `public`, `unlisted`, `private`.
        creator:
          type: string
          nullable: true
          description: The account that set up the table.
        can_start:
          type: boolean
          description: Whether you may start it now.
        join_code:
          type: string
          nullable: true
          description: Shown to its players and creator only.
        turn_seconds:
          type: integer
          nullable: true
          description: The time allowed for a move.
        hints:
          type: boolean
          description: Whether players may ask for hints.
        autostart:
          type: boolean
          description: Whether it starts when its last seat is taken.
        commitment:
          type: string
          description: The SHA-256 of the seed that decides the deals.
        server_time:
          type: string
          format: date-time
          description: Count deadlines down from this, not from the device's clock.
        round:
          type: integer
          description: From 1; 0 before the first deal.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        pile:
          allOf:
          - $ref: '#/components/schemas/Pile'
          nullable: true
        revolution:
          type: boolean
        jack_back:
          type: boolean
        inverted:
          type: boolean
          description: 'The order in force: revolution and jack-back together. When
            true, 3 is strongest.'
        locked_suits:
          type: array
          items:
            type: string
          description: The suits that the pile is locked to, of `SHDC`.
        number_locked:
          type: boolean
          description: Each play must be exactly one rank stronger.
        direction:
          type: integer
          description: 1 when play goes by rising seat number, -1 when reversed.
        played_cards:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          description: This round's face-up cards, in the order played.
        gifts:
          type: array
          items:
            $ref: '#/components/schemas/Gift'
          description: This round's tributes, returns and seven-gives.
        waiting_for:
          type: array
          items:
            $ref: '#/components/schemas/Ask'
        you:
          allOf:
          - $ref: '#/components/schemas/You'
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Result'
          description: The finished rounds.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: Best first. Empty until a round has finished.
        rules:
          $ref: '#/components/schemas/Rules'
      required:
      - autostart
      - can_start
      - commitment
      - creator
      - direction
      - gifts
      - hints
      - id
      - inverted
      - jack_back
      - join_code
      - locked_suits
      - number_locked
      - pile
      - played_cards
      - practice
      - preset
      - results
      - revolution
      - round
      - rules
      - seats
      - server_time
      - standings
      - status
      - turn_seconds
      - version
      - visibility
      - waiting_for
      - you
    MoveRequest:
      type: object
      description: A JSON object in a request.
      properties:
        turn:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: '`you.turn`. Each turn takes one move, ever.'
        action:
          type: string
          minLength: 1
          description: One of `play`, `pass`, `give`, `discard`.
        cards:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 16
          description: None for a pass.
          maxItems: 54
        joker_as:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 16
          description: What each joker stands for. Left out, the strongest legal reading
            is taken.
          maxItems: 2
        kind:
          type: string
          nullable: true
          minLength: 1
          description: Keeps only the readings of this kind. One of `single`, `set`,
            `run`.
      required:
      - action
      - turn
      additionalProperties: false
    MoveResult:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: What the move caused.
        match:
          $ref: '#/components/schemas/Match'
      required:
      - events
      - match
    NewGuestRequest:
      type: object
      description: A JSON object in a request.
      properties:
        display_name:
          type: string
          minLength: 1
          description: Made up when left out.
          maxLength: 40
      additionalProperties: false
    NewMatchRequest:
      type: object
      description: 'Every field is optional: `{}` is `tycoon` against three normal
        bots.'
      properties:
        preset:
          type: string
          minLength: 1
          default: tycoon
          description: One of `classic`, `tycoon`, `uecda`, `party`.
        rules:
          $ref: '#/components/schemas/SwitchesRequest'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/NewSeatRequest'
          description: One for each player. A creator who takes none is the table's
            organiser.
          maxItems: 6
          minItems: 3
        visibility:
          type: string
          minLength: 1
          default: unlisted
          description: One of `public`, `unlisted`, `private`.
        hints:
          type: boolean
          default: true
          description: Whether players may ask for hints.
        autostart:
          type: boolean
          default: true
          description: Start as soon as the last seat is taken.
        deals:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: string
                minLength: 1
                maxLength: 16
              maxItems: 18
            maxItems: 6
          description: 'Stacks the first rounds: for each, the hands by seat. It makes
            the match a practice.'
          maxItems: 100
      additionalProperties: false
    NewSeatRequest:
      type: object
      description: A JSON object in a request.
      properties:
        kind:
          type: string
          minLength: 1
          description: At most one seat is `me`. One of `me`, `open`, `bot`.
        level:
          type: string
          minLength: 1
          description: For a bot; `normal` when left out. One of `easy`, `normal`,
            `hard`.
      required:
      - kind
      additionalProperties: false
    Pile:
      type: object
      description: The play to beat.
      properties:
        kind:
          type: string
          description: One of `single`, `set`, `run`.
        cards:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          description: Weakest first.
        joker_as:
          type: array
          items:
            type: string
          description: 'What each joker stands for: a card, `9*` in a set, or `<H`
            or `>H` beyond the end of a run.'
        seat:
          type: integer
          description: Who played it.
      required:
      - cards
      - joker_as
      - kind
      - seat
    Play:
      type: object
      properties:
        kind:
          type: string
          description: One of `single`, `set`, `run`.
        cards:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          description: Weakest first.
        joker_as:
          type: array
          items:
            type: string
          description: 'What each joker stands for: a card, `9*` in a set, or `<H`
            or `>H` beyond the end of a run.'
      required:
      - cards
      - joker_as
      - kind
    Player:
      type: object
      properties:
        id:
          type: string
          description: The account's id.
        display_name:
          type: string
          description: Show it as text, never as markup.
      required:
      - display_name
      - id
    Preset:
      type: object
      properties:
        name:
          type: string
          description: For `preset`, when creating a match.
        label:
          type: string
        explanation:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
      required:
      - explanation
      - label
      - name
      - rules
    Problem:
      type: object
      description: An error, as RFC 9457 describes.
      properties:
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
          description: The HTTP status.
        code:
          type: string
          description: Stable, and the same in every language. Each reply lists the
            codes that it can have.
        detail:
          type: string
          description: Fit to show a player.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          description: For bad input.
      required:
      - code
      - detail
      - status
      - title
    Result:
      type: object
      properties:
        round:
          type: integer
          description: From 1.
        order:
          type: array
          items:
            type: integer
          description: Seats, best first.
        points:
          type: array
          items:
            type: integer
          description: By seat.
      required:
      - order
      - points
      - round
    Rules:
      type: object
      description: Every switch. `GET /rulesets` explains them.
      properties:
        players:
          type: integer
          maximum: 6
          minimum: 3
          description: 'How many seats the table has. Values: 3–6.'
        rounds:
          type: integer
          maximum: 100
          minimum: 1
          description: 'How many rounds are played. The highest total after the last
            one wins. Values: 1–100.'
        jokers:
          type: integer
          maximum: 2
          minimum: 0
          description: 'How many jokers the deck has. A joker is wild in sets and
            runs, and the top card on its own. Values: 0–2.'
        points:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: -1000
          description: What each place scores in a round, from first to last.
          maxItems: 6
        exchange:
          type: string
          description: From round 2 the losers pay their strongest cards to the winners,
            who hand back any cards they like (choice) or their weakest (weakest).
            With none, no cards change hands. One of `choice`, `weakest`, `none`.
        later_leader:
          type: string
          description: 'Who leads from round 2: last round''s loser (beggar) or the
            holder of 3♦ (diamond_three). One of `beggar`, `diamond_three`.'
        pass_locks_out:
          type: boolean
          description: A player who passes cannot play again until the pile clears.
        runs:
          type: boolean
          description: Three or more consecutive cards of one suit can be played together.
        two_in_runs:
          type: boolean
          description: A run may reach up to the 2.
        runs_overlap:
          type: boolean
          description: A run need only start on a stronger rank than the one it beats,
            not lie wholly beyond it.
        revolution:
          type: boolean
          description: Four or more of a kind turn the order upside down, until the
            next revolution or round.
        run_revolution:
          type: integer
          maximum: 5
          minimum: 0
          description: 'A run of at least this many cards is a revolution too. 0 turns
            it off. Values: 0, 4, 5.'
        eight_stop:
          type: boolean
          description: A play with an 8 clears the pile, and its player leads.
        suit_lock:
          type: boolean
          description: A play in the same suits as the one it beats locks the pile
            to those suits until it clears.
        spade_three:
          type: boolean
          description: 3♠ beats a lone joker and clears the pile.
        fallen_tycoon:
          type: boolean
          description: If someone else goes out first, last round's winner drops at
            once to the worst free place.
        forbidden_finish:
          type: boolean
          description: Going out on a joker, a 2 (a 3 in a revolution), an 8-stop
            or 3♠ over the joker takes the worst free place.
        strict_joker:
          type: boolean
          description: A joker in a set or run stands for one exact card, and counts
            as it for every effect and lock.
        free_passing:
          type: boolean
          description: The leader may pass, and a player gets a turn on their own
            pile.
        jack_back:
          type: boolean
          description: A play with a jack turns the order upside down until the pile
            clears.
        five_skip:
          type: boolean
          description: Each 5 played makes the next player sit out that play.
        nine_reverse:
          type: boolean
          description: A play with a 9 reverses the direction of play.
        ambulance:
          type: boolean
          description: A pair of 9s clears the pile, and its player leads.
        number_lock:
          type: boolean
          description: 'A single or set exactly one rank above the one it beats locks
            the pile: each later play must be exactly one rank stronger.'
        seven_give:
          type: boolean
          description: For each 7 played, give one card to the next player.
        ten_discard:
          type: boolean
          description: For each 10 played, discard one card face up.
      required:
      - ambulance
      - eight_stop
      - exchange
      - fallen_tycoon
      - five_skip
      - forbidden_finish
      - free_passing
      - jack_back
      - jokers
      - later_leader
      - nine_reverse
      - number_lock
      - pass_locks_out
      - players
      - points
      - revolution
      - rounds
      - run_revolution
      - runs
      - runs_overlap
      - seven_give
      - spade_three
      - strict_joker
      - suit_lock
      - ten_discard
      - two_in_runs
    Rulesets:
      type: object
      properties:
        default:
          type: string
          description: The preset that a match has unless it names another.
        presets:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
        switches:
          type: array
          items:
            $ref: '#/components/schemas/SwitchInfo'
        clashes:
          type: array
          items:
            $ref: '#/components/schemas/Clash'
        levels:
          type: array
          items:
            type: string
          description: The bots' levels, weakest first.
      required:
      - clashes
      - default
      - levels
      - presets
      - switches
    Seat:
      type: object
      properties:
        seat:
          type: integer
          description: From 0.
        kind:
          type: string
          description: One of `human`, `bot`, `open`.
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
        level:
          type: string
          nullable: true
          description: A bot's level. One of `easy`, `normal`, `hard`.
        cards_left:
          type: integer
          description: How many cards it holds.
        hand:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          nullable: true
          description: Null until the match is over.
        passed:
          type: boolean
          description: It has passed on this pile, and the pass still stands.
        skipped:
          type: boolean
          description: It is sitting out the top play, after a five-skip.
        place:
          type: integer
          nullable: true
          description: In this round, once it is out.
        finish_reason:
          type: string
          nullable: true
          description: How it came by that place. One of `out`, `forbidden`, `fallen`,
            `last`.
        title:
          type: string
          nullable: true
          description: From the last finished round, translated.
        title_code:
          type: string
          nullable: true
          description: That title in every preset and language. One of `tycoon`, `rich`,
            `commoner`, `poor`, `beggar`.
        score:
          type: integer
          description: Its total so far.
      required:
      - cards_left
      - finish_reason
      - hand
      - kind
      - level
      - passed
      - place
      - player
      - score
      - seat
      - skipped
      - title
      - title_code
    SignedIn:
      type: object
      properties:
        token:
          type: string
          description: 'Send it as `Authorization: Bearer <token>`. It is shown only
            this once.'
        account:
          $ref: '#/components/schemas/Account'
      required:
      - account
      - token
    Standing:
      type: object
      properties:
        seat:
          type: integer
        place:
          type: integer
          description: From 1. Equal scores share a place.
        score:
          type: integer
      required:
      - place
      - score
      - seat
    StartRequest:
      type: object
      description: A JSON object in a request.
      properties:
        fill:
          type: string
          nullable: true
          minLength: 1
          description: The bots to put in open seats. One of `easy`, `normal`, `hard`.
      additionalProperties: false
    Status:
      type: object
      properties:
        status:
          type: string
          description: '`ok`'
      required:
      - status
    SwitchInfo:
      type: object
      properties:
        name:
          type: string
          description: Its key in `rules`.
        label:
          type: string
        japanese_name:
          type: string
          description: What Japanese players call it, in every language.
        explanation:
          type: string
        type:
          type: string
          description: The JSON type of its value. One of `boolean`, `integer`, `string`,
            `integers`.
        values:
          type: array
          items:
            type: string
          nullable: true
          description: Each value, spelt as text. Null where any from `minimum` to
            `maximum` will do.
        minimum:
          type: integer
          nullable: true
        maximum:
          type: integer
          nullable: true
      required:
      - explanation
      - japanese_name
      - label
      - maximum
      - minimum
      - name
      - type
      - values
    SwitchesRequest:
      type: object
      description: The switches to change from the preset's.
      properties:
        players:
          type: integer
          maximum: 6
          minimum: 3
          description: 'How many seats the table has. Values: 3–6.'
        rounds:
          type: integer
          maximum: 100
          minimum: 1
          description: 'How many rounds are played. The highest total after the last
            one wins. Values: 1–100.'
        jokers:
          type: integer
          maximum: 2
          minimum: 0
          description: 'How many jokers the deck has. A joker is wild in sets and
            runs, and the top card on its own. Values: 0–2.'
        points:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: -1000
          description: What each place scores in a round, from first to last.
          maxItems: 6
        exchange:
          type: string
          minLength: 1
          description: From round 2 the losers pay their strongest cards to the winners,
            who hand back any cards they like (choice) or their weakest (weakest).
            With none, no cards change hands. One of `choice`, `weakest`, `none`.
        later_leader:
          type: string
          minLength: 1
          description: 'Who leads from round 2: last round''s loser (beggar) or the
            holder of 3♦ (diamond_three). One of `beggar`, `diamond_three`.'
        pass_locks_out:
          type: boolean
          description: A player who passes cannot play again until the pile clears.
        runs:
          type: boolean
          description: Three or more consecutive cards of one suit can be played together.
        two_in_runs:
          type: boolean
          description: A run may reach up to the 2.
        runs_overlap:
          type: boolean
          description: A run need only start on a stronger rank than the one it beats,
            not lie wholly beyond it.
        revolution:
          type: boolean
          description: Four or more of a kind turn the order upside down, until the
            next revolution or round.
        run_revolution:
          type: integer
          maximum: 5
          minimum: 0
          description: 'A run of at least this many cards is a revolution too. 0 turns
            it off. Values: 0, 4, 5.'
        eight_stop:
          type: boolean
          description: A play with an 8 clears the pile, and its player leads.
        suit_lock:
          type: boolean
          description: A play in the same suits as the one it beats locks the pile
            to those suits until it clears.
        spade_three:
          type: boolean
          description: 3♠ beats a lone joker and clears the pile.
        fallen_tycoon:
          type: boolean
          description: If someone else goes out first, last round's winner drops at
            once to the worst free place.
        forbidden_finish:
          type: boolean
          description: Going out on a joker, a 2 (a 3 in a revolution), an 8-stop
            or 3♠ over the joker takes the worst free place.
        strict_joker:
          type: boolean
          description: A joker in a set or run stands for one exact card, and counts
            as it for every effect and lock.
        free_passing:
          type: boolean
          description: The leader may pass, and a player gets a turn on their own
            pile.
        jack_back:
          type: boolean
          description: A play with a jack turns the order upside down until the pile
            clears.
        five_skip:
          type: boolean
          description: Each 5 played makes the next player sit out that play.
        nine_reverse:
          type: boolean
          description: A play with a 9 reverses the direction of play.
        ambulance:
          type: boolean
          description: A pair of 9s clears the pile, and its player leads.
        number_lock:
          type: boolean
          description: 'A single or set exactly one rank above the one it beats locks
            the pile: each later play must be exactly one rank stronger.'
        seven_give:
          type: boolean
          description: For each 7 played, give one card to the next player.
        ten_discard:
          type: boolean
          description: For each 10 played, discard one card face up.
      additionalProperties: false
    You:
      type: object
      description: Your own seat. Null for a spectator.
      properties:
        seat:
          type: integer
        hand:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          description: Weakest first, by the normal order.
        turn:
          type: integer
          nullable: true
          description: Null when nothing is asked of you.
        action:
          type: string
          nullable: true
          description: One of `play`, `give`, `discard`.
        count:
          type: integer
          nullable: true
          description: How many cards to give or discard.
        can_pass:
          type: boolean
        playable_cards:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          description: The cards that are in some legal move.
        plays:
          type: array
          items:
            $ref: '#/components/schemas/Play'
          description: Every legal play, once per reading of its jokers. Send one
            back as it is.
      required:
      - action
      - can_pass
      - count
      - hand
      - playable_cards
      - plays
      - seat
      - turn
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
