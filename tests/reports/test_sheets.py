from trainer.reports import html
from trainer.reports.sheets import Sheet


def test_figures_line_up_beside_wide_and_unclean_names():
    rows = [("Name", "Score"), ("王小明", "5%"), ("\x1b[31mAnn\n", "100%")]
    assert Sheet("", rows).table == ["Name    Score", "王小明     5%", "Ann      100%"]


def test_prose_wraps_to_the_terminal_and_loses_no_word():
    words = [f"word{number}" for number in range(40)]
    table = Sheet("", [("#", "Note", "By"), ("1", " ".join(words), "2.5")], prose=[1]).table
    assert max(map(len, table)) < 80
    assert [word for line in table for word in line.split() if "word" in word] == words


def test_a_page_shows_the_same_sheet_as_text():
    sheet = Sheet("<Class>", [("Name", "Score"), ("<b>\u202e", "50%")], ["A & B"], bars=[0.5])
    markup = html.section(sheet).markup
    assert markup.startswith("<h2>&lt;Class&gt;</h2>")
    assert '<td>&lt;b&gt;</td><td class="figure">50%</td><td><svg' in markup
    assert markup.endswith('<p class="note">A &amp; B</p>')
