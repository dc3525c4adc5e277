#!/usr/bin/env python3
"""Draws the iPhone app's icon, with no alpha channel, as the App Store requires."""

import math
import struct
import zlib
from pathlib import Path

SIZE = 1024
CATALOGUE = Path(__file__).resolve().parents[2] / "ios/App/Resources/Assets.xcassets"
GREEN = (0x14, 0x57, 0x3B)
RADIUS = 250
# Each disc is (centre, lit colour, shaded colour, colour of its edge), the lower one first.
DISCS = [
    (392, (74, 79, 82), (12, 13, 14), (4, 5, 5)),
    (622, (255, 255, 255), (218, 219, 212), (168, 171, 163)),
]


def mix(under, over, share):
    share = min(max(share, 0.0), 1.0)
    return tuple(a + (b - a) * share for a, b in zip(under, over, strict=True))


def smooth(share):
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


def pixel(x, y):
    colour = mix(GREEN, (38, 122, 84), 0.5 - math.hypot(x - 330, y - 260) / 1500)
    to_grid = min(abs(x % 256 - 128), abs(y % 256 - 128))
    colour = mix(colour, (6, 44, 28), 0.3 * min(3.5 - to_grid, 1))
    for centre, lit, shaded, edge in DISCS:
        dx, dy = x - centre, y - centre
        shadow = smooth((RADIUS + 44 - math.hypot(dx - 8, dy - 30)) / 80)
        colour = mix(colour, (0, 10, 5), 0.5 * shadow)
        colour = mix(colour, edge, RADIUS + 0.5 - math.hypot(dx, dy - 14))
        face = mix(lit, shaded, math.hypot(dx + 110, dy + 130) / (1.6 * RADIUS))
        colour = mix(colour, face, RADIUS + 0.5 - math.hypot(dx, dy))
    return bytes(round(channel) for channel in colour)


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


rows = (b"\0" + b"".join(pixel(x + 0.5, y + 0.5) for x in range(SIZE)) for y in range(SIZE))
(CATALOGUE / "AppIcon.appiconset/icon.png").write_bytes(
    b"\x89PNG\r\n\x1a\n"
    + chunk(b"IHDR", struct.pack(">IIBBBBB", SIZE, SIZE, 8, 2, 0, 0, 0))
    + chunk(b"IDAT", zlib.compress(b"".join(rows), 9))
    + chunk(b"IEND", b"")
)
