import type { Drawing } from '../art/shapes';
import { HEX_RADIUS } from '../geometry';
import { blankCanvas, type Context, contextOf, type Pen } from './Pen';

/** Hexagon rows fall between pixels, so each sprite is drawn at this many offsets an axis. */
const PHASES = 4;
/** Like cells in a row are copied this many at a time. */
const STRIP = 8;

/** Cell drawings rendered once at one size, then copied pixel for pixel. */
export class Sprites {
  private readonly sprites = new Map<Drawing, HTMLCanvasElement[]>();
  private readonly reachX: number;
  private readonly reachY: number;

  constructor(
    private readonly pen: Pen,
    readonly pixels: number,
  ) {
    this.reachX = Math.ceil(pixels / 2) + 1;
    this.reachY = Math.ceil(pixels * HEX_RADIUS) + 1;
  }

  /** Draws `count` cells in a row, the first centred on a point given in device pixels. */
  stampRun(context: Context, drawing: Drawing, x: number, y: number, count: number): void {
    if (drawing.shapes.length === 0) return;
    // Only small cells are many enough to gain, and only whole pixels repeat exactly.
    const inStrips = this.pixels < 48 && Number.isInteger(this.pixels);
    for (let done = 0; done < count; ) {
      const cells = inStrips && count - done >= STRIP ? STRIP : 1;
      this.stamp(context, drawing, x + done * this.pixels, y, cells);
      done += cells;
    }
  }

  private stamp(context: Context, drawing: Drawing, x: number, y: number, cells: number): void {
    const stepsX = Math.round(x * PHASES);
    const stepsY = Math.round(y * PHASES);
    const left = Math.floor(stepsX / PHASES);
    const top = Math.floor(stepsY / PHASES);
    const sprite = this.sprite(drawing, stepsX - left * PHASES, stepsY - top * PHASES, cells);
    context.drawImage(sprite, left - this.reachX, top - this.reachY);
  }

  private sprite(
    drawing: Drawing,
    phaseX: number,
    phaseY: number,
    cells: number,
  ): HTMLCanvasElement {
    let phases = this.sprites.get(drawing);
    if (!phases) {
      phases = [];
      this.sprites.set(drawing, phases);
    }
    const index = (phaseY * PHASES + phaseX) * 2 + (cells > 1 ? 1 : 0);
    let sprite = phases[index];
    if (!sprite) {
      sprite = blankCanvas(2 * this.reachX + (cells - 1) * this.pixels, 2 * this.reachY);
      const x = this.reachX + phaseX / PHASES;
      const y = this.reachY + phaseY / PHASES;
      for (let cell = 0; cell < cells; cell++) {
        this.pen.draw(contextOf(sprite), drawing, x + cell * this.pixels, y, this.pixels);
      }
      phases[index] = sprite;
    }
    return sprite;
  }
}
