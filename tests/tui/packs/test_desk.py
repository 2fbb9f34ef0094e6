from tests.packs.played import result
from tests.packs.written import call, pack_file
from tests.tui.playing import play
from trainer.packs.reading.files import read_pack
from trainer.tui.packs.desk import DeskScreen
from trainer.tui.packs.library import LibraryScreen
from trainer.tui.packs.pack import PackScreen


def test_a_coach_mends_a_pack_then_prints_sends_and_adds_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pack_file(tmp_path, call("[b]AZ"))

    async def do(user, key, words, typing=""):
        await user.sees("Enter goes ahead", after=[key])
        user.paste(typing)
        await user.waits()
        return await user.sees(words, after=["enter"])

    async def back(user):
        await user.sees("Add to library", after=["escape"])

    async def script(user):
        await user.sees("Worksheet", after=["e"])
        assert "[b]AZ" in await do(user, "c", "spot 1", "week.toml")
        pack_file(tmp_path, call("AA", 'answer = "fold"'))
        await user.sees("stated answer is fold", after=["enter"])
        await user.sees("AA in BB", after=["pagedown"])
        for key, words in (("s", "Wrote"), ("p", "Wrote"), ("a", "Added Week one")):
            await back(user)
            await do(user, key, words)

    play(LibraryScreen(), script)
    assert "Answer key" in (tmp_path / "week-one-worksheet.html").read_text(encoding="utf-8")
    assert "<script" in (tmp_path / "week-one.html").read_text(encoding="utf-8")


def test_the_report_finds_the_pack_among_the_results(tmp_path):
    handed_in = result(read_pack(pack_file(tmp_path, call("AA"))), ["fold"], name="Zoë")
    (tmp_path / "zoe.json").write_text(handed_in.text, encoding="utf-8")

    async def script(user):
        await user.sees("this is needed", after=["r", "enter"])
        user.screen.form.fill({"results": str(tmp_path), "save": str(tmp_path / "marks.csv")})
        await user.sees("Wrote", after=["enter"])

    play(DeskScreen(), script)
    assert "Zoë" in (tmp_path / "marks.csv").read_text(encoding="utf-8-sig")


def test_a_pack_with_percent_beside_money_opens_on_its_warning(tmp_path):
    pack = read_pack(pack_file(tmp_path, call("AA", 'payouts = "65% 35%"\nbounties = "$5"')))

    async def script(user):
        assert "Warning" in await user.sees("Press space to start")

    play(PackScreen(pack), script)


def test_next_weeks_pack_is_written_from_the_desk(tmp_path):
    handed_in = result(read_pack(pack_file(tmp_path, call("AA"))), ["fold"])
    (tmp_path / "ana.json").write_text(handed_in.text, encoding="utf-8")

    async def script(user):
        await user.sees("hand histories", after=["x"])
        user.screen.form.fill({"results": str(tmp_path), "save": str(tmp_path / "two")})
        await user.sees("1 of 1 missed it", after=["enter"])

    play(DeskScreen(), script)
    assert read_pack(tmp_path / "two.xlsx").spots[0].hands == ("AA",)
