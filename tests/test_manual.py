import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.solved_once import solved_once  # noqa: F401
from tests.tui.history.test_review_screens import hand
from trainer.cli import COMMANDS
from trainer.packs.attempts import PackRef
from trainer.packs.dealing import deal_item
from trainer.packs.reading.files import read_pack
from trainer.store.database import Database
from trainer.training.answer import Answer, WayOfAsking
from trainer.training.progress.log import record_answer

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


def examples(name, language):
    text = (ROOT / "docs" / name).read_text(encoding="utf-8")
    return "\n".join(re.findall(rf"```{language}\n(.*?)```", text, flags=re.DOTALL))


def commands(name):
    lines = examples(name, "sh").splitlines()
    return [shlex.split(line)[1:] for line in lines if line.startswith("pushfold ")]


def miss_first_question(file):
    pack = read_pack(Path(file))
    asking = WayOfAsking(source="pack", ref=PackRef(pack.id, pack.version, "first", 0).text)
    with Database.open() as database:
        question = deal_item(pack, 0).question
        worst = max(question.responses, key=question.cost)
        record_answer(database, Answer(question, asking, worst, question.cost_bb(worst), 0, 1))


def collect_results(file):
    for folder in ("results", "spring"):
        Path(folder).mkdir()
        for handed_in in (file, *Path().glob("result-*.json")):
            shutil.copy(handed_in, folder)


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{path.name}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_every_page_can_be_reached_from_the_readme():
    reached = [README.resolve()]
    for page in reached:
        reached += {path for path, _ in links(page) if path.suffix == ".md"} - set(reached)
    assert {page.resolve() for page in PAGES} <= set(reached)


def test_every_command_that_is_named_exists():
    text = "\n".join(page.read_text(encoding="utf-8") for page in [README, *PAGES])
    named = set(re.findall(r"`pushfold ([a-z][a-z-]*)", text))
    assert named
    assert named <= set(COMMANDS)


@pytest.mark.parametrize("language", ["toml", "csv"])
def test_the_example_packs_state_the_right_answers(run, tmp_path, language):
    pack = tmp_path / f"example.{language}"
    pack.write_text(examples("pack-format.md", language), encoding="utf-8")
    checked = json.loads(run("pack", "check", pack, "--json").stdout)
    assert checked["warnings"] == []
    noted = [question for question in checked["questions"] if question["note"]]
    said = [{"Fold": "fold", "Shove": "all-in"}[each["note"].split(":")[0]] for each in noted]
    assert len(said) == 2
    assert [question["right"] for question in noted] == [[action] for action in said]


@pytest.mark.parametrize("name", [page.name for page in PAGES if commands(page.name)])
def test_the_example_commands_run(run, tmp_path, monkeypatch, name):
    """In the page's order, in one folder. Those that open the app stop just before it."""
    monkeypatch.chdir(tmp_path)
    Path("class.csv").write_text("Name\nAna Lima\n", encoding="utf-8")
    Path("last-night").mkdir()
    Path("last-night/hands.txt").write_text(hand(1, "As Ad"), encoding="utf-8")
    shutil.copytree("last-night", "ana-hands")
    for words in commands(name):
        if words[:2] == ["pack", "export"]:
            miss_first_question(words[2])
        result = run(*words)
        assert result.exit_code == 0 or "needs a terminal" in result.stderr, (words, result.stderr)
        if words[:2] == ["pack", "export"]:
            collect_results(words[2])


def test_every_file_that_the_map_of_the_code_names_exists():
    named = re.findall(r"`([\w./]+(?:/|\.py))`", prose(ROOT / "docs" / "code.md"))
    assert named
    folders = (ROOT, ROOT / "trainer")
    assert [name for name in named if not any((at / name).exists() for at in folders)] == []
