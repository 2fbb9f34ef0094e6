"""A pack to start from, as TOML, as CSV or as a workbook."""

import csv
import io
from pathlib import Path

import tomlkit

from trainer.bundled import DATA
from trainer.errors import InputError
from trainer.packs.appending import title_of
from trainer.packs.reading.files import parse_pack
from trainer.store.files import named, write_text
from trainer.store.workbooks import write_workbook
from trainer.text.cleaning import harmless

TIPS = {
    "Stacks": "Before posting, in order of action: the last two are the blinds. In chips, or as "
    "in 12bb 9bb 15bb. Leave it empty to stay at the table of the row above.",
    "Blinds": "Small/big. Stacks in big blinds need none.",
    "Ante": "From each player. For a big-blind ante, head the column BB ante.",
    "Prizes": "From first place down, or a name from `pushfold structures`.",
    "Position": "The seat that decides: UTG, LJ, HJ, CO, BTN, SB or BB.",
    "Action": "What came before: folded to me, SB shoves, or CO raises to 2.2bb.",
    "Cards": "A hand such as AJo, or a range to choose from. If it is empty, pushfold chooses.",
    "Ask": "decide (the usual), paint, estimate or change.",
    "Notes": "Shown after the answer.",
}


def write_starter(
    path: Path, title: str | None = None, author: str = "", ending: str = ".toml"
) -> Path:
    """Where it was written. Its own ending, or else this one, says in which form."""
    if path.name in ("", "..") or path.suffix.lower() not in ("", ".toml", ".csv", ".xlsx"):
        raise InputError(f"{path} should end in .toml, .csv or .xlsx")
    path = path if path.suffix else path.with_suffix(ending)
    with named(path, "write"):
        if path.exists():
            raise InputError(f"{path} exists already; give another name")
    title, author = harmless(title or title_of(path)).strip(), harmless(author).strip()
    if path.suffix.lower() == ".toml":
        document = tomlkit.parse((DATA / "starter.toml").read_text(encoding="utf-8"))
        document["title"], document["author"] = title, author
        parse_pack(document.as_string(), str(path))
        write_text(path, document.as_string())
        return path
    # With its label in the same cell, a title such as `=1+1` is no formula to a spreadsheet.
    rows = [[" ".join(each.split())] for each in (f"Title: {title}", f"Author: {author}")]
    rows += csv.reader((DATA / "starter.csv").read_text(encoding="utf-8").splitlines())
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    parse_pack(text.getvalue(), str(path))
    if path.suffix.lower() == ".csv":
        # Without the byte order mark, Excel garbles accents.
        write_text(path, text.getvalue(), "utf-8-sig")
    else:
        write_workbook(path, "Spots", rows, TIPS)
    return path
