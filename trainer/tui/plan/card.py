"""Today's plan at a glance: how far along it is, and what is left."""

from textual.content import Content

from trainer.plan.today import Plan
from trainer.tui import glyphs
from trainer.tui.text import KEY, MUTED, key_label, meter, spread


def _yes_or_no(question: str, yes: str) -> Content:
    return Content("   ").join([Content(question), key_label("y", yes), key_label("n", "No")])


INVITATION = _yes_or_no("Are you new to ICM?", "Yes, begin with the course")
GAMES_INVITATION = _yes_or_no("Keep to the games that you play?", "Yes, choose them")


def plan_card(plan: Plan, width: int) -> Content:
    """Three lines: what Enter does, a bar, and the parts to come."""
    done = plan.done.total()
    if plan.finished:
        extra = f", and {done - plan.length} more" if done > plan.length else ""
        state = Content.styled(f"{glyphs.RIGHT} Done for today{extra}", "bold $text-success")
        action = f"Play {plan.length} more"
    else:
        state = Content(f"{done} of {plan.length} answered")
        action = "Resume today's plan" if done else "Start today's plan"
    lines = (
        spread(Content.assemble(("Enter  ", KEY), (action, "bold")), state, width),
        meter(min(1, done / plan.length), "success" if plan.finished else "accent", width),
        Content.styled(_parts(plan), MUTED),
    )
    return Content("\n").join(lines)


def _parts(plan: Plan) -> str:
    left = plan.left
    counts = (
        (left["review"], "review" if left["review"] == 1 else "reviews"),
        (left["course"], "from the course"),
        (left["weak"], "mixed" if plan.nothing_answered else "on your weakest areas"),
        (left["new"], "new"),
    )
    parts = [f"{count} {name}" for count, name in counts if count]
    if left["course"] and not left["weak"] + left["new"]:
        next_pack, _ = plan.course[0]
        parts[-1] += f": {next_pack.title}"
    return glyphs.SEPARATOR.join(parts)
