from tests.training.sharing import shared_solves  # noqa: F401
