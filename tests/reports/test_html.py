import pytest

from trainer.errors import PushfoldError
from trainer.reports import html


def test_text_stays_text_wherever_it_goes():
    text = '"><script>&'
    page = html.page(text, text, html.table([text], [[text]]), html.bar(0.5, text))
    assert "<script>" not in page
    assert page.count("&quot;&gt;&lt;script&gt;&amp;") == 6


def test_a_bar_stays_inside_its_box():
    assert html.bar(-3, "") == html.bar(0, "") != html.bar(0.5, "")
    assert html.bar(9, "") == html.bar(1, "")


def test_a_new_page_never_replaces_a_file(tmp_path):
    paths = [html.write_new_page(tmp_path / "a.html", text) for text in "♠♥♦"]
    assert [path.name for path in paths] == ["a.html", "a-2.html", "a-3.html"]
    assert [path.read_text(encoding="utf-8") for path in paths] == list("♠♥♦")


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(PushfoldError, match=r"can't write .*gone"):
        html.write_new_page(tmp_path / "gone" / "a.html", "")
