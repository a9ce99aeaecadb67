"""Activations, and which actions a model may take in one."""
