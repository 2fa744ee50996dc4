// Plays a party match against three bots. Its argument is the server's address.
import Daifugo
import Foundation

func choose(_ you: You, turn: Int) -> MoveRequest {
    if let action = you.action, action == "give" || action == "discard" {
        return MoveRequest(turn: turn, action: action, cards: Array(you.hand.prefix(you.count!)))
    }
    guard let play = you.plays.first else { return MoveRequest(turn: turn, action: "pass") }
    return MoveRequest(turn: turn, action: "play", cards: play.cards, jokerAs: play.jokerAs, kind: play.kind)
}

let configuration = DaifugoAPIConfiguration.shared
configuration.basePath = CommandLine.arguments[1]

let guest = try await AccountsAPI.createGuest(newGuestRequest: NewGuestRequest(displayName: "Swift"))
configuration.customHeaders["Authorization"] = "Bearer \(guest.token)"

let table = NewMatchRequest(preset: "party", rules: SwitchesRequest(rounds: 2))
var match = try await MatchesAPI.createMatch(newMatchRequest: table)
print("match \(match.id)")

var cursor = 0
while true {
    // A seat that is asked to move has nothing to wait for.
    let page = try await PlayAPI.getEvents(id: match.id, after: cursor, wait: match.you?.turn == nil ? 25 : 0)
    for event in page.events { print("event \(event.seq) \(event.type)") }
    (cursor, match) = (page.cursor, page.match)
    if page.more { continue }
    if match.status == "finished" || match.status == "aborted" { break }
    guard let you = match.you, let turn = you.turn else { continue }
    do {
        _ = try await PlayAPI.makeMove(id: match.id, moveRequest: choose(you, turn: turn))
    } catch {
        // A 409 means that the match has moved on: the next page says how.
        guard case .error(409, let body?, _, _) = error else { throw error }
        print("refused \(try JSONDecoder().decode(Problem.self, from: body).code)")
    }
}
for row in match.standings {
    print("place \(row.place) seat \(row.seat) score \(row.score) \(match.seats[row.seat].level ?? "you")")
}
