from pathlib import Path

from platformdirs import user_data_path

from trainer.store.profiles import data_folder


def test_pushfold_home_moves_the_data(home):
    assert data_folder() == home


def test_an_empty_setting_means_the_usual_place(monkeypatch):
    monkeypatch.setenv("PUSHFOLD_HOME", "")
    assert data_folder() == user_data_path("pushfold", appauthor=False)


def test_a_tilde_that_the_shell_left_is_the_users_folder(monkeypatch):
    monkeypatch.setenv("PUSHFOLD_HOME", "~/poker")
    assert data_folder() == Path.home() / "poker"
