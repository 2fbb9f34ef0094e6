"""The study room: change a spot, walk its decisions, lock ranges, and see the solution follow."""

from collections.abc import Callable
from functools import wraps

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.events import Paste

from trainer.errors import PushfoldError
from trainer.spots.fields import FIELDS, typed_spot
from trainer.spots.wording import left_text, level_text, model_text, paid_text
from trainer.study.analysis import Analysis
from trainer.study.legend import cautions
from trainer.study.room import EXAMPLE, Study
from trainer.study.sensitivity import sweeps
from trainer.study.setup import SPOTS, SavedSpot, Setup
from trainer.training.dealing.one_table import OneTable
from trainer.training.dealing.tables import Table
from trainer.tui import glyphs
from trainer.tui.keys import bindings, panel_key
from trainer.tui.screens.saved import SavedScreen
from trainer.tui.screens.solving import SolvingScreen, Steps
from trainer.tui.screens.text import TextScreen
from trainer.tui.study.charts import ChartsScreen
from trainer.tui.study.grid import StudyGrid
from trainer.tui.study.lock import LockScreen
from trainer.tui.study.panels import ACTION_KEYS, Details, Legend, Panel, Seats, Views, Walk
from trainer.tui.study.set_up import SetUpScreen
from trainer.tui.text import paragraphs
from trainer.tui.training.practise import KEEP, PRACTISE, practise
from trainer.tui.widgets.bars import KeyBar
from trainer.tui.widgets.form import Form


def _following(change: Callable[..., None]) -> Callable[..., None]:
    """An action that calls a method of the study, and then has the screen follow."""

    @wraps(change)
    def action(screen: "StudyScreen", *arguments: int) -> None:
        change(screen.study, *arguments)
        screen._follow()

    return action


class StudyScreen(SolvingScreen[Analysis]):
    TITLE = "Study"
    HELP = (
        "The grid is the rule of thumb for the seat that is to act, and the figures beside it are "
        "the solver's own. A gain, or EV, is what an action makes "
        "over folding or checking, in big blinds' worth. With raises, a tick marks each action "
        "that a drill would count as right, and a blank hand never gets to this decision. "
        "Classic is the model of other calculators, which ignores folded "
        "cards. A hand with * gets the other answer from it or, with future hands, from plain ICM. "
        "A seat with = is locked. Around locks, "
        "everybody else finds a new equilibrium; in a best response only the seat on view adapts."
    )
    DEFAULT_CSS = """
    StudyScreen {
        #room { height: 1fr; padding-left: 1; }
        Form { display: none; }
        Row > .control { width: 45%; }
        &.editing Form { display: block; }
        &.editing.low Seats, &.editing.low Views, &.editing.low Legend { display: none; }
        &.editing.lowest Walk { display: none; }
        &.lowest Legend { max-height: 4; }
        &.full.lowest Legend { max-height: 3; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS = bindings(
        Binding("e", "edit", "Edit", tooltip="Change the stacks, prizes or model"),
        Binding("enter", "finish", "Done", priority=True, tooltip="Close the form that e opens"),
        panel_key("left", "move(-1, 0)", "Move the cursor", glyphs.ARROWS + glyphs.UP_DOWN),
        panel_key("right", "move(1, 0)"),
        panel_key("up", "move(0, -1)"),
        panel_key("down", "move(0, 1)"),
        panel_key("slash", "set_up", "Set a spot up from one typed line, or a pasted hand", "/"),
        panel_key("w", "with_raises", "Switch raises on or off"),
        panel_key("a", "act('a')", "This seat goes all in: on to the next"),
        panel_key("r", "act('r')", "With raises, this seat raises"),
        panel_key("c", "act('c')", "This seat calls or limps"),
        panel_key("f", "act('f')", "This seat folds or checks"),
        panel_key("z,backspace", "back", "Back to the seat before"),
        panel_key("greater_than_sign,full_stop", "step(1)", "The next of all the decisions", ">"),
        panel_key("less_than_sign,comma", "step(-1)", "The previous one", "<"),
        panel_key("j", "mix", "Switch between the rule of thumb and the solver's exact mix"),
        panel_key("v", "view", "Show what each hand does, how often, or its gain"),
        panel_key("o", "one_action", "Show one action's range or gain, then the next's"),
        panel_key("exclamation_mark", "warnings", "Read all the warnings", "!"),
        panel_key("m", "lens", "Compare ICM with playing for chips"),
        panel_key(
            "plus,equals_sign",
            "cut(1)",
            "Without raises, keep only hands that gain this much",
            "+-",
        ),
        panel_key("minus,underscore", "cut(-1)"),
        panel_key("l", "lock", "Lock this seat to a range or an opponent type"),
        panel_key("ctrl+r", "unlock", "Drop the lock on this decision"),
        panel_key("b", "respond", "Best response to the locks, or a new equilibrium"),
        panel_key("u", "units", "Show stacks in big blinds or in chips"),
        PRACTISE,
        Binding("i", "sensitivity", "What if", tooltip="Without raises, where the answer flips"),
        Binding("h", "charts", "Charts", tooltip="Rules and grids to print"),
        Binding("p", "pressure", "Pressure", tooltip="Bubble factors and risk premiums"),
        Binding("ctrl+o", "saved(False)", "Saved", tooltip="Open a saved spot, or save this one"),
        Binding("ctrl+n", "play", "Play", tooltip="Play this table out against the solver"),
        KEEP,
        panel_key("ctrl+s", "saved(True)", "Save the spot and its locks by name"),
    )

    def __init__(self, setup: Setup = EXAMPLE) -> None:
        super().__init__()
        self.study = Study(setup)
        self._notes = setup.notes
        self._before_edit: Setup | None = None
        self._solving = self.study.opened, self.study.respond

    def compose_body(self) -> ComposeResult:
        study = self.study
        yield Form(*(field.row() for field in FIELDS.values()), values=typed_spot(study.spot))
        yield Seats(study)
        yield Walk(study)
        yield Views(study)
        yield Horizontal(StudyGrid(study, self.show), Details(study), id="room")
        yield Legend(study)

    def on_mount(self) -> None:
        self._tell_notes()

    def on_units_changed(self) -> None:
        self.show()

    def on_resize(self) -> None:
        self.set_class(self.app.size.height < 33, "low")
        self.set_class(self.app.size.height < 26, "lowest")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if self._before_edit is not None and not self.too_small:
            return action in ("finish", *KeyBar.EVERYWHERE)
        return super().check_action(action, parameters)

    def allowed(self) -> dict[str, object]:
        study, raises = self.study, self.study.menu.raises
        return super().allowed() | {
            **dict.fromkeys(("step", "act", "back", "lock", "keep", "practise"), study.decisions),
            "sensitivity": study.decisions and not raises,
            "one_action": study.decisions and raises,
            "cut": not raises,
            "unlock": study.lock_here,
            "respond": study.spot.locks,
            "finish": False,
        }

    def steps(self) -> Steps[Analysis]:
        return self.study.steps()

    def show(self) -> None:
        if self.result:
            self.study.learn(self.result)
        spot = self.study.spot
        left = [left_text(spot)] if spot.field else []
        parts = "Study", model_text(spot), *left, level_text(spot), f"pays {paid_text(spot, 10)}"
        self.title = glyphs.SEPARATOR.join(parts)
        seats = self.query_one(Seats)
        seats.in_chips, seats.styles.height = self.pushfold.in_chips, seats.rows
        self.set_class(any(spot.bounties), "full")
        for widget in (*self.query(Panel), self.query_one(StudyGrid)):
            widget.refresh(layout=isinstance(widget, Legend))

    def _follow(self) -> None:
        """Redraw, and solve if what is on view is no longer what was being solved."""
        if self._solving == (self.study.opened, self.study.respond):
            self.show()
        else:
            self._solving = self.study.opened, self.study.respond
            self.action_solve()

    def action_edit(self) -> None:
        self._before_edit, self._notes = self.study.setup, ()
        self.add_class("editing")
        self.set_focus(self.query_one("Row Input"))
        self.refresh_bindings()
        self._apply()

    def on_row_changed(self) -> None:
        self.after_typing(self._apply)

    def _apply(self) -> bool:
        if self._before_edit is None:
            return False
        form, problem = self.query_one(Form), None
        try:
            self._notes = self.study.edit(self._before_edit, form.values)
        except PushfoldError as error:
            problem = error
        if not form.show_error(problem, focus=False) and problem:
            form.row("payouts").show_error(str(problem))
        self._follow()
        return problem is None

    def action_finish(self) -> None:
        if self._apply():
            # As it was understood: `150/300/300` moves its ante to the row for it.
            self.query_one(Form).fill(typed_spot(self.study.spot))
            self._close_form()

    def action_leave(self) -> None:
        if self._before_edit is None or self.too_small:
            super().action_leave()
            return
        self.action_finish()
        if self._before_edit is not None:
            self.notify("This is the last spot that made sense. What you typed is kept.")
            self._close_form()

    def _close_form(self) -> None:
        self._before_edit = None
        self.set_focus(None)
        self.remove_class("editing")
        self.refresh_bindings()
        self._tell_notes()

    def _tell_notes(self) -> None:
        if self._notes:
            self.notify("\n".join(self._notes), severity="warning", markup=False)

    def action_set_up(self, pasted: str = "") -> None:
        self.app.push_screen(SetUpScreen(self.study.setup, self._open, pasted))

    def on_paste(self, event: Paste) -> None:
        if self.is_active and self.check_action("set_up", ()):
            self.action_set_up(event.text)

    def action_with_raises(self) -> None:
        with self.errors_shown():
            self._notes = self.study.switch_raises()
            self._tell_notes()
            self._follow()

    def action_warnings(self) -> None:
        text = paragraphs("\n\n".join(cautions(self.study)) or "There are no warnings.")
        self.push(TextScreen("Warnings", text, help="Why the ranges of this spot may mislead."))

    def action_act(self, key: str) -> None:
        study = self.study
        actions = {ACTION_KEYS[action.kind]: action for action in study.actions}
        # As in the drill, c also calls where that takes the last chip, and a where it doesn't.
        if len(actions) == 2 and study.decision.all_in:
            actions = dict.fromkeys("ac", study.actions[-1]) | actions
        self.app.clear_notifications()
        if key not in actions:
            self.notify("This game has no such action here. With / you can type any line.")
        elif not study.act(actions[key]):
            self.notify("Nobody has a decision after that.", timeout=1.5)
        self._follow()

    action_move = _following(Study.move)
    action_back = _following(Study.back)
    action_step = _following(Study.step)
    action_mix = _following(Study.switch_mix)
    action_view = _following(Study.next_view)
    action_one_action = _following(Study.next_action)
    action_lens = _following(Study.next_lens)
    action_cut = _following(Study.cut)
    action_unlock = _following(Study.unlock)
    action_respond = _following(Study.switch_response)

    def action_lock(self) -> None:
        self.app.push_screen(LockScreen(self.study, self._follow))

    def action_saved(self, saving: bool) -> None:
        spot = SavedSpot.of(self.study.setup)
        self.push(SavedScreen(SPOTS, spot, lambda saved: self._open(saved.setup), saving=saving))

    def _open(self, setup: Setup) -> None:
        self.study.open(setup)
        self.query_one(Form).fill(typed_spot(setup.spot))
        self._follow()

    def action_sensitivity(self) -> None:
        study = self.study
        options = sweeps(study.spot, study.decision, study.hand, study.respond)
        self.open("study.sensitivity:SensitivityScreen", options)

    def action_play(self) -> None:
        seat = self.study.decision.seat if self.study.decisions else 0
        self.open("play.new_game:NewGameScreen", Table(self.study.spot, "", ""), seat)

    def action_practise(self) -> None:
        study = self.study
        with self.errors_shown():
            practise(self, OneTable.at(study.spot, study.menu, study.decision))
            if study.respond is not None:
                self.notify("In practice, every seat that isn't locked adapts.", timeout=4)

    def action_keep(self) -> None:
        study, add = self.study, "packs.add_to_pack:AddToPackScreen"
        self.open(add, study.spot, study.decision, study.hand, menu=study.menu)

    def action_charts(self) -> None:
        self.app.push_screen(ChartsScreen(self.study.spot, self.study.menu))

    def action_pressure(self) -> None:
        self.open("calculators.screens:PressureScreen", self.study.spot)
