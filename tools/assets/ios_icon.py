#!/usr/bin/env python3
"""Draws the iPhone app's icon in its three appearances: light, dark and tinted."""

import math
import struct
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

SIZE = 1024
CATALOGUE = Path(__file__).resolve().parents[2] / "ios/App/Resources/Assets.xcassets"
RADIUS = 250
LOWER, UPPER = 392, 622

Colour = tuple[float, ...]


class Disc(NamedTuple):
    centre: int
    lit: Colour
    shaded: Colour
    edge: Colour


BLACK = Disc(LOWER, (74, 79, 82), (12, 13, 14), (4, 5, 5))
WHITE = Disc(UPPER, (255, 255, 255), (218, 219, 212), (168, 171, 163))


def mix(under: Colour, over: Colour, share: float) -> Colour:
    share = min(max(share, 0.0), 1.0)
    return tuple(a + (b - a) * share for a, b in zip(under, over, strict=True))


def smooth(share: float) -> float:
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


def with_disc(colour: Colour, disc: Disc, x: float, y: float) -> Colour:
    dx, dy = x - disc.centre, y - disc.centre
    shadow = smooth((RADIUS + 44 - math.hypot(dx - 8, dy - 30)) / 80)
    colour = mix(colour, (0, 10, 5), 0.5 * shadow)
    colour = mix(colour, disc.edge, RADIUS + 0.5 - math.hypot(dx, dy - 14))
    face = mix(disc.lit, disc.shaded, math.hypot(dx + 110, dy + 130) / (1.6 * RADIUS))
    return mix(colour, face, RADIUS + 0.5 - math.hypot(dx, dy))


def light(x: float, y: float) -> Colour:
    """Has no alpha channel, as the App Store requires."""
    colour = mix((0x14, 0x57, 0x3B), (38, 122, 84), 0.5 - math.hypot(x - 330, y - 260) / 1500)
    to_grid = min(abs(x % 256 - 128), abs(y % 256 - 128))
    colour = mix(colour, (6, 44, 28), 0.3 * min(3.5 - to_grid, 1))
    return with_disc(with_disc(colour, BLACK, x, y), WHITE, x, y)


def dark(x: float, y: float) -> Colour:
    """iOS supplies a near-black ground, so the board's green becomes the black disc's rim."""
    rim = mix((62, 196, 134), (27, 122, 82), (x + y - 400) / 700)
    from_black = math.hypot(x - LOWER, y - LOWER)
    face = mix(BLACK.lit, BLACK.shaded, math.hypot(x - LOWER + 110, y - LOWER + 130) / 400)
    colour = mix(rim, face, RADIUS - 27.5 - from_black)
    from_white = min(math.hypot(x - UPPER, y - UPPER), math.hypot(x - UPPER, y - UPPER - 14))
    if from_black > RADIUS + 0.5:
        colour = WHITE.edge
    cover = RADIUS + 0.5 - min(from_black, from_white)
    return (*with_disc(colour, WHITE, x, y), 255 * min(max(cover, 0.0), 1.0))


def tinted(x: float, y: float) -> Colour:
    """Grey on black. iOS gives the player's colour to whatever is bright."""
    *colour, alpha = dark(x, y)
    return (max(colour) * alpha / 255,) * 3


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def write(name: str, draw: Callable[[float, float], Colour]) -> None:
    colour_type = {3: 2, 4: 6}[len(draw(0, 0))]
    rows = (
        b"\0" + bytes(round(channel) for x in range(SIZE) for channel in draw(x + 0.5, y + 0.5))
        for y in range(SIZE)
    )
    (CATALOGUE / "AppIcon.appiconset" / name).write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", SIZE, SIZE, 8, colour_type, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(b"".join(rows), 9))
        + chunk(b"IEND", b"")
    )


write("icon.png", light)
write("icon-dark.png", dark)
write("icon-tinted.png", tinted)
