"""An endless stream of questions that depends on nothing but its filters and seed.

A few solved tables are open at a time, and each supplies several questions. Of all that they
could ask, quotas favour the answers, the lead-ups and the depths that have come up too seldom.
"""

import math
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from itertools import count, permutations
from random import Random
from typing import NamedTuple

import numpy as np

from trainer.arrays import Bools, Floats
from trainer.cards.hands import HAND_INDEX
from trainer.solver.solution import Node
from trainer.solver.tree import decisions_of
from trainer.training.dealing.asking import (
    CLEAR,
    Costs,
    DealtQuestion,
    SolvedTable,
    askable,
    decision_weight,
    solve_table,
)
from trainer.training.dealing.chance import Quota, pick, pick_hand, pick_weighted
from trainer.training.dealing.events import events
from trainer.training.dealing.filters import SOUND_DEPTH, Filters, lead_up_at
from trainer.training.dealing.fitting import (
    against,
    by_action,
    draws_a_crowd,
    fitting_table,
    none_found,
)
from trainer.training.dealing.future import MOST_SEATS, holds_ahead, looks_ahead, one_hand_ahead
from trainer.training.dealing.tables import Table
from trainer.watch import Watch

_ORDERS = tuple(permutations(("fold", "call", "raise", "all-in")))
_PAR = 0.5
"""The score that a player who ignores his cards is allowed."""
_SLACK = 1.2
"""Roughly how many right answers he may get ahead of that."""


class _GameMix(NamedTuple):
    """How one of the two games is dealt."""

    gap: int
    """The questions from one table are at least this far apart."""
    full: int
    """Open tables with more decisions leave no room for another, and are asked without a rest."""
    first_seats: tuple[int, ...]
    """The most at each of the first tables, for which the player may be waiting."""
    answers: Mapping[str, float]
    lead_ups: Mapping[str, float]
    depths: Mapping[str, float]
    slack: float
    """Roughly how many questions each of those may stray from its share."""


_ALL_IN_OR_FOLD = _GameMix(
    gap=4,
    full=500,
    first_seats=(6, 6, 6, 6),
    answers={"fold": 1, "all-in": 1},
    lead_ups={"first-in": 1, "facing-shove": 1},
    depths={"short": 1, "deep": 1},
    slack=12,
)
_WITH_RAISES = _GameMix(
    gap=2,
    full=350,
    first_seats=(3, 4, 5, 6),
    answers={"fold": 26, "check": 3, "call": 22, "raise": 22, "all-in": 27},
    lead_ups={
        "first-in": 30,
        "facing-raise": 37,
        "facing-limp": 7,
        "facing-shove": 8,
        "second-decision": 18,
    },
    depths={"short": 1, "deep": 2},
    slack=2.5,
)

_TABLE_LIFE = 45
"""A solved table is kept for this many questions."""
_PER_TABLE, _ONE_MORE_FROM = 3, 300
"""The most questions from one table. One of so many decisions is slow to solve, and gives more."""
_LARGEST_TREE = 650
"""In decisions, unless the filters ask for more. A hundred take 35 MB to solve, and 7 to keep."""
_MOST_DECISIONS = 700
"""When the open tables have more, the oldest is let go."""
_CLEAR_SHARE = 0.12
"""The share of questions that may have an obvious answer."""
_FRESH_HANDS = 8
"""A hand is not asked again within this many questions."""
_PATIENCE = 3
"""A quota that no open table can meet gets a new table, once in so many questions."""
_FIRST_SEARCH, _LATER_SEARCH = 12, 40
"""New tables solved for one question, before giving up."""
_SMALLEST_TABLES = 2
_HEAD_START = 2
"""So many first tables are each asked twice, which gives the solver time for the next ones."""
_REDRAWS = 8
"""Each early table is the quickest of so many."""


class _BlindPlayers:
    """Players who never look at their cards: each takes the first action on offer in his order.

    With raises, several actions are often right, so balancing the best answers would not keep
    such a player from scoring well.
    """

    def __init__(self) -> None:
        # First in is scored apart, or losses elsewhere would pay for easy wins there.
        self._leads: defaultdict[bool, Floats] = defaultdict(lambda: np.zeros(len(_ORDERS)))

    def weights(self, node: Node, costs: Costs) -> Floats:
        """By hand: less, the further ahead a player is who would get it right."""
        leads = self._leads[not node.decision.line][:, None] * _is_right(node, costs)
        weights: Floats = np.exp(-((leads.max(axis=0) / _SLACK) ** 3))
        return weights

    def record(self, node: Node, costs: Costs, hand: int) -> None:
        leads = self._leads[not node.decision.line]
        np.clip(leads + _is_right(node, costs)[:, hand] - _PAR, 0, 3 * _SLACK, out=leads)


def _is_right(node: Node, costs: Costs) -> Bools:
    """`[order, hand]`. A check stands for a fold."""
    kinds = ["fold", *(action.kind for action in node.actions[1:])]
    return ~costs.wrong[[kinds.index(min(kinds, key=order.index)) for order in _ORDERS]]


class _OpenTable:
    def __init__(self, table: Table, filters: Filters, turn: int, watch: Watch | None) -> None:
        self.solved = solved = solve_table(table, watch, filters.menu)
        nodes = [node for node in solved.solution.nodes if askable(solved.solution, node, filters)]
        ahead = one_hand_ahead(table.spot, filters.menu, watch) if nodes else None
        self.unasked: dict[Node, Floats] = {
            node: solved.suitability(node, filters) * holds_ahead(table.spot, node, ahead)
            for node in nodes
        }
        """Each decision, and how well each hand suits the filters there."""
        self.next_turn, self.last_turn = turn, turn + _TABLE_LIFE
        self.questions_left = _PER_TABLE + (len(solved.solution.nodes) >= _ONE_MORE_FROM)


class _Offer(NamedTuple):
    """The hands that have one answer at a decision, each with its weight."""

    table: _OpenTable
    node: Node
    hands: Floats
    sort: tuple[str, str, str]
    """The answer, the lead-up and the depth."""


def deal(
    filters: Filters, seed: int, watch: Watch | None = None, *, quick: bool = True
) -> Iterator[DealtQuestion]:
    """Questions that meet the filters. `watch` follows each table, and may raise to stop.

    Unless it must be `quick`, it does not begin with the very smallest tables.
    Filters that clash raise InputError at once. A search that finds nothing raises it in its turn.
    """
    return map(_Dealer(filters, seed, watch, 0 if quick else _SMALLEST_TABLES).deal, count())


def deal_one(filters: Filters, seed: int, watch: Watch | None, *, quick: bool) -> DealtQuestion:
    """A template's question. If `quick`, its table is small where the filters allow."""
    # No table follows this one, so unless the player is waiting it may be of any size.
    skipped = (
        0 if quick else _SMALLEST_TABLES if filters.raises else len(_ALL_IN_OR_FOLD.first_seats)
    )
    return _Dealer(filters, seed, watch, skipped).deal(0)


class _Dealer:
    def __init__(self, filters: Filters, seed: int, watch: Watch | None, skipped: int) -> None:
        """It skips so many of the first tables, which are small."""
        self._filters, self._watch = filters, watch
        self._mix = mix = _WITH_RAISES if filters.raises else _ALL_IN_OR_FOLD
        self._by_action = by_action(filters)
        self._seed = f"{filters.kind} {seed}"
        self._quotas = [Quota(each, mix.slack) for each in (mix.answers, mix.lead_ups, mix.depths)]
        self._blind = _BlindPlayers()
        self._tables: list[_OpenTable] = []
        self._tables_made = skipped
        self._last_opened = 0
        fresh = min(_FRESH_HANDS, len(set(filters.hands)) // 3) if filters.hands else _FRESH_HANDS
        self._recent: deque[int] = deque(maxlen=fresh)

    def deal(self, turn: int) -> DealtQuestion:
        rng = Random(f"{self._seed} question {turn}")
        offers = self._find(turn, math.inf if rng.random() < _CLEAR_SHARE else CLEAR)
        table, node, hands, sort = self._choose(rng, offers)
        hand = pick_hand(rng, hands)
        del table.unasked[node]
        table.questions_left -= 1
        rest = pick(rng, range(self._mix.gap, 3 * self._mix.gap))
        table.next_turn = turn + (_HEAD_START if turn < _HEAD_START else rest)
        for number, quota in enumerate(self._quotas):
            quota.record(sort[number], {offer.sort[number] for offer in offers})
        self._recent.append(HAND_INDEX[hand])
        if self._filters.raises:
            self._blind.record(node, table.solved.costs(node), HAND_INDEX[hand])
        return table.solved.deal(rng, node, hand)

    def _find(self, turn: int, clearest: float) -> list[_Offer]:
        self._tables = [
            table
            for table in self._tables
            if table.unasked and table.questions_left and turn <= table.last_turn
        ]
        may_open = turn >= self._last_opened + _PATIENCE and not self._is_full
        if may_open and self._lacks(self._ready(turn, clearest)):
            self._open(turn)
        most = _LATER_SEARCH if turn else _FIRST_SEARCH
        offers = self._ready(turn, clearest)
        for _ in range(most):
            offers = offers or self._offers([self._open(turn)], clearest)
        if not offers:
            raise none_found(self._filters, most, further=turn > 0)
        return offers

    def _ready(self, turn: int, clearest: float) -> list[_Offer]:
        """From the tables that have had a rest or, with no room for another, from any."""
        offers = self._offers([each for each in self._tables if each.next_turn <= turn], clearest)
        return offers or (self._offers(self._tables, clearest) if self._is_full else [])

    def _lacks(self, offers: list[_Offer]) -> bool:
        return any(
            quota.overdue - {offer.sort[number] for offer in offers}
            for number, quota in enumerate(self._quotas)
        )

    @property
    def _decisions_kept(self) -> int:
        return sum(len(table.solved.solution.nodes) for table in self._tables)

    @property
    def _is_full(self) -> bool:
        return self._decisions_kept > self._mix.full

    def _offers(self, tables: list[_OpenTable], clearest: float) -> list[_Offer]:
        """An obvious question is better than a wait for another table."""
        offers = []
        for table in tables:
            for node, suits in table.unasked.items():
                wanted = suits * self._blind.weights(node, table.solved.costs(node))
                for answer, _ in node.actions:
                    hands = table.solved.hand_weights(node, answer, clearest) * wanted
                    hands[list(self._recent)] = 0
                    if hands.any():
                        sort = answer, lead_up_at(node.decision), _depth(table.solved, node)
                        offers.append(_Offer(table, node, hands, sort))
        return offers if offers or clearest == math.inf else self._offers(tables, math.inf)

    def _choose(self, rng: Random, offers: list[_Offer]) -> _Offer:
        """First the sort of question, however many decisions there are of each; then one of it."""
        by_sort: defaultdict[tuple[str, ...], list[_Offer]] = defaultdict(list)
        for offer in offers:
            by_sort[offer.sort].append(offer)

        def wanted(alike: list[_Offer]) -> float:
            # A sort that has only poor hands to ask is passed over.
            quality = min(1.0, max(float(offer.hands.sum()) for offer in alike))
            return quality * math.prod(map(Quota.weight, self._quotas, alike[0].sort))

        sorts = list(by_sort.values())
        alike = sorts[pick_weighted(rng, map(wanted, sorts)) or 0]
        weights = (decision_weight(offer.node, offer.hands) for offer in alike)
        return alike[pick_weighted(rng, weights) or 0]

    def _open(self, turn: int) -> _OpenTable:
        filters, table = self._filters, self._draw(turn)
        room = _MOST_DECISIONS - len(decisions_of(table.spot, filters.menu)) if self._tables else 0
        while self._tables and self._decisions_kept > room:
            del self._tables[0]
        self._tables.append(_OpenTable(table, filters, turn, self._watch))
        self._tables_made, self._last_opened = self._tables_made + 1, turn
        return self._tables[-1]

    def _draw(self, turn: int) -> Table:
        rng = Random(f"{self._seed} table {self._tables_made}")
        filters, seats = pick(rng, self._by_action), self._mix.first_seats
        # A kind with no small tables would otherwise open with a run of its smallest.
        smallest = min(each.sizes[0] for kind in events(filters).values() for each in kind)
        is_varied = turn >= _HEAD_START and smallest >= max(seats)
        if is_varied or self._tables_made >= len(seats):
            most = math.inf if filters.players_left or filters.depth else _LARGEST_TREE
            for _ in range(_REDRAWS):
                table = fitting_table(rng, filters)
                is_small = len(decisions_of(table.spot, filters.menu)) <= most
                if is_small and not draws_a_crowd(table.spot, filters.menu):
                    break
            return against(rng, table, filters)
        most_seats = 0 if filters.fgs else seats[self._tables_made]
        tables = [fitting_table(rng, filters, most_seats) for _ in range(_REDRAWS)]
        return against(rng, min(tables, key=self._wait_for), filters)

    def _wait_for(self, table: Table) -> float:
        """Ranks the early tables by how long they would keep the player waiting."""
        spot = table.spot
        if not self._filters.raises:
            return spot.seats == MOST_SEATS and looks_ahead(spot, self._filters.menu)
        if draws_a_crowd(spot, self._filters.menu):
            return math.inf
        # Where the kind has no small table, shallow stacks make for a small tree.
        too_large = spot.seats > self._mix.first_seats[self._tables_made]
        return spot.seats * sorted(spot.stacks)[-2] / spot.big_blind if too_large else 0


def _depth(solved: SolvedTable, node: Node) -> str:
    """Deep if the seat, and all whom it faces or else one still to act, are past all in or fold."""
    spot, (seat, line) = solved.table.spot, node.decision
    faced = [spot.stakes[move.seat] for move in line] or [max(spot.stakes[seat + 1 :])]
    return "deep" if min(spot.stakes[seat], *faced) > SOUND_DEPTH[1] * spot.big_blind else "short"
