"""Small packs, and result files of either format from students who played them."""

from functools import cache

from trainer.packs.classes import format_1
from trainer.packs.classes.result import Reply, ResultFile, Sitting, fingerprint
from trainer.packs.dealing import deal_item, put
from trainer.packs.reading.files import parse_pack

DEFAULTS = """[defaults]
payouts = [65, 35]
blinds = [150, 300]
"""
CALLING = 'stacks = [3000, 3000, 3000]\nhero = "BB"\nall_in = ["SB"]\n'


def calling(hand, more=""):
    """A spot at which AA and KK call, and 72o and 32o fold."""
    return f'{CALLING}hand = "{hand}"\n{more}'


def pack_text(*spots, title="Week 1"):
    return f'format = 1\ntitle = "{title}"\n{DEFAULTS}' + "".join(f"[[spot]]\n{s}\n" for s in spots)


def pack_of(*spots, title="Week 1"):
    return parse_pack(pack_text(*spots, title=title), "week.toml")


def dealt_in_format(pack, index, whole):
    if whole:
        return deal_item(pack, index)
    place = pack.places[index + 1]
    return put(place.item, format_1._deal(place))


@cache
def asked(pack, index, whole=True):
    dealt = dealt_in_format(pack, index, whole)
    return dealt.question, dealt.asking


def result(pack, responses, name="Ana", whole=True, questions=None):
    """Unless `whole`, it has only the fingerprints of format 1."""
    questions = tuple(questions or (asked(pack, index, whole) for index in range(len(responses))))
    replies = tuple(
        Reply(number, fingerprint(question, asking.way), response)
        for number, ((question, asking), response) in enumerate(
            zip(questions, responses, strict=True), 1
        )
    )
    record = {"out_of": pack.size, "shown": tuple(range(len(replies)))} if whole else {}
    sitting = Sitting(f"{name} {pack.version}", pack.version, "2026-03-02", replies, **record)
    kept = questions if whole else ()
    return ResultFile(name, "2026-03-02", pack.id, pack.title, (sitting,), questions=kept)
