"""A question: one hand at one decision of a spot, and what each action is worth."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from operator import attrgetter
from typing import Annotated, Any, Self

from msgspec import Meta

from trainer.cards.hands import HAND_INDEX
from trainer.errors import InputError
from trainer.game.action import Action, Decision, Kind, Line, Move
from trainer.game.betting import Betting
from trainer.game.margins import MARGIN
from trainer.game.spot import Spot
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.spots.wording import model_text
from trainer.store.records import read_record
from trainer.text.cleaning import quoted


@dataclass(frozen=True)
class Option:
    """An action, and how it does with the question's hand."""

    action: Action
    frequency: float = field(compare=False)
    """How often the solver takes it. An all-in-or-fold question is stored without this."""
    gain: float
    """Its EV less that of the fold or check, in prize money."""
    chip_gain: float
    """The same in big blinds, were everybody playing for chips alone."""
    margin: Annotated[float, Meta(gt=0)]
    """It is right if it loses less than this against the best, in big blinds' worth.

    It is infinite where the solver's answer can't be trusted at all.
    """

    def to_json(self) -> dict[str, Any]:
        figures = {"frequency": self.frequency, "gain": self.gain, "chip_gain": self.chip_gain}
        return self.action.to_json() | figures | {"margin": _finite(self.margin)}


@dataclass(frozen=True)
class Question:
    spot: Spot
    decision: Decision
    hand: str
    """One of the 169, such as `AJo`."""
    cards: str
    """The same with suits, such as `AsJd`."""
    options: Annotated[tuple[Option, ...], Meta(min_length=2)]
    """From the fold or check up to the all-in."""
    kind: str
    """The kind of drill, such as `bubble`."""
    structure: str
    """The name of the payout structure, or empty."""
    sign: str | None = field(default=None, compare=False)
    """What to write before amounts, in a real tournament. It is not stored."""
    _: KW_ONLY
    is_estimate: bool = False
    """Whether the gains rest on what a flop is worth, or on a range that had to be assumed."""
    menu: Menu = field(default=ALL_IN_OR_FOLD, compare=False)
    """The game that it is from. Solving the spot with this gives its decision again."""

    @property
    def seat(self) -> int:
        return self.decision.seat

    @property
    def all_in(self) -> tuple[int, ...]:
        """The earlier seats that chose to go all in."""
        return self.decision.all_in

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(option.action for option in self.options)

    @property
    def gain(self) -> float:
        """Of going all in."""
        return self.options[-1].gain

    @property
    def gain_bb(self) -> float:
        return self.gain / self.spot.blind_worth

    @property
    def best(self) -> Option:
        """Of equals, the one that puts in least."""
        return max(self.options, key=attrgetter("gain"))

    @property
    def best_in_chips(self) -> Option:
        return max(self.options, key=attrgetter("chip_gain"))

    @property
    def answer(self) -> Kind:
        return self.best.action.kind

    @property
    def chip_answer(self) -> Kind:
        return self.best_in_chips.action.kind

    @property
    def raises(self) -> bool:
        """Whether it is from the game with raises, where it may still be only all in or fold."""
        kinds = [action.kind for action in self.actions]
        has_small_bets = len(self.all_in) < len(self.decision.line)
        return self.menu.raises or kinds != ["fold", "all-in"] or has_small_bets

    @property
    def responses(self) -> dict[str, Option]:
        """The options under the names that answers store: `fold`, `raise` and so on.

        Where there are two sizes of raise, each name has its size: `raise 600`.
        """
        kinds = [action.kind for action in self.actions]
        return {
            kind if kinds.count(kind) == 1 else f"{kind} {option.action.to:.12g}": option
            for kind, option in zip(kinds, self.options, strict=True)
        }

    def option(self, response: str) -> Option:
        responses = self.responses
        if response not in responses:
            offered = " nor ".join(reversed(responses))
            raise InputError(f"{quoted(response)} is neither {offered}", "response")
        return responses[response]

    def cost(self, response: str) -> float:
        """The EV that a response loses against the best, in prize money."""
        return self.best.gain - self.option(response).gain

    def cost_bb(self, response: str) -> float:
        return self.cost(response) / self.spot.blind_worth

    def is_right(self, response: str) -> bool:
        return self.cost_bb(response) < self.option(response).margin

    @property
    def margin(self) -> float:
        """The widest among the right actions. Each action is graded by its own."""
        return max(self.option(each).margin for each in self.right_responses)

    @property
    def is_graded(self) -> bool:
        return math.isfinite(self.margin)

    @property
    def past_margins(self) -> list[float]:
        """How far each wrong action's cost is past its margin, in big blinds' worth."""
        past = (self.cost_bb(name) - option.margin for name, option in self.responses.items())
        return [each for each in past if each >= 0]

    @property
    def mistakes_bb(self) -> list[float]:
        """What each clearly wrong action costs, in big blinds' worth."""
        return [self.cost_bb(each) for each in self.responses if not self.is_right(each)]

    @property
    def right_responses(self) -> list[str]:
        """All that are within their margins of the best: a mixed hand has several."""
        return [each for each in self.responses if self.is_right(each)]

    @property
    def too_close(self) -> bool:
        """Whether every action counts as right."""
        return not self.mistakes_bb

    def decision_at(self, spot: Spot) -> Decision:
        """The same decision at a table of other stacks, where each all-in is for another amount."""
        return Decision(self.seat, _line_at(spot, self.decision.line))

    def menu_at(self, spot: Spot) -> Menu:
        """The same game at a table of other stacks."""
        return replace(self.menu, line=_line_at(spot, self.menu.line))

    def to_json(self) -> dict[str, Any]:
        before: dict[str, Any]
        worth: dict[str, Any]
        if not self.raises:
            before = {"all_in": list(self.all_in)}
            shove = self.options[-1]
            worth = {"gain": shove.gain, "answer": self.answer, "chip_gain": shove.chip_gain}
            worth["margins"] = [_finite(each.margin) for each in self.options]
        else:
            before = {"line": [move.to_json() for move in self.decision.line]}
            worth = {"actions": [each.to_json() for each in self.options], "answer": self.answer}
            real = [move.to_json() for move in self.menu.line]
            worth["menu"] = {"open": self.menu.open, "line": real, "flop": self.menu.flop}
        return {
            "spot": self.spot.to_json(),
            "seat": self.seat,
            **before,
            "hand": self.hand,
            "cards": self.cards,
            **worth,
            "right": self.right_responses,
            "margin": _finite(self.margin),
            "estimate": self.is_estimate,
            "kind": self.kind,
            "structure": self.structure,
            "model": model_text(self.spot),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        """What is not a question is an `InputError` that names the key."""
        try:
            fields = _fields(data)
        except KeyError as error:
            raise InputError(f"the question lacks the key {error.args[0]}") from None
        except (TypeError, IndexError, ValueError, AttributeError):
            raise InputError("the question's line or actions are damaged") from None
        question = read_record(fields, cls)
        if min(question.seat, *(move.seat for move in question.decision.line), 0) < 0:
            raise InputError("a seat can't be negative", "seat")
        if question.hand not in HAND_INDEX:
            raise InputError(f"{quoted(question.hand)} is not one of the 169 hands", "hand")
        return question


def _fields(data: Mapping[str, Any]) -> dict[str, Any]:
    """A question's JSON, of any release, under the names of `Question`, whose types check it."""
    spot, seat = Spot.from_json(data["spot"]), data["seat"]
    if "actions" in data:
        line, options, game = _read_line(data["line"]), data["actions"], data.get("menu", {})
        menu = {**game, "raises": True, "line": _read_line(game.get("line", ()))}
    else:
        start, gain, menu = Betting.of(spot), data["gain"], {}
        line = [[each, ["all-in", start.stakes[each]]] for each in data["all_in"]]
        # Only the all-in's gains are stored, and the better action is taken to be always played.
        fold = {"action": "fold", "to": start.bets[seat], "gain": 0, "chip_gain": 0}
        shove = {**data, "action": "all-in", "to": start.stakes[seat]}
        options = [fold | {"frequency": int(gain <= 0)}, shove | {"frequency": int(gain > 0)}]
        for option, margin in zip(options, data.get("margins", ()), strict=False):
            option["margin"] = margin
    options = [{"margin": data.get("margin", MARGIN), **each} for each in options]
    return {
        **data,
        "spot": spot,
        "decision": (seat, line),
        "options": [
            each | {"action": [each["action"], each["to"]], "margin": each["margin"] or math.inf}
            for each in options
        ],
        "is_estimate": data.get("estimate", False),
        "menu": menu,
    }


def _finite(margin: float) -> float | None:
    return margin if math.isfinite(margin) else None


def _line_at(spot: Spot, line: Line) -> Line:
    stakes, price, moves = Betting.of(spot).stakes, spot.big_blind, []
    for seat, (kind, to) in line:
        bet = stakes[seat] if kind == "all-in" else price if kind == "call" else to
        moves.append(Move(seat, Action(kind, bet)))
        price = max(price, bet)
    return tuple(moves)


def _read_line(moves: Iterable[Mapping[str, Any]]) -> list[Any]:
    """As plain lists: a ready-made `Move` would pass unchecked."""
    return [[move["seat"], [move["action"], move["to"]]] for move in moves]
