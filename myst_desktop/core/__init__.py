"""What every part of the window works with: the session, actions and background work."""
