"""Encode OGG Vorbis, to the same bytes every time."""

import io
import struct
import zlib

import numpy as np
import soundfile  # type: ignore[import-untyped]

from sounds.synth.dsp import RATE, Signal, gain

LOUDEST_JOIN = gain(-56)
BLOCK = 8192  # libsndfile can overflow its stack on one big Vorbis write
MIRROR = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def encode(signal: Signal, quality: float, rate: int = RATE) -> bytes:
    """`quality` runs from 0 to 1."""
    buffer = io.BytesIO()
    channels = 1 if signal.ndim == 1 else signal.shape[1]
    with soundfile.SoundFile(
        buffer, "w", rate, channels, "VORBIS", format="OGG", compression_level=1 - quality
    ) as file:
        for start in range(0, len(signal), BLOCK):
            file.write(signal[start : start + BLOCK])
    return fix_serial(buffer.getvalue())


def joins(data: bytes) -> bool:
    """Whether a loop's end meets its start once decoded. Vorbis codes the two apart."""
    wave, rate = soundfile.read(io.BytesIO(data))
    near = rate // 100
    steps = np.abs(np.diff(np.concatenate([wave[-near:], wave[:near]]), axis=0))
    join, others = steps[near - 1], np.delete(steps, near - 1, axis=0)
    return bool((join < np.minimum(others.max(axis=0), LOUDEST_JOIN)).all())


def fix_serial(data: bytes) -> bytes:
    """Replace the stream's random serial number, so that a rebuild leaves git clean."""
    out = bytearray()
    while len(out) < len(data):
        start = len(out)
        body = start + 27 + data[start + 26]
        page = bytearray(data[start : body + sum(data[start + 27 : body])])
        struct.pack_into("<I", page, 14, 1)
        struct.pack_into("<I", page, 22, 0)
        struct.pack_into("<I", page, 22, checksum(bytes(page)))
        out += page
    return bytes(out)


def checksum(page: bytes) -> int:
    """Ogg's CRC is zlib's with the bits mirrored and without the inversions."""
    crc = zlib.crc32(page.translate(MIRROR), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int(f"{crc:032b}"[::-1], 2)
