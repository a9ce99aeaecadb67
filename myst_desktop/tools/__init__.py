"""What the pointer does on the mat, one tool a file."""
