"""A seeded player who presses, clicks, pastes and resizes at random."""

import asyncio
import random
import string

from textual import events
from textual.geometry import Size
from textual.keys import key_to_character

from tests.packs.written import call, pack_file
from tests.tui.history.test_review_screens import HANDS
from tests.tui.playing import play
from trainer.history.hands.importing import import_text
from trainer.history.tournaments.correcting import correct
from trainer.history.tournaments.listing import read_tournaments
from trainer.store.database import Database
from trainer.tui.home.screen import HomeScreen

MARKUP = "Ann [b]x[/i] [/b] [@click=app.quit] $x \x1b[31m 月"
# No slash or tilde: a path typed at random must stay in the working folder.
KEYS = [
    *string.ascii_lowercase * 2,
    *string.digits,
    *["enter", "space", "up", "down", "left", "right", "tab"] * 5,
    *["escape", "backspace", "delete", "home", "end", "pageup", "pagedown", "shift+tab"],
    *["question_mark", "plus", "minus", "comma", "percent_sign", "left_square_bracket", "A", "é"],
    *["ctrl+s", "ctrl+r", "ctrl+x", "ctrl+u", "ctrl+p", "shift+down", "f1", "f2", "f3", "f4"],
    *["ctrl+o", "dollar_sign"],
]
ASIDES = ("ctrl+p", "ctrl+g", "g", "G", "f1", "question_mark")
PASTES = [
    MARKUP,
    HANDS,
    HANDS[:300],
    "",
    "nan",
    "1e999",
    "-1",
    "0",
    "22+, AJs",
    "9,8\n7",
    "x" * 99,
]
SIZES = [(80, 24), (80, 24), (120, 40), (81, 25), (200, 60), (80, 50), (160, 24)]
TOO_SMALL = [(1, 1), (2, 40), (100, 2), (79, 23), (30, 10)]


def furnish(run, folder):
    """Give the home a pack and imported hands."""
    run("pack", "add", pack_file(folder, call("AA", 'note = "[/b]"'), top='lesson = "[/b]"'))
    with Database.open() as database:
        import_text(database, HANDS)
        correct(database, read_tournaments(database)[0], {"payouts": "65,35", "final_table": "yes"})


class Monkey:
    def __init__(self, user, seed):
        self.user, self.app, self.random = user, user.app, random.Random(seed)
        self.done, self.seen = [], set()

    def press(self, key):
        self.app.post_message(events.Key(key, key_to_character(key)))

    def resize(self, size):
        self.app._driver._size = size
        self.app.post_message(events.Resize(Size(*size), Size(*size)))

    def paste(self, text):
        self.user.paste(text)

    def click(self, x, y, *kinds):
        for kind in kinds:
            self.app.post_message(getattr(events, kind)(None, x, y, 0, 0, 1, False, False, False))

    async def follow(self, route):
        await self.user.waits()
        for key in route.split():
            self.press(key)
            await self.user.waits()

    async def see_the_end(self):
        await self.user.until(lambda: not self.app.is_running)

    def do(self, name, *arguments):
        self.done.append((type(self.app.screen).__name__, name, *arguments))
        getattr(self, name)(*arguments)

    async def step(self):
        choice, roll = self.random.choice, self.random.random()
        self.seen.add(type(self.app.screen).__name__)
        keys = choice([KEYS, list(self.app.screen.active_bindings)])
        keys = [key for key in keys if key not in ("ctrl+c", "ctrl+q", "slash", "q", "Q")]
        if self.random.random() < 0.9:  # Or most of the time is spent in these.
            keys = [key for key in keys if key not in ASIDES]
        back = ["q", "escape"] if len(self.app.screen_stack) > 2 else []
        keys = [key for key in keys if back or key != "escape"] or ["x"]
        width, height = self.app.size
        if roll < 0.5:
            self.do("press", choice(keys))
        elif roll < 0.62:
            for _ in range(self.random.randint(2, 8)):
                self.do("press", choice(keys + back))
        elif roll < 0.68:
            for key in [choice(keys)] * 3:
                self.do("press", key)
        elif roll < 0.82:
            kinds = choice([("MouseDown", "MouseUp")] * 3 + [("MouseMove", "MouseScrollDown")])
            self.do("click", choice(range(width)), choice(range(height)), *kinds)
        elif roll < 0.9:
            self.do("paste", choice(PASTES))
        else:
            self.do("resize", choice(TOO_SMALL))
            await asyncio.sleep(choice([0, 0.05]))
            self.do("press", choice(keys))
            self.do("resize", choice(SIZES))
        await asyncio.sleep(choice([0, 0.01, 0.03, 0.06]))


def let_loose(route, seed, steps):
    """Press the route's keys from the home screen, then play. A crash is raised, with the moves."""

    monkeys = []

    async def script(user):
        monkeys.append(monkey := Monkey(user, f"{route} {seed}"))
        await monkey.follow(route)
        for _ in range(steps):
            if user.app.return_code is not None:
                break
            await monkey.step()
        monkey.press("ctrl+c")
        await monkey.see_the_end()
        return monkey

    try:
        return play(HomeScreen(), script)
    except Exception as error:
        for monkey in monkeys:
            error.add_note(f"Last moves: {[str(each)[:80] for each in monkey.done[-10:]]}")
        raise
