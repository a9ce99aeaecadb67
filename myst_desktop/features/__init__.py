"""Whole features, one a folder.

Each has a `menu.py` whose `actions` is called for every scenario that the window opens. It imports
the rest of its folder only when that is first used, so that the app starts without it.
"""
