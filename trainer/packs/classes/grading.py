"""From what a class handed in to its graded attempts and assessments."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from trainer.errors import InputError
from trainer.packs.classes.asked import Asked
from trainer.packs.classes.figures import GradedAssessment, GradedAttempt, Student
from trainer.packs.classes.hand_ins import Given, HandIn, Notice, Taken
from trainer.packs.classes.marking import Marked, Script, mark_all
from trainer.packs.classes.matching import could_ask, is_well_formed
from trainer.packs.classes.recovery import Assessed, Origin
from trainer.packs.classes.versions import Overlap, overlap
from trainer.packs.pack import Pack
from trainer.solver.menu import AS_RELEASED
from trainer.solver.pool import run_jobs
from trainer.training.assessment import blueprint
from trainer.training.assessment.scoring import assess
from trainer.training.dealing.asking import CLEAR
from trainer.training.question import Question
from trainer.watch import Watch

_Source = Origin | Assessed


@dataclass
class _Sheaf:
    """A sitting on its way to being graded. All is keyed by the numbers that the student had."""

    student: str
    taken: Taken
    sources: Mapping[int, _Source]
    scripts: dict[int, Script] = field(default_factory=dict)
    marks: dict[int, Marked] = field(default_factory=dict)

    @property
    def when(self) -> str:
        what = "attempt" if self.taken.seed is None else "assessment"
        return f"in the {what} of {self.taken.started[:10]}"


def grade_class(
    pack: Pack, hand_ins: Sequence[HandIn], editions: Sequence[Pack], watch: Watch | None
) -> tuple[list[Student], list[Notice]]:
    """Those with an attempt that counts. Their assessments are for `grade_assessments`."""
    by_version: defaultdict[str, list[Taken]] = defaultdict(list)
    for hand_in in hand_ins:
        for taken in hand_in.attempts.values():
            by_version[taken.version].append(taken)
    shared = {name: overlap(pack, name, each, editions) for name, each in by_version.items()}
    origins = {name: _origins(pack, name, each) for name, each in shared.items()}
    sheaves = [
        [_Sheaf(hand_in.name, each, origins[each.version]) for each in _in_order(hand_in.attempts)]
        for hand_in in hand_ins
    ]
    _mark([sheaf for own in sheaves for sheaf in own], watch)
    students: list[Student] = []
    notices: list[Notice] = []
    for hand_in, own in zip(hand_ins, sheaves, strict=True):
        attempts = [_attempt(pack, sheaf, shared[sheaf.taken.version]) for sheaf in own]
        counted = [attempt for attempt in attempts if attempt]
        if counted:
            students.append(Student(hand_in.name, counted))
        for sheaf, attempt in zip(own, attempts, strict=True):
            common = shared[sheaf.taken.version]
            if attempt:
                notices += _doubts(sheaf, common.gone)
            else:
                notices.append(_left_out(pack, sheaf, common, "" if counted else hand_in.name))
    for version, common in shared.items():
        if version != pack.version and common.numbers:
            notices.append(_changes(pack, version, common))
    return students, list(dict.fromkeys(notices))


def grade_assessments(
    hand_ins: Sequence[HandIn], watch: Watch | None
) -> tuple[dict[str, list[GradedAssessment]], list[Notice]]:
    """By student. Those from another blueprint can't be compared, and are left out."""
    sheaves = [
        _Sheaf(hand_in.name, each, {n: Assessed(each.seed or 0, n) for n in _numbers(each)})
        for hand_in in hand_ins
        for each in _in_order(hand_in.assessments)
    ]
    _mark(sheaves, watch)
    graded = defaultdict(list)
    for sheaf in sheaves:
        if answers := list(sheaf.marks.values()):
            started, seed = sheaf.taken.started, sheaf.taken.seed or 0
            graded[sheaf.student].append(
                GradedAssessment(started, seed, len(answers), assess(answers))
            )
    return graded, [notice for sheaf in sheaves for notice in _doubts(sheaf)]


def _numbers(assessment: Taken) -> range:
    return range(1, blueprint.LENGTH + 1 if assessment.version == str(blueprint.VERSION) else 1)


def _in_order(sittings: Mapping[str, Taken]) -> list[Taken]:
    return sorted(sittings.values(), key=lambda each: each.started)


def _origins(pack: Pack, version: str, shared: Overlap) -> dict[int, Origin]:
    turns = [turn for item in pack.spots for turn in range(item.count)]
    return {
        old: Origin(pack.by_question[new - 1], version, old - 1, turns[new - 1])
        for old, new in shared.numbers.items()
    }


def _mark(sheaves: Sequence[_Sheaf], watch: Watch | None) -> None:
    answers = [
        (sheaf, number, sheaf.sources[number], given)
        for sheaf in sheaves
        for number, given in sorted(sheaf.taken.answers.items())
        if number in sheaf.sources
    ]
    wanted: defaultdict[_Source, set[str]] = defaultdict(set)
    for _, _, source, given in answers:
        if given.asked is None:
            wanted[source].add(given.fingerprint)
    share = 0.5 if wanted else 0
    found = run_jobs(_recover, list(wanted.items()), None, part(watch, 0, share))
    recovered = {source: each for source, (each, _) in zip(wanted, found, strict=True)}
    for sheaf, number, source, given in answers:
        asked = given.asked or recovered[source].get(given.fingerprint)
        if asked and _is_from(source, asked) and asked.fingerprint == given.fingerprint:
            sheaf.scripts[number] = _script(source, asked, given)
    scripts = (script for sheaf in sheaves for script in sheaf.scripts.values())
    marks = mark_all(scripts, [dealt for _, dealt in found if dealt], part(watch, share, 1))
    for sheaf in sheaves:
        sheaf.marks = {n: marks[each] for n, each in sheaf.scripts.items() if each in marks}


def _script(source: _Source, asked: Asked, given: Given) -> Script:
    """Assessments and results of format 1 are graded in the game of the first release."""
    if isinstance(source, Assessed):
        return Script(asked, given.response, AS_RELEASED, asked.way)
    item = source.item
    menu = (item.template or item).menu if given.asked else AS_RELEASED
    return Script(asked, given.response, menu, item.way, item.allowed_hands)


def part(watch: Watch | None, start: float, end: float) -> Watch | None:
    """For a stage that takes the work from one fraction to another."""
    return None if watch is None else lambda done: watch(start + done * (end - start))


def _recover(_: None, job: tuple[_Source, set[str]]) -> tuple[dict[str, Asked], Question | None]:
    """With the question that was solved on the way, which is nearly always the one asked."""
    source, wanted = job
    found = source.recover(wanted)
    return found, source.first_choice.question if isinstance(source, Origin) else None


def _is_from(source: _Source, asked: Asked) -> bool:
    if isinstance(source, Origin):
        return could_ask(source.item, asked)
    slot, spot = source.slot, asked.table
    return (
        is_well_formed(asked)
        and asked.way == slot.skill.asking.way
        and asked.structure in slot.structures
        and not (spot.fgs or spot.field or spot.locks)
    )


def _attempt(pack: Pack, sheaf: _Sheaf, shared: Overlap) -> GradedAttempt | None:
    """None if it is of another version, and none of it counts."""
    answers = dict(sorted((shared.numbers[old], mark) for old, mark in sheaf.marks.items()))
    if sheaf.taken.version == pack.version:
        return GradedAttempt(sheaf.taken.started, answers, pack.size)
    # An answer that doesn't fit may be to a question that was mended in a way that only solving
    # shows, so it is not held against the student.
    unfit = sheaf.taken.answers.keys() - sheaf.marks.keys()
    kept = {new for old, new in shared.numbers.items() if old not in unfit}
    excused = tuple(number for number in range(1, pack.size + 1) if number not in kept)
    return GradedAttempt(sheaf.taken.started, answers, len(kept), excused) if answers else None


def _doubts(sheaf: _Sheaf, gone: Sequence[int] = ()) -> Iterable[Notice]:
    if lost := sorted(sheaf.taken.answers.keys() - sheaf.marks.keys() - set(gone)):
        reason = (
            f"{sheaf.when}, these answers can't be read or are to questions that are not asked "
            f"here, and are left out: {_listed(lost)}"
        )
        yield Notice.of("ungraded", sheaf.student, reason)
    if easy := [n for n, mark in sheaf.marks.items() if _is_swapped(sheaf.sources[n], mark)]:
        reason = (
            f"{sheaf.when}, these were asked with a far plainer hand than is dealt here, as "
            f"another release may, and are graded so: {_listed(easy)}"
        )
        yield Notice.of("suspect", sheaf.student, reason)


def _is_swapped(source: _Source, mark: Marked) -> bool:
    """Whether a hand left to chance is an obvious one, and not the one that comes up here."""
    question = mark.question
    if mark.asking.way != "decide" or min(question.mistakes_bb, default=0) <= CLEAR:
        return False
    with suppress(InputError):
        return question.hand != source.hand
    return False


def _left_out(pack: Pack, sheaf: _Sheaf, shared: Overlap, name: str) -> Notice:
    cause = (
        "none of its answers is to a question that yours still has"
        if shared.is_sure
        else "this older kind of result doesn't show which question's blinds or prizes changed. "
        "Put the pack as it was among the results, and the others are graded"
    )
    reason = (
        f"{sheaf.student} played another version of the pack ({sheaf.taken.version[:20]}; yours is "
        f"{pack.version}), which is left out: {cause}"
    )
    return Notice.of("other-version", sheaf.taken.file, reason, name)


def _changes(pack: Pack, version: str, shared: Overlap) -> Notice:
    fresh = sorted(set(range(1, pack.size + 1)) - set(shared.numbers.values()))
    facts = []
    if fresh:
        what = "question {} is" if len(fresh) == 1 else "questions {} are"
        where = f" ({pack.by_question[fresh[0] - 1].where})" if len(fresh) == 1 else ""
        facts.append(f"{what.format(_listed(fresh))} changed or new{where}")
    if removed := list(shared.gone) if len(shared.gone) > len(fresh) else []:
        what = "question {} is" if len(removed) == 1 else "questions {} are"
        facts.append(f"its {what.format(_listed(removed))} no longer asked")
    reason = (
        f"since version {version[:20]}, {' and '.join(facts) or 'no question is mended or new'}. "
        f"Those who played it are graded on the {len(shared.numbers)} that stayed the same"
    )
    if not shared.is_sure:
        reason += " (in stacks, seats and hands: older results don't record blinds and prizes)"
    return Notice.of("changed", pack.title, reason)


def _listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers[:30])) + (" and more" if len(numbers) > 30 else "")
