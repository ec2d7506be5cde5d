"""Fits the cell network to self-play samples, and adds it to a file of weights."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

import samples
import weights_file
from cell_network import CellNetwork, CellTables, judge, random_tables
from cell_samples import CERTAIN, CellBatch, CellSamples
from line_mixing import Trunk, check_kernels
from plots import plot_losses
from soap import Soap

# A large batch is half as fast again, but a small set of samples needs more steps than it gives.
BATCH_SIZES = (1024, 4096)
WANTED_STEPS = 5000
MOST_HELD_OUT = 60_000
# How much the value, the policy and the draw count.
LOSS_WEIGHTS = (20.0, 1.0, 0.3)
WARM_UP_STEPS = 30
COOLING_SHARE = 0.6


def losses(tables: CellTables, batch: CellBatch) -> torch.Tensor:
    """The three cross-entropies; the value's less that of a perfect fit."""
    found = judge(tables, batch)
    outlook, best = batch["outlook"] / CERTAIN, batch["best"]
    value = functional.binary_cross_entropy_with_logits(found.value, outlook)
    policy = functional.cross_entropy(found.policy, best, ignore_index=-1, reduction="sum")
    return torch.stack(
        [
            value - functional.binary_cross_entropy(outlook, outlook),
            policy / (best >= 0).sum().clamp(min=1),
            functional.binary_cross_entropy_with_logits(found.draw, (batch["halves"] == 1).float()),
        ]
    )


def make_optimisers(network: CellNetwork, rate: float) -> list[torch.optim.Optimizer]:
    matrices = network.matrices()
    rest = [table for table in network.parameters() if all(table is not one for one in matrices)]
    return [Soap(matrices, rate), torch.optim.AdamW(rest, rate, (0.9, 0.98), weight_decay=0.05)]


def fit(network: CellNetwork, data: CellSamples, options: argparse.Namespace) -> list[list[float]]:
    """For each epoch: value and policy loss in training, then on the held-out games."""
    # The search finds a VCF itself, so the value should be that of a position without one.
    training, held_out = (
        part[data.heads["has_vcf"][part] == 0] for part in samples.split(data.heads)
    )
    chunks = np.array_split(held_out[-MOST_HELD_OUT:], min(len(held_out), 30))

    def check() -> list[float]:
        with torch.no_grad():
            tables = network.tables()
            found = [losses(tables, CellBatch(data, chunk, options.device)) for chunk in chunks]
        return list(torch.stack(found).mean(0).tolist())

    if options.device == "cpu":
        check_kernels(Trunk(*network.tables()[:4]), CellBatch(data, held_out[:64], "cpu"))
    batch_size = int(np.clip(len(training) * options.epochs // WANTED_STEPS, *BATCH_SIZES))
    steps = max(len(training) // batch_size, 1)
    last = steps * options.epochs

    def pace(step: int) -> float:
        return float(min((step + 1) / WARM_UP_STEPS, 1, (1 - step / last) / COOLING_SHARE))

    optimisers = make_optimisers(network, options.rate)
    schedules = [torch.optim.lr_scheduler.LambdaLR(optimiser, pace) for optimiser in optimisers]
    weights = torch.tensor(LOSS_WEIGHTS, device=options.device)
    random = np.random.default_rng(options.seed)
    print("at the start: held out {:.4f}, {:.3f}".format(*check()), flush=True)
    history = []
    for epoch in range(options.epochs):
        total = torch.zeros_like(weights)
        for indices in np.array_split(random.permutation(training), steps):
            loss = losses(network.tables(), CellBatch(data, indices, options.device))
            network.zero_grad(set_to_none=True)
            (loss @ weights).backward()
            for part in (*optimisers, *schedules):
                part.step()
            total += loss.detach()
        history.append([*(total / steps).tolist()[:2], *check()[:2]])
        report = "epoch {}: value {:.4f}, policy {:.3f}; held out {:.4f}, {:.3f}"
        print(report.format(epoch + 1, *history[-1]), flush=True)
    return history


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, help="from masume selfplay --samples --cells")
    parser.add_argument("--game", choices=weights_file.GAMES, required=True)
    parser.add_argument("--weights", type=Path, required=True, help="those that made the samples")
    parser.add_argument("--start", type=Path, help="begin from this file's cell network instead")
    parser.add_argument(
        "--out", type=Path, required=True, help="a plot of the losses goes beside it"
    )
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--rate", type=float, default=0.01)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    options = parser.parse_args()

    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    weights = weights_file.read(options.weights)
    start = weights_file.read(options.start or options.weights).cells or random_tables()
    network = CellNetwork(CellTables(*(table.to(options.device) for table in start)), options.game)
    data = CellSamples(options.samples)
    torch.set_flush_denormal(True)
    history = fit(network, data, options)
    torch.set_flush_denormal(False)
    plot_losses(history, options.out.with_suffix(".svg"))
    cells = CellTables(*(table.detach().cpu() for table in network.tables()))
    weights_file.write(options.out, replace(weights, cells=cells))


if __name__ == "__main__":
    main()
