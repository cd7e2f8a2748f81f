"""Reading, checking and writing stages, tours, rule sets, records and score sheets."""
