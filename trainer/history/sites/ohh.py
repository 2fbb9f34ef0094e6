"""Open Hand History: a JSON object for each hand, which some sites and trackers write."""

import json
import re
from typing import Annotated, TypeVar

import msgspec

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.transcript import (
    ActKind,
    ActLine,
    BuyIn,
    Finish,
    Flag,
    Seated,
    Street,
    Transcript,
)
from trainer.text.cleaning import harmless

_MOVES = {
    "postante": ActKind.ANTE,
    "postsb": ActKind.SMALL_BLIND,
    "postbb": ActKind.BIG_BLIND,
    "fold": ActKind.FOLD,
    "check": ActKind.CHECK,
    **dict.fromkeys(("call", "bet", "raise"), ActKind.ADD),
}
_FLAGS = {flag.value: flag for flag in Flag} | {"steps": Flag.SATELLITE}
_T = TypeVar("_T")
Figure = Annotated[float, msgspec.Meta(ge=0, lt=1e13)]


class Event(msgspec.Struct):
    """What a hand and a summary both say of their tournament."""

    tournament_number: int | str = ""
    name: str = ""
    currency: str = ""
    buyin_amount: Figure | None = None
    fee_amount: Figure = 0
    bounty_fee_amount: Figure = 0
    flags: list[str] | str = []

    @property
    def buy_in(self) -> BuyIn | None:
        if self.buyin_amount is None:
            return None
        parts = (self.buyin_amount or 0, self.fee_amount or 0, self.bounty_fee_amount or 0)
        code = self.currency.upper() if re.fullmatch("[A-Za-z]{3}", self.currency) else ""
        return BuyIn(*parts, code or common.currency(self.currency))

    @property
    def game_flags(self) -> tuple[Flag, ...]:
        return tuple(_FLAGS[name] for name in map(str.lower, self.flags) if name in _FLAGS)


class _Player(msgspec.Struct):
    id: int | str
    seat: int
    name: str
    starting_stack: float
    player_bounty: Figure = 0


class _Action(msgspec.Struct):
    action: str
    player_id: int | str = ""
    amount: float = 0
    cards: list[str] = []


class _Round(msgspec.Struct):
    street: str
    cards: list[str] = []
    actions: list[_Action] = []


class _Win(msgspec.Struct):
    player_id: int | str
    win_amount: float = 0
    bounty_won: Figure = 0


class _Pot(msgspec.Struct):
    player_wins: list[_Win] = []


class _Record(msgspec.Struct):
    game_number: int | str
    game_type: str
    small_blind_amount: float
    big_blind_amount: float
    players: list[_Player]
    rounds: list[_Round]
    pots: list[_Pot] = []
    bet_limit: dict[str, object] = {}
    site_name: str = ""
    tournament: bool | None = None
    tournament_info: Event | None = None
    tournament_bounties: list[_Win] = []
    start_date_utc: str = ""
    table_name: int | str = ""
    table_size: int | None = None
    dealer_seat: int | None = None
    hero_player_id: int | str | None = None


def _without_nulls(fields: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in fields.items() if value is not None}


def decoded(text: str, wrapper: str, record: type[_T], what: str) -> _T:
    try:
        fields, _ = json.JSONDecoder(object_hook=_without_nulls).raw_decode(text)
        return msgspec.convert(fields.get(wrapper, fields), record, strict=False)
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        raise InputError(f"the {what} is cut off or damaged: {harmless(str(error))}") from error


def site_named(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name.lower()) or "ohh"


def _read_hand(block: str) -> Transcript:
    record = decoded(block, "ohh", _Record, "hand")
    event, number = record.tournament_info or Event(), harmless(str(record.game_number))
    if not (event.tournament_number if record.tournament is None else record.tournament):
        raise InputError(common.CASH_GAME)
    game = f"{record.bet_limit.get('bet_type', 'NL')} {record.game_type}"
    if not re.fullmatch(r"NL Hold'?em", game, re.I):
        raise InputError(f"hand {number}: {common.OTHER_VARIANT}")
    names = {str(player.id): harmless(player.name) for player in record.players}
    hand = Transcript(
        site=site_named(record.site_name),
        tournament=harmless(str(event.tournament_number or record.table_name or number)),
        id=number,
        time=common.timestamp(record.start_date_utc),
        blinds=(record.small_blind_amount, record.big_blind_amount),
        button=record.dealer_seat,
        seats=[
            Seated(each.seat, names[str(each.id)], each.starting_stack, each.player_bounty or None)
            for each in record.players
        ],
        hero=names.get(str(record.hero_player_id)),
        title=harmless(event.name),
        table=harmless(str(record.table_name)),
        table_size=record.table_size,
        collected=[
            (names.get(str(win.player_id), ""), win.win_amount)
            for pot in record.pots
            for win in pot.player_wins
            if win.win_amount
        ],
        buy_in=event.buy_in,
        flags=event.game_flags,
        finishes=[
            Finish(names.get(str(win.player_id), ""), None, None, win.bounty_won or 0)
            for win in record.tournament_bounties
        ],
    )
    _read_rounds(hand, record.rounds, names)
    return hand


def _read_rounds(hand: Transcript, rounds: list[_Round], names: dict[str, str]) -> None:
    street = Street.PREFLOP
    for each in rounds:
        if each.street.upper() in Street.__members__:
            street = Street[each.street.upper()]
            hand.board = common.board_after(hand.board, common.cards(" ".join(each.cards)))
        for action in each.actions:
            name = names.get(str(action.player_id), "")
            verb = action.action.lower().replace(" ", "")
            if move := _MOVES.get(verb):
                hand.lines.append(line := ActLine(street, name, move, action.amount))
                # The standard has the chips added, but some programs write the total raised to.
                total = line._replace(move=ActKind.RAISE_TO)
                hand.other_reading.append(total if verb == "raise" else line)
            elif action.amount and verb != "addedchips":
                raise InputError(
                    f"hand {hand.id}: the action '{harmless(action.action[:40])}' can't be read"
                )
            hand.show(name, common.cards(" ".join(action.cards)))


SITE = common.block_site(('"ohh"',), re.compile(r'\{\s*"ohh"\s*:'), _read_hand)
