"""Small packs, written as a coach would."""

from trainer.packs.reading.files import parse_pack

DEFAULTS = """
[defaults]
payouts = [50, 30, 20]
blinds = [150, 300]
ante = 25
"""
# Nobody is short, since a verdict would then solve a future hand too, which takes a second.
CALL = 'stacks = [5200, 2600, 3900, 3000]\nhero = "BB"\nall_in = ["SB"]\n'


def call(hand, more=""):
    return CALL + (f'hand = "{hand}"\n' if hand else "") + more


def pack_text(*spots, top=""):
    body = "".join(f"\n[[spot]]\n{spot}\n" for spot in spots)
    return f'format = 1\ntitle = "Week one"\n{top}\n{DEFAULTS}{body}'


def pack_of(*spots, top=""):
    return parse_pack(pack_text(*spots, top=top), "week.toml")


def pack_file(folder, *spots, top=""):
    path = folder / "week.toml"
    path.write_text(pack_text(*spots, top=top), encoding="utf-8")
    return path
