"""What is being played for: the prizes left and the blinds."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from trainer.training.figures import level_text, prizes_text, short_money
from trainer.training.question import Question
from trainer.training.situation import currency, reads
from trainer.tui import glyphs
from trainer.tui.text import MUTED, plain, spread


class Stakes(Widget):
    """One line, or two when the ladder is long: no prize is ever cut off."""

    DEFAULT_CSS = "Stakes { height: auto; padding: 0 1; background: $surface; }"

    question: reactive[Question | None] = reactive(None, layout=True)

    def render(self) -> Content:
        if self.question is None:
            return Content("")
        stakes, read = self._stakes(self.question), reads(self.question.spot)
        return Content.assemble(stakes, "\n", plain(read, "bold $text-warning")) if read else stakes

    def _stakes(self, question: Question) -> Content:
        spot, sign = question.spot, currency(question)
        paid = [prize for prize in spot.prizes if prize]
        prizes = prizes_text(paid, lambda prize: short_money(prize, sign), glyphs.TIMES)
        level = f"blinds {level_text(spot)}"
        field = Content.assemble(
            (f"{spot.seats} left, {'all' if spot.prizes[-1] else len(paid)} paid", "bold"),
            (glyphs.SEPARATOR + level, MUTED),
        )
        width = self.screen.size.width - 2
        if field.cell_length + len(prizes) + 2 <= width:
            return spread(field, Content.styled(prizes, "$text-success"), width)
        ladder = prizes if len(prizes) <= width else prizes.replace(" / ", " ")
        return Content.assemble(field, "\n", (ladder, "$text-success"))
