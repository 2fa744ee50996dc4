import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from games.models import AuditorRead, Match, MatchSecrets
from tests.support.tables import Table, short_match

LIST = "/admin/games/match/"


@pytest.fixture
def signed_in(staff):
    def sign_in(*codenames):
        client = Client()
        client.force_login(staff(*codenames))
        return client

    yield sign_in
    LogEntry.objects.all().delete()


def test_finding_by_id_player_and_date(players, signed_in):
    full, alone = short_match(players).id, Table(players, join=False).id
    client, year = signed_in("audit_match"), Match.objects.get(pk=full).created_at.year

    def found(**query):
        page = client.get(LIST, query).text
        return [match for match in (full, alone) if f"{match}/change" in page]

    assert found(q=alone) == [alone]
    assert found(q=players[1].id) == found(q=" ben ") == [full]
    assert found(created_at__year=year) == [full, alone]
    assert found(created_at__year=2020) == found(q="nobody") == []


def test_no_running_match_shows_its_hands_or_seed(players, signed_in):
    client = signed_in("audit_match", "change_match")
    table, private = short_match(players).play("0 play 3D"), short_match(players, visibility="private")
    page, seed = (
        client.get(f"{LIST}{table.id}/change/").text,
        MatchSecrets.objects.get(id=table.id).seed.hex(),
    )
    assert "&quot;3D&quot;" in page and "&quot;4H&quot;" not in page and seed not in page
    assert "round_dealt" not in client.get(f"{LIST}{private.id}/change/").text
    for lookup in ("snapshot__gt", "secrets__seed__gt"):
        assert client.get(LIST, {lookup: "a"}).status_code == 400


def test_a_timeline_takes_the_permission_and_is_logged(players, signed_in):
    table = short_match(players, visibility="private").finish()
    path = f"{LIST}{table.id}/change/"
    assert signed_in().get(path).status_code == 403
    assert "round_dealt" not in signed_in("view_match").get(path).text and not AuditorRead.objects.exists()
    client = signed_in("audit_match", "change_match", "delete_match")
    assert MatchSecrets.objects.get().seed.hex() in client.get(path, {"page": "x"}).text
    assert (str(AuditorRead.objects.get().match), AuditorRead.objects.get().through) == (table.id, "admin")
    assert client.post(path).status_code == client.post(f"{LIST}{table.id}/delete/").status_code == 403
    assert client.get(f"{LIST}nonsense/change/").status_code == 404


def test_only_an_operator_aborts(players, signed_in):
    running, finished = short_match(players), short_match(players).finish()
    action = {"action": "abort", "_selected_action": [running.id, finished.id]}
    signed_in("audit_match").post(LIST, action)
    assert running.view()["status"] == "playing"
    assert "Matches aborted: 1" in signed_in("change_match").post(LIST, action, follow=True).text
    assert (running.view()["abort_reason"], finished.view()["status"]) == ("operator", "finished")
