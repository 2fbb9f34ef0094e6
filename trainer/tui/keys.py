"""A screen's keys, as its help and the command palette list them."""

from collections.abc import Iterator

from textual.binding import Binding
from textual.dom import DOMNode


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
