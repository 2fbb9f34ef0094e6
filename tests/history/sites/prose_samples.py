"""Invented hands and summaries in the layouts of Winamax, 888poker and PartyPoker."""

from trainer.history.hands.reading import read_text


def read(text):
    return list(read_text(text, "file.txt"))


def only(text):
    (item,) = read(text)
    return item


def ends(text):
    return {player.name: player.end for player in only(text).seats}


WINAMAX = """\
Winamax Poker - Tournament "Soirée (bis)" buyIn: 4,60€ + 0,40€ level: 6 - \
HandId: #700-12-1600 - Holdem no limit (20/100/200) - 2021/03/09 21:04:05 UTC
Table: 'Soirée (bis)(5550001)#003' 6-max (real money) Seat #1 is the button
Seat 1: Zoe (4000, 2€ bounty)
Seat 3: Zoe calls (1500, 3.50€ bounty)
Seat 5: Marc (2600, 2€ bounty)
*** ANTE/BLINDS ***
Zoe calls posts ante 20
Marc posts ante 20
Zoe posts ante 20
Zoe calls posts small blind 100
Marc posts big blind 200
Dealt to Marc [8h 3c]
*** PRE-FLOP ***
Zoe raises 3780 to 3980 and is all-in
Zoe calls calls 1380 and is all-in
Marc folds
*** FLOP *** [2d 7c Js]
*** TURN *** [2d 7c Js][4h]
*** RIVER *** [2d 7c Js 4h][9s]
*** SHOW DOWN ***
Zoe shows [Ad 5d] (High card : Ace)
Zoe calls shows [Qs Qc] (One pair : Queens)
Zoe calls collected 3220 from main pot
Zoe collected 2500 from side pot 1
*** SUMMARY ***
Total pot 5720 | No rake
Board: [2d 7c Js 4h 9s]
Seat 1: Zoe (button) showed [Ad 5d] and won 2500 with High card : Ace
"""

WINAMAX_SUMMARY = """\
Winamax Poker - Tournament summary : Soirée (bis)(5550001)
Player : Marc
Buy-In : 2€ + 2.60€ + 0.40€
Registered players : 80
Mode : ttType : knockout
Levels : Levels : [100-200:20:300:holdem-no-limit]
Prizepool : 160€
Tournament started 2021/03/09 20:00:00 UTC
You played 2h 1min 3s
You finished in 3rd place
You won 18.25€ + Ticket 5€ + Bounty 7.10€
"""

POKER888 = """\
#Game No : 770001
***** 888poker Hand History for Game 770001 *****
$500/$1,000 Blinds No Limit Holdem - *** 09 03 2021 21:04:05
Tournament #660001 $2.70 + $0.30 - Table #4 9 Max (Real Money)
Seat 2 is the button
Total number of players : 3
Seat 2: Ines ( $12,000 )
Seat 7: Olaf ( $5,000 )
Seat 10: Tam ( $8,000 )
Olaf posts small blind [$500]
Tam posts big blind [$1,000]
** Dealing down cards **
Dealt to Olaf [ Tc, Th ]
Ines raises [$12,000]
Olaf calls [$4,500]
Tam folds
** Dealing flop ** [ 2d, 7c, Js ]
** Dealing turn ** [ 4h ]
** Dealing river ** [ As ]
** Summary **
Ines shows [ Ad, 5d ]
Olaf mucks [ Tc, Th ]
Ines collected [ $11,000 ]
"""

POKER888_SUMMARY = """\
***** Tournament Summary *****
Tournament ID: 660001
Buy-In: $2.70 + $0.30
Rebuy: $2.70
Add-On: $2
Olaf performed 2 rebuys
Olaf performed 1 add-ons
Olaf finished 4/310 and won $1,061.20
"""

PARTY = """\
Game #880001 starts.

#Game No : 880001
***** Hand History for Game 880001 *****
NL Texas Hold'em $20 Buy-in  + $2 Entry Fee  Trny:440001 Level:5  \
Blinds-Antes(400/800 -50) - Tuesday, March 09, 21:04:05 CET 2010
Table Night Owl (440001) Table #2 (Real Money)
Seat 6 is the button
Total number of players : 3/6
Seat 6: Uma ( 9,000 )
Seat 4: Wes ( 7,000 )
Seat 1: Vic ( 3,000 )
Trny:440001 Level:6
Blinds-Antes(600/1 200 -50)
Uma posts ante [50]
Vic posts ante [50]
Wes posts ante [50]
** Dealing down cards **
Dealt to Vic [  Kh Qh ]
Uma is all-In  [8,950]
Vic is all-In  [2,350]
Wes folds
** Dealing Flop ** [ 2d, 7c, Js ]
** Dealing Turn ** [ 4h ]
** Dealing River ** [ As ]
Uma shows [ Ad, 5d ]a pair of Aces.
Vic doesn't show [ Kh, Qh ]high card Ace.
Uma wins 6,000 chips from the side pot 1 with a pair of Aces.
Uma wins 7,250 chips from the main pot with a pair of Aces.
Player Vic finished in 3 place and received $24.50 USD
"""

PARTY_EXPORT = """\
***** Hand History For Game 1615abc9 *****
50000/100000 Tourney Texas Holdem Game Table (NL) (MTT Tournament #330001) \
(Buyin $10.0 + $1.0) - Tue Mar 09 21:04:05 EST 2021
Table (330001) Table #7 (Real Money) -- Seat 1 is the button
Total number of players : 3/8
Seat 1: Hero (3000000)
Seat 2: Player2 (900125)
Seat 3: Player3 (2000000)
Player2 posts small blind (50000)
Player3 posts big blind (100000)
** Dealing down cards **
Dealt to Hero [ Ad, 5d ]
Hero raises 3000000 to 3000000
Hero is all-In.
Player2 calls (850125)
Player2 is all-In.
Player3 folds
** Dealing Flop ** : [ 2d, 7c, Js ]
** Dealing Turn ** : [ 4h ]
** Dealing River ** : [ As ]
Creating Main Pot with 1900250 with Player2
** Summary **
Main Pot: 1900250
Board: [ 2d, 7c, Js, 4h, As ]
Hero balance 4000125, bet 3000000, collected 4000125, net +1000125[ Ad, 5d ] [ a pair of aces ]
Player2 balance 0, lost 900125[ Kh, Qh ] [ high card ace -- As,Kh,Qh,Js,7c ]
Player3 balance 1900000, lost 100000 (folded)
"""
