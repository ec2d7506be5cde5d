import type { Label, Shape } from '../art/shapes';
import { joinedPaths } from './joined-paths';
import { writeLabels } from './labels';
import { cellSizedSvg, element, LAYOUT_SCALE } from './svg';

/** So many cells share their paths. More would make one move rasterise too much. */
const RUN = 6;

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
  private readonly shapes: (readonly Shape[])[] = [];
  private readonly staleRuns = new Set<number>();

  /** `x` and `y` are the first cell's centre, in board units like `height`. */
  constructor(
    x: number,
    readonly y: number,
    private readonly height: number,
  ) {
    const { style } = this.element;
    style.left = px(x - 0.5);
    style.top = px(y - height / 2);
    style.height = px(height);
    style.gridAutoColumns = px(1);
    style.setProperty('--overhang', px((height - 1) / 2));
  }

  addCell(): RowCell {
    const x = this.shapes.push([]) - 1;
    const node = this.element.appendChild(document.createElement('div'));
    if (x % RUN === 0) this.art.append(element('g', {}));
    return {
      node,
      draw: (shapes, labels) => {
        this.shapes[x] = shapes;
        this.staleRuns.add(Math.floor(x / RUN));
        writeLabels(node, this.height, labels);
      },
    };
  }

  /** Shows the shapes that the cells were given. */
  flush(): void {
    for (const run of this.staleRuns) {
      const cells = this.shapes.slice(run * RUN, (run + 1) * RUN);
      this.art.children[run]?.replaceChildren(...joinedPaths(cells, run * RUN));
    }
    this.staleRuns.clear();
  }
}
