"""Moved."""

from trainer.store.files import check_targets as check_targets
from trainer.store.typed_paths import matching as matching
from trainer.store.typed_paths import one_path as one_path
