import svgpath from 'svgpath';
import type { Label, Shape } from '../art/shapes';
import { cellSizedSvg, element, LAYOUT_SCALE, pathOf, textOf } from './svg';

const movablePaths = new WeakMap<Shape, string>();

/** The path element of a shape that is `x` cells to the right. */
function movedPath(shape: Shape, x: number): SVGElement {
  const movable =
    movablePaths.get(shape) ?? `m${svgpath(shape.path).rel().round(4)}`.replace('mM', 'm');
  movablePaths.set(shape, movable);
  return pathOf({ ...shape, path: `M${x} 0${movable}` });
}

const px = (length: number) => `${length * LAYOUT_SCALE}px`;

export function div(className: string): HTMLDivElement {
  return Object.assign(document.createElement('div'), { className });
}

export interface RowCell {
  readonly node: HTMLElement;
  draw(shapes: readonly Shape[], labels: readonly Label[]): void;
}

/**
 * A row of cells, whose shapes share one svg. The browser handles each svg, transform or positioned
 * box anew in every frame, so one for each cell would cost most of a frame.
 */
export class Row {
  readonly element = div('board-row');
  private readonly art = this.element.appendChild(cellSizedSvg());
  private count = 0;

  /** `x` and `y` are the first cell's centre, in board units like `height`. */
  constructor(
    x: number,
    readonly y: number,
    height: number,
  ) {
    const { style } = this.element;
    style.left = px(x - 0.5);
    style.top = px(y - height / 2);
    style.height = px(height);
    style.gridAutoColumns = px(1);
    style.setProperty('--overhang', px((height - 1) / 2));
  }

  addCell(): RowCell {
    const x = this.count++;
    const node = this.element.appendChild(div('board-cell'));
    const group = this.art.appendChild(element('g', {}));
    return {
      node,
      draw: (shapes, labels) => {
        group.replaceChildren(...shapes.map((shape) => movedPath(shape, x)));
        node.replaceChildren();
        if (labels.length === 0) return;
        node.appendChild(cellSizedSvg()).append(...labels.map((label) => textOf(label)));
      },
    };
  }
}
