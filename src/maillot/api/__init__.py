"""The public API's implementation. It converts arguments, since the compiled engine enforces its annotations."""
