"""Today's plan: a drill that stops for a lesson as each pack of the course begins."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from trainer.packs.course import course_pack, opens_pack, place_in_course
from trainer.packs.pack import Pack
from trainer.training.ways.task import Task
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import KEY, paragraphs
from trainer.tui.training.drill import DrillScreen


class LessonScreen(BaseScreen):
    TITLE = "Lesson"
    HELP = (
        "The course has a lesson on each idea of ICM, and then questions that put it to work. "
        "You can read any lesson again among the packs."
    )
    DEFAULT_CSS = """
    LessonScreen {
        #body { align: center middle; }
        #lesson { width: 74; }
    }
    """
    BINDINGS = bindings(
        Binding(
            "enter,space", "go_on", "Questions", key_display="enter", tooltip="Go to the questions"
        ),
    )

    def __init__(self, pack: Pack) -> None:
        super().__init__()
        self._pack = pack
        self.title = f"Course{glyphs.SEPARATOR}{place_in_course(pack)}"

    def compose_body(self) -> ComposeResult:
        title = (self._pack.title, KEY)
        yield Static(Content.assemble(title, "\n\n", paragraphs(self._pack.lesson)), id="lesson")


class PlanScreen(DrillScreen):
    def _pose(self, task: Task) -> None:
        super()._pose(task)
        if pack := course_pack(task.asking.source, task.asking.ref):
            self.title = glyphs.SEPARATOR.join((self.drill.title, pack.title))
            if opens_pack(task.asking.ref):
                self.app.push_screen(LessonScreen(pack))
