from itertools import combinations
from math import dist

import pytest

from sharklab.player.assets import PIECES
from sharklab.problems.adult.replay import SMELL_SHADES
from sharklab.problems.baby.replay import DISTANCE_SHADES

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def channels(colour):
    return [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]


def linear(rgb):
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb]


def dot(row, vector):
    return sum(a * b for a, b in zip(row, vector, strict=True))


def contrast(one, other):
    dark, light = sorted(dot((0.2126, 0.7152, 0.0722), linear(rgb)) for rgb in (one, other))
    return (light + 0.05) / (dark + 0.05)


def lab(colour, vision):
    rgb = [min(1, max(0, dot(row, linear(channels(colour))))) for row in VISIONS[vision]]
    to_xyz = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))
    x, y, z = (dot(row, rgb) ** (1 / 3) for row in to_xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("ends", [DISTANCE_SHADES, *SMELL_SHADES])
def test_numbers_meet_wcag_aa_on_every_shade(ends):
    for step in range(21):
        shade = [a + (b - a) * step / 20 for a, b in zip(*map(channels, ends), strict=True)]
        assert contrast(channels(PIECES["ink"]), shade) >= 4.5


@pytest.mark.parametrize(
    ("text", "ground"),
    [("ink", "food"), ("ink", "blank"), ("paper", "wall"), ("paper", "ink"), ("paper", "wrong")],
)
def test_labels_meet_wcag_aa_on_their_pieces(text, ground):
    assert contrast(channels(PIECES[text]), channels(PIECES[ground])) >= 4.5


@pytest.mark.parametrize("vision", VISIONS)
def test_colours_that_stand_side_by_side_stay_apart(vision):
    """A difference of 10 in CIELAB is plain at a glance. Past six sharks, the numbers must do."""
    sharks = [fresh for _, fresh in SMELL_SHADES[:6]]
    pieces = [PIECES["food"], PIECES["wall"], *DISTANCE_SHADES]
    for colours in (sharks, pieces):
        for one, other in combinations(colours, 2):
            assert dist(lab(one, vision), lab(other, vision)) > 10, (one, other)
