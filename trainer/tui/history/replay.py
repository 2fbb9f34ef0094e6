"""A real hand, action by action."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from trainer.history.hands.hand import Hand
from trainer.history.hands.replay import Moment, moments
from trainer.history.sites.transcript import Street
from trainer.text.figures import big_blinds, chips
from trainer.tui import glyphs
from trainer.tui.keys import bindings, both_ways
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import KEY, MUTED, card_faces, plain

_NAME_WIDTH = 18


class ReplayScreen(BaseScreen):
    """`working` is an all-in's, shown as a last step."""

    TITLE = "Replay"
    HELP = (
        "A hand that you played, from the blinds to the payout. Seats are in order of action "
        "before the flop, and > marks the one that has just acted. Opponents' cards show once "
        "the betting is over, if the file has them. The up and down keys scroll a long working."
    )
    DEFAULT_CSS = """
    ReplayScreen {
        #body { align-horizontal: center; }
        #body > * { max-width: 80; padding: 0 1; }
        #felt { height: 3; margin: 1 1 0 1; background: $felt; color: $felt-text;
            content-align: center middle; text-align: center; }
        #page { margin-top: 1; }
    }
    """
    BINDINGS = bindings(
        *both_ways(
            "right,space", "left", "step", "Step", glyphs.ARROWS, "The next action, or back"
        ),
        Binding("home", "step(-1000)", "Start", priority=True, tooltip="Go back to the blinds"),
        Binding("end", "step(1000)", "End", priority=True, tooltip="Go to the last step"),
        Binding("u", "units", "bb/chips", tooltip="Show stacks in big blinds or in chips"),
    )

    def __init__(self, hand: Hand, working: Sequence[str] = ()) -> None:
        super().__init__()
        self._hand, self._working = hand, working
        self._moments, self._positions = moments(hand), hand.positions
        self._steps = len(self._moments) + bool(working)
        self._at = 0
        level = "/".join(map(chips, hand.blinds))
        if ante := hand.ante or hand.bb_ante:
            level += f" ante {chips(ante)}"
        self.title = glyphs.SEPARATOR.join(("Replay", hand.id, level))

    def compose_body(self) -> ComposeResult:
        yield Static(id="felt")
        yield VerticalScroll(Static(id="seats"), id="page")

    def on_mount(self) -> None:
        self.action_step(0)

    def on_units_changed(self) -> None:
        self.action_step(0)

    def action_step(self, by: int) -> None:
        self._at = max(0, min(self._steps - 1, self._at + by))
        self.sub_title = f"{self._at + 1}/{self._steps}"
        moment = self._moments[min(self._at, len(self._moments) - 1)]
        pot = Content.styled(f"Pot {self._amount(moment.pot)}  ", "bold")
        self.write("felt", pot + card_faces(moment.board, gap=" "))
        if self._at == len(self._moments):
            lines = [plain("What the all-in was worth", KEY), *map(plain, self._working)]
        else:
            heading = f"{'':8}{'Player':{_NAME_WIDTH}}{'Stack':>12}{'Bet':>12}  Cards"
            seats = (self._seat_line(moment, seat) for seat in range(len(moment.seats)))
            lines = [plain(heading, MUTED), *seats, Content(""), plain(self._caption(moment), KEY)]
        self.write("seats", Content("\n").join(lines))

    def _amount(self, value: float) -> str:
        return chips(value) if self.pushfold.in_chips else big_blinds(value / self._hand.blinds[1])

    def _seat_line(self, moment: Moment, number: int) -> Content:
        seat, player = moment.seats[number], self._hand.seats[number]
        is_hero = number == self._hand.hero_seat
        style = KEY if is_hero else MUTED if seat.last == "fold" else ""
        name = plain(f"You: {player.name}" if is_hero else player.name, style)
        last = seat.last, "bold $text-error" if seat.last == "all in" else MUTED
        if moment is self._moments[-1] and (change := player.end - player.stack):
            sign, colour = ("+", "$text-success") if change > 0 else ("-", "$text-error")
            last = sign + self._amount(abs(change)), colour
        return Content.assemble(
            ("> " if moment.act and moment.act.seat == number else "  ", KEY),
            (f"{self._positions[number]:6}", style),
            name.truncate(_NAME_WIDTH, ellipsis=True, pad=True),
            (f"{self._amount(seat.stack):>12}", style),
            f"{self._amount(seat.bet) if seat.bet else '':>12}  ",
            card_faces(seat.cards) if seat.cards else " " * 8,
            "  ",
            last,
        )

    def _caption(self, moment: Moment) -> str:
        if moment is self._moments[-1]:
            more = " Next: what the all-in was worth." if self._working else ""
            return f"The pot is paid.{more}"
        if not (act := moment.act):
            dealt = f"The {moment.street.name.lower()} is dealt."
            return "The blinds are in." if moment.street is Street.PREFLOP else dealt
        is_hero = act.seat == self._hand.hero_seat
        who, s = ("You", "") if is_hero else (self._positions[act.seat], "s")
        total = self._amount(moment.seats[act.seat].bet)
        size = {"call": f" {self._amount(act.added)}", "bet": f" {total}", "raise": f" to {total}"}
        did = f"{act.verb}{s}{size.get(act.verb, '')}"
        return f"{who} {did}, all in." if act.all_in else f"{who} {did}."
