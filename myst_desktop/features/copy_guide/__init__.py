"""The copy guide in the window."""
