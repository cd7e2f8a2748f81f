"""People without accounts: their devices, names, libraries, honours and notices."""
