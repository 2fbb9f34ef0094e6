from tests.solved_once import future_hands, light_dealing, solved_once  # noqa: F401
