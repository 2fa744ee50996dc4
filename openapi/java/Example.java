import daifugo.client.ApiClient;
import daifugo.client.ApiException;
import daifugo.client.api.AccountsApi;
import daifugo.client.api.MatchesApi;
import daifugo.client.api.PlayApi;
import daifugo.client.model.*;
import java.util.Objects;

/** Plays a party match against three bots. Its argument is the server's address. */
public class Example {
    static MoveRequest choose(You you) {
        MoveRequest move = new MoveRequest().turn(you.getTurn());
        if (you.getAction().equals("give") || you.getAction().equals("discard")) {
            return move.action(you.getAction()).cards(you.getHand().subList(0, you.getCount()));
        }
        if (you.getPlays().isEmpty()) return move.action("pass");
        Play play = you.getPlays().get(0);
        return move.action("play").kind(play.getKind()).cards(play.getCards()).jokerAs(play.getJokerAs());
    }

    static boolean isAsked(Match match) {
        return match.getYou() != null && match.getYou().getTurn() != null;
    }

    public static void main(String[] arguments) throws Exception {
        ApiClient client = new ApiClient();
        client.updateBaseUri(arguments[0]);

        NewGuestRequest guest = new NewGuestRequest().displayName("Java");
        String token = new AccountsApi(client).createGuest(null, guest).getToken();
        client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
        PlayApi play = new PlayApi(client);

        NewMatchRequest table = new NewMatchRequest().preset("party").rules(new SwitchesRequest().rounds(2));
        Match match = new MatchesApi(client).createMatch(null, null, table);
        System.out.println("match " + match.getId());

        int cursor = 0;
        while (true) {
            // A seat that is asked to move has nothing to wait for.
            EventPage page = play.getEvents(match.getId(), cursor, null, null, isAsked(match) ? 0 : 25, null);
            for (Event event : page.getEvents()) {
                System.out.println("event " + event.getSeq() + " " + event.getType());
            }
            cursor = page.getCursor();
            match = page.getMatch();
            if (page.getMore()) continue;
            if (match.getStatus().equals("finished") || match.getStatus().equals("aborted")) break;
            if (!isAsked(match)) continue;
            try {
                play.makeMove(match.getId(), choose(match.getYou()), null, null);
            } catch (ApiException error) {
                // A 409 means that the match has moved on: the next page says how.
                if (error.getCode() != 409) throw error;
                Problem problem = client.getObjectMapper().readValue(error.getResponseBody(), Problem.class);
                System.out.println("refused " + problem.getCode());
            }
        }
        for (Standing row : match.getStandings()) {
            String who = Objects.requireNonNullElse(match.getSeats().get(row.getSeat()).getLevel(), "you");
            System.out.println(
                "place " + row.getPlace() + " seat " + row.getSeat() + " score " + row.getScore() + " " + who);
        }
    }
}
