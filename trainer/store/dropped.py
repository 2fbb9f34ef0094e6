"""Moved."""

from trainer.store.typed_paths import dropped_paths as dropped_paths
