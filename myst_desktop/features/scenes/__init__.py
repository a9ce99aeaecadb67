"""Several scenes in one scenario, and the party that goes through them."""
