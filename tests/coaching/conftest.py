from tests.solved_once import solved_once  # noqa: F401
