from trainer.tui.calculators.screens import EquityScreen, RangeScreen


def test_the_equity_screen_leaves_out_empty_lines():
    typed = {f"range_{number}": "" for number in range(1, 11)}
    typed |= {"range_1": "AcAd", "range_4": "KhKs", "board": "", "dead": ""}
    assert "81.255%" in EquityScreen().work(typed, lambda done: None).plain


def test_the_range_screen_shows_the_size_the_text_and_the_grid():
    lines = RangeScreen().work({"range": "aa kk"}, lambda done: None).plain.splitlines()
    assert lines[:2] == ["12 of 1,326 combinations, 0.90%", "KK+"]
    assert lines[2].startswith(" AA")
