"""Invented histories, of any length."""

from datetime import datetime, timedelta


def stars_hand(number, stack=4000, players=3, hero="Ann"):
    """The first to act shoves and the big blind calls and loses. A hundred to a tournament."""
    names = ["Small", "Large", hero, *(f"Other{seat}" for seat in range(4, players + 1))]
    time = datetime(2024, 3, 1) + timedelta(minutes=number)
    pot = 2 * stack + 100 + 25 * (players - 2)
    lines = [
        f"PokerStars Hand #{7000 + number}: Tournament #{500 + number // 100}, $9.20+$0.80 USD "
        f"Hold'em No Limit - Level V (100/200) - {time:%Y/%m/%d %H:%M:%S} ET",
        f"Table '{500 + number // 100} 1' 9-max Seat #{players} is the button",
        *(f"Seat {seat}: {name} ({stack} in chips)" for seat, name in enumerate(names, 1)),
        *(f"{name}: posts the ante 25" for name in names),
        "Small: posts small blind 100",
        "Large: posts big blind 200",
        "*** HOLE CARDS ***",
        f"Dealt to {hero} [Ah Kd]",
        f"{hero}: raises {stack - 225} to {stack - 25} and is all-in",
        *(f"{name}: folds" for name in [*names[3:], "Small"]),
        f"Large: calls {stack - 225} and is all-in",
        "*** FLOP *** [As 7c 2d]",
        "*** TURN *** [As 7c 2d] [9h]",
        "*** RIVER *** [As 7c 2d 9h] [3s]",
        "*** SHOW DOWN ***",
        "Large: shows [Qc Qd] (a pair of Queens)",
        f"{hero}: shows [Ah Kd] (a pair of Aces)",
        f"{hero} collected {pot} from pot",
        "*** SUMMARY ***",
        f"Total pot {pot} | Rake 0",
        "Board [As 7c 2d 9h 3s]",
        "Seat 1: Small (small blind) folded before Flop",
        "Seat 2: Large (big blind) showed [Qc Qd] and lost with a pair of Queens",
        f"Seat 3: {hero} showed [Ah Kd] and won ({pot}) with a pair of Aces",
        *(f"Seat {at}: {name} folded before Flop" for at, name in enumerate(names[3:], 4)),
    ]
    return "\n".join(lines) + "\n\n\n"


def stars_hands(numbers, **options):
    return "".join(stars_hand(number, **options) for number in numbers)


IPOKER_HEADING = """<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="41">
<general><mode>real</mode><gametype>Holdem NL</gametype>
<tablename>Night Owl, 660011223</tablename><startdate>09/05/2021 21:04</startdate>
<currency>EUR</currency><nickname>R&amp;B</nickname><tournamentname>Night Owl</tournamentname>
<place>2</place><buyin>€4,50+€0,50</buyin><totalbuyin>€9,50</totalbuyin><win>€13,50</win>
</general>
"""


def ipoker_game(number):
    return f"""<game gamecode="{number}">
<general><startdate>09-May-2021 21:05:30</startdate><players>
<player seat="3" name="R&amp;B" chips="2.400" dealer="1" win="3.900" bet="2.400"/>
<player bet="1.500" win="0" dealer="0" chips="1.500" name="Ida" seat="8"/>
</players></general>
<round no="0"><action no="2" player="Ida" type="2" sum="100"/>
<action no="1" player="R&amp;B" type="1" sum="50"/></round>
<round no="1"><cards type="Pocket" player="R&amp;B">H10 D10</cards>
<action no="3" player="R&amp;B" type="23" sum="300"/>
<action no="5" player="R&amp;B" type="7" sum="2.100"/>
<cards type="Pocket" player="Ida">SA C4</cards><action no="4" player="Ida" type="23" sum="900"/>
<action no="6" player="Ida" type="7" sum="600"/></round>
<round no="2"><cards type="Flop" player="">D2 C9 SK</cards></round>
<round no="3"><cards type="Turn" player="">H6</cards></round>
<round no="4"><cards type="River" player="">CJ</cards></round>
</game>
"""
