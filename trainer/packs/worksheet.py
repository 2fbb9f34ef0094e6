"""A pack on paper: the lesson, the questions, and an answer key on a page of its own."""

from pathlib import Path

from trainer.packs.answer_key import AnswerKey, check_pack
from trainer.packs.checking import CheckedQuestion
from trainer.packs.drawing import drawn_stakes, drawn_table
from trainer.packs.pack import Pack
from trainer.packs.wording import heading
from trainer.reports import html
from trainer.reports.html import Html, joined, tag
from trainer.reports.markdown import markdown
from trainer.reports.poker import grid
from trainer.store.files import write_text
from trainer.text.figures import counted
from trainer.training.drill.buttons import buttons
from trainer.training.explaining.situation import situation_for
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
    check = check_pack(pack, watch)
    write_text(path, worksheet_page(check, with_key=with_key))
    return check.warnings


def worksheet_page(check: AnswerKey, *, with_key: bool = True) -> str:
    pack = check.pack
    about = (pack.author, counted(pack.size, "question"), f"version {pack.version}")
    return html.page(
        pack.title,
        tag("p", " · ".join(filter(None, about)), style="note"),
        tag("p", "Name", _BLANK, " Date", _BLANK),
        markdown(pack.lesson),
        tag("p", _READING, style="note"),
        *(_question(number, each) for number, each in enumerate(check.questions, 1)),
        _key(check) if with_key else "",
    )


def _question(number: int, each: CheckedQuestion) -> Html:
    situation = situation_for(each.question, each.asking)
    return tag(
        "section",
        tag("h2", f"{number}. {heading(each.question, each.asking)}"),
        drawn_stakes(each.question),
        drawn_table(situation),
        _room_to_answer(each),
        style="exercise",
    )


def _room_to_answer(each: CheckedQuestion) -> Html:
    prompt, question = tag("b", each.prompt), each.question
    match each.asking.way:
        case "paint":
            how = " Shade them. Suited hands are above the pairs."
            return joined([tag("p", prompt, how), grid()])
        case "estimate":
            return tag("p", prompt, _BLANK)
        case "change":
            choices = ["It flips", "It stays"]
        case _:
            choices = [button.label for button in buttons(question)]
    boxes = (tag("span", choice, style="choice") for choice in choices)
    return joined([tag("p", prompt), tag("p", *boxes)])


def _key(check: AnswerKey) -> Html:
    rows = [
        (str(number), each.key_text, _lead(each), markdown(each.note))
        for number, each in enumerate(check.questions, 1)
    ]
    unit = "By is how far the best action leads the next, in big blinds' worth of prize money."
    return tag(
        "section",
        tag("h2", "Answer key"),
        html.table(("#", "Answer", "By", "Note"), rows, figures=(2,)),
        tag("p", unit, style="note"),
        style="sheet",
    )


def _lead(each: CheckedQuestion) -> str:
    costs = sorted(map(each.question.cost_bb, each.question.responses))
    return f"{costs[1]:.2f}" if each.asking.way == "decide" else ""
