"""A line of a form, described without widgets so that any feature can declare one."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field


@dataclass(frozen=True)
class FormField:
    key: str
    """Names its text among the form's values, and is the `field` of an `InputError` about it."""
    label: str
    hint: str = ""
    _: KW_ONLY
    default: str = ""
    placeholder: str = ""
    """Shown while nothing is typed."""
    options: Mapping[str, str] = field(default_factory=dict)
    """The label of each value to choose from. A field with none is typed in."""
    is_list: bool = False
    """A column pasted from a spreadsheet is taken whole."""
    apart: bool = False
    """A blank line comes before it."""
    aside: bool = False
    """It only helps to fill or save the form, and is left out of the form's values."""
