import { describe, expect, it } from 'vitest';
import { Geometry, grow, HEX_ROW_PITCH, type Point, type Rect } from './geometry';
import { SAMPLE_GRIDS, seededRandom } from './testing';

function cellsIn(geometry: Geometry, area: Rect): number[] {
  const cells: number[] = [];
  geometry.forEachIn(area, (cell) => cells.push(cell));
  return cells;
}

/** By the cell's edges, which is not how `cellAt` decides. */
function contains(geometry: Geometry, cell: number, point: Point): boolean {
  const centre = geometry.centre(cell);
  const dx = Math.abs(point.x - centre.x);
  const dy = Math.abs(point.y - centre.y);
  return dx < 0.5 && (geometry.hexagonal ? dx / 2 + dy * HEX_ROW_PITCH : dy) < 0.5;
}

function meet(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

describe.each(SAMPLE_GRIDS)('$shape $width x $height', (grid) => {
  const geometry = new Geometry(grid);
  const cells = cellsIn(geometry, geometry.bounds);
  const random = seededRandom(grid.width);
  const around = grow(geometry.bounds, 2);
  const anywhere = () => ({
    x: random(around.x, around.x + around.width),
    y: random(around.y, around.y + around.height),
  });

  it('finds each cell at its centre', () => {
    expect(cells).toHaveLength(geometry.cellCount);
    expect(cells.map((cell) => geometry.cellAt(geometry.centre(cell)))).toEqual(cells);
  });

  it('finds the cell whose outline holds a point, and none outside', () => {
    for (let trial = 0; trial < 2000; trial++) {
      const point = anywhere();
      const expected = cells.find((cell) => contains(geometry, cell, point)) ?? null;
      expect(geometry.cellAt(point), JSON.stringify(point)).toBe(expected);
    }
  });

  it('has bounds that touch the outermost cells', () => {
    const boxes = cells.map((cell) => geometry.cellBounds(cell));
    expect(Math.min(...boxes.map((box) => box.x))).toBeCloseTo(0);
    expect(Math.min(...boxes.map((box) => box.y))).toBeCloseTo(0);
    expect(Math.max(...boxes.map((box) => box.x + box.width))).toBeCloseTo(geometry.bounds.width);
    expect(Math.max(...boxes.map((box) => box.y + box.height))).toBeCloseTo(geometry.bounds.height);
  });

  it('visits exactly the cells that meet an area', () => {
    for (let trial = 0; trial < 200; trial++) {
      const area = { ...anywhere(), width: random(0, 6), height: random(0, 6) };
      const expected = cells.filter((cell) => meet(geometry.cellBounds(cell), area));
      expect(cellsIn(geometry, area)).toEqual(expected);
    }
  });
});

it('gives a hexagon of radius 10 its 331 cells', () => {
  expect(new Geometry({ shape: 'hexagon', width: 21, height: 21 }).cellCount).toBe(331);
});

it('lists the cells around one, with odd hex rows shifted right', () => {
  const squares = new Geometry({ shape: 'square', width: 3, height: 3 });
  expect(squares.around(4)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  expect(squares.around(0)).toEqual([0, 1, 3, 4]);
  const hexagons = new Geometry({ shape: 'hex_rows', width: 3, height: 3 });
  expect(hexagons.around(4)).toEqual([1, 2, 3, 4, 5, 7, 8]);
});
