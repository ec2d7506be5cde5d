"""Runs one generation: self-play, a fit, and a test that promotes the new weights if they pass.

Every step resumes, so a generation that was stopped is finished by the same command.
"""

from __future__ import annotations

import argparse
import json
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MASUME = ROOT / "build/bin/masume"
BRAIN = ROOT / "build/bin/pbrain-masume"


def run(*words: object) -> str:
    done = subprocess.run(
        [str(word) for word in words], stdout=subprocess.PIPE, text=True, check=False
    )
    if done.returncode:
        raise SystemExit(f"{words[0]} failed")
    return done.stdout


def self_play(options: argparse.Namespace, current: Path, games: Path) -> None:
    shards = [games.with_suffix(f".shard{index}") for index in range(options.jobs)]

    def play(index: int) -> None:
        run(
            *(MASUME, "selfplay", "--game", options.game, "--games", options.games),
            *("--nodes", options.nodes, "--seed", options.number, "--weights", current),
            *("--shard", f"{index}/{options.jobs}", "--out", shards[index]),
        )

    with ThreadPoolExecutor(options.jobs) as pool:
        list(pool.map(play, range(options.jobs)))
    print(run(MASUME, "selfplay", "--merge", *shards, "--out", games), end="")
    for shard in shards:
        shard.unlink()


def fit(options: argparse.Namespace, current: Path, stem: Path) -> None:
    recent = [
        stem.with_name(f"{options.game}-{options.number - age}") for age in range(options.keep)
    ]
    games = [path.with_suffix(".games") for path in recent if path.with_suffix(".games").exists()]
    starts = [path.with_suffix(".pt") for path in recent[1:] if path.with_suffix(".pt").exists()]
    samples = stem.with_suffix(".samples")
    run(MASUME, "selfplay", "--samples", *games, "--weights", current, "--out", samples)
    report = run(
        *(sys.executable, ROOT / "train/fit.py", samples, "--out", stem.with_suffix(".bin")),
        *("--sides", 2 if options.game == "renju" else 1, "--epochs", options.epochs),
        *("--threads", options.jobs, *(("--start", starts[0]) if starts else ())),
    )
    print(report, end="")
    samples.unlink()


def passes(options: argparse.Namespace, current: Path, stem: Path) -> bool:
    def engine(weights: Path) -> tuple[str, str]:
        return "--engine", shlex.join([str(BRAIN), "--weights", str(weights)])

    report = run(
        *(MASUME, "match", *engine(stem.with_suffix(".bin")), *engine(current)),
        *("--game", options.game, "--ms", options.ms, "--max-moves", 120, "--seed", options.number),
        *("--sprt", options.sprt, "--games", options.test_games, "--concurrency", options.jobs),
        *("--out", stem.with_suffix(".jsonl"), "--json"),
    )
    result = json.loads(report)
    print(f"{result['elo']:+.0f} ± {result['elo_error']:.0f} Elo in {result['games']} games")
    return bool(result["sprt"]["verdict"] == "pass")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("gomoku", "standard", "renju", "hex"))
    parser.add_argument("number", type=int, help="the generation's number, and its seed")
    parser.add_argument("--work", type=Path, default=ROOT / "build/train")
    parser.add_argument(
        "--weights", type=Path, default=ROOT / "weights", help="the folder to promote into"
    )
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--nodes", type=int, default=8000)
    parser.add_argument("--keep", type=int, default=3, help="how many generations' games to fit on")
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--ms", type=int, default=20, help="a move in the test")
    parser.add_argument("--sprt", default="0,15")
    parser.add_argument("--test-games", type=int, default=4000)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()

    options.work.mkdir(parents=True, exist_ok=True)
    stem = options.work.resolve() / f"{options.game}-{options.number}"
    shipped = options.weights / f"{options.game}.bin"
    # A copy, so that the generation stays the same one after its weights are promoted.
    current = stem.with_suffix(".parent")
    if not current.exists():
        shutil.copyfile(shipped if shipped.exists() else shipped.with_stem("gomoku"), current)
    if not stem.with_suffix(".games").exists():
        self_play(options, current, stem.with_suffix(".games"))
    if not stem.with_suffix(".bin").exists():
        fit(options, current, stem)
    if passes(options, current, stem):
        shutil.copyfile(stem.with_suffix(".bin"), shipped)
        print(f"promoted to {shipped}; ./run build takes it in")
    else:
        print("not promoted")


if __name__ == "__main__":
    main()
