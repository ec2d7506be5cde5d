// A scene as a file, from the shapes that both views draw, in the page's present colours.
import { backdrop, contentBounds } from './art/backdrop';
import { cellDrawing, cellLabels } from './art/cell';
import { type Drawing, type Ink, rectangle } from './art/shapes';
import { STONE_SHEENS } from './art/stones';
import { blankCanvas, contextOf, Pen } from './canvas/Pen';
import { element, elementsOf, sheenDefinitions } from './dom/svg';
import { Geometry, grow, type Point } from './geometry';
import { NO_FEEDBACK, type Picture } from './picture';
import type { Scene } from './scene';
import { Viewport } from './viewport';

const LONGER_SIDE_PIXELS = 1200;
/** A share of the board's width. */
const MARGIN = 0.015;

function layOut(scene: Scene) {
  const geometry = new Geometry(scene.grid);
  const content = contentBounds(scene, geometry);
  const box = { width: LONGER_SIDE_PIXELS, height: LONGER_SIDE_PIXELS };
  const viewport = new Viewport({ content, box, pixelRatio: 1, zoomable: false });
  const picture: Picture = { scene, geometry, viewport, feedback: NO_FEEDBACK };
  const area = grow(content, MARGIN * content.width);
  const paper: Drawing = { shapes: [{ path: rectangle(grow(area, 1)), fill: 'tile' }], labels: [] };
  const parts: (Drawing & Point)[] = [paper, backdrop(picture)].map((part) => ({
    ...part,
    x: 0,
    y: 0,
  }));
  geometry.forEachIn(geometry.bounds, (cell, x, y) => {
    const look = scene.look(cell);
    const { shapes } = cellDrawing(picture, cell, look);
    const labels = cellLabels(picture, cell, look);
    if (shapes.length + labels.length > 0) parts.push({ shapes, labels, x, y });
  });
  const { pixels } = viewport;
  const [width, height] = [Math.round(area.width * pixels), Math.round(area.height * pixels)];
  return { parts, area, pixels, width, height };
}

/** The serialiser escapes markup, but lets through characters that XML does not allow. */
function xmlText(text: string): string {
  return text.replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}

export function boardSvg(scene: Scene, title: string, description: string): Blob {
  const { parts, area, width, height } = layOut(scene);
  const pen = new Pen(document.documentElement);
  const colour = (ink: Ink) => pen.colour(ink);
  const svg = element(
    'svg',
    {
      width,
      height,
      viewBox: `${area.x} ${area.y} ${area.width} ${area.height}`,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
      'text-anchor': 'middle',
      'text-rendering': 'geometricPrecision',
    },
    element('title', {}, xmlText(title)),
    element('desc', {}, xmlText(description)),
    element('defs', {}, ...sheenDefinitions(Object.values(STONE_SHEENS), colour).children),
    ...parts.map((part) =>
      element('g', { transform: `translate(${part.x} ${part.y})` }, ...elementsOf(part, colour)),
    ),
  );
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
}

/** Null if the browser cannot make one. */
export function boardPng(scene: Scene): Promise<Blob | null> {
  const { parts, area, pixels, width, height } = layOut(scene);
  const canvas = blankCanvas(width, height);
  const context = contextOf(canvas);
  const pen = new Pen(document.documentElement);
  // On whole pixels, which keeps the grid's lines sharp.
  const [left, top] = [Math.round(area.x * pixels), Math.round(area.y * pixels)];
  for (const part of parts) {
    pen.draw(context, part, part.x * pixels - left, part.y * pixels - top, pixels);
  }
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
}
