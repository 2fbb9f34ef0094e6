from tests.solved_once import light_dealing, solved_once  # noqa: F401
