import random


class Scripted:
    """Dice that show the given faces in order, and fail on a roll that the test did not expect."""

    def __init__(self, *faces):
        self.faces = list(faces)
        self.sides = []

    def __call__(self, sides):
        assert self.faces, f"an unscripted d{sides} was rolled after {self.sides}"
        face = self.faces.pop(0)
        assert 1 <= face <= sides, f"{face} is not a face of a d{sides} (after {self.sides})"
        self.sides.append(sides)
        return face


def seeded(seed):
    source = random.Random(seed)
    return lambda sides: source.randint(1, sides)
