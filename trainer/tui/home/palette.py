"""What the command palette offers: the screen's actions, every screen, the themes and the terms."""

from collections.abc import Iterator
from functools import partial
from textwrap import shorten

from textual.command import SimpleCommand

from trainer.store.settings import THEMES
from trainer.training.explaining.glossary import glossary
from trainer.tui.app import PushfoldApp
from trainer.tui.calculators.menu import CALCULATORS
from trainer.tui.home.menu import MENU, MORE, PLAN_ENTRY
from trainer.tui.home.screen import HomeScreen
from trainer.tui.keys import bindings_of, described_keys
from trainer.tui.lazy import Opener, lazy_screen
from trainer.tui.screens.base import BaseScreen

_OFF_THE_MENU = (
    ("Import hands", "Read hand histories from files", "history.import_hands:ImportScreen"),
    ("Winnings", "Actual, and adjusted for all-in luck", "history.winnings:WinningsScreen"),
    ("Welcome", "A minute's tour of ICM and the keys", "plan.welcome:WelcomeScreen"),
)


def commands(screen: BaseScreen) -> Iterator[SimpleCommand]:
    app = screen.pushfold
    # The home screen's actions are the screens below.
    if not isinstance(screen, HomeScreen):
        yield from _actions(screen)
        yield SimpleCommand("Home", app.show_home, "Today's plan and the menu")
    for entry in (PLAN_ENTRY, *MENU, *MORE):
        yield SimpleCommand(entry.title, partial(_from_home, app, entry.screen), entry.summary)
    for each in CALCULATORS:
        opens = partial(app.open, each.screen)
        yield SimpleCommand(f"Calculator: {each.title}", opens, each.summary)
    for title, summary, name in _OFF_THE_MENU:
        yield SimpleCommand(title, partial(app.open, lazy_screen(name)), summary)
    for theme in THEMES:
        yield SimpleCommand(f"Theme: {theme}", partial(app.choose_theme, theme), "Kept next time")
    if isinstance(screen, HomeScreen):
        yield SimpleCommand("Help", screen.action_help, "The keys of this screen")
        yield SimpleCommand("Glossary", screen.action_glossary, "All the terms")
    yield SimpleCommand("Quit", app.exit, "Close pushfold")
    for term in glossary():
        meaning = shorten(term.meaning, 72, placeholder="...")
        yield SimpleCommand(f"Term: {term.name}", partial(screen.show_term, term), meaning)


def _actions(screen: BaseScreen) -> Iterator[SimpleCommand]:
    # An action waits for the screen to be painted again: a drill takes no answer before that.
    later = partial(screen.call_later, screen.call_after_refresh)
    own = set(bindings_of(type(screen)))
    working = {each.binding.action for each in screen.active_bindings.values()} - {"commands"}
    for key in described_keys(screen):
        if key in own and key.action in working:
            run = partial(later, screen.app.run_action, key.action, screen)
            shown = f"Key: {screen.app.get_key_display(key)}"
            if key.description and key.tooltip not in ("", key.description):
                yield SimpleCommand(key.description, run, f"{key.tooltip}. {shown}")
            else:
                yield SimpleCommand(key.description or key.tooltip, run, shown)


def _from_home(app: PushfoldApp, screen: Opener) -> None:
    """What is open is left first, so that a plan or pack is never being played twice over."""
    app.show_home()
    app.open(screen)
