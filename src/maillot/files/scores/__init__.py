"""Score sheets: a game on a real table, kept as a table with a row for each rider in each stage."""
