import os

import pytest

from trainer.store.typed_paths import dropped_paths


@pytest.fixture
def files(tmp_path):
    paths = [tmp_path / "last night.txt", tmp_path / "b.zip"]
    for path in paths:
        path.touch()
    return paths


@pytest.mark.parametrize("form", ["{} ", "'{}' ", '"{}"', "{}\r\n"])
def test_a_path_is_read_bare_or_quoted(files, form):
    assert dropped_paths(form.format(files[0])) == files[:1]


@pytest.mark.skipif(os.name == "nt", reason="a backslash parts folders there")
def test_a_backslash_escapes_a_space(files):
    assert dropped_paths(str(files[0]).replace(" ", "\\ ")) == files[:1]


def test_several_paths_come_quoted_or_as_urls(files):
    assert dropped_paths(" ".join(f'"{path}"' for path in files)) == files
    assert dropped_paths("\n".join(path.as_uri() for path in files)) == files


@pytest.mark.parametrize("text", ["", "  ", "''", "Seat 1: O'Hara (1500)", "a\0b", "x" * 5000])
def test_other_text_names_no_path(text):
    assert dropped_paths(text) == []
