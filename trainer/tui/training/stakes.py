"""What is being played for: the prizes left, the blinds, the field and the model."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from trainer.spots.wording import level_text, model_text
from trainer.text.figures import short_money
from trainer.training.dealing.kinds import FOR_CHIPS
from trainer.training.explaining.situation import currency, reads
from trainer.training.explaining.stakes import field_text, ladder_text, left_and_paid
from trainer.training.question import Question
from trainer.tui import glyphs
from trainer.tui.text import MUTED, plain, spread


class StakesBar(Widget):
    """One to three lines. Only a field's ladder is ever shortened."""

    DEFAULT_CSS = "StakesBar { height: auto; padding: 0 1; background: $surface; }"

    question: reactive[Question | None] = reactive(None, layout=True)

    def render(self) -> Content:
        if self.question is None:
            return Content("")
        stakes, read = self._stakes(self.question), reads(self.question.spot)
        return Content.assemble(stakes, "\n", plain(read, "bold $text-warning")) if read else stakes

    def _stakes(self, question: Question) -> Content:
        spot, sign = question.spot, currency(question)
        width = self.screen.size.width - 2
        if question.kind == FOR_CHIPS:
            blinds = f"{glyphs.SEPARATOR}blinds {level_text(spot)}"
            return Content.assemble(("For chips: the prizes are unknown", "bold"), (blinds, MUTED))
        level = Content.assemble(
            (left_and_paid(spot), "bold"), (f"{glyphs.SEPARATOR}blinds {level_text(spot)}", MUTED)
        )
        model = Content.styled(model_text(spot), "$text-primary")
        named = Content.assemble(level, (glyphs.SEPARATOR, MUTED), model)
        fits = named.cell_length <= width
        room = width if fits else width - model.cell_length - 2
        prizes = ladder_text(spot, room, lambda prize: short_money(prize, sign), glyphs.TIMES)
        prizes = prizes if len(prizes) <= width else prizes.replace(" / ", " ")
        ladder = Content.styled(prizes, "$text-success")
        if named.cell_length + len(prizes) + 2 <= width:
            lines = [spread(named, ladder, width)]
        elif fits:
            lines = [named, ladder]
        elif len(prizes) <= room:
            lines = [level, spread(ladder, model, width)]
        else:
            lines = [level, ladder, model]
        if spot.field:
            lines.append(Content.styled(field_text(spot), MUTED))
        return Content("\n").join(lines)
