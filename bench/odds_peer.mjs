// Times exact odds against JSMinesweeper on the Expert middle games of the labelled positions.
// From the project's root: node bench/odds_peer.mjs PATH_TO_JSMINESWEEPER
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const MIDDLE_GAME_LINES = 64;
const PEER_FILES = [
  'Utility/PrimeSieve.js',
  'Utility/Binomial.js',
  'client/Tile.js',
  'client/Board.js',
  'client/solver_main.js',
  'client/Brute_force.js',
  'client/solver_probability_engine.js',
];

// The peer is a set of page scripts that share their globals.
function loadPeer(folder) {
  const scripts = PEER_FILES.map((file) => readFileSync(join(folder, 'Minesweeper', file), 'utf8'));
  const body = `${scripts.join('\n;\n').replaceAll('\uFEFF', '')}
    const analysisMode = true;
    const binomialCache = new BinomialCache(5000, 500, new Binomial(1000, 500));
    return { Board, ProbabilityEngine };`;
  return new Function('console', body)({ log() {} });
}

// Returns the work to time. The peer starts as in mid-game: its lists of cells are made, and it
// knows every certain mine. Masume starts from the bare position.
function peerCount(peer, { rows, mines, probabilities }) {
  const board = new peer.Board(1, rows[0].length, rows.length, mines, 0, 'safe');
  for (const tile of board.tiles) {
    if (rows[tile.y][tile.x] !== '?') tile.setValue(Number(rows[tile.y][tile.x]));
  }
  const known = board.tiles.filter((tile) => probabilities[tile.y][tile.x] === 1);
  for (const tile of known) tile.setFoundBomb();
  const isUnsure = (tile) => tile.isCovered() && !tile.isSolverFoundBomb();
  const hidden = board.tiles.filter(isUnsure);
  const numbers = board.tiles.filter(
    (tile) => !tile.isCovered() && board.getAdjacent(tile).some(isUnsure),
  );
  const edge = hidden.filter((tile) => board.getAdjacent(tile).some((next) => !next.isCovered()));
  const left = mines - known.length;
  const count = () => {
    const options = { fullProbability: true, playStyle: 1, verbose: false };
    const engine = new peer.ProbabilityEngine(board, numbers, edge, hidden.length, left, options);
    engine.process();
    return engine;
  };
  const engine = count();
  const wrong = (tile) =>
    !(Math.abs(1 - engine.getProbability(tile) - probabilities[tile.y][tile.x]) < 1e-4);
  if (hidden.some(wrong)) throw new Error('the peer disagrees with the labels');
  return count;
}

function cpuMicroseconds(work, rounds) {
  const before = process.cpuUsage();
  for (let round = 0; round < rounds; round++) work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / rounds;
}

function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const median = sorted[sorted.length >> 1];
  console.log(`${name}: median ${median.toFixed(0)} us, most ${sorted.at(-1).toFixed(0)} us`);
  return median;
}

if (!process.argv[2]) throw new Error('give the folder of JSMinesweeper');
const peer = loadPeer(process.argv[2]);
const positions = readFileSync('tests/data/probabilities.jsonl', 'utf8')
  .split('\n', MIDDLE_GAME_LINES)
  .map((line, index) => ({ ...JSON.parse(line), line: index + 1 }))
  .filter(({ mines }) => mines === 99);

const counts = positions.map((position) => peerCount(peer, position));
for (const count of counts) cpuMicroseconds(count, 100); // Lets its code be compiled.
const theirs = counts.map((count) => cpuMicroseconds(count, 50));

const filter = `--benchmark_filter=labelled_odds/(${positions.map(({ line }) => line).join('|')})/`;
const output = execFileSync('build/bin/masume_bench', [filter, '--benchmark_format=json']);
const ours = JSON.parse(output).benchmarks.map((run) => run.cpu_time);

console.log(`${positions.length} positions, CPU time`);
const ratio = report('JSMinesweeper', theirs) / report('Masume', ours);
console.log(`${ratio.toFixed(1)} times as fast`);
