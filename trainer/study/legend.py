"""The sentence under the study room's grid: how to read it, and where the models disagree."""

import math
from collections.abc import Iterator

from trainer.cards.combos import share_of_hands
from trainer.cards.hands import HAND_INDEX
from trainer.game.wording import action_word
from trainer.study.advice import (
    LETTERS_KEY,
    UNRELIABLE,
    blinds_advice,
    is_off_the_path,
    raises_advice,
    table_warnings,
)
from trainer.study.room import Study
from trainer.text.figures import percent

DISPUTED = "*"
"""Marks a hand to which the rival model gives the other answer."""
_MOST_NAMED = 4
_ESTIMATES = "Values here are estimates, as they rest on a flop or on an assumed range."
_SHADES = "Gains and losses are faint under 0.25 bb, bold from 1, and underlined from 3."
_PLAIN_ICM = "Plain ICM", "It is blind to who posts next, and to what a stack can win later."
_CLASSIC = "The classic model", "It ignores what the folds tell of the cards that are left."


def cautions(study: Study, *, only_here: bool = False) -> list[str]:
    """Why the ranges on view may mislead and, unless `only_here`, those of other decisions."""
    found = list(_about_the_decision(study))
    if study.solution and study.decisions:
        found += table_warnings(study.solution) if only_here else study.solution.warnings
    return found + _advice(study)


def _about_the_decision(study: Study) -> Iterator[str]:
    solution, decision = study.solution, study.decision
    if not (solution and study.decisions):
        return
    assumed = solution.assumed_in(decision.line)
    for (before, action), hands in (solution.assumed | assumed).items():
        name = study.spot.positions[before.seat]
        move = f"{name} never {action_word(before.line, action)}s like this in the equilibrium"
        if (before, action) in assumed:
            share = percent(share_of_hands(hands))
            yield f"{move}, so his range is assumed: {share} of hands. l changes it."
        elif before == decision:
            yield f"{move}. The replies to it assume a range, which l changes."
    node = solution.by_decision.get(decision)
    if node and math.isinf(node.margins[0, HAND_INDEX[study.hand]]):
        yield UNRELIABLE
    if study.menu.raises and not assumed and is_off_the_path(solution, decision):
        yield (
            "Hardly any hand plays this line, so these ranges mean little. With l you can "
            "lock the earlier move to a range."
        )


def _advice(study: Study) -> list[str]:
    """Where the all-in-or-fold game, or plain ICM, is a poor model of the table."""
    if study.menu.raises or not study.decisions:
        return []
    betting, decision = study.betting, study.decision
    depth = betting.at_risk(decision.seat)
    if decision.line:
        depth = min(depth, max(betting.put_in))
    found = [raises_advice(depth / study.spot.big_blind, "w switches raises on.")]
    if 0 in (decision.seat, *decision.all_in):
        found.append(blinds_advice(study.spot, "To see, press e and set Future hands to 1."))
    return list(filter(None, found))


def how_to_read(study: Study) -> str:
    if not study.decisions:
        return ""
    what = "goes all in"
    if study.menu.raises:
        what = action_word(study.decision.line, study.action, study.actions) + "s"
    what = "gains" if study.shows == "gain" else what
    if study.lens == "difference" and study.spot.fgs:
        return f"Future less plain ICM: + {what} more with future hands, and - less."
    if study.lens == "difference":
        return f"ICM less chips: a hand with + {what} more under ICM, and one with - less."
    if study.lens == "plain":
        return "The same table under plain ICM, which is blind to who posts next."
    if study.lens == "chips":
        return "The same table if everybody played for chips alone."
    if study.lens == "classic" or study.spot.fgs:
        return _dispute(study.disputed, is_future=bool(study.spot.fgs))
    if study.shows == "actions" and not study.rule:
        node = study.analysis.node("icm", study.decision)
        return f"{LETTERS_KEY} {_ESTIMATES}" if node and node.is_estimate else LETTERS_KEY
    return _SHADES if study.shows == "gain" else ""


def _dispute(hands: list[str] | None, *, is_future: bool) -> str:
    if hands is None:
        return "Until future hands are solved, m shows plain ICM." if is_future else ""
    rival, flaw = _PLAIN_ICM if is_future else _CLASSIC
    if not hands:
        return f"{rival} gives the same answers here. {flaw}"
    more = f" and {len(hands) - _MOST_NAMED} more" if hands[_MOST_NAMED:] else ""
    return f"{DISPUTED} {rival} differs on {' '.join(hands[:_MOST_NAMED])}{more}. {flaw}"
