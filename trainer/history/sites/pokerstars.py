"""PokerStars' hands and tournament summaries, and those of the rooms that copy its layout."""

import re
from functools import lru_cache

from trainer.errors import InputError
from trainer.history.sites import common, ggpoker
from trainer.history.sites.common import OTHER_VARIANT, amount, block_site, currency, first
from trainer.history.sites.headers import NOT_CHAT, blinds_inferred, stars_header
from trainer.history.sites.play import read_body
from trainer.history.sites.transcript import BuyIn, Finish, Flag, Summary, Transcript
from trainer.history.sites.wording import ENGLISH, PORTUGUESE

NAME = "pokerstars"
CHICO = "chico"
"""Its files say PokerStars, but only its tournaments' ids have a hyphen."""

START = re.compile(
    r"PokerStars(?:\.\w{2,3})? (?:(?:Zoom |Home Game )?(?:Hand|Game) #\d|Tournament #\d)" + NOT_CHAT
)
_OTHER_BRAND = re.compile(
    r"^ *(?!PokerStars|CoinPoker|Unibet|Poker )(\w[\w.!'-]{1,24}(?: \w{1,12}){0,2}?) (?:"
    r"(?:Zoom )?(?:Hand|Game) #\w+:? +(?:(?:Zoom )?Tournament (?:\(.*\) ?)?#[\w-]+,"
    r"|.* Limit \(.*\) - )"
    r"|Tournament #\d+, .*\n(?:.*\n){0,2} *(?:Buy-In|Freeroll))",
    re.M,
)
_CLUB = re.compile(r"\{[^{}]*\} *")
_GAME = re.compile(r"(?<!6\+ )Hold['’]em No Limit")
_PART = r"(?:US)?[^\w\s]? ?\d[\d,.]*(?: ?[$€£])?"
_PRICE = re.compile(rf"{_PART}(?: ?[+/] ?{_PART}){{0,2}}")
_SUMMARY = re.compile(r"[^#]*Tournament #(\d+), *(.*)")
_PLACE = re.compile(
    r"^[ \t]*(\d{1,7}): (.{1,80}) \((?:[^()\n]|\([^()\n]*\)){0,60}\),(?= |$)(.*)", re.M
)
_ENTRY = re.compile(r" \[\d+\]$")
_CASH = re.compile(r"[^\w\s(]?\d[\d,.]*(?: [A-Z]{2,3})?")
_SHARE = re.compile(r" ?\([\d.,]+%\)")
_EXTRAS = re.compile(r"You made .{0,40}(?:rebuy|add-?on).{0,40} total of (\D{0,6}[\d,.]*\d)")
_OWN_PLACE = re.compile(r"You finished (?:the tournament )?in (\d{1,7})")


def _read_block(block: str, site: str = NAME) -> Transcript | Summary:
    if summary := _SUMMARY.match(block):
        return _read_summary(site, summary[1], summary[2].strip(), block)
    if "Home Game" in block[:30]:
        block = _CLUB.sub("", block, count=1)
    hand, event, body = stars_header(site, block)
    game = _GAME.search(event)
    if not game:
        raise InputError(f"hand {hand.id}: {OTHER_VARIANT}")
    price = event[: game.start()].partition("Mixed")[0].strip(" -(")
    hand.buy_in = read_price(price)
    hand.title = hand.title or f"{price} No Limit Hold'em".strip()
    if site == NAME and "-" in hand.tournament:
        hand.site = CHICO
    return read_body(hand, body, PORTUGUESE if block.startswith("Mão") else ENGLISH)


def _read_other_brand(block: str) -> Transcript | Summary:
    if ggpoker.LEVEL.search(block.partition("\n")[0]):
        return ggpoker.read_block(block)
    brand = re.split(r" (?:Zoom|Hand|Game|Tournament) |\.", block.lstrip(), maxsplit=1)[0]
    site = re.sub(r"\W", "", brand).lower()
    # Sisal's players sit in PokerStars' tournaments.
    found = _read_block(block, NAME if site == "sisal" else site)
    if isinstance(found, Transcript):
        # Weplay's header keeps the first level's blinds.
        found.blinds = blinds_inferred(found)
    return found


@lru_cache(maxsize=256)
def read_price(text: str) -> BuyIn | None:
    """From the prize alone, prize and fee, or prize, bounty and fee."""
    if text.startswith("Freeroll"):
        return BuyIn(0)
    price = _PRICE.match(text)
    parts = common.buy_in(price[0]) if price else None
    # A code after the figures overrules their sign, as in `$10+$1 CAD`.
    return parts and parts._replace(currency=currency(text))


def _read_summary(site: str, tournament: str, game: str, block: str) -> Summary:
    if game.replace("’", "'") != "No Limit Hold'em":
        raise InputError(f"tournament {tournament}: {OTHER_VARIANT}")
    pool = common.labelled(block, "Total Prize Pool")
    buy_in = read_price(first(r"^[ \t]*(?:Buy-In: |(?=Freeroll))(.*)", block))
    if buy_in == BuyIn(0):
        buy_in = BuyIn(0, currency=currency(pool))
    places = [
        (int(at), _ENTRY.sub("", name), rest.strip()) for at, name, rest in _PLACE.findall(block)
    ]
    players = common.players(block) or 0
    summary = Summary(
        site=site,
        tournament=tournament,
        time=common.started(block),
        buy_in=buy_in,
        entries=1 + int(first(r"You made (\d{1,3}) re-entr", block) or 0),
        # Each re-entry has a place of its own, but is not counted among the players.
        entrants=max(players, len(places)) or None,
        prize_pool=amount(pool) if _CASH.fullmatch(pool) else common.prize(pool),
        flags=(Flag.SATELLITE,) * bool(re.search(r"^ *(?:Target Tou|\w* ?Satellite)", block, re.M)),
    )
    summary.extras = sum(map(amount, _EXTRAS.findall(block)))
    ticket = read_price(first(r"Target Tournament #\d+ Buy-In: (.*)", block))
    prizes = [_prize(rest, ticket, currency(pool)) for _, _, rest in places]
    if len(places) >= players:
        summary.payouts = common.payouts(prizes, summary.prize_pool)
    # A prize in other money than the buy-in can't be set against it.
    comparable = buy_in is None or buy_in.currency == currency(pool)
    summary.prize_currency = "" if comparable else currency(pool)
    best: dict[str, Finish] = {}
    for (place, name, rest), prize in zip(places, prizes, strict=True):
        known = prize if comparable or not prize else None
        best.setdefault(name, Finish(name, None if "still playing" in rest else place, known))
    _name_hero(summary, block, best, [(place, name) for place, name, _ in places])
    summary.finishes = list(best.values())
    return summary


def _prize(text: str, ticket: BuyIn | None, money: str) -> float | None:
    if not text:
        return 0
    text, seat = _SHARE.sub("", text), 0.0
    if "qualified" in text:
        if not ticket or ticket.currency != money:
            return None
        text, seat = text.partition("(qualified")[0].strip(), ticket.total
    if not _CASH.fullmatch(text):
        return common.prize(text) if text else seat
    # A dollar sign may stand for several currencies, so only points are told apart.
    if text[-1].isalpha() and currency(text) != money:
        return None
    # Beside a seat, its own price is no second prize.
    return amount(text) + (seat if amount(text) != seat else 0)


def _name_hero(
    summary: Summary, block: str, finishes: dict[str, Finish], places: list[tuple[int, str]]
) -> None:
    """Finds the hero by the letter's greeting or by his place, and adds what it says of him."""
    own = _OWN_PLACE.search(block)
    there = [name for place, name in places if own and place == int(own[1])]
    hero = first(r"^[ \t]*Dear (.*),", block) or (there[0] if len(there) == 1 else "")
    if own and not hero and len({finishes[name].prize for name in there}) == 1:
        # Players who tie for a place win the same.
        hero = "Hero"
        finishes[hero] = Finish(hero, int(own[1]), finishes[there[0]].prize)
    elif not own and "You finished" in block and hero not in finishes:
        # While others can still enter, one who busts is given no place.
        hero = hero or "Hero"
        finishes[hero] = Finish(hero, None, 0)
    if not hero:
        return
    summary.hero = hero
    summary.entries = max(summary.entries, sum(name == hero for _, name in places))
    if own and hero not in finishes:
        award = first(r"\bAn? (.{1,30}\d) award has been credited", block)
        finishes[hero] = Finish(hero, int(own[1]), amount(award) if award else None)
    bounties = first(r"You collected \d+ bount\w+ for a total of (\D{0,6}[\d,.]*\d)", block)
    if bounties and hero in finishes:
        finishes[hero] = finishes[hero]._replace(bounties=amount(bounties))


SITE = block_site(("PokerStars",), START, _read_block)
OTHER_BRANDS = block_site((" #",), _OTHER_BRAND, _read_other_brand)
IN_PORTUGUESE = block_site(
    ("Mão ",), re.compile(rf"Mão (?:Zoom )?PokerStars(?: Zoom)? #\d{NOT_CHAT}"), _read_block
)
