"""Moved."""

from trainer.store.settings import keep_theme as keep_theme
from trainer.store.settings_form import read_typed_settings as read_typed_settings
from trainer.store.settings_form import typed_settings as typed_settings
