"""The main window, the table of actions, the session and settings."""
