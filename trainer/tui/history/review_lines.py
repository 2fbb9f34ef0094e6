"""The words of the list of decisions from real play."""

from collections import Counter
from collections.abc import Sequence
from textwrap import shorten

from textual.content import Content

from trainer.history.hands.hand import Hand
from trainer.history.review.faced import DEEPER, NO_DECISION, OUTSIDE_THE_MODEL
from trainer.history.review.reviewed import Reviewed
from trainer.history.sites.transcript import Skipped
from trainer.history.tournaments.tournament import Tournament
from trainer.history.tournaments.valuing import EARLY, NO_FIELD, ladder_text
from trainer.text.figures import counted, money
from trainer.training.dealing.filters import depth_of
from trainer.tui import glyphs
from trainer.tui.text import KEY, MUTED, card_faces, column, plain

HEADINGS = (
    f"{'Verdict':12}{'Cost':>9}{'(bb)':>7}  {'Hand':9}{'Seat':5}Depth {'Facing':13}You   Best"
)
_GROUPS = {
    OUTSIDE_THE_MODEL: OUTSIDE_THE_MODEL,
    DEEPER: "too deep",
    NO_DECISION: "with no decision",
}


def decision_line(reviewed: Reviewed) -> Content:
    question = reviewed.question
    if reviewed.query:
        mark, style = "?", "$text-warning"
    elif reviewed.too_close:
        mark, style = "~", MUTED
    elif reviewed.mistake:
        mark, style = glyphs.WRONG, "$text-error"
    else:
        mark, style = glyphs.RIGHT, "$text-success"
    cards, cost, in_bb, best = question.cards, "", "", ""
    if reviewed.mistake or reviewed.needs_icm:
        cost, in_bb, best = reviewed.cost_text, reviewed.cost_bb_text, reviewed.best_word
    return Content.assemble(
        column(f"{mark} {reviewed.verdict}", 13, style),
        # Chips are never shown as an amount here, where they could be taken for money.
        (f"{'chips':>8}", MUTED) if reviewed.in_chips else (f"{cost:>8}", "bold"),
        (f"{in_bb:>7}  ", "bold"),
        card_faces(cards if cards[0] == question.hand[0] else cards[2:] + cards[:2]),
        f" {reviewed.position:6}{depth_of(question):4.1f} ",
        column(reviewed.action, 13),
        f"{reviewed.played_word:6}{best}",
    )


def about(
    tournament: Tournament | None, hand: Hand | None, chosen: Reviewed | None
) -> list[Content]:
    """The three lines under the list."""
    if not tournament:
        return [Content("")] * 3
    where = [shorten(tournament.name, 24, placeholder=glyphs.ELLIPSIS)]
    if chosen and tournament.has_bounties:
        where.append("bounties counted" if chosen.faced.spot.bounties else "bounties left out")
    if chosen and chosen.faced.spot.field:
        rough = "about " * ("field" in chosen.faced.estimated)
        where.append(f"{rough}{chosen.faced.spot.players:,} left")
    if hand:
        where += filter(None, (f"hand {hand.id}", hand.time[:10]))
    prizes = plain(ladder_text(tournament) or f"Payouts: {tournament.payouts_text}", MUTED)
    return [
        plain(glyphs.SEPARATOR.join(where), MUTED),
        _for_chips(chosen) if chosen and chosen.in_chips else prizes,
        _basis(chosen) if chosen else Content(""),
    ]


def _for_chips(reviewed: Reviewed) -> Content:
    """What is missing for a grade in prize money, and how to give it."""
    if EARLY in reviewed.faced.notes:
        return plain(EARLY, MUTED)
    missing = "who is left" if NO_FIELD in reviewed.faced.notes else "the payouts"
    return Content.assemble(
        ("Graded for chips. ", "$text-warning"),
        "For the ICM answer, press ",
        ("e", KEY),
        f" and give {missing}.",
    )


def _basis(reviewed: Reviewed) -> Content:
    """What makes the grade less sure, if anything does."""
    if reviewed.size_note:
        return plain(reviewed.size_note)
    if reviewed.solved.is_defensible:
        return plain("Right under other likely figures, so no mistake. Press e to give them.")
    if not reviewed.solved.assumed:
        within = "An estimate: within" if reviewed.solved.is_estimate else "Within"
        margin = f"{within} {reviewed.margin:.2f} bb of the best counts as right."
        return plain(margin if reviewed.margin_note else "", MUTED)
    guess = reviewed.solved.assumed[0]
    seat = reviewed.faced.menu.line[guess.turn].seat
    whose = "your" if seat == reviewed.question.seat else f"{reviewed.hand.positions[seat]}'s"
    return Content.assemble(("s", KEY), f" changes the guess at {whose} range: {guess.text}")


def tally(decisions: Sequence[Reviewed]) -> Content:
    """What was lost in prize money is never added to what was lost in chips."""
    lines = []
    for in_chips, name, unit in ((False, "For prizes", "bb's worth"), (True, "For chips", "bb")):
        alike = [each for each in decisions if each.in_chips == in_chips]
        mistakes = [each for each in alike if each.mistake]
        lost = money(sum(each.cost_bb for each in mistakes), "", 1)
        parts = [
            counted(len(alike), "decision"),
            counted(len(mistakes), "mistake") + (f" costing {lost} {unit}" if mistakes else ""),
        ]
        if spared := sum(each.needs_icm for each in alike):
            parts.append(f"{spared:,} in doubt")
        if alike:
            lines.append(f"{name}: {glyphs.SEPARATOR.join(parts)}")
    return Content.styled("\n".join(lines) or "0 decisions", "bold")


def left_out(skipped: Sequence[Skipped]) -> Content:
    """How many were not graded, by the kind of reason."""
    counts = Counter(
        next((name for start, name in _GROUPS.items() if each.reason.startswith(start)), "other")
        for each in skipped
    )
    parts = ", ".join(f"{count:,} {name}" for name, count in counts.most_common())
    return Content.assemble(("Not graded: ", MUTED), parts) if parts else Content("")
