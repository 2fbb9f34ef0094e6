"""The table in a game: players keep their names and seats, and the board is dealt."""

from textual.reactive import reactive

from trainer.cards.deck import CARDS
from trainer.play.game import Game
from trainer.play.hand import Hand
from trainer.play.report import place_text
from trainer.play.story import Moment, name, pot
from trainer.text.figures import percent, short_money
from trainer.training.explaining.situation import Player, Situation, Status
from trainer.tui import glyphs
from trainer.tui.text import MUTED, amount, card_style
from trainer.tui.widgets import table
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.table import SEAT_HEIGHT, SEAT_WIDTH, PokerTable

_INSIDE = SEAT_WIDTH - 2


class GameTable(PokerTable):
    scene: reactive[tuple[Hand, Moment] | None] = reactive(None, always_update=True)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game

    def render(self) -> Canvas:
        if self.scene is None:
            return Canvas(0, 0)
        game, (hand, moment) = self._game, self.scene
        hero, now = game.seat(hand), hand.tournament
        cards = hand.cards(hero) if game.hands and hero in moment.betting.live else ""
        situation = Situation(hand.spot, moment.betting, hero, cards, currency=game.start.sign)
        canvas = table.cloth(min(self.size.width, table.MAX_WIDTH), self.size.height).copy()
        seated = dict(zip(now.players, enumerate(situation.players), strict=True))
        is_dealing = bool(moment.board or moment.shown or moment.is_paid)
        for turn, place in enumerate(table.places(len(now.won))):
            number = (game.start.hero + turn) % len(now.won)
            x, y = table.corner(canvas, place)
            if number not in seated:
                gone = f" {name(game, number)}: {place_text(now.places[number])} "
                canvas.centre(x + SEAT_WIDTH // 2, y + 1 + (y > 0), gone, f"{MUTED} on $surface")
                continue
            seat, player = seated[number]
            self._draw_seat(canvas, x, y, seat, player, is_dealing)
            if not is_dealing:
                table.draw_bet(canvas, place, player, situation, self.in_chips)
        if is_dealing:
            self._draw_board(canvas, hand, moment)
        else:
            table.draw_middle(canvas, situation, self.in_chips)
        return canvas

    def _draw_seat(
        self, canvas: Canvas, x: int, y: int, seat: int, player: Player, is_dealing: bool
    ) -> None:
        assert self.scene
        (hand, moment), middle = self.scene, x + SEAT_WIDTH // 2
        spot, is_hero, word = hand.spot, player.status is Status.HERO, None
        stack = hand.ends[seat] if moment.is_paid else player.stack
        if seat not in moment.betting.live:
            player.status, player.doing = Status.FOLDED, Status.FOLDED.value
        if moment.is_paid:
            change = stack - player.stack
            told = f"{'+' if change > 0 else '-'}{self._amount(abs(change))}" if change else ""
            word = told if stack else "OUT"
        elif (chance := moment.shown.get(seat)) is not None:
            word = percent(chance)
        elif is_hero and player.status is Status.HERO:
            word = ""
        title = f"{name(self._game, hand.tournament.players[seat])} {player.position}"
        has_won = stack > player.stack
        bright = table.draw_frame(canvas, x, y, player, title, "" if has_won else word)
        if has_won:
            canvas.centre(middle, y + 3, f" {word} ", "bold $text-success on $success-muted")
        reads = [lock.opponent.title for lock in spot.locks if lock.seat == seat][-1:]
        figures = self._amount(stack)
        if reads and player.bounty:
            figures = f"{figures.removesuffix(' bb')} {player.bounty.split()[0]}"
        canvas.centre(middle, y + 1, figures[:_INSIDE], f"{bright} on $surface")
        if seat == max(0, spot.seats - 3):
            canvas.write(x + SEAT_WIDTH - 1, y + 1, "D", "bold $felt on $felt-text")
        if seat in moment.shown or (is_hero and is_dealing):
            for left, card in enumerate(CARDS[each] for each in hand.holes[seat]):
                face = f" {card[0]}{glyphs.SUITS[card[1]]} "
                canvas.write(middle - 4 + 4 * left, y + 2, face, card_style(card))
        elif about := [*reads, player.bounty][0]:
            colour = "warning" if reads else "success"
            canvas.centre(middle, y + 2, about[:_INSIDE], f"$text-{colour} on $surface")
        elif player.covers and not is_dealing:
            canvas.centre(middle, y + 2, "covers you", "$text-warning on $surface")

    def _draw_board(self, canvas: Canvas, hand: Hand, moment: Moment) -> None:
        height, middle = 5 if canvas.height >= 24 else 3, canvas.width // 2
        top, step = max(SEAT_HEIGHT + 2, (canvas.height - height + 1) // 2), height + 3
        if not moment.is_paid:
            told = f"Pot {self._amount(pot(moment.betting))}"
            canvas.centre(middle, top - 1, told, "bold $felt-text on $felt")
        for left, card in enumerate(hand.board[: moment.board]):
            table.draw_card(canvas, middle - 5 * step // 2 + left * step, top, height, CARDS[card])

    def _amount(self, chips: float) -> str:
        assert self.scene
        told = amount(chips, self.scene[0].spot, self.in_chips)
        return told if len(told) < _INSIDE - 2 else short_money(chips, "")
