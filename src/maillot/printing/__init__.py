"""A stage on paper, to race on a real table."""
