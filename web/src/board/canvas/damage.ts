// Which cells need painting again, and where they are in device pixels.
import { cellDrawing } from '../art/cell';
import { grow, type Point, type Rect } from '../geometry';
import type { Picture } from '../picture';

/** How far a cell's smoothed edge may spill over its bounds. */
const SPILL = 2;

export function deviceOrigin({ viewport }: Picture): Point {
  const { pixelRatio } = viewport.frame;
  return {
    x: Math.round(viewport.origin.x * pixelRatio),
    y: Math.round(viewport.origin.y * pixelRatio),
  };
}

/** The whole device pixels that a cell can touch. */
export function areaOf(picture: Picture, cell: number): Rect {
  const { pixels } = picture.viewport;
  const origin = deviceOrigin(picture);
  const bounds = picture.geometry.cellBounds(cell);
  const area = {
    x: origin.x + Math.floor(bounds.x * pixels),
    y: origin.y + Math.floor(bounds.y * pixels),
    width: Math.ceil(bounds.width * pixels),
    height: Math.ceil(bounds.height * pixels),
  };
  return grow(area, SPILL);
}

/** The part of the board whose cells can touch an area of device pixels. */
export function onBoard(picture: Picture, area: Rect): Rect {
  const { pixels } = picture.viewport;
  const origin = deviceOrigin(picture);
  const { x, y, width, height } = grow(area, SPILL);
  return {
    x: (x - origin.x) / pixels,
    y: (y - origin.y) / pixels,
    width: width / pixels,
    height: height / pixels,
  };
}

export function cellsChanged(before: Picture, after: Picture, within: Rect): number[] {
  const cells: number[] = [];
  after.geometry.forEachIn(within, (cell) => {
    const was = before.scene.look(cell);
    const is = after.scene.look(cell);
    const same = cellDrawing(before, cell, was) === cellDrawing(after, cell, is);
    if (!same || was.text !== is.text) cells.push(cell);
  });
  return cells;
}
