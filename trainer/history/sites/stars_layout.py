"""The layout of a hand that PokerStars writes and GGPoker borrows. Only their headers differ."""

import re

from trainer.errors import InputError
from trainer.history.sites.common import CASH_GAME, CUT_OFF, amount, cards, timestamp
from trainer.history.sites.transcript import ActKind, ActLine, Finish, Seated, Street, Transcript

NOT_CHAT = r'(?![^\n]{0,400}"[ \t]*(?:\n|$))'
"""A header may start in mid-line, after a hand that was cut off, but not in a quotation."""

_LONGEST_LINE = 600
_CHIPS = r"[$€£]?(\d[\d,.]*)"
_HEADER = re.compile(r"#(\w+): +(?:\w+ )?Tournament #(\w+),? *(.*)")
_LEVEL = re.compile(rf"\({_CHIPS}/{_CHIPS}(?: ?\({_CHIPS}\))?[^()]*\)")
_TABLE = re.compile(r"Table '(.*)'(?: (\d\d?)-max)?(?:.*Seat #(\d\d?) is the button)?")
_SEAT = re.compile(rf"Seat (\d\d?): (.+) \({_CHIPS} in chips(?:, ([^()]+) bounty)?\)(.*)")
_ACTION = re.compile(
    rf"(?:(posts the ante|posts ante|posts small blind|posts big blind|calls|bets) {_CHIPS}"
    rf"|raises (?:\S+ )?to {_CHIPS})(?: and is all-in)?"
)
_MOVES = {
    "posts the ante": ActKind.ANTE,
    "posts ante": ActKind.ANTE,
    "posts small blind": ActKind.SMALL_BLIND,
    "posts big blind": ActKind.BIG_BLIND,
    "calls": ActKind.ADD,
    "bets": ActKind.ADD,
    "folds": ActKind.FOLD,
    "checks": ActKind.CHECK,
}
_STREETS = {"*** FLOP": Street.FLOP, "*** TURN": Street.TURN, "*** RIVER": Street.RIVER}
_DEALT = re.compile(r"Dealt to (.+) \[([^\]]+)\]")
_RETURNED = re.compile(rf"Uncalled bet \({_CHIPS}\) returned to (.+)")
_COLLECTED = re.compile(rf"(.+) collected {_CHIPS} from (?:main |side )?pot(?:-\d+)?")
_TOTAL = re.compile(rf"Total pot {_CHIPS}")
_SHOWN = re.compile(r" (?:showed|mucked) \[([^\]]+)\]")
_FINISH = re.compile(
    r"(.+) finished the tournament in (\d{1,7})\w\w place(?: and received (.+))?\.?"
)
_WINNER = re.compile(r"(.+) wins the tournament(?: and receives (.+?))?(?: - congratulations!)?")
_BOUNTY = re.compile(r"(.+?) (?:wins|splits?) (?:the )?(\S*\d) (?:bounty )?for (?:elim|split).+")
_CASH = re.compile(r"[$€£₹]?\d[\d,.]*")


def read_header(site: str, block: str) -> tuple[Transcript, str]:
    """An empty transcript, and what the header says between the tournament's id and the blinds."""
    first = " ".join(block.partition("\n")[0][:_LONGEST_LINE].replace("\u2013", "-").split())
    header = _HEADER.search(first)
    if not header:
        raise InputError(CASH_GAME if _LEVEL.search(first) else CUT_OFF)
    levels = list(_LEVEL.finditer(header[3]))
    if not levels:
        raise InputError(f"hand {header[1]}: {CUT_OFF}")
    level = levels[-1]
    transcript = Transcript(
        site=site,
        tournament=header[2],
        id=header[1],
        time=timestamp(header[3][level.end() :]),
        blinds=(amount(level[1]), amount(level[2])),
        button=None,
        seats=[],
        lines=[],
        ante=amount(level[3] or "0"),
    )
    return transcript, header[3][: level.start()]


def read_body(transcript: Transcript, block: str) -> Transcript:
    rows = [row for raw in block.split("\n")[1:] if (row := raw.strip()[:_LONGEST_LINE])]
    if "*** SUMMARY ***" not in rows:
        raise InputError(f"hand {transcript.id}: {CUT_OFF}")
    end = rows.index("*** SUMMARY ***")
    start = _read_seats(transcript, rows)
    _read_play(transcript, rows[start:end])
    _read_totals(transcript, rows[end + 1 :])
    return transcript


def _read_seats(transcript: Transcript, rows: list[str]) -> int:
    """Returns the number of rows taken."""
    for at, row in enumerate(rows):
        if seat := _SEAT.fullmatch(row):
            bounty = amount(seat[4]) if seat[4] else None
            transcript.seats.append(
                Seated(int(seat[1]), seat[2], amount(seat[3]), bounty, "out of hand" not in seat[5])
            )
        elif transcript.seats:
            return at
        elif table := _TABLE.match(row):
            transcript.table = table[1]
            transcript.table_size = int(table[2]) if table[2] else None
            transcript.button = int(table[3]) if table[3] else None
    raise InputError(f"hand {transcript.id}: no seats are listed")


def _read_play(transcript: Transcript, rows: list[str]) -> None:
    names = {seat.name for seat in transcript.seats}
    street = Street.PREFLOP
    for row in rows:
        # Chat ends in a quotation mark, which no action does, so it fits none of these.
        name, _, said = row.rpartition(": ")
        if name in names and (said == "folds" or said == "checks"):
            transcript.lines.append(ActLine(street, name, _MOVES[said]))
        elif name in names and (action := _ACTION.fullmatch(said)):
            move = _MOVES[action[1]] if action[1] else ActKind.RAISE_TO
            transcript.lines.append(ActLine(street, name, move, amount(action[2] or action[3])))
        elif name in names and said.startswith(("shows [", "folds [")) and said[-1] != '"':
            _show(transcript, name, said[6:].partition("]")[0])
            if said.startswith("folds"):
                transcript.lines.append(ActLine(street, name, ActKind.FOLD))
        elif row[-1] == "]" and (heading := row.partition(" ***")[0]) in _STREETS:
            street = _STREETS[heading]
            transcript.board = cards(row)
        elif row[-1] != '"' or ' said, "' not in row:
            _read_event(transcript, row, names)


def _read_event(transcript: Transcript, row: str, names: set[str]) -> None:
    if (dealt := _DEALT.fullmatch(row)) and dealt[1] in names:
        transcript.hero = transcript.hero or dealt[1]
        _show(transcript, dealt[1], dealt[2])
    elif returned := _RETURNED.fullmatch(row):
        transcript.returned.append((returned[2], amount(returned[1])))
    elif " collected " in row and (collected := _COLLECTED.fullmatch(row)):
        transcript.collected.append((collected[1], amount(collected[2])))
    elif " the tournament" in row or " for " in row or " an entry " in row:
        _read_result(transcript, row, names)


def _read_result(transcript: Transcript, row: str, names: set[str]) -> None:
    if (finish := _FINISH.fullmatch(row)) and finish[1] in names:
        _record(transcript, Finish(finish[1], int(finish[2]), _cash(finish[3] or "0")))
    elif (name := row.partition(" wins an entry to tournament #")[0]) in names:
        _record(transcript, Finish(name, 1, None))
    elif (winner := _WINNER.fullmatch(row)) and winner[1] in names:
        _record(transcript, Finish(winner[1], 1, _cash(winner[2] or "")))
    elif bounty := _BOUNTY.fullmatch(row):
        transcript.progressive |= "own bounty increases" in row
        hunters = [bounty[1]] if bounty[1] in names else bounty[1].split(", ")
        for name in hunters:
            if name in names:
                _record(transcript, Finish(name, None, None, amount(bounty[2]) / len(hunters)))


def _cash(text: str) -> float | None:
    """Nothing for a ticket or points, which are not money in the buy-in's currency."""
    return amount(text) if _CASH.fullmatch(text) else None


def _record(transcript: Transcript, new: Finish) -> None:
    """Keeps one finish for each player, with all the bounties that he won in the hand."""
    for at, old in enumerate(transcript.finishes):
        if old.name == new.name:
            placed = new if new.place else old
            transcript.finishes[at] = placed._replace(bounties=old.bounties + new.bounties)
            return
    transcript.finishes.append(new)


def _show(transcript: Transcript, name: str, text: str) -> None:
    if len(shown := cards(text)) == 4:
        transcript.cards.setdefault(name, shown)


def _read_totals(transcript: Transcript, rows: list[str]) -> None:
    total = _TOTAL.match(rows[0]) if rows else None
    if not total:
        raise InputError(f"hand {transcript.id}: {CUT_OFF}")
    transcript.total_pot = amount(total[1])
    for row in rows[1:]:
        if "[" in row and (shown := _SHOWN.search(row)):
            for seat in transcript.seats:
                if row.startswith(f"Seat {seat.number}: {seat.name} "):
                    _show(transcript, seat.name, shown[1])
