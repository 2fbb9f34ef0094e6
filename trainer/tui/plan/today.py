"""Today's plan: a drill that stops for a lesson as each pack of the course begins."""

from textual.binding import Binding

from trainer.packs.course import course_pack, opens_pack, place_in_course
from trainer.packs.pack import Pack
from trainer.training.ways.task import Task
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.screens.text import TextScreen
from trainer.tui.text import KEY, paragraphs, plain
from trainer.tui.training.drill import DrillScreen


class LessonScreen(TextScreen):
    HELP = (
        "The course has a lesson on each idea of ICM, and then questions that put it to work. "
        "You can read any lesson again among the packs."
    )
    BINDINGS = bindings(
        Binding(
            "enter,space", "go_on", "Questions", key_display="enter", tooltip="Go to the questions"
        ),
    )

    def __init__(self, pack: Pack) -> None:
        title = f"Course{glyphs.SEPARATOR}{place_in_course(pack)}"
        super().__init__(title, paragraphs(pack.lesson.strip()))
        self.heading = plain(pack.title, KEY)


class PlanScreen(DrillScreen):
    def _pose(self, task: Task) -> None:
        super()._pose(task)
        if pack := course_pack(task.asking.source, task.asking.ref):
            self.title = glyphs.SEPARATOR.join((self.drill.title, pack.title))
            if opens_pack(task.asking.ref):
                self.app.push_screen(LessonScreen(pack))
