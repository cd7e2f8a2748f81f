"""Live tables: seating, runs of moves, clocks and the audience."""
