import type { Point } from '../geometry';
import { distance, type GestureTarget } from './target';

export const LONG_PRESS_MS = 380;
const TAP_SLOP = 10;

function midway(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** Tap, long press, one-finger pan and pinch. Once a touch is more than a tap it never presses. */
export class TouchGesture {
  private readonly fingers = new Map<number, Point>();
  private tap: { readonly at: Point; readonly cell: number | null } | null = null;
  private longPress: ReturnType<typeof setTimeout> | undefined;
  private holding = false;

  constructor(private readonly target: GestureTarget) {}

  down(finger: number, at: Point): void {
    this.fingers.set(finger, at);
    this.endTap();
    if (this.fingers.size > 1) return;
    const cell = this.target.cellAt(at);
    this.tap = { at, cell };
    this.target.point(cell, 'cell');
    if (cell !== null) this.longPress = setTimeout(() => this.pressLong(cell), LONG_PRESS_MS);
  }

  move(finger: number, at: Point): void {
    const before = this.fingers.get(finger);
    if (!before || (this.tap && distance(at, this.tap.at) <= TAP_SLOP)) return;
    this.endTap();
    this.fingers.set(finger, at);
    const other = [...this.fingers].find(([id]) => id !== finger)?.[1];
    if (!other) {
      this.target.pan(at.x - before.x, at.y - before.y);
    } else if (this.fingers.size === 2) {
      const factor = Math.max(1, distance(at, other)) / Math.max(1, distance(before, other));
      this.target.zoom(factor, midway(before, other));
      this.target.pan((at.x - before.x) / 2, (at.y - before.y) / 2);
    }
  }

  /** A pen is `precise`, so its tap needs no confirming. */
  up(finger: number, precise = false): void {
    if (!this.fingers.delete(finger)) return;
    const cell = this.tap?.cell ?? null;
    this.endTap();
    if (cell === null) return;
    if (this.target.tap && !precise) this.target.tap(cell);
    else this.target.press(cell, 'main');
  }

  cancel(): void {
    this.fingers.clear();
    this.endTap();
  }

  private pressLong(cell: number): void {
    if (this.target.isField()) {
      this.endTap();
      this.target.press(cell, 'alt');
    } else if (this.tap && this.target.hold?.(cell)) {
      this.tap = { at: this.tap.at, cell: null };
      this.holding = true;
    }
  }

  private endTap(): void {
    if (this.holding) this.target.hold?.(null);
    this.holding = false;
    clearTimeout(this.longPress);
    if (this.tap) this.target.point(null);
    this.tap = null;
  }
}
