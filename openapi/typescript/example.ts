// Plays a party match against three bots. Its argument is the server's address.
import {
  AccountsApi,
  Configuration,
  MatchesApi,
  PlayApi,
  ProblemFromJSON,
  ResponseError,
  type MoveRequest,
  type You,
} from "./client/index.js";

function choose(you: You, turn: number): MoveRequest {
  if (you.action === "give" || you.action === "discard") {
    return { turn, action: you.action, cards: you.hand.slice(0, you.count!) };
  }
  return you.plays.length > 0 ? { turn, action: "play", ...you.plays[0] } : { turn, action: "pass" };
}

const basePath = process.argv[2];
if (!basePath) throw new Error("Give the server's address, such as http://127.0.0.1:8000");

const { token } = await new AccountsApi(new Configuration({ basePath })).createGuest({
  newGuestRequest: { displayName: "TypeScript" },
});
const configuration = new Configuration({ basePath, accessToken: token });
const play = new PlayApi(configuration);

let match = await new MatchesApi(configuration).createMatch({
  newMatchRequest: { preset: "party", rules: { rounds: 2 } },
});
const id = match.id;
console.log(`match ${id}`);

let cursor = 0;
for (;;) {
  // A seat that is asked to move has nothing to wait for.
  const page = await play.getEvents({ id, after: cursor, wait: match.you?.turn == null ? 25 : 0 });
  for (const event of page.events) console.log(`event ${event.seq} ${event.type}`);
  ({ cursor, match } = page);
  if (page.more) continue;
  if (match.status === "finished" || match.status === "aborted") break;
  if (match.you?.turn == null) continue;
  try {
    await play.makeMove({ id, moveRequest: choose(match.you, match.you.turn) });
  } catch (error) {
    // A 409 means that the match has moved on: the next page says how.
    if (!(error instanceof ResponseError) || error.response.status !== 409) throw error;
    console.log(`refused ${ProblemFromJSON(await error.response.json()).code}`);
  }
}
for (const { place, seat, score } of match.standings) {
  console.log(`place ${place} seat ${seat} score ${score} ${match.seats[seat].level ?? "you"}`);
}
