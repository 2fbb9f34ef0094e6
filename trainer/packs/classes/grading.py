"""From what a class handed in to its graded attempts and assessments."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from trainer.errors import InputError
from trainer.packs.classes import format_1
from trainer.packs.classes.asked import ShownQuestion
from trainer.packs.classes.figures import GradedAssessment, GradedAttempt, Student
from trainer.packs.classes.hand_ins import HandIn, MergedSitting, Notice
from trainer.packs.classes.marking import Marked, UnmarkedAnswer, mark_all
from trainer.packs.classes.matching import AssessmentPlace, Origin, could_ask, is_well_formed
from trainer.packs.classes.versions import Overlap, overlap
from trainer.packs.dealing import Place, pick_question, place_of
from trainer.packs.pack import Pack
from trainer.text.names import first_few
from trainer.training.assessment import blueprint
from trainer.training.assessment.blueprint import KNOCKOUTS, LARGE_FIELD
from trainer.training.assessment.paper import draw
from trainer.training.assessment.scoring import assess
from trainer.training.dealing.asking import CLEAR
from trainer.watch import Watch, watch_stage


@dataclass
class _Paper:
    """A sitting on its way to being graded. All is keyed by the numbers that the student had."""

    student: str
    taken: MergedSitting
    sources: Mapping[int, Origin]
    to_mark: dict[int, UnmarkedAnswer] = field(default_factory=dict)
    marks: dict[int, Marked] = field(default_factory=dict)

    @property
    def when(self) -> str:
        what = "attempt" if self.taken.seed is None else "assessment"
        return f"in the {what} of {self.taken.started[:10]}"


def grade_class(
    pack: Pack, hand_ins: Sequence[HandIn], editions: Sequence[Pack], watch: Watch | None
) -> tuple[list[Student], list[Notice]]:
    """Those with an attempt that counts. Their assessments are for `grade_assessments`."""
    by_version: defaultdict[str, list[MergedSitting]] = defaultdict(list)
    for hand_in in hand_ins:
        for taken in hand_in.attempts.values():
            by_version[taken.version].append(taken)
    watch = _upgrade(
        [each for own in by_version.values() for each in own], [pack, *editions], watch
    )
    shared = {name: overlap(pack, name, each, editions) for name, each in by_version.items()}
    origins = {name: _origins(pack, name, each) for name, each in shared.items()}
    papers = [
        [_Paper(hand_in.name, each, origins[each.version]) for each in _in_order(hand_in.attempts)]
        for hand_in in hand_ins
    ]
    _mark([paper for own in papers for paper in own], watch)
    students: list[Student] = []
    notices: list[Notice] = []
    for hand_in, own in zip(hand_ins, papers, strict=True):
        attempts = [_attempt(pack, paper, shared[paper.taken.version]) for paper in own]
        counted = [attempt for attempt in attempts if attempt]
        if counted:
            students.append(Student(hand_in.name, counted))
        for paper, attempt in zip(own, attempts, strict=True):
            common = shared[paper.taken.version]
            if attempt:
                notices += _doubts(paper, common.gone)
            else:
                notices.append(_left_out(pack, paper, common, "" if counted else hand_in.name))
    for version, common in shared.items():
        if version != pack.version and common.numbers:
            notices.append(_changes(pack, version, common))
    return students, list(dict.fromkeys(notices))


def grade_assessments(
    hand_ins: Sequence[HandIn], watch: Watch | None
) -> tuple[dict[str, list[GradedAssessment]], list[Notice]]:
    """By student. Those to a blueprint of a later release are left out."""
    papers = [
        _Paper(hand_in.name, each, _places(each))
        for hand_in in hand_ins
        for each in _in_order(hand_in.assessments)
    ]
    _mark(papers, _upgrade([paper.taken for paper in papers], [], watch))
    graded = defaultdict(list)
    for paper in papers:
        if answers := list(paper.marks.values()):
            started, seed = paper.taken.started, paper.taken.seed or 0
            graded[paper.student].append(
                GradedAssessment(
                    started, seed, len(answers), assess(answers), int(paper.taken.version)
                )
            )
    return graded, [notice for paper in papers for notice in _doubts(paper)]


def _places(taken: MergedSitting) -> dict[int, AssessmentPlace]:
    is_known = taken.version in map(str, blueprint.BLUEPRINTS)
    numbers = range(1, blueprint.LENGTH + 1) if is_known else ()
    return {n: AssessmentPlace(taken.seed or 0, n, int(taken.version)) for n in numbers}


def _in_order(sittings: Mapping[str, MergedSitting]) -> list[MergedSitting]:
    return sorted(sittings.values(), key=lambda each: each.started)


def _origins(pack: Pack, version: str, shared: Overlap) -> dict[int, Place]:
    return {
        old: replace(place_of(pack, new - 1), version=version, index=old - 1)
        for old, new in shared.numbers.items()
    }


def _upgrade(
    sittings: Sequence[MergedSitting], packs: Sequence[Pack], watch: Watch | None
) -> Watch | None:
    """Find the questions that the files don't hold, and give the watch for the rest."""
    if all(given.asked for sitting in sittings for given in sitting.answers.values()):
        return watch
    format_1.upgrade(sittings, packs, watch_stage(watch, 0, 0.5))
    return watch_stage(watch, 0.5, 1)


def _mark(papers: Sequence[_Paper], watch: Watch | None) -> None:
    for paper in papers:
        for number, (fingerprint, response, asked) in sorted(paper.taken.answers.items()):
            source = paper.sources.get(number)
            if source and asked and _is_from(source, asked) and asked.fingerprint == fingerprint:
                paper.to_mark[number] = _to_mark(source, asked, response)
    marks = mark_all((each for paper in papers for each in paper.to_mark.values()), watch)
    for paper in papers:
        paper.marks = {n: marks[each] for n, each in paper.to_mark.items() if each in marks}


def _to_mark(source: Origin, asked: ShownQuestion, response: str) -> UnmarkedAnswer:
    if isinstance(source, AssessmentPlace):
        return UnmarkedAnswer(asked, response, source.slot.skill.filters.menu, asked.way)
    item = source.item
    return UnmarkedAnswer(
        asked, response, (item.template or item).menu, item.way, item.allowed_hands
    )


def _is_from(source: Origin, asked: ShownQuestion) -> bool:
    if isinstance(source, Place):
        return could_ask(source.item, asked)
    slot, spot = source.slot, asked.table
    return (
        is_well_formed(asked)
        and asked.way == slot.skill.asking.way
        and asked.structure in slot.structures
        and not (spot.fgs or spot.locks)
        and bool(spot.field) == (slot.skill in (KNOCKOUTS, LARGE_FIELD))
    )


def _attempt(pack: Pack, paper: _Paper, shared: Overlap) -> GradedAttempt | None:
    """None if it is of another version, and none of it counts."""
    answers = dict(sorted((shared.numbers[old], mark) for old, mark in paper.marks.items()))
    if paper.taken.version == pack.version:
        return GradedAttempt(paper.taken.started, answers, pack.size)
    # An answer that doesn't fit may be to a question that was mended in a way that only solving
    # shows, so it is not held against the student.
    unfit = paper.taken.answers.keys() - paper.marks.keys()
    kept = {new for old, new in shared.numbers.items() if old not in unfit}
    excused = tuple(number for number in range(1, pack.size + 1) if number not in kept)
    return GradedAttempt(paper.taken.started, answers, len(kept), excused) if answers else None


def _doubts(paper: _Paper, gone: Sequence[int] = ()) -> Iterable[Notice]:
    if lost := sorted(paper.taken.answers.keys() - paper.marks.keys() - set(gone)):
        reason = (
            f"{paper.when}, these answers can't be read or are to questions that are not asked "
            f"here, and are left out: {first_few(lost, 30)}"
        )
        yield Notice.of("ungraded", paper.student, reason)
    if easy := [n for n, mark in paper.marks.items() if _is_swapped(paper.sources[n], mark)]:
        reason = (
            f"{paper.when}, these were asked with a far plainer hand than is dealt here, as "
            f"another release may, and are graded so: {first_few(easy, 30)}"
        )
        yield Notice.of("suspect", paper.student, reason)


def _is_swapped(source: Origin, mark: Marked) -> bool:
    """Whether a hand left to chance is an obvious one, and not the one that comes up here."""
    question = mark.question
    if mark.asking.way != "decide" or min(question.mistakes_bb, default=0) <= CLEAR:
        return False
    if isinstance(source, Place) and source.item.spot:
        # With the field that it was asked with, which may have been another.
        source = replace(source, item=replace(source.item, spot=question.spot))
    with suppress(InputError):
        if isinstance(source, AssessmentPlace):
            dealt = draw(source.seed, source.number, version=source.version)
            return question.hand != dealt.question.hand
        is_left_open = len(source.item.allowed_hands) != 1
        if is_left_open and not format_1.was_dealt(source, ShownQuestion.of(question, mark.asking)):
            return question.hand != pick_question(source).question.hand
    return False


def _left_out(pack: Pack, paper: _Paper, shared: Overlap, name: str) -> Notice:
    cause = (
        "none of its answers is to a question that yours still has"
        if shared.is_sure
        else "this older kind of result doesn't show which question's blinds or prizes changed. "
        "Put the pack as it was among the results, and the others are graded"
    )
    reason = (
        f"{paper.student} played another version of the pack ({paper.taken.version[:20]}; yours is "
        f"{pack.version}), which is left out: {cause}"
    )
    return Notice.of("other-version", paper.taken.file, reason, name)


def _changes(pack: Pack, version: str, shared: Overlap) -> Notice:
    fresh = sorted(set(range(1, pack.size + 1)) - set(shared.numbers.values()))
    facts = []
    if fresh:
        what = "question {} is" if len(fresh) == 1 else "questions {} are"
        where = f" ({pack.by_question[fresh[0] - 1].where})" if len(fresh) == 1 else ""
        facts.append(f"{what.format(first_few(fresh, 30))} changed or new{where}")
    if removed := list(shared.gone) if len(shared.gone) > len(fresh) else []:
        what = "question {} is" if len(removed) == 1 else "questions {} are"
        facts.append(f"its {what.format(first_few(removed, 30))} no longer asked")
    reason = (
        f"since version {version[:20]}, {' and '.join(facts) or 'no question is mended or new'}. "
        f"Those who played it are graded on the {len(shared.numbers)} that stayed the same"
    )
    if not shared.is_sure:
        reason += " (in stacks, seats and hands: older results don't record blinds and prizes)"
    return Notice.of("changed", pack.title, reason)
