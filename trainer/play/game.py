"""A player's game against the solver. Every step is stored before it can be shown."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple, Self
from uuid import uuid4

from msgspec import structs

from trainer.cards.hands import HANDS, hand_of
from trainer.game.action import Decision
from trainer.game.spot import Spot
from trainer.game.tournament import Tournament
from trainer.game.valuation import Icm
from trainer.play import log
from trainer.play.grading import is_easy, is_gradable, is_hopeless
from trainer.play.hand import Hand, solvable, strategy_of
from trainer.play.log import Choice, Event, Score, Start
from trainer.solver.cache import cached_solve
from trainer.solver.menu import Menu
from trainer.solver.solution import Node
from trainer.solver.tree import has_decision
from trainer.store.database import Database
from trainer.training.answer import Answer, WayOfAsking
from trainer.training.dealing.asking import solve_table
from trainer.training.dealing.kinds import kind_of
from trainer.training.dealing.tables import Table
from trainer.training.progress.log import read_answers, read_refs, record_answer
from trainer.training.question import Option, Question
from trainer.watch import Watch

SOURCE = "play"
_SMALL_TABLE = 6
"""Up to this many seats, the solver's cache has room for a second hand ahead."""


class Solve(NamedTuple):
    spot: Spot
    menu: Menu


class Game:
    """It never solves unasked: `work` says what is most needed, and `do` does it, one at a time."""

    def __init__(self, database: Database, start: Start, uid: str | None = None) -> None:
        self.start, self._database, self._uid = start, database, uid or uuid4().hex
        self._menu, self._first = Menu(start.raises), start.tournament
        self._solved: dict[Solve, Mapping[Decision, Node]] = {}
        self.hands: list[Hand] = []
        """All that have been dealt. The last may still be going on."""
        self.events: list[Event] = []
        self.choices: dict[Choice, str] = {}
        """The player's decisions, each with the uid of its event."""
        for event in log.read_events(database, self._uid):
            self._add(event)
        logged = {ref for _, ref, _ in read_refs(database, SOURCE, "hand")}
        self.unlogged = [
            each for each, uid in self.choices.items() if each.counts and uid not in logged
        ]
        """Decisions that have yet to join the log of answers, which takes a solve for chips."""

    @classmethod
    def unfinished(cls, database: Database) -> Self | None:
        """The one that was played last, unless it is over."""
        last = max(log.read_games(database), key=lambda each: each.played_at, default=None)
        return cls(database, last.start, last.uid) if last and not last.score.places else None

    @property
    def score(self) -> Score:
        worth = self.worth(self._first)
        return self.events[-1].score if self.events else Score(worth, worth)

    @property
    def coming(self) -> Hand | None:
        """The hand that waits for the player or is to be dealt next; None once he has finished."""
        if not self.hands:
            return Hand.dealt(self._first, self.start.seed)
        return self._next(self.hands[-1]) if self.hands[-1].ending else self.hands[-1]

    def worth(self, tournament: Tournament) -> float:
        """What the player has won by then, and what his stack is worth."""
        hero, players = self.start.hero, tournament.players
        stack = Icm(tournament.spot).before()[players.index(hero)] if hero in players else 0
        return float(tournament.won[hero] + stack)

    def seat(self, hand: Hand) -> int:
        return hand.tournament.players.index(self.start.hero)

    def deal(self) -> bool:
        """Start the next hand, if it has been solved."""
        hand = self.coming
        nodes = self._solved.get(self._solve_for(hand)) if hand else None
        if hand and nodes is not None:
            self._save(hand.played(strategy_of(nodes), until=self.seat(hand)), None, self.score)
        return nodes is not None

    @property
    def question(self) -> Question | None:
        """The player's decision, once it is solved. Its comparison with chips is left blank."""
        hand = self.hands[-1]
        if hand.ending or self._solve_for(hand) not in self._solved:
            return None
        table, seat, node = self._table(hand), self.seat(hand), self._node
        held = HANDS[hand_of(*hand.holes[seat])], hand.cards(seat)
        if node is None:  # The pot is fuller than the solver allows, but he may still call.
            betting = hand.betting
            actions = betting.check_or_fold, betting.all_in
            options = tuple(Option(action, 0, 0, 0, math.inf) for action in actions)
            return Question(
                table.spot, betting.decision, *held, options, table.kind, table.structure
            )
        return table.question(self._solve_for(hand).menu, node, node, *held)

    @property
    def is_hopeless(self) -> bool:
        question, node = self.question, self._node
        return bool(question and node and is_hopeless(question, node))

    def act(self, response: str, seconds: float | None) -> Event:
        """Answer the question, and play on. A fold that is made for him has no `seconds`."""
        hand, question, node, score = self.hands[-1], self.question, self._node, self.score
        assert question
        choice = None
        if seconds is not None:
            right = question.is_right(response) if is_gradable(question) else None
            cost = question.cost(response) if right is False else 0.0
            counts = bool(cost or (right and node and not is_easy(question, node)))
            choice = Choice(len(self.hands) - 1, len(hand.actions), seconds, right, cost, counts)
            score = structs.replace(
                score,
                decisions=score.decisions + 1,
                mistakes=score.mistakes + bool(cost),
                lost=score.lost + cost,
                lost_bb=score.lost_bb + cost / hand.spot.blind_worth,
            )
        strategy = strategy_of(self._solved[self._solve_for(hand)])
        answered = replace(hand, actions=(*hand.actions, question.option(response).action))
        event = self._save(answered.played(strategy, question.seat), choice, score)
        self.unlogged += [choice] if choice and choice.counts else []
        return event

    def answer(self, choice: Choice) -> Answer:
        """A decision as the log of answers has it."""
        (logged,) = read_answers(self._database, source=SOURCE, ref=self.choices[choice], limit=1)
        return logged.answer

    def work(self) -> Solve | Choice | None:
        """The coming hand, then the log while its tables are in the cache, then later hands."""
        needed = list(self._ahead())
        for stale in self._solved.copy().keys() - needed:
            del self._solved[stale]
        queue: list[Solve | Choice] = [*needed[:1], *self.unlogged, *needed[1:]]
        return next((each for each in queue if each not in self._solved), None)

    def do(self, work: Solve | Choice, watch: Watch | None = None) -> None:
        if isinstance(work, Solve):
            self._solved[work] = cached_solve(solvable(*work), work.menu, watch=watch).by_decision
        elif work in self.unlogged:
            record_answer(self._database, self._compared_with_chips(work, watch))
            self.unlogged.remove(work)

    def _compared_with_chips(self, choice: Choice, watch: Watch | None) -> Answer:
        whole = self.hands[choice.hand]
        hand = replace(whole, actions=whole.actions[: choice.turn], ending=None)
        response, seat = whole.actions[choice.turn].kind, self.seat(hand)
        solved = solve_table(self._table(hand), watch, self._solve_for(hand).menu)
        node, held = solved.solution.by_decision[hand.betting.decision], hand_of(*hand.holes[seat])
        asked = solved.question(node, HANDS[held], hand.cards(seat))
        asking = WayOfAsking(source=SOURCE, ref=self.choices[choice])
        cost_bb = asked.cost_bb(response)
        return Answer(asked, asking, response, cost_bb, float(not choice.cost), choice.seconds)

    def _ahead(self) -> Iterator[Solve]:
        """What the coming hands need, if the player goes on as the solver would."""
        hand = self.coming
        for _ in range(3 if hand and hand.spot.seats <= _SMALL_TABLE else 2):
            if hand is None:
                return
            yield (key := self._solve_for(hand))
            if key not in self._solved:
                return
            hand = self._next(hand.played(strategy_of(self._solved[key])))

    def _next(self, hand: Hand) -> Hand | None:
        is_in = self.start.hero in hand.outcome.players
        return Hand.dealt(hand.outcome, self.start.seed) if is_in else None

    def _solve_for(self, hand: Hand) -> Solve:
        """Where the solver would make him fold because the pot is full, the line joins its menu."""
        betting = hand.betting
        has_choice = betting.is_over or has_decision(hand.spot, betting.decision, self._menu)
        in_full_pot = self._menu.raises and not has_choice
        return Solve(hand.spot, Menu(line=betting.line) if in_full_pot else self._menu)

    @property
    def _node(self) -> Node | None:
        hand = self.hands[-1]
        return self._solved.get(self._solve_for(hand), {}).get(hand.betting.decision)

    def _table(self, hand: Hand) -> Table:
        kind = self.start.kind if self.start.kind in ("knockout", "lottery") else kind_of(hand.spot)
        return Table(solvable(*self._solve_for(hand)), kind, self.start.structure)

    def _save(self, hand: Hand, choice: Choice | None, score: Score) -> Event:
        if hand.ending:
            after = hand.outcome
            places = tuple(after.places[self.start.hero])
            score = structs.replace(
                score, hands=after.hands, worth=self.worth(after), places=places
            )
        follows = self.events[-1].uid if self.events else self._uid
        event = Event(follows, hand.deck, hand.actions, hand.ending, choice, score)
        log.append(self._database, self._uid, self.start, len(self.events), event)
        self._add(event)
        return event

    def _add(self, event: Event) -> None:
        hand = self.coming
        assert hand
        hand = replace(hand, deck=event.deck, actions=event.actions, ending=event.ending)
        self.hands[hand.tournament.hands :] = [hand]
        self.events.append(event)
        if event.choice:
            self.choices[event.choice] = event.uid
