"""The review, by the real master, in the replay viewer."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.callers import RemoteCaller
from tests.support.thinker import review_of
from tests.web.tables import move, play_out, stacked
from tests.web.test_screens import AXE, FOLDER, OVERFLOW
from tests.web.visitor import PHONE


@pytest.fixture(scope="module")
def blundered(server):
    """Nothing beats the 2, so leading it would have won. The 3 lets the others out."""
    aki = RemoteCaller(server.url).as_guest("Aki")
    match = stacked([aki], "3D 2S | 4H | 5C | 6C | 7C | 9C", preset="classic")
    move(aki, match, "3D")
    return aki, play_out([aki], match), review_of(aki, match)


def check_looks(visitor, node_modules, name):
    page = visitor.page
    if FOLDER:
        page.screenshot(path=Path(FOLDER, f"{name}.png"))
    page.evaluate((node_modules / "axe-core" / "axe.min.js").read_text())
    assert not (page.evaluate(AXE) or page.evaluate(OVERFLOW, page.viewport_size))


def test_a_blunder_is_found_by_keys_alone_and_linked(visit, node_modules, blundered):
    aki, match, review = blundered
    viewer = visit(caller=aki, color_scheme="dark").open(f"/replay/{match}")
    expect(viewer.button("Review")).to_be_visible()
    viewer.key("r")
    expect(viewer("dialog")).to_contain_text("The best move in 0 of 1 choice.")
    luck = re.search(r"Luck of the deals: (\S+)", viewer("dialog").inner_text())[1]
    assert float(luck.replace("−", "-")) == pytest.approx(review["luck"], abs=0.006)
    check_looks(viewer, node_modules, "desktop-review-summary")
    viewer.key("Escape")
    expect(viewer(".remarks")).to_contain_text("Luck of the deal")
    expect(viewer('.marks [data-mark="blunder"]')).to_have_text("??")
    viewer.key("n")
    expect(viewer(".remarks")).to_contain_text(re.compile("Blunder, −.*±.*Better: 2♠.*Turning point −"))
    expect(viewer("#speech")).to_contain_text("Better: 2 of spades")
    check_looks(viewer, node_modules, "desktop-review")

    expect(viewer.page).to_have_url(re.compile(rf"at={review['decisions'][0]['seq']}&seat=0&review=0$"))
    stranger = visit()
    stranger.page.goto(viewer.page.url)
    expect(stranger(".remarks")).to_contain_text("Better: 2♠")


def test_the_summary_leads_to_the_move_on_a_phone_in_japanese(visit, node_modules, blundered):
    aki, match, _ = blundered
    viewer = visit(PHONE, caller=aki, locale="ja").open(f"/replay/{match}")
    viewer.press("解析")
    expect(viewer("dialog")).to_contain_text("勝負の分かれ目")
    check_looks(viewer, node_modules, "phone-review-summary")
    viewer.press(viewer('dialog button:has([data-mark="blunder"])'))
    expect(viewer(".remarks")).to_contain_text(re.compile("大悪手.*推奨：2♠"))
    check_looks(viewer, node_modules, "phone-review")
    viewer.menu("視点").select_option(label="全員の手札")
    expect(viewer(".seat .card")).to_have_count(6)
    check_looks(viewer, node_modules, "phone-review-all-hands")


def test_another_seats_review_is_waited_for(visit, blundered):
    aki, match, _ = blundered
    viewer = visit(caller=aki).open(f"/replay/{match}?seat=1")
    viewer.press("Review")
    expect(viewer(".remarks")).to_contain_text("Reviewing…")
    expect(viewer("dialog h2")).to_have_text("Review: Matsu")


def test_a_refusal_is_shown_and_can_be_tried_again(visit, blundered):
    aki, match, _ = blundered
    viewer = visit(caller=aki).open(f"/replay/{match}")
    refusal = {"code": "throttled", "detail": "No more today."}
    viewer.page.route("**/review?*", lambda route: route.fulfill(status=429, json=refusal), times=1)
    viewer.press("Review")
    expect(viewer("#toast")).to_have_text("No more today.")
    viewer.press("Review")
    expect(viewer("dialog h2")).to_have_text("Review: Aki")
