"""What can be seen and shot from where."""
