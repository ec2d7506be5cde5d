import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Replay } from './replay';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function replayOf(length: number) {
  const visited: number[] = [];
  const stopped = vi.fn();
  const replay = new Replay({
    position: () => ({ ply: visited.at(-1) ?? length, length }),
    go: (ply) => void visited.push(ply),
    speed: () => 1,
    stopped,
  });
  return { replay, visited, stopped };
}

test('it walks from the start to the end, and stops', () => {
  const { replay, visited, stopped } = replayOf(3);
  replay.start();
  vi.runAllTimers();
  expect(visited).toEqual([0, 1, 2, 3]);
  expect(replay.state.value).toBe('off');
  expect(stopped).toHaveBeenCalledOnce();
});

test('starting twice leaves one timer, and stopping none', () => {
  const { replay } = replayOf(3);
  replay.start();
  replay.start();
  expect(vi.getTimerCount()).toBe(1);
  replay.stop();
  expect(vi.getTimerCount()).toBe(0);
});

test('a step pauses, and stays within the line', () => {
  const { replay, visited } = replayOf(1);
  replay.start();
  for (const by of [-1, 1, 1] as const) replay.step(by);
  vi.runAllTimers();
  expect(visited).toEqual([0, 1]);
  expect(replay.state.value).toBe('paused');
});
