"""The panels beside the mat."""
