"""What a backup or a restore accepts as whole, and what it says of the rest."""

import json
from collections.abc import Iterable

import msgspec

from trainer.history.hands.stored import unpack
from trainer.history.sites.transcript import Summary
from trainer.history.tournaments.tournament import Corrections
from trainer.play.log import event_in, start_in
from trainer.store.rescue import Loss, RowCheck
from trainer.training.progress.log import answer_in
from trainer.training.question import Question

CHECKS: dict[str, RowCheck] = {
    "answers": answer_in,
    "hands": lambda row: unpack(row["data"]),
    "summaries": lambda row: msgspec.json.decode(row["data"], type=Summary),
    "corrections": lambda row: msgspec.json.decode(row["data"], type=Corrections),
    "played": lambda row: Question.from_json(json.loads(row["question"])),
    "games": lambda row: start_in(row["data"]).tournament,
    "game_events": lambda row: event_in(row["data"]),
}

_NOUNS = {
    "taken_back": "answers taken back",
    "saved": "saved drills, spots and packs",
    "hands": "imported hands",
    "summaries": "tournament summaries",
    "corrections": "corrections to tournaments",
    "solved_decisions": "solves kept for the review",
    "played": "reviewed decisions",
    "game_events": "hands of games",
}


def answers_are_lost(losses: Iterable[Loss]) -> bool:
    return any(loss.table in ("answers", "taken_back") for loss in losses)


def losses_text(losses: list[Loss]) -> str:
    """
    >>> losses_text([Loss("hands", 1200, 3)])
    'Imported hands: 3 lost, 1,200 rescued. Every answer is whole.'
    """
    sentences = []
    for loss in losses:
        noun = _NOUNS.get(loss.table, loss.table).capitalize()
        lost = "an unknown number" if loss.lost is None else f"{loss.lost:,}"
        sentences.append(f"{noun}: {lost} lost, {loss.rescued:,} rescued.")
    if not answers_are_lost(losses):
        sentences.append("Every answer is whole.")
    return " ".join(sentences)
