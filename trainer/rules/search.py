"""Finds a short list of terms, the first that fits a hand deciding it, that plays a decision well.

A list's score is what its hands lose, plus how lopsided it leaves each action's range, plus the
effort of remembering it. The search adds, drops and swaps terms for as long as that score falls.
"""

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.cards.combos import HAND_CHANCES
from trainer.cards.range_reader import top_hands
from trainer.cards.terms import term_hands
from trainer.rules.vocabulary import vocabulary
from trainer.showdown.two_way import equities

MOST_TERMS = 12
# Prices, in big blinds' worth a hand.
_A_TERM, _A_CLAUSE, _AN_ODD_REST = 0.0007, 0.0007, 0.005
_LOPSIDED = 3.0
"""Bluffs and traps cost nothing to drop, but the opponent who notices then gains about this much,
times the square of the change in a range's traits, over its size."""
_SMALL_RANGE = 0.1
"""Added to each range's size, so that an action which is hardly ever taken can be dropped."""
_TOO_FEW_FOR_ANY_OTHER = 2
"""A term that is left with so few hands names them: "AA", not "any other pair"."""
_HARD_TO_UNDO = 30
"""At first, fines count this many times where a term earns them: no later term can mend that."""


class Entry(NamedTuple):
    term: int
    action: int


class Draft(NamedTuple):
    """The entries of one action stand together, as a clause. Action 0 is the fold or check."""

    entries: tuple[Entry, ...]
    otherwise: int

    @property
    def choices(self) -> Ints:
        """The action of each hand."""
        actions = np.array([*(entry.action for entry in self.entries), self.otherwise])
        choices: Ints = actions[self.deciders]
        return choices

    @property
    def deciders(self) -> Ints:
        """By hand: the place of the entry that decides it, or one past the last."""
        holds = vocabulary().hands[[entry.term for entry in self.entries]]
        first: Ints = np.vstack([holds, np.ones(169)]).argmax(axis=0)
        return first

    @property
    def effort(self) -> float:
        terms = vocabulary().effort[[entry.term for entry in self.entries]].sum()
        clauses = {entry.action for entry in self.entries}
        return _A_TERM * float(terms) + sum(map(self.clause_effort, clauses))

    def clause_effort(self, action: int) -> float:
        """Naming an action twice, as in "Call AA. Shove any pair. Call the rest", is harder."""
        return _A_CLAUSE * (3 if action == self.otherwise else 1)

    def effort_to_add(self, place: int, action: int) -> float:
        """An action has one clause, and folds come last: a rule does not open with exceptions."""
        used = [entry.action for entry in self.entries]
        if action in used[max(place - 1, 0) : place + 1]:
            return 0
        is_barred = action in used or 0 in used[:place] or (action == 0 and place < len(used))
        return np.inf if is_barred else self.clause_effort(action)

    def without(self, place: int) -> "Draft":
        return Draft(self.entries[:place] + self.entries[place + 1 :], self.otherwise)


def best_draft(losses: Floats, fines: Floats, frequencies: Floats, held: Floats) -> Draft:
    """All but `held`, the chance of each hand, go by `[action, hand]`."""
    search, drafts = _Search(losses + fines, frequencies, held), []
    shares = frequencies @ held
    # "The rest" should be folded or checked, or else do what most hands do.
    odd = _AN_ODD_REST * ~np.isin(range(len(shares)), [0, int(shares.argmax())])
    for otherwise in np.argsort(-shares)[:2].tolist():
        if shares[otherwise] > _SMALL_RANGE:
            times = np.where(np.arange(len(fines)) == otherwise, 1, _HARD_TO_UNDO)[:, None]
            careful = _Search(losses + times * fines, frequencies, held)
            drafts.append(search.improved(careful.improved(Draft((), otherwise))))
    return _without_overlaps(min(drafts, key=lambda each: search.score(each) + odd[each.otherwise]))


def _without_overlaps(draft: Draft) -> Draft:
    """The same play, with "Raise KK+. Call QQ-88" in place of "Raise KK+. Call 88+", and
    "AJ and ATs" in place of "AJ and AJs-ATs"."""
    words, choices = vocabulary(), draft.choices
    for place, (term, action) in enumerate(draft.entries):
        others, text = draft.without(place), words.texts[term]
        decides, barred = draft.deciders == place, choices != action
        if text.startswith("any") and decides.sum() > _TOO_FEW_FOR_ANY_OTHER:
            continue
        if re.fullmatch(r"\w+-\w+", text):  # Players let "A8s+" overlap "AJ+", but not a run.
            decides = others.choices != choices
            barred |= others.deciders < len(others.entries)
        overlaps = words.hands @ barred > 0
        fitting = np.flatnonzero(words.hands[:, decides].all(axis=1) & ~overlaps)
        if overlaps[term] and fitting.size:
            entry = Entry(int(fitting[words.effort[fitting].argmin()]), action)
            entries = (*others.entries[:place], entry, *others.entries[place:])
            draft = Draft(entries, draft.otherwise)
    return draft


@cache
def _traits() -> Floats:
    """`[hand, trait]`. Their sums over a range are what an opponent would adapt to: its size,
    its equity against tight and loose ranges, its monsters, and its suited hands."""
    ranges = np.array([top_hands(percent) * HAND_CHANCES for percent in (8, 25, 60)], np.float32)
    tight, middling, loose = equities(ranges)
    monsters, suited = np.maximum(middling - 0.45, 0), term_hands("any two suited")
    traits = np.full(169, 0.2), 3 * (tight - 0.35), 3 * (loose - 0.47), 5 * monsters, suited / 4
    return np.column_stack(traits)


class _Search:
    def __init__(self, losses: Floats, frequencies: Floats, held: Floats) -> None:
        self._losses = losses.astype(np.float32)
        self._traits = (held[:, None] * _traits()).astype(np.float32)
        self._solvers = (frequencies @ self._traits).astype(np.float32)
        self._weights = (_LOPSIDED / (frequencies @ held + _SMALL_RANGE)).astype(np.float32)

    def improved(self, draft: Draft) -> Draft:
        """Takes each entry in turn, and the place after the last, until none can be bettered."""
        score, place, in_vain = self.score(draft), len(draft.entries), 0
        while in_vain <= len(draft.entries):
            is_adding = place >= len(draft.entries)
            others = draft.without(place)
            tried = [others, self._with_best_term(others)][: MOST_TERMS + 1 - len(others.entries)]
            least, best = min((self.score(each), each) for each in tried)
            in_vain += 1
            if least < score - 1e-7:
                draft, score, in_vain = best, least, 0
            place = 0 if is_adding and in_vain else place + 1
        return draft

    def score(self, draft: Draft) -> float:
        plays = self._plays(draft)
        lopsided = self._weights @ ((plays @ self._traits - self._solvers) ** 2).sum(axis=1)
        return float((plays * self._losses).sum() + lopsided) + draft.effort

    def _plays(self, draft: Draft) -> Floats:
        return np.eye(len(self._losses), dtype=np.float32)[:, draft.choices]

    def _with_best_term(self, draft: Draft) -> Draft:
        """Scores every term, for every action, before each clause and after the last, at once."""
        words, plays, entries = vocabulary(), self._plays(draft), draft.entries
        used, actions = [entry.action for entry in entries], len(plays)
        places = [*sorted({used.index(action) for action in used}), len(entries)]
        undecided = draft.deciders >= np.array(places)[:, None]

        # Over the hands that a term would take: the change in loss, and each action's traits.
        change = self._losses - (plays * self._losses).sum(axis=0)
        figures = np.vstack([change, (plays[:, None] * self._traits.T).reshape(-1, 169)])
        sums = (undecided[:, None] * figures).reshape(-1, 169) @ words.hands.T
        sums = sums.reshape(len(places), len(figures), -1)
        taken = sums[:, actions:].reshape(len(places), actions, -1, len(words.texts))

        # By `[place, action, trait, term]`: every range loses those hands, and one gains them all.
        left = (plays @ self._traits - self._solvers)[:, :, None] - taken
        gained, weights = taken.sum(axis=1, keepdims=True), self._weights[:, None]
        scores = sums[:, :actions] + _A_TERM * words.effort
        scores += (weights * (left**2).sum(axis=2)).sum(axis=1, keepdims=True)
        scores += weights * (gained * (2 * left + gained)).sum(axis=2)
        efforts = [[draft.effort_to_add(at, each) for each in range(actions)] for at in places]
        scores += np.array(efforts, np.float32)[:, :, None]

        row, action, term = map(int, np.unravel_index(scores.argmin(), scores.shape))
        place = places[row]
        return Draft((*entries[:place], Entry(term, action), *entries[place:]), draft.otherwise)
