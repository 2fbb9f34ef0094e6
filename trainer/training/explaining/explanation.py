"""Everything that is shown after an answer. It keeps no solution, so it is small."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from trainer.arrays import Floats
from trainer.cards.combos import share_of_hands
from trainer.cards.hands import HAND_INDEX
from trainer.game.action import Action, Decision, Move, turns
from trainer.game.betting import Betting
from trainer.game.wording import action_word
from trainer.rules.rule import Rule, rule_of
from trainer.solver.breakdown import Outcomes
from trainer.solver.solution import Node, Solution
from trainer.spots.action_grid import ActionGrid, range_held
from trainer.text.figures import percent
from trainer.training.explaining.claims import Claim
from trainer.training.explaining.played import PlayedHand
from trainer.training.explaining.reason import reason, subject
from trainer.training.explaining.situation import currency, option_name
from trainer.training.explaining.working import Working, working
from trainer.training.question import Question

_RANGES = {"limp": "limping", "call": "calling", "raise": "raising", "shove": "shoving"}
_RANGES_COMPARED = 8


@dataclass(frozen=True, eq=False)
class SeatRange:
    seat: int
    title: str
    frequency: Floats = field(repr=False)
    """By hand. Where there is a `grid`, it is how often the hand puts chips in."""
    grid: ActionGrid | None = field(default=None, repr=False)
    """All the actions of a decision that has more than two, or that is the seat's second."""

    @property
    def share(self) -> float:
        return share_of_hands(self.frequency)

    @property
    def heading(self) -> str:
        if self.grid is None:
            return f"{self.title}: {percent(self.share, 1)}"
        mixed = [
            hand.letters for hand in self.grid.hands if hand.letters[1:] and hand.kind != "fold"
        ]
        return f"{self.title} ({mixed[0]} is a mix)" if mixed else self.title


@dataclass(frozen=True)
class Explanation:
    question: Question
    claims: Mapping[str, tuple[Claim, ...]]
    """The reason, by response."""
    workings: Mapping[str, Working]
    rule: Rule
    by_rule: SeatRange
    """The hero's range as the rule of thumb plays it."""
    ranges: tuple[SeatRange, ...]
    """The hero's first, then those of the line so far and of the players still to act."""

    def why(self, response: str) -> str:
        return " ".join(claim.text for claim in self.claims[response])

    @property
    def _best(self) -> str:
        return min(self.claims, key=self.question.cost)

    @property
    def reason(self) -> str:
        """For a player who took the best action, as `working` is."""
        return self.why(self._best)

    @property
    def working(self) -> Working:
        return self.workings[self._best]

    @property
    def key_figures(self) -> dict[str, str]:
        """By label, for comparing one explanation with another."""
        question = self.question
        figures = {
            "Best": option_name(question, question.best),
            self.working.gain.label: f"{self.working.gain_bb:+.2f} bb",
            **{row.label: row.in_money for row in self.working.equities},
        }
        for shown in self.ranges[:_RANGES_COMPARED]:
            figures[f"{_whose(question, shown.seat)} range"] = percent(shown.share, 1)
        return figures


def explain(question: Question, solution: Solution, other: Solution | None = None) -> Explanation:
    """It solves nothing. To speak of the coming blinds it needs `other`: see `other_model`."""
    node, hand = solution.by_decision[question.decision], question.hand
    outcomes, rule = Outcomes(solution, node, hand), rule_of(solution.spot, node)
    chip_game = tuple(option.chip_gain for option in question.options)
    plays = [
        PlayedHand(solution, node, hand, action, currency(question), outcomes, chip_game)
        for action in range(len(node.actions))
    ]
    advice, claims, workings = int(rule.choices[HAND_INDEX[hand]]), {}, {}
    for chosen, response in enumerate(question.responses):
        played = subject(question, plays, chosen, advice)
        claims[response] = reason(question, played, chosen, advice, other)
        is_in_question = bool(chosen) or played.gain > 0
        workings[response] = working(question, played, is_in_question=is_in_question)
    ranges = tuple(
        _ranges(question, solution, node.actions[subject(question, plays, 0, advice).action])
    )
    own, plays_on = ranges[0], (rule.choices > 0) * range_held(node)
    by_rule = replace(own, frequency=plays_on, grid=own.grid and rule.grid)
    return Explanation(question, claims, workings, rule, by_rule, ranges)


def _ranges(question: Question, solution: Solution, play: Action) -> Iterator[SeatRange]:
    (hero, line), nodes = question.decision, solution.by_decision
    assumed = solution.assumed_in(line)

    def range_of(node: Node, action: Action, *, overcall: bool = False) -> SeatRange:
        word = action_word(node.decision.line, action, node.actions)
        name = "overcalling" if overcall else _RANGES[word]
        frequency = node.frequencies[node.actions.index(action)]
        hands = frequency * range_held(node)
        if (node.decision, action) in assumed:
            name, hands = "assumed", assumed[node.decision, action]
        return SeatRange(node.seat, f"{_whose(question, node.seat)} {name} range", hands)

    def choices(node: Node, title: str, *, overcall: bool = False) -> SeatRange:
        if len(node.actions) == 2 and all(move.seat != node.seat for move in node.decision.line):
            return range_of(node, node.actions[-1], overcall=overcall)
        plays = (1 - node.frequencies[0]) * range_held(node)
        return SeatRange(node.seat, title, plays, ActionGrid.of(node))

    own = nodes[question.decision]
    yield choices(own, "Your play")
    yield from (range_of(nodes[before], action) for before, action in turns(line))
    after = Betting.at(question.spot, question.decision).after(play)
    for seat in after.waiting:
        if node := nodes.get(Decision(seat, (*line, Move(hero, play)))):
            word = action_word(line, play, own.actions)
            title = f"{question.spot.positions[seat]} if you {word}"
            yield choices(node, title, overcall=bool(question.all_in))


def _whose(question: Question, seat: int) -> str:
    return "Your" if seat == question.seat else f"{question.spot.positions[seat]}'s"
