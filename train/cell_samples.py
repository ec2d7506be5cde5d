"""Positions as `masume selfplay --samples --cells` writes them (src/training/cell_samples.h)."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import numpy.typing as npt
import torch

NO_MOVE = -32768
CERTAIN = 10_000
FIELDS = (
    *("game", "mover", "score", "halves", "strays_later", "outlook", "pattern_score"),
    *("static_score", "draw_logit", "empty_cells", "cell_count", "best", "idle_promise"),
    "has_vcf",
)
HEAD = np.dtype(
    [*((name, "<i2") for name in FIELDS), ("unused", "<i2", 2), ("features", "<i2", 32)]
)
CELL = np.dtype(
    [("shape_pairs", "u1", 4), ("patterns", "<i2", 2), ("spot", "<i2"), ("promise", "<i2")]
)
RECORDS_A_HEAD = HEAD.itemsize // CELL.itemsize


class CellSamples:
    """A file is a row of records: each sample's head, and then one for each busy cell."""

    def __init__(self, path: Path) -> None:
        if path.stat().st_size == 0 or path.stat().st_size % CELL.itemsize:
            raise SystemExit(f"{path} is empty or is not a file of cell samples")
        self.records = np.fromfile(path, CELL)
        shorts = self.records.view("<i2")
        step = CELL.itemsize // 2
        counts = memoryview(shorts)[FIELDS.index("cell_count") :: step]
        starts, start = [], 0
        while start + RECORDS_A_HEAD <= len(self.records) and counts[start] >= 0:
            starts.append(start)
            start += RECORDS_A_HEAD + counts[start]
        if start != len(self.records):
            raise SystemExit(f"{path} is not a file of cell samples")
        self.firsts = np.array(starts) + RECORDS_A_HEAD
        windows = np.lib.stride_tricks.sliding_window_view(shorts, HEAD.itemsize // 2)
        self.heads = windows[np.array(starts) * step].view(HEAD)[:, 0]


class CellBatch:
    def __init__(self, samples: CellSamples, indices: npt.NDArray[np.intp], device: str) -> None:
        self.records = samples.records
        self.heads = samples.heads.take(indices)
        self.firsts = samples.firsts[indices]
        self.device = device
        # A row has a place for each busy cell, and after them one for all the idle ones.
        self.width = int(self.heads["cell_count"].max()) + 1

    def __getitem__(self, field: str) -> torch.Tensor:
        return torch.from_numpy(self.heads[field].astype(np.int64)).to(self.device)

    def cells(self, field: str, padding: int) -> torch.Tensor:
        """One field of the busy cells, with a row for each sample."""
        places = np.arange(self.width)
        rows = self.records[field][np.minimum(self.firsts[:, None] + places, len(self.records) - 1)]
        rows[places >= self.heads["cell_count"][:, None]] = padding
        return torch.from_numpy(rows.astype(np.int32)).to(self.device)
