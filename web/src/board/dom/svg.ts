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
} from '../art/shapes';

/** CSS pixels a cell as laid out, before the viewport's transform. */
export const LAYOUT_SCALE = 64;

function element<Name extends keyof SVGElementTagNameMap>(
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

function paint(source: Ink | Sheen | undefined): string {
  if (source === undefined) return 'none';
  return typeof source === 'string' ? `var(${inkProperty(source)})` : `url(#${sheenId(source)})`;
}

function pathOf(shape: Shape): SVGElement {
  return element('path', {
    d: shape.path,
    transform: `scale(${LAYOUT_SCALE})`,
    fill: paint(shape.fill),
    stroke: shape.stroke && paint(shape.stroke),
    'stroke-width': shape.width,
    'fill-opacity': shape.opacity,
    'stroke-opacity': shape.opacity,
  });
}

export function textOf(label: Label): SVGElement {
  const attributes = {
    x: label.x * LAYOUT_SCALE,
    y: baseline(label) * LAYOUT_SCALE,
    fill: paint(label.ink),
    'font-family': FONT_FAMILY,
    'font-size': label.size * LAYOUT_SCALE,
    'font-weight': fontWeight(label),
  };
  return element('text', attributes, label.text);
}

/** One cell large and centred on the drawing's origin; anything beyond that overflows. */
export function svgOf({ shapes, labels }: Drawing): SVGSVGElement {
  const half = LAYOUT_SCALE / 2;
  const attributes = {
    width: LAYOUT_SCALE,
    height: LAYOUT_SCALE,
    viewBox: `${-half} ${-half} ${LAYOUT_SCALE} ${LAYOUT_SCALE}`,
    'aria-hidden': 'true',
  };
  return element('svg', attributes, ...shapes.map(pathOf), ...labels.map(textOf));
}

/** The gradients to which shapes with a sheen refer. */
export function sheenDefinitions(sheens: readonly Sheen[]): SVGSVGElement {
  const { x, y, radius } = SHEEN_CIRCLE;
  const gradients = sheens.map((sheen) =>
    element(
      'radialGradient',
      { id: sheenId(sheen), gradientUnits: 'userSpaceOnUse', cx: x, cy: y, r: radius },
      element('stop', { offset: 0, 'stop-color': paint(sheen.shine) }),
      element('stop', { offset: 1, 'stop-color': paint(sheen.body) }),
    ),
  );
  return element('svg', { width: 0, height: 0, 'aria-hidden': 'true' }, ...gradients);
}
