#!/usr/bin/env python3
"""Synthesises the four sounds in assets/sounds, which both apps bundle."""

import math
import struct
import wave
from pathlib import Path

RATE = 22_050
FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"

# Each partial is (multiple of the pitch, loudness, seconds to fade to 1/e).
KNOCK = [(1.0, 1.0, 0.016), (0.45, 0.6, 0.022), (2.3, 0.45, 0.007), (4.1, 0.2, 0.003)]
MALLET = [(1.0, 1.0, 0.085), (2.0, 0.12, 0.05), (4.0, 0.08, 0.02)]

# Each sound is (seconds, peak, timbre, [(start, pitch), ...]).
SOUNDS = {
    "place": (0.11, 0.45, KNOCK, [(0.0, 720)]),
    "pass": (0.42, 0.25, MALLET, [(0.0, 587), (0.13, 587)]),
    "success": (0.66, 0.30, MALLET, [(0.0, 523), (0.09, 659), (0.18, 784), (0.29, 1047)]),
    "setback": (0.50, 0.25, MALLET, [(0.0, 440), (0.16, 349)]),
}


def strike(timbre, pitch, time):
    if time < 0:
        return 0.0
    attack = min(1.0, time / 0.002)
    return attack * sum(
        loudness * math.exp(-time / fade) * math.sin(math.tau * pitch * multiple * time)
        for multiple, loudness, fade in timbre
    )


def render(seconds, peak, timbre, notes):
    times = [index / RATE for index in range(round(seconds * RATE))]
    # The last 30 ms fade to nothing, or the end would click.
    samples = [
        min(1.0, (seconds - time) / 0.03)
        * sum(strike(timbre, pitch, time - start) for start, pitch in notes)
        for time in times
    ]
    gain = 32_767 * peak / max(map(abs, samples))
    return b"".join(struct.pack("<h", round(sample * gain)) for sample in samples)


for name, sound in SOUNDS.items():
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(render(*sound))
