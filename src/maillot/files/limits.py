"""The limits past which input is refused. docs/formats.md lists them."""

from typing import Final

MEGABYTE: Final = 1024 * 1024

FILE_BYTES: Final = 50 * MEGABYTE  # a record or a route, also after decompression
TYPED_BYTES: Final = 5 * MEGABYTE  # a stage, tour, rule set or score sheet

# Parsing costs time and memory by the piece, not by the byte. No valid file comes near these.
TOML_TOKENS: Final = 200_000  # words and marks in a stage or a rule set
TOUR_TOKENS: Final = 2_500_000
TOML_DOTS: Final = 200_000  # each dot in a key makes a table
MOST_MOVES: Final = 2_000_000

FEWEST_SPACES: Final = 10
MOST_SPACES: Final = 2000
MOST_STAGES: Final = 100
SHEET_ROWS: Final = 10_000
WIDEST: Final = 4

NAME_LENGTH: Final = 60
ABOUT_LENGTH: Final = 300

# The rules hold each number to its own range; these only keep absurd ones away from them.
LARGEST_NUMBER: Final = 1_000_000
LONGEST_LIST: Final = 500

MOST_FAULTS: Final = 200  # reading stops here
