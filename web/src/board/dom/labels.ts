import { baseline, FONT_FAMILY, fontWeight, inkProperty, type Label } from '../art/shapes';
import { blankCanvas, contextOf } from '../canvas/Pen';
import { cellSizedSvg, LAYOUT_SCALE, textOf } from './svg';

const classes = new Map<string, string>();
let sheet: CSSStyleSheet | undefined;

function addRule(rule: string): void {
  // A style element would be refused by a strict Content-Security-Policy.
  if (!sheet) {
    sheet = new CSSStyleSheet();
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
  sheet.insertRule(rule);
}

/** How far below the middle of a line of this font the browser puts its baseline. */
function baselineDrop(font: string): number {
  const context = contextOf(blankCanvas(1, 1));
  context.font = font;
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText('0');
  return (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2 || 0;
}

/** Like labels share a class, so the browser works out their style once. */
function classOf(label: Label, height: number): string {
  const key = `${label.size} ${label.bold} ${label.ink} ${label.y} ${height}`;
  let name = classes.get(key);
  if (!name) {
    const face = `${fontWeight(label)} ${label.size * LAYOUT_SCALE}px`;
    const drop = baselineDrop(`${face} ${FONT_FAMILY}`);
    // This height puts the baseline where the canvas has it.
    const line = 2 * (Math.round((height / 2 + baseline(label)) * LAYOUT_SCALE) - drop);
    name = `board-label-${classes.size}`;
    classes.set(key, name);
    const style = `font: ${face}/${line}px ${FONT_FAMILY}; color: var(${inkProperty(label.ink)})`;
    addRule(`.${name} { ${style} }`);
  }
  return name;
}

/**
 * Writes a cell's labels into its box, which is `height` board units high. A lone label is plain
 * text, which in a flood costs far less than an svg for each cell.
 */
export function writeLabels(node: HTMLElement, height: number, labels: readonly Label[]): void {
  const [label] = labels;
  if (!label) {
    node.firstChild?.remove();
  } else if (labels.length === 1 && label.x === 0) {
    node.className = classOf(label, height);
    node.textContent = label.text;
  } else {
    node.replaceChildren(cellSizedSvg());
    node.firstElementChild?.append(...labels.map((each) => textOf(each)));
  }
}
