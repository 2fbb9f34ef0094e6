import pytest

from trainer.store.database import Database
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.recipes import Recipe
from trainer.training.drill import custom
from trainer.training.progress.rating import Rating


@pytest.mark.parametrize(
    ("rating", "seed", "aim"),
    [(Rating(1800, 60), None, 1800), (Rating(1800, 60), 0, None), (Rating(), None, None)],
)
def test_questions_suit_a_rated_player_unless_a_seed_is_given(monkeypatch, rating, seed, aim):
    monkeypatch.setattr(custom, "read_rating", lambda database: rating)
    monkeypatch.setattr(custom, "Drill", lambda database, source, **options: list(source(None)))
    dealt_with = []
    monkeypatch.setattr(custom, "deal", lambda filters, *rest: dealt_with.append(filters) or [])
    with Database.open() as database:
        custom.start_recipe(database, Recipe(Filters("bubble")), seed)
    assert dealt_with == [Filters("bubble", rating=aim)]
