import threading

from textual.widgets import Static

from tests.tui.playing import PATIENCE, play
from trainer.errors import StoreError
from trainer.tui.screens.base import BaseScreen


class Blank(BaseScreen):
    def compose_body(self):
        yield Static()


def test_progress_results_and_the_end_arrive_in_order_on_the_apps_thread():
    heard = []

    def steps(watch):
        for done in (0.25, 0.251, 0.5):
            watch(done)
            yield f"after {done}"

    def hear(news="finished"):
        assert threading.current_thread() is threading.main_thread()
        heard.append(news)

    async def script(user):
        user.screen.job.stream(steps, hear, progress=hear, finished=hear)
        assert user.screen.job.running
        await user.until(lambda: not user.screen.job.running)

    play(Blank(), script)
    assert heard == [25, "after 0.25", "after 0.251", 50, "after 0.5", "finished"]


def test_new_work_stops_the_old_and_drops_its_result():
    started, go_on, ended, heard = threading.Event(), threading.Event(), threading.Event(), []

    def slow(watch):
        try:
            started.set()
            go_on.wait(PATIENCE)
            yield "stale"
            watch(0.5)
            heard.append("not stopped")
        finally:
            ended.set()

    async def script(user):
        user.screen.job.stream(slow, heard.append)
        await user.until(started.is_set)
        user.screen.job.start(lambda: "fresh", heard.append)
        go_on.set()
        await user.until(ended.is_set)
        await user.waits()

    play(Blank(), script)
    assert heard == ["fresh"]


def test_an_error_is_shown_as_it_was_worded_and_ends_the_job():
    heard = []

    def full():
        raise StoreError("[b]full[/i]")

    async def script(user):
        user.screen.job.start(full, heard.append)
        await user.sees("[b]full[/i]")
        assert not user.screen.job.running

    play(Blank(), script)
    assert heard == []
