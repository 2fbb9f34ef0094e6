"""Why an answer is right."""
