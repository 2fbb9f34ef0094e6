from tests.packs.handed_in import keep_results
from tests.tui.playing import play
from trainer.tui.history.winnings import WinningsScreen


def test_with_no_tournaments_no_key_breaks():
    async def script(user):
        await user.press("right", "3", "enter", "space", "ctrl+s")
        await user.sees("No tournaments yet")

    play(WinningsScreen(), script)


def test_each_currency_and_page_shows_and_an_all_in_is_replayed(tmp_path, monkeypatch):
    async def script(user):
        await user.sees("USD: actual -11.76")
        await user.press("space", "ctrl+s")
        await user.sees("EUR: actual -12.00")
        await user.press("left")
        await user.sees("unknown result")
        await user.press("3", "down")
        await user.sees("= +80.15")
        await user.press("enter")
        await user.sees("The blinds are in.")

    keep_results()
    monkeypatch.chdir(tmp_path)
    play(WinningsScreen(), script)
    assert {path.suffix for path in tmp_path.glob("pushfold-winnings-*")} == {".html", ".csv"}
