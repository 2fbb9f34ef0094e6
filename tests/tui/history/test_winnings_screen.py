from tests.packs.handed_in import keep_results
from tests.tui.history.test_replay_screen import watch
from tests.tui.test_app import see
from trainer.tui.history.winnings import WinningsScreen


def test_with_no_tournaments_no_key_breaks():
    async def script(pilot):
        await pilot.press("right", "3", "enter", "c", "ctrl+s")
        await see(pilot, "No tournaments yet")

    watch(WinningsScreen(), script)


def test_each_currency_and_page_shows_and_an_all_in_is_replayed(tmp_path, monkeypatch):
    async def script(pilot):
        await see(pilot, "USD: actual -11.76")
        await pilot.press("c", "ctrl+s")
        await see(pilot, "EUR: actual -12.00")
        await pilot.press("left")
        await see(pilot, "unknown result")
        await pilot.press("3", "down")
        await see(pilot, "= +80.15")
        await pilot.press("enter")
        await see(pilot, "The blinds are in.")

    keep_results()
    monkeypatch.chdir(tmp_path)
    watch(WinningsScreen(), script)
    assert {path.suffix for path in tmp_path.glob("pushfold-winnings-*")} == {".html", ".csv"}
