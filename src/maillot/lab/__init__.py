"""Bot races in bulk, their statistics, and the review of a stage."""
