"""Playing today's plan: a drill of reviews, and of the course or else leaks and new areas."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from random import Random

from trainer.errors import InputError
from trainer.packs.library import deal_ref
from trainer.plan.shape import Part, Topic, in_order, least_seen
from trainer.plan.today import Plan
from trainer.store.database import Database
from trainer.store.settings import read_settings
from trainer.training.answer import WayOfAsking
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.dealing.dealer import deal
from trainer.training.dealing.events import events
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.variants import vary
from trainer.training.drill.session import Drill
from trainer.training.progress.leaks import find_leaks, with_evidence
from trainer.training.progress.lessons import read_lesson
from trainer.training.progress.log import read_answers
from trainer.training.progress.rating import read_rating
from trainer.training.progress.stats import read_decisions
from trainer.watch import Watch

LEAKS_DRILLED = 3
NEW_TOPICS = 3
RECENT_ANSWERS = 300


def start_plan(database: Database, seed: int | None = None) -> Drill:
    """The rest of today's plan, or another round if it is done."""
    settings = read_settings(database)
    plan = Plan(database, settings)
    if seed is None:
        seed = secrets.randbits(32)
    return Drill(
        database,
        lambda watch: PlanDealer(database, plan, seed, watch).questions(),
        title="Extra round" if plan.finished else "Today's plan",
        length=plan.length,
        done=plan.length - plan.left.total(),
        shot_clock=settings.shot_clock,
    )


class PlanDealer:
    def __init__(self, database: Database, plan: Plan, seed: int, watch: Watch | None) -> None:
        self._database, self._plan, self._watch = database, plan, watch
        self._rng = Random(f"plan {seed}")
        self._has_begun = False

    def questions(self) -> Iterator[DealtQuestion]:
        """What is left of the plan, then spares to stand in for answers that are taken back."""
        # Nothing is dealt until it is asked for. A part that runs out gives way to mixed practice.
        streams: dict[Part, Iterator[DealtQuestion]] = {
            "review": chain(self._reviews(), self._mixed("weak")),
            "weak": chain(self._weak(), self._mixed("weak")),
            "new": chain(self._new(), self._mixed("new")),
            "course": (deal_ref(pack, ref, self._watch) for pack, ref in self._plan.course),
        }
        for part in in_order(self._plan.left):
            yield next(streams[part])
        yield from chain(streams["course"], streams["weak"])

    def _reviews(self) -> Iterator[DealtQuestion]:
        for key in self._plan.due:
            question = read_lesson(self._database, key)
            if question and (dealt := vary(question, self._rng, self._watch)):
                yield replace(dealt, asking=WayOfAsking(source="review", ref=key))

    def _weak(self) -> Iterator[DealtQuestion]:
        # The player is waiting, so the first is a warm-up that needs nothing from the log.
        yield next(self._deal(Topic(), "weak", None))
        found = find_leaks(read_decisions(self._database))
        leaks = with_evidence([leak for leak in found if self._suits(leak.filters)])[:LEAKS_DRILLED]
        topics = [Topic(leak.filters) for leak in leaks]
        # Where the evidence is thin, other spots must get their chance to show a real leak.
        if all(leak.thin for leak in leaks):
            topics.append(Topic())
        yield from self._in_turn(topics, "weak")

    def _new(self) -> Iterator[DealtQuestion]:
        recent = [logged.answer for logged in read_answers(self._database, limit=RECENT_ANSWERS)]
        topics = (each for each in least_seen(recent, self._rng) if self._suits(each.filters))
        yield from self._in_turn(islice(topics, NEW_TOPICS), "new")

    def _suits(self, filters: Filters) -> bool:
        """Whether the player's games have such spots, and he is ready for them."""
        try:
            events(replace(filters, games=self._plan.games))
        except InputError:
            return False
        return self._plan.raises or not filters.raises

    def _mixed(self, part: Part) -> Iterator[DealtQuestion]:
        yield from self._deal(Topic(), part, read_rating(self._database).value)

    def _in_turn(self, topics: Iterable[Topic], part: Part) -> Iterator[DealtQuestion]:
        """One from each topic, round and round, leaving out any that has no such question."""
        rating = read_rating(self._database).value
        streams = [self._deal(topic, part, rating) for topic in topics]
        while streams:
            stream = streams.pop(0)
            try:
                dealt = next(stream)
            except (InputError, StopIteration):
                continue
            streams.append(stream)
            yield dealt

    def _deal(self, topic: Topic, part: Part, rating: float | None) -> Iterator[DealtQuestion]:
        raises = self._plan.raises and topic.raises_matter
        filters = replace(topic.filters, rating=rating, raises=raises, games=self._plan.games)
        # The player waits only for the first of all.
        quick, self._has_begun = not self._has_begun, True
        for dealt in deal(filters, int(self._rng.random() * 2**32), self._watch, quick=quick):
            yield replace(dealt, asking=WayOfAsking(topic.way, source="plan", ref=part))
