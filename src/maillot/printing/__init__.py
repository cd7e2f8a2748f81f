"""What a real table needs on paper: a stage's board, its rules, and the score sheet's workbook."""
