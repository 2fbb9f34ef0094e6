"""What stands round the study room's grid. Each panel draws the study as it is now."""

from textual.content import Content
from textual.widget import Widget

from trainer.cards.combos import share_of_hands
from trainer.cards.hands import HAND_INDEX
from trainer.cards.notation import hands_text
from trainer.game.wording import action_word
from trainer.spots.opponents import lock_text
from trainer.study.legend import DISPUTED, legend
from trainer.study.room import Model, SeatState, Study
from trainer.study.walk import decision_text
from trainer.text.figures import big_blinds, chips, decimals_for, money, percent, unrounded
from trainer.tui import glyphs
from trainer.tui.text import KEY, MUTED, clickable, plain, spread
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.range_grid import MARKED

_NAMES = {"icm": "ICM", "chips": "Chips", "difference": "Difference", "classic": "Classic"}
_FUTURE_NAMES = _NAMES | {"icm": "Future", "plain": "ICM"}
_SEAT_LOOKS: dict[SeatState | None, tuple[str, str]] = {
    None: ("", "$felt-text"),
    "to act": ("to act", MARKED),
    "stays": ("stays", "$felt-muted"),
    "fold": ("folds", "$felt-muted"),
    "check": ("checks", "$felt-muted"),
    "call": ("calls", "bold $felt-text"),
    "raise": ("raises", "bold $chip"),
    "all-in": ("ALL IN", "bold $chip"),
}
_ACTION_KEYS = {
    "fold": ("f", "Fold"),
    "check": ("f", "Check"),
    "call": ("c", "Call"),
    "raise": ("r", "Raise"),
    "all-in": ("a", "All in"),
}
_GAP = Content("   ")


def _key(key: str, *label: str | Content, shown: str = "") -> Content:
    return clickable(Content.assemble((shown or key, KEY), " ", *label), key)


def _options(names: list[str], chosen: int) -> Content:
    return Content("").join(
        Content.styled(f"[{name}]", "bold") if at == chosen else Content.styled(f" {name} ", MUTED)
        for at, name in enumerate(names)
    )


def _bounty(amount: float, width: int) -> str:
    texts = f"bounty {unrounded(amount)}", f"KO {unrounded(amount)}", f"KO {amount:.0f}"
    return next((text for text in texts if len(text) < width), f"{amount:.2g}")


class Panel(Widget):
    def __init__(self, study: Study) -> None:
        super().__init__()
        self.study = study
        self.auto_links = False

    def name_of(self, model: Model) -> str:
        return (_FUTURE_NAMES if self.study.spot.fgs else _NAMES)[model]


class Seats(Panel):
    """Each seat, its stack and bounty, and what it has done. A locked seat has `=` by its name."""

    DEFAULT_CSS = "Seats { height: 3; text-wrap: nowrap; background: $felt; }"
    in_chips = False

    @property
    def rows(self) -> int:
        return 4 if any(self.study.spot.bounties) else 3

    def render(self) -> Content:
        study, spot = self.study, self.study.spot
        width = min(14, self.size.width // spot.seats)
        left = (self.size.width - width * spot.seats) // 2
        canvas = Canvas(self.size.width, self.rows)
        states, locked = study.seat_states(), {lock.seat for lock in spot.locks}
        for seat, stack in enumerate(spot.stacks):
            action, style = _SEAT_LOOKS[states.get(seat)]
            name = f"{spot.positions[seat]} =" if seat in locked else spot.positions[seat]
            amount = chips(stack) if self.in_chips else big_blinds(stack / spot.big_blind)
            if len(amount) >= width:
                amount = f"{stack:.2g}" if self.in_chips else f"{stack / spot.big_blind:.0f}bb"
            bounty = [_bounty(spot.bounties[seat], width)] if any(spot.bounties) else []
            for y, text in enumerate((name, amount, *bounty, action)):
                canvas.write(left + seat * width, y, text.center(width), style)
        return canvas.content()


class Walk(Panel):
    DEFAULT_CSS = "Walk { height: 1; padding: 0 1; }"

    def render(self) -> Content:
        study = self.study
        if not study.decisions:
            return plain("Nobody has a decision: the blinds and antes put them all in.", "bold")
        where = decision_text(study.spot, study.decision)
        count = f"{study.decisions.index(study.decision) + 1}/{len(study.decisions)}"
        keys = (
            *(_key(*_ACTION_KEYS[action.kind]) for action in reversed(study.actions)),
            _key("z", "Back"),
            _key("n", count, shown="n p"),
        )
        return spread(plain(where, "bold"), _GAP.join(keys), self.size.width)


class Views(Panel):
    DEFAULT_CSS = "Views { height: 1; padding: 0 1; background: $surface; }"

    def render(self) -> Content:
        study = self.study
        lenses = _options(list(map(self.name_of, study.lenses)), study.lenses.index(study.lens))
        views = _key("v", _options(["Frequency", "Gain"], study.shows_gain)), _key("m", lenses)
        edge = _key("plus", f"Edge {study.edge:g} bb" if study.edge else "Any edge", shown="+-")
        return spread(_GAP.join(views), edge, self.size.width)


class Details(Panel):
    """The range, the hand under the cursor, and the locks."""

    DEFAULT_CSS = "Details { width: 30%; min-width: 24; height: 100%; padding-left: 1; }"

    def render(self) -> Content:
        if not self.study.decisions:
            return Content("")
        lines = [*self._range(), Content(""), *self._hand(), Content(""), *self._locks()]
        lines = [line.truncate(self.size.width, ellipsis=True) for line in lines]
        figures = self.study.figures
        if figures and self.study.lens != "difference" and self.size.height > len(lines) + 4:
            lines += [Content(""), plain(hands_text(figures.frequency), MUTED)]
        return Content("\n").join(lines)

    def _range(self) -> list[Content]:
        study, figures = self.study, self.study.figures
        if figures is None:
            return [plain(f"Not solved yet{glyphs.ELLIPSIS}", MUTED)]
        share = share_of_hands(figures.frequency)
        if study.lens == "difference":
            less = "Future less ICM" if study.spot.fgs else "ICM less chips"
            return [plain(f"{less}: {share:+.1%}", "bold")]
        verb = action_word(study.decision.line, study.actions[-1], study.actions).capitalize()
        note = ", cut" if study.edge else ", locked" if study.lock_here else ""
        return [plain(f"{verb}s {percent(min(1, share), 1)}{note}", "bold")]

    def _hand(self) -> list[Content]:
        study, index = self.study, HAND_INDEX[self.study.hand]
        lines = [Content.assemble((f"{study.hand:7}", KEY), ("all in  gain bb", MUTED))]
        disputed = study.hand in (study.disputed or ())
        for model in study.lenses:
            if model == "classic" and model != study.lens:
                continue
            name = "Diff." if model == "difference" else self.name_of(model)
            if disputed and model == "plain":
                name += DISPUTED
            often = gain = glyphs.ELLIPSIS
            if figures := study.analysis.figures(model, study.decision, study.edge):
                often, gain = f"{figures.frequency[index]:.0%}", f"{figures.gain[index]:+.2f}"
            style = "bold" if model == study.lens else ""
            lines.append(plain(f"{name:7}{often:>6}{gain:>9}", style))
        prize = glyphs.ELLIPSIS
        if icm := study.analysis.figures("icm", study.decision):
            amount = float(icm.gain[index]) * study.spot.blind_worth
            prize = money(amount, "", max(2, decimals_for(study.spot.blind_worth)), signed=True)
        label = "In money" if any(study.spot.bounties) else "In prizes"
        return [*lines, plain(f"{label:10}{prize:>12}", MUTED)]

    def _locks(self) -> list[Content]:
        study, locks = self.study, self.study.spot.locks
        keys = [_key("l", "Lock"), *([_key("d", "Unlock")] if study.lock_here else [])]
        if not locks:
            return [keys[0], plain("What if he plays wider?", MUTED)]
        mode = "Best response" if study.best_response else "New equilibrium"
        room = max(3, self.size.height - 11)
        listed = sorted(locks, key=lambda lock: lock != study.lock_here)
        texts = [f"= {lock_text(study.spot, lock)}" for lock in listed]
        if len(texts[0]) > self.size.width:
            where, _, plays = texts[0].partition(": ")
            texts[:1] = [f"{where}:", f"  {plays}"]
        if len(texts) > room:
            texts[room - 1 :] = [f"and {len(texts) - room + 1} more"]
        return [_GAP.join(keys), _key("b", mode), *(plain(t, "$text-warning") for t in texts)]


class Legend(Panel):
    """How to read the grid, and why the classic model or plain ICM disagrees."""

    DEFAULT_CSS = "Legend { height: 2; padding: 0 1; }"

    def render(self) -> Content:
        return plain(legend(self.study), MUTED)
