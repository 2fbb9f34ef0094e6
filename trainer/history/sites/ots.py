"""Open Tournament Summary: an `.ots` file, as the standard has it or as WPN writes it."""

import re
from collections.abc import Iterator

import msgspec

from trainer.errors import InputError
from trainer.history.sites import common, ohh, wpn
from trainer.history.sites.transcript import Finish, Summary
from trainer.text.cleaning import harmless

# JSON, up to its last brace or, if it is cut off, to the next line that begins something else.
WHOLE = re.compile(
    r'\{(?=\s*+")(?=\s*+"ots"|(?s:.){0,2000}?"(?:network_name"\s*:\s*"Winning|tournament_finishes_))'
    r'(?:"(?:[^"\\\n]|\\.)*+"?|[^"}\n]|\n(?![A-Za-z*<#])|\}(?=\s*+[,\]}]))*+\}?'
)
_BUY_IN_IN_NAME = re.compile(r"\$\d[\d.,]*(?: ?\+ ?\$\d[\d.,]*){1,2}")


class _Row(msgspec.Struct):
    """A player's line in the finishes, the rebuys or the bounties."""

    player_name: int | str
    finish_position: ohh.Figure = 0
    still_playing: bool = False
    prize: ohh.Figure = 0
    ticket_value: ohh.Figure = 0
    rebuys: ohh.Figure = 0
    add_ons: ohh.Figure = 0
    bounty_won: ohh.Figure = 0

    @property
    def won(self) -> float:
        """Some programs repeat a ticket's value as the prize."""
        return self.prize if self.prize == self.ticket_value else self.prize + self.ticket_value


class _Record(ohh.Event, kw_only=True):
    tournament_finishes_and_winnings: list[_Row]
    tournament_rebuys: tuple[_Row, ...] = ()
    tournament_bounties: tuple[_Row, ...] = ()
    site_name: str = ""
    network_name: str = ""
    tournament_name: str = ""
    start_date_utc: str = ""
    hero_player_name: str = ""
    game_type: str = "Holdem"
    player_count: ohh.Figure = 0
    prize_pool: ohh.Figure = 0
    initial_stack: ohh.Figure = 0
    rebuy_cost: ohh.Figure = 0
    addon_cost: ohh.Figure = 0


def _read(text: str, file_name: str) -> Iterator[common.Entry]:
    yield 1, common.or_reason(_summary, text, file_name)


def _summary(text: str, file_name: str) -> Summary:
    record = ohh.decoded(text, "ots", _Record, "summary")
    if re.search(r"Omaha|Stud\b|\bPLO", f"{file_name} {record.game_type}"):
        raise InputError(common.OTHER_VARIANT)
    if not record.tournament_number:
        raise InputError("the summary doesn't say which tournament it is of")
    site = record.site_name or record.network_name
    number = harmless(str(record.tournament_number))
    is_wpn = (number.startswith("T#") and not site) or re.search(
        r"winning|\bwpn|americas ?cardroom", f"{site} {record.network_name}", re.I
    )
    summary = Summary(
        site=wpn.NAME if is_wpn else ohh.site_named(site),
        tournament=number.removeprefix("T#") if is_wpn else number,
        time=common.timestamp(record.start_date_utc),
        title=harmless(record.tournament_name),
        hero=harmless(record.hero_player_name) or None,
        buy_in=record.buy_in,
        entrants=int(record.player_count) or None,
        prize_pool=record.prize_pool or None,
        starting_stack=record.initial_stack or None,
        flags=record.game_flags,
    )
    if not summary.buy_in and (paid := _BUY_IN_IN_NAME.search(file_name)):
        summary.buy_in = common.buy_in(f"{paid[0]} {record.currency}")
    rows, hero = record.tournament_finishes_and_winnings, record.hero_player_name
    prizes = sorted((row.won for row in rows if row.won), reverse=True)
    if prizes and abs(sum(prizes) - record.prize_pool) <= 0.001 * record.prize_pool:
        summary.payouts = tuple(prizes)
    bounties = sum(row.bounty_won for row in record.tournament_bounties if row.player_name == hero)
    for row in rows:
        name = harmless(str(row.player_name))
        place = None if row.still_playing else int(row.finish_position) or None
        # WPN writes it when the hero busts, and lists those still playing as if they had won 0.
        unknown = not row.won and (row.still_playing or (is_wpn and not summary.payouts))
        won, bounties = (bounties, 0) if name == summary.hero else (0, bounties)
        summary.finishes.append(Finish(name, place, None if unknown else row.won, won))
    summary.extras = sum(
        row.rebuys * record.rebuy_cost + row.add_ons * record.addon_cost
        for row in record.tournament_rebuys
        if row.player_name == hero
    )
    return summary


SITE = common.Site(
    ('"ots"', "network_name", "_finishes_"), re.compile(rf"\A{WHOLE.pattern}"), _read
)
