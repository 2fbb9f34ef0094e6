import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from trainer.packs.library import open_pack
from trainer.packs.page.document import write_page

expect.set_options(timeout=20_000)

# Otherwise each window starts processes for an address bar that nobody sees. This list of features
# replaces Playwright's own, so it repeats those that would use the network.
LEAN = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=MediaRouter,DialMediaRouteProvider,OptimizationHints,Translate,"
    "PaintHolding,SpareRendererForSitePerProcess,PreloadTopChromeWebUI,InitialWebUI,"
    "WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
]


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if chromium is None:
        give_up = pytest.fail if os.environ.get("PUSHFOLD_NEED_BROWSER") else pytest.skip
        give_up("the students' page is not tested in a browser: chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=LEAN)


@pytest.fixture
def visit(browser):
    """Open a pack's page. An error in its script, or anything that it fetches, fails the test."""
    faults, contexts = [], []

    def open_page(pack_path, before="", roster=None, **device):
        path = pack_path.with_suffix(".html")
        if not path.exists():
            write_page(open_pack(str(pack_path)), path, roster=roster)
        contexts.append(browser.new_context(reduced_motion="reduce", offline=True, **device))
        page = contexts[-1].new_page()
        page.add_init_script(before)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda sent: sent.url == path.as_uri() or faults.append(sent.url))
        page.goto(path.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
