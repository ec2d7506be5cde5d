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

export type Context = CanvasRenderingContext2D;

export function contextOf(canvas: HTMLCanvasElement, readBack = false): Context {
  const context = canvas.getContext('2d', { willReadFrequently: readBack });
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

export function blankCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** Draws shapes and labels in one theme's colours. `pixels` is device pixels a board unit. */
export class Pen {
  private readonly colours = new Map<Ink, string>();
  private readonly paths = new WeakMap<Shape, Path2D>();

  constructor(private readonly styled: Element) {}

  colour(ink: Ink): string {
    let colour = this.colours.get(ink);
    if (colour === undefined) {
      colour = getComputedStyle(this.styled).getPropertyValue(inkProperty(ink)).trim();
      this.colours.set(ink, colour);
    }
    return colour;
  }

  draw(context: Context, drawing: Drawing, x: number, y: number, pixels: number): void {
    context.save();
    context.setTransform(pixels, 0, 0, pixels, x, y);
    context.lineCap = 'round';
    context.lineJoin = 'round';
    for (const shape of drawing.shapes) this.drawShape(context, shape);
    context.restore();
    this.write(context, drawing.labels, x, y, pixels);
  }

  write(context: Context, labels: readonly Label[], x: number, y: number, pixels: number): void {
    for (const label of labels) {
      context.textAlign = 'center';
      context.font = `${fontWeight(label)} ${label.size * pixels}px ${FONT_FAMILY}`;
      context.fillStyle = this.colour(label.ink);
      context.fillText(label.text, x + label.x * pixels, y + baseline(label) * pixels);
    }
  }

  private drawShape(context: Context, shape: Shape): void {
    const path = this.paths.get(shape) ?? new Path2D(shape.path);
    this.paths.set(shape, path);
    context.globalAlpha = shape.opacity ?? 1;
    if (shape.fill) {
      context.fillStyle =
        typeof shape.fill === 'string' ? this.colour(shape.fill) : this.sheen(context, shape.fill);
      context.fill(path);
    }
    if (shape.stroke) {
      context.strokeStyle = this.colour(shape.stroke);
      context.lineWidth = shape.width ?? 1;
      context.stroke(path);
    }
  }

  private sheen(context: Context, { shine, body }: Sheen): CanvasGradient {
    const { x, y, radius } = SHEEN_CIRCLE;
    const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
    gradient.addColorStop(0, this.colour(shine));
    gradient.addColorStop(1, this.colour(body));
    return gradient;
  }
}
