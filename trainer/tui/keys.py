"""Declaring a screen's keys, and listing them for its help and the command palette."""

from collections.abc import Iterator
from dataclasses import replace

from textual.binding import Binding, BindingType
from textual.dom import DOMNode


def bindings(*declared: Binding) -> list[BindingType]:
    """For a class's `BINDINGS`. Each letter is bound with Caps Lock on as well."""
    return [replace(each, key=_with_capitals(each.key)) for each in declared]


def _with_capitals(keys: str) -> str:
    letters = (key for key in keys.split(",") if len(key) == 1 and key.islower())
    return ",".join([keys, *map(str.upper, letters)])


def panel_key(keys: str, action: str, tooltip: str = "", shown: str | None = None) -> Binding:
    """A key that a panel shows, in place of the key bar."""
    return Binding(keys, action, show=False, tooltip=tooltip, key_display=shown)


def both_ways(
    forward: str, back: str, action: str, label: str, shown: str, tooltip: str = ""
) -> tuple[Binding, Binding]:
    """Keys for an action that takes a step of 1 or -1. They come before any widget's."""
    return (
        Binding(forward, f"{action}(1)", label, key_display=shown, priority=True, tooltip=tooltip),
        Binding(back, f"{action}(-1)", show=False, priority=True),
    )


def bindings_of(kind: type[DOMNode]) -> Iterator[Binding]:
    """Those that this app declares, a class's own before those that it inherits."""
    taken: set[str] = set()
    for parent in kind.__mro__:
        if parent.__module__.startswith("trainer."):
            declared = list(Binding.make_bindings(vars(parent).get("BINDINGS", ())))
            yield from (binding for binding in declared if binding.key not in taken)
            taken.update(binding.key for binding in declared)


def described_keys(screen: DOMNode) -> list[Binding]:
    """One for each action that has words, whether or not the key bar has room for it."""
    keys: dict[tuple[type[DOMNode], str], Binding] = {}
    shown = (each for each in screen.query("*") if all(n.display for n in each.ancestors_with_self))
    for kind in dict.fromkeys(map(type, (*shown, screen))):
        for binding in bindings_of(kind):
            if binding.tooltip or binding.show:
                keys.setdefault((kind, binding.action), binding)
    return list(dict.fromkeys(keys.values()))
