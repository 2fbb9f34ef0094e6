"""What stands round the study room's grid. Each panel draws the study as it is now."""

from textual.content import Content
from textual.widget import Widget

from trainer.cards.hands import HAND_INDEX
from trainer.cards.notation import hands_text
from trainer.game.action import Action
from trainer.game.wording import action_word
from trainer.spots.action_grid import LETTERS
from trainer.spots.opponents import lock_text
from trainer.spots.wording import decision_text, line_title
from trainer.study.advice import UNRELIABLE
from trainer.study.analysis import Model
from trainer.study.legend import DISPUTED, cautions, how_to_read
from trainer.study.room import Study
from trainer.text.figures import big_blinds, chips, counted, money, percent, unrounded
from trainer.training.explaining.situation import Status
from trainer.tui import glyphs
from trainer.tui.text import KEY, MUTED, key_label, plain, spread
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.range_grid import ACTION_STYLES, MARKED

_NAMES = {"icm": "ICM", "chips": "Chips", "difference": "Difference", "classic": "Classic"}
_FUTURE_NAMES = _NAMES | {"icm": "Future", "plain": "ICM"}
_SEAT_LOOKS = {
    Status.TO_ACT: ("", "$felt-text"),
    Status.HERO: ("to act", MARKED),
    Status.FREE: ("stays", "$felt-muted"),
    Status.FOLDED: ("folds", "$felt-muted"),
    Status.ACTED: ("checks", "$felt-muted"),
    Status.ALL_IN: ("ALL IN", "bold $chip"),
}
ACTION_KEYS = {"fold": "f", "check": "f", "call": "c", "raise": "r", "all-in": "a"}
_LOCK_ROWS = 4
_GAP = Content("   ")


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

    def name_of(self, model: Model) -> str:
        return (_FUTURE_NAMES if self.study.spot.fgs else _NAMES)[model]

    def word(self, action: Action) -> str:
        return action_word(self.study.decision.line, action, self.study.actions)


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
        locked = {lock.seat for lock in spot.locks}
        for seat, player in enumerate(study.players):
            action, style = _SEAT_LOOKS[player.status]
            word, stack = player.last_action, player.stack
            if word and player.status in (Status.ACTED, Status.TO_ACT):
                bet = chips(player.bet) if self.in_chips else f"{player.bet / spot.big_blind:.3g}"
                texts = f"{word} {bet}", f"{word[0].upper()} {bet}"
                action = next((text for text in texts if len(text) < width), f"{word}s")
                style = "bold $chip" if word == "raise" else "bold $felt-text"
            name = f"{player.position} =" if seat in locked else player.position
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
        where = (line_title if study.menu.raises else decision_text)(study.spot, study.decision)
        count = f"{study.decisions.index(study.decision) + 1}/{len(study.decisions)}"
        keys = [key_label("z", "Back"), key_label("full_stop", count, shown="< >")]
        # With raises the line needs the room, and each action's key stands beside its EV.
        if not study.menu.raises:
            keys[:0] = key_label("a", "All in"), key_label("f", "Fold")
        return spread(plain(where, "bold"), _GAP.join(keys), self.size.width)


class Views(Panel):
    DEFAULT_CSS = "Views { height: 1; padding: 0 1; background: $surface; }"

    def render(self) -> Content:
        study = self.study
        lenses = _options(list(map(self.name_of, study.lenses)), study.lenses.index(study.lens))
        views = _options(
            [view.capitalize() for view in study.views], study.views.index(study.shows)
        )
        last = key_label(
            "plus", f"Edge {study.edge:g} bb" if study.edge else "Any edge", shown="+-"
        )
        if study.menu.raises and study.decisions:
            one = study.shows != "actions"
            last = key_label("o", f"Showing {self.word(study.action)}s" if one else "One action")
        return spread(
            _GAP.join((key_label("v", views), key_label("m", lenses))), last, self.size.width
        )


class Details(Panel):
    """The range, the hand under the cursor, and the locks."""

    DEFAULT_CSS = "Details { width: 30%; min-width: 24; height: 100%; padding-left: 1; }"

    def render(self) -> Content:
        if not self.study.decisions:
            return Content("")
        raises = self.study.menu.raises
        lines = [*self._shares(), *self._actions()] if raises else [*self._range(), *self._hand()]
        lines.append(self._in_prizes())
        if self.size.height - len(lines) > _LOCK_ROWS:
            lines.append(Content(""))
        lines += self._locks(self.size.height - len(lines) - 2)
        lines = [line.truncate(self.size.width, ellipsis=True) for line in lines]
        figures = self.study.figures
        has_room = self.size.height > len(lines) + 4
        if figures and has_room and self.study.lens != "difference" and not self.study.rule:
            hands = hands_text(figures.frequency, 1 if raises else 2)
            verb = f"{self.word(self.study.action).capitalize()}s: " if raises and hands else ""
            lines += [Content(""), plain(verb + hands, MUTED)]
        return Content("\n").join(lines)

    def _range(self) -> list[Content]:
        study, figures = self.study, self.study.figures
        if figures is None:
            return [plain(f"Not solved yet{glyphs.ELLIPSIS}", MUTED), Content("")]
        note = ", cut" if study.edge else ", locked" if study.lock_here else ""
        text = f"{self.word(study.action).capitalize()}s {percent(min(1, figures.share), 1)}{note}"
        if study.lens == "difference":
            less = "Future less ICM" if study.spot.fgs else "ICM less chips"
            text = f"{less}: {figures.share:+.1%}"
        return [plain(text, "bold"), Content("")]

    def _shares(self) -> list[Content]:
        """The grid's key: each action but the fold, and the share of hands that take it."""
        study, lines = self.study, []
        for action in (each for each in reversed(study.actions) if each.kind != "fold"):
            word, share = self.word(action), glyphs.ELLIPSIS
            if figures := study.analysis.figures(study.lens, study.decision, kind=action.kind):
                share = f"{figures.share:{'+' if study.lens == 'difference' else ''}.1%}"
            size = f" to {action.to / study.spot.big_blind:.3g}" if action.kind == "raise" else ""
            letter = LETTERS[word], ACTION_STYLES[action.kind]
            lines.append(Content.assemble(letter, f" {word + size:14}{share:>7}"))
        return [*lines, Content("")]

    def _actions(self) -> list[Content]:
        """The hand's EV for each action, against folding or checking. The best have a tick."""
        study, index, best = self.study, HAND_INDEX[self.study.hand], self.study.best_actions
        lines = [Content.assemble((f"{study.hand:9}", KEY), ("plays  EV bb", MUTED))]
        for action in reversed(study.actions):
            often = gain = glyphs.ELLIPSIS
            if figures := study.analysis.figures(study.lens, study.decision, kind=action.kind):
                often = f"{round(100 * figures.frequency[index])}%"
                gain = f"{figures.gain[index]:+.2f}" if action.adds_chips else "0.00"
            mark, style = (glyphs.RIGHT, "bold") if action in best else ("", "")
            text = f"{self.word(action).capitalize():7}{often:>5}{gain:>7} {mark}"
            lines.append(key_label(ACTION_KEYS[action.kind], plain(text, style)))
        return lines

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
        return lines

    def _in_prizes(self) -> Content:
        """What the hand gains by going all in or, with raises, by its best action."""
        study, prize = self.study, glyphs.ELLIPSIS
        if node := study.analysis.node("icm", study.decision):
            gains = node.gains[:, HAND_INDEX[study.hand]]
            amount = float(gains.max() if study.menu.raises else gains[-1])
            prize = money(amount, "", 2, signed=True)
        unit = "money" if any(study.spot.bounties) else "prizes"
        if study.menu.raises:
            return plain(f"{f'Best, {unit}':12}{prize:>9}" if study.lens == "icm" else "", MUTED)
        return plain(f"{f'In {unit}':10}{prize:>12}", MUTED)

    def _locks(self, room: int) -> list[Content]:
        study, locks = self.study, self.study.spot.locks
        keys = [
            key_label("l", "Lock"),
            *([key_label("ctrl+r", "Unlock", shown="^r")] if study.lock_here else []),
        ]
        if not locks:
            return [keys[0], plain("Set this seat's range", MUTED)]
        mode = "Best response" if study.best_response else "New equilibrium"
        room = max(2, room)
        listed = sorted(locks, key=lambda lock: lock != study.lock_here)
        texts = [f"= {lock_text(study.spot, lock)}" for lock in listed]
        if len(texts[0]) > self.size.width:
            where, _, plays = texts[0].partition(": ")
            texts[:1] = [f"{where}:", f"  {plays}"]
        if len(texts) > room:
            texts[room - 1 :] = [f"and {len(texts) - room + 1} more"]
        return [_GAP.join(keys), key_label("b", mode), *(plain(t, "$text-warning") for t in texts)]


class Legend(Panel):
    """The keys that change the spot and the game; the rule; a caution, or how to read the grid."""

    DEFAULT_CSS = "Legend { height: auto; min-height: 2; max-height: 6; padding: 0 1; }"

    def render(self) -> Content:
        study = self.study
        keys = [
            key_label("slash", "Type or paste a spot", shown="/"),
            key_label("w", "Raises ", _options(["off", "on"], study.menu.raises)),
            key_label("j", _options(["Rule", "Mix"], study.rule is None)),
        ]
        if found := cautions(study):
            label = plain(counted(len(found), "warning"), "$text-warning")
            keys.append(key_label("exclamation_mark", label, shown="!"))
        told = Content("")
        if rule := study.rule:
            told = plain(rule.text(study.hand), "bold") + plain(f" {rule.cost_text}", MUTED)
        lines = [told, plain(how_to_read(study), MUTED)]
        here = cautions(study, only_here=True)
        if here and study.lens == "icm" and not study.spot.fgs:
            caution = plain(here[0], "$text-warning")
            # A rule that is cut short is a wrong one, so it comes first, if it can be relied on.
            lines = [plain(UNRELIABLE, "$text-warning")] if UNRELIABLE in here else [told, caution]
        return Content("\n").join(filter(None, [_GAP.join(keys), *lines]))
