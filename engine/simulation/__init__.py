"""Playing a scenario out many times with computer players, and summing up what happened."""
