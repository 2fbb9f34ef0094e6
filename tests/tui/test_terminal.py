import asyncio
from itertools import product

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual_plot import PlotWidget

from trainer.tui import glyphs
from trainer.tui.steady import SteadyApp
from trainer.tui.terminal import line_filters
from trainer.tui.theme import TABLE_COLOURS, THEME


def drawn(text, style=None, colours="truecolor"):
    segments = [Segment(text, style and Style.parse(style))]
    for each in line_filters(colours):
        segments = each.apply(segments, None)
    return segments[0]


def test_every_glyph_has_an_ascii_stand_in_of_the_same_width(monkeypatch):
    monkeypatch.setenv("PUSHFOLD_ASCII", "1")
    values = [value for name, value in vars(glyphs).items() if name.isupper() and name[0] != "_"]
    every = "".join("".join(value) for value in values).replace("\n", "")
    shown = drawn(every).text
    assert shown.isascii() and "?" not in shown and len(shown) == cell_len(every)
    assert drawn("".join(glyphs.SUITS.values())).text == "".join(glyphs.SUITS)
    assert drawn("月|").text == "??|"


def test_in_sixteen_colours_no_text_takes_the_colour_behind_it():
    colours = [*TABLE_COLOURS.values(), THEME.background, THEME.surface, THEME.panel, THEME.error]
    for ink, paper in product(colours, repeat=2):
        style = drawn("AKs", f"{ink} on {paper}", "standard").style
        assert style.color.number != style.bgcolor.number
        assert max(style.color.number, style.bgcolor.number) < 16


def test_the_four_suits_and_the_bars_stay_apart_with_few_colours():
    for system in ("standard", "256"):
        card = TABLE_COLOURS["card"]
        suits = [f"{TABLE_COLOURS[f'suit-{suit}']} on {card}" for suit in "shdc"]
        assert len({drawn("A", each, system).style.color for each in suits}) == 4
        papers = [drawn(" ", f"on {each}", system) for each in (THEME.background, THEME.panel)]
        assert papers[0].style.bgcolor != papers[1].style.bgcolor


def test_a_plot_is_drawn_without_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")

    async def draw():
        async with SteadyApp().run_test() as pilot:
            await pilot.app.mount(plot := PlotWidget())
            plot.plot([0, 100], [0, 100])
            await pilot.pause(0.1)
            return pilot.app.export_screenshot()

    assert "100" in asyncio.run(draw())
