import asyncio

from textual import events
from textual.binding import Binding
from textual.widgets import Input, Static

from tests.tui.playing import play
from trainer.errors import InputError
from trainer.text.form_field import FormField
from trainer.tui.screens.form import FormScreen
from trainer.tui.widgets.form import Form


class Sample(FormScreen):
    BINDINGS = (Binding("enter", "submit", priority=True),)

    def compose_body(self):
        yield Form(
            FormField("stacks", "Stacks", is_list=True),
            FormField("name", "Name", aside=True),
            FormField("unit", "Unit", default="bb", options={"chips": "Chips", "bb": "Blinds"}),
        )
        yield Static(id="news")

    def submit(self, typed):
        raise InputError(f"got {' and '.join(typed.values())}")


def test_enter_waits_for_letters_that_are_slow_to_reach_their_field(monkeypatch):
    on_key = Input._on_key

    async def slowly(field, event):
        await asyncio.sleep(0.05)
        await on_key(field, event)

    async def script(user):
        await user.sees("Stacks")
        for key in (*"1234", "enter"):
            user.app.post_message(events.Key(key, None))
        assert "got 1234 and bb" in await user.sees("got")

    monkeypatch.setattr(Input, "_on_key", slowly)
    play(Sample(), script)


def test_a_pasted_column_is_taken_whole_by_a_list():
    async def script(user):
        await user.sees("Stacks")
        user.paste("5,000\r\n3,000\r\n")
        await user.sees("5,000; 3,000")

    play(Sample(), script)


def test_the_mark_beside_a_label_follows_the_focus():
    async def script(user):
        await user.sees("▌Stacks")
        assert "▌Stacks" not in await user.sees("▌Name", after=["down"])

    play(Sample(), script)
