"""The daily plan, which draws on the drill and the course."""
