"""Reading warbands and cast lists."""
