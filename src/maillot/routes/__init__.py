"""Real roads: a GPX, TCX, FIT or CSV file becomes a height profile, and the profile becomes a stage."""
