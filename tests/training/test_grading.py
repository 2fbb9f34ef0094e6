import pytest

from trainer.training.grading import grade


@pytest.mark.parametrize(
    ("cost", "expected"),
    [
        (0, "Right"),
        (0.049, "Right"),
        (0.05, "Inaccuracy"),
        (0.249, "Inaccuracy"),
        (0.25, "Mistake"),
        (0.999, "Mistake"),
        (1, "Blunder"),
    ],
)
def test_a_grade_starts_at_its_threshold(cost, expected):
    assert grade(cost) == expected
