"""What was left out, and why."""

from collections.abc import Iterable

from textual.content import Content

from trainer.history.sites.transcript import Skipped, places_by_reason
from trainer.tui.text import MUTED, plain

_MOST = 100
"""Reasons, and places for each. Laying out more would hold up the screen."""


def skipped_text(skipped: Iterable[Skipped]) -> Content:
    """The commonest reason first, each above its places."""
    places = places_by_reason(skipped)
    reasons = sorted(places, key=lambda reason: -len(places[reason]))
    lines = []
    for reason in reasons[:_MOST]:
        found = places[reason]
        lines.append(plain(f"{reason[:1].upper()}{reason[1:]} ({len(found):,})", "$text-warning"))
        lines += [plain(f"  {place}", MUTED) for place in found[:_MOST]]
        if len(found) > _MOST:
            lines.append(plain(f"  and {len(found) - _MOST:,} more", MUTED))
    if rest := sum(len(places[reason]) for reason in reasons[_MOST:]):
        lines.append(plain(f"And {rest:,} for other reasons", "$text-warning"))
    return Content("\n").join(lines)
