"""`python -m maillot` is the `maillot` command."""

from maillot.cli import main

# The simulator's worker processes import this module again.
if __name__ == "__main__":
    main()
