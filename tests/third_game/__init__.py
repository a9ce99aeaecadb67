"""Tag, the least game that the app can referee. Its two folders are laid out as a real game's."""
