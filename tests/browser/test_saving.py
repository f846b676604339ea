import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from helpers import DAY, FIXTURES, ladder

SLOT = f"game:en:{DAY}"
EXPORT = (FIXTURES / "saves" / "export-1.json").read_bytes()
BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  const get = () => { throw new DOMException("Access is denied", "SecurityError"); };
  Object.defineProperty(window, name, { get, configurable: true });
}"""
FULL = """for (let size = 1 << 22, n = 0; size; ) {
  try { localStorage.setItem(`another site ${n++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""


def upload(player, content):
    file = {"name": "history.json", "mimeType": "application/json", "buffer": content}
    player.page.set_input_files("#import", file)
    return player


def test_two_tabs_share_their_moves_and_count_a_day_once(player):
    rungs = ladder("en")
    other = player.visit().another_tab().visit()
    player.enter(rungs[1])
    other.sees(moves=1).click("#undo").enter(rungs[1])
    player.sees(moves=2).enter(*rungs[2:])
    assert other.sees(status="won").stats() == player.stats() == (1, 1)


def test_a_tab_that_heard_nothing_gives_no_move_back(device):
    player = device(script="addEventListener('storage', (e) => e.stopImmediatePropagation())")
    rungs, other = ladder("en"), player.visit().another_tab().visit()
    player.enter(rungs[1]).click("#undo")
    other.sees(moves=0).enter(rungs[1]).sees(moves=2)


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_and_says_so(device, script):
    rungs = ladder("en")
    player = device(script=script, service_workers="allow").visit().enter(rungs[1])
    player.reads("[data-trouble=unsaved]", "can't save").enter(*rungs[2:]).sees(status="won")
    assert player.stats() == (1, 1)


def test_damaged_storage_is_set_aside(player):
    for key in player.visit().storage():
        player.store(key, "\u0000{[damaged")
    player.store(SLOT, '{"format": 1, "log": ')
    player.reload().reads("[data-trouble=damaged]", "set aside").enter(ladder("en")[1]).sees(
        moves=1
    )
    aside = [text for key, text in player.storage().items() if key.startswith("damaged:")]
    assert aside == ['{"format": 1, "log": ']


def test_a_save_from_a_newer_format_is_left_untouched(player):
    player.visit().store(SLOT, '{"format": 2}')
    player.reload().enter(*ladder("en")[1:]).sees(status="won")
    assert player.reads("[data-trouble=newer]", "newer version").storage()[SLOT] == '{"format": 2}'


def test_a_saved_game_outlives_its_words_its_letter_rules_and_its_day(player):
    rungs = [[word, f"ll {word[2]} {word[3]}"] for word in ("llqq", "llqz", "llzz")] + ["xzz"]
    save = {"format": 1, "language": "en", "day": str(DAY), "ladder": rungs, "log": [rungs[1]]}
    player.visit().store(SLOT, json.dumps(save))
    player.reload().sees(par=3, moves=1)
    expect(player.page.locator(".rung:last-child .tile")).to_have_text(["ll", "q", "z"])
    player.enter("llzz", "xzz").sees(status="won")
    assert player.words("#best-route li") == ["llqq", "llqz", "llzz", "xzz"]
    player.click("#open-moves").reads("#costliest", "closer").click("#close-dialog", "#open-map")
    player.reads("#route-count", "1")


def test_history_moves_to_another_device_as_a_merge(device):
    asked = "navigator.storage.persist = async () => (window.askedToKeep = true)"
    phone, laptop = device().visit(), device(script=asked).visit()
    phone.enter(*ladder("en")[1:]).click("#open-menu", "#open-history")
    upload(phone, EXPORT).reads("#dialog-message", "3 games imported.")
    with phone.page.expect_download() as download:
        phone.click("#export")
    exported = download.value.path().read_bytes()

    laptop.enter(ladder("en")[1]).click("#open-menu", "#open-history")
    resaved = json.dumps(json.loads(exported), indent=4).replace("\n", "\r\n").encode("utf-16")
    upload(laptop, resaved).reads("#dialog-message", "4 games imported.")
    upload(laptop, exported).reads("#dialog-message", "0 games imported.")
    assert laptop.sees(status="won").stats() == phone.stats() == (3, 3)
    assert laptop.page.evaluate("() => askedToKeep")
    laptop.visit(f"?lang=gd&day={DAY - timedelta(1)}")
    assert laptop.words() == ["glùn", "glan"]


def test_an_imported_game_of_another_length_brings_its_own_list(player):
    rungs = ["cat", "cot", "dot", "dog"] if len(ladder("en")[0]) > 3 else ["cold", "cord", "card"]
    save = {"format": 1, "language": "en", "day": str(DAY), "ladder": rungs, "log": [rungs[1]]}
    export = json.dumps({"kind": "sreath-history", "format": 1, "games": [save]})
    upload(player.visit().click("#open-menu", "#open-history"), export.encode()).sees(moves=1)
    player.enter("cog" if len(rungs[0]) == 3 else "word").sees(moves=2)


def test_a_bad_import_is_refused_with_its_reason_and_changes_nothing(player):
    player.visit().enter(ladder("en")[1]).click("#open-menu", "#open-history")
    before = player.storage()
    for content, said in [
        (b"word,count\n", "not an export"),
        (EXPORT[:-40], "cut short"),
        (EXPORT.replace(b'"format": 1', b'"format": 9'), "newer version"),
        (b" " * 20_000_001, "over 20 MB"),
    ]:
        upload(player, content).reads("#dialog-message", said)
    assert player.storage() == before


def test_markup_in_an_import_stays_text(player):
    rungs = [["<img src=x>", "a a a"], ["<b>", "a a b"]]
    save = {"format": 1, "language": "en", "day": str(DAY), "ladder": rungs, "log": [rungs[1]]}
    export = json.dumps({"kind": "sreath-history", "format": 1, "games": [save]})
    upload(player.visit().click("#open-menu", "#open-history"), export.encode()).sees(status="won")
    player.reload().reads("#my-route", "<img src=x>")
    expect(player.page.locator("img, #ending b")).to_have_count(0)
