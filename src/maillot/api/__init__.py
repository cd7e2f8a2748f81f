"""The public API's body. It converts arguments, since the compiled engine enforces its annotations."""
