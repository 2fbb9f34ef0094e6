"""The ways of asking. Each makes a `Task` of a dealt question; `prepare` picks the way."""
