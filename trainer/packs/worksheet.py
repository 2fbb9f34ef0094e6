"""A pack on paper: the lesson, the questions, and an answer key on a page of its own."""

from pathlib import Path

from trainer.packs.answer_key import AnswerKey, CheckedQuestion
from trainer.packs.drawing import drawn_question
from trainer.packs.pack import Pack
from trainer.reports import html
from trainer.reports.html import Html, tag
from trainer.reports.markdown import markdown
from trainer.store.files import write_text
from trainer.text.figures import counted
from trainer.training.drill.buttons import FLIP_BUTTONS, buttons
from trainer.training.wording import GAIN_MEANS, heading
from trainer.watch import Watch

_BLANK = tag("span", style="blank")
_READING = (
    "Each seat shows its stack before the blinds and antes, in big blinds and in chips. "
    "The action runs clockwise, and D is the button."
)


def write_worksheet(
    pack: Pack,
    path: Path,
    *,
    with_key: bool = True,
    overwrite: bool = False,
    watch: Watch | None = None,
) -> list[str]:
    """Write it, and give the warnings of `pack check`."""
    html.check_page(path, overwrite)
    check = AnswerKey(pack, watch)
    about = (pack.author, counted(pack.size, "question"), f"version {pack.version}")
    page = html.page(
        pack.title,
        tag("p", " · ".join(filter(None, about)), style="note"),
        tag("p", "Name", _BLANK, " Date", _BLANK),
        markdown(pack.lesson),
        tag("p", _READING, style="note"),
        *(_question(number, each) for number, each in enumerate(check.questions, 1)),
        _key(check) if with_key else "",
    )
    write_text(path, page)
    return check.warnings


def _question(number: int, each: CheckedQuestion) -> Html:
    question, prompt = each.question, tag("b", each.prompt)
    if each.asking.way == "paint":
        room = [tag("p", prompt, " Shade them. Suited hands are above the pairs."), html.grid()]
    elif each.asking.way == "estimate":
        room = [tag("p", prompt, _BLANK)]
    else:
        choices = FLIP_BUTTONS if each.asking.way == "change" else buttons(question)
        boxes = (tag("span", choice.label, style="choice") for choice in choices)
        room = [tag("p", prompt), tag("p", *boxes)]
    title = tag("h2", f"{number}. {heading(question, each.asking)}")
    return tag("section", title, drawn_question(question, each.asking), *room, style="exercise")


def _key(check: AnswerKey) -> Html:
    rows = [
        (str(number), each.key_text, each.gain, markdown(each.item.note))
        for number, each in enumerate(check.questions, 1)
    ]
    return tag(
        "section",
        tag("h2", "Answer key"),
        html.table(("#", "Answer", "Gain", "Note"), rows, figures=(2,)),
        tag("p", GAIN_MEANS, style="note"),
        style="sheet",
    )
