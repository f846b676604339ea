import re

from playwright.sync_api import expect

from helpers import CODES, DAY, PROJECT, ladder, published
from sreath.letters import is_step

CHALLENGE = "?lang=en&start=cold&target=warm"


def test_a_newcomer_wins_todays_gaelic_ladder(player):
    rungs = ladder("gd")
    par = len(rungs) - 1
    player.visit("").sees(
        language="gd", day=DAY, par=par, budget=par + 4, moves=0, status="playing"
    )
    assert player.page.title().startswith("Sreath Fhoclan")
    assert player.words("#target") == rungs[-1:]
    expect(player.page.locator("dialog[open]")).to_have_count(0)

    player.enter(*rungs[1:]).sees(status="won", moves=par)
    assert player.words() == player.words("#my-route li") == player.words("#best-route li") == rungs
    assert player.words("[data-diverges]") == []
    assert player.stats() == (1, 1)
    player.reads("#countdown", "12")
    expect(player.page.locator("#result")).to_be_focused()
    expect(player.page.locator("#undo")).to_be_disabled()


def test_one_day_is_won_in_every_language_within_one_page(player):
    player.visit("?lang=gd").page.evaluate("() => { window.samePage = true }")
    for code in CODES:
        player.choose_language(code).enter(*ladder(code)[1:]).sees(status="won")
        direction = PROJECT.language(code).direction
        assert player.page.evaluate("() => [document.documentElement.lang, document.dir]") == [
            code,
            direction,
        ]
        word = player.page.locator("#my-route .word").first
        assert (word.get_attribute("lang"), word.get_attribute("dir")) == (code, direction)
        assert player.words("#best-route li") == ladder(code)
        assert player.page.evaluate("() => document.documentElement.scrollWidth") == 390
        player.click("#open-help")
        assert player.page.locator("#example li").count() == 4
        player.click("#close-dialog")
    assert player.page.evaluate("() => window.samePage")


def test_a_refusal_says_why_costs_nothing_and_stays_in_the_field(player):
    player.visit(CHALLENGE).enter("cord")
    for typed, reason, said in [
        ("cor", "length", "The word must have 4 letters."),
        ("COLD", "repeated", "cold is already on the ladder."),
        ("warm", "not-one-letter", "Change exactly one letter of cord."),
        ("corz", "unknown-word", "corz isn't in the word list."),
    ]:
        player.enter(typed).sees(moves=1)
        expect(player.message).to_have_attribute("data-reason", reason)
        expect(player.message).to_have_text(said)
        expect(player.field).to_have_value(typed)
    assert "corz" in player.page.get_attribute("#report", "href")
    player.enter("card")
    assert player.message.get_attribute("data-reason") is None
    expect(player.message).to_have_text("card 6 moves left.")


def test_the_changed_letter_and_the_matched_letters_are_marked(player):
    player.visit(CHALLENGE).enter("cord", "card")
    assert player.page.locator(".rung .changed").all_text_contents() == ["r", "a"]
    assert player.page.locator("#target .matched").all_text_contents() == ["a", "r"]
    assert player.page.get_attribute(".rung:last-child a", "href").endswith(
        "wiktionary.org/wiki/card"
    )


def test_a_game_survives_a_reload_with_its_spent_moves(player):
    rungs = ladder("cy")
    player.visit("?lang=cy").enter(rungs[1], rungs[2]).click("#undo").sees(moves=2)
    player.visit("").sees(language="cy", moves=2, status="playing")
    assert player.words() == rungs[:2]


def test_spending_the_budget_loses_and_shows_where_the_routes_part(player):
    player.visit(CHALLENGE).enter("cord")
    for _ in range(6):
        player.enter("core").click("#undo")
    player.enter("cork").sees(status="lost", moves=8)
    assert player.words("#my-route li") == ["cold", "cord", "cork"]
    best = player.words("#best-route li")
    assert (best[:2], best[-1], len(best)) == (["cold", "cord"], "warm", 5)
    assert all(map(is_step, best, best[1:]))
    assert player.words("[data-diverges]") == ["cork", best[2]]


def test_giving_up_asks_first(player):
    player.visit().click("#give-up", "#keep-playing").sees(status="playing")
    player.give_up().sees(status="lost")
    assert player.stats() == (1, 0)
    assert player.words("#best-route [data-diverges]") == player.words("#best-route li")[1:2]


def test_the_picker_starts_from_the_browsers_languages_and_can_be_searched(device):
    player = device(locale="ga-IE").visit().click("#open-languages")
    names = player.page.locator("#languages bdi")
    expect(names).to_have_count(len(CODES))
    expect(names.first).to_have_text("Gaeilge")
    for search, name in [("gaidh", "Gàidhlig"), ("РУССК", "Русский"), ("welsh", "Cymraeg")]:
        player.page.fill("#language-search", search)
        expect(names).to_have_text([name])
    player.page.press("#language-search", "Enter")
    player.sees(language="cy").page.go_back()
    player.sees(language="en")


def test_a_learner_plays_in_welsh_and_reads_in_english(player):
    html = player.page.locator("html")
    player.visit("?lang=cy&ui=en").reads("#undo", "Undo").sees(language="cy")
    player.click("#open-languages").page.select_option("#interface", "gd")
    expect(html).to_have_attribute("lang", "gd")
    player.visit("?lang=he").sees(language="he").reads("#undo", "Neo-dhèan")
    expect(html).to_have_attribute("dir", "ltr")
    first, second = (player.page.locator(".rung .tile").nth(n).bounding_box() for n in (0, 1))
    assert first["x"] > second["x"]
    player.click("#open-languages").page.select_option("#interface", "")
    expect(html).to_have_attribute("dir", "rtl")


def test_how_to_play_explains_the_languages_own_letters(player):
    player.visit("?lang=gd&ui=en").click("#open-help")
    player.reads("#letter-notes", re.compile("two letters: bh.*à ≠ a")).reads("dialog", "Carroll")
    player.reads("dialog", "1877")


def test_a_bad_link_says_what_is_wrong_and_leaves_todays_game(player):
    for query, said in [
        ("lang=<img src=x>&ui=en", "There is no language called <img src=x> here."),
        ("ui=constructor", "There is no language called constructor here."),
        ("day=2026-02-30", "2026-02-30 is not a date."),
        ("day=2026-11-30", "The first ladder was on December 1, 2026."),
        ("day=2026-12-17", "The ladder for December 17, 2026 isn't out yet."),
        ("start=<b>x&target=warm", "<b>x isn't in the word list."),
        ("start=cat&target=warm", "The two words must have the same number of letters."),
        ("start=cold", "A challenge needs two different words."),
        ("start=abcdefg&target=hijklmn", "Words can have this many letters: 3, 4, 5."),
    ]:
        player.visit(f"?{query}&lang=en").sees(day=DAY, status="playing").reads("#message", said)
        expect(player.page.locator("#message img, #message b")).to_have_count(0)
    player.enter(published("en")[DAY].ladder[1].spelling).sees(moves=1)
