"""What stands round the study room's grid. Each panel draws the study as it is now."""

from textual.content import Content
from textual.widget import Widget

from trainer.cards.combos import share_of_hands
from trainer.cards.hands import HAND_INDEX
from trainer.cards.notation import hands_text
from trainer.game.settlement import stays_free
from trainer.spots.navigation import action_text
from trainer.spots.opponents import lock_text
from trainer.study.room import Model, Study
from trainer.text.figures import big_blinds, chips, decimals_for, exact, money, percent
from trainer.tui import glyphs
from trainer.tui.study.grid import DISPUTED
from trainer.tui.text import KEY, MUTED, clickable, plain, spread
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.range_grid import MARKED

_NAMES = {"icm": "ICM", "chips": "Chips", "difference": "Difference", "classic": "Classic"}
_FUTURE_NAMES = _NAMES | {"icm": "Future", "plain": "ICM"}
_GAP = Content("   ")


def _key(key: str, *label: str | Content, shown: str = "") -> Content:
    return clickable(Content.assemble((shown or key, KEY), " ", *label), key)


def _options(names: list[str], chosen: int) -> Content:
    return Content("").join(
        Content.styled(f"[{name}]", "bold") if at == chosen else Content.styled(f" {name} ", MUTED)
        for at, name in enumerate(names)
    )


def _bounty(amount: float, width: int) -> str:
    texts = f"bounty {exact(amount)}", f"KO {exact(amount)}", f"KO {amount:.0f}"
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
        return 3 + any(self.study.spot.bounties)

    def render(self) -> Content:
        study, spot = self.study, self.study.spot
        width = min(14, self.size.width // spot.seats)
        left = (self.size.width - width * spot.seats) // 2
        canvas = Canvas(self.size.width, self.rows)
        for seat, stack in enumerate(spot.stacks):
            action, style = "", "$felt-text"
            if seat == study.seat and study.decisions:
                action, style = "to act", MARKED
            elif seat in study.all_in:
                action, style = "ALL IN", "bold $chip"
            elif seat < study.seat:
                before = tuple(each for each in study.all_in if each < seat)
                action = "stays" if stays_free(spot, seat, before) else "folds"
                style = "$felt-muted"
            name = spot.positions[seat] + " =" * any(lock.seat == seat for lock in spot.locks)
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
        where = f"{study.spot.positions[study.seat]}, {action_text(study.spot, study.all_in)}"
        count = f"{study.decisions.index(study.decision) + 1}/{len(study.decisions)}"
        keys = (
            _key("a", "All in"),
            _key("f", "Fold"),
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
        verb = "Calls" if study.all_in else "Shoves"
        note = ", cut" if study.edge else ", locked" if study.lock_here else ""
        return [plain(f"{verb} {percent(min(1, share), 1)}{note}", "bold")]

    def _hand(self) -> list[Content]:
        study, index = self.study, HAND_INDEX[self.study.hand]
        lines = [Content.assemble((f"{study.hand:7}", KEY), ("all in  gain bb", MUTED))]
        disputed = study.hand in (study.analysis.disputed(study.decision) or ())
        for model in dict.fromkeys((*study.lenses, study.analysis.rival)):
            name = "Diff." if model == "difference" else self.name_of(model)
            name += DISPUTED * (disputed and model == "plain")
            often = gain = glyphs.ELLIPSIS
            if figures := study.analysis.figures(model, study.decision, study.edge):
                often, gain = f"{figures.frequency[index]:.0%}", f"{figures.gain[index]:+.2f}"
            lines.append(plain(f"{name:7}{often:>6}{gain:>9}", "bold" * (model == study.lens)))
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
        study = self.study
        if study.lens == "difference":
            what = "gains" if study.shows_gain else "goes all in"
            text = f"ICM less chips: a hand with + {what} more under ICM, and one with - less."
            if study.spot.fgs:
                text = f"Future less plain ICM: + {what} more with future hands, and - less."
        elif study.lens == "plain":
            text = "The same table under plain ICM, which is blind to who posts next."
        elif study.lens == "chips":
            text = "The same table if everybody played for chips alone."
        elif (disputed := study.analysis.disputed(study.decision)) is None:
            text = "Until future hands are solved, m shows plain ICM." * bool(study.spot.fgs)
        elif disputed:
            names = " ".join(disputed[:4]) + f" and {len(disputed) - 4} more" * (len(disputed) > 4)
            text = (
                f"{DISPUTED} The classic model differs on {names}. It ignores that a fold tells "
                "of the cards left, which shifts the ranges and the board."
            )
            if study.spot.fgs:
                text = (
                    f"{DISPUTED} Plain ICM gives the other answer for {names}. It is blind to "
                    "who posts next, and to what a stack can win in the hands to come."
                )
        elif study.spot.fgs:
            text = "Plain ICM, without future hands, gives the same answers here."
        else:
            text = "The classic model, which ignores folded cards, gives the same answers here."
        return plain(text, MUTED)
