"""One invented hand in each site's words.

With antes of 10 and blinds of 50/100, Ann (1,500) shoves the button, Bob (400) calls in the small
blind, and Cyd (2,000) folds. Ann's kings win the pot of 910.
"""

import json

ENDS = [2010, 0, 1890]

IGNITION = """\
Bovada Hand #61: HOLDEM Tournament #90 TBL#3, Turbo- Level 4 (50/100) - 2024-03-09 07:05:00
Seat 140: Small Blind (400 in chips)
Seat 7: Big Blind (2,000 in chips)
Seat 31: Dealer [ME] (1,500 in chips)
Dealer  [ME] : Set dealer [3]
Small Blind : Ante chip 10
Big Blind : Ante chip 10
Dealer  [ME] : Ante chip 10
Small Blind : Ante/Small blind 50
Big Blind : Big blind/Bring in 100
*** HOLE CARDS ***
Small Blind : Card dealt to a spot [Qs Qc]
Dealer  [ME] : Card dealt to a spot [Ah Kd]
Dealer  [ME] : All-in(raise) 1490 to 1490
Small Blind : All-in(timeout) 340
Big Blind : Fold(Blind Disconnected)
Dealer  [ME] : Return uncalled portion of bet 1100
Dealer  [ME] : Showdown [Kh Kd Ah Ts 7d] (One pair)
Dealer  [ME] : Hand Result 910
Small Blind : Ranking 3
Small Blind : Prize Cash [$6.10]
*** SUMMARY ***
Total Pot(910)
Board [2c 7d Ts Kh 3c]
"""
COINPOKER = """\
CoinPoker Hand #61: NLH (50/100/10) 2024/03/09 07:05:00 -05
Tournament '₮5.50 Owl's Cup' '90' 6-max Seat #1 is the button
Seat 1: Ann (1,500 in chips)
Seat 2: Bob (400 in chips)
Seat 3: Cyd (2,000 in chips)
Ann: posts ante 10
Bob: posts ante 10
Cyd: posts ante 10
Bob: posts small blind 50
Cyd: posts big blind 100
*** HOLE CARDS ***
Dealt to Bob
Dealt to Ann [Ah Kd]
Ann: ALLIN 1,490
Bob: ALLIN 340
Cyd: folds
Ann: RETURN 1,100
*** FLOP *** [2c 7d Ts]
*** TURN *** [2c 7d Ts] [Kh]
*** RIVER *** [2c 7d Ts Kh] [3c]
Bob: shows [Qs Qc] (One Pair)
Ann collected 910 from pot
*** SUMMARY ***
Total pot 910
"""
BETONLINE = """\
BetOnline Poker Game #61: Tournament #90: Hold'em $40.00/$80.00 - 2024/03/09 07:05 Eastern Time
Table '90-002' 10-Max, Seat #9 is the button
Seat 9: Ann (1500.00 in chips) - The button
Seat 4: Dee (700.00 in chips) - Sitting out
Seat 1: Cyd (2000.00 in chips) - Big Blind
Seat 0: Bob (400.00 in chips) - Small Blind
Ann: ante processed 10.00
Bob: ante processed 10.00
Cyd: ante processed 10.00
Bob: posts small blind 50.00
Cyd: posts big blind 100.00
*** HOLE CARDS ***
Dealt to Ann [Ah Kd]
Ann: raises 1490.00 to 1490.00 and is all in
Eve joins the table at seat #3
Bob: Calls 340.00.
Cyd: folds
Uncalled bet (1100.00) returned to Ann
Bob shows Qs Qc
*** SUMMARY ***
Total pot 910.00
Board [2c 7d 10s Kh 3c]
Seat 9: Ann showed [Ah Kd] and won (910.00)
Seat 4: Dee collected (0.00)
"""
BETCLIC = """\
*** HEADER ***
Site: Betclic.fr
Game Mode: Spin
Game Type: NL Texas Hold'em
Game Name: Spin & Rush 5€
Game ID: 90
Prize pool: 15.00€
Multiplier: x3
Buy In: 5.00€
Hand ID: 61
Date & Time: 2024-03-09 07:05:00 (UTC)
Ante: 10
Blinds: 50/100
Total Pot: 910
*** PLAYERS ***
Seat 1: Ann (1500) [BTN Hero]
Seat 2: Bob (400) [SB]
Seat 3: Cyd (2000) [BB]
*** HOLE CARDS ***
Bob: [Qs Qc]
Ann: [Ah Kd]
*** PRE-FLOP ***
07:05:00 - Ann: Posts Ante 10
07:05:00 - Bob: Posts Ante 10
07:05:00 - Cyd: Posts Ante 10
07:05:00 - Bob: Posts SB 50
07:05:00 - Cyd: Posts BB 100
07:05:02 - Ann: Raises to 1490 and is all-in
07:05:03 - Bob: Calls 340 and is all-in
07:05:09 - Cyd: Sits out
07:05:09 - Cyd: Folds
*** FLOP *** [2c 7d Ts]
*** TURN *** [2c 7d Ts Kh]
*** RIVER *** [2c 7d Ts Kh 3c]
*** SUMMARY ***
Ann wins main pot of 910
Bob finished 3rd
"""
UNIBET = """\
Unibet Hand #61, Tournament #90, €4.65 + €0.35 - 50.00/100.00 - No Limit Hold'Em \
- Total prize €10 - UTC 07:05:00 2024/03/09
Table "12" 3-max
*** Seated players ***
Seat 1: Ann[Unibet_00ff] (1500)
Seat 3: Bob (400)
Seat 5: Cyd (2000)
*** Blinds and button ***
Ann[Unibet_00ff] has the button
Ann[Unibet_00ff] posts the ante 10
Bob posts the ante 10
Cyd posts the ante 10
Bob posts small blind 50
Cyd posts big blind 100
*** Hole cards ***
Dealt to Bob [Qs Qc]
Dealt to Ann[Unibet_00ff] [Ah Kd]
Dealt in Cyd
*** Preflop ***
Ann[Unibet_00ff] raises 1490 to 1490, and is all-in
Bob calls 340, and is all-in
Cyd folds
*** Flop *** [2c 7d Ts]
*** Turn *** [2c 7d Ts] [Kh]
*** River *** [2c 7d Ts] [Kh] [3c]
Ann[Unibet_00ff] wins 910
Bob finished the tournament in 3rd place, and won 2 x 0.50€ Spin Ticket
*** Summary ***
Total pot 910
"""
UNIBET_SUMMARY = """\
Unibet Tournament #90, No Limit Holdem
Buy-In: €4.65 + €0.35
3 players
Total Prize Pool: €10.00
Tournament started 2024/03/09 07:00:00 UTC
1: Ann[Unibet_00ff] finished €10.00
2: Cyd finished
3: Bob finished
"""
PORTUGUESE = """\
Mão PokerStars #61: Torneio #90, $ 4.50+$ 0.50 USD Hold'em No Limit - Nível IV (50/100) \
- 2024/03/09 7:05:00 BRT
Mesa '90 1' 6-max Lugar #1 é o botão
Lugar 1: Ann (1500 em fichas)
Lugar 2: Bob (400 em fichas)
Lugar 3: Cyd (2000 em fichas) está sit out
Ann: coloca ante 10
Bob: coloca ante 10
Cyd: coloca ante 10
Bob: paga o small blind 50
Cyd: paga o big blind 100
*** CARTAS DA MÃO ***
Ann recebe [Ah Kd]
Ann: aumenta 1390 para 1490 e está all-in
Bob disse, "Cyd: iguala 500"
Bob: iguala 340 e está all-in
Cyd: desiste
Aposta não-igualada (1100) voltou para Ann
*** FLOP *** [2c 7d Ts]
*** TURN *** [2c 7d Ts] [Kh]
*** RIVER *** [2c 7d Ts Kh] [3c]
Bob: mostra [Qs Qc] (um par de Damas)
Ann recebeu 910 do pote
Bob Acabou o torneio em 3º lugar e recebeu $ 6.10.
*** SUMÁRIO ***
Total pote 910 | comissão 0
"""
FORUM = """\
Anywhere No-Limit Hold'em, 5 Tournament, 50/100 Blinds 10 Ante (3 handed)

BB (t2,000)
Hero (Button) (t1,500)
SB (t400)

[b]Preflop[/b]: Hero is Button with A:heart:, K:diamond:
[color=#CC3333]Hero raises to t1,490 (All-In)[/color], SB calls t340 (All-In), [i]1 fold[/i]

[b]Flop[/b]: (t910) 2:club:, 7:diamond:, 10:spade: (2 players, 2 all-in)

[b]Turn[/b]: (t910) K:heart: (2 players, 2 all-in)

[b]River[/b]: (t910) 3:club: (2 players, 2 all-in)

Results:
SB had Q:spade:, Q:club: (one pair, Queens).
Outcome: Hero won t910
"""
PHH = """\
# A home game
antes = [10, 10, 10]
variant = "NT"
blinds_or_straddles = [50, 100, 0]
min_bet = 100
starting_stacks = [400, 2000, 1500]
actions = [
  "d dh p1 ????", "d dh p2 ????", "d dh p3 AhKd", "p3 cbr 1490  # a long think", "p1 cc", "p2 f",
  "p1 sm QsQc", "p3 sm -", "d db 2c7dTs", "d db Kh", "d db 3c",
]
players = ["Bob", "Cyd", "Ann"]
"""


def pokernow(*entries):
    """A log of these entries, which are given oldest first."""
    rows = []
    for order, entry in enumerate(entries):
        for name in ("Ann", "Bob", "Cyd"):
            entry = entry.replace(name, f'""{name} @ id-{name.lower()}""')
        rows.append(f'"{entry}",2024-03-09T07:05:00.000Z,{order}\n')
    return "entry,at,order\n" + "".join(reversed(rows))


POKERNOW = pokernow(
    "-- starting hand #4 (id: x61)  (No Limit Texas Hold'em) (dealer: Ann) --",
    "Player stacks: #1 Ann (1500) | #2 Bob (400) | #10 Cyd (2000)",
    "Your hand is A♥, K♦",
    *(f"{name} posts an ante of 10" for name in ("Ann", "Bob", "Cyd")),
    "Bob posts a small blind of 50",
    "Cyd posts a big blind of 100",
    "Ann raises to 1490 and go all in",
    "Bob calls 390 and go all in",
    "Cyd folds",
    "Uncalled bet of 1100 returned to Ann",
    "Bob shows a Q♠, Q♣.",
    "Ann shows a K♦, A♥.",
    "Flop:  [2♣, 7♦, 10♠]",
    "Turn: 2♣, 7♦, 10♠ [K♥]",
    "River: 2♣, 7♦, 10♠, K♥ [3♣]",
    "Ann collected 910 from pot with Pair, K's",
    "-- ending hand #4 --",
)


def _act(player, action, amount=0, cards=None):
    return {"player_id": player, "action": action, "amount": amount, "cards": cards}


_PREFLOP = [
    *(_act(player, "Post Ante", 10) for player in range(3)),
    _act(1, "Post SB", 50),
    _act(2, "Post BB", 100),
    _act(0, "Dealt Cards", cards=["Ah", "Kd"]),
    _act(0, "Raise", 1490),
    _act(1, "Call", 340),
    _act(2, "Fold"),
]
_RECORD = {
    "network_name": "WinningPokerNetwork",
    "site_name": "Owl Poker",
    "tournament": True,
    "tournament_info": {"tournament_number": "90", "buyin_amount": 4.5, "fee_amount": 0.5},
    "game_number": "61",
    "game_type": "Holdem",
    "bet_limit": {"bet_type": "NL"},
    "small_blind_amount": 50,
    "big_blind_amount": 100,
    "hero_player_id": 0,
    "players": [
        {"id": at, "seat": at + 1, "name": name, "starting_stack": stack}
        for at, (name, stack) in enumerate([("Ann", 1500), ("Bob", 400), ("Cyd", 2000)])
    ],
    "rounds": [
        {"street": "Preflop", "actions": _PREFLOP},
        {"street": "Flop", "cards": ["2c", "7d", "Ts"]},
        {"street": "Turn", "cards": ["Kh"]},
        {"street": "River", "cards": ["3c"]},
        {"street": "Showdown", "actions": [_act(1, "Shows Cards", cards=["Qs", "Qc"])]},
    ],
    "pots": [{"player_wins": [{"player_id": 0, "win_amount": 910}]}],
}
OHH = json.dumps({"ohh": _RECORD}) + "\n"

HANDS = {
    "ignition": IGNITION,
    "coinpoker": COINPOKER,
    "betonline": BETONLINE,
    "betclic": BETCLIC,
    "unibet": UNIBET,
    "pokerstars": PORTUGUESE,
    "forum": FORUM,
    "phh": PHH,
    "pokernow": POKERNOW,
    "owlpoker": OHH,
}
