"""From what a class handed in to its report, with every reply graded again by the coach's copy."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

import msgspec

from trainer.errors import InputError
from trainer.packs.classes import format_1
from trainer.packs.classes.class_report import Attendance, ClassReport, GradedAttempt, Student
from trainer.packs.classes.folder import ResultFolder
from trainer.packs.classes.gradebook import Gradebook, StudentRow
from trainer.packs.classes.hand_ins import Notice, Overlap, Paper, is_for, merge
from trainer.packs.classes.marking import Unmarked, mark_all
from trainer.packs.classes.matching import could_ask, is_well_formed, overlap
from trainer.packs.classes.names import name_order
from trainer.packs.classes.result import fingerprint
from trainer.packs.dealing import deal_item, pick_question
from trainer.packs.library import earlier_editions
from trainer.packs.pack import Pack, PackSpot, Place
from trainer.solver.pool import run_jobs
from trainer.text.names import first_few
from trainer.training.assessment.blueprint import BLUEPRINTS, KNOCKOUTS, LARGE_FIELD, Slot
from trainer.training.assessment.paper import draw, slots_for
from trainer.training.dealing.asking import CLEAR
from trainer.watch import Watch, watch_stage


def report_class(pack: Pack, folder: ResultFolder, watch: Watch | None = None) -> ClassReport:
    ours = [(path, file) for path, file in folder.results if is_for(pack, file)]
    papers, odd = merge(ours, folder.roster.students)
    attempts = [paper for paper in papers if paper.is_attempt]
    played, earlier = {paper.sitting.version for paper in attempts}, earlier_editions(pack)
    # The course changes with a release, and a class is graded on the edition that it had.
    pack = next((each for each in (pack, *earlier) if each.version in played), pack)
    _mark(papers, [pack, *folder.editions, *earlier], watch)
    ungraded = _ungraded(pack, attempts, watch_stage(watch, 1, 1))
    students, remarks = [], list[Notice]()
    for name, group in groupby(attempts, lambda paper: paper.student):
        own = [(paper, _attempt(pack, paper, ungraded)) for paper in group]
        counted = [attempt for _, attempt in own if attempt]
        for paper, attempt in own:
            if attempt:
                remarks += _doubts(paper)
            else:
                remarks.append(_left_out(pack, paper, "" if counted else name))
        if counted:
            students.append(Student(name, counted, papers, ours, pack.due))
    for version, shared in {paper.sitting.version: paper.shared for paper in attempts}.items():
        if version != pack.version and shared.numbers:
            remarks.append(_changes(pack, version, shared))
    notices = [*folder.unused([pack]), *odd, *dict.fromkeys(remarks)]
    notices += [notice for paper in papers if not paper.is_attempt for notice in _doubts(paper)]
    return ClassReport(pack, students, notices, folder.roster, ungraded)


def keep_gradebook(
    packs: Sequence[Pack], folder: ResultFolder, watch: Watch | None = None
) -> Gradebook:
    ours = [pair for pair in folder.results if any(is_for(pack, pair[1]) for pack in packs)]
    # Each week's file may repeat the assessments, which are graded once for the whole course.
    bare = [(path, msgspec.structs.replace(file, assessments=())) for path, file in ours]
    weeks, stages = [], len(packs) + 1
    for stage, pack in enumerate(packs):
        others = {each.id for each in packs} - {pack.id}
        own = [pair for pair in bare if is_for(pack, pair[1]) and pair[1].pack_id not in others]
        following = watch_stage(watch, stage / stages, (stage + 1) / stages)
        weeks.append(report_class(pack, replace(folder, results=own, others=()), following))
    papers = [paper for paper in merge(ours)[0] if not paper.is_attempt]
    _mark(papers, [], watch_stage(watch, len(packs) / stages, 1))
    names = sorted({*folder.roster.students, *(file.name for _, file in ours)}, key=name_order)
    rows = [StudentRow(name, weeks, papers, ours) for name in names]
    notices = [*folder.unused(packs), *(notice for week in weeks for notice in week.notices)]
    notices += [notice for paper in papers for notice in _doubts(paper)]
    attendance = Attendance(folder.roster, [row.name for row in rows if row.handed_in])
    return Gradebook(weeks, rows, notices, attendance)


def _mark(papers: Sequence[Paper], packs: Sequence[Pack], watch: Watch | None) -> None:
    """Fill in what each shares with the first pack, its places and its marks."""
    if not all(paper.is_whole for paper in papers):
        format_1.upgrade(papers, packs, watch_stage(watch, 0, 0.5))
        watch = watch_stage(watch, 0.5, 1)
    by_version = defaultdict(list)
    for paper in papers:
        if paper.is_attempt:
            by_version[paper.sitting.version].append(paper)
    shared = {name: overlap(packs[0], name, own, packs) for name, own in by_version.items()}
    answers = []
    for paper in papers:
        version = paper.sitting.version
        if paper.is_attempt:
            paper.shared = shared[version]
            for old, new in paper.shared.numbers.items():
                paper.places[old] = packs[0].places[new]._replace(version=version, number=old)
        for number, slot in _slots(paper).items():
            item = PackSpot("", template=slot.skill.filters, way=slot.skill.asking.way)
            paper.places[number] = Place(item, version, number)
        for number, asked in sorted(paper.questions.items()):
            if number in paper.places and _is_genuine(paper, number):
                answer = Unmarked(paper.places[number].item, asked, paper.replies[number].response)
                answers.append((paper, number, answer))
    marks = mark_all((answer for *_, answer in answers), watch)
    for paper, number, answer in answers:
        if answer in marks:
            paper.marks[number] = marks[answer]


def _slots(paper: Paper) -> dict[int, Slot]:
    """Of an assessment, by number. One to the blueprint of a later release has none."""
    seed, version = paper.sitting.seed, paper.sitting.version
    is_known = seed is not None and version in map(str, BLUEPRINTS)
    return dict(enumerate(slots_for(seed or 0, int(version)), 1)) if is_known else {}


def _is_genuine(paper: Paper, number: int) -> bool:
    """Whether the recorded question is one that could have been asked under that number."""
    question, asking = paper.questions[number]
    if fingerprint(question, asking.way) != paper.replies[number].asked:
        return False
    if paper.is_attempt:
        return could_ask(paper.places[number].item, question, asking)
    slot, spot = _slots(paper)[number], question.spot
    return (
        is_well_formed(question)
        and asking.way == slot.skill.asking.way
        and question.structure in slot.structures
        and not (spot.fgs or spot.locks)
        and bool(spot.field) == (slot.skill in (KNOCKOUTS, LARGE_FIELD))
    )


def _ungraded(pack: Pack, attempts: Sequence[Paper], watch: Watch | None) -> frozenset[int]:
    """A spot that nobody has reached is solved to find out. A template deals no such question."""
    graded = {
        paper.shared.numbers[old]: mark.is_graded
        for paper in attempts
        for old, mark in paper.marks.items()
    }
    unseen = [n for n, place in pack.places.items() if place.item.spot and n not in graded]
    if graded or any(paper.sitting.version == pack.version for paper in attempts):
        graded |= zip(unseen, run_jobs(_is_graded, unseen, pack, watch), strict=True)
    return frozenset(number for number in graded if not graded[number])


def _is_graded(pack: Pack, number: int) -> bool:
    try:
        return deal_item(pack, number - 1).question.is_graded
    except InputError:  # The report must not fail over a question that nobody answered.
        return True


def _attempt(pack: Pack, paper: Paper, ungraded: frozenset[int]) -> GradedAttempt | None:
    """None if it is of another version, and none of it counts."""
    numbers = paper.shared.numbers
    answers = {numbers[old]: mark for old, mark in paper.marks.items()}
    is_mended = paper.sitting.version != pack.version
    # An answer that doesn't fit may be to a question that was mended in a way that only solving
    # shows, so it is not held against the student.
    unfit = paper.replies.keys() - paper.marks.keys() if is_mended else ()
    excused = pack.places.keys() - {new for old, new in numbers.items() if old not in unfit}
    attempt = GradedAttempt(paper.sitting.started, answers, excused, pack.places.keys() - ungraded)
    return attempt if answers or not is_mended else None


def _doubts(paper: Paper) -> Iterator[Notice]:
    what = "attempt" if paper.is_attempt else "assessment"
    when = f"in the {what} of {paper.sitting.started[:10]}"
    if lost := sorted(paper.replies.keys() - paper.marks.keys() - set(paper.shared.gone)):
        reason = (
            f"{when}, these answers can't be read or are to questions that are not asked "
            f"here, and are left out: {first_few(lost, 30)}"
        )
        yield Notice("ungraded", paper.student, reason)
    if easy := [number for number in paper.marks if _is_swapped(paper, number)]:
        reason = (
            f"{when}, these were asked with a far plainer hand than is dealt here, as "
            f"another release may, and are graded so: {first_few(easy, 30)}"
        )
        yield Notice("suspect", paper.student, reason)


def _is_swapped(paper: Paper, number: int) -> bool:
    """Whether a hand left to chance is an obvious one, and not the one that comes up here."""
    mark, place, seed = paper.marks[number], paper.places[number], paper.sitting.seed
    question = mark.question
    if mark.asking.way != "decide" or min(question.mistakes_bb, default=0) <= CLEAR:
        return False
    if place.item.spot:
        # With the field that it was asked with, which may have been another.
        place = place._replace(item=replace(place.item, spot=question.spot))
    with suppress(InputError):
        if seed is not None:
            return question.hand != draw(seed, number, version=int(place.version)).question.hand
        if len(place.item.hands) != 1 and not format_1.was_dealt(place, question):
            return question.hand != pick_question(place).question.hand
    return False


def _left_out(pack: Pack, paper: Paper, name: str) -> Notice:
    cause = (
        "none of its answers is to a question that yours still has"
        if paper.shared.is_sure
        else "this older kind of result doesn't show which question's blinds or prizes changed. "
        "Put the pack as it was among the results, and the others are graded"
    )
    reason = (
        f"{paper.student} played another version of the pack ({paper.sitting.version[:20]}; "
        f"yours is {pack.version}), which is left out: {cause}"
    )
    return Notice("other-version", paper.file, reason, name)


def _changes(pack: Pack, version: str, shared: Overlap) -> Notice:
    fresh = sorted(pack.places.keys() - shared.numbers.values())
    facts = []
    if fresh:
        what = "question {} is" if len(fresh) == 1 else "questions {} are"
        where = f" ({pack.places[fresh[0]].item.where})" if len(fresh) == 1 else ""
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
    return Notice("changed", pack.title, reason)
