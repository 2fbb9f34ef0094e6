"""The decisions from real play, costliest first, as they are solved."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.events import Paste
from textual.widgets import Static

from trainer.history.hands.hand import Hand
from trainer.history.review.grading import review
from trainer.history.review.reviewed import Reviewed, by_cost
from trainer.history.review.selection import Selection
from trainer.history.sites.transcript import Skipped
from trainer.history.tournaments.tournament import Tournament
from trainer.text.figures import counted
from trainer.training.question import Question
from trainer.tui import glyphs
from trainer.tui.history.correct import CorrectScreen
from trainer.tui.history.decision import PLAY, REPLAY, SCHEDULE, DecisionActions, DecisionScreen
from trainer.tui.history.import_hands import skipped_text
from trainer.tui.history.review_lines import HEADINGS, about, decision_line, left_out, tally
from trainer.tui.keys import bindings
from trainer.tui.screens.form import FormScreen, submit_key
from trainer.tui.screens.listing import ListScreen
from trainer.tui.screens.solving import SolvingScreen, Steps
from trainer.tui.screens.text import TextScreen
from trainer.tui.text import MUTED, key_label, plain
from trainer.tui.training.practise import KEEP, PRACTISE, STUDY
from trainer.tui.widgets.form import Form
from trainer.tui.widgets.lists import Lines
from trainer.watch import Watch

_REDRAW = 0.5
"""Seconds between redrawings of a growing list, which take time from the solver."""
_MOST_LISTED = 500
_ALL = Binding("ctrl+d", "schedule_all", "All", tooltip="Drill every mistake listed, later")
_ON_A_DECISION = (REPLAY, STUDY, PRACTISE, KEEP, PLAY, SCHEDULE, _ALL)
"""These stand under the list, as the line of keys has no room for them."""


class NarrowScreen(FormScreen):
    TITLE = "Filter decisions"
    HELP = "Dates are those in the hand histories. The depth is the most that you could lose."
    DEFAULT_CSS = "NarrowScreen Row > .control { width: 40; }"
    BINDINGS = submit_key("Apply", "Go back to the list")

    def __init__(
        self, tournaments: Sequence[Tournament], now: Selection, then: Callable[[Selection], None]
    ) -> None:
        super().__init__()
        self._tournaments, self._now, self._then = tournaments, now, then

    def make_form(self) -> Form:
        return Form(*self._now.fields(self._tournaments))

    def submit(self, typed: dict[str, str]) -> None:
        selection = Selection(typed)
        self.action_leave()
        self._then(selection)


class DecisionsScreen(ListScreen, SolvingScreen[list[Reviewed | Skipped]], DecisionActions):
    """The worker adds to its result while the screen reads it."""

    TITLE = "Decisions"
    HELP = (
        "Each decision that you made before the flop, the costliest first. The cost is in prize "
        "money, or in percent of the pool where the pool is not known; where those are mixed, the "
        "order is by big blinds' worth. Unknown payouts, players left and bounties are estimated, "
        "and a play that is right under any likely ones is marked Depends. Early in a large field "
        "a decision is graded for chips, and listed after the others. A cost marked ~ is an "
        "estimate. What is solved is kept, even if you stop."
    )
    DEFAULT_CSS = """
    DecisionsScreen {
        #body { padding: 0 1; }
        #tally { height: 3; }
        #about { height: 4; text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """
    BINDINGS = bindings(
        Binding("enter", "explain", "Explain", priority=True, tooltip="See the verdict and why"),
        *(replace(key, show=False) for key in _ON_A_DECISION),
        Binding("slash", "narrow", "Filter", tooltip="By tournament, date, position and depth"),
        Binding("e", "edit", "Edit", tooltip="Give the payouts, or say which table was final"),
        Binding(
            "exclamation_mark",
            "left_out",
            "Not graded",
            tooltip="List the hands that were not graded",
        ),
    )

    def __init__(self, tournaments: Sequence[Tournament], *, pasted: bool = False) -> None:
        super().__init__()
        self._tournaments = list(tournaments)
        hands = [hand for each in tournaments for hand in each.hands]
        self._hand: Hand | None = hands[0] if pasted and len(hands) == 1 else None
        """The one that was pasted, which opens as soon as it is graded."""
        self._opened = self._hand is None
        self._selection = Selection({})
        self._listed: list[Reviewed] = []
        self._skipped: list[Skipped] = []

    def compose_body(self) -> ComposeResult:
        yield Static(id="tally")
        yield from super().compose_body()

    def on_mount(self) -> None:
        self.set_interval(_REDRAW, self._catch_up)

    def on_paste(self, event: Paste) -> None:
        self.open("history.paste:screen_for_paste", event.text)

    def on_option_list_option_highlighted(self) -> None:
        self._show_chosen()

    def on_option_list_option_selected(self) -> None:
        self.action_explain()

    def _key_label(self, binding: Binding) -> Content:
        return key_label(binding.key, binding.description, shown=self.app.get_key_display(binding))

    @property
    def chosen(self) -> Reviewed:
        return self._listed[self.place]

    @property
    def asked(self) -> Question:
        return self.chosen.as_answer().question

    @property
    def _tournament(self) -> Tournament | None:
        """That of the chosen decision, or else the only one."""
        if self._listed:
            return self.chosen.tournament
        return self._tournaments[0] if len(self._tournaments) == 1 else None

    def allowed(self) -> dict[str, object]:
        listed = bool(self._listed)
        return super().allowed() | {
            **dict.fromkeys(("explain", "study", "practise", "keep", "play"), listed),
            "replay": listed or bool(self._hand),
            "schedule": listed and self.chosen.mistake,
            "schedule_all": any(each.mistake for each in self._listed),
            "left_out": bool(self._skipped),
            "edit": bool(self._tournament),
        }

    def steps(self) -> Steps[list[Reviewed | Skipped]]:
        database, selection = self.pushfold.database, self._selection
        tournaments = list(self._tournaments)

        def grade(watch: Watch) -> Iterator[list[Reviewed | Skipped]]:
            found: list[Reviewed | Skipped] = []
            yield found
            chosen = selection.of(tournaments)
            for each in review(database, chosen, depth=selection.depth, watch=watch):
                found.append(each)

        return grade

    def _catch_up(self) -> None:
        if self.is_active and len(self.result or ()) != len(self._listed) + len(self._skipped):
            self.show()

    def show(self) -> None:
        found = list(self.result or ())
        # Once it has been moved, the mark stays on its decision as dearer ones arrive.
        chosen = self.chosen if self.place else None
        self._listed = by_cost(each for each in found if isinstance(each, Reviewed))
        self._skipped = [each for each in found if isinstance(each, Skipped)]
        shown = self._listed[:_MOST_LISTED]
        place = next((index for index, each in enumerate(shown) if each is chosen), 0)
        self.show_list(HEADINGS, [*map(decision_line, shown)], place)
        more = f"The first {len(shown)}: filter for others"
        self.query_one(Lines).border_subtitle = more if len(shown) < len(self._listed) else None
        self.write("nothing", self._why_nothing())
        self.write("tally", tally(self._listed) + "\n" + left_out(self._skipped))
        self.title = self._heading()
        self._show_chosen()
        if shown and not self._opened and self.is_active:
            self._opened = True
            self.action_explain()

    def on_screen_resume(self) -> None:
        self.show()

    def _heading(self) -> str:
        now = self._selection
        named = [t for t in self._tournaments if now.tournaments in ((), (t.key,))]
        parts = [
            "Decisions",
            *now.positions,
            now.since and f"from {now.since}",
            now.until and f"to {now.until}",
            f"up to {now.depth:g} bb",
            named[0].name if len(named) == 1 else counted(len(named), "tournament"),
        ]
        return glyphs.SEPARATOR.join(filter(None, parts))

    def _why_nothing(self) -> Content:
        if self.state != "done":
            doing = f"Solving{glyphs.ELLIPSIS}" if self.state == "solving" else "Stopped."
            return Content.styled(doing, MUTED)
        if self._hand and self._skipped:
            return plain(f"This hand is not graded. Reason: {self._skipped[0].reason}.")
        return Content("There is no decision to grade here.")

    def _show_chosen(self) -> None:
        chosen = self.chosen if self._listed else None
        lines = about(self._tournament, chosen.hand if chosen else self._hand, chosen)
        keys = [self._key_label(key) for key in _ON_A_DECISION if self.check_action(key.action, ())]
        self.write("about", Content("\n").join([*lines, Content("  ").join(keys)]))
        self.refresh_bindings()

    def action_explain(self) -> None:
        self.push(DecisionScreen(self.chosen))

    def action_replay(self) -> None:
        if self._hand:
            self.replay(self._tournaments[0], self._hand)
        else:
            super().action_replay()

    def action_schedule_all(self) -> None:
        self.action_schedule(*self._listed)

    def action_left_out(self) -> None:
        why = "Hands that the solver can't grade fairly are listed here, and never guessed at."
        self.push(TextScreen("Not graded", skipped_text(self._skipped), help=why))

    def action_narrow(self) -> None:
        self.push(NarrowScreen(self._tournaments, self._selection, self._narrowed))

    def _narrowed(self, selection: Selection) -> None:
        self._selection = selection
        self.action_solve()

    def action_edit(self) -> None:
        if tournament := self._tournament:
            asking = bool(self._listed and (self.chosen.in_chips or self.chosen.faced.estimated))
            first = self._hand.id if self._hand else ""
            self.push(CorrectScreen(tournament, self._corrected, asking=asking, first_hand=first))

    def _corrected(self, new: Tournament) -> None:
        self._tournaments = [
            new.only(old.hands) if old.key == new.key else old for old in self._tournaments
        ]
        self.action_solve()
