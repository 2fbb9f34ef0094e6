"""The first start: ICM, the player's games and the keys, in four short pages."""

from contextlib import suppress

from textual.binding import Binding
from textual.content import Content

from trainer.errors import PushfoldError
from trainer.game.pressure import clash
from trainer.game.spot import Spot
from trainer.plan.today import note_welcomed
from trainer.store.settings import change_settings
from trainer.text.figures import chips, percent
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.plan.card import INVITATION
from trainer.tui.plan.games import GamesScreen
from trainer.tui.text import KEY, MUTED, key_label

_STACKS, _DECISION, _GAMES, _KEYS = _PAGES = range(4)
_BUBBLE = Spot((4000, 3000, 2000, 1000), (0, 1), (500, 300, 200))
_LEADER, _HERO, _EQUITY = 0, 1, 0.6
"""The leader is all in against the hero, whose hand has this equity."""
_BAR = 30
"""The length of a bar for half of the whole."""
_COMMON_KEYS = {
    "f c r a": "Fold, call, raise or go all in",
    "space": "Go on (Enter does too)",
    "s": "Open a spot that you have answered in the study room",
    "?": "Help, with every key of the screen that you are on",
    "g": "The glossary; or click a term, such as risk premium",
    "Ctrl+P": "Find any screen, action, term or theme (shown as ^p)",
    "q  Esc": "Leave a screen",
}


class WelcomeScreen(GamesScreen):
    TITLE = "Welcome"
    HELP = (
        "A minute's tour of ICM and the keys. Its figures leave out blinds, antes and ties. To "
        "see it again, press Ctrl+P and choose Welcome."
    )
    BINDINGS = bindings(
        Binding("a", "answer('all-in')", "All in", tooltip="Go all in: here, call"),
        Binding("f", "answer('fold')", "Fold", tooltip="Fold"),
        Binding("y", "new_to_icm(True)", "Yes", tooltip="I am new to ICM: the course first"),
        Binding("n", "new_to_icm(False)", "No", tooltip="I know ICM"),
        Binding("space,enter,right", "go_on", "Next", tooltip="Go on"),
        Binding("left", "back", "Back", tooltip="Go back a page"),
        Binding("escape", "skip", "Skip", key_display="Esc", tooltip="Skip the tour"),
    )

    def __init__(self) -> None:
        super().__init__()
        self._page = _STACKS
        self._answer: str | None = None

    def on_mount(self) -> None:
        self._turn_to(_STACKS)
        # On a full disk the tour comes back, which is no reason to stop it.
        with suppress(PushfoldError):
            note_welcomed(self.pushfold.database)

    def allowed(self) -> dict[str, object]:
        return {
            "answer": self._page == _DECISION and self._answer is None,
            "new_to_icm": self._page == _KEYS,
            "tick": self._page == _GAMES,
            "back": self._page != _STACKS,
        }

    def action_answer(self, answer: str) -> None:
        self._answer = answer
        self._turn_to(_DECISION)

    def action_go_on(self) -> None:
        if self._page == _GAMES:
            with self.errors_shown():
                self.save_games()
        if self._page == _KEYS:
            self.action_skip()
        else:
            self._turn_to(self._page + 1)

    def action_back(self) -> None:
        self._turn_to(self._page - 1)

    def action_new_to_icm(self, new: bool) -> None:
        with self.errors_shown():
            change_settings(self.pushfold.database, new_to_icm=new)
        self.action_skip()

    def action_skip(self) -> None:
        if self.is_active and self is self.pushfold.first:
            self.pushfold.show_home()
        elif self.is_active:
            self.action_leave()

    def _turn_to(self, page: int) -> None:
        self._page, self.sub_title = page, f"{page + 1} of {len(_PAGES)}"
        self.show_page()
        self.refresh_bindings()

    def page(self) -> tuple[str, list[Content | str]]:
        return (
            ("Chips aren't money", self._stacks()),
            ("Your first decision", self._decision()),
            super().page(),
            ("The keys", self._keys()),
        )[self._page]

    def _stacks(self) -> list[Content | str]:
        spot = _BUBBLE
        worth = [clash(spot, seat, (seat + 1) % spot.seats).now for seat in range(spot.seats)]
        prizes = " / ".join(map(_dollars, spot.payouts))
        lines: list[Content | str] = [
            "pushfold trains short-stack play: fold, call, raise or all in?",
            "",
            f"Four players are left, and three are paid: {prizes}.",
            "ICM, the Independent Chip Model, says what each stack is worth.",
            "",
        ]
        for seat, name in enumerate(("Leader", "You", "Third", "Shortest")):
            stack, style = spot.stacks[seat], "bold" if seat == _HERO else ""
            lines += [
                _bar(name, f"{chips(stack)} chips", stack / sum(spot.stacks), glyphs.RULE, style),
                _bar("", _dollars(worth[seat]), worth[seat] / sum(worth), glyphs.BAR, KEY),
            ]
        return [
            *lines,
            "",
            f"The leader has {spot.stacks[0] / spot.stacks[-1]:g} times the shortest stack's "
            f"chips, but only {worth[0] / worth[-1]:.1f} times the money. Each chip that you win "
            "is worth less than the one before.",
        ]

    def _decision(self) -> list[Content | str]:
        stakes = clash(_BUBBLE, _HERO, _LEADER)
        call = _EQUITY * stakes.win + (1 - _EQUITY) * stakes.lose
        lines: list[Content | str] = [
            "The leader goes all in, and covers you: lose, and you are out with nothing. "
            f"Your hand wins {percent(_EQUITY)} of the time, so a call wins chips.",
            "",
        ]
        if self._answer is None:
            call_key, fold_key = key_label("a", "to call all in"), key_label("f", "to fold")
            return [*lines, Content.assemble("Press ", call_key, ", or ", fold_key, ".")]
        grade = (
            (f"{glyphs.RIGHT} Right.", "bold $text-success")
            if (self._answer == "all-in") == (call > stakes.now)
            else (f"{glyphs.WRONG} Not here.", "bold $text-error")
        )
        return [
            *lines,
            Content.assemble(
                grade, f" In prize money, a call loses {_dollars(stakes.now - call)}."
            ),
            "",
            Content.styled(f"  {'':20}{'Chance':>8}{'Worth':>8}", MUTED),
            f"  {'Call and win':20}{percent(_EQUITY):>8}{_dollars(stakes.win):>8}",
            f"  {'Call and lose':20}{percent(1 - _EQUITY):>8}{_dollars(stakes.lose):>8}",
            Content.styled(f"  {'Call, on average':28}{_dollars(call):>8}", "bold"),
            Content.styled(f"  {'Fold':28}{_dollars(stakes.now):>8}", "bold"),
            "",
            f"You risk {_dollars(stakes.now - stakes.lose)} to gain "
            f"{_dollars(stakes.win - stakes.now)}, so you need {percent(stakes.needed)} to call, "
            f"where chips ask for 50%. Those {100 * stakes.risk_premium:.0f} points are the risk "
            "premium. The drills teach you to feel it, and show this working after each answer.",
        ]

    def _keys(self) -> list[Content | str]:
        return [
            "The bottom line shows the keys that work now. These are the main ones:",
            "",
            *(Content.assemble((f"  {key:9}", KEY), does) for key, does in _COMMON_KEYS.items()),
            "",
            "On the home screen, Enter starts today's plan. If you are new to ICM, it begins with "
            "a short course.",
            "",
            INVITATION,
        ]


def _dollars(amount: float) -> str:
    return f"${amount:,.0f}"


def _bar(name: str, figure: str, share: float, glyph: str, style: str) -> Content:
    bar = glyph * round(2 * _BAR * share)
    return Content.styled(f"  {name:9}{figure:>12}  {percent(share):>4}  {bar}", style)
