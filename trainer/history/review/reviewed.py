"""A real decision with its grade, and what must be said beside it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from trainer.game.margins import MARGIN
from trainer.game.wording import action_word
from trainer.history.hands.hand import Hand
from trainer.history.review.faced import RealDecision
from trainer.history.review.solving import SolvedDecision
from trainer.history.tournaments.tournament import Tournament
from trainer.history.tournaments.valuing import may_be_the_bubble
from trainer.spots.wording import model_text
from trainer.text.figures import big_blinds, chips, decimals_for
from trainer.training.answer import NEEDS_ICM, Answer, WayOfAsking
from trainer.training.dealing.kinds import FOR_CHIPS, kind_of
from trainer.training.explaining.situation import action_name
from trainer.training.grading import grade, is_right
from trainer.training.question import Question

NEAR_THE_MONEY = (
    "This fold loses chips, but with prizes near it may be right, so it is not counted a mistake."
)
DEPENDS = (
    "This loses under the likeliest {0}, but is right under others that are likely too, so it is "
    "not counted a mistake."
)
_IN_A_FIELD = {"bubble": "money-bubble", "final-table": "in-the-money"}


class Reviewed:
    def __init__(
        self, tournament: Tournament, hand: Hand, faced: RealDecision, solved: SolvedDecision
    ) -> None:
        self.tournament, self.hand, self.faced, self.solved = tournament, hand, faced, solved
        self.question = asked = self._question()
        self.position = hand.positions[asked.seat]
        self.played_word = action_name(asked, faced.played)
        self.best_word = action_name(asked, asked.answer)
        self.in_chips = faced.in_chips
        self.is_estimate = solved.is_estimate or bool(faced.estimated)
        self.cost = asked.cost(faced.played)
        """In prize money, or in chips where it was graded for chips."""
        self.cost_bb = asked.cost_bb(faced.played)
        self.cost_bb_text = f"~{self.cost_bb:.2f}" if self.is_estimate else f"{self.cost_bb:.2f}"
        self.margin = asked.option(faced.played).margin
        """That of the action that was played."""
        loses = not is_right(self.cost_bb, self.margin)
        is_tight = faced.in_chips and faced.played == "fold" and may_be_the_bubble(tournament, hand)
        self.needs_icm = loses and (solved.is_defensible or is_tight)
        """Whether it loses as graded, but the real payouts and field may well justify it."""
        self.mistake = loses and not self.needs_icm
        self.size_note = "" if self.mistake else self._size_note()
        self.too_close = asked.too_close and not self.size_note
        self.verdict = "Too close" if self.too_close else grade(self.cost_bb, self.margin)
        self.query = ""
        """Why it is no mistake and yet can't be called right, if that is so."""
        if self.needs_icm and solved.is_defensible:
            self.verdict, self.query = "Depends", DEPENDS.format(" and ".join(faced.estimated))
        elif self.needs_icm:
            self.verdict, self.query = "Needs ICM", NEAR_THE_MONEY
        elif self.size_note:
            self.verdict, self.query = "Too large", self.size_note

    def _question(self) -> Question:
        faced, solved = self.faced, self.solved
        kind = FOR_CHIPS if faced.in_chips else kind_of(faced.spot)
        if not self.tournament.everyone_left(self.hand):
            kind = _IN_A_FIELD.get(kind, kind)
        return Question(
            faced.spot,
            faced.decision,
            faced.hand,
            self.hand.seats[faced.decision.seat].cards,
            solved.options,
            kind,
            "" if faced.in_chips else self.tournament.structure,
            is_estimate=solved.is_estimate,
            menu=faced.menu,
        )

    def _size_note(self) -> str:
        """Empty unless to raise was right, but clearly not by so much."""
        usual, spot = self.solved.usual_raise, self.faced.spot
        if not usual:
            return ""
        size = big_blinds(usual.action.to / spot.big_blind)
        # Its gain then rests on a guess at how opponents read it, which flatters the best hands.
        if any(each.turn == len(self.faced.decision.line) for each in self.solved.assumed):
            return f"Too large: the equilibrium never raises so much. The usual is {size}."
        lost = (usual.gain - self.question.option("raise").gain) / spot.blind_worth
        if is_right(lost, max(self.margin, usual.margin)):
            return ""
        return f"Too large: the usual raise, to {size}, gains about {lost:.1f} bb more."

    @property
    def cost_text(self) -> str:
        if self.in_chips:
            return chips(round(self.cost))
        return self.tournament.amount_text(round(self.cost, min(decimals_for(self.cost), 2)))

    @property
    def action(self) -> str:
        """What the hero faced: `first in`, or the last bet, as in `CO raise` and `2 limps`."""
        line = self.faced.decision.line
        if not line:
            return "first in"
        turn = max(range(len(line)), key=lambda each: line[each].action.to)
        seat, action = line[turn]
        if action.kind == "call" and len(line) > 1:
            return f"{len(line)} limps"
        callers = len(line) - turn - 1
        word = "shove" if action.kind == "all-in" else action_word(line[:turn], action)
        return f"{self.hand.positions[seat]} {word}" + (f"+{callers}" if callers else "")

    @property
    def assumptions(self) -> list[str]:
        """The range taken for each real action that the equilibrium never makes."""
        line, sentences = self.faced.menu.line, []
        for assumed in self.solved.assumed:
            seat, action = line[assumed.turn]
            word, name = action_word(line[: assumed.turn], action), self.hand.positions[seat]
            if action.kind == "raise":
                word += f" to {big_blinds(action.to / self.faced.spot.big_blind)}"
            whose = "Your" if seat == self.question.seat else f"{name}'s"
            sentences.append(
                f"{whose} {word} is not a play that the solver makes, so its range is a guess: "
                f"{assumed.text}."
            )
        return sentences

    @property
    def margin_note(self) -> str:
        """Empty where the margin is the usual one."""
        if self.margin <= MARGIN:
            return ""
        why = "The solver is less exact here"
        if self.solved.is_estimate:
            basis = "a guessed range" if self.solved.assumed else "estimated flop values"
            why = f"This rests on {basis}"
        return f"{why}, so your play counts as right within {self.margin:.2f} bb of the best."

    @property
    def caveats(self) -> list[str]:
        notes = (self.query, *self.faced.notes, *self.assumptions, self.margin_note)
        return [note for note in notes if note]

    def as_answer(self) -> Answer:
        """What was played, to be explained like any answer. Its caveats are the note."""
        tournament, question = self.tournament, self.question
        # An estimate's own working gives its margin, and a note would only cover that up.
        told = self.margin_note if question.is_estimate and not self.solved.assumed else ""
        notes = [note for note in self.caveats if note != told]
        if self.solved.assumed:
            notes.append("Press s to change a guessed range in the study room.")
        if not self.hand.small_blind and question.spot.seats > 2:
            notes.append("Nobody posted a small blind, so the seat called SB here is the button.")
        if tournament.costs_in_money and not self.in_chips:
            question = replace(question, sign=tournament.prize_sign)
        elif not self.in_chips:
            notes.append("The prize pool is not known, so amounts are those of a $100 pool.")
        label = self.verdict if self.needs_icm else ""
        asking = WayOfAsking(detail={"note": "\n".join(notes), NEEDS_ICM: label})
        return Answer(question, asking, self.faced.played, self.cost_bb, not self.mistake, 0)

    def to_json(self) -> dict[str, Any]:
        # The keys are those of the game with raises, even where future hands kept it to all-ins.
        asked = replace(self.question, menu=replace(self.faced.menu, raises=True))
        line = self.faced.menu.line
        return asked.to_json() | {
            "played": self.faced.played,
            "cost": self.cost,
            "cost_bb": self.cost_bb,
            "unit": "chips" if self.in_chips else "prizes",
            "too_close": self.too_close,
            "mistake": self.mistake,
            "needs_icm": self.needs_icm,
            "too_large": bool(self.size_note),
            "assumed": [
                line[each.turn].to_json() | {"range": each.hands} for each in self.solved.assumed
            ],
            "id": self.hand.id,
            "turn": self.faced.turn,
            "site": self.hand.site,
            "tournament": self.hand.tournament,
            "time": self.hand.time,
            "position": self.position,
            "payouts_source": self.tournament.payouts_source,
            "model": "chips" if self.in_chips else model_text(self.faced.spot),
            "estimated": list(self.faced.estimated),
            "caveats": self.caveats,
        }


def by_cost(decisions: Iterable[Reviewed]) -> list[Reviewed]:
    """Mistakes, queries, then the rest. In each, prize money comes before chips, dearest first.

    Chips, and prizes in different units, are compared in big blinds' worth.
    """
    listed = list(decisions)
    for_prizes = (each.tournament for each in listed if not each.in_chips)
    one_unit = len({each.prize_currency if each.costs_in_money else "%" for each in for_prizes}) < 2

    def place(each: Reviewed) -> tuple[int, bool, float, str, str, int]:
        cost = each.cost if one_unit and not each.in_chips else each.cost_bb
        group = 0 if each.mistake else 1 if each.query else 2
        return group, each.in_chips, -cost, each.hand.time, each.hand.id, each.faced.turn

    return sorted(listed, key=place)
