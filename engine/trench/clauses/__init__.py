"""The clauses that abilities and scenario rules are built from, one file for each family."""
