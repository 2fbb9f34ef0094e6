"""A tournament pieced together from its hands, its summary and corrections."""
