"""The line at the top of every screen and the line of keys at the bottom."""

from textual.content import Content
from textual.widget import Widget

from trainer.tui.text import KEY, key_label, plain, spread


class TitleBar(Widget):
    DEFAULT_CSS = "TitleBar { dock: top; height: 1; padding: 0 1; background: $panel; }"

    def on_mount(self) -> None:
        self.watch(self.screen, "title", self._redraw)
        self.watch(self.screen, "sub_title", self._redraw)

    def _redraw(self) -> None:
        self.refresh()

    def render(self) -> Content:
        title = Content.assemble(("pushfold", KEY), "  ", plain(self.screen.title or "", "bold"))
        return spread(title, plain(self.screen.sub_title or ""), self.size.width)


class KeyBar(Widget):
    """The keys that work now. One line of text, so that changing it costs no layout."""

    DEFAULT_CSS = "KeyBar { dock: bottom; height: 1; padding-left: 1; background: $panel; }"
    EVERYWHERE = ("commands", "glossary", "help", "leave")

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        keys: dict[str, Content] = {}
        for _, binding, enabled, _ in self.screen.active_bindings.values():
            if binding.show and enabled and binding.action not in keys:
                shown = self.app.get_key_display(binding)
                keys[binding.action] = key_label(binding.key, binding.description, shown=shown)
        last = [keys.pop(action) for action in self.EVERYWHERE if action in keys]
        own, gap, width = list(keys.values()), Content("   "), self.size.width

        def crowded() -> bool:
            return gap.join(own + last).cell_length > width

        if crowded():
            gap = Content("  ")
        # Whole keys give way, as help lists them all: the palette and the glossary go first.
        while crowded() and len(last) > 2:
            del last[0]
        if crowded():
            gap = Content(" ")
        while crowded() and len(last) > 1:
            del last[-1]
        while crowded() and own:
            own.pop()
        # The margin on the right is kept only where no key needs it.
        filled = gap.join(own + last).cell_length
        return spread(gap.join(own), gap.join(last), max(width - 1, filled))
