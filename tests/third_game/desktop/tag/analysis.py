from myst_desktop.features.game_part import GamePart


class _Part(GamePart):
    def columns(self):
        return ["Sticks"]

    def cells(self, figure):
        return [self.describe_weapons(figure.sheet)]

    def describe_weapons(self, sheet):
        return ", ".join(sheet.sticks if sheet else ())


PART = _Part()
