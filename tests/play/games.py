"""Small games that several tests play."""

from trainer.cards.deck import read_cards
from trainer.game.spot import Spot
from trainer.play.game import Game
from trainer.play.hand import Hand
from trainer.play.starting import start_at
from trainer.training.dealing.tables import Table

HEADS_UP = Spot((600, 400), (50, 100), (65, 35))


def new_game(database, spot=HEADS_UP, hero=0, seed=1, raises=False, level_hands=0):
    return Game(database, start_at(Table(spot, "", ""), hero, seed, raises, level_hands))


def next_question(game):
    """None once the player has finished."""
    while game.coming:
        if game.hands and not game.hands[-1].ending:
            if game.question:
                return game.question
        elif game.deal():
            continue
        game.do(game.work())
    return None


def play_out(game, choose=lambda question: next(iter(question.responses))):
    """By default he folds every hand."""
    while question := next_question(game):
        game.act(choose(question), 1.0)
    while game.unlogged:
        game.do(game.work())
    return game


def deal(monkeypatch, cards):
    """Every hand gets these cards: the board's, and then each player's."""

    dealt = classmethod(lambda _, now, seed: Hand(now, str(seed), read_cards(cards, None)))
    monkeypatch.setattr(Hand, "dealt", dealt)
