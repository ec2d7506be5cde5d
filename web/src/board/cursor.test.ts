import { expect, test } from 'vitest';
import { cellNamed, cursorAt, type Direction, middleCursor, moved } from './cursor';
import { Geometry } from './geometry';
import type { Scene } from './scene';
import { SAMPLE_GRIDS, seededRandom } from './testing';

const DIRECTIONS: readonly Direction[] = ['left', 'right', 'up', 'down'];

test.each(SAMPLE_GRIDS)('a step goes to a neighbour or stays: $shape $width', (grid) => {
  const geometry = new Geometry(grid);
  const random = seededRandom(grid.width);
  let cursor = middleCursor(geometry);
  for (let step = 0; step < 400; step++) {
    const next = moved(geometry, cursor, DIRECTIONS[Math.floor(random(0, 4))] ?? 'up', 1);
    expect(geometry.around(cursor.cell)).toContain(next.cell);
    cursor = next;
  }
});

test.each(SAMPLE_GRIDS)('Down and Up come back to the same cell: $shape $width', (grid) => {
  const geometry = new Geometry(grid);
  geometry.forEachIn(geometry.bounds, (cell) => {
    const down = moved(geometry, cursorAt(geometry, cell), 'down', 1);
    if (down.cell !== cell) expect(moved(geometry, down, 'up', 1).cell).toBe(cell);
  });
});

test('Up keeps to an upright line on hexagons', () => {
  const geometry = new Geometry({ shape: 'hexagon', width: 21, height: 21 });
  const start = middleCursor(geometry);
  let cursor = start;
  for (let row = 9; row >= 0; row--) {
    cursor = moved(geometry, cursor, 'up', 1);
    expect(geometry.row(cursor.cell)).toBe(row);
    expect(Math.abs(geometry.centre(cursor.cell).x - start.x)).toBeLessThanOrEqual(0.5);
  }
});

test('a typed place must lie within the minefield', () => {
  const scene = { style: 'minefield', grid: { shape: 'square', width: 9, height: 5 } } as Scene;
  const found = ['3,4', '9,0', '0,5', '3,', ''].map((name) => cellNamed(scene, name));
  expect(found).toEqual([39, null, null, null, null]);
});
