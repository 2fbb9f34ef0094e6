from tests.training.sharing import future_hands, shared_solves  # noqa: F401
