"""A pack on paper: the lesson, the questions, and an answer key on a page of its own."""

from pathlib import Path

from trainer.errors import InputError
from trainer.packs.answer_key import AnswerKey
from trainer.packs.checking import CheckedQuestion
from trainer.reports import html
from trainer.reports.sheets import Sheet
from trainer.spots.wording import level_text, model_text
from trainer.store.files import check_target
from trainer.text.figures import prizes_text, unrounded
from trainer.training.explaining.situation import Status, action_so_far, players, reads
from trainer.training.explaining.stakes import field_text, ladder_text, left_and_paid

_LADDER_WIDTH = 120


def check_page(path: Path, overwrite: bool) -> None:
    """Before the solving, which can take a while."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path} should end in .html", "html")
    check_target(path, overwrite, "html")


def worksheet_page(check: AnswerKey, *, with_key: bool = True) -> str:
    pack = check.pack
    about = (pack.author, f"Questions: {pack.size}", f"version {pack.version}")
    parts = [
        html.tag("p", " · ".join(filter(None, about)), style="note"),
        html.tag("p", f"Name {'_' * 36}  Date {'_' * 14}"),
        html.tag("p", pack.lesson, style="prose"),
        html.tag("p", "Stacks are in order of action, before the blinds and antes.", style="note"),
        *(_question(number, each) for number, each in enumerate(check.questions, 1)),
    ]
    if with_key:
        parts.append(html.tag("section", html.section(_key(check)), style="sheet"))
    return html.page(pack.title, *parts)


def _key(check: AnswerKey) -> Sheet:
    rows = [("#", "Answer", "By", "Note")]
    for number, each in enumerate(check.questions, 1):
        margin = f"{abs(each.question.gain_bb):.2f}" if each.asking.way == "decide" else ""
        rows.append((str(number), each.key, margin, each.note))
    unit = "Margins are in big blinds' worth of prize money."
    return Sheet("Answer key", rows, [unit], prose=(1, 3))


def _question(number: int, each: CheckedQuestion) -> html.Html:
    question, spot = each.question, each.question.spot
    table = players(question)
    words = {Status.HERO: "YOU", Status.ALL_IN: "ALL IN", Status.FOLDED: "folded"}
    rows = [
        ("", *spot.positions),
        ("Chips", *(unrounded(player.stack) for player in table)),
        ("Big blinds", *(f"{player.stack / spot.big_blind:.1f}" for player in table)),
        *([("Bounty", *map(unrounded, spot.bounties[: spot.seats]))] if any(spot.bounties) else []),
        ("", *(words.get(player.status, "") for player in table)),
    ]
    hand = f" with {question.hand}" if each.asking.way in ("decide", "change") else ""
    heading = f"{number}. You are {spot.positions[question.seat]}{hand}. {action_so_far(question)}."
    prizes = ladder_text(spot, _LADDER_WIDTH) if spot.field else prizes_text(spot.prizes)
    field = (left_and_paid(spot), field_text(spot)) if spot.field else ()
    stakes = f"Blinds {level_text(spot)}", f"Prizes {prizes}", *field, model_text(spot), reads(spot)
    return html.tag(
        "div",
        html.tag("h2", heading),
        html.tag("div", " · ".join(filter(None, stakes)), style="note"),
        html.section(Sheet("", rows)),
        html.tag("p", f"{each.prompt} {'_' * 30}"),
        style="chart",
    )
