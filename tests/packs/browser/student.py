"""What a student does on the page, and what the coach then makes of it."""

import json
import re

from tests.packs.written import call
from trainer.packs.classes.chat import parts_in, unpack
from trainer.packs.classes.result import parse_result
from trainer.packs.dealing import deal_item
from trainer.packs.library import open_pack
from trainer.training.ways.prepare import prepare

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
MARKUP = "</script></template><img src=x onerror=alert(1)><!-- $title"
EVERY_WAY = (
    call("AA", f'note = "**Aces** {MARKUP}"'),
    call("", 'ask = "paint"'),
    call("AJo", 'ask = "estimate"'),
    call("KTo", 'ask = "change"'),
)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def wake(page):
    """Skip the moment for which whatever is new is deaf."""
    page.evaluate("document.body.classList.remove('deaf')")


def tap(page, name):
    wake(page)
    page.get_by_role("button", name=re.compile(f"^{name}")).tap()


def drag_finger(page, first, last):
    wake(page)
    page.locator(f"#hand-{last}").evaluate("cell => cell.scrollIntoView({block: 'center'})")
    boxes = (page.locator(f"#hand-{hand}").bounding_box() for hand in (first, last))
    swipe(page, *((box["x"] + 12, box["y"] + 12) for box in boxes))


def swipe(page, start, *path):
    screen = page.context.new_cdp_session(page)
    for kind, points in (("Start", [start]), *(("Move", [each]) for each in path), ("End", [])):
        touches = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})


def painted(page):
    return page.locator("td[aria-selected=true]")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def saved(page, folder):
    page.get_by_label("Your name").fill("José García")
    with page.expect_download() as download:
        press(page, "Enter")
    path = folder / "in" / download.value.suggested_filename
    download.value.save_as(path)
    return path


def responses(text):
    pasted, _ = unpack((None, part) for part in parts_in(text))
    result = parse_result(pasted[0][1] if pasted else text)
    return [{each.question: each.response for each in one.answers} for one in result.attempts]


def graded(run, pack_path):
    ran = run("pack", "report", pack_path, pack_path.parent / "in", "--json")
    assert ran.exit_code == 0, ran.stderr
    report = json.loads(ran.stdout)
    assert report["notices"] == []
    (student,) = report["students"]
    return student


def task_of(pack_path, index):
    return prepare(deal_item(open_pack(str(pack_path)), index))
