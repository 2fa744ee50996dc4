openapi: 3.0.3
info:
  title: daifugo
  version: '1'
  description: 'Play Daifugo. Get a token from `POST /guests`, create a match, and
    draw its view: it lists every legal play, so a client needs no rules. Errors are
    `application/problem+json` with a stable `code`. `Accept-Language` (`en`, `ja`)
    chooses the language of titles, labels and messages. An optional field or parameter
    that is null or empty counts as not given, unless it says otherwise. New fields,
    event types and codes may appear at any time: ignore those that you do not know.'
paths:
  /api/v1:
    get:
      operationId: getIndex
      description: Where to start.
      tags:
      - service
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServiceIndex'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/accounts:
    post:
      operationId: signUp
      description: Sign up. With a guest's token, that account keeps its id, its matches
        and that token.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAccountRequest'
        required: true
      security:
      - bearer: []
      - {}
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
          description: '`not_authenticated`, `suspended`'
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
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/keys:
    get:
      operationId: getKeys
      description: The keys that sign this server's records and receipts.
      tags:
      - audit
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyList'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/leaderboard:
    get:
      operationId: getLeaderboard
      description: The rated players of a preset, best first. Provisional ones come
        after all the settled ones.
      parameters:
      - in: query
        name: around
        schema:
          type: string
        description: '`me`, or a player''s id. The page opens with that player in
          its middle, or at the top if they are not on this leaderboard.'
        allowEmptyValue: true
      - in: query
        name: bots
        schema:
          type: boolean
          default: false
        description: The ladder of bot accounts, in place of people.
        allowEmptyValue: true
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Follow `next` rather than set it.
        allowEmptyValue: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          default: 20
        description: Rows to a page. More than 100 counts as 100.
        allowEmptyValue: true
      - in: query
        name: preset
        schema:
          type: string
          minLength: 1
          default: tycoon
          pattern: ^(classic|tycoon|uecda|party|federation|president)$
        description: Each preset has its own. One of `classic`, `tycoon`, `uecda`,
          `party`, `federation`, `president`.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - history
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderPage'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/ledger:
    get:
      operationId: getLedger
      description: The name and key of the ledger, which lists every match so that
        none can be dropped.
      tags:
      - audit
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ledger'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/ledger/checkpoint:
    get:
      operationId: getLedgerCheckpoint
      description: The server's signed word for the size and root hash of its ledger.
      tags:
      - audit
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            text/plain:
              schema:
                type: string
          description: In the C2SP format tlog-checkpoint.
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/ledger/tile/{tile}:
    get:
      operationId: getLedgerTile
      description: Up to 256 of the ledger's hashes or entries.
      parameters:
      - in: path
        name: tile
        schema:
          type: string
        description: Such as `0/x001/234` or `entries/005.p/17`.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - audit
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
          description: In the C2SP format tlog-tiles.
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches:
    get:
      operationId: listMatches
      description: Public matches, newest first. Those to join have `status=waiting`.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Follow `next` rather than set it.
        allowEmptyValue: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          default: 20
        description: Rows to a page. More than 100 counts as 100.
        allowEmptyValue: true
      - in: query
        name: preset
        schema:
          type: string
          minLength: 1
          pattern: ^(classic|tycoon|uecda|party|federation|president)$
        description: Only these presets. Separate several with commas, or repeat the
          parameter. One of `classic`, `tycoon`, `uecda`, `party`, `federation`, `president`.
        allowEmptyValue: true
      - in: query
        name: status
        schema:
          type: string
          minLength: 1
          pattern: ^(waiting|playing|finished|aborted)$
        description: Only matches in these states. Separate several with commas, or
          repeat the parameter. One of `waiting`, `playing`, `finished`, `aborted`.
        allowEmptyValue: true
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
                $ref: '#/components/schemas/MatchSummaryPage'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
    post:
      operationId: createMatch
      description: Set up a table.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
          pattern: ^[ -~]*$
        description: Printable ASCII, new for each match. A repeated request then
          gives the same match.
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
          links:
            joinMatch:
              operationId: joinMatch
              parameters:
                id: $response.body#/id
            startMatch:
              operationId: startMatch
              parameters:
                id: $response.body#/id
            getMatch:
              operationId: getMatch
              parameters:
                id: $response.body#/id
            getEvents:
              operationId: getEvents
              parameters:
                id: $response.body#/id
            leaveMatch:
              operationId: leaveMatch
              parameters:
                id: $response.body#/id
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
          description: '`not_authenticated`, `suspended`'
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
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
      description: |-
        The view: all that the caller's screen shows. Without a seat or a token, a spectator's.

        While the match runs, `at` shows only what the caller saw then. Afterwards it shows every hand.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: The `ETag` that you have.
      - in: query
        name: at
        schema:
          type: integer
          minimum: 1
        description: The view just after this event.
        allowEmptyValue: true
      - in: path
        name: id
        schema:
          type: string
        description: The match's id.
        required: true
      - in: query
        name: seat
        schema:
          type: integer
          minimum: 0
        description: 'Once the match is over: show exactly what this seat saw.'
        allowEmptyValue: true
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
          headers:
            ETag:
              schema:
                type: string
              description: Changes with the reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Changes with the reply.
          description: Unchanged. The `Date` header has the server's time.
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`match_not_over`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/emotes:
    post:
      operationId: sendEmote
      description: Show an emote from your seat to those who are following the match.
        It is not stored.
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
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEmoteRequest'
        required: true
      security:
      - bearer: []
      responses:
        '204':
          description: Sent.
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`match_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
        allowEmptyValue: true
      - in: query
        name: frames
        schema:
          type: boolean
          default: false
        description: Give each event the view just after it.
        allowEmptyValue: true
      - in: path
        name: id
        schema:
          type: string
        description: The match's id.
        required: true
      - in: query
        name: seat
        schema:
          type: integer
          minimum: 0
        description: 'Once the match is over: show exactly what this seat saw.'
        allowEmptyValue: true
      - in: query
        name: wait
        schema:
          type: integer
          minimum: 0
          default: 0
        description: Seconds to wait for news. More than 30 counts as 30.
        allowEmptyValue: true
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`match_not_over`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
          links:
            makeMove:
              operationId: makeMove
              parameters:
                id: $request.path.id
              requestBody: $response.body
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/hurry:
    post:
      operationId: hurryMatch
      description: |-
        At a table with no clock, give a player who has kept it waiting for 2 minutes a deadline of 60 s.

        If that passes, the server makes the default move and the seat is away. Your view's `hurry_at` says
        from when you may. Hurrying twice changes nothing.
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
      - tables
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`not_due`, `not_your_turn`, `match_over`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/invite:
    post:
      operationId: invitePlayer
      description: Reserve an open seat for an account, which is told in its inbox.
        Only the host may.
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
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InviteRequest'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
      - tables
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
          links:
            getHint:
              operationId: getHint
              parameters:
                id: $response.body#/id
            makeMove:
              operationId: makeMove
              parameters:
                id: $response.body#/id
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`match_full`, `already_started`, `match_over`, `already_playing`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/key:
    post:
      operationId: changeKey
      description: |-
        Sign your moves with another key from now on, or with none if you leave `public_key` out.

        It is for going on from another device. Everyone sees a `key_changed` event, and the record no longer
        proves that your seat's moves were yours. Sending the key that the seat has changes nothing.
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
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeyChangeRequest'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`match_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/leave:
    post:
      operationId: leaveMatch
      description: |-
        Before the start, free your seat or decline an invitation. After it, hand your seat to a bot.

        A host who leaves hands the table on to another player. An organiser's leaving calls it off, and so
        does the host's without `autostart`. An unrated match whose last human has left is aborted.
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
      - tables
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
          links:
            resumeMatch:
              operationId: resumeMatch
              parameters:
                id: $response.body#/id
            getRecord:
              operationId: getRecord
              parameters:
                id: $response.body#/id
            getReview:
              operationId: getReview
              parameters:
                id: $response.body#/id
            rematch:
              operationId: rematch
              parameters:
                id: $response.body#/id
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`match_over`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
        allowEmptyValue: true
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`wrong_action`, `duplicate_card`, `not_in_hand`, `not_an_option`,
            `wrong_count`, `must_lead`, `not_a_combination`, `wrong_shape`, `too_weak`,
            `suit_locked`, `number_locked`, `wrong_seed`, `signature_required`, `bad_signature`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/receipt:
    get:
      operationId: getReceipt
      description: A signature over the latest event's hash. Keep it to show later
        that history was not rewritten.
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
      - audit
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Receipt'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/record:
    get:
      operationId: getRecord
      description: The signed record of a finished or aborted match, which `daifugo
        verify` checks offline.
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
      - audit
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchRecord'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`match_not_over`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/rematch:
    post:
      operationId: rematch
      description: Take your seat at this table's one next match. The others' seats
        are reserved for them.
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
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RematchRequest'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`match_not_over`, `match_full`, `already_started`, `match_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/remove:
    post:
      operationId: removePlayer
      description: Open a seat before the start. Its player cannot come back uninvited.
        Only the host may.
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
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RemoveRequest'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`already_started`, `match_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/resume:
    post:
      operationId: resumeMatch
      description: Take your seat back, after leaving it or being set away.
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
      - tables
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`match_over`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/{id}/review:
    get:
      operationId: getReview
      description: |-
        A seat's decisions in a finished or aborted match, rated by `master` from what that seat could see.

        The first request for a seat starts the work, and counts the match's rounds against your daily quota.
        After `review_failed`, it can be asked for again in an hour.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The match's id.
        required: true
      - in: query
        name: seat
        schema:
          type: integer
          minimum: 0
        description: 'The seat to review: yours when left out, if you had one.'
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
          description: Ready. It never changes again.
        '202':
          headers:
            Retry-After:
              schema:
                type: integer
              description: Seconds to wait.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
          description: 'Not ready: it has only its `progress`. Ask again.'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`match_not_over`, `review_failed`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
      description: Start the match. Only its host may.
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
      - tables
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
          links:
            getHint:
              operationId: getHint
              parameters:
                id: $response.body#/id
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
        asked to move, when seats change or a player connects or goes, and at the end, after which the
        stream closes. An event named `emote` carries an `Emote`.
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: string
          pattern: ^[0-9]{0,9}$
        description: Overrides `after`.
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
          default: 0
        description: The last `seq` that you have.
        allowEmptyValue: true
      - in: query
        name: frames
        schema:
          type: boolean
          default: false
        description: Give each event the view just after it.
        allowEmptyValue: true
      - in: path
        name: id
        schema:
          type: string
        description: The match's id.
        required: true
      - in: query
        name: seat
        schema:
          type: integer
          minimum: 0
        description: 'Once the match is over: show exactly what this seat saw.'
        allowEmptyValue: true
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
                $ref: '#/components/schemas/StreamMessage'
          description: Server-sent events, each like this.
        '204':
          description: '`Last-Event-ID` is the last event of a match that is over.
            An EventSource stops.'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`match_not_over`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
      - tables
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`match_full`, `already_started`, `match_over`, `already_playing`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/matches/preview:
    get:
      operationId: previewTable
      description: The table that has this join code, without taking a seat. It needs
        no token.
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
          maxLength: 32
        description: The table's `join_code`, in any case.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tables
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`already_started`, `match_over`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
    patch:
      operationId: updateMe
      description: Change the display name, the e-mail address, or a username that
        was made up.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedAccountChangeRequest'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
    delete:
      operationId: eraseMe
      description: Erase the account for good. Its matches stay, with nothing in them
        that names the person.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ErasureRequest'
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/blocks:
    get:
      operationId: listBlocks
      description: The players whom you have blocked, newest first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Follow `next` rather than set it.
        allowEmptyValue: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          default: 20
        description: Rows to a page. More than 100 counts as 100.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - people
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockPage'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/blocks/{id}:
    put:
      operationId: blockPlayer
      description: Block a player, who is not told. It ends a friendship, and their
        requests no longer reach you.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The other player's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - people
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Block'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
    delete:
      operationId: unblockPlayer
      description: Unblock a player. It does not bring back a friendship.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The other player's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - people
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/bot:
    post:
      operationId: becomeBot
      description: Make this a bot's account, for good. It must have signed up, and
        have played no rated match.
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
          description: '`not_authenticated`, `suspended`'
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
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`already_rated`, `already_playing`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/email/resend:
    post:
      operationId: resendEmailCode
      description: Mail another code to the address that the account has yet to verify.
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/email/verify:
    post:
      operationId: verifyEmail
      description: Verify an address with the code that was mailed to it. If it replaces
        one, that one is told.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VerificationRequest'
        required: true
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/export:
    get:
      operationId: exportMe
      description: Everything stored about you, less the hashes of secrets.
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DataExport'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/friends:
    get:
      operationId: listFriends
      description: Your friends, and the requests that you have sent and received,
        newest first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Follow `next` rather than set it.
        allowEmptyValue: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          default: 20
        description: Rows to a page. More than 100 counts as 100.
        allowEmptyValue: true
      - in: query
        name: state
        schema:
          type: string
          minLength: 1
          pattern: ^(friend|sent|received)$
        description: Only these rows. One of `friend`, `sent`, `received`.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - people
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FriendPage'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/friends/{id}:
    put:
      operationId: addFriend
      description: Ask a player to be friends, or accept their request. Asking twice
        changes nothing.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The other player's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - people
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Friend'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
    delete:
      operationId: removeFriend
      description: Decline a request, take your own back, or end a friendship. The
        player gets no notice.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The other player's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - people
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/identities:
    get:
      operationId: listIdentities
      description: The providers that the account can sign in with, newest first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Follow `next` rather than set it.
        allowEmptyValue: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          default: 20
        description: Rows to a page. More than 100 counts as 100.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IdentityPage'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
    post:
      operationId: linkIdentity
      description: Link a sign-in at a provider. This signs a guest up, who keeps
        their id, matches and token.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewIdentityRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Identity'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/identities/{provider}:
    delete:
      operationId: unlinkIdentity
      description: Unlink a sign-in, unless it is the last way in. Apple's token is
        revoked.
      parameters:
      - in: path
        name: provider
        schema:
          type: string
        description: An identity's `provider`.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`last_sign_in`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/inbox:
    get:
      operationId: getInbox
      description: What needs your attention in all your matches, long-polled like
        a match's events.
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 9007199254740992
          minimum: 0
          format: int64
          default: 0
        description: The last `cursor`.
        allowEmptyValue: true
      - in: query
        name: from_now
        schema:
          type: boolean
          default: false
        description: Skip the notices that are there already. For an app with no `cursor`
          yet.
        allowEmptyValue: true
      - in: query
        name: wait
        schema:
          type: integer
          minimum: 0
          default: 0
        description: Seconds to wait for news. More than 30 counts as 30.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tables
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticePage'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/matches:
    get:
      operationId: listMyMatches
      description: The matches that you play in, are invited to or organise, newest
        first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Follow `next` rather than set it.
        allowEmptyValue: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          default: 20
        description: Rows to a page. More than 100 counts as 100.
        allowEmptyValue: true
      - in: query
        name: opponent
        schema:
          type: string
          format: uuid
        description: Only matches in which this account has a seat.
        allowEmptyValue: true
      - in: query
        name: preset
        schema:
          type: string
          minLength: 1
          pattern: ^(classic|tycoon|uecda|party|federation|president)$
        description: Only these presets. Separate several with commas, or repeat the
          parameter. One of `classic`, `tycoon`, `uecda`, `party`, `federation`, `president`.
        allowEmptyValue: true
      - in: query
        name: since
        schema:
          type: string
          minLength: 1
        description: Only matches created at or after this. An RFC 3339 time, or a
          date in UTC.
        allowEmptyValue: true
      - in: query
        name: status
        schema:
          type: string
          minLength: 1
          pattern: ^(waiting|playing|finished|aborted)$
        description: Only matches in these states. Separate several with commas, or
          repeat the parameter. One of `waiting`, `playing`, `finished`, `aborted`.
        allowEmptyValue: true
      - in: query
        name: until
        schema:
          type: string
          minLength: 1
        description: Only matches created up to this, a date's whole day included.
          An RFC 3339 time, or a date in UTC.
        allowEmptyValue: true
      - in: query
        name: your_turn
        schema:
          type: boolean
        description: Only matches that are waiting for your move, or only the others.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - history
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HistoryEntryPage'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/password:
    post:
      operationId: changePassword
      description: Change the password or set a first one, and sign out every other
        device.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChangeRequest'
        required: true
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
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
          description: '`not_authenticated`, `suspended`'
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
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/records:
    get:
      operationId: exportRecords
      description: The record of every finished or aborted match that you played or
        organised, oldest first.
      tags:
      - audit
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
          description: 'JSON Lines: a `MatchRecord` on each line.'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/terms:
    get:
      operationId: getTerms
      description: Which terms the account has accepted.
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Terms'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
    put:
      operationId: acceptTerms
      description: Record that the player has accepted the present terms. Accepting
        twice keeps the first time.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AcceptanceRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Terms'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/me/tournaments:
    get:
      operationId: listMyTournaments
      description: The tournaments that you have entered or organised, newest first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Follow `next` rather than set it.
        allowEmptyValue: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          default: 20
        description: Rows to a page. More than 100 counts as 100.
        allowEmptyValue: true
      - in: query
        name: status
        schema:
          type: string
          minLength: 1
          pattern: ^(waiting|playing|finished|aborted)$
        description: Only those in these states, separated by commas. One of `waiting`,
          `playing`, `finished`, `aborted`.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSummaryPage'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/password-reset:
    post:
      operationId: requestReset
      description: Mail a code for each account that has verified this address. The
        reply is the same if none has.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForgottenRequest'
        required: true
      responses:
        '204':
          description: No response body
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/password-reset/confirm:
    post:
      operationId: resetPassword
      description: Set a new password with a mailed code. Every device is signed out,
        and this one is signed in.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordResetRequest'
        required: true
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/players:
    get:
      operationId: findPlayer
      description: The one player who has this username, or none.
      parameters:
      - in: query
        name: username
        schema:
          type: string
          minLength: 1
          maxLength: 100
        description: The whole of it, in any case or width, with or without an @ before
          it.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - people
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/players/{id}:
    get:
      operationId: getPlayer
      description: What anyone may know of a player.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The account's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - history
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/players/{id}/matches:
    get:
      operationId: listPlayerMatches
      description: A player's public matches and those shared with you, newest first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Follow `next` rather than set it.
        allowEmptyValue: true
      - in: path
        name: id
        schema:
          type: string
        description: The account's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          default: 20
        description: Rows to a page. More than 100 counts as 100.
        allowEmptyValue: true
      - in: query
        name: opponent
        schema:
          type: string
          format: uuid
        description: Only matches in which this account has a seat.
        allowEmptyValue: true
      - in: query
        name: preset
        schema:
          type: string
          minLength: 1
          pattern: ^(classic|tycoon|uecda|party|federation|president)$
        description: Only these presets. Separate several with commas, or repeat the
          parameter. One of `classic`, `tycoon`, `uecda`, `party`, `federation`, `president`.
        allowEmptyValue: true
      - in: query
        name: since
        schema:
          type: string
          minLength: 1
        description: Only matches created at or after this. An RFC 3339 time, or a
          date in UTC.
        allowEmptyValue: true
      - in: query
        name: status
        schema:
          type: string
          minLength: 1
          pattern: ^(waiting|playing|finished|aborted)$
        description: Only matches in these states. Separate several with commas, or
          repeat the parameter. One of `waiting`, `playing`, `finished`, `aborted`.
        allowEmptyValue: true
      - in: query
        name: until
        schema:
          type: string
          minLength: 1
        description: Only matches created up to this, a date's whole day included.
          An RFC 3339 time, or a date in UTC.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - history
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HistoryEntryPage'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/players/{id}/ratings:
    get:
      operationId: listPlayerRatings
      description: A player's rating after each rated match, newest first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Follow `next` rather than set it.
        allowEmptyValue: true
      - in: path
        name: id
        schema:
          type: string
        description: The account's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          default: 20
        description: Rows to a page. More than 100 counts as 100.
        allowEmptyValue: true
      - in: query
        name: preset
        schema:
          type: string
          minLength: 1
          pattern: ^(classic|tycoon|uecda|party|federation|president)$
        description: Only this preset. One of `classic`, `tycoon`, `uecda`, `party`,
          `federation`, `president`.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - history
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingChangePage'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/players/{id}/records:
    get:
      operationId: exportPlayerRecords
      description: The records of the matches that are over, of those that this player's
        list shows you.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The account's id.
        required: true
      - in: query
        name: opponent
        schema:
          type: string
          format: uuid
        description: Only matches in which this account has a seat.
        allowEmptyValue: true
      - in: query
        name: preset
        schema:
          type: string
          minLength: 1
          pattern: ^(classic|tycoon|uecda|party|federation|president)$
        description: Only these presets. Separate several with commas, or repeat the
          parameter. One of `classic`, `tycoon`, `uecda`, `party`, `federation`, `president`.
        allowEmptyValue: true
      - in: query
        name: since
        schema:
          type: string
          minLength: 1
        description: Only matches created at or after this. An RFC 3339 time, or a
          date in UTC.
        allowEmptyValue: true
      - in: query
        name: status
        schema:
          type: string
          minLength: 1
          pattern: ^(waiting|playing|finished|aborted)$
        description: Only matches in these states. Separate several with commas, or
          repeat the parameter. One of `waiting`, `playing`, `finished`, `aborted`.
        allowEmptyValue: true
      - in: query
        name: until
        schema:
          type: string
          minLength: 1
        description: Only matches created up to this, a date's whole day included.
          An RFC 3339 time, or a date in UTC.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - audit
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
          description: 'JSON Lines: a `MatchRecord` on each line.'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/players/{id}/stats:
    get:
      operationId: getPlayerStats
      description: A player's figures, in all and by preset.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The account's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - history
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/quick-match:
    post:
      operationId: quickMatch
      description: |-
        Take a seat at a public table with a 30-second clock. Bots fill it at its `starts_at`.

        People and bot accounts get separate tables.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
          pattern: ^[ -~]*$
        description: Printable ASCII, new for each match. A repeated request then
          gives the same match.
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickMatchRequest'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '409':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`already_playing`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/records/frames:
    post:
      operationId: getRecordFrames
      description: Turn a `MatchRecord` into events with frames, every hand open,
        for an app to show.
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
          default: 0
        description: The last `seq` that you have.
        allowEmptyValue: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 2000
          minimum: 1
          default: 2000
        description: The most events to answer with.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - audit
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: {}
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecordFrames'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/records/verify:
    post:
      operationId: verifyRecord
      description: Check a `MatchRecord`, sent as it was received. A false one is
        a 200 too, with `valid` false.
      tags:
      - audit
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: {}
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/reports:
    post:
      operationId: reportPlayer
      description: Report a player, who is not told. The operator sees their names
        as they are now.
      tags:
      - people
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReportRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/scenarios:
    get:
      operationId: getScenarios
      description: Ready stacked deals, each with the moves that reach something that
        a screen must draw.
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
                $ref: '#/components/schemas/ScenarioPage'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/service:
    get:
      operationId: getService
      description: Who runs this server, on what terms, and what it offers.
      tags:
      - service
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Service'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tokens:
    get:
      operationId: listDevices
      description: The devices that are signed in, newest first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Follow `next` rather than set it.
        allowEmptyValue: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          default: 20
        description: Rows to a page. More than 100 counts as 100.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnDevicePage'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
    post:
      operationId: signIn
      description: |-
        Sign in on a device. A provider's token that no account is linked to makes a new account.

        A wrong username, password or ID token is a 401, and a suspended account a 403.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignInRequest'
      security:
      - {}
      - bearer: []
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`suspended`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tokens/{id}:
    delete:
      operationId: signOut
      description: Sign a device out, and close its streams. A guest cannot come back,
        so leaves every seat.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: A device's `id`, or `current`.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tokens/current/push:
    put:
      operationId: setPushAddress
      description: Have notices pushed to this device. Send it at each start of the
        app, and after each sign-in.
      tags:
      - accounts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPushAddressRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushAddress'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
    delete:
      operationId: removePushAddress
      description: Stop the pushes to this device. Signing out does so too.
      tags:
      - accounts
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tournaments:
    get:
      operationId: listTournaments
      description: Public tournaments, newest first, less those that were called off.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: Follow `next` rather than set it.
        allowEmptyValue: true
      - in: query
        name: limit
        schema:
          type: integer
          minimum: 1
          default: 20
        description: Rows to a page. More than 100 counts as 100.
        allowEmptyValue: true
      - in: query
        name: status
        schema:
          type: string
          minLength: 1
          pattern: ^(waiting|playing|finished|aborted)$
        description: Only those in these states, separated by commas. One of `waiting`,
          `playing`, `finished`, `aborted`.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSummaryPage'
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
    post:
      operationId: createTournament
      description: Set up a tournament, as its organiser. To play in it too, enter
        it by its code.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
          pattern: ^[ -~]*$
        description: Printable ASCII, new for each match. A repeated request then
          gives the same match.
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournamentRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tournaments/{id}:
    get:
      operationId: getTournament
      description: Its standings and tables. If `after` is its version, the reply
        waits for a change, up to `wait`.
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
          default: 0
        description: The `version` that you have.
        allowEmptyValue: true
      - in: path
        name: id
        schema:
          type: string
        description: The tournament's id.
        required: true
      - in: query
        name: wait
        schema:
          type: integer
          minimum: 0
          default: 0
        description: Seconds to wait for news. More than 30 counts as 30.
        allowEmptyValue: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tournaments/{id}/adjustments:
    post:
      operationId: adjustPoints
      description: Give or take points, even after the tournament has finished.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
          pattern: ^[ -~]*$
        description: Printable ASCII, new for each match. A repeated request then
          gives the same match.
      - in: path
        name: id
        schema:
          type: string
        description: The tournament's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAdjustmentRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`tournament_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tournaments/{id}/call-off:
    post:
      operationId: callOffTournament
      description: End the tournament now, and abort its open tables. The standings
        stay.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The tournament's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`tournament_over`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tournaments/{id}/call-off-table:
    post:
      operationId: callOffTable
      description: Abort one table, and score it as a tie. One that has already ended
        keeps its result.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The tournament's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableToCallOffRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`tournament_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tournaments/{id}/leave:
    post:
      operationId: leaveTournament
      description: Withdraw. You keep your points, forfeit any open table, and can
        enter again for a later stage.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The tournament's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`tournament_over`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tournaments/{id}/pause:
    post:
      operationId: pauseTournament
      description: Stop every table's clocks. Players can still move, but nobody runs
        out of time.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The tournament's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`tournament_over`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tournaments/{id}/record:
    get:
      operationId: getTournamentRecord
      description: A tournament that is over, with all its matches, for `daifugo verify`
        to check offline.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The tournament's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            application/x-ndjson:
              schema:
                type: string
          description: 'JSON Lines: the tournament, then each `MatchRecord`.'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`tournament_not_over`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tournaments/{id}/remove:
    post:
      operationId: removeEntrant
      description: Remove an entrant for good. They forfeit any open table, and come
        last in the standings.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The tournament's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntrantRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`tournament_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tournaments/{id}/results.csv:
    get:
      operationId: getTournamentResults
      description: The standings so far, for a spreadsheet.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The tournament's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      security:
      - bearer: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: A row for each entrant, best first.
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
          description: '`not_authenticated`, `suspended`'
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
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tournaments/{id}/resume:
    post:
      operationId: resumeTournament
      description: Start the clocks again. Everyone has their whole time, to move
        or to take their seat.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        description: The tournament's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`tournament_over`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tournaments/{id}/stages:
    post:
      operationId: seatStage
      description: Seat the next stage. Each entrant gets an `invited` notice of their
        table.
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 255
          pattern: ^[ -~]*$
        description: Printable ASCII, new for each match. A repeated request then
          gives the same match.
      - in: path
        name: id
        schema:
          type: string
        description: The tournament's id.
        required: true
      - in: header
        name: Accept-Language
        description: '`en` or `ja`, for titles, labels and messages.'
        schema:
          type: string
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewStageRequest'
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`stage_not_over`, `too_few_entrants`, `no_stage_left`, `tournament_paused`,
            `tournament_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
  /api/v1/tournaments/join:
    post:
      operationId: enterTournament
      description: Enter, to play from the next stage on. Entering twice changes nothing.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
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
          description: '`not_authenticated`, `suspended`'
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
          description: '`tournament_full`, `no_stage_left`, `tournament_over`'
        '413':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`too_large`'
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
          description: '`not_authenticated`, `suspended`'
          headers:
            WWW-Authenticate:
              description: '`Bearer`'
              schema:
                type: string
        '429':
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: '`throttled`'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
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
    AcceptanceRequest:
      type: object
      properties:
        version:
          type: string
          minLength: 1
          description: The `terms_version` of the terms that the player was shown.
          maxLength: 2000
      required:
      - version
      additionalProperties: false
      example:
        version: 2026-04
    AcceptedTerms:
      type: object
      properties:
        version:
          type: string
          description: The `terms_version` of that time.
        url:
          type: string
          description: The `terms_url` of that time.
        at:
          type: string
          format: date-time
          description: When it was first accepted.
      required:
      - at
      - url
      - version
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
        is_bot:
          type: boolean
          description: A program plays for it. See `POST /me/bot`.
        email:
          type: string
          nullable: true
          description: Shown to nobody else.
        email_verified:
          type: boolean
          description: Whether the password can be reset through `email`.
        pending_email:
          type: string
          nullable: true
          description: It replaces the verified `email` once it is verified too.
        has_password:
          type: boolean
          description: False for a guest, and for an account that only signs in through
            a provider.
      required:
      - display_name
      - email
      - email_verified
      - has_password
      - id
      - is_bot
      - is_guest
      - pending_email
      - username
      example:
        id: dd592f53-f89c-4278-9f35-29873cc0fa17
        display_name: Aki
        username: aki
        is_guest: false
        is_bot: false
        email: aki@example.org
        email_verified: true
        pending_email: null
        has_password: true
    AccountExport:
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
        is_bot:
          type: boolean
          description: A program plays for it. See `POST /me/bot`.
        email:
          type: string
          nullable: true
          description: Shown to nobody else.
        email_verified:
          type: boolean
          description: Whether the password can be reset through `email`.
        pending_email:
          type: string
          nullable: true
          description: It replaces the verified `email` once it is verified too.
        has_password:
          type: boolean
          description: False for a guest, and for an account that only signs in through
            a provider.
        created_at:
          type: string
          format: date-time
          description: When the account was made.
        last_login:
          type: string
          format: date-time
          nullable: true
          description: When it last signed in.
        is_active:
          type: boolean
          description: False while it is suspended.
        is_staff:
          type: boolean
          description: Whether it can sign in to the admin.
        is_superuser:
          type: boolean
          description: Whether it can do everything there.
        groups:
          type: array
          items:
            type: string
          description: Its groups in the admin.
        permissions:
          type: array
          items:
            type: string
          description: Its own permissions in the admin.
        devices:
          type: array
          items:
            $ref: '#/components/schemas/Device'
          description: Those that are signed in.
        mailed_codes:
          type: array
          items:
            $ref: '#/components/schemas/PendingCode'
          description: Codes that were mailed and not used.
        operator_changes:
          type: array
          items:
            $ref: '#/components/schemas/OperatorChange'
          description: What operators have done to it.
      required:
      - created_at
      - devices
      - display_name
      - email
      - email_verified
      - groups
      - has_password
      - id
      - is_active
      - is_bot
      - is_guest
      - is_staff
      - is_superuser
      - last_login
      - mailed_codes
      - operator_changes
      - pending_email
      - permissions
      - username
    Adjustment:
      type: object
      description: A ruling of the organiser's.
      properties:
        player:
          $ref: '#/components/schemas/Player'
        points:
          type: integer
          description: Negative for a penalty.
        reason:
          type: string
          description: In the organiser's words. Show it as text, never as markup.
        at:
          type: string
          format: date-time
          description: When.
      required:
      - at
      - player
      - points
      - reason
    Annulled:
      type: object
      description: An operator has taken the match out of the ratings.
      properties:
        at:
          type: string
          format: date-time
          description: When.
        reason:
          type: string
          description: Why, in the operator's words.
      required:
      - at
      - reason
    Ask:
      type: object
      description: A decision that the match is waiting for.
      properties:
        seat:
          type: integer
          description: Whose it is.
        turn:
          type: integer
          description: The number that the answering move must name.
        action:
          type: string
          description: '`play` can also be answered with a pass. One of `play`, `give`,
            `discard`, `reveal`, `choose`.'
        deadline:
          type: string
          format: date-time
          nullable: true
          description: When the server will move for the seat.
        count:
          type: integer
          description: How many cards to give or discard, or options to choose.
        to:
          type: integer
          description: The seat that will be given them.
        reason:
          type: string
          description: Why they are asked for. One of `return`, `seven`, `ten`, `queen_bomber`.
      required:
      - action
      - deadline
      - seat
      - turn
    Block:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        created_at:
          type: string
          format: date-time
          description: When you blocked them.
      required:
      - created_at
      - player
      example:
        player:
          id: 0205a85b-3fed-43e0-97d4-c1effb9315c3
          display_name: Rude
          username: null
          is_guest: true
          is_bot: false
        created_at: '2026-12-31T00:55:55.943534Z'
    BlockPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Block'
          description: This page's rows.
        next:
          type: string
          nullable: true
          description: The next page's address.
      required:
      - next
      - results
      example:
        results:
        - player:
            id: 0205a85b-3fed-43e0-97d4-c1effb9315c3
            display_name: Rude
            username: null
            is_guest: true
            is_bot: false
          created_at: '2026-12-31T00:55:55.943534Z'
        next: null
    Claim:
      type: object
      description: One thing that a record could prove, and whether it does.
      properties:
        claim:
          type: string
          description: There is a `moves` for each seat. One of `signer`, `deals`,
            `rules`, `moves`, `history`, `ledger`, `names`.
        seat:
          type: integer
          nullable: true
          description: For `moves`.
        title:
          type: string
          description: Fit to show a player.
        status:
          type: string
          description: One of `proven`, `not_proven`, `false`.
        detail:
          type: string
          description: Why, fit to show a player.
      required:
      - claim
      - detail
      - seat
      - status
      - title
    Clash:
      type: object
      properties:
        switches:
          type: array
          items:
            type: string
          description: Switches with some values that cannot be played together.
        values:
          type: array
          items:
            type: string
          description: 'Those values, spelt as text: one for each of `switches`.'
        explanation:
          type: string
          description: Translated.
      required:
      - explanation
      - switches
      - values
    DataExport:
      type: object
      properties:
        account:
          $ref: '#/components/schemas/AccountExport'
        identities:
          type: array
          items:
            $ref: '#/components/schemas/Identity'
          description: Your sign-ins at providers.
        people:
          $ref: '#/components/schemas/PeopleExport'
        matches:
          type: array
          items:
            $ref: '#/components/schemas/HistoryEntry'
          description: Newest first. Each one's moves are in its events.
        stats:
          $ref: '#/components/schemas/Stats'
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
          description: One for each preset.
        rating_history:
          type: array
          items:
            $ref: '#/components/schemas/RatingChange'
          description: Newest first.
        notices:
          type: array
          items:
            $ref: '#/components/schemas/StoredNotice'
          description: Newest first.
        merged_guests:
          type: array
          items:
            type: string
          description: The ids of the guests whose ended matches you have taken over.
        push_addresses:
          type: array
          items:
            $ref: '#/components/schemas/StoredPushAddress'
          description: Newest first.
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
          description: Those that you have entered or organised, newest first.
        idempotency_keys:
          type: array
          items:
            $ref: '#/components/schemas/UsedKey'
          description: Those sent with the requests that created matches.
        connected_to:
          type: array
          items:
            type: string
          description: The ids of your matches that you are following now.
      required:
      - account
      - connected_to
      - idempotency_keys
      - identities
      - matches
      - merged_guests
      - notices
      - people
      - push_addresses
      - rating_history
      - ratings
      - stats
      - tournaments
      example:
        account:
          id: dd592f53-f89c-4278-9f35-29873cc0fa17
          display_name: Aki
          username: aki
          is_guest: false
          is_bot: false
          email: aki@example.org
          email_verified: true
          pending_email: null
          has_password: true
          created_at: '2026-12-31T00:55:55.486988Z'
          last_login: '2026-12-31T00:55:55.784206Z'
          is_active: true
          is_staff: false
          is_superuser: false
          groups: []
          permissions: []
          devices:
          - id: dfc334ed-b953-4651-a448-ac8fd710d2d4
            device: Pixel 9
            created_at: '2026-12-31T00:55:55.787685Z'
            last_used_at: '2026-12-31T00:55:55.787560Z'
          - id: 29374251-61a5-4253-a937-97fe6a2de02d
            device: null
            created_at: '2026-12-31T00:55:55.488939Z'
            last_used_at: '2026-12-31T00:55:55.488740Z'
          mailed_codes: []
          operator_changes: []
        identities:
        - provider: google
          subject: 001234.aki
          created_at: '2026-12-31T00:55:55.877355Z'
        notices:
        - type: rated
          match: b263af4b-bd6f-4e23-9050-ff69f7350bec
          tournament: null
          at: '2026-12-31T00:56:19.906117Z'
          turn: null
          deadline: null
          sender: null
          reason: null
        - type: called_off
          match: 97e1214b-9874-4446-883b-216b3296e67f
          tournament: null
          at: '2026-12-31T00:56:19.847000Z'
          turn: null
          deadline: null
          sender: null
          reason: cancelled
        push_addresses:
        - provider: apns
          locale: ja
          types: null
          enabled: false
          device: 29374251-61a5-4253-a937-97fe6a2de02d
          address: 0f740f740f740f740f740f740f740f740f740f740f740f740f740f740f740f74
        people:
          friends:
          - player:
              id: daddc451-ae75-497b-acf3-96846bdf180b
              display_name: Ben
              username: ben
              is_guest: false
              is_bot: false
            created_at: '2026-12-31T00:55:55.921531Z'
            state: friend
            online: true
          blocks:
          - player:
              id: 0205a85b-3fed-43e0-97d4-c1effb9315c3
              display_name: Rude
              username: null
              is_guest: true
              is_bot: false
            created_at: '2026-12-31T00:55:55.943534Z'
          reports:
          - id: '1'
            player: 0205a85b-3fed-43e0-97d4-c1effb9315c3
            match: null
            reason: name
            text: It is an insult.
            created_at: '2026-12-31T00:55:55.954859Z'
          invitations:
          - recipient: daddc451-ae75-497b-acf3-96846bdf180b
            match: be1e8a7e-eae7-4e95-8741-f80a4289527a
            at: '2026-12-31T00:55:56.074268Z'
          - recipient: daddc451-ae75-497b-acf3-96846bdf180b
            match: 6666f37d-009c-4c61-aa72-a5c44357c026
            at: '2026-12-31T00:56:18.580670Z'
          - recipient: ed68470f-b70b-401f-b2f3-c565886c0a6d
            match: 6666f37d-009c-4c61-aa72-a5c44357c026
            at: '2026-12-31T00:56:18.583692Z'
          refusals: []
          accepted_terms:
          - version: 2026-04
            url: https://cards.example/terms
            at: '2026-12-31T00:55:55.962533Z'
          moderation: []
        merged_guests: []
        idempotency_keys: []
        connected_to: []
        matches:
        - id: b263af4b-bd6f-4e23-9050-ff69f7350bec
          status: finished
          version: 234
          preset: classic
          practice: false
          visibility: public
          creator: null
          turn_seconds: 30
          quick: true
          rated: true
          starts_at: null
          rematch_of: null
          abort_reason: null
          round: 3
          waiting_for: []
          standings:
          - seat: 2
            place: 1
            score: 7
          - seat: 3
            place: 2
            score: 1
          - seat: 1
            place: 3
            score: -3
          - seat: 0
            place: 4
            score: -5
          ladder_level: null
          annulled: null
          rounds: 3
          open_seats: 0
          seats:
          - seat: 0
            kind: human
            player:
              id: dd592f53-f89c-4278-9f35-29873cc0fa17
              display_name: Aki
              username: aki
              is_guest: false
              is_bot: false
            level: null
            bot_name: null
            invited: null
            away: null
            forfeited: false
            rated: true
            rating_change: -1.2317
            title: Commoner
            title_code: commoner
            score: -5
          - seat: 1
            kind: human
            player:
              id: daddc451-ae75-497b-acf3-96846bdf180b
              display_name: Ben
              username: ben
              is_guest: false
              is_bot: false
            level: null
            bot_name: null
            invited: null
            away: null
            forfeited: false
            rated: true
            rating_change: 2.4951
            title: Extreme Poor
            title_code: beggar
            score: -3
          - seat: 2
            kind: human
            player:
              id: ed68470f-b70b-401f-b2f3-c565886c0a6d
              display_name: Chie
              username: null
              is_guest: true
              is_bot: false
            level: null
            bot_name: null
            invited: null
            away: null
            forfeited: false
            rated: false
            rating_change: null
            title: Grand Millionaire
            title_code: tycoon
            score: 7
          - seat: 3
            kind: human
            player:
              id: c7baba3e-8424-41e3-9aee-420abb4264bf
              display_name: Dan
              username: null
              is_guest: true
              is_bot: false
            level: null
            bot_name: null
            invited: null
            away: null
            forfeited: false
            rated: false
            rating_change: null
            title: Millionaire
            title_code: rich
            score: 1
          created_at: '2026-12-31T00:56:18.605Z'
          ended_at: '2026-12-31T00:56:19.752Z'
          your_turn: false
          role: player
          seat: 0
          place: 4
          score: -5
          forfeited: false
        - id: 6666f37d-009c-4c61-aa72-a5c44357c026
          status: waiting
          version: 4
          preset: tycoon
          practice: false
          visibility: unlisted
          creator: dd592f53-f89c-4278-9f35-29873cc0fa17
          turn_seconds: null
          quick: false
          rated: false
          starts_at: null
          rematch_of: 21e91452-4baa-4881-96f4-eb4fd7a5bb64
          abort_reason: null
          round: 0
          waiting_for: []
          standings: []
          ladder_level: null
          annulled: null
          rounds: 1
          open_seats: 0
          seats:
          - seat: 0
            kind: human
            player:
              id: dd592f53-f89c-4278-9f35-29873cc0fa17
              display_name: Aki
              username: aki
              is_guest: false
              is_bot: false
            level: null
            bot_name: null
            invited: null
            away: null
            forfeited: false
            rated: false
            rating_change: null
            title: null
            title_code: null
            score: 0
          - seat: 1
            kind: reserved
            player: null
            level: null
            bot_name: null
            invited:
              id: daddc451-ae75-497b-acf3-96846bdf180b
              display_name: Ben
              username: ben
              is_guest: false
              is_bot: false
            away: null
            forfeited: false
            rated: false
            rating_change: null
            title: null
            title_code: null
            score: 0
          - seat: 2
            kind: reserved
            player: null
            level: null
            bot_name: null
            invited:
              id: ed68470f-b70b-401f-b2f3-c565886c0a6d
              display_name: Chie
              username: null
              is_guest: true
              is_bot: false
            away: null
            forfeited: false
            rated: false
            rating_change: null
            title: null
            title_code: null
            score: 0
          created_at: '2026-12-31T00:56:18.573Z'
          ended_at: null
          your_turn: false
          role: player
          seat: 0
          place: null
          score: null
          forfeited: false
        stats:
          matches: 1
          wins: 0
          rounds: 3
          places:
          - 0
          - 0
          - 0
          - 1
          round_places:
          - 0
          - 0
          - 2
          - 1
          revolutions: 0
          falls: 0
          streak: 0
          best_streak: 0
          presets:
          - preset: classic
            with_bots: false
            matches: 1
            wins: 0
            rounds: 3
            places:
            - 0
            - 0
            - 0
            - 1
            round_places:
            - 0
            - 0
            - 2
            - 1
            revolutions: 0
            falls: 0
            streak: 0
            best_streak: 0
            head_to_head:
            - opponent:
                id: c7baba3e-8424-41e3-9aee-420abb4264bf
                display_name: Dan
                username: null
                is_guest: true
                is_bot: false
              matches: 1
              ahead: 0
              behind: 1
              level: 0
            - opponent:
                id: daddc451-ae75-497b-acf3-96846bdf180b
                display_name: Ben
                username: ben
                is_guest: false
                is_bot: false
              matches: 1
              ahead: 0
              behind: 1
              level: 0
            - opponent:
                id: ed68470f-b70b-401f-b2f3-c565886c0a6d
                display_name: Chie
                username: null
                is_guest: true
                is_bot: false
              matches: 1
              ahead: 0
              behind: 1
              level: 0
        ratings:
        - preset: classic
          rating: -1.2317
          mu: 23.1366
          sigma: 8.1228
          matches: 1
          provisional: true
        rating_history:
        - preset: classic
          rating: -1.2317
          mu: 23.1366
          sigma: 8.1228
          matches: 1
          provisional: true
          match: b263af4b-bd6f-4e23-9050-ff69f7350bec
          at: '2026-12-31T00:56:19.752Z'
          place: 2
          players: 2
          change: -1.2317
        tournaments:
        - name: 春の大会
          status: playing
          preset: tycoon
          visibility: public
          stage: 1
          stages: 2
          entrants: 3
          id: a84c8ec8-f937-4964-b1ee-b3b135ea1d9d
          organiser:
            id: dd592f53-f89c-4278-9f35-29873cc0fa17
            display_name: Aki
            username: aki
            is_guest: false
            is_bot: false
          created_at: '2026-12-31T00:56:19.769Z'
    DealLuck:
      type: object
      description: How good a hand was as dealt, before any tribute.
      properties:
        seq:
          type: integer
          description: The `round_dealt` event.
        round:
          type: integer
          description: From 1.
        luck:
          type: number
          format: double
          description: The round's points to be expected of it, less those of an average
            hand.
      required:
      - luck
      - round
      - seq
    Decision:
      type: object
      description: One of the seat's moves.
      properties:
        seq:
          type: integer
          description: The event that is the move. `?at=` one less, with `?seat=`,
            shows what the seat saw.
        round:
          type: integer
          description: From 1.
        turn:
          type: integer
          description: The turn that it answered.
        by:
          type: string
          description: Who moved for the seat. One of `player`, `bot`, `timeout`.
        move:
          $ref: '#/components/schemas/ReviewedMove'
        better:
          allOf:
          - $ref: '#/components/schemas/ReviewedMove'
          nullable: true
          description: Null if no better move was found.
        points_lost:
          type: number
          format: double
          description: 'What `better` was worth beyond `move`, in the match''s points:
            this round''s, and what a place is worth in the rounds after it.'
        error:
          type: number
          format: double
          description: One standard error of `points_lost`.
        expected_points:
          type: number
          format: double
          nullable: true
          description: This round's points to be expected after the move. Null if
            it was forced.
        verdict:
          type: string
          description: 'A fault goes by `points_lost` less 2 errors, as a share of
            the mean gap between two places'' points: `inaccuracy` from 0.08, `mistake`
            from 0.25, `blunder` from 0.5. `good` lost less than any of them, and
            `unclear` is within its error of that. One of `forced`, `best`, `good`,
            `unclear`, `inaccuracy`, `mistake`, `blunder`.'
      required:
      - better
      - by
      - error
      - expected_points
      - move
      - points_lost
      - round
      - seq
      - turn
      - verdict
    Device:
      type: object
      properties:
        id:
          type: string
          description: Names the token, and cannot be used as one.
        device:
          type: string
          nullable: true
          description: The name that it signed in with.
        created_at:
          type: string
          format: date-time
          description: When it signed in.
        last_used_at:
          type: string
          format: date-time
          description: Up to a minute behind.
      required:
      - created_at
      - device
      - id
      - last_used_at
    Emote:
      type: object
      description: A player's emote. It is not in the log, so it reaches only those
        who are following at the time.
      properties:
        seat:
          type: integer
          description: Whose it is.
        code:
          type: string
          description: One of the `emotes` of `GET /service`. Skip one that you do
            not know.
      required:
      - code
      - seat
    EntrantRequest:
      type: object
      properties:
        player:
          type: string
          minLength: 1
          description: The entrant's account id.
          maxLength: 64
      required:
      - player
      additionalProperties: false
      example:
        player: c7baba3e-8424-41e3-9aee-420abb4264bf
    EntryRequest:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          description: The tournament's `join_code`, in any case.
          maxLength: 32
      required:
      - code
      additionalProperties: false
      example:
        code: M6QFEFR2
    ErasureRequest:
      type: object
      properties:
        password:
          type: string
          nullable: true
          description: Needed if the account has one.
          maxLength: 256
      additionalProperties: false
      example:
        password: eight stops the trick
    Event:
      type: object
      description: Something that happened. Its `type` decides its fields. Of an unknown
        type, show any `announcement`.
      properties:
        seq:
          type: integer
          description: From 1, without gaps, the same for every viewer.
        type:
          type: string
          description: |-
            What happened:

            - `match_created`: the table was set up, and the seed committed to.
            - `seat_taken`: a player or bot sat down.
            - `key_changed`: a player's moves are now signed by another key, or by none if it is left out.
            - `seat_reserved`: an account was invited to a seat.
            - `seat_left`: a seat was opened again, before the start.
            - `host_changed`: the host left before the start. With no `player`, the next to sit down is the host.
            - `guest_merged`: `guest` signed in as `player`, who takes over their `seat` and their hosting.
            - `match_started`: the seats are fixed.
            - `seed_revealed`: a player's own seed was added to the deals, or not sent in time.
            - `seat_away`: a player left or fell silent. A bot takes over, unless the match has no other human.
            - `seat_resumed`: the player has taken it back.
            - `deadline_moved`: time was given back after an outage, or `player` hurried the seat.
            - `clocks_set`: a tournament's clocks were stopped, or started afresh after a pause or an outage.
            - `round_dealt`: a round began, and revolution and direction start afresh.
            - `cards_given`: cards changed hands, in the exchange or by a house rule.
            - `played`: cards went on the pile.
            - `passed`: a seat passed.
            - `discarded`: cards were thrown away face up: after a 10, unless it has a `reason`.
            - `chosen`: a player answered a rule's question.
            - `suit_locked`: each play must have these suits, until the pile clears.
            - `number_locked`: only the next rank may follow, until the pile clears.
            - `revolution`: the order was turned over.
            - `jack_back`: the order was turned over until the pile clears, or turned back.
            - `reversed`: play now goes the other way round.
            - `skipped`: seats sit out the play on top.
            - `pile_cleared`: the pile is gone, with its passes and locks.
            - `seat_finished`: a seat has its place in this round.
            - `round_ended`: places and points are in.
            - `match_ended`: the last event of a finished match, which reveals the seed.
            - `match_aborted`: the last event of a match that was cut short, which reveals the seed.
            - `moved_up`: the fallen Tycoon has a better place, and leaves the old one to a forbidden finish.
            - `set_started`: the round about to be dealt opens a set other than the first, so it has no exchange and no fall.
        at:
          type: string
          format: date-time
          description: When it was decided.
        hash:
          type: string
          description: Its link in the match's hash chain.
        turn:
          type: integer
          description: 'On a move: the turn that it answered.'
        by:
          type: string
          description: 'On a move: who made it. One of `player`, `bot`, `timeout`.'
        seen:
          type: integer
          description: 'On a signed move, once the match is over: the event whose
            hash was signed.'
        signature:
          type: string
          description: 'On a signed move, once the match is over: the player''s, in
            hex.'
        signed_joker_as:
          type: array
          items:
            type: string
          description: 'On a signed play, once the match is over: `joker_as` as it
            was signed.'
        asks:
          type: array
          items:
            $ref: '#/components/schemas/Ask'
          description: 'On the last event of a command: the decisions open after it.'
        frame:
          $ref: '#/components/schemas/Frame'
        announcement:
          type: string
          description: 'On what a house rule did: a sentence that says so, translated.
            It can hold a player''s name, so show it as text. Like a frame, it is
            not stored or hashed.'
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
        organised:
          type: boolean
          description: Of `match_created`. Its creator took no seat.
        quick:
          type: boolean
          description: Of `match_created`. It was set up by quick match.
        fill_seconds:
          type: integer
          description: Of `match_created`. How long it waits for players before it
            starts without them.
        rematch_of:
          type: string
          description: Of `match_created`. The match that it is the rematch of.
        tournament:
          type: string
          description: Of `match_created`. The tournament that it is a table of.
        ladder_level:
          type: string
          description: 'Of `match_created`. Only in a quick match of bot accounts:
            the level that fills its empty seats.'
        seat:
          type: integer
          description: Of `seat_taken`, `key_changed`, `seat_reserved`, `seat_left`,
            `guest_merged`, `seed_revealed`, `seat_away`, `seat_resumed`, `deadline_moved`,
            `cards_given`, `played`, `passed`, `discarded`, `chosen`, `suit_locked`,
            `number_locked`, `revolution`, `jack_back`, `reversed`, `skipped`, `seat_finished`,
            `moved_up`. The seat that acted, or that it happened to.
        player:
          type: string
          nullable: true
          description: Of `seat_taken`, `seat_reserved`, `seat_left`, `host_changed`,
            `guest_merged`, `deadline_moved`. An account's id.
        guest:
          type: string
          description: Of `guest_merged`. The id of a guest's account, which is gone.
        level:
          type: string
          description: Of `seat_taken`. One of `easy`, `normal`, `hard`, `master`.
        seed_hash:
          type: string
          description: Of `seat_taken`. The SHA-256 of the seed that the player will
            reveal.
        public_key:
          type: string
          description: Of `seat_taken`, `key_changed`. The Ed25519 key, in hex, that
            must sign the player's moves.
        signed_up:
          type: boolean
          description: 'Of `seat_taken`. In a quick match: the player is no guest,
            so can be rated.'
        rated_seats:
          type: array
          items:
            type: integer
          description: Of `match_started`. The seats whose ratings the match counts
            in.
        client_seed:
          type: string
          description: Of `seed_revealed`. Left out when the seat did not answer in
            time.
        deadline:
          type: string
          format: date-time
          description: Of `deadline_moved`. The seat's new deadline.
        running:
          type: boolean
          description: Of `clocks_set`. Whether the clocks run from now on.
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
          description: 'Of `seat_left`, `seat_away`, `seat_resumed`, `deadline_moved`,
            `cards_given`, `discarded`, `chosen`, `suit_locked`, `revolution`, `jack_back`,
            `skipped`, `pile_cleared`, `seat_finished`, `match_aborted`. For `cards_given`:
            `tribute`, `return`, `cataclysm`, `seven`. For `discarded`: `queen_bomber`.
            For `chosen`: `queen_bomber`. For `suit_locked`: `partial_lock`. For `revolution`:
            `coup`. For `jack_back`: `six_return`. For `skipped`: `king_skip`, `equal_skips`.
            For `pile_cleared`: `passed`, `eight_stop`, `ambulance`, `spade_three`,
            `sandstorm`, `long_neck`, `two_clears`, `unbeatable_clears`. For `seat_finished`:
            `out`, `forbidden`, `uprising`, `fallen`, `last`. For `seat_left`: `left`,
            `declined`, `removed`, `withdrawn`. For `seat_away`: `left`, `timeouts`,
            `withdrawn`, `no_show`. For `seat_resumed`: `resumed`. For `deadline_moved`:
            `downtime`, `hurried`. For `match_aborted`: `never_started`, `idle`, `abandoned`,
            `cancelled`, `operator`, `restored`.'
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
        choices:
          type: array
          items:
            type: string
          description: Of `chosen`. The values of the options that were chosen.
        must_lead:
          type: boolean
          description: Of `pile_cleared`. Everyone passed on an empty pile, so the
            leader must now play.
        place:
          type: integer
          description: Of `seat_finished`, `moved_up`.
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
        rated_places:
          type: array
          items:
            $ref: '#/components/schemas/RatedPlace'
          description: Of `match_ended`.
        seed:
          type: string
          description: Of `match_ended`, `match_aborted`. The server's seed, in hex.
        set_number:
          type: integer
          description: Of `set_started`. From 1.
      required:
      - at
      - hash
      - seq
      - type
    EventPage:
      type: object
      description: Some events, and the view as it is now.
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
        emotes:
          type: array
          items:
            $ref: '#/components/schemas/Emote'
          description: Those that came during the wait, which they end.
      required:
      - cursor
      - events
      - match
      - more
      example:
        events:
        - seq: 8
          type: played
          at: '2026-12-31T00:55:56.141Z'
          hash: ae5ae0d8cd3f5867ac0bb0530008b28df72ce4e48912ca5801deecf568060e53
          asks:
          - action: play
            deadline: null
            seat: 1
            turn: 2
          by: player
          cards:
          - 9S
          joker_as: []
          kind: single
          seat: 0
          turn: 1
        cursor: 8
        more: false
        match:
          id: 1d716b16-55ec-4d18-9018-562f3e2a9565
          status: playing
          version: 8
          preset: tycoon
          rules:
            players: 4
            rounds: 1
            jokers: 1
            points:
            - 3
            - 2
            - 1
            - 0
            exchange: choice
            later_leader: beggar
            pass_locks_out: false
            runs: true
            two_in_runs: true
            runs_overlap: false
            revolution: true
            run_revolution: 0
            eight_stop: true
            suit_lock: true
            spade_three: true
            fallen_tycoon: true
            forbidden_finish: false
            strict_joker: false
            free_passing: false
            jack_back: false
            five_skip: false
            nine_reverse: false
            ambulance: false
            number_lock: false
            seven_give: false
            ten_discard: false
            set_rounds: 0
            set_bonus: 0
            first_leader: diamond_three
            blind_cards: false
            cataclysm: false
            joker_tops_runs: false
            equal_plays: false
            partial_lock: false
            jokers_never_lock: false
            coup: false
            six_return: false
            queen_bomber: false
            spade_three_foul: false
            uprising: false
            fouls_below_fall: false
            runs_ignore_eight: false
            sandstorm: false
            long_neck: false
            two_clears: false
            unbeatable_clears: false
            king_skip: false
            equal_skips: false
          practice: true
          visibility: public
          creator: dd592f53-f89c-4278-9f35-29873cc0fa17
          host: dd592f53-f89c-4278-9f35-29873cc0fa17
          turn_seconds: null
          hints: true
          autostart: true
          commitment: f291f0063a85dc17da8c0d6bb0f8229568e9b5eef144423259c78665642829a2
          quick: false
          rated: false
          starts_at: null
          hurry_at: null
          rematch_of: null
          tournament: null
          ladder_level: null
          paused: false
          abort_reason: null
          round: 1
          new_set: false
          seats:
          - seat: 0
            kind: human
            player:
              id: dd592f53-f89c-4278-9f35-29873cc0fa17
              display_name: Aki
              username: aki
              is_guest: false
              is_bot: false
            level: null
            invited: null
            away: null
            forfeited: false
            rated: false
            cards_left: 1
            hand: null
            passed: false
            skipped: false
            place: null
            finish_reason: null
            title_code: null
            score: 0
            connected: false
            bot_name: null
            title: null
            rating_change: null
          - seat: 1
            kind: human
            player:
              id: daddc451-ae75-497b-acf3-96846bdf180b
              display_name: Ben
              username: ben
              is_guest: false
              is_bot: false
            level: null
            invited: null
            away: null
            forfeited: false
            rated: false
            cards_left: 2
            hand: null
            passed: false
            skipped: false
            place: null
            finish_reason: null
            title_code: null
            score: 0
            connected: false
            bot_name: null
            title: null
            rating_change: null
          - seat: 2
            kind: human
            player:
              id: ed68470f-b70b-401f-b2f3-c565886c0a6d
              display_name: Chie
              username: null
              is_guest: true
              is_bot: false
            level: null
            invited: null
            away: null
            forfeited: false
            rated: false
            cards_left: 1
            hand: null
            passed: false
            skipped: false
            place: null
            finish_reason: null
            title_code: null
            score: 0
            connected: false
            bot_name: null
            title: null
            rating_change: null
          - seat: 3
            kind: human
            player:
              id: c7baba3e-8424-41e3-9aee-420abb4264bf
              display_name: Dan
              username: null
              is_guest: true
              is_bot: false
            level: null
            invited: null
            away: null
            forfeited: false
            rated: false
            cards_left: 1
            hand: null
            passed: false
            skipped: false
            place: null
            finish_reason: null
            title_code: null
            score: 0
            connected: false
            bot_name: null
            title: null
            rating_change: null
          pile:
            seat: 0
            kind: single
            cards:
            - 9S
            joker_as: []
          revolution: false
          jack_back: false
          inverted: false
          locked_suits: []
          number_locked: false
          direction: 1
          played_cards:
          - 9S
          gifts: []
          waiting_for:
          - seat: 1
            turn: 2
            action: play
            deadline: null
          you:
            seat: 1
            hand:
            - 4H
            - KH
            turn: 2
            action: play
            count: null
            can_pass: true
            plays:
            - kind: single
              cards:
              - KH
              joker_as: []
            playable_cards:
            - KH
            finish_forbidden: false
            prompt: null
            options: []
            public_key: null
          results: []
          standings: []
          join_code: R7QQMYEN
          can_start: false
          rematch: null
          annulled: null
          server_time: '2026-12-31T00:55:56.152Z'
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
    ForgottenRequest:
      type: object
      properties:
        email:
          type: string
          minLength: 1
          description: The account's verified address.
          maxLength: 254
      required:
      - email
      additionalProperties: false
      example:
        email: aki@example.org
    Frame:
      type: object
      description: The view just after an event, less `rules` and `you.plays`.
      properties:
        id:
          type: string
          description: Opaque.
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
        host:
          type: string
          nullable: true
          description: 'The account that may invite, remove and start: the creator,
            until they leave.'
        can_start:
          type: boolean
          description: Whether you may start it now.
        join_code:
          type: string
          nullable: true
          description: Shown to its players and host only.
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
        quick:
          type: boolean
          description: It was set up by quick match.
        ladder_level:
          type: string
          nullable: true
          description: 'Only in a quick match of bot accounts, which no person can
            join: the level that fills it.'
        rated:
          type: boolean
          description: It counts in the ratings of its `rated` seats. Known once it
            has started.
        annulled:
          allOf:
          - $ref: '#/components/schemas/Annulled'
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: When a quick match, or a tournament's table, stops waiting
            for players.
        hurry_at:
          type: string
          format: date-time
          nullable: true
          description: From when you may hurry the player whom it is waiting for.
        rematch_of:
          type: string
          nullable: true
          description: The match that this one is the rematch of.
        rematch:
          type: string
          nullable: true
          description: 'Its own rematch. No event tells of one: the inbox does, with
            `invited`.'
        tournament:
          type: string
          nullable: true
          description: The tournament that it is a table of.
        paused:
          type: boolean
          description: Its tournament is paused. Moves are taken, but no clock runs.
        abort_reason:
          type: string
          nullable: true
          description: One of `never_started`, `idle`, `abandoned`, `cancelled`, `operator`,
            `restored`.
        server_time:
          type: string
          format: date-time
          description: Count deadlines down from this, not from the device's clock.
        round:
          type: integer
          description: From 1; 0 before the first deal.
        new_set:
          type: boolean
          description: This round opens a set other than the first, so last round's
            titles count for nothing.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
          description: By seat number.
        pile:
          allOf:
          - $ref: '#/components/schemas/Pile'
          nullable: true
        revolution:
          type: boolean
          description: A revolution is in force.
        jack_back:
          type: boolean
          description: A jack-back is in force, until the pile clears.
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
          description: This round's tributes, returns and other gifts.
        waiting_for:
          type: array
          items:
            $ref: '#/components/schemas/Ask'
          description: Several at once in an exchange, and for seeds.
        you:
          allOf:
          - $ref: '#/components/schemas/FrameYou'
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoundResult'
          description: The finished rounds.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: Best first. Empty until a round has finished.
      required:
      - abort_reason
      - annulled
      - autostart
      - can_start
      - commitment
      - creator
      - direction
      - gifts
      - hints
      - host
      - hurry_at
      - id
      - inverted
      - jack_back
      - join_code
      - ladder_level
      - locked_suits
      - new_set
      - number_locked
      - paused
      - pile
      - played_cards
      - practice
      - preset
      - quick
      - rated
      - rematch
      - rematch_of
      - results
      - revolution
      - round
      - seats
      - server_time
      - standings
      - starts_at
      - status
      - tournament
      - turn_seconds
      - version
      - visibility
      - waiting_for
      - you
    FrameYou:
      type: object
      description: Your own seat, less its plays. Null for a spectator.
      properties:
        seat:
          type: integer
          description: From 0.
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
          description: One of `play`, `give`, `discard`, `reveal`, `choose`.
        count:
          type: integer
          nullable: true
          description: How many cards to give or discard, or options to choose.
        can_pass:
          type: boolean
          description: Whether a pass is legal now.
        playable_cards:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          description: The cards that are in some legal move.
        finish_forbidden:
          type: boolean
          description: You can play your whole hand now, but that would be a forbidden
            finish.
        prompt:
          type: string
          nullable: true
          description: 'For `choose`: the question, translated.'
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
          description: 'For `choose`: draw these, and send the values of `count` of
            them as `choices`.'
        public_key:
          type: string
          nullable: true
          description: The key that must sign your moves, if your seat has one.
      required:
      - action
      - can_pass
      - count
      - finish_forbidden
      - hand
      - options
      - playable_cards
      - prompt
      - public_key
      - seat
      - turn
    Friend:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        state:
          type: string
          description: '`sent` and `received` are requests. One of `friend`, `sent`,
            `received`.'
        online:
          type: boolean
          description: Whether they have used the server in the last 2 minutes. Always
            false for a request.
        created_at:
          type: string
          format: date-time
          description: When the row was added.
      required:
      - created_at
      - online
      - player
      - state
      example:
        player:
          id: dd592f53-f89c-4278-9f35-29873cc0fa17
          display_name: Aki
          username: aki
          is_guest: false
          is_bot: false
        created_at: '2026-12-31T00:55:55.904772Z'
        state: sent
        online: false
    FriendPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Friend'
          description: This page's rows.
        next:
          type: string
          nullable: true
          description: The next page's address.
      required:
      - next
      - results
      example:
        results:
        - player:
            id: daddc451-ae75-497b-acf3-96846bdf180b
            display_name: Ben
            username: ben
            is_guest: false
            is_bot: false
          created_at: '2026-12-31T00:55:55.921531Z'
          state: friend
          online: true
        next: null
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
          description: How many.
        reason:
          type: string
          description: One of `tribute`, `return`, `cataclysm`, `seven`.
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
    GivenRefusal:
      type: object
      properties:
        sender:
          type: string
          description: The id of the account whose invitation or friend request you
            declined.
        at:
          type: string
          format: date-time
          description: When you did.
      required:
      - at
      - sender
    HeadToHead:
      type: object
      properties:
        opponent:
          $ref: '#/components/schemas/Player'
        matches:
          type: integer
          description: How many they have played together, less those that the opponent
            alone forfeited.
        ahead:
          type: integer
          description: Those in which the player was placed above this opponent.
        behind:
          type: integer
          description: Below.
        level:
          type: integer
          description: In the same place.
      required:
      - ahead
      - behind
      - level
      - matches
      - opponent
    Hint:
      type: object
      description: A move, ready to post.
      properties:
        turn:
          type: integer
          description: The turn that it answers.
        action:
          type: string
          description: One of `play`, `pass`, `give`, `discard`, `reveal`, `choose`.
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
        choices:
          type: array
          items:
            type: string
          description: For `choose`.
      required:
      - action
      - cards
      - joker_as
      - kind
      - turn
      example:
        turn: 1
        action: play
        cards:
        - 3D
        joker_as: []
        kind: single
    HistoryEntry:
      type: object
      description: A match, and the part in it of the player whose history this is.
      properties:
        id:
          type: string
          description: The match's id.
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
        turn_seconds:
          type: integer
          nullable: true
          description: The time allowed for a move.
        quick:
          type: boolean
          description: It was set up by quick match.
        ladder_level:
          type: string
          nullable: true
          description: 'Only in a quick match of bot accounts, which no person can
            join: the level that fills it.'
        rated:
          type: boolean
          description: It was played for ratings.
        annulled:
          allOf:
          - $ref: '#/components/schemas/Annulled'
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: When a waiting quick match will be filled with bots.
        rematch_of:
          type: string
          nullable: true
          description: The match that this one is the rematch of.
        abort_reason:
          type: string
          nullable: true
          description: One of `never_started`, `idle`, `abandoned`, `cancelled`, `operator`,
            `restored`.
        created_at:
          type: string
          format: date-time
          description: When the table was set up.
        ended_at:
          type: string
          format: date-time
          nullable: true
          description: Null until it is over.
        round:
          type: integer
          description: From 1; 0 before the first deal.
        rounds:
          type: integer
          description: How many it is played over.
        open_seats:
          type: integer
          description: How many seats anyone may still take.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatSummary'
          description: By seat number.
        waiting_for:
          type: array
          items:
            $ref: '#/components/schemas/Ask'
          description: The decisions open now.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: Best first. Empty until a round has finished.
        your_turn:
          type: boolean
          description: Whether it is waiting for the caller's move.
        role:
          type: string
          description: An organiser created it, and has no seat. One of `player`,
            `invited`, `organiser`.
        seat:
          type: integer
          nullable: true
          description: The seat held or reserved.
        place:
          type: integer
          nullable: true
          description: From 1, once the match has finished.
        score:
          type: integer
          nullable: true
          description: Once the match has finished.
        forfeited:
          type: boolean
          description: The match has finished, and the player was away at the end
            or made under 75% of the seat's moves. Whatever the seat's place, it is
            a loss in ratings and statistics.
      required:
      - abort_reason
      - annulled
      - created_at
      - creator
      - ended_at
      - forfeited
      - id
      - ladder_level
      - open_seats
      - place
      - practice
      - preset
      - quick
      - rated
      - rematch_of
      - role
      - round
      - rounds
      - score
      - seat
      - seats
      - standings
      - starts_at
      - status
      - turn_seconds
      - version
      - visibility
      - waiting_for
      - your_turn
    HistoryEntryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/HistoryEntry'
          description: This page's rows.
        next:
          type: string
          nullable: true
          description: The next page's address.
      required:
      - next
      - results
      example:
        results:
        - id: b263af4b-bd6f-4e23-9050-ff69f7350bec
          status: finished
          version: 234
          preset: classic
          practice: false
          visibility: public
          creator: null
          turn_seconds: 30
          quick: true
          rated: true
          starts_at: null
          rematch_of: null
          abort_reason: null
          round: 3
          waiting_for: []
          standings:
          - seat: 2
            place: 1
            score: 7
          - seat: 3
            place: 2
            score: 1
          - seat: 1
            place: 3
            score: -3
          - seat: 0
            place: 4
            score: -5
          ladder_level: null
          annulled: null
          rounds: 3
          open_seats: 0
          seats:
          - seat: 0
            kind: human
            player:
              id: dd592f53-f89c-4278-9f35-29873cc0fa17
              display_name: Aki
              username: aki
              is_guest: false
              is_bot: false
            level: null
            bot_name: null
            invited: null
            away: null
            forfeited: false
            rated: true
            rating_change: -1.2317
            title: Commoner
            title_code: commoner
            score: -5
          - seat: 1
            kind: human
            player:
              id: daddc451-ae75-497b-acf3-96846bdf180b
              display_name: Ben
              username: ben
              is_guest: false
              is_bot: false
            level: null
            bot_name: null
            invited: null
            away: null
            forfeited: false
            rated: true
            rating_change: 2.4951
            title: Extreme Poor
            title_code: beggar
            score: -3
          - seat: 2
            kind: human
            player:
              id: ed68470f-b70b-401f-b2f3-c565886c0a6d
              display_name: Chie
              username: null
              is_guest: true
              is_bot: false
            level: null
            bot_name: null
            invited: null
            away: null
            forfeited: false
            rated: false
            rating_change: null
            title: Grand Millionaire
            title_code: tycoon
            score: 7
          - seat: 3
            kind: human
            player:
              id: c7baba3e-8424-41e3-9aee-420abb4264bf
              display_name: Dan
              username: null
              is_guest: true
              is_bot: false
            level: null
            bot_name: null
            invited: null
            away: null
            forfeited: false
            rated: false
            rating_change: null
            title: Millionaire
            title_code: rich
            score: 1
          created_at: '2026-12-31T00:56:18.605Z'
          ended_at: '2026-12-31T00:56:19.752Z'
          your_turn: false
          role: player
          seat: 0
          place: 4
          score: -5
          forfeited: false
        next: http://testserver/api/v1/me/matches?cursor=WyIyMDI2LTEyLTMxIDAwOjU2OjE4LjYwNTAwMCswMDowMCIsImIyNjNhZjRiLWJkNmYtNGUyMy05MDUwLWZmNjlmNzM1MGJlYyJd&limit=1
    Identity:
      type: object
      properties:
        provider:
          type: string
          description: One of the `providers` in `GET /service`.
        subject:
          type: string
          description: The provider's own id for you.
        created_at:
          type: string
          format: date-time
          description: When it was linked.
      required:
      - created_at
      - provider
      - subject
      example:
        provider: google
        subject: 001234.aki
        created_at: '2026-12-31T00:55:55.877355Z'
    IdentityPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Identity'
          description: This page's rows.
        next:
          type: string
          nullable: true
          description: The next page's address.
      required:
      - next
      - results
      example:
        results:
        - provider: google
          subject: 001234.aki
          created_at: '2026-12-31T00:55:55.877355Z'
        next: null
    InviteRequest:
      type: object
      properties:
        player:
          type: string
          minLength: 1
          description: The account to reserve a seat for.
        seat:
          type: integer
          maximum: 5
          minimum: 0
          nullable: true
          description: The lowest open one when left out.
      required:
      - player
      additionalProperties: false
      example:
        player: daddc451-ae75-497b-acf3-96846bdf180b
    JoinByCodeRequest:
      type: object
      properties:
        seed_hash:
          type: string
          nullable: true
          description: The hex SHA-256 of a seed of your own, 16 to 64 of `A-Za-z0-9_-`,
            which you will be asked to `reveal` when the match starts. A seat keeps
            the hash that it was taken with.
          pattern: ^$|^[0-9a-fA-F]{64}$
        public_key:
          type: string
          nullable: true
          description: An Ed25519 public key of your own, in hex. It must then sign
            each of your moves.
          pattern: ^$|^[0-9a-fA-F]{64}$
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
      example:
        code: AP6W6PNK
    JoinRequest:
      type: object
      properties:
        seed_hash:
          type: string
          nullable: true
          description: The hex SHA-256 of a seed of your own, 16 to 64 of `A-Za-z0-9_-`,
            which you will be asked to `reveal` when the match starts. A seat keeps
            the hash that it was taken with.
          pattern: ^$|^[0-9a-fA-F]{64}$
        public_key:
          type: string
          nullable: true
          description: An Ed25519 public key of your own, in hex. It must then sign
            each of your moves.
          pattern: ^$|^[0-9a-fA-F]{64}$
        code:
          type: string
          nullable: true
          description: A public match or a reserved seat needs none.
          maxLength: 32
        seat:
          type: integer
          maximum: 5
          minimum: 0
          nullable: true
          description: The lowest open one when left out.
      additionalProperties: false
      example:
        code: AP6W6PNK
    KeyChangeRequest:
      type: object
      properties:
        public_key:
          type: string
          nullable: true
          description: An Ed25519 public key of your own, in hex. It must then sign
            each of your moves.
          pattern: ^$|^[0-9a-fA-F]{64}$
      additionalProperties: false
      example:
        public_key: d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7d7
    KeyList:
      type: object
      properties:
        keys:
          type: array
          items:
            $ref: '#/components/schemas/PublicKey'
          description: The current key, then every other that the server has signed
            with.
      required:
      - keys
      example:
        keys:
        - key: 950817c7bf11034f02df4bf33b24c426413951ba52cc0a79f83dc707cae02c6f
          current: true
    Leader:
      type: object
      properties:
        preset:
          type: string
          description: Each preset has its own ratings.
        rating:
          type: number
          format: double
          description: '`mu` less three times `sigma`. It starts at 0, and can be
            negative.'
        mu:
          type: number
          format: double
          description: The estimate of the player's skill.
        sigma:
          type: number
          format: double
          description: How uncertain that is.
        matches:
          type: integer
          description: How many rated matches it comes from.
        provisional:
          type: boolean
          description: 'It has not settled: `sigma` is above 5.'
        rank:
          type: integer
          description: From 1, with provisional players after all others. Equal ratings
            share a rank.
        player:
          $ref: '#/components/schemas/Player'
      required:
      - matches
      - mu
      - player
      - preset
      - provisional
      - rank
      - rating
      - sigma
    LeaderPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Leader'
          description: This page's rows.
        next:
          type: string
          nullable: true
          description: The next page's address.
        marks:
          type: array
          items:
            $ref: '#/components/schemas/Mark'
          description: Best first. Empty on the people's leaderboard.
      required:
      - marks
      - next
      - results
      example:
        results:
        - rank: 1
          player:
            id: daddc451-ae75-497b-acf3-96846bdf180b
            display_name: Ben
            username: ben
            is_guest: false
            is_bot: false
          preset: classic
          rating: 2.4951
          mu: 26.8634
          sigma: 8.1228
          matches: 1
          provisional: true
        - rank: 2
          player:
            id: dd592f53-f89c-4278-9f35-29873cc0fa17
            display_name: Aki
            username: aki
            is_guest: false
            is_bot: false
          preset: classic
          rating: -1.2317
          mu: 23.1366
          sigma: 8.1228
          matches: 1
          provisional: true
        next: null
        marks: []
    Ledger:
      type: object
      properties:
        origin:
          type: string
          description: The first line of its checkpoints. It never changes.
        key:
          type: string
          description: The key that signed its latest checkpoint, as a signed-note
            verifier key.
      required:
      - key
      - origin
      example:
        origin: daifugo/950817c7bf11034f02df4bf33b24c426
        key: daifugo/950817c7bf11034f02df4bf33b24c426+0bc12694+AZUIF8e/EQNPAt9L8zskxCZBOVG6UswKefg9xwfK4Cxv
    Level:
      type: object
      properties:
        name:
          type: string
          description: For a bot's `level`.
        label:
          type: string
          description: Translated.
      required:
      - label
      - name
    ListedEmote:
      type: object
      properties:
        code:
          type: string
          description: To send to `POST /matches/{id}/emotes`.
        label:
          type: string
          description: What it says, in the caller's language.
      required:
      - code
      - label
    Mark:
      type: object
      description: One of the server's own bots. Its skill is fixed.
      properties:
        level:
          type: string
          description: Its level.
        mu:
          type: number
          format: double
          description: A bot account that plays as well comes to this `mu`.
      required:
      - level
      - mu
    Match:
      type: object
      description: 'The view: one reply draws the whole screen.'
      properties:
        id:
          type: string
          description: Opaque.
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
        host:
          type: string
          nullable: true
          description: 'The account that may invite, remove and start: the creator,
            until they leave.'
        can_start:
          type: boolean
          description: Whether you may start it now.
        join_code:
          type: string
          nullable: true
          description: Shown to its players and host only.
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
        quick:
          type: boolean
          description: It was set up by quick match.
        ladder_level:
          type: string
          nullable: true
          description: 'Only in a quick match of bot accounts, which no person can
            join: the level that fills it.'
        rated:
          type: boolean
          description: It counts in the ratings of its `rated` seats. Known once it
            has started.
        annulled:
          allOf:
          - $ref: '#/components/schemas/Annulled'
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: When a quick match, or a tournament's table, stops waiting
            for players.
        hurry_at:
          type: string
          format: date-time
          nullable: true
          description: From when you may hurry the player whom it is waiting for.
        rematch_of:
          type: string
          nullable: true
          description: The match that this one is the rematch of.
        rematch:
          type: string
          nullable: true
          description: 'Its own rematch. No event tells of one: the inbox does, with
            `invited`.'
        tournament:
          type: string
          nullable: true
          description: The tournament that it is a table of.
        paused:
          type: boolean
          description: Its tournament is paused. Moves are taken, but no clock runs.
        abort_reason:
          type: string
          nullable: true
          description: One of `never_started`, `idle`, `abandoned`, `cancelled`, `operator`,
            `restored`.
        server_time:
          type: string
          format: date-time
          description: Count deadlines down from this, not from the device's clock.
        round:
          type: integer
          description: From 1; 0 before the first deal.
        new_set:
          type: boolean
          description: This round opens a set other than the first, so last round's
            titles count for nothing.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
          description: By seat number.
        pile:
          allOf:
          - $ref: '#/components/schemas/Pile'
          nullable: true
        revolution:
          type: boolean
          description: A revolution is in force.
        jack_back:
          type: boolean
          description: A jack-back is in force, until the pile clears.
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
          description: This round's tributes, returns and other gifts.
        waiting_for:
          type: array
          items:
            $ref: '#/components/schemas/Ask'
          description: Several at once in an exchange, and for seeds.
        you:
          allOf:
          - $ref: '#/components/schemas/You'
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoundResult'
          description: The finished rounds.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: Best first. Empty until a round has finished.
        rules:
          $ref: '#/components/schemas/Rules'
      required:
      - abort_reason
      - annulled
      - autostart
      - can_start
      - commitment
      - creator
      - direction
      - gifts
      - hints
      - host
      - hurry_at
      - id
      - inverted
      - jack_back
      - join_code
      - ladder_level
      - locked_suits
      - new_set
      - number_locked
      - paused
      - pile
      - played_cards
      - practice
      - preset
      - quick
      - rated
      - rematch
      - rematch_of
      - results
      - revolution
      - round
      - rules
      - seats
      - server_time
      - standings
      - starts_at
      - status
      - tournament
      - turn_seconds
      - version
      - visibility
      - waiting_for
      - you
      example:
        id: 1d716b16-55ec-4d18-9018-562f3e2a9565
        status: playing
        version: 8
        preset: tycoon
        rules:
          players: 4
          rounds: 1
          jokers: 1
          points:
          - 3
          - 2
          - 1
          - 0
          exchange: choice
          later_leader: beggar
          pass_locks_out: false
          runs: true
          two_in_runs: true
          runs_overlap: false
          revolution: true
          run_revolution: 0
          eight_stop: true
          suit_lock: true
          spade_three: true
          fallen_tycoon: true
          forbidden_finish: false
          strict_joker: false
          free_passing: false
          jack_back: false
          five_skip: false
          nine_reverse: false
          ambulance: false
          number_lock: false
          seven_give: false
          ten_discard: false
          set_rounds: 0
          set_bonus: 0
          first_leader: diamond_three
          blind_cards: false
          cataclysm: false
          joker_tops_runs: false
          equal_plays: false
          partial_lock: false
          jokers_never_lock: false
          coup: false
          six_return: false
          queen_bomber: false
          spade_three_foul: false
          uprising: false
          fouls_below_fall: false
          runs_ignore_eight: false
          sandstorm: false
          long_neck: false
          two_clears: false
          unbeatable_clears: false
          king_skip: false
          equal_skips: false
        practice: true
        visibility: public
        creator: dd592f53-f89c-4278-9f35-29873cc0fa17
        host: dd592f53-f89c-4278-9f35-29873cc0fa17
        turn_seconds: null
        hints: true
        autostart: true
        commitment: f291f0063a85dc17da8c0d6bb0f8229568e9b5eef144423259c78665642829a2
        quick: false
        rated: false
        starts_at: null
        hurry_at: null
        rematch_of: null
        tournament: null
        ladder_level: null
        paused: false
        abort_reason: null
        round: 1
        new_set: false
        seats:
        - seat: 0
          kind: human
          player:
            id: dd592f53-f89c-4278-9f35-29873cc0fa17
            display_name: Aki
            username: aki
            is_guest: false
            is_bot: false
          level: null
          invited: null
          away: null
          forfeited: false
          rated: false
          cards_left: 1
          hand: null
          passed: false
          skipped: false
          place: null
          finish_reason: null
          title_code: null
          score: 0
          connected: false
          bot_name: null
          title: null
          rating_change: null
        - seat: 1
          kind: human
          player:
            id: daddc451-ae75-497b-acf3-96846bdf180b
            display_name: Ben
            username: ben
            is_guest: false
            is_bot: false
          level: null
          invited: null
          away: null
          forfeited: false
          rated: false
          cards_left: 2
          hand: null
          passed: false
          skipped: false
          place: null
          finish_reason: null
          title_code: null
          score: 0
          connected: false
          bot_name: null
          title: null
          rating_change: null
        - seat: 2
          kind: human
          player:
            id: ed68470f-b70b-401f-b2f3-c565886c0a6d
            display_name: Chie
            username: null
            is_guest: true
            is_bot: false
          level: null
          invited: null
          away: null
          forfeited: false
          rated: false
          cards_left: 1
          hand: null
          passed: false
          skipped: false
          place: null
          finish_reason: null
          title_code: null
          score: 0
          connected: false
          bot_name: null
          title: null
          rating_change: null
        - seat: 3
          kind: human
          player:
            id: c7baba3e-8424-41e3-9aee-420abb4264bf
            display_name: Dan
            username: null
            is_guest: true
            is_bot: false
          level: null
          invited: null
          away: null
          forfeited: false
          rated: false
          cards_left: 1
          hand: null
          passed: false
          skipped: false
          place: null
          finish_reason: null
          title_code: null
          score: 0
          connected: false
          bot_name: null
          title: null
          rating_change: null
        pile:
          seat: 0
          kind: single
          cards:
          - 9S
          joker_as: []
        revolution: false
        jack_back: false
        inverted: false
        locked_suits: []
        number_locked: false
        direction: 1
        played_cards:
        - 9S
        gifts: []
        waiting_for:
        - seat: 1
          turn: 2
          action: play
          deadline: null
        you:
          seat: 1
          hand:
          - 4H
          - KH
          turn: 2
          action: play
          count: null
          can_pass: true
          plays:
          - kind: single
            cards:
            - KH
            joker_as: []
          playable_cards:
          - KH
          finish_forbidden: false
          prompt: null
          options: []
          public_key: null
        results: []
        standings: []
        join_code: R7QQMYEN
        can_start: false
        rematch: null
        annulled: null
        server_time: '2026-12-31T00:55:56.147Z'
    MatchRecord:
      type: object
      description: 'A match that is over, with nothing hidden. Keep it whole: the
        hashes cover unknown fields too.'
      properties:
        format:
          type: string
          description: One of `daifugo-record/1`.
        match:
          type: string
          description: The match's id.
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: Every event, exactly as stored.
        players:
          type: array
          items:
            $ref: '#/components/schemas/RecordPlayer'
          description: A convenience, outside the signature.
        signature:
          allOf:
          - $ref: '#/components/schemas/Signature'
          nullable: true
          description: Over `daifugo-record/1|<match>|<last hash>`. Null only if it
            was destroyed.
        ledger:
          type: string
          nullable: true
          description: The proof that its ending is in the ledger, in the C2SP format
            tlog-proof. Null for a few seconds.
      required:
      - events
      - format
      - ledger
      - match
      - players
      - signature
      example:
        format: daifugo-record/1
        match: 21e91452-4baa-4881-96f4-eb4fd7a5bb64
        events:
        - seq: 1
          type: match_created
          at: '2026-12-31T00:56:18.475Z'
          hash: 882bca80c9b04321e8c107538e806bd3d743d89334c76c8d4b7141021e033704
          autostart: true
          commitment: aa060e56e155325b0463039f0af2c299670b8cd865421122591e3a8a83ad5a36
          creator: dd592f53-f89c-4278-9f35-29873cc0fa17
          hints: true
          match: 21e91452-4baa-4881-96f4-eb4fd7a5bb64
          practice: true
          preset: tycoon
          rules:
            ambulance: false
            blind_cards: false
            cataclysm: false
            coup: false
            eight_stop: true
            equal_plays: false
            equal_skips: false
            exchange: choice
            fallen_tycoon: true
            first_leader: diamond_three
            five_skip: false
            forbidden_finish: false
            fouls_below_fall: false
            free_passing: false
            jack_back: false
            joker_tops_runs: false
            jokers: 1
            jokers_never_lock: false
            king_skip: false
            later_leader: beggar
            long_neck: false
            nine_reverse: false
            number_lock: false
            partial_lock: false
            pass_locks_out: false
            players: 3
            points:
            - 2
            - 1
            - 0
            queen_bomber: false
            revolution: true
            rounds: 1
            run_revolution: 0
            runs: true
            runs_ignore_eight: false
            runs_overlap: false
            sandstorm: false
            set_bonus: 0
            set_rounds: 0
            seven_give: false
            six_return: false
            spade_three: true
            spade_three_foul: false
            strict_joker: false
            suit_lock: true
            ten_discard: false
            two_clears: false
            two_in_runs: true
            unbeatable_clears: false
            uprising: false
          rules_version: 2
          turn_seconds: null
          visibility: unlisted
        - seq: 2
          type: seat_taken
          at: '2026-12-31T00:56:18.475Z'
          hash: b90c5b6a479b6c28e314396f4ef86988b9cf208735233f16e597cbdd7627ca70
          asks: []
          player: dd592f53-f89c-4278-9f35-29873cc0fa17
          seat: 0
        - seq: 3
          type: seat_taken
          at: '2026-12-31T00:56:18.488Z'
          hash: 8116615f79902410299b024a0e8c6dfd5f27ba06876f65dfd7c240c4543c2db8
          asks: []
          player: daddc451-ae75-497b-acf3-96846bdf180b
          seat: 1
        - seq: 4
          type: seat_taken
          at: '2026-12-31T00:56:18.496Z'
          hash: 6c12a19743f0240f9def5c54766593fac98f978c66e9ef8fe981c50fd9b5e07b
          player: ed68470f-b70b-401f-b2f3-c565886c0a6d
          seat: 2
        - seq: 5
          type: match_started
          at: '2026-12-31T00:56:18.496Z'
          hash: e681ff3eb21a637a50a64b711381216643ad1988d720e64e4722e530ff33f04a
        - seq: 6
          type: round_dealt
          at: '2026-12-31T00:56:18.496Z'
          hash: d92de63cf584400e346af7cafe8981057b876eebf6f7e368a84602fd1495727b
          asks:
          - action: play
            deadline: null
            seat: 0
            turn: 1
          counts:
          - 1
          - 1
          - 1
          hands:
          - - 3D
          - - 4H
          - - 5C
          round: 1
          stacked: true
        - seq: 7
          type: played
          at: '2026-12-31T00:56:18.506Z'
          hash: 0c7fdc3cdfab9756a210ade96b695b6bccd1ac9d873b2656421881f17c834a9e
          by: player
          cards:
          - 3D
          joker_as: []
          kind: single
          seat: 0
          turn: 1
        - seq: 8
          type: seat_finished
          at: '2026-12-31T00:56:18.506Z'
          hash: e9a2a14789e9fb7021e82d23a9588a5db1ca3aa1e33fd7f60ca8adc07113ceec
          asks:
          - action: play
            deadline: null
            seat: 1
            turn: 2
          place: 1
          reason: out
          seat: 0
        - seq: 9
          type: played
          at: '2026-12-31T00:56:18.515Z'
          hash: ab888d8116f0f503459a9494f91754c8eec325a57c6609e48f590904e4899b03
          by: player
          cards:
          - 4H
          joker_as: []
          kind: single
          seat: 1
          turn: 2
        - seq: 10
          type: seat_finished
          at: '2026-12-31T00:56:18.515Z'
          hash: c7450586cbc3b8c51bce5093ed39c0db94140a3c3b3ce3ebd30396f41ac60193
          place: 2
          reason: out
          seat: 1
        - seq: 11
          type: seat_finished
          at: '2026-12-31T00:56:18.515Z'
          hash: 195243bcec1c1b52a076a4a5c1db2e52a41b6166c22fda92e3c8918a1b317226
          place: 3
          reason: last
          seat: 2
        - seq: 12
          type: round_ended
          at: '2026-12-31T00:56:18.515Z'
          hash: 11e87e793e86dc515e1ad307cff945f15d5e2327b3592889204131adf6c376fc
          order:
          - 0
          - 1
          - 2
          points:
          - 2
          - 1
          - 0
          round: 1
          standings:
          - place: 1
            score: 2
            seat: 0
          - place: 2
            score: 1
            seat: 1
          - place: 3
            score: 0
            seat: 2
        - seq: 13
          type: match_ended
          at: '2026-12-31T00:56:18.515Z'
          hash: 8b0a00c19b5aa7040d440e7b1f2dfd2a5ef8306665a48aec28a95b891083788c
          asks: []
          seed: 9f8d0f2a357e880ce65216895499f6df7975e35c9a218a64bf753f082c6c1183
          standings:
          - place: 1
            score: 2
            seat: 0
          - place: 2
            score: 1
            seat: 1
          - place: 3
            score: 0
            seat: 2
        players:
        - seat: 0
          display_name: Aki
        - seat: 1
          display_name: Ben
        - seat: 2
          display_name: Chie
        signature:
          key: 950817c7bf11034f02df4bf33b24c426413951ba52cc0a79f83dc707cae02c6f
          value: bfcfc26ff9e30ca257f6eacb382932462ffbb90823ed7868e28897133d63646b9f3ef43ea332f2bbafe49f32cbf654c471c542fe6c4f3b463776fc8c0a60b008
        ledger: |
          c2sp.org/tlog-proof@v1
          index 7
          fZS/PsPQSWyJ98TnUtUTXFVStzpJiDZ232f/aVtkFHs=
          5+xTgwiPf8XnMbncGcZ3fDBVQM7u42ZUw1DZJSqq4FI=
          WMO55xTJPrS9FtnmB79Wpg7NJJwuY8slXBWsnd3Fz84=

          daifugo/950817c7bf11034f02df4bf33b24c426
          8
          SygGJbysS8tg72mUjyS8+H0vcVcScQnRed1Nt4czsKQ=

          — daifugo/950817c7bf11034f02df4bf33b24c426 C8EmlLqHTxePUhjj7V6gJGcXRaDprRrhJcUB4YTPVL/0fsPZS0/D3TLRJ/02p3sR5+MMK0lMJj8lDe7ULP1gS44+wwM=
    MatchSummary:
      type: object
      properties:
        id:
          type: string
          description: The match's id.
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
        turn_seconds:
          type: integer
          nullable: true
          description: The time allowed for a move.
        quick:
          type: boolean
          description: It was set up by quick match.
        ladder_level:
          type: string
          nullable: true
          description: 'Only in a quick match of bot accounts, which no person can
            join: the level that fills it.'
        rated:
          type: boolean
          description: It was played for ratings.
        annulled:
          allOf:
          - $ref: '#/components/schemas/Annulled'
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: When a waiting quick match will be filled with bots.
        rematch_of:
          type: string
          nullable: true
          description: The match that this one is the rematch of.
        abort_reason:
          type: string
          nullable: true
          description: One of `never_started`, `idle`, `abandoned`, `cancelled`, `operator`,
            `restored`.
        created_at:
          type: string
          format: date-time
          description: When the table was set up.
        ended_at:
          type: string
          format: date-time
          nullable: true
          description: Null until it is over.
        round:
          type: integer
          description: From 1; 0 before the first deal.
        rounds:
          type: integer
          description: How many it is played over.
        open_seats:
          type: integer
          description: How many seats anyone may still take.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatSummary'
          description: By seat number.
        waiting_for:
          type: array
          items:
            $ref: '#/components/schemas/Ask'
          description: The decisions open now.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: Best first. Empty until a round has finished.
        your_turn:
          type: boolean
          description: Whether it is waiting for the caller's move.
      required:
      - abort_reason
      - annulled
      - created_at
      - creator
      - ended_at
      - id
      - ladder_level
      - open_seats
      - practice
      - preset
      - quick
      - rated
      - rematch_of
      - round
      - rounds
      - seats
      - standings
      - starts_at
      - status
      - turn_seconds
      - version
      - visibility
      - waiting_for
      - your_turn
    MatchSummaryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/MatchSummary'
          description: This page's rows.
        next:
          type: string
          nullable: true
          description: The next page's address.
      required:
      - next
      - results
      example:
        results:
        - id: 97e1214b-9874-4446-883b-216b3296e67f
          status: aborted
          version: 6
          preset: tycoon
          practice: false
          visibility: public
          creator: null
          turn_seconds: 30
          quick: false
          rated: false
          starts_at: null
          rematch_of: null
          abort_reason: cancelled
          round: 0
          waiting_for: []
          standings: []
          ladder_level: null
          annulled: null
          rounds: 1
          open_seats: 0
          seats:
          - seat: 0
            kind: reserved
            player: null
            level: null
            bot_name: null
            invited:
              id: daddc451-ae75-497b-acf3-96846bdf180b
              display_name: Ben
              username: ben
              is_guest: false
              is_bot: false
            away: null
            forfeited: false
            rated: false
            rating_change: null
            title: null
            title_code: null
            score: 0
          - seat: 1
            kind: reserved
            player: null
            level: null
            bot_name: null
            invited:
              id: c7baba3e-8424-41e3-9aee-420abb4264bf
              display_name: Dan
              username: null
              is_guest: true
              is_bot: false
            away: null
            forfeited: false
            rated: false
            rating_change: null
            title: null
            title_code: null
            score: 0
          - seat: 2
            kind: reserved
            player: null
            level: null
            bot_name: null
            invited:
              id: ed68470f-b70b-401f-b2f3-c565886c0a6d
              display_name: Chie
              username: null
              is_guest: true
              is_bot: false
            away: null
            forfeited: false
            rated: false
            rating_change: null
            title: null
            title_code: null
            score: 0
          - seat: 3
            kind: reserved
            player: null
            level: null
            bot_name: null
            invited:
              id: dd592f53-f89c-4278-9f35-29873cc0fa17
              display_name: Aki
              username: aki
              is_guest: false
              is_bot: false
            away: null
            forfeited: false
            rated: false
            rating_change: null
            title: null
            title_code: null
            score: 0
          created_at: '2026-12-31T00:56:19.830Z'
          ended_at: '2026-12-31T00:56:19.847Z'
          your_turn: false
        next: http://testserver/api/v1/matches?cursor=WyIyMDI2LTEyLTMxIDAwOjU2OjE5LjgzMDAwMCswMDowMCIsIjk3ZTEyMTRiLTk4NzQtNDQ0Ni04ODNiLTIxNmIzMjk2ZTY3ZiJd&limit=1
    ModerationEntry:
      type: object
      properties:
        at:
          type: string
          format: date-time
          description: When it was done.
        kind:
          type: string
          description: One of `renamed`, `suspended`, `reinstated`.
        reason:
          type: string
          description: The operator's own words, or empty.
        until:
          type: string
          format: date-time
          nullable: true
          description: When a suspension was to end.
        old_display_name:
          type: string
          description: Empty unless a rename took it away.
        old_username:
          type: string
          description: Empty unless a rename took it away.
      required:
      - at
      - kind
      - old_display_name
      - old_username
      - reason
      - until
    MoveRequest:
      type: object
      properties:
        turn:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: '`you.turn`. Each turn takes one move, ever.'
        action:
          type: string
          minLength: 1
          description: One of `play`, `pass`, `give`, `discard`, `reveal`, `choose`.
          pattern: ^(play|pass|give|discard|reveal|choose)$
        cards:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 16
          nullable: true
          description: None for a pass.
          maxItems: 54
        joker_as:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 16
          nullable: true
          description: What each joker stands for. Left out, the strongest legal reading
            is taken.
          maxItems: 2
        kind:
          type: string
          nullable: true
          description: Keeps only the readings of this kind. One of `single`, `set`,
            `run`.
          pattern: ^$|^(single|set|run)$
        choices:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 64
          nullable: true
          description: 'For `choose`: the `value` of `you.count` different `you.options`,
            in any order.'
          maxItems: 64
        client_seed:
          type: string
          nullable: true
          description: 'For `reveal`: 16 to 64 of `A-Za-z0-9_-`.'
          maxLength: 64
        seen:
          type: integer
          maximum: 2147483647
          minimum: 1
          nullable: true
          description: 'If your seat has a key: the `seq` of the event that asked
            for this move, or a later one.'
        signature:
          type: string
          nullable: true
          description: 'If your seat has a key: Ed25519, in hex, over `daifugo-move/1|<match
            id>|<hash of event seen>|<turn>|<action>|<items>`. The items are the cards,
            choices or seed, then any `joker_as`: each list spelt as the view spells
            it and sorted as text, and all joined with commas.'
          pattern: ^$|^[0-9a-fA-F]{128}$
      required:
      - action
      - turn
      additionalProperties: false
      example:
        turn: 1
        action: play
        cards:
        - 9S
        joker_as: []
    MoveResult:
      type: object
      description: A move's events, and the view as it is now.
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
      example:
        events:
        - type: played
          seat: 0
          kind: single
          cards:
          - 9S
          joker_as: []
          seq: 8
          at: '2026-12-31T00:55:56.141Z'
          turn: 1
          by: player
          asks:
          - seat: 1
            turn: 2
            action: play
            deadline: null
          hash: ae5ae0d8cd3f5867ac0bb0530008b28df72ce4e48912ca5801deecf568060e53
        match:
          id: 1d716b16-55ec-4d18-9018-562f3e2a9565
          status: playing
          version: 8
          preset: tycoon
          rules:
            players: 4
            rounds: 1
            jokers: 1
            points:
            - 3
            - 2
            - 1
            - 0
            exchange: choice
            later_leader: beggar
            pass_locks_out: false
            runs: true
            two_in_runs: true
            runs_overlap: false
            revolution: true
            run_revolution: 0
            eight_stop: true
            suit_lock: true
            spade_three: true
            fallen_tycoon: true
            forbidden_finish: false
            strict_joker: false
            free_passing: false
            jack_back: false
            five_skip: false
            nine_reverse: false
            ambulance: false
            number_lock: false
            seven_give: false
            ten_discard: false
            set_rounds: 0
            set_bonus: 0
            first_leader: diamond_three
            blind_cards: false
            cataclysm: false
            joker_tops_runs: false
            equal_plays: false
            partial_lock: false
            jokers_never_lock: false
            coup: false
            six_return: false
            queen_bomber: false
            spade_three_foul: false
            uprising: false
            fouls_below_fall: false
            runs_ignore_eight: false
            sandstorm: false
            long_neck: false
            two_clears: false
            unbeatable_clears: false
            king_skip: false
            equal_skips: false
          practice: true
          visibility: public
          creator: dd592f53-f89c-4278-9f35-29873cc0fa17
          host: dd592f53-f89c-4278-9f35-29873cc0fa17
          turn_seconds: null
          hints: true
          autostart: true
          commitment: f291f0063a85dc17da8c0d6bb0f8229568e9b5eef144423259c78665642829a2
          quick: false
          rated: false
          starts_at: null
          hurry_at: '2026-12-31T00:57:56.141Z'
          rematch_of: null
          tournament: null
          ladder_level: null
          paused: false
          abort_reason: null
          round: 1
          new_set: false
          seats:
          - seat: 0
            kind: human
            player:
              id: dd592f53-f89c-4278-9f35-29873cc0fa17
              display_name: Aki
              username: aki
              is_guest: false
              is_bot: false
            level: null
            invited: null
            away: null
            forfeited: false
            rated: false
            cards_left: 1
            hand: null
            passed: false
            skipped: false
            place: null
            finish_reason: null
            title_code: null
            score: 0
            connected: false
            bot_name: null
            title: null
            rating_change: null
          - seat: 1
            kind: human
            player:
              id: daddc451-ae75-497b-acf3-96846bdf180b
              display_name: Ben
              username: ben
              is_guest: false
              is_bot: false
            level: null
            invited: null
            away: null
            forfeited: false
            rated: false
            cards_left: 2
            hand: null
            passed: false
            skipped: false
            place: null
            finish_reason: null
            title_code: null
            score: 0
            connected: false
            bot_name: null
            title: null
            rating_change: null
          - seat: 2
            kind: human
            player:
              id: ed68470f-b70b-401f-b2f3-c565886c0a6d
              display_name: Chie
              username: null
              is_guest: true
              is_bot: false
            level: null
            invited: null
            away: null
            forfeited: false
            rated: false
            cards_left: 1
            hand: null
            passed: false
            skipped: false
            place: null
            finish_reason: null
            title_code: null
            score: 0
            connected: false
            bot_name: null
            title: null
            rating_change: null
          - seat: 3
            kind: human
            player:
              id: c7baba3e-8424-41e3-9aee-420abb4264bf
              display_name: Dan
              username: null
              is_guest: true
              is_bot: false
            level: null
            invited: null
            away: null
            forfeited: false
            rated: false
            cards_left: 1
            hand: null
            passed: false
            skipped: false
            place: null
            finish_reason: null
            title_code: null
            score: 0
            connected: false
            bot_name: null
            title: null
            rating_change: null
          pile:
            seat: 0
            kind: single
            cards:
            - 9S
            joker_as: []
          revolution: false
          jack_back: false
          inverted: false
          locked_suits: []
          number_locked: false
          direction: 1
          played_cards:
          - 9S
          gifts: []
          waiting_for:
          - seat: 1
            turn: 2
            action: play
            deadline: null
          you:
            seat: 0
            hand:
            - 3D
            turn: null
            action: null
            count: null
            can_pass: false
            plays: []
            playable_cards: []
            finish_forbidden: false
            prompt: null
            options: []
            public_key: null
          results: []
          standings: []
          join_code: R7QQMYEN
          can_start: false
          rematch: null
          annulled: null
          server_time: '2026-12-31T00:55:56.142Z'
    NewAccountRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          description: Letters and digits of any script, and `_.-`. Case and width
            are ignored.
          maxLength: 30
        password:
          type: string
          format: password
          minLength: 1
          description: 8 characters or more; not common, all digits or like the names.
          maxLength: 256
        email:
          type: string
          nullable: true
          description: It is mailed a code to verify it with.
          maxLength: 254
        display_name:
          type: string
          nullable: true
          description: When left out, the name that the guest chose, or else the username.
          maxLength: 40
        device:
          type: string
          nullable: true
          description: Unique to this device. Signing in again under the same name
            replaces its token.
          maxLength: 100
      required:
      - password
      - username
      additionalProperties: false
      example:
        username: aki
        password: eight stops the trick
        email: aki@example.org
    NewAdjustmentRequest:
      type: object
      properties:
        player:
          type: string
          minLength: 1
          description: The entrant's account id.
          maxLength: 64
        points:
          type: integer
          maximum: 10000
          minimum: -10000
          description: Negative for a penalty.
        reason:
          type: string
          minLength: 1
          description: Everyone who can see the tournament can read it. It is kept
            for ever.
          maxLength: 200
      required:
      - player
      - points
      - reason
      additionalProperties: false
      example:
        player: daddc451-ae75-497b-acf3-96846bdf180b
        points: -20
        reason: Advice from a spectator
    NewEmoteRequest:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          description: From the `emotes` of `GET /service`. One of `hello`, `good_luck`,
            `nice_play`, `wow`, `oops`, `thinking`, `sorry`, `thanks`, `good_game`,
            `one_more`.
          pattern: ^(hello|good_luck|nice_play|wow|oops|thinking|sorry|thanks|good_game|one_more)$
      required:
      - code
      additionalProperties: false
      example:
        code: good_luck
    NewGuestRequest:
      type: object
      properties:
        display_name:
          type: string
          nullable: true
          description: Made up when left out.
          maxLength: 40
        device:
          type: string
          nullable: true
          description: Unique to this device. Signing in again under the same name
            replaces its token.
          maxLength: 100
      additionalProperties: false
      example:
        display_name: Aki
    NewIdentityRequest:
      type: object
      properties:
        provider:
          type: string
          minLength: 1
          description: One of the `providers` in `GET /service`.
          maxLength: 30
        id_token:
          type: string
          minLength: 1
          description: From the provider. It works once.
          maxLength: 16000
        nonce:
          type: string
          minLength: 1
          description: New and random each time. The provider was given this, or its
            SHA-256 in hex.
          maxLength: 256
        authorization_code:
          type: string
          nullable: true
          description: From Apple. Without it, erasure has no token to revoke.
          maxLength: 512
        redirect_uri:
          type: string
          nullable: true
          description: The one that Apple was given, if any.
          maxLength: 2000
        password:
          type: string
          format: password
          nullable: true
          description: Needed unless this device signed in within 10 minutes.
          maxLength: 256
      required:
      - id_token
      - nonce
      - provider
      additionalProperties: false
      example:
        provider: google
        id_token: eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiIwMDEyMzQuYWtpIn0.c2lnbmF0dXJl
        nonce: GhtLH82d8Ah4SeFciwpRnLXZEdV290hJhmqCNlr-l4w
    NewMatchRequest:
      type: object
      description: 'Every field is optional: `{}` is `tycoon` against three normal
        bots.'
      properties:
        preset:
          type: string
          nullable: true
          default: tycoon
          description: One of `classic`, `tycoon`, `uecda`, `party`, `federation`,
            `president`.
          pattern: ^$|^(classic|tycoon|uecda|party|federation|president)$
        rules:
          allOf:
          - $ref: '#/components/schemas/SwitchesRequest'
          nullable: true
        seats:
          type: array
          items:
            $ref: '#/components/schemas/NewSeatRequest'
          nullable: true
          description: One for each player. A creator who takes none is the table's
            organiser.
          maxItems: 6
          minItems: 3
        visibility:
          type: string
          nullable: true
          default: unlisted
          description: One of `public`, `unlisted`, `private`.
          pattern: ^$|^(public|unlisted|private)$
        turn_seconds:
          type: integer
          maximum: 604800
          minimum: 5
          nullable: true
          description: The time for each move, after which the server makes it. No
            clock when left out.
        seed_hash:
          type: string
          nullable: true
          description: The hex SHA-256 of a seed of your own, 16 to 64 of `A-Za-z0-9_-`,
            which you will be asked to `reveal` when the match starts. A seat keeps
            the hash that it was taken with.
          pattern: ^$|^[0-9a-fA-F]{64}$
        public_key:
          type: string
          nullable: true
          description: An Ed25519 public key of your own, in hex. It must then sign
            each of your moves.
          pattern: ^$|^[0-9a-fA-F]{64}$
        hints:
          type: boolean
          nullable: true
          default: true
          description: Whether players may ask for hints.
        autostart:
          type: boolean
          nullable: true
          default: true
          description: Start as soon as the last seat is taken.
        deals:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Hand'
            maxItems: 6
          nullable: true
          description: 'Stacks the first rounds: for each, the hands by seat. It makes
            the match a practice.'
          maxItems: 100
      additionalProperties: false
      example:
        preset: tycoon
        rules:
          rounds: 3
        seats:
        - kind: me
        - kind: open
        - kind: open
        - kind: bot
          level: hard
        turn_seconds: 30
    NewPushAddressRequest:
      type: object
      properties:
        provider:
          type: string
          minLength: 1
          description: Who carries this device's pushes. One of `fcm`, `apns`, `webpush`.
          pattern: ^(fcm|apns|webpush)$
        token:
          type: string
          minLength: 1
          description: FCM's registration token, APNs's device token in hex, or `JSON.stringify`
            of a browser's `PushSubscription`.
          maxLength: 4096
        locale:
          type: string
          nullable: true
          description: Such as `ja-JP`. By default, this request's language. An unknown
            one gets English.
          maxLength: 100
        types:
          type: array
          items:
            type: string
            minLength: 1
            description: One of `invited`, `declined`, `removed`, `now_host`, `called_off`,
              `started`, `your_turn`, `away`, `ended`, `rated`, `annulled`, `friend_request`,
              `friend_accepted`, `renamed`, `tournament_ended`, `entry_removed`, `points_adjusted`.
            pattern: ^(invited|declined|removed|now_host|called_off|started|your_turn|away|ended|rated|annulled|friend_request|friend_accepted|renamed|tournament_ended|entry_removed|points_adjusted)$
          nullable: true
          description: The types of notice to push. By default all, and any that are
            added later.
          maxItems: 50
      required:
      - provider
      - token
      additionalProperties: false
      example:
        provider: apns
        token: 0f740f740f740f740f740f740f740f740f740f740f740f740f740f740f740f74
        locale: ja-JP
    NewReportRequest:
      type: object
      properties:
        player:
          type: string
          minLength: 1
          description: The id of the account to report.
        reason:
          type: string
          minLength: 1
          description: From your app's own list, such as `name` or `cheating`.
          maxLength: 100
        match:
          type: string
          nullable: true
          description: The id of a match that the player had a part in.
        text:
          type: string
          nullable: true
          description: In the reporter's own words.
          maxLength: 1000
      required:
      - player
      - reason
      additionalProperties: false
      example:
        player: 0205a85b-3fed-43e0-97d4-c1effb9315c3
        reason: name
        text: It is an insult.
    NewSeatRequest:
      type: object
      properties:
        kind:
          type: string
          minLength: 1
          description: At most one seat is `me`. One of `me`, `open`, `bot`, `player`.
          pattern: ^(me|open|bot|player)$
        id:
          type: string
          nullable: true
          description: 'For a `player`: the account to reserve the seat for and invite.'
        level:
          type: string
          nullable: true
          description: For a bot; `normal` when left out. One of `easy`, `normal`,
            `hard`, `master`.
          pattern: ^$|^(easy|normal|hard|master)$
      required:
      - kind
      additionalProperties: false
    NewStageRequest:
      type: object
      properties:
        client_seed:
          type: string
          nullable: true
          description: Random text of your own, which goes into the draw. Then the
            server cannot have chosen it.
          pattern: ^$|^[A-Za-z0-9_-]{16,64}$
      additionalProperties: false
      example:
        client_seed: '3141592653589793'
    NewTournamentRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: What it is called. It is kept for ever.
          maxLength: 80
        stages:
          type: integer
          maximum: 20
          minimum: 1
          description: Each entrant plays one match in each.
        preset:
          type: string
          nullable: true
          default: tycoon
          description: One of `classic`, `tycoon`, `uecda`, `party`, `federation`,
            `president`.
          pattern: ^$|^(classic|tycoon|uecda|party|federation|president)$
        rules:
          allOf:
          - $ref: '#/components/schemas/SwitchesRequest'
          nullable: true
        turn_seconds:
          type: integer
          maximum: 604800
          minimum: 5
          nullable: true
          default: 60
          description: The time for each move, after which the server makes it.
        join_seconds:
          type: integer
          maximum: 1814400
          minimum: 5
          nullable: true
          description: The time for taking a seat, after which a bot plays it. When
            left out, 3 times `turn_seconds`.
        visibility:
          type: string
          nullable: true
          default: unlisted
          description: Its tables have the same. One of `public`, `unlisted`, `private`.
          pattern: ^$|^(public|unlisted|private)$
        allow_bots:
          type: boolean
          nullable: true
          default: false
          description: Whether bot accounts may enter.
      required:
      - name
      - stages
      additionalProperties: false
      example:
        name: 春の大会
        stages: 2
        rules:
          rounds: 1
        preset: tycoon
        turn_seconds: 30
        visibility: public
    Notice:
      type: object
      description: A reason to fetch a match. It may have moved on since.
      properties:
        seq:
          type: integer
          maximum: 9007199254740992
          format: int64
          description: Rises, with gaps.
        type:
          type: string
          description: Skip one that you do not know. One of `invited`, `declined`,
            `removed`, `now_host`, `called_off`, `started`, `your_turn`, `away`, `ended`,
            `rated`, `annulled`, `friend_request`, `friend_accepted`, `renamed`, `tournament_ended`,
            `entry_removed`, `points_adjusted`.
        match:
          type: string
          description: The match's id. Empty for a notice that is about none, such
            as a `friend_request`.
        tournament:
          type: string
          nullable: true
          description: The tournament's id, if it is about one and not one of its
            matches.
        at:
          type: string
          format: date-time
          description: When it happened.
        turn:
          type: integer
          nullable: true
          description: For `your_turn`.
        deadline:
          type: string
          format: date-time
          nullable: true
          description: For `your_turn`, if it has one.
        reason:
          type: string
          nullable: true
          description: For `called_off` and `ended`, the match's `abort_reason`. For
            `away`, the seat's `away`. For `annulled` and `renamed`, the operator's
            own words. For `tournament_ended`, its `abort_reason`.
        from:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Who caused it. Null if no person did, or their account has
            been erased.
      required:
      - at
      - deadline
      - from
      - match
      - reason
      - seq
      - tournament
      - turn
      - type
    NoticePage:
      type: object
      properties:
        notices:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: Oldest first, at most 100.
        cursor:
          type: integer
          maximum: 9007199254740992
          format: int64
          description: The next request's `after`.
        more:
          type: boolean
          description: 'There are more already: ask again at once.'
      required:
      - cursor
      - more
      - notices
      example:
        notices:
        - seq: 230
          type: friend_request
          match: ''
          tournament: null
          at: '2026-12-31T00:55:55.903Z'
          turn: null
          deadline: null
          from:
            id: daddc451-ae75-497b-acf3-96846bdf180b
            display_name: Ben
            username: ben
            is_guest: false
            is_bot: false
          reason: null
        - seq: 232
          type: started
          match: 8d85bc61-b2a1-430e-bc4d-f484e1f9bc02
          tournament: null
          at: '2026-12-31T00:55:56.017Z'
          turn: null
          deadline: null
          from: null
          reason: null
        cursor: 457
        more: false
    OperatorChange:
      type: object
      properties:
        at:
          type: string
          format: date-time
          description: When it was made.
        change:
          type: string
          description: Which fields were changed.
      required:
      - at
      - change
    Option:
      type: object
      description: One answer to a rule's question.
      properties:
        value:
          type: string
          description: For the move's `choices`.
        label:
          type: string
          description: Translated.
      required:
      - label
      - value
    OwnDevice:
      type: object
      properties:
        id:
          type: string
          description: Names the token, and cannot be used as one.
        device:
          type: string
          nullable: true
          description: The name that it signed in with.
        created_at:
          type: string
          format: date-time
          description: When it signed in.
        last_used_at:
          type: string
          format: date-time
          description: Up to a minute behind.
        current:
          type: boolean
          description: Whether this request came with it.
      required:
      - created_at
      - current
      - device
      - id
      - last_used_at
    OwnDevicePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/OwnDevice'
          description: This page's rows.
        next:
          type: string
          nullable: true
          description: The next page's address.
      required:
      - next
      - results
      example:
        results:
        - id: dfc334ed-b953-4651-a448-ac8fd710d2d4
          device: Pixel 9
          created_at: '2026-12-31T00:55:55.787685Z'
          last_used_at: '2026-12-31T00:55:55.787560Z'
          current: false
        - id: 29374251-61a5-4253-a937-97fe6a2de02d
          device: null
          created_at: '2026-12-31T00:55:55.488939Z'
          last_used_at: '2026-12-31T00:55:55.488740Z'
          current: true
        next: null
    PasswordChangeRequest:
      type: object
      properties:
        password:
          type: string
          format: password
          nullable: true
          description: The present one, if the account has one.
          maxLength: 256
        new_password:
          type: string
          format: password
          minLength: 1
          description: Checked as at sign-up.
          maxLength: 256
      required:
      - new_password
      additionalProperties: false
      example:
        password: eight stops the trick
        new_password: three of spades wins
    PasswordResetRequest:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          description: From the mail. Case, width, spaces and dashes are ignored.
          maxLength: 64
        new_password:
          type: string
          format: password
          minLength: 1
          description: Checked as at sign-up.
          maxLength: 256
        device:
          type: string
          nullable: true
          description: Unique to this device. Signing in again under the same name
            replaces its token.
          maxLength: 100
      required:
      - code
      - new_password
      additionalProperties: false
      example:
        code: REQN-G9T8-7MAM-94Y4
        new_password: eight stops the trick
    PatchedAccountChangeRequest:
      type: object
      properties:
        display_name:
          type: string
          nullable: true
          description: What other players see.
          maxLength: 40
        username:
          type: string
          nullable: true
          description: Only in place of one that the server made up, such as `player-01234567`.
          maxLength: 30
        email:
          type: string
          nullable: true
          description: A new one is mailed a code. Until that is used, it does not
            replace a verified one. An empty one, with `password`, removes it.
          maxLength: 254
        password:
          type: string
          format: password
          nullable: true
          description: The present one. Needed to change `email`.
          maxLength: 256
      additionalProperties: false
      example:
        display_name: Aki
    PendingCode:
      type: object
      properties:
        purpose:
          type: string
          description: One of `verify`, `reset`.
        expires_at:
          type: string
          format: date-time
          description: When it stops working.
      required:
      - expires_at
      - purpose
    PeopleExport:
      type: object
      description: Others' blocks and reports about the account are their data, and
        are left out.
      properties:
        friends:
          type: array
          items:
            $ref: '#/components/schemas/Friend'
          description: Requests too.
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/Block'
          description: Those that you made.
        reports:
          type: array
          items:
            $ref: '#/components/schemas/Report'
          description: Those that you made.
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/SentInvitation'
          description: Those that you sent lately, and that have had no answer.
        refusals:
          type: array
          items:
            $ref: '#/components/schemas/GivenRefusal'
          description: Those that you gave to strangers lately.
        accepted_terms:
          type: array
          items:
            $ref: '#/components/schemas/AcceptedTerms'
          description: Newest first.
        moderation:
          type: array
          items:
            $ref: '#/components/schemas/ModerationEntry'
          description: What operators have done to the account, newest first.
      required:
      - accepted_terms
      - blocks
      - friends
      - invitations
      - moderation
      - refusals
      - reports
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
      description: Some cards, under one reading of their jokers.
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
      description: An account, as others see it.
      properties:
        id:
          type: string
          description: The account's id.
        display_name:
          type: string
          description: Show it as text, never as markup. Anyone can copy it.
        username:
          type: string
          nullable: true
          description: No two players share one. Null for a guest or a former player.
        is_guest:
          type: boolean
          description: A guest has no username, and is never rated.
        is_bot:
          type: boolean
          description: A program plays for it. Mark it wherever you show its name.
      required:
      - display_name
      - id
      - is_bot
      - is_guest
      - username
    PlayerPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Player'
          description: This page's rows.
        next:
          type: string
          nullable: true
          description: The next page's address.
      required:
      - next
      - results
      example:
        results:
        - id: daddc451-ae75-497b-acf3-96846bdf180b
          display_name: Ben
          username: ben
          is_guest: false
          is_bot: false
        next: null
    Preset:
      type: object
      properties:
        name:
          type: string
          description: For `preset`, when creating a match.
        label:
          type: string
          description: Translated.
        explanation:
          type: string
          description: Translated.
        rules:
          $ref: '#/components/schemas/Rules'
      required:
      - explanation
      - label
      - name
      - rules
    PresetStats:
      type: object
      properties:
        matches:
          type: integer
          description: Finished ones. Practice and aborted matches count in nothing
            here.
        wins:
          type: integer
          description: First places, shared ones too. A forfeit is a last place.
        rounds:
          type: integer
          description: The rounds of those matches, less the forfeited ones.
        places:
          type: array
          items:
            type: integer
          description: How many matches ended in each place, from the first.
        round_places:
          type: array
          items:
            type: integer
          description: How many rounds did.
        revolutions:
          type: integer
          description: Those that the player caused.
        falls:
          type: integer
          description: How often the player fell as Tycoon.
        streak:
          type: integer
          description: Wins in a row, up to the last match to end.
        best_streak:
          type: integer
          description: The most wins in a row.
        preset:
          type: string
          description: The preset's name.
        with_bots:
          type: boolean
          description: Whether these are the matches in which a bot had a seat.
        head_to_head:
          type: array
          items:
            $ref: '#/components/schemas/HeadToHead'
          description: The 20 opponents met most in the player's last 300 matches,
            as far as the caller could list those.
      required:
      - best_streak
      - falls
      - head_to_head
      - matches
      - places
      - preset
      - revolutions
      - round_places
      - rounds
      - streak
      - wins
      - with_bots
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
        reason:
          type: string
          description: 'For `suspended`: the operator''s own words, if any.'
        until:
          type: string
          format: date-time
          description: 'For `suspended`: when it ends. Left out if no end is set.'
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
      example:
        title: Bad Request
        status: 400
        code: invalid
        detail: 'rules.rounds: Ensure this value is greater than or equal to 1.'
        errors:
        - field: rules.rounds
          code: min_value
          detail: Ensure this value is greater than or equal to 1.
    Profile:
      type: object
      description: An account, as others see it.
      properties:
        id:
          type: string
          description: The account's id.
        display_name:
          type: string
          description: Show it as text, never as markup. Anyone can copy it.
        username:
          type: string
          nullable: true
          description: No two players share one. Null for a guest or a former player.
        is_guest:
          type: boolean
          description: A guest has no username, and is never rated.
        is_bot:
          type: boolean
          description: A program plays for it. Mark it wherever you show its name.
        created_at:
          type: string
          format: date-time
          description: When the account was made.
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
          description: One for each preset in which the player has been rated.
      required:
      - created_at
      - display_name
      - id
      - is_bot
      - is_guest
      - ratings
      - username
      example:
        id: dd592f53-f89c-4278-9f35-29873cc0fa17
        display_name: Aki
        username: aki
        is_guest: false
        is_bot: false
        created_at: '2026-12-31T00:55:55.486Z'
        ratings:
        - preset: classic
          rating: -1.2317
          mu: 23.1366
          sigma: 8.1228
          matches: 1
          provisional: true
    PublicKey:
      type: object
      properties:
        key:
          type: string
          description: An Ed25519 public key, in hex.
        current:
          type: boolean
          description: Whether the server signs with it now.
      required:
      - current
      - key
    PushAddress:
      type: object
      properties:
        provider:
          type: string
          description: One of `fcm`, `apns`, `webpush`.
        locale:
          type: string
          description: The language that the pushes are in.
        types:
          type: array
          items:
            type: string
          nullable: true
          description: Null for all.
        enabled:
          type: boolean
          description: False while this server has no keys for the provider. The address
            is kept all the same.
      required:
      - enabled
      - locale
      - provider
      - types
      example:
        provider: apns
        locale: ja
        types: null
        enabled: false
    QuickMatchRequest:
      type: object
      properties:
        seed_hash:
          type: string
          nullable: true
          description: The hex SHA-256 of a seed of your own, 16 to 64 of `A-Za-z0-9_-`,
            which you will be asked to `reveal` when the match starts. A seat keeps
            the hash that it was taken with.
          pattern: ^$|^[0-9a-fA-F]{64}$
        public_key:
          type: string
          nullable: true
          description: An Ed25519 public key of your own, in hex. It must then sign
            each of your moves.
          pattern: ^$|^[0-9a-fA-F]{64}$
        preset:
          type: string
          nullable: true
          default: tycoon
          description: One of `classic`, `tycoon`, `uecda`, `party`, `federation`,
            `president`.
          pattern: ^$|^(classic|tycoon|uecda|party|federation|president)$
      additionalProperties: false
      example:
        preset: classic
    RatedPlace:
      type: object
      description: The order of the rated seats. It ignores `forfeited`, so show the
        player's ratings instead.
      properties:
        seat:
          type: integer
          description: From 0.
        place:
          type: integer
          description: Among the rated seats alone. Those away at the end share the
            next place after all who stayed, or 1.
      required:
      - place
      - seat
    Rating:
      type: object
      properties:
        preset:
          type: string
          description: Each preset has its own ratings.
        rating:
          type: number
          format: double
          description: '`mu` less three times `sigma`. It starts at 0, and can be
            negative.'
        mu:
          type: number
          format: double
          description: The estimate of the player's skill.
        sigma:
          type: number
          format: double
          description: How uncertain that is.
        matches:
          type: integer
          description: How many rated matches it comes from.
        provisional:
          type: boolean
          description: 'It has not settled: `sigma` is above 5.'
      required:
      - matches
      - mu
      - preset
      - provisional
      - rating
      - sigma
    RatingChange:
      type: object
      description: A rating just after a match.
      properties:
        preset:
          type: string
          description: Each preset has its own ratings.
        rating:
          type: number
          format: double
          description: '`mu` less three times `sigma`. It starts at 0, and can be
            negative.'
        mu:
          type: number
          format: double
          description: The estimate of the player's skill.
        sigma:
          type: number
          format: double
          description: How uncertain that is.
        matches:
          type: integer
          description: How many rated matches it comes from.
        provisional:
          type: boolean
          description: 'It has not settled: `sigma` is above 5.'
        match:
          type: string
          nullable: true
          description: Null if the caller could not list it.
        at:
          type: string
          format: date-time
          description: When the match ended.
        place:
          type: integer
          description: Among its rated players, from 1. A forfeit is last.
        players:
          type: integer
          description: How many were rated.
        change:
          type: number
          format: double
          description: What the match added to `rating`.
      required:
      - at
      - change
      - match
      - matches
      - mu
      - place
      - players
      - preset
      - provisional
      - rating
      - sigma
    RatingChangePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatingChange'
          description: This page's rows.
        next:
          type: string
          nullable: true
          description: The next page's address.
      required:
      - next
      - results
      example:
        results:
        - preset: classic
          rating: -1.2317
          mu: 23.1366
          sigma: 8.1228
          matches: 1
          provisional: true
          match: b263af4b-bd6f-4e23-9050-ff69f7350bec
          at: '2026-12-31T00:56:19.752Z'
          place: 2
          players: 2
          change: -1.2317
        next: null
    Receipt:
      type: object
      description: The server's signed word for the log so far. A record that contradicts
        it convicts the server.
      properties:
        match:
          type: string
          description: The match's id.
        seq:
          type: integer
          description: The latest event.
        hash:
          type: string
          description: That event's hash.
        signature:
          allOf:
          - $ref: '#/components/schemas/Signature'
          description: Over `daifugo-receipt/1|<match>|<seq>|<hash>`.
      required:
      - hash
      - match
      - seq
      - signature
      example:
        match: 1d716b16-55ec-4d18-9018-562f3e2a9565
        seq: 8
        hash: ae5ae0d8cd3f5867ac0bb0530008b28df72ce4e48912ca5801deecf568060e53
        signature:
          key: 950817c7bf11034f02df4bf33b24c426413951ba52cc0a79f83dc707cae02c6f
          value: 74e2fee0d646a372741b25bb1c88537f27f5d3b5c50fc97ed7766925cf6499b03bf688b551765a7e0a13f90e03d108b13e5d426ad51f136a0633cd250b537f0d
    RecordFrames:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: Each with its `frame`. Those of a false record stop before
            its first false event.
        cursor:
          type: integer
          description: The next request's `after`.
        more:
          type: boolean
          description: There are more events to ask for.
        match:
          allOf:
          - $ref: '#/components/schemas/Match'
          nullable: true
          description: The view after the last true event, if there is one.
        verdict:
          $ref: '#/components/schemas/Verdict'
      required:
      - cursor
      - events
      - match
      - more
      - verdict
      example:
        events:
        - type: match_created
          match: 21e91452-4baa-4881-96f4-eb4fd7a5bb64
          preset: tycoon
          rules:
            players: 3
            rounds: 1
            jokers: 1
            points:
            - 2
            - 1
            - 0
            exchange: choice
            later_leader: beggar
            pass_locks_out: false
            runs: true
            two_in_runs: true
            runs_overlap: false
            revolution: true
            run_revolution: 0
            eight_stop: true
            suit_lock: true
            spade_three: true
            fallen_tycoon: true
            forbidden_finish: false
            strict_joker: false
            free_passing: false
            jack_back: false
            five_skip: false
            nine_reverse: false
            ambulance: false
            number_lock: false
            seven_give: false
            ten_discard: false
            set_rounds: 0
            set_bonus: 0
            first_leader: diamond_three
            blind_cards: false
            cataclysm: false
            joker_tops_runs: false
            equal_plays: false
            partial_lock: false
            jokers_never_lock: false
            coup: false
            six_return: false
            queen_bomber: false
            spade_three_foul: false
            uprising: false
            fouls_below_fall: false
            runs_ignore_eight: false
            sandstorm: false
            long_neck: false
            two_clears: false
            unbeatable_clears: false
            king_skip: false
            equal_skips: false
          rules_version: 2
          commitment: aa060e56e155325b0463039f0af2c299670b8cd865421122591e3a8a83ad5a36
          practice: true
          creator: dd592f53-f89c-4278-9f35-29873cc0fa17
          visibility: unlisted
          turn_seconds: null
          hints: true
          autostart: true
          seq: 1
          at: '2026-12-31T00:56:18.475Z'
          hash: 882bca80c9b04321e8c107538e806bd3d743d89334c76c8d4b7141021e033704
          frame:
            id: 21e91452-4baa-4881-96f4-eb4fd7a5bb64
            status: waiting
            version: 1
            preset: tycoon
            practice: true
            visibility: unlisted
            creator: dd592f53-f89c-4278-9f35-29873cc0fa17
            host: dd592f53-f89c-4278-9f35-29873cc0fa17
            turn_seconds: null
            hints: true
            autostart: true
            commitment: aa060e56e155325b0463039f0af2c299670b8cd865421122591e3a8a83ad5a36
            quick: false
            rated: false
            starts_at: null
            hurry_at: null
            rematch_of: null
            tournament: null
            ladder_level: null
            paused: false
            abort_reason: null
            round: 0
            new_set: false
            seats:
            - seat: 0
              kind: open
              player: null
              level: null
              invited: null
              away: null
              forfeited: false
              rated: false
              cards_left: 0
              hand: []
              passed: false
              skipped: false
              place: null
              finish_reason: null
              title_code: null
              score: 0
              connected: false
              bot_name: null
              title: null
              rating_change: null
            - seat: 1
              kind: open
              player: null
              level: null
              invited: null
              away: null
              forfeited: false
              rated: false
              cards_left: 0
              hand: []
              passed: false
              skipped: false
              place: null
              finish_reason: null
              title_code: null
              score: 0
              connected: false
              bot_name: null
              title: null
              rating_change: null
            - seat: 2
              kind: open
              player: null
              level: null
              invited: null
              away: null
              forfeited: false
              rated: false
              cards_left: 0
              hand: []
              passed: false
              skipped: false
              place: null
              finish_reason: null
              title_code: null
              score: 0
              connected: false
              bot_name: null
              title: null
              rating_change: null
            pile: null
            revolution: false
            jack_back: false
            inverted: false
            locked_suits: []
            number_locked: false
            direction: 1
            played_cards: []
            gifts: []
            waiting_for: []
            you: null
            results: []
            standings: []
            join_code: null
            can_start: false
            rematch: null
            annulled: null
            server_time: '2026-12-31T00:56:18.475Z'
        cursor: 1
        more: true
        match:
          id: 21e91452-4baa-4881-96f4-eb4fd7a5bb64
          status: finished
          version: 13
          preset: tycoon
          rules:
            players: 3
            rounds: 1
            jokers: 1
            points:
            - 2
            - 1
            - 0
            exchange: choice
            later_leader: beggar
            pass_locks_out: false
            runs: true
            two_in_runs: true
            runs_overlap: false
            revolution: true
            run_revolution: 0
            eight_stop: true
            suit_lock: true
            spade_three: true
            fallen_tycoon: true
            forbidden_finish: false
            strict_joker: false
            free_passing: false
            jack_back: false
            five_skip: false
            nine_reverse: false
            ambulance: false
            number_lock: false
            seven_give: false
            ten_discard: false
            set_rounds: 0
            set_bonus: 0
            first_leader: diamond_three
            blind_cards: false
            cataclysm: false
            joker_tops_runs: false
            equal_plays: false
            partial_lock: false
            jokers_never_lock: false
            coup: false
            six_return: false
            queen_bomber: false
            spade_three_foul: false
            uprising: false
            fouls_below_fall: false
            runs_ignore_eight: false
            sandstorm: false
            long_neck: false
            two_clears: false
            unbeatable_clears: false
            king_skip: false
            equal_skips: false
          practice: true
          visibility: unlisted
          creator: dd592f53-f89c-4278-9f35-29873cc0fa17
          host: dd592f53-f89c-4278-9f35-29873cc0fa17
          turn_seconds: null
          hints: true
          autostart: true
          commitment: aa060e56e155325b0463039f0af2c299670b8cd865421122591e3a8a83ad5a36
          quick: false
          rated: false
          starts_at: null
          hurry_at: null
          rematch_of: null
          tournament: null
          ladder_level: null
          paused: false
          abort_reason: null
          round: 1
          new_set: false
          seats:
          - seat: 0
            kind: human
            player:
              id: dd592f53-f89c-4278-9f35-29873cc0fa17
              display_name: Aki
              username: null
              is_guest: true
              is_bot: false
            level: null
            invited: null
            away: null
            forfeited: false
            rated: false
            cards_left: 0
            hand: []
            passed: false
            skipped: false
            place: 1
            finish_reason: out
            title_code: tycoon
            score: 2
            connected: false
            bot_name: null
            title: Tycoon
            rating_change: null
          - seat: 1
            kind: human
            player:
              id: daddc451-ae75-497b-acf3-96846bdf180b
              display_name: Ben
              username: null
              is_guest: true
              is_bot: false
            level: null
            invited: null
            away: null
            forfeited: false
            rated: false
            cards_left: 0
            hand: []
            passed: false
            skipped: false
            place: 2
            finish_reason: out
            title_code: commoner
            score: 1
            connected: false
            bot_name: null
            title: Commoner
            rating_change: null
          - seat: 2
            kind: human
            player:
              id: ed68470f-b70b-401f-b2f3-c565886c0a6d
              display_name: Chie
              username: null
              is_guest: true
              is_bot: false
            level: null
            invited: null
            away: null
            forfeited: false
            rated: false
            cards_left: 1
            hand:
            - 5C
            passed: false
            skipped: false
            place: 3
            finish_reason: last
            title_code: beggar
            score: 0
            connected: false
            bot_name: null
            title: Beggar
            rating_change: null
          pile:
            seat: 1
            kind: single
            cards:
            - 4H
            joker_as: []
          revolution: false
          jack_back: false
          inverted: false
          locked_suits: []
          number_locked: false
          direction: 1
          played_cards:
          - 3D
          - 4H
          gifts: []
          waiting_for: []
          you: null
          results:
          - round: 1
            order:
            - 0
            - 1
            - 2
            points:
            - 2
            - 1
            - 0
          standings:
          - seat: 0
            place: 1
            score: 2
          - seat: 1
            place: 2
            score: 1
          - seat: 2
            place: 3
            score: 0
          join_code: null
          can_start: false
          rematch: null
          annulled: null
          server_time: '2026-12-31T00:56:18.559Z'
        verdict:
          valid: true
          match: 21e91452-4baa-4881-96f4-eb4fd7a5bb64
          events: 13
          seq: null
          code: null
          reason: null
          key: 950817c7bf11034f02df4bf33b24c426413951ba52cc0a79f83dc707cae02c6f
          status: finished
          abort_reason: null
          practice: true
          seeded_seats: []
          unrevealed_seats: []
          seats:
          - seat: 0
            player: dd592f53-f89c-4278-9f35-29873cc0fa17
            public_key: null
            key_changes: 0
            signed: 0
            ambiguous: 0
            unsigned: 1
            by_bot: 0
            by_timeout: 0
            signed_reveal: false
          - seat: 1
            player: daddc451-ae75-497b-acf3-96846bdf180b
            public_key: null
            key_changes: 0
            signed: 0
            ambiguous: 0
            unsigned: 1
            by_bot: 0
            by_timeout: 0
            signed_reveal: false
          - seat: 2
            player: ed68470f-b70b-401f-b2f3-c565886c0a6d
            public_key: null
            key_changes: 0
            signed: 0
            ambiguous: 0
            unsigned: 0
            by_bot: 0
            by_timeout: 0
            signed_reveal: false
          claims:
          - claim: signer
            seat: null
            title: Who signed
            status: proven
            detail: 'The server''s key signed it: 950817c7bf11034f02df4bf33b24c426413951ba52cc0a79f83dc707cae02c6f.'
          - claim: deals
            seat: null
            title: The deals
            status: not_proven
            detail: It is a practice match, with stacked deals.
          - claim: rules
            seat: null
            title: The rules
            status: proven
            detail: Every move, place and score follows the rules.
          - claim: moves
            seat: 0
            title: The moves of seat 0
            status: not_proven
            detail: 1 unsigned. The seat has no key.
          - claim: moves
            seat: 1
            title: The moves of seat 1
            status: not_proven
            detail: 1 unsigned. The seat has no key.
          - claim: moves
            seat: 2
            title: The moves of seat 2
            status: not_proven
            detail: No moves. The seat has no key.
          - claim: history
            seat: null
            title: The history
            status: not_proven
            detail: It was compared with nothing that a player kept.
          - claim: ledger
            seat: null
            title: The ledger
            status: proven
            detail: Its ending is entry 7 of the 8 in a checkpoint that the server
              signed.
          - claim: names
            seat: null
            title: The names
            status: not_proven
            detail: Names are not signed, so anyone can change them.
          known_key: true
    RecordPlayer:
      type: object
      properties:
        seat:
          type: integer
          description: From 0.
        display_name:
          type: string
          description: As it is now. It is outside the signature.
      required:
      - display_name
      - seat
    RematchRequest:
      type: object
      properties:
        seed_hash:
          type: string
          nullable: true
          description: The hex SHA-256 of a seed of your own, 16 to 64 of `A-Za-z0-9_-`,
            which you will be asked to `reveal` when the match starts. A seat keeps
            the hash that it was taken with.
          pattern: ^$|^[0-9a-fA-F]{64}$
        public_key:
          type: string
          nullable: true
          description: An Ed25519 public key of your own, in hex. It must then sign
            each of your moves.
          pattern: ^$|^[0-9a-fA-F]{64}$
      additionalProperties: false
      example:
        seed_hash: 5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e
    RemoveRequest:
      type: object
      properties:
        seat:
          type: integer
          maximum: 5
          minimum: 0
          description: The seat to open.
      required:
      - seat
      additionalProperties: false
      example:
        seat: 1
    Report:
      type: object
      properties:
        id:
          type: string
          description: Opaque.
        player:
          type: string
          description: The id of the account that was reported.
        match:
          type: string
          nullable: true
          description: As it was sent.
        reason:
          type: string
          description: As it was sent.
        text:
          type: string
          description: As it was sent, or empty.
        created_at:
          type: string
          format: date-time
          description: When it was made.
      required:
      - created_at
      - id
      - match
      - player
      - reason
      - text
      example:
        id: '1'
        player: 0205a85b-3fed-43e0-97d4-c1effb9315c3
        match: null
        reason: name
        text: It is an insult.
        created_at: '2026-12-31T00:55:55.954859Z'
    Review:
      type: object
      description: One seat's play, rated. Until it is ready, its lists are empty
        and its totals 0.
      properties:
        match:
          type: string
          description: The match's id.
        seat:
          type: integer
          description: From 0.
        ready:
          type: boolean
          description: False with a 202.
        progress:
          type: number
          format: double
          description: From 0 to 1.
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
          description: In order, forced moves included.
        points_lost:
          type: number
          format: double
          description: By all the decisions.
        error:
          type: number
          format: double
          description: One standard error of `points_lost`.
        turning_points:
          type: array
          items:
            $ref: '#/components/schemas/TurningPoint'
          description: The 5 largest at most, in order.
        deals:
          type: array
          items:
            $ref: '#/components/schemas/DealLuck'
          description: One for each round.
        luck:
          type: number
          format: double
          description: Of all the deals.
      required:
      - deals
      - decisions
      - error
      - luck
      - match
      - points_lost
      - progress
      - ready
      - seat
      - turning_points
      example:
        match: 1d716b16-55ec-4d18-9018-562f3e2a9565
        seat: 0
        ready: true
        progress: 1.0
        decisions:
        - seq: 8
          round: 1
          turn: 1
          by: player
          move:
            action: play
            cards:
            - 9S
            joker_as: []
            kind: single
            choices: []
            labels: []
          better: null
          points_lost: 0.0
          error: 0.0
          expected_points: 0.666
          verdict: best
        - seq: 12
          round: 1
          turn: 5
          by: player
          move:
            action: pass
            cards: []
            joker_as: []
            kind: null
            choices: []
            labels: []
          better: null
          points_lost: 0.0
          error: 0.0
          expected_points: null
          verdict: forced
        points_lost: 0.0
        error: 0.0
        turning_points:
        - seq: 20
          round: 1
          cause: cards
          swing: -0.666
        deals:
        - seq: 7
          round: 1
          luck: -1.007
        luck: -1.007
    ReviewedMove:
      type: object
      description: A move that was made, or could have been.
      properties:
        action:
          type: string
          description: One of `play`, `pass`, `give`, `discard`, `choose`.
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
          description: For a play. One of `single`, `set`, `run`.
        choices:
          type: array
          items:
            type: string
          description: 'For `choose`: the values of the options.'
        labels:
          type: array
          items:
            type: string
          description: Their labels, translated.
      required:
      - action
      - cards
      - choices
      - joker_as
      - kind
      - labels
    RoundResult:
      type: object
      description: How a round ended.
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
      description: Every switch. `GET /rulesets` explains them. An old `match_created`
        lacks later ones, which are off.
      properties:
        players:
          type: integer
          description: 'How many seats the table has. Values: 3–6.'
        rounds:
          type: integer
          description: 'How many rounds are played. The highest total after the last
            one wins. Values: 1–100.'
        jokers:
          type: integer
          description: 'How many jokers the deck has. A joker is wild in sets and
            runs, and the top card on its own. Values: 0–2.'
        points:
          type: array
          items:
            type: integer
          description: What each place scores in a round, from first to last.
        exchange:
          type: string
          description: From round 2 the losers pay their strongest cards to the winners,
            who hand back any cards they choose, or else their weakest. It can also
            be left out. One of `choice`, `weakest`, `none`.
        later_leader:
          type: string
          description: 'Who leads from round 2: last round''s Beggar, or the holder
            of 3♦. One of `beggar`, `diamond_three`.'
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
        set_rounds:
          type: integer
          description: 'The match is played in sets of this many rounds. A set begins
            with no exchange and no Tycoon. 0 makes the match one set. Values: 0–100.'
        set_bonus:
          type: integer
          description: 'Extra points for first place in the last round of a set, or
            of the match. Values: 0–1000.'
        first_leader:
          type: string
          description: 'Who leads the first round of a set: the holder of 3♦, or each
            seat in turn. One of `diamond_three`, `rotating`.'
        blind_cards:
          type: boolean
          description: Everyone is dealt the same number of cards. The rest, never
            a joker, stay unseen for a whole set.
        cataclysm:
          type: boolean
          description: A Beggar who is dealt nothing above a 10 swaps hands with the
            Tycoon, in place of the exchange.
        joker_tops_runs:
          type: boolean
          description: In a run, a joker may stand one step above the 2, or below
            the 3 while the order is inverted.
        equal_plays:
          type: boolean
          description: A single or set may also be of the same rank as the one that
            it follows.
        partial_lock:
          type: boolean
          description: With suit lock on, a set that shares only some suits with the
            one it beats locks those suits.
        jokers_never_lock:
          type: boolean
          description: No suit lock starts or grows when either play has a joker,
            even in a run.
        coup:
          type: boolean
          description: Exactly three 9s are a revolution.
        six_return:
          type: boolean
          description: A play with a 6 ends a jack-back.
        queen_bomber:
          type: boolean
          description: For each queen played, name a rank. Everyone discards their
            cards of that rank face up.
        spade_three_foul:
          type: boolean
          description: With forbidden finish on, going out on a lone 3♠ is forbidden
            whatever it follows.
        uprising:
          type: boolean
          description: If the Beggar goes out before anyone has a place, the round
            ends at once, in last round's order reversed.
        fouls_below_fall:
          type: boolean
          description: A forbidden finish after the Tycoon's fall takes the Tycoon's
            place, and the Tycoon moves up one.
        runs_ignore_eight:
          type: boolean
          description: An 8 in a run neither clears the pile nor makes a finish forbidden.
        sandstorm:
          type: boolean
          description: Exactly three 3s may follow any pile, and clear it.
        long_neck:
          type: boolean
          description: A pair of 6s clears the pile, and its player leads.
        two_clears:
          type: boolean
          description: A single or set with a 2 clears the pile, and its player leads.
        unbeatable_clears:
          type: boolean
          description: Two jokers, six of a kind, and a run that a joker takes beyond
            the strongest rank clear the pile.
        king_skip:
          type: boolean
          description: Each king played makes the next player sit out that play.
        equal_skips:
          type: boolean
          description: With equal plays on, a play of the same rank makes the next
            player sit out that play.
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
          description: Named sets of switches.
        switches:
          type: array
          items:
            $ref: '#/components/schemas/SwitchInfo'
          description: In the order to show them in.
        clashes:
          type: array
          items:
            $ref: '#/components/schemas/Clash'
          description: Every other mix is playable.
        levels:
          type: array
          items:
            $ref: '#/components/schemas/Level'
          description: The bots' levels, weakest first.
      required:
      - clashes
      - default
      - levels
      - presets
      - switches
      example:
        default: tycoon
        presets:
        - name: classic
          label: Classic
          explanation: 'The plain game: no jokers, with runs, revolutions and the
            8-stop.'
          rules:
            players: 4
            rounds: 3
            jokers: 0
            points:
            - 3
            - 1
            - -1
            - -3
            exchange: weakest
            later_leader: beggar
            pass_locks_out: true
            runs: true
            two_in_runs: false
            runs_overlap: true
            revolution: true
            run_revolution: 0
            eight_stop: true
            suit_lock: false
            spade_three: false
            fallen_tycoon: false
            forbidden_finish: false
            strict_joker: false
            free_passing: false
            jack_back: false
            five_skip: false
            nine_reverse: false
            ambulance: false
            number_lock: false
            seven_give: false
            ten_discard: false
            set_rounds: 0
            set_bonus: 0
            first_leader: diamond_three
            blind_cards: false
            cataclysm: false
            joker_tops_runs: false
            equal_plays: false
            partial_lock: false
            jokers_never_lock: false
            coup: false
            six_return: false
            queen_bomber: false
            spade_three_foul: false
            uprising: false
            fouls_below_fall: false
            runs_ignore_eight: false
            sandstorm: false
            long_neck: false
            two_clears: false
            unbeatable_clears: false
            king_skip: false
            equal_skips: false
        - name: tycoon
          label: Tycoon
          explanation: A wild joker, suit locks, and a Tycoon who falls unless they
            win again.
          rules:
            players: 4
            rounds: 5
            jokers: 1
            points:
            - 3
            - 2
            - 1
            - 0
            exchange: choice
            later_leader: beggar
            pass_locks_out: false
            runs: true
            two_in_runs: true
            runs_overlap: false
            revolution: true
            run_revolution: 0
            eight_stop: true
            suit_lock: true
            spade_three: true
            fallen_tycoon: true
            forbidden_finish: false
            strict_joker: false
            free_passing: false
            jack_back: false
            five_skip: false
            nine_reverse: false
            ambulance: false
            number_lock: false
            seven_give: false
            ten_discard: false
            set_rounds: 0
            set_bonus: 0
            first_leader: diamond_three
            blind_cards: false
            cataclysm: false
            joker_tops_runs: false
            equal_plays: false
            partial_lock: false
            jokers_never_lock: false
            coup: false
            six_return: false
            queen_bomber: false
            spade_three_foul: false
            uprising: false
            fouls_below_fall: false
            runs_ignore_eight: false
            sandstorm: false
            long_neck: false
            two_clears: false
            unbeatable_clears: false
            king_skip: false
            equal_skips: false
        switches:
        - name: players
          label: Players
          japanese_name: 人数
          explanation: How many seats the table has.
          type: integer
          values: null
          value_labels: []
          minimum: 3
          maximum: 6
        - name: rounds
          label: Rounds
          japanese_name: ラウンド数
          explanation: How many rounds are played. The highest total after the last
            one wins.
          type: integer
          values: null
          value_labels: []
          minimum: 1
          maximum: 100
        clashes:
        - switches:
          - strict_joker
          - jokers
          values:
          - 'true'
          - '2'
          explanation: 'strict_joker and jokers clash: a strict joker cannot be played
            with two jokers.'
        levels:
        - name: easy
          label: Easy
        - name: normal
          label: Normal
        - name: hard
          label: Hard
        - name: master
          label: Master
    Scenario:
      type: object
      description: A stacked match that reaches one thing that a screen must draw.
      properties:
        name:
          type: string
          description: Stable, and the same in every language.
        label:
          type: string
          description: Its translated title.
        explanation:
          type: string
          description: What happens in it, translated.
        match:
          allOf:
          - $ref: '#/components/schemas/NewMatchRequest'
          description: The body for `POST /matches`.
        seat:
          type: integer
          description: The seat that the match's creator gets.
        guest_seats:
          type: array
          items:
            type: integer
          description: Seats that other accounts must join and play. Empty when one
            token will do.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/ScenarioMove'
          description: In order. The bots' moves between them are forced, and are
            not listed.
        event:
          type: string
          description: The type of the event that it leads up to. One of `match_created`,
            `seat_taken`, `key_changed`, `seat_reserved`, `seat_left`, `host_changed`,
            `guest_merged`, `match_started`, `seed_revealed`, `seat_away`, `seat_resumed`,
            `deadline_moved`, `clocks_set`, `round_dealt`, `cards_given`, `played`,
            `passed`, `discarded`, `chosen`, `suit_locked`, `number_locked`, `revolution`,
            `jack_back`, `reversed`, `skipped`, `pile_cleared`, `seat_finished`, `round_ended`,
            `match_ended`, `match_aborted`, `moved_up`, `set_started`.
      required:
      - event
      - explanation
      - guest_seats
      - label
      - match
      - moves
      - name
      - seat
    ScenarioMove:
      type: object
      description: A move that a person makes. Post it once that seat's `you.turn`
        is the move's `turn`.
      properties:
        seat:
          type: integer
          description: The seat whose token posts it.
        move:
          allOf:
          - $ref: '#/components/schemas/MoveRequest'
          description: The body for `POST /matches/{id}/moves`.
      required:
      - move
      - seat
    ScenarioPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Scenario'
          description: Every scenario.
        next:
          type: string
          nullable: true
          description: 'Always null: they fit on one page.'
      required:
      - next
      - results
      example:
        results:
        - name: revolution
          label: A revolution
          explanation: You lead four 6s. The order is upside down for the rest of
            the round.
          match:
            preset: tycoon
            rules:
              rounds: 1
            seats:
            - kind: me
            - kind: bot
            - kind: bot
            - kind: bot
            deals:
            - - - 6C
                - 6D
                - 6H
                - 6S
                - 4S
                - KS
              - - 5H
                - QH
              - - 7C
                - AC
              - - 9D
                - 2D
          seat: 0
          guest_seats: []
          moves:
          - seat: 0
            move:
              turn: 1
              action: play
              cards:
              - 6C
              - 6D
              - 6H
              - 6S
          event: revolution
        - name: suit_lock
          label: A suit lock
          explanation: A bot leads 3♦ and you follow with K♦, which locks the pile
            to diamonds.
          match:
            preset: tycoon
            rules:
              rounds: 1
            seats:
            - kind: me
            - kind: bot
            - kind: bot
            - kind: bot
            deals:
            - - - KD
                - 5S
                - 9H
              - - 4H
                - AH
              - - 6C
                - 2C
              - - 3D
          seat: 0
          guest_seats: []
          moves:
          - seat: 0
            move:
              turn: 2
              action: play
              cards:
              - KD
          event: suit_locked
        next: null
    Seat:
      type: object
      description: A seat, and how it stands in this round.
      properties:
        seat:
          type: integer
          description: From 0.
        kind:
          type: string
          description: One of `human`, `bot`, `open`, `reserved`.
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
        level:
          type: string
          nullable: true
          description: A bot's level. One of `easy`, `normal`, `hard`, `master`.
        bot_name:
          type: string
          nullable: true
          description: What announcements call a bot, translated.
        invited:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Whom a `reserved` seat is kept for.
        away:
          type: string
          nullable: true
          description: Why its player is away. A bot plays for them, if others are
            waiting. One of `left`, `timeouts`, `withdrawn`, `no_show`.
        forfeited:
          type: boolean
          description: The match has finished, and the player was away at the end
            or made under 75% of the seat's moves. Whatever the seat's place, it is
            a loss in ratings and statistics.
        connected:
          type: boolean
          description: Whether its player is following the match now, by a stream
            or by long-polls. It can lag by 15 s. No event tells of a change, and
            a frame does not show how it was then.
        rated:
          type: boolean
          description: Whether its result counts in the ratings. On the bots' ladder,
            a level's does too.
        rating_change:
          type: number
          format: double
          nullable: true
          description: 'What the match added to that rating. Null until rated, and
            once annulled. No event tells of a change: fetch the view on a `rated`
            or `annulled` notice.'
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
          description: It is sitting out the top play, after a skip.
        place:
          type: integer
          nullable: true
          description: In this round, once it is out.
        finish_reason:
          type: string
          nullable: true
          description: How it came by that place. One of `out`, `forbidden`, `uprising`,
            `fallen`, `last`.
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
      - away
      - bot_name
      - cards_left
      - connected
      - finish_reason
      - forfeited
      - hand
      - invited
      - kind
      - level
      - passed
      - place
      - player
      - rated
      - rating_change
      - score
      - seat
      - skipped
      - title
      - title_code
    SeatSummary:
      type: object
      properties:
        seat:
          type: integer
          description: From 0.
        kind:
          type: string
          description: One of `human`, `bot`, `open`, `reserved`.
        player:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
        level:
          type: string
          nullable: true
          description: A bot's level. One of `easy`, `normal`, `hard`, `master`.
        bot_name:
          type: string
          nullable: true
          description: What announcements call a bot, translated.
        invited:
          allOf:
          - $ref: '#/components/schemas/Player'
          nullable: true
          description: Whom a `reserved` seat is kept for.
        away:
          type: string
          nullable: true
          description: Why its player is away. A bot plays for them, if others are
            waiting. One of `left`, `timeouts`, `withdrawn`, `no_show`.
        forfeited:
          type: boolean
          description: The match has finished, and the player was away at the end
            or made under 75% of the seat's moves. Whatever the seat's place, it is
            a loss in ratings and statistics.
        rated:
          type: boolean
          description: Whether its result counts in the ratings. On the bots' ladder,
            a level's does too.
        rating_change:
          type: number
          format: double
          nullable: true
          description: 'What the match added to that rating. Null until rated, and
            once annulled. No event tells of a change: fetch the view on a `rated`
            or `annulled` notice.'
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
      - away
      - bot_name
      - forfeited
      - invited
      - kind
      - level
      - player
      - rated
      - rating_change
      - score
      - seat
      - title
      - title_code
    SeatTally:
      type: object
      description: Who made a seat's moves.
      properties:
        seat:
          type: integer
          description: From 0.
        player:
          type: string
          nullable: true
          description: An account's id. Null for a bot's seat.
        public_key:
          type: string
          nullable: true
          description: The key that the seat was taken with.
        key_changes:
          type: integer
          description: How often that was changed.
        signed:
          type: integer
          description: Moves that the seat's key signed.
        ambiguous:
          type: integer
          description: Further signed plays, whose signed text fits another play too.
        unsigned:
          type: integer
          description: Moves that are the player's only on the server's word.
        by_bot:
          type: integer
          description: Moves that a bot made.
        by_timeout:
          type: integer
          description: Moves that the server made when time ran out.
        signed_reveal:
          type: boolean
          description: Whether `public_key` signed the reveal of the seat's seed.
      required:
      - ambiguous
      - by_bot
      - by_timeout
      - key_changes
      - player
      - public_key
      - seat
      - signed
      - signed_reveal
      - unsigned
    SentInvitation:
      type: object
      properties:
        recipient:
          type: string
          description: The id of the account.
        match:
          type: string
          description: The id of the match.
        at:
          type: string
          format: date-time
          description: When it was sent.
      required:
      - at
      - match
      - recipient
    Service:
      type: object
      description: Each text is null unless the operator has set it.
      properties:
        contact:
          type: string
          nullable: true
          description: An e-mail address or web page at which players can reach the
            operator.
        terms_url:
          type: string
          nullable: true
          description: The terms of use.
        terms_version:
          type: string
          nullable: true
          description: To send to `PUT /me/terms`. It changes when the terms do.
        privacy_url:
          type: string
          nullable: true
          description: The privacy policy.
        min_app_version:
          type: string
          nullable: true
          description: An older app should ask its player to update it.
        providers:
          type: array
          items:
            type: string
          description: Those whose ID tokens `POST /tokens` takes, such as `apple`
            and `google`.
        push_providers:
          type: array
          items:
            type: string
          description: Those that it pushes by, of `fcm`, `apns` and `webpush`.
        vapid_public_key:
          type: string
          nullable: true
          description: The `applicationServerKey` with which a browser subscribes.
        emotes:
          type: array
          items:
            $ref: '#/components/schemas/ListedEmote'
          description: All that can be sent.
      required:
      - contact
      - emotes
      - min_app_version
      - privacy_url
      - providers
      - push_providers
      - terms_url
      - terms_version
      - vapid_public_key
      example:
        contact: help@cards.example
        terms_url: https://cards.example/terms
        terms_version: 2026-04
        privacy_url: https://cards.example/privacy
        min_app_version: 1.4.0
        providers:
        - apple
        - google
        - club
        push_providers: []
        vapid_public_key: null
        emotes:
        - code: hello
          label: Hello!
        - code: good_luck
          label: Good luck!
        - code: nice_play
          label: Nice play!
        - code: wow
          label: Wow!
        - code: oops
          label: Oops!
        - code: thinking
          label: Let me think…
        - code: sorry
          label: Sorry!
        - code: thanks
          label: Thanks!
        - code: good_game
          label: Good game!
        - code: one_more
          label: One more?
    ServiceIndex:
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
      example:
        docs: http://testserver/docs
        schema: http://testserver/api/v1/schema
    SignInRequest:
      type: object
      description: Send `username` and `password`, or else `provider`, `id_token`
        and `nonce`.
      properties:
        provider:
          type: string
          nullable: true
          description: One of the `providers` in `GET /service`.
          maxLength: 30
        id_token:
          type: string
          nullable: true
          description: From the provider. It works once.
          maxLength: 16000
        nonce:
          type: string
          nullable: true
          description: New and random each time. The provider was given this, or its
            SHA-256 in hex.
          maxLength: 256
        authorization_code:
          type: string
          nullable: true
          description: From Apple. Without it, erasure has no token to revoke.
          maxLength: 512
        redirect_uri:
          type: string
          nullable: true
          description: The one that Apple was given, if any.
          maxLength: 2000
        username:
          type: string
          nullable: true
          description: Or a verified e-mail address. In any case or width.
          maxLength: 254
        password:
          type: string
          format: password
          nullable: true
          description: As it was chosen, spaces included.
          maxLength: 256
        display_name:
          type: string
          nullable: true
          description: Used only if a provider's token makes a new account.
          maxLength: 40
        device:
          type: string
          nullable: true
          description: Unique to this device. Signing in again under the same name
            replaces its token.
          maxLength: 100
        merge_guest:
          type: boolean
          nullable: true
          description: 'With a guest''s token: bring that guest''s matches along,
            and end the guest.'
      additionalProperties: false
      example:
        username: aki
        password: eight stops the trick
        device: Pixel 9
    Signature:
      type: object
      properties:
        key:
          type: string
          description: An Ed25519 public key, in hex.
        value:
          type: string
          description: In hex.
      required:
      - key
      - value
    SignedIn:
      type: object
      properties:
        token:
          type: string
          description: 'Send it as `Authorization: Bearer <token>`. The server keeps
            only a hash of it.'
        account:
          $ref: '#/components/schemas/Account'
      required:
      - account
      - token
      example:
        token: VzXnJt2CE0TI_Ptl69MQHTpd7___s0T0YYoOmL09x_8
        account:
          id: dd592f53-f89c-4278-9f35-29873cc0fa17
          display_name: Aki
          username: null
          is_guest: true
          is_bot: false
          email: null
          email_verified: false
          pending_email: null
          has_password: false
    Standing:
      type: object
      description: A seat's place in the match so far.
      properties:
        seat:
          type: integer
          description: From 0.
        place:
          type: integer
          description: From 1, by score alone, even for a `forfeited` seat. Equal
            scores share a place.
        score:
          type: integer
          description: Its points in all finished rounds.
      required:
      - place
      - score
      - seat
    StartRequest:
      type: object
      properties:
        fill:
          type: string
          nullable: true
          description: The bots for seats not yet taken. One of `easy`, `normal`,
            `hard`, `master`.
          pattern: ^$|^(easy|normal|hard|master)$
      additionalProperties: false
      example:
        fill: normal
    Stats:
      type: object
      description: The totals are over every preset, with bots or without.
      properties:
        matches:
          type: integer
          description: Finished ones. Practice and aborted matches count in nothing
            here.
        wins:
          type: integer
          description: First places, shared ones too. A forfeit is a last place.
        rounds:
          type: integer
          description: The rounds of those matches, less the forfeited ones.
        places:
          type: array
          items:
            type: integer
          description: How many matches ended in each place, from the first.
        round_places:
          type: array
          items:
            type: integer
          description: How many rounds did.
        revolutions:
          type: integer
          description: Those that the player caused.
        falls:
          type: integer
          description: How often the player fell as Tycoon.
        streak:
          type: integer
          description: Wins in a row, up to the last match to end.
        best_streak:
          type: integer
          description: The most wins in a row.
        presets:
          type: array
          items:
            $ref: '#/components/schemas/PresetStats'
          description: 'Up to two for each preset: without bots, and with.'
      required:
      - best_streak
      - falls
      - matches
      - places
      - presets
      - revolutions
      - round_places
      - rounds
      - streak
      - wins
      example:
        matches: 1
        wins: 0
        rounds: 3
        places:
        - 0
        - 0
        - 0
        - 1
        round_places:
        - 0
        - 0
        - 2
        - 1
        revolutions: 0
        falls: 0
        streak: 0
        best_streak: 0
        presets:
        - preset: classic
          with_bots: false
          matches: 1
          wins: 0
          rounds: 3
          places:
          - 0
          - 0
          - 0
          - 1
          round_places:
          - 0
          - 0
          - 2
          - 1
          revolutions: 0
          falls: 0
          streak: 0
          best_streak: 0
          head_to_head:
          - opponent:
              id: c7baba3e-8424-41e3-9aee-420abb4264bf
              display_name: Dan
              username: null
              is_guest: true
              is_bot: false
            matches: 1
            ahead: 0
            behind: 1
            level: 0
          - opponent:
              id: daddc451-ae75-497b-acf3-96846bdf180b
              display_name: Ben
              username: ben
              is_guest: false
              is_bot: false
            matches: 1
            ahead: 0
            behind: 1
            level: 0
          - opponent:
              id: ed68470f-b70b-401f-b2f3-c565886c0a6d
              display_name: Chie
              username: null
              is_guest: true
              is_bot: false
            matches: 1
            ahead: 0
            behind: 1
            level: 0
    Status:
      type: object
      properties:
        status:
          type: string
          description: '`ok`'
      required:
      - status
      example:
        status: ok
    StoredNotice:
      type: object
      properties:
        type:
          type: string
          description: As in the inbox.
        match:
          type: string
          description: As in the inbox.
        tournament:
          type: string
          nullable: true
          description: As in the inbox.
        at:
          type: string
          format: date-time
          description: When it happened.
        turn:
          type: integer
          nullable: true
          description: For `your_turn`.
        deadline:
          type: string
          format: date-time
          nullable: true
          description: For `your_turn`, at a table with a clock.
        sender:
          type: string
          nullable: true
          description: The id of the account that caused it.
        reason:
          type: string
          nullable: true
          description: As in the inbox.
      required:
      - at
      - deadline
      - match
      - reason
      - sender
      - tournament
      - turn
      - type
    StoredPushAddress:
      type: object
      properties:
        provider:
          type: string
          description: One of `fcm`, `apns`, `webpush`.
        locale:
          type: string
          description: The language that the pushes are in.
        types:
          type: array
          items:
            type: string
          nullable: true
          description: Null for all.
        enabled:
          type: boolean
          description: False while this server has no keys for the provider. The address
            is kept all the same.
        device:
          type: string
          description: The `id` of the device that it belongs to.
        address:
          type: string
          description: The provider's token, or a Web Push endpoint.
      required:
      - address
      - device
      - enabled
      - locale
      - provider
      - types
    StreamMessage:
      type: object
      description: One server-sent event.
      properties:
        id:
          type: string
          description: The event's `seq`. A view has none.
        event:
          type: string
          description: '`view` for a view, and `emote` for an emote.'
        data:
          type: string
          description: An `Event`, a `Match` or an `Emote`, as JSON.
      required:
      - data
    SwitchInfo:
      type: object
      properties:
        name:
          type: string
          description: Its key in `rules`.
        label:
          type: string
          description: Translated.
        japanese_name:
          type: string
          description: What Japanese players call it, in every language.
        explanation:
          type: string
          description: Translated.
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
        value_labels:
          type: array
          items:
            type: string
          description: Translated, one for each of `values`. Empty where the values
            will do.
        minimum:
          type: integer
          nullable: true
          description: For numbers.
        maximum:
          type: integer
          nullable: true
          description: For numbers.
      required:
      - explanation
      - japanese_name
      - label
      - maximum
      - minimum
      - name
      - type
      - value_labels
      - values
    SwitchesRequest:
      type: object
      description: The switches to change from the preset's.
      properties:
        players:
          type: integer
          maximum: 6
          minimum: 3
          nullable: true
          description: 'How many seats the table has. Values: 3–6.'
        rounds:
          type: integer
          maximum: 100
          minimum: 1
          nullable: true
          description: 'How many rounds are played. The highest total after the last
            one wins. Values: 1–100.'
        jokers:
          type: integer
          maximum: 2
          minimum: 0
          nullable: true
          description: 'How many jokers the deck has. A joker is wild in sets and
            runs, and the top card on its own. Values: 0–2.'
        points:
          type: array
          items:
            type: integer
            maximum: 1000
            minimum: -1000
          nullable: true
          description: What each place scores in a round, from first to last.
          maxItems: 6
        exchange:
          type: string
          nullable: true
          description: From round 2 the losers pay their strongest cards to the winners,
            who hand back any cards they choose, or else their weakest. It can also
            be left out. One of `choice`, `weakest`, `none`.
          pattern: ^$|^(choice|weakest|none)$
        later_leader:
          type: string
          nullable: true
          description: 'Who leads from round 2: last round''s Beggar, or the holder
            of 3♦. One of `beggar`, `diamond_three`.'
          pattern: ^$|^(beggar|diamond_three)$
        pass_locks_out:
          type: boolean
          nullable: true
          description: A player who passes cannot play again until the pile clears.
        runs:
          type: boolean
          nullable: true
          description: Three or more consecutive cards of one suit can be played together.
        two_in_runs:
          type: boolean
          nullable: true
          description: A run may reach up to the 2.
        runs_overlap:
          type: boolean
          nullable: true
          description: A run need only start on a stronger rank than the one it beats,
            not lie wholly beyond it.
        revolution:
          type: boolean
          nullable: true
          description: Four or more of a kind turn the order upside down, until the
            next revolution or round.
        run_revolution:
          type: integer
          maximum: 5
          minimum: 0
          nullable: true
          description: 'A run of at least this many cards is a revolution too. 0 turns
            it off. Values: 0, 4, 5.'
        eight_stop:
          type: boolean
          nullable: true
          description: A play with an 8 clears the pile, and its player leads.
        suit_lock:
          type: boolean
          nullable: true
          description: A play in the same suits as the one it beats locks the pile
            to those suits until it clears.
        spade_three:
          type: boolean
          nullable: true
          description: 3♠ beats a lone joker and clears the pile.
        fallen_tycoon:
          type: boolean
          nullable: true
          description: If someone else goes out first, last round's winner drops at
            once to the worst free place.
        forbidden_finish:
          type: boolean
          nullable: true
          description: Going out on a joker, a 2 (a 3 in a revolution), an 8-stop
            or 3♠ over the joker takes the worst free place.
        strict_joker:
          type: boolean
          nullable: true
          description: A joker in a set or run stands for one exact card, and counts
            as it for every effect and lock.
        free_passing:
          type: boolean
          nullable: true
          description: The leader may pass, and a player gets a turn on their own
            pile.
        jack_back:
          type: boolean
          nullable: true
          description: A play with a jack turns the order upside down until the pile
            clears.
        five_skip:
          type: boolean
          nullable: true
          description: Each 5 played makes the next player sit out that play.
        nine_reverse:
          type: boolean
          nullable: true
          description: A play with a 9 reverses the direction of play.
        ambulance:
          type: boolean
          nullable: true
          description: A pair of 9s clears the pile, and its player leads.
        number_lock:
          type: boolean
          nullable: true
          description: 'A single or set exactly one rank above the one it beats locks
            the pile: each later play must be exactly one rank stronger.'
        seven_give:
          type: boolean
          nullable: true
          description: For each 7 played, give one card to the next player.
        ten_discard:
          type: boolean
          nullable: true
          description: For each 10 played, discard one card face up.
        set_rounds:
          type: integer
          maximum: 100
          minimum: 0
          nullable: true
          description: 'The match is played in sets of this many rounds. A set begins
            with no exchange and no Tycoon. 0 makes the match one set. Values: 0–100.'
        set_bonus:
          type: integer
          maximum: 1000
          minimum: 0
          nullable: true
          description: 'Extra points for first place in the last round of a set, or
            of the match. Values: 0–1000.'
        first_leader:
          type: string
          nullable: true
          description: 'Who leads the first round of a set: the holder of 3♦, or each
            seat in turn. One of `diamond_three`, `rotating`.'
          pattern: ^$|^(diamond_three|rotating)$
        blind_cards:
          type: boolean
          nullable: true
          description: Everyone is dealt the same number of cards. The rest, never
            a joker, stay unseen for a whole set.
        cataclysm:
          type: boolean
          nullable: true
          description: A Beggar who is dealt nothing above a 10 swaps hands with the
            Tycoon, in place of the exchange.
        joker_tops_runs:
          type: boolean
          nullable: true
          description: In a run, a joker may stand one step above the 2, or below
            the 3 while the order is inverted.
        equal_plays:
          type: boolean
          nullable: true
          description: A single or set may also be of the same rank as the one that
            it follows.
        partial_lock:
          type: boolean
          nullable: true
          description: With suit lock on, a set that shares only some suits with the
            one it beats locks those suits.
        jokers_never_lock:
          type: boolean
          nullable: true
          description: No suit lock starts or grows when either play has a joker,
            even in a run.
        coup:
          type: boolean
          nullable: true
          description: Exactly three 9s are a revolution.
        six_return:
          type: boolean
          nullable: true
          description: A play with a 6 ends a jack-back.
        queen_bomber:
          type: boolean
          nullable: true
          description: For each queen played, name a rank. Everyone discards their
            cards of that rank face up.
        spade_three_foul:
          type: boolean
          nullable: true
          description: With forbidden finish on, going out on a lone 3♠ is forbidden
            whatever it follows.
        uprising:
          type: boolean
          nullable: true
          description: If the Beggar goes out before anyone has a place, the round
            ends at once, in last round's order reversed.
        fouls_below_fall:
          type: boolean
          nullable: true
          description: A forbidden finish after the Tycoon's fall takes the Tycoon's
            place, and the Tycoon moves up one.
        runs_ignore_eight:
          type: boolean
          nullable: true
          description: An 8 in a run neither clears the pile nor makes a finish forbidden.
        sandstorm:
          type: boolean
          nullable: true
          description: Exactly three 3s may follow any pile, and clear it.
        long_neck:
          type: boolean
          nullable: true
          description: A pair of 6s clears the pile, and its player leads.
        two_clears:
          type: boolean
          nullable: true
          description: A single or set with a 2 clears the pile, and its player leads.
        unbeatable_clears:
          type: boolean
          nullable: true
          description: Two jokers, six of a kind, and a run that a joker takes beyond
            the strongest rank clear the pile.
        king_skip:
          type: boolean
          nullable: true
          description: Each king played makes the next player sit out that play.
        equal_skips:
          type: boolean
          nullable: true
          description: With equal plays on, a play of the same rank makes the next
            player sit out that play.
      additionalProperties: false
    TableToCallOffRequest:
      type: object
      properties:
        match:
          type: string
          minLength: 1
          description: The table's `match`.
          maxLength: 64
      required:
      - match
      additionalProperties: false
      example:
        match: 97e1214b-9874-4446-883b-216b3296e67f
    Terms:
      type: object
      properties:
        must_accept:
          type: boolean
          description: The operator has terms, and the account has not accepted their
            present version.
        accepted:
          type: array
          items:
            $ref: '#/components/schemas/AcceptedTerms'
          description: Newest first.
      required:
      - accepted
      - must_accept
      example:
        must_accept: false
        accepted:
        - version: 2026-04
          url: https://cards.example/terms
          at: '2026-12-31T00:55:55.962533Z'
    Tournament:
      type: object
      description: One reply draws the whole screen.
      properties:
        id:
          type: string
          description: Opaque.
        name:
          type: string
          description: Show it as text, never as markup.
        status:
          type: string
          description: It is `playing` from the first stage to the end of the last.
            One of `waiting`, `playing`, `finished`, `aborted`.
        organiser:
          $ref: '#/components/schemas/Player'
        created_at:
          type: string
          format: date-time
          description: When it was set up.
        preset:
          type: string
          description: The preset that the rules started from.
        visibility:
          type: string
          description: Its tables have the same. One of `public`, `unlisted`, `private`.
        stage:
          type: integer
          description: The last stage to have been seated; 0 before the first.
        stages:
          type: integer
          description: How many it will have.
        entrants:
          type: integer
          description: How many are in it now.
        allow_bots:
          type: boolean
          description: Whether bot accounts may enter.
        version:
          type: integer
          description: It rises with each change. Send it as `after` to wait for the
            next.
        paused:
          type: boolean
          description: Its tables' clocks are stopped, and no stage can be seated.
        abort_reason:
          type: string
          nullable: true
          description: One of `cancelled`, `organiser_gone`, `idle`, `operator`.
        rules:
          $ref: '#/components/schemas/Rules'
        turn_seconds:
          type: integer
          description: The time allowed for a move.
        join_seconds:
          type: integer
          description: The time allowed for taking a seat.
        commitment:
          type: string
          description: The SHA-256 of the seed that decides the draw.
        join_code:
          type: string
          nullable: true
          description: Shown to the organiser and entrants, or to all if it is public.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStanding'
          description: Best first.
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TournamentTable'
          description: Of every stage so far, in order.
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
          description: Oldest first.
        takes_entries:
          type: boolean
          description: Whether someone new could enter now.
        can_organise:
          type: boolean
          description: Whether you are its organiser.
        can_seat:
          type: boolean
          description: Whether you may seat the next stage now.
        your_status:
          type: string
          nullable: true
          description: Null if you have never entered. One of `entered`, `withdrawn`,
            `removed`.
        your_match:
          type: string
          nullable: true
          description: The open table at which you have a seat.
      required:
      - abort_reason
      - adjustments
      - allow_bots
      - can_organise
      - can_seat
      - commitment
      - created_at
      - entrants
      - id
      - join_code
      - join_seconds
      - name
      - organiser
      - paused
      - preset
      - rules
      - stage
      - stages
      - standings
      - status
      - tables
      - takes_entries
      - turn_seconds
      - version
      - visibility
      - your_match
      - your_status
      example:
        id: a84c8ec8-f937-4964-b1ee-b3b135ea1d9d
        name: 春の大会
        status: playing
        version: 8
        paused: false
        abort_reason: null
        organiser:
          id: dd592f53-f89c-4278-9f35-29873cc0fa17
          display_name: Aki
          username: aki
          is_guest: false
          is_bot: false
        created_at: '2026-12-31T00:56:19.769Z'
        preset: tycoon
        rules:
          players: 4
          rounds: 1
          jokers: 1
          points:
          - 3
          - 2
          - 1
          - 0
          exchange: choice
          later_leader: beggar
          pass_locks_out: false
          runs: true
          two_in_runs: true
          runs_overlap: false
          revolution: true
          run_revolution: 0
          eight_stop: true
          suit_lock: true
          spade_three: true
          fallen_tycoon: true
          forbidden_finish: false
          strict_joker: false
          free_passing: false
          jack_back: false
          five_skip: false
          nine_reverse: false
          ambulance: false
          number_lock: false
          seven_give: false
          ten_discard: false
          set_rounds: 0
          set_bonus: 0
          first_leader: diamond_three
          blind_cards: false
          cataclysm: false
          joker_tops_runs: false
          equal_plays: false
          partial_lock: false
          jokers_never_lock: false
          coup: false
          six_return: false
          queen_bomber: false
          spade_three_foul: false
          uprising: false
          fouls_below_fall: false
          runs_ignore_eight: false
          sandstorm: false
          long_neck: false
          two_clears: false
          unbeatable_clears: false
          king_skip: false
          equal_skips: false
        turn_seconds: 30
        join_seconds: 90
        visibility: public
        allow_bots: false
        commitment: 2985dc075d612bac5d526818ef809ae2078c25ca5c31b2018bbe58639df776f6
        join_code: M6QFEFR2
        stage: 1
        stages: 2
        entrants: 4
        standings:
        - player:
            id: dd592f53-f89c-4278-9f35-29873cc0fa17
            display_name: Aki
            username: aki
            is_guest: false
            is_bot: false
          status: entered
          place: 1
          points: 60
          opposition: 0
          wins: 0
          adjustment: 0
        - player:
            id: ed68470f-b70b-401f-b2f3-c565886c0a6d
            display_name: Chie
            username: null
            is_guest: true
            is_bot: false
          status: entered
          place: 1
          points: 60
          opposition: 0
          wins: 0
          adjustment: 0
        - player:
            id: c7baba3e-8424-41e3-9aee-420abb4264bf
            display_name: Dan
            username: null
            is_guest: true
            is_bot: false
          status: entered
          place: 1
          points: 60
          opposition: 0
          wins: 0
          adjustment: 0
        - player:
            id: daddc451-ae75-497b-acf3-96846bdf180b
            display_name: Ben
            username: ben
            is_guest: false
            is_bot: false
          status: entered
          place: 4
          points: 40
          opposition: 0
          wins: 0
          adjustment: -20
        tables:
        - match: 97e1214b-9874-4446-883b-216b3296e67f
          stage: 1
          number: 1
          players:
          - daddc451-ae75-497b-acf3-96846bdf180b
          - c7baba3e-8424-41e3-9aee-420abb4264bf
          - ed68470f-b70b-401f-b2f3-c565886c0a6d
          - dd592f53-f89c-4278-9f35-29873cc0fa17
          status: aborted
          points:
          - 60
          - 60
          - 60
          - 60
          forfeited: []
        adjustments:
        - player:
            id: daddc451-ae75-497b-acf3-96846bdf180b
            display_name: Ben
            username: ben
            is_guest: false
            is_bot: false
          points: -20
          reason: Advice from a spectator
          at: '2026-12-31T00:56:19.866Z'
        takes_entries: true
        can_organise: true
        can_seat: true
        your_status: entered
        your_match: null
    TournamentStanding:
      type: object
      description: 'An entrant''s place so far: by `points`, then `opposition`, then
        `wins`.'
      properties:
        player:
          $ref: '#/components/schemas/Player'
        status:
          type: string
          description: Those who were `removed` come last. One of `entered`, `withdrawn`,
            `removed`.
        place:
          type: integer
          description: From 1. It is shared only if the points and both tie-breaks
            are level.
        points:
          type: integer
          description: From the tables that have ended, with the `adjustment`.
        opposition:
          type: integer
          description: The mean of the points that their opponents have won at tables,
            rounded down.
        wins:
          type: integer
          description: The tables at which they came first, alone or not.
        adjustment:
          type: integer
          description: What the organiser has given or taken.
      required:
      - adjustment
      - opposition
      - place
      - player
      - points
      - status
      - wins
    TournamentSummary:
      type: object
      description: A tournament, as a row of a list.
      properties:
        id:
          type: string
          description: Opaque.
        name:
          type: string
          description: Show it as text, never as markup.
        status:
          type: string
          description: It is `playing` from the first stage to the end of the last.
            One of `waiting`, `playing`, `finished`, `aborted`.
        organiser:
          $ref: '#/components/schemas/Player'
        created_at:
          type: string
          format: date-time
          description: When it was set up.
        preset:
          type: string
          description: The preset that the rules started from.
        visibility:
          type: string
          description: Its tables have the same. One of `public`, `unlisted`, `private`.
        stage:
          type: integer
          description: The last stage to have been seated; 0 before the first.
        stages:
          type: integer
          description: How many it will have.
        entrants:
          type: integer
          description: How many are in it now.
      required:
      - created_at
      - entrants
      - id
      - name
      - organiser
      - preset
      - stage
      - stages
      - status
      - visibility
    TournamentSummaryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
          description: This page's rows.
        next:
          type: string
          nullable: true
          description: The next page's address.
      required:
      - next
      - results
      example:
        results:
        - name: 春の大会
          status: playing
          preset: tycoon
          visibility: public
          stage: 1
          stages: 2
          entrants: 3
          id: a84c8ec8-f937-4964-b1ee-b3b135ea1d9d
          organiser:
            id: dd592f53-f89c-4278-9f35-29873cc0fa17
            display_name: Aki
            username: aki
            is_guest: false
            is_bot: false
          created_at: '2026-12-31T00:56:19.769Z'
        next: null
    TournamentTable:
      type: object
      description: One match of a stage.
      properties:
        match:
          type: string
          description: The match's id. Each player takes their seat by joining it.
        stage:
          type: integer
          description: From 1.
        players:
          type: array
          items:
            type: string
          description: Account ids, in seat order. Bots have any seats after these.
        status:
          type: string
          description: One of `open`, `finished`, `aborted`.
        points:
          type: array
          items:
            type: integer
          description: By seat, from 120 for a win to 0. Empty while it is open.
        forfeited:
          type: array
          items:
            type: integer
          description: The seats that scored nothing, since their players were away.
        number:
          type: integer
          description: From 1, in its stage.
      required:
      - forfeited
      - match
      - number
      - players
      - points
      - stage
      - status
    TurningPoint:
      type: object
      description: Where the seat's prospects changed sharply.
      properties:
        seq:
          type: integer
          description: One of the seat's moves, or its `seat_finished`.
        round:
          type: integer
          description: From 1.
        cause:
          type: string
          description: A mistake in this move, or how the cards fell since the seat's
            last choice. One of `move`, `cards`.
        swing:
          type: number
          format: double
          description: Expected points gained; negative if lost.
      required:
      - cause
      - round
      - seq
      - swing
    UsedKey:
      type: object
      properties:
        key:
          type: string
          description: An `Idempotency-Key` that you sent.
        match:
          type: string
          description: The match that it made.
      required:
      - key
      - match
    Verdict:
      type: object
      properties:
        valid:
          type: boolean
          description: Whether nothing in the record is false. Only `claims` says
            what it proves.
        match:
          type: string
          description: The match's id.
        events:
          type: integer
          description: How many the record has.
        seq:
          type: integer
          nullable: true
          description: The first false event, when one is to blame.
        code:
          type: string
          nullable: true
          description: Which check failed. One of `chain`, `seed`, `rules`, `signature`,
            `seen`, `move_signature`, `two_endings`, `ledger`.
        reason:
          type: string
          nullable: true
          description: Why it is false, fit to show a player.
        key:
          type: string
          nullable: true
          description: The key that signed it, if its signature holds.
        known_key:
          type: boolean
          description: Whether that key is one of this server's.
        status:
          type: string
          nullable: true
          description: Null in a false record. One of `finished`, `aborted`.
        abort_reason:
          type: string
          nullable: true
          description: One of `never_started`, `idle`, `abandoned`, `cancelled`, `operator`,
            `restored`.
        practice:
          type: boolean
          nullable: true
          description: Some deals were stacked. Null in a false record.
        seeded_seats:
          type: array
          items:
            type: integer
          description: The seats whose own seeds went into the deals.
        unrevealed_seats:
          type: array
          items:
            type: integer
          description: The seats that were asked for a promised seed, and gave none.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatTally'
          description: Empty in a false record.
        claims:
          type: array
          items:
            $ref: '#/components/schemas/Claim'
          description: In the order to show them.
      required:
      - abort_reason
      - claims
      - code
      - events
      - key
      - known_key
      - match
      - practice
      - reason
      - seats
      - seeded_seats
      - seq
      - status
      - unrevealed_seats
      - valid
      example:
        valid: true
        match: 21e91452-4baa-4881-96f4-eb4fd7a5bb64
        events: 13
        seq: null
        code: null
        reason: null
        key: 950817c7bf11034f02df4bf33b24c426413951ba52cc0a79f83dc707cae02c6f
        status: finished
        abort_reason: null
        practice: true
        seeded_seats: []
        unrevealed_seats: []
        seats:
        - seat: 0
          player: dd592f53-f89c-4278-9f35-29873cc0fa17
          public_key: null
          key_changes: 0
          signed: 0
          ambiguous: 0
          unsigned: 1
          by_bot: 0
          by_timeout: 0
          signed_reveal: false
        - seat: 1
          player: daddc451-ae75-497b-acf3-96846bdf180b
          public_key: null
          key_changes: 0
          signed: 0
          ambiguous: 0
          unsigned: 1
          by_bot: 0
          by_timeout: 0
          signed_reveal: false
        - seat: 2
          player: ed68470f-b70b-401f-b2f3-c565886c0a6d
          public_key: null
          key_changes: 0
          signed: 0
          ambiguous: 0
          unsigned: 0
          by_bot: 0
          by_timeout: 0
          signed_reveal: false
        claims:
        - claim: signer
          seat: null
          title: Who signed
          status: proven
          detail: 'The server''s key signed it: 950817c7bf11034f02df4bf33b24c426413951ba52cc0a79f83dc707cae02c6f.'
        - claim: deals
          seat: null
          title: The deals
          status: not_proven
          detail: It is a practice match, with stacked deals.
        - claim: rules
          seat: null
          title: The rules
          status: proven
          detail: Every move, place and score follows the rules.
        - claim: moves
          seat: 0
          title: The moves of seat 0
          status: not_proven
          detail: 1 unsigned. The seat has no key.
        - claim: moves
          seat: 1
          title: The moves of seat 1
          status: not_proven
          detail: 1 unsigned. The seat has no key.
        - claim: moves
          seat: 2
          title: The moves of seat 2
          status: not_proven
          detail: No moves. The seat has no key.
        - claim: history
          seat: null
          title: The history
          status: not_proven
          detail: It was compared with nothing that a player kept.
        - claim: ledger
          seat: null
          title: The ledger
          status: proven
          detail: Its ending is entry 7 of the 8 in a checkpoint that the server signed.
        - claim: names
          seat: null
          title: The names
          status: not_proven
          detail: Names are not signed, so anyone can change them.
        known_key: true
    VerificationRequest:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          description: From the mail. Case, width, spaces and dashes are ignored.
          maxLength: 64
      required:
      - code
      additionalProperties: false
      example:
        code: N2BM-D266-YFXM-MDAT
    You:
      type: object
      description: Your own seat. Null for a spectator.
      properties:
        seat:
          type: integer
          description: From 0.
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
          description: One of `play`, `give`, `discard`, `reveal`, `choose`.
        count:
          type: integer
          nullable: true
          description: How many cards to give or discard, or options to choose.
        can_pass:
          type: boolean
          description: Whether a pass is legal now.
        playable_cards:
          type: array
          items:
            type: string
            description: A rank from `3456789TJQKA2` and a suit from `SHDC`, or `JK`
              or `JK2`.
          description: The cards that are in some legal move.
        finish_forbidden:
          type: boolean
          description: You can play your whole hand now, but that would be a forbidden
            finish.
        prompt:
          type: string
          nullable: true
          description: 'For `choose`: the question, translated.'
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
          description: 'For `choose`: draw these, and send the values of `count` of
            them as `choices`.'
        public_key:
          type: string
          nullable: true
          description: The key that must sign your moves, if your seat has one.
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
      - finish_forbidden
      - hand
      - options
      - playable_cards
      - plays
      - prompt
      - public_key
      - seat
      - turn
    Hand:
      type: array
      items:
        type: string
        minLength: 1
        maxLength: 16
      maxItems: 18
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
tags:
- name: accounts
  description: Guests, signing up and in, devices, export and erasure.
- name: people
  description: Finding a player; friends, blocks and reports.
- name: matches
  description: Rule sets, creating a match, and its view.
- name: tables
  description: Taking, reserving and leaving seats; starting; the inbox.
- name: play
  description: Moves, hints and events.
- name: tournaments
  description: Many tables over several stages, with standings.
- name: history
  description: Past matches, reviews, statistics and ratings.
- name: audit
  description: Records and receipts, which prove a match fair.
- name: service
  description: Whether the server is up, and who runs it.
