import re
from pathlib import Path

import pytest

from trainer.cli import COMMANDS
from trainer.cli.packs.group import SUBCOMMANDS

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page):
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{path.name}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    assert {page.resolve() for page in PAGES} <= {path for path, _ in links(README)}


def test_the_table_of_commands_has_every_command_and_no_other():
    text = prose(ROOT / "docs" / "commands.md")
    assert set(re.findall(r"\[`pushfold ([\w-]+)`\]", text)) == set(COMMANDS)
    pack_row = next(line for line in text.splitlines() if "[`pushfold pack`]" in line)
    assert set(re.findall(r"`(\w+)`", pack_row)) == set(SUBCOMMANDS)


def test_every_file_that_the_map_of_the_code_names_exists():
    named = re.findall(r"`([\w./]+(?:/|\.py))`", prose(ROOT / "docs" / "code.md"))
    assert named
    folders = (ROOT, ROOT / "trainer")
    assert [name for name in named if not any((at / name).exists() for at in folders)] == []
