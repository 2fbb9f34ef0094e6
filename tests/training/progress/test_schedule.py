from datetime import date
from functools import partial

import fsrs

from trainer.training.progress import lessons


def test_dates_stay_as_released_whatever_the_defaults_of_fsrs(monkeypatch):
    others = [weight * 0.9 if weight > 0.2 else weight for weight in fsrs.Scheduler().parameters]
    upgraded = partial(fsrs.Scheduler, parameters=others, desired_retention=0.8)
    monkeypatch.setattr(fsrs, "Scheduler", upgraded)
    lessons._wait.cache_clear()
    missed_on, reviews = date(2026, 3, 1), []
    for right in (True, True, True, False, True, True, True, True):
        reviews.append((lessons.next_due(missed_on, reviews), right))
    # From the first release, with fsrs 6.3.4.
    assert [(day - missed_on).days for day, _ in reviews] == [1, 3, 9, 26, 28, 32, 40, 54]
