"""Writing a scenario out as a picture, a PDF, a map or a log."""
