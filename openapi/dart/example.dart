// Plays a party match against three bots. Its argument is the server's address.
import 'dart:convert';

import 'package:daifugo/api.dart';

MoveRequest choose(You you, int turn) {
  if (you.action == 'give' || you.action == 'discard') {
    return MoveRequest(turn: turn, action: you.action!, cards: you.hand.sublist(0, you.count));
  }
  if (you.plays.isEmpty) return MoveRequest(turn: turn, action: 'pass');
  final play = you.plays.first;
  return MoveRequest(turn: turn, action: 'play', cards: play.cards, jokerAs: play.jokerAs, kind: play.kind);
}

Future<void> main(List<String> arguments) async {
  final client = ApiClient(basePath: arguments.single);
  final guest = await AccountsApi(client).createGuest(newGuestRequest: NewGuestRequest(displayName: 'Dart'));
  client.addDefaultHeader('Authorization', 'Bearer ${guest!.token}');
  final play = PlayApi(client);

  // A list that is not set is sent empty. Null asks for the server's default.
  final rules = SwitchesRequest(rounds: 2, points: null);
  final table = NewMatchRequest(preset: 'party', rules: rules, seats: null);
  var match = (await MatchesApi(client).createMatch(newMatchRequest: table))!;
  print('match ${match.id}');

  var cursor = 0;
  while (true) {
    // A seat that is asked to move has nothing to wait for.
    final page = (await play.getEvents(match.id, after: cursor, wait: match.you?.turn == null ? 25 : 0))!;
    for (final event in page.events) {
      print('event ${event.seq} ${event.type}');
    }
    cursor = page.cursor;
    match = page.match;
    if (page.more) continue;
    if (match.status == 'finished' || match.status == 'aborted') break;
    final turn = match.you?.turn;
    if (turn == null) continue;
    try {
      await play.makeMove(match.id, choose(match.you!, turn));
    } on ApiException catch (error) {
      // A 409 means that the match has moved on: the next page says how.
      if (error.code != 409) rethrow;
      print('refused ${Problem.fromJson(jsonDecode(error.message!))!.code}');
    }
  }
  for (final row in match.standings) {
    print('place ${row.place} seat ${row.seat} score ${row.score} ${match.seats[row.seat].level ?? 'you'}');
  }
  client.client.close();
}
