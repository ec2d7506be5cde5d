import {
  baseline,
  type Drawing,
  FONT_FAMILY,
  fontWeight,
  type Ink,
  inkProperty,
  type Label,
  SHEEN_CIRCLE,
  type Shape,
  type Sheen,
  STONE_RADIUS,
} from '../art/shapes';

/** CSS pixels a cell as laid out, before the viewport's transform. */
export const LAYOUT_SCALE = 64;

export function element<Name extends keyof SVGElementTagNameMap>(
  name: Name,
  attributes: Record<string, string | number | undefined>,
  ...children: (Node | string)[]
): SVGElementTagNameMap[Name] {
  const node = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(key, String(value));
  }
  node.append(...children);
  return node;
}

function sheenId(sheen: Sheen): string {
  return `board-sheen-${sheen.body}`;
}

/** Gives an ink's colour. In the page that is its custom property, which follows the theme. */
type Palette = (ink: Ink) => string;
const THEMED: Palette = (ink) => `var(${inkProperty(ink)})`;

function paint(source: Ink | Sheen | undefined, palette: Palette): string {
  if (source === undefined) return 'none';
  return typeof source === 'string' ? palette(source) : `url(#${sheenId(source)})`;
}

export function pathOf(shape: Shape, palette = THEMED): SVGElement {
  return element('path', {
    d: shape.path,
    fill: paint(shape.fill, palette),
    stroke: shape.stroke && paint(shape.stroke, palette),
    'stroke-width': shape.width,
    'fill-opacity': shape.opacity,
    'stroke-opacity': shape.opacity,
  });
}

export function textOf(label: Label, palette = THEMED): SVGElement {
  const attributes = {
    x: label.x,
    y: baseline(label),
    fill: paint(label.ink, palette),
    'font-family': FONT_FAMILY,
    'font-size': label.size,
    'font-weight': fontWeight(label),
  };
  return element('text', attributes, label.text);
}

export function elementsOf({ shapes, labels }: Drawing, palette = THEMED): SVGElement[] {
  return [
    ...shapes.map((shape) => pathOf(shape, palette)),
    ...labels.map((label) => textOf(label, palette)),
  ];
}

/** One cell large and centred on the origin; anything beyond that overflows. */
export function cellSizedSvg(): SVGSVGElement {
  const size = { width: LAYOUT_SCALE, height: LAYOUT_SCALE };
  return element('svg', { ...size, viewBox: '-.5 -.5 1 1', 'aria-hidden': 'true' });
}

/** The gradients to which shapes with a sheen refer. */
export function sheenDefinitions(sheens: readonly Sheen[], palette = THEMED): SVGSVGElement {
  const { x, y, radius } = SHEEN_CIRCLE;
  // In shares of the stone's box, so that one gradient serves a stone anywhere.
  const across = 2 * STONE_RADIUS;
  const circle = { cx: 0.5 + x / across, cy: 0.5 + y / across, r: radius / across };
  const gradients = sheens.map((sheen) =>
    element(
      'radialGradient',
      { id: sheenId(sheen), ...circle },
      element('stop', { offset: 0, 'stop-color': paint(sheen.shine, palette) }),
      element('stop', { offset: 1, 'stop-color': paint(sheen.body, palette) }),
    ),
  );
  return element('svg', { width: 0, height: 0, 'aria-hidden': 'true' }, ...gradients);
}
