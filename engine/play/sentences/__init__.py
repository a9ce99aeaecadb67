"""Rules as data: when, who, if and effect. Abilities, scoring and triggers all use them."""
