"""The network in fixed point, as the engine reads it (src/engine/weights.h)."""

from __future__ import annotations

import struct
import zlib
from dataclasses import astuple, dataclass
from typing import TypeAlias

import numpy as np
import numpy.typing as npt
import torch

from network import HIDDEN, LANES, Network
from samples import SCORE_UNIT, Samples

FEATURE_ONE = 512
WEIGHT_ONE = 256
POLICY_ONE = 64
VERSION = 1

Integers: TypeAlias = npt.NDArray[np.int64]


@dataclass
class SideWeights:
    """The fields stand in the order of the file."""

    features: Integers
    hidden: Integers
    hidden_bias: Integers
    from_hidden: Integers
    from_inputs: Integers
    by_pattern: Integers
    by_context: Integers
    bias: Integers


def quantise(network: Network) -> list[SideWeights]:
    def fixed(values: torch.Tensor, one: int) -> Integers:
        return np.asarray((values.detach() * one).round().clamp(-32767, 32767), dtype=np.int64)

    return [
        SideWeights(
            fixed(network.feature_table()[side], FEATURE_ONE),
            fixed(network.hidden[side].view(LANES, 2, HIDDEN).transpose(1, 2), WEIGHT_ONE),
            fixed(network.hidden_bias[side], FEATURE_ONE),
            fixed(network.from_hidden[side], WEIGHT_ONE),
            fixed(network.from_inputs[side], WEIGHT_ONE),
            fixed(network.by_pattern.table()[side].T, POLICY_ONE),
            fixed(network.by_context[side], POLICY_ONE),
            fixed(network.bias[side], FEATURE_ONE),
        )
        for side in range(network.sides)
    ]


def to_bytes(sides: list[SideWeights]) -> bytes:
    body = b"".join(field.astype("<i2").tobytes() for side in sides for field in astuple(side))
    return b"MasumeNN" + struct.pack("<III", VERSION, len(sides), zlib.adler32(body)) + body


def integer_scores(sides: list[SideWeights], rows: Samples) -> list[int]:
    """What the engine must make of each position, to the last bit."""
    scores = []
    for row in rows:
        owners = [sides[(row["mover"] ^ role) % len(sides)] for role in range(2)]
        sums = [
            row["counts"][role] @ owners[role].features[row["patterns"][role]] for role in range(2)
        ]
        inputs = np.concatenate(sums).astype(np.int16).astype(np.int64)
        mover = owners[0]
        hidden = inputs @ mover.hidden.transpose(0, 2, 1).reshape(2 * LANES, HIDDEN)
        active = np.clip(hidden // WEIGHT_ONE + mover.hidden_bias, 0, 16383)
        total = active @ mover.from_hidden + inputs @ mover.from_inputs
        scores.append(int((total // WEIGHT_ONE + mover.bias) * SCORE_UNIT // FEATURE_ONE))
    return scores
