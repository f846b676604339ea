import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from helpers import DAY, PROJECT, ladder, published
from sreath.letters import differences
from sreath.puzzles import challenge, ends_of
from sreath.search import shortest_ladders

ENGLISH = PROJECT.word_lists("en")
CHALLENGE = "?lang=en&start=cold&target=warm"


def sharing(share="undefined", write="undefined"):
    return f"""Object.defineProperty(navigator, "share", {{ value: {share} }});
    const writeText = {write};
    Object.defineProperty(navigator, "clipboard", {{ value: writeText && {{ writeText }} }});"""


def refusing(name):
    return f"async () => {{ window.asked = true; throw new DOMException('no', '{name}') }}"


def test_the_analysis_and_the_map_cover_every_move(player):
    player.visit(CHALLENGE).enter("cord", "core").click("#undo").enter("card", "ward", "warm")
    player.click("#open-moves").reads("#costliest", "core")
    effects = player.page.locator("#moves .effect")
    expect(effects).to_have_text(["Closer", "Sideways", "Closer", "Closer", "Closer"])
    player.reads("#moves [data-undone]", re.compile("core.*Undone.*Better: (word|card)"))

    count = shortest_ladders(ENGLISH[4].accepted.neighbours, tuple("cold"), tuple("warm")).count()
    player.click("#close-dialog", "#open-map").reads("#route-count", f"{count} shortest ladders")
    assert player.page.locator("#map .mine text").all_text_contents() == player.words(
        "#my-route li"
    )
    drawn = player.page.locator("#map text").all_text_contents()
    assert {ENGLISH[4].standing(tuple(word)) for word in drawn} == {"common"}
    assert set(drawn) <= set(player.page.locator("#map-words ol a").all_text_contents())


def test_playing_again_leaves_the_days_result(player):
    rungs = ladder("en")
    player.visit().give_up().click("#again").sees(status="playing").enter(rungs[1])
    player.reload().reads("#kind", "Unscored").enter(*rungs[2:]).sees(status="won")
    expect(player.page.locator("#stats")).to_have_count(0)
    assert player.visit().sees(status="lost").stats() == (1, 0)


def test_a_shared_result_gives_no_word_away(device):
    rungs = ladder("en")
    player = device(script=sharing("async ({ text }) => { window.shared = text }")).visit()
    player.enter(*rungs[1:]).click("#share").page.wait_for_function("() => window.shared")
    title, score, *grid, link = player.page.evaluate("() => shared").split("\n")
    par = len(rungs) - 1
    assert (title, score) == ("Sreath #16 · English", f"Solved at par! ({par} moves · Par {par})")
    assert [[row.index("🟩")] for row in grid] == list(map(differences, rungs, rungs[1:]))
    assert link == player.address + "?lang=en"
    preview = player.page.get_attribute("meta[property='og:image']", "content")
    assert player.page.request.get(player.address + preview).body().startswith(b"\x89PNG")


@pytest.mark.parametrize("way", ["undefined", refusing("NotAllowedError")], ids=["none", "denied"])
def test_with_no_way_to_share_the_text_is_shown_selected(device, way):
    player = device(script=sharing(way, way)).visit().give_up().click("#share")
    box = player.page.locator("#share-text")
    expect(box).to_be_focused()
    assert (
        box.evaluate("it => it.value.slice(it.selectionStart, it.selectionEnd)")
        == box.input_value()
    )
    assert box.input_value().startswith("Sreath #16")


def test_cancelling_the_share_sheet_is_no_error(device):
    player = device(script=sharing(refusing("AbortError"))).visit().give_up().click("#share")
    player.page.wait_for_function("() => window.asked")
    player.click("#again").sees(status="playing")
    expect(player.page.locator("dialog[open]")).to_have_count(0)


def test_without_a_share_sheet_the_result_is_copied(device):
    player = device(script=sharing(write="async (text) => { window.copied = text }")).visit()
    player.give_up().click("#share").reads("#message", "Copied.")
    assert player.page.evaluate("() => copied").startswith("Sreath #16")


def test_practice_is_fresh_has_hints_and_leaves_the_history_alone(player):
    page = player.visit().page
    expect(page.locator("#hint, #bank")).to_have_count(0)
    player.click("#open-menu", "#open-practice", "[name=length][value='3']", "[value=easy]")
    player.click("#start-practice").reads("#kind", "Practice").click("#bank")
    ends = player.words(".rung, #target")
    assert frozenset(map(tuple, ends)) not in set(map(ends_of, published("en").values()))
    bank = page.locator("#chips .chip").all_text_contents()
    assert set(map(tuple, bank)) == set(ENGLISH[3].common.neighbours(tuple(ends[0])))

    par = challenge(ENGLISH[3], *map(tuple, ends)).par
    player.reload().sees(par=par).reads("#hinted", "With hints")
    for _ in range(par):
        place = int(
            re.fullmatch(r"Change letter (\d)\.", player.click("#hint").message.inner_text())[1]
        )
        word = player.click("#hint").message.locator(".word").inner_text()
        assert differences(player.words()[-1], word) == [place - 1]
        player.enter(word)
    player.sees(status="won").click("#more-practice").sees(status="playing")
    assert player.words(".rung, #target") != ends
    assert not any(key.startswith("game:") for key in player.storage())


def find_par(player, start, target):
    player.page.fill("#challenge-start", start)
    player.page.fill("#challenge-target", target)
    return player.click("#find-par")


def test_a_challenge_shows_its_par_or_says_why_not(device):
    player = device(script=sharing()).visit().click("#open-menu", "#open-challenges")
    player.reads("#shelf", re.compile(r"head → tailCarroll 5 · Par \d.*wheat → breadCarroll 7"))
    find_par(player, "cat", "dqg").reads("#dialog-message", "dqg isn't in the word list.")
    find_par(player, "cold", "ugly").reads("#dialog-message", "No ladder joins cold and ugly.")
    find_par(player, "ship", "shit").reads("#dialog-message", "can't be used in a challenge")
    find_par(player, "Cat", "dog").reads("#found", "Par 3").click("#send-challenge")
    link = player.page.locator("#share-text").input_value()
    device().visit(link.removeprefix(player.address)).enter("cot", "dot", "dog").sees(status="won")


def test_a_challenge_to_todays_target_waits_for_todays_game(player):
    *_, before, target = ladder("en")
    for query in (f"start={before}&target={target}", f"start={target}&target={before}"):
        player.visit(f"?lang=en&{query}").sees(day=DAY).reads(
            "#message", "give away a daily ladder"
        )
    player.enter(ladder("en")[1]).set_time(f"{DAY + timedelta(1)}T00:05:00Z")
    player.visit(f"?lang=en&start={before}&target={target}").reads("#message", "give away")
    player.sees(day=DAY).give_up().visit(f"?lang=en&start={before}&target={target}").sees(par=1)


def test_a_sheet_prints_blank_rungs_and_its_key_on_another_page(device):
    player = device(script="print = () => { window.printed = true }", is_mobile=False).visit()
    page = player.click("#open-menu", "#open-practice", "[value=hard]", "#print-sheet").page
    page.wait_for_function("() => window.printed")
    page.emulate_media(media="print")
    expect(page.locator("main, dialog").locator("visible=true")).to_have_count(0)
    blank, solved = (page.locator("#sheet section").nth(n).locator("li") for n in (0, 1))
    assert blank.count() == solved.count() == 6
    for n in range(6):
        key = solved.nth(n).locator(".word").all_text_contents()
        assert blank.nth(n).locator(".word").all_text_contents() == [key[0], key[-1]]
        assert blank.nth(n).locator(".row").count() == len(key)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 2
