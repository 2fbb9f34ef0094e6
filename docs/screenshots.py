"""Use the app and save the manual's pictures: `python -m docs.screenshots`."""

import os
import re
import tempfile
from itertools import islice
from pathlib import Path
from random import Random

from tests.play.games import new_game, next_question
from tests.training.players import decided, too_loose
from tests.tui.playing import play
from trainer.game.action import Decision
from trainer.game.spot import Spot
from trainer.history.hands.importing import import_text
from trainer.history.tournaments.correcting import correct
from trainer.history.tournaments.listing import read_tournaments
from trainer.play.story import moments
from trainer.solver.equilibrium import solve
from trainer.solver.menu import Menu
from trainer.spots.lines import read_line
from trainer.store.settings import change_settings
from trainer.study.setup import Setup
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.dealing.dealer import deal
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.tables import Table
from trainer.training.drill.session import Drill
from trainer.training.progress.log import record_answer
from trainer.tui.history.review import DecisionsScreen
from trainer.tui.home.screen import HomeScreen
from trainer.tui.packs.desk import DeskScreen
from trainer.tui.play.game import GameScreen
from trainer.tui.study.room import StudyScreen
from trainer.tui.training.drill import DrillScreen
from trainer.tui.training.progress import ProgressScreen

IMAGES = Path(__file__).parent / "images"
FONTS = "Menlo, 'DejaVu Sans Mono', Consolas"
BUBBLE = Spot((4400, 5400, 2600), (100, 200), (65, 35), bb_ante=200)
FOLDED_TO_A_SHOVE = """\
PokerStars Hand #{number}: Tournament #77, $10+$1 USD Hold'em No Limit - Level VI (100/200) \
- 2026/03/01 20:0{number}:00 ET
Table '77 1' 6-max Seat #1 is the button
Seat 1: Ann (2200 in chips)
Seat 2: Bo (4800 in chips)
Seat 3: Hero (2000 in chips)
Bo: posts small blind 100
Hero: posts big blind 200
*** HOLE CARDS ***
Dealt to Hero [{cards}]
Ann: folds
Bo: raises 4600 to 4800 and is all-in
Hero: folds
Uncalled bet (4600) returned to Bo
Bo collected 400 from pot
*** SUMMARY ***
Total pot 400 | Rake 0


"""


def home(database):
    change_settings(database, new_to_icm=False, games=())
    return HomeScreen()


def drill(database):
    menu, decision = Menu(raises=True), Decision(1, read_line("BTN raises to 2bb", BUBBLE))
    solution, in_chips = solve(BUBBLE, menu=menu), solve(BUBBLE.in_chips(), menu=menu)
    nodes = solution.by_decision[decision], in_chips.by_decision[decision]
    question = Table(BUBBLE, "bubble", "six-max").question(menu, *nodes, "KJs", "KhJh")
    return DrillScreen(Drill(database, lambda watch: [DealtQuestion(question, solution)]))


def game(database):
    """A game that was left just after a showdown."""
    spot = Spot((2200, 5400, 1400, 3100, 900, 4000), (150, 300), (50, 30, 20), bb_ante=300)
    played = new_game(database, spot, level_hands=10, seed=4)
    while next_question(played):
        played.act(played.question.answer, 1)
        if len(played.hands) > 2 and moments(played, played.hands[-1])[-1].shown:
            break
    screen = GameScreen(played)
    screen._go_on = lambda: None
    return screen


def study(database):
    spot = Spot((22, 18, 25, 12), (0.5, 1), (50, 30, 20), bb_ante=1)
    line = read_line("CO opens 2.2x", spot)
    return StudyScreen(
        Setup(spot, decision=Decision(3, line), hand="AJo", menu=Menu(raises=True, line=line))
    )


def progress(database):
    """A simulated player who is too loose."""
    for dealt in islice(deal(Filters("bubble", players_left=(3, 4)), 1), 80):
        record_answer(database, decided(dealt.question, too_loose(dealt.question, Random(1))))
    return ProgressScreen()


def review(database):
    held = ("Ah Qd", "7c 2d", "9s 9d", "Kh 9c", "Js 4s", "Ad 3c")
    hands = (FOLDED_TO_A_SHOVE.format(number=n, cards=cards) for n, cards in enumerate(held, 1))
    import_text(database, "".join(hands))
    (found,) = read_tournaments(database)
    return DecisionsScreen([correct(database, found, {"payouts": "$39/$21", "final_table": "yes"})])


# How each opens, the words that show that it is ready, and the keys to press then.
PICTURES = {
    "home": (home, "Start today's plan", ""),
    "question": (drill, "You hold", ""),
    "verdict": (drill, "You hold", "c"),
    "game": (game, "you are worth", ""),
    "study": (study, "Study", ""),
    "progress": (progress, "Rating", ""),
    "review": (review, "6 decisions", ""),
    "desk": (lambda database: DeskScreen(), "New pack", ""),
}


def draw(first, ready, keys):
    async def script(user):
        await user.sees(ready)
        await user.press(*keys)
        await user.waits()
        return user.app.export_screenshot(title="pushfold")

    with tempfile.TemporaryDirectory() as folder:
        os.environ["PUSHFOLD_HOME"] = folder
        return play(first, script)


def with_local_fonts(svg):
    """The picture uses the reader's own fonts, so that showing it fetches nothing."""
    svg = re.sub(r"@font-face\s*{.*?}|<!--.*?-->", "", svg, flags=re.DOTALL)
    svg = re.sub(r"terminal-\d+", "terminal", svg.replace("Fira Code", FONTS))
    svg = svg.replace("<text ", '<text xml:space="preserve" ')
    return "".join(f"{line.rstrip()}\n" for line in svg.splitlines() if line.strip())


if __name__ == "__main__":
    for name, picture in PICTURES.items():
        (IMAGES / f"{name}.svg").write_text(with_local_fonts(draw(*picture)), encoding="utf-8")
