// Where the keyboard's cursor goes. Knows nothing of the page.
import type { Geometry } from './geometry';
import type { Scene } from './scene';

export interface Cursor {
  readonly cell: number;
  /** The upright line, in board units, along which Up and Down go. Hexagons zigzag around it. */
  readonly x: number;
}

export type Direction = 'left' | 'right' | 'up' | 'down';

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

export function cursorAt(geometry: Geometry, cell: number): Cursor {
  return { cell, x: geometry.centre(cell).x };
}

export function middleCursor(geometry: Geometry): Cursor {
  const { width, height } = geometry.grid;
  return cursorAt(geometry, (height >> 1) * width + (width >> 1));
}

function cellIn(geometry: Geometry, row: number, column: number): number {
  const nearest = clamp(column, geometry.firstColumn(row), geometry.lastColumn(row));
  return row * geometry.grid.width + nearest;
}

/** Stops at the board's edge. */
export function moved(geometry: Geometry, from: Cursor, to: Direction, steps: number): Cursor {
  const by = to === 'left' || to === 'up' ? -steps : steps;
  const row = geometry.row(from.cell);
  if (to === 'left' || to === 'right') {
    return cursorAt(geometry, cellIn(geometry, row, geometry.column(from.cell) + by));
  }
  const reached = clamp(row + by, 0, geometry.grid.height - 1);
  const column = Math.floor(from.x - geometry.place(0, reached).x);
  return { cell: cellIn(geometry, reached, column), x: from.x };
}

/** The text typed so far, after one more key. A letter begins a new name. */
export function typedAfter(scene: Scene, typed: string, key: string): string | null {
  if (key === 'Backspace') return typed ? typed.slice(0, -1) : null;
  if (scene.style === 'minefield') return /^[\d,]$/.test(key) ? (typed + key).slice(0, 9) : null;
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^\d$/.test(key) ? (typed + key).slice(0, 4) : null;
}

export function cellNamed(scene: Scene, name: string): number | null {
  const { width, height } = scene.grid;
  if (scene.style === 'minefield') {
    const [, x, y] = (/^(\d+),(\d+)$/.exec(name) ?? []).map(Number);
    return x !== undefined && y !== undefined && x < width && y < height ? y * width + x : null;
  }
  for (let cell = 0; name && cell < width * height; cell++) {
    if (scene.name(cell) === name) return cell;
  }
  return null;
}
