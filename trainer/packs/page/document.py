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
from trainer.packs.answer_key import for_each_question
from trainer.packs.classes import chat, result
from trainer.packs.pack import Pack
from trainer.packs.page.marks import GRADES
from trainer.packs.page.questions import PageQuestion, page_question
from trainer.reports import html
from trainer.reports.html import Html, joined, tag
from trainer.reports.markdown import markdown
from trainer.reports.poker import grid
from trainer.store.files import write_text
from trainer.text.figures import counted
from trainer.watch import Watch

FORMAT = 1
"""Of the progress that a browser keeps: see `progress.js`."""

_SCRIPTS = ("progress.js", "grids.js", "estimates.js", "page.js")
_EXAM = "There is no feedback: your coach marks it. You can go back and change an answer."
_PRACTICE = "Each answer is explained as you go."
_HAND_IN = "At the end you save a result, and send it to your coach."


def write_page(
    pack: Pack, path: Path, *, overwrite: bool = False, watch: Watch | None = None
) -> None:
    html.check_page(path, overwrite, None)
    write_text(path, _document(pack, for_each_question(pack, page_question, watch)))


def _document(pack: Pack, questions: Sequence[PageQuestion]) -> str:
    names = _SCRIPTS if pack.exam else ("marks.js", *_SCRIPTS)
    script = "\n".join(['"use strict";', *map(_source, names)])
    # With no `<` in it, nothing in the data can end its element.
    data = json.dumps(_data(pack, questions), separators=(",", ":"), allow_nan=False)
    return html.document(
        pack.title,
        _screens(pack),
        *(question.template for question in questions),
        tag("script", Html(data.replace("<", r"\u003c")), id="pack", type="application/json"),
        tag("script", Html(script)),
        head=[_policy(script), tag("style", Html(_source("page.css")))],
    )


def _source(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _policy(script: str) -> Html:
    """Tells the browser to fetch nothing, and to run no script but ours."""
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    rules = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    return Html(f'<meta http-equiv="Content-Security-Policy" content="{rules}">')


def _screens(pack: Pack) -> Html:
    slots: dict[str, html.Part] = {
        "kind": "Exam" if pack.exam else "Practice",
        "title": pack.title,
        "about": " · ".join(filter(None, (pack.author, counted(pack.size, "question")))),
        "lesson": markdown(pack.lesson),
        "rules": f"{_EXAM if pack.exam else _PRACTICE} {_HAND_IN}",
        "most_name": str(result.MOST_NAME),
        "grid": grid(),
    }
    markup = {name: joined([part]).markup for name, part in slots.items()}
    return Html(Template(_source("page.html")).substitute(markup))


def _data(pack: Pack, questions: Sequence[PageQuestion]) -> dict[str, Any]:
    # Saved progress fits only the same questions, asked under the same rules.
    asked = [pack.exam, [(each.facts["record"], list(each.facts["choices"])) for each in questions]]
    digest = hashlib.sha256(json.dumps(asked).encode()).hexdigest()[:12]
    return {
        "key": f"pushfold/{FORMAT}/{pack.id}/{digest}",
        "version": pack.version,
        "exam": pack.exam,
        "shuffle": pack.shuffle,
        "result": {
            "file": result.MARK,
            "format": result.FORMAT,
            "pack_id": pack.id,
            "pack_title": pack.title,
        },
        "chat": {"start": chat.START, "end": chat.END},
        "hands": HANDS,
        "combos": COMBO_COUNTS.tolist(),
        "ranks": [hand_order().index(hand) for hand in range(len(HANDS))],
        "grades": [] if pack.exam else GRADES,
        "questions": [question.facts for question in questions],
    }
