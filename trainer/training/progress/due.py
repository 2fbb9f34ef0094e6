"""Going away: import these from lessons.py."""

from trainer.training.progress.lessons import count_scheduled, due_lessons

__all__ = ["count_scheduled", "due_lessons"]
