"""How a game went: the prize, what was skill and what was luck, and each mistake."""

import math

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static

from trainer.play.game import Game
from trainer.play.log import Choice
from trainer.play.report import cash, luck, place_text, title
from trainer.text.figures import counted
from trainer.training.explaining.situation import action_name, action_so_far
from trainer.training.question import Question
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.play.game import NEW_GAME, new_game
from trainer.tui.text import KEY, MUTED, card_faces, column, plain
from trainer.tui.training.past import ReopenedScreen
from trainer.tui.training.practise import PRACTISE, STUDY, QuestionActions
from trainer.tui.widgets.lists import Lines
from trainer.tui.widgets.plot import Plot, round_ticks


class MistakeScreen(ReopenedScreen):
    TITLE = "Your mistake"
    HELP = "What you did, graded against the opponents at this table. It will come back for review."
    BINDINGS = bindings(
        Binding("space,enter", "go_on", "Go on", tooltip="Go back to the game, or to its result"),
        *ReopenedScreen.VERDICT_KEYS,
    )

    def __init__(self, game: Game, choice: Choice) -> None:
        super().__init__(game.answer(choice))
        self.title = f"{title(game.start)}{glyphs.SEPARATOR}hand {choice.hand + 1}"

    def allowed(self) -> dict[str, object]:
        # A space that was meant to skip ahead must not close a verdict that is still to appear.
        return super().allowed() | {"go_on": self.verdict}


class ResultScreen(QuestionActions):
    TITLE = "Result"
    HELP = (
        "What your stack was worth at the start, less what your mistakes gave away, plus luck, is "
        "what you won. The chart shows your worth after each hand, with a cross at each mistake. "
        "The same seed deals the same cards again."
    )
    DEFAULT_CSS = """
    ResultScreen {
        #body { padding: 0 1; }
        #figures { height: 6; content-align: center middle; text-align: center; }
        Plot { max-height: 22; }
        Lines, Lines:focus { height: auto; max-height: 35%; }
    }
    """
    BINDINGS = bindings(STUDY, PRACTISE, NEW_GAME)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.title, self.sub_title = title(game.start), f"seed {game.start.seed}"
        wrong = (choice for choice in game.choices if choice.cost)
        self._mistakes = sorted(wrong, key=lambda choice: choice.cost, reverse=True)

    def compose_body(self) -> ComposeResult:
        yield Static(self._figures(), id="figures")
        yield Plot()
        if self._mistakes:
            lines = Lines(*map(self._line, self._mistakes))
            lines.border_title = f"Your mistakes, dearest first {glyphs.UP_DOWN}"
            yield lines

    def _figures(self) -> Content:
        start, score = self._game.start, self._game.score
        won = f" and won {cash(start, score.worth)}" if score.worth else ", with no prize"
        place = f"{'in the ' * (len(score.places) > 1 and not score.places[0])}"
        mistakes = counted(score.mistakes, "mistake") if score.mistakes else "no mistakes"
        return Content.assemble(
            (f"You finished {place}{place_text(score.places)}{won}\n", KEY),
            (f"{counted(score.hands, 'hand')}, {counted(score.decisions, 'decision')}, ", MUTED),
            (f"{mistakes}\n\n", MUTED),
            "Worth at the start ",
            (cash(start, score.began_with), "bold"),
            f"{glyphs.SEPARATOR}Mistakes ",
            (cash(start, -score.lost), "bold $text-error" if score.lost else "bold"),
            f"{glyphs.SEPARATOR}Luck ",
            (cash(start, luck(score), signed=True), "bold"),
            ("\n\nWhat you were worth, hand by hand", MUTED),
        )

    def on_mount(self) -> None:
        game, plot = self._game, self.query_one(Plot)
        worth = [game.score.began_with, *(game.worth(hand.outcome) for hand in game.hands)]
        unit = 10.0 ** math.floor(math.log10(max(worth) or 1) - 1)
        up = [tick * unit for tick in round_ticks(0, max(worth) / unit)]
        plot.begin(round_ticks(0, len(worth) - 1), up)
        plot.line(range(len(worth)), worth, "accent")
        for choice in self._mistakes:
            plot.mark(choice.hand, worth[choice.hand], glyphs.WRONG, "error")

    def _line(self, choice: Choice) -> Content:
        answer = self._game.answer(choice)
        asked = answer.question
        kinds = asked.option(answer.response).action.kind, asked.answer
        played, best = (action_name(asked, kind) for kind in kinds)
        return Content.assemble(
            (f"{cash(self._game.start, choice.cost):>9} ", "$text-error"),
            (f" hand {choice.hand + 1:<3} ", MUTED),
            card_faces(asked.cards),
            f" {asked.spot.positions[asked.seat]:5} ",
            column(f"you {played}; best: {best}", 23),
            plain(action_so_far(asked), MUTED),
        )

    def allowed(self) -> dict[str, object]:
        return dict.fromkeys(("study", "practise"), self._mistakes)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.push(MistakeScreen(self._game, self._mistakes[event.option_index]))

    @property
    def asked(self) -> Question:
        return self._game.answer(self._mistakes[self.query_one(Lines).highlighted or 0]).question

    def action_afresh(self) -> None:
        new_game(self)
