"""Pictures of a fit."""

from __future__ import annotations

from pathlib import Path

from matplotlib.figure import Figure


def plot_losses(history: list[list[float]], path: Path) -> None:
    figure = Figure(figsize=(8, 3), layout="tight")
    epochs = range(1, len(history) + 1)
    for column, title in enumerate(("Value loss", "Policy loss")):
        axes = figure.add_subplot(1, 2, column + 1, title=title, xlabel="epoch")
        axes.plot(epochs, [row[column] for row in history], label="training")
        axes.plot(epochs, [row[column + 2] for row in history], label="held out")
        axes.legend()
    figure.savefig(path)
