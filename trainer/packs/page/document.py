"""The students' page: one file, with its style, its script and every question inside it."""

import base64
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import Any

from trainer.cards.combos import COMBO_COUNTS
from trainer.cards.hands import HANDS
from trainer.cards.range_reader import hand_order
from trainer.packs.classes import chat, result
from trainer.packs.classes.names import Roster, name_order
from trainer.packs.dealing import for_each_question
from trainer.packs.pack import Pack
from trainer.packs.page.questions import PageQuestion
from trainer.reports import html
from trainer.reports.html import Html, joined, tag
from trainer.reports.markdown import markdown
from trainer.store.files import write_text
from trainer.text.figures import counted
from trainer.training.drill.verdict import CREDIT_LABELS, NOT_GRADED
from trainer.training.grading import PASS
from trainer.training.ways.estimate import A_RATIO, NO_GUESS, OVER_100
from trainer.watch import Watch

FORMAT = 2
"""Of the progress that a browser keeps: see `progress.js`."""

_SCRIPTS = ("progress.js", "grids.js", "estimates.js", "summary.js", "page.js")
_EXAM = "There is no feedback: your coach marks it. You can skip a question, or change an answer."
_PRACTICE = "Each answer is explained as you go. Your first one counts."
_HAND_IN = "At the end you save a result, and send it to your coach."


def write_page(
    pack: Pack,
    path: Path,
    *,
    roster: Roster | None = None,
    overwrite: bool = False,
    watch: Watch | None = None,
) -> list[str]:
    """It gives back the warnings that the coach should see before he sends it."""
    html.check_page(path, overwrite, None)
    questions = for_each_question(pack, PageQuestion, watch)
    students = sorted(roster.students, key=name_order) if roster else []
    names = _SCRIPTS if pack.exam else ("marks.js", *_SCRIPTS)
    script = "\n".join(['"use strict";', *map(_source, names)])
    # With no `<` in it, nothing in the data can end its element.
    data = json.dumps(_data(pack, questions), separators=(",", ":"), allow_nan=False)
    page = html.document(
        pack.title,
        _screens(pack, students),
        *(question.template for question in questions),
        tag("script", Html(data.replace("<", r"\u003c")), id="pack", type="application/json"),
        tag("script", Html(script)),
        head=[_policy(script), tag("style", Html(_source("page.css")))],
    )
    write_text(path, page)
    doubts = [warning for question in questions for warning in question.warnings]
    doubts += [roster.caution] if roster and roster.caution else []
    return list(dict.fromkeys((*pack.warnings, *doubts)))


def _source(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _policy(script: str) -> Html:
    """Tells the browser to fetch nothing, and to run no script but ours."""
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    rules = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    return Html(f'<meta http-equiv="Content-Security-Policy" content="{rules}">')


def _screens(pack: Pack, students: Sequence[str]) -> Html:
    due = f"due {pack.due.day} {pack.due:%B %Y, %H:%M %Z}".strip() if pack.due else ""
    slots: dict[str, html.Part] = {
        "kind": "Exam" if pack.exam else "Practice",
        "title": pack.title,
        "about": " · ".join(filter(None, (pack.author, counted(pack.size, "question"), due))),
        "lesson": markdown(pack.lesson),
        "rules": f"{_EXAM if pack.exam else _PRACTICE} {_HAND_IN}",
        "most_name": str(result.MOST_NAME),
        "students": joined(tag("option", name) for name in students),
        "grid": html.grid(),
    }
    markup = {name: joined([part]).markup for name, part in slots.items()}
    return Html(Template(_source("page.html")).substitute(markup))


def _data(pack: Pack, questions: Sequence[PageQuestion]) -> dict[str, Any]:
    # Saved progress fits only the same questions, asked under the same rules.
    asked = [pack.exam, [(each.facts["record"], list(each.facts["choices"])) for each in questions]]
    digest = hashlib.sha256(json.dumps(asked).encode()).hexdigest()[:12]
    grades = [{"least": at, "label": label, "correct": at >= PASS} for at, label in CREDIT_LABELS]
    return {
        "keys": [f"pushfold/{version}/{pack.id}/{digest}" for version in range(FORMAT, 0, -1)],
        "version": pack.version,
        "exam": pack.exam,
        "shuffle": pack.shuffle,
        "result": {
            "file": result.MARK,
            "format": result.FORMAT,
            "pack_id": pack.id,
            "pack_title": pack.title,
        },
        "chat": {"start": chat.START, "end": chat.END, "word": chat.WORD_LENGTH},
        "complaints": {"empty": NO_GUESS, "over100": OVER_100, "ratio": A_RATIO},
        "hands": HANDS,
        "combos": COMBO_COUNTS.tolist(),
        "ranks": [hand_order().index(hand) for hand in range(len(HANDS))],
        "grades": [] if pack.exam else grades,
        "ungraded": NOT_GRADED,
        "questions": [question.facts for question in questions],
    }
