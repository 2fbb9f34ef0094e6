"""A coach's lesson or note, in as much Markdown as is safe on paper and offline."""

from markdown_it import MarkdownIt

from trainer.reports.html import Html, tag
from trainer.text.cleaning import harmless

# HTML, images and links are left as they were typed, and so is `> 50%`, which is no quotation.
_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["emphasis", "backticks", "escape", "newline", "heading", "list", "table", "hr"]
)


def markdown(text: str) -> Html:
    r"""
    >>> markdown("**Fold** <b>").markup
    '<div class="lesson"><p><strong>Fold</strong> &lt;b&gt;</p>\n</div>'
    """
    return tag("div", Html(_MARKDOWN.render(harmless(text))), style="lesson")
