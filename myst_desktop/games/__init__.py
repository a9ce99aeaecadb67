"""Each game's panels and overlays, in a folder named by its key.

A folder holds `ui.py` with `UI`, a `GameUi`; `analysis.py` with `PART`, a `GamePart`; and
`words.py` with `WORDS`.
"""
