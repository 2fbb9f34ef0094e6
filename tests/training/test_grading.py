import pytest

from trainer.training.grading import Grade, grade


@pytest.mark.parametrize(
    ("cost", "expected"),
    [
        (0, Grade.RIGHT),
        (0.049, Grade.RIGHT),
        (0.05, Grade.INACCURACY),
        (0.249, Grade.INACCURACY),
        (0.25, Grade.MISTAKE),
        (0.999, Grade.MISTAKE),
        (1, Grade.BLUNDER),
    ],
)
def test_a_grade_starts_at_its_threshold(cost, expected):
    assert grade(cost) is expected
