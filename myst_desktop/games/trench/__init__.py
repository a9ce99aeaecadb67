"""Trench Crusade at the window: the drag, the action bar, the battle panel and the editors."""
