"""The player's own tournaments, and the ways to add to them."""

from textual.binding import Binding
from textual.content import Content
from textual.events import Paste

from trainer.errors import PushfoldError
from trainer.history.tournaments.listing import (
    Listed,
    list_tournaments,
    read_tournaments,
    read_whole,
)
from trainer.text.figures import counted
from trainer.tui.history.correct import CorrectScreen
from trainer.tui.history.import_hands import ImportScreen
from trainer.tui.history.paste import PasteScreen, screen_for_paste
from trainer.tui.history.review import DecisionsScreen
from trainer.tui.history.winnings import WinningsScreen
from trainer.tui.keys import bindings
from trainer.tui.screens.listing import ListScreen
from trainer.tui.text import MUTED, column, error_text, key_label, sheets_content

_SOURCES = {
    "correction": Content("entered by you"),
    "summary": Content("from the summary"),
    "hands": Content("from the hands"),
    "same game": Content("from its game"),
    "scaled": Content.styled("~ from its game", "$text-warning"),
    "structure": Content.styled("~ a guess", "$text-warning"),
    "unknown": Content.styled("~ estimated", "$text-warning"),
}
_WELCOME = Content.assemble(
    ("The best questions are the ones that you got wrong for money.\n\n", "bold"),
    "Bring in your finished tournaments, and pushfold grades\neach decision before the flop.\n\n",
    key_label("i", "Import files, folders or zips"),
    "     ",
    key_label("slash", "Paste a hand", shown="/"),
    ("\n\nOr drop a file on this window.", MUTED),
)


class TournamentsScreen(ListScreen):
    TITLE = "Review"
    HELP = (
        "Your imported tournaments, the newest first. Open one, or all, for its pre-flop "
        "decisions by cost. Every grade rests on the payouts, so check those that came from a "
        "known structure. A hand pasted here is reviewed at once, and a dropped file is imported."
    )
    DEFAULT_CSS = (
        "TournamentsScreen #about { height: 5; text-wrap: nowrap; text-overflow: ellipsis; }"
    )
    BINDINGS = bindings(
        Binding("i", "import", "Import", tooltip="Read files, folders or zip archives"),
        Binding("slash", "paste", "Paste", tooltip="Open a box to paste a hand into"),
        Binding("e", "edit", "Edit", tooltip="Correct the payouts, buy-in or result"),
        Binding(
            "dollar_sign", "winnings", "Winnings", tooltip="Chart actual and adjusted winnings"
        ),
    )

    def __init__(self) -> None:
        super().__init__()
        self._tournaments: list[Listed] = []

    @property
    def _chosen(self) -> Listed | None:
        """None on the first line, which stands for all."""
        return self._tournaments[self.place - 1] if self.place else None

    def on_screen_resume(self) -> None:
        database = self.pushfold.database
        self.job.stream(
            lambda watch: [list_tournaments(database, watch)], self._fill, progress=self._reading
        )

    def _reading(self, percent: int) -> None:
        self.sub_title = f"Reading {percent}%"

    def on_resize(self) -> None:
        self._list(self._chosen)

    def on_paste(self, event: Paste) -> None:
        self.push(screen_for_paste(event.text))

    def on_option_list_option_highlighted(self) -> None:
        chosen = self._chosen
        about = sheets_content([chosen.sheet()]) if chosen else _about_all(self._tournaments)
        self.write("about", about)
        self.refresh_bindings()

    def on_option_list_option_selected(self) -> None:
        database, chosen = self.pushfold.database, self._chosen
        self.job.stream(
            lambda watch: [
                [read_whole(database, chosen.tournament)]
                if chosen
                else read_tournaments(database, watch=watch)
            ],
            lambda found: self.push(DecisionsScreen(found[::-1])),
            progress=self._reading,
        )

    def allowed(self) -> dict[str, object]:
        return {"edit": self._chosen, "winnings": self._tournaments}

    def action_import(self) -> None:
        self.push(ImportScreen())

    def action_paste(self) -> None:
        self.push(PasteScreen())

    def action_edit(self) -> None:
        database, chosen = self.pushfold.database, self._chosen
        if chosen:
            self.job.start(
                lambda: read_whole(database, chosen.tournament),
                lambda whole: self.push(CorrectScreen(whole)),
            )

    def action_winnings(self) -> None:
        self.push(WinningsScreen())

    def show_error(self, error: PushfoldError) -> None:
        self._fill([])
        self.write("nothing", error_text(error))
        self.write("about", Content(""))

    def _fill(self, found: list[Listed]) -> None:
        self.write("nothing", _WELCOME)
        chosen = self._chosen
        self._tournaments = sorted(found, key=lambda each: each.tournament.date, reverse=True)
        self._list(chosen)

    def _list(self, chosen: Listed | None) -> None:
        tournaments = self._tournaments
        width = min(max(self.app.size.width, 80), 112) - 49
        hands = sum(each.hands for each in tournaments)
        everything = Content.styled(f"{'':11}{'All tournaments':{width}}{hands:>6,}", "bold")
        rows = [everything, *(_line(each, width) for each in tournaments)] if tournaments else []
        keys = [each.tournament.key for each in tournaments]
        key = chosen.tournament.key if chosen else ""
        headings = f"{'Date':11}{'Tournament':{width}}{'Hands':>6}{'Place':>8}  Payouts"
        self.show_list(headings, rows, keys.index(key) + 1 if key in keys else 0)
        self.sub_title = counted(len(keys), "tournament") if keys else ""


def _line(listed: Listed, width: int) -> Content:
    tournament = listed.tournament
    return Content.assemble(
        column(tournament.date, 11, MUTED),
        column(tournament.name, width),
        f"{listed.hands:>6,}{f'{tournament.place:,}' if tournament.place else '':>8}  ",
        _SOURCES.get(tournament.payouts_source, tournament.payouts_source),
    )


def _about_all(tournaments: list[Listed]) -> Content:
    unknown = sum(each.tournament.payouts is None for each in tournaments if each.hands)
    lines = [Content("Enter grades every decision, and lists the costliest first.")]
    if unknown:
        warning = f"Payouts are estimated in {counted(unknown, 'tournament')}. Choose one, then e."
        lines.append(Content.styled(warning, "$text-warning"))
    return Content("\n").join(lines)
