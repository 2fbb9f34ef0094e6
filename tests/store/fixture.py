"""Makes the fixture of a new format: `python -m tests.store.fixture`. Old ones are never remade."""

import tempfile
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

from tests.history.histories import stars_hands
from tests.history.sites.prose_samples import PARTY, WINAMAX, WINAMAX_SUMMARY
from tests.store.samples import SPOT, answer, sql
from trainer.calculators.saved import Calculation, calculations
from trainer.history.hands.importing import import_text
from trainer.history.review import stored as reviewed
from trainer.history.review.grading import review
from trainer.history.review.reviewed import Reviewed
from trainer.history.tournaments import listing as tournaments
from trainer.history.tournaments.correcting import correct
from trainer.history.winnings.totals import read_winnings
from trainer.packs import library
from trainer.packs.attempts import PackRef
from trainer.packs.dealing import deal_item
from trainer.packs.reading.files import parse_pack
from trainer.play.game import Game
from trainer.play.starting import start_at
from trainer.spots import own_structures as structures
from trainer.store.database import Database
from trainer.store.schema import MIGRATIONS
from trainer.study.setup import SPOTS, SavedSpot, Setup
from trainer.training.answer import Answer
from trainer.training.dealing import recipes
from trainer.training.dealing.tables import Table
from trainer.training.progress.log import record_answer, take_back
from trainer.training.ways.prepare import prepare

FORMATS = Path(__file__).parent / "formats"
PACK = FORMATS.parents[1] / "packs" / "formats" / "1.toml"
WHEN = datetime(2026, 3, 2, 12, tzinfo=UTC)
_RESPONSES = {"paint": "22+, A2s+", "estimate": "40", "change": "flips"}
_ONE_SPOT = """format = 1
title = "Ways"
[[spot]]
stacks = [5200, 1400, 3900]
blinds = [150, 300]
payouts = [65, 35]
hero = "BB"
all_in = "SB"
hand = "A5o"
"""


def marked(dealt, response, **asking):
    task = prepare(dealt)
    asked = replace(task.asking, **asking)
    return Answer(task.explanation.question, asked, response, *task.mark(response), seconds=2.5)


def add_answers(database):
    missed = record_answer(database, answer("fold"), WHEN)
    take_back(database, record_answer(database, answer("fold"), WHEN))
    record_answer(database, answer(source="review", ref=missed), WHEN)
    record_answer(database, answer(source="assessment", ref="1/7/41d2e8c07a55/1"), WHEN)
    for way, response in _RESPONSES.items():
        dealt = deal_item(parse_pack(f'{_ONE_SPOT}ask = "{way}"', "ways.toml"), 0)
        record_answer(database, marked(dealt, response, source="drill"), WHEN)
    pack, _ = library.add_pack(database, PACK)
    dealt = library.deal_ref(pack, PackRef(pack.id, pack.version, "9c41f0a27b3e", 0))
    record_answer(database, marked(dealt, "fold"), WHEN)


def add_saved_things(database):
    SPOTS.save(database, "Bubble", SavedSpot.of(Setup(SPOT)))
    structures.save_structure(database, "Home game", "60 25 15")
    recipes.save_drill(database, "Calls", {"kind": "bubble", "depth": "8-12"})
    typed = {"stacks": "50 30 20", "payouts": "65 35"}
    calculations("icm").save(database, "Last night", Calculation(typed))


def add_hands(database):
    mistake = stars_hands([1], stack=2500).replace("Ah Kd", "8h 3d")
    import_text(database, "\n".join([mistake, WINAMAX, WINAMAX_SUMMARY, PARTY]))
    typed = {"payouts": "65 35", "buy_in": "10+1", "final_table": "yes", "prize": "0", "place": "3"}
    for each in tournaments.read_tournaments(database):
        correct(database, each, typed)
    for each in list(review(database, tournaments.read_tournaments(database), depth=100)):
        if isinstance(each, Reviewed):
            reviewed.schedule_mistakes(database, [each], date(2026, 3, 2))
    tournaments.list_tournaments(database)
    read_winnings(database)


def add_game(database):
    """An easy fold, which stays out of the answers, and then a hand that waits for him."""
    game = Game(database, start_at(Table(SPOT, "", ""), 0, 1, raises=False))
    for response in ("fold", None):
        while not game.deal():
            game.do(game.work())
        if response:
            game.act(response, 1.5)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        with Database.open(Path(folder, "new.db")) as database:
            for add in (add_answers, add_saved_things, add_hands, add_game):
                add(database)
        sql(database.path, "VACUUM")
        with (FORMATS / f"{len(MIGRATIONS)}.db").open("xb") as file:
            file.write(database.path.read_bytes())
