"""A Qui Le Tour?: cards move the riders, and trainers choose wheels and trumps."""
