"""The main window, its list of actions, documents, autosave and recovery."""
