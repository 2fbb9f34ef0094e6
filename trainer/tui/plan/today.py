"""Today's plan: a drill that stops for a lesson as each pack of the course begins."""

from trainer.packs.course import course_pack, opens_pack
from trainer.packs.library import built_in_packs
from trainer.training.ways.task import Task
from trainer.tui import glyphs
from trainer.tui.screens.text import TextScreen
from trainer.tui.text import KEY, paragraphs, plain
from trainer.tui.training.drill import DrillScreen

_ABOUT_LESSONS = (
    "The course has a lesson on each idea of ICM, and then questions that put it to work. "
    "You can read any lesson again among the packs."
)


class PlanScreen(DrillScreen):
    def _pose(self, task: Task) -> None:
        super()._pose(task)
        if pack := course_pack(task.asking.source, task.asking.ref):
            self.title = glyphs.SEPARATOR.join((self.drill.title, pack.title))
            if opens_pack(task.asking.ref):
                course = built_in_packs()
                title = f"Course{glyphs.SEPARATOR}Lesson {course.index(pack) + 1} of {len(course)}"
                lesson = TextScreen(title, paragraphs(pack.lesson.strip()), help=_ABOUT_LESSONS)
                lesson.heading = plain(pack.title, KEY)
                self.app.push_screen(lesson)
