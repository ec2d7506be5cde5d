import type { Drawing } from '../art/shapes';
import { HEX_RADIUS } from '../geometry';
import { blankCanvas, type Context, contextOf, type Pen } from './Pen';

/** Hexagon rows fall between pixels, so each sprite is drawn at this many offsets an axis. */
const PHASES = 4;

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

  /** Centres `drawing` on a point given in device pixels. */
  stamp(context: Context, drawing: Drawing, x: number, y: number): void {
    if (drawing.shapes.length === 0) return;
    const stepsX = Math.round(x * PHASES);
    const stepsY = Math.round(y * PHASES);
    const left = Math.floor(stepsX / PHASES);
    const top = Math.floor(stepsY / PHASES);
    const sprite = this.sprite(drawing, stepsX - left * PHASES, stepsY - top * PHASES);
    context.drawImage(sprite, left - this.reachX, top - this.reachY);
  }

  private sprite(drawing: Drawing, phaseX: number, phaseY: number): HTMLCanvasElement {
    let phases = this.sprites.get(drawing);
    if (!phases) {
      phases = [];
      this.sprites.set(drawing, phases);
    }
    const index = phaseY * PHASES + phaseX;
    let sprite = phases[index];
    if (!sprite) {
      sprite = blankCanvas(2 * this.reachX, 2 * this.reachY);
      const x = this.reachX + phaseX / PHASES;
      const y = this.reachY + phaseY / PHASES;
      this.pen.draw(contextOf(sprite), drawing, x, y, this.pixels);
      phases[index] = sprite;
    }
    return sprite;
  }
}
