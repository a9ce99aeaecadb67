"""Prepare > Playtest, and the `simulate` command: the computer plays the scenario many times."""
