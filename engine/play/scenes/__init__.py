"""What passes between the scenes of a scenario: the party, and the settings that they share."""
