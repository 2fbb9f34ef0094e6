from tests.tui.playing import play
from trainer.packs.attempts import PackRef
from trainer.packs.classes.result import parse_result
from trainer.packs.library import built_in_packs, deal_ref
from trainer.store.database import Database
from trainer.training.answer import Answer
from trainer.training.progress.log import record_answer
from trainer.tui.packs.library import LibraryScreen


def test_the_library_exports_a_result_once_it_has_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pack = built_in_packs()[0]
    dealt = deal_ref(pack, PackRef(pack.id, pack.version, "a", 0))

    async def script(user):
        await user.waits()
        await user.sees("Your name", after=["ctrl+s"])
        await user.sees("needs your name", after=["enter"])
        assert "needs your name" in user.screen.form.row("name").error
        await user.sees("Send this file", after=["E", "v", "e", "enter"])

    with Database.open() as database:
        record_answer(database, Answer(dealt.question, dealt.asking, "fold", 0, 1, 1))
    play(LibraryScreen(), script)
    (file,) = tmp_path.glob("result-*-eve.json")
    result = parse_result(file.read_text(encoding="utf-8"))
    assert (result.name, result.attempts[0].answers[0].response) == ("Eve", "fold")
