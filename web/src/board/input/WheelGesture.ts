import type { Point } from '../geometry';
import type { GestureTarget } from './target';

const LINE_PIXELS = 32;
/** A wheel moves at least this far a notch; a trackpad starts gently. */
const NOTCH_PIXELS = 50;
const PAUSE_MS = 200;

type Wheel = Pick<
  WheelEvent,
  'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'timeStamp'
>;

/** A wheel zooms and a trackpad pans. With Ctrl, which a trackpad's pinch also sends, both zoom. */
export class WheelGesture {
  private notched = false;
  private lastTime = Number.NEGATIVE_INFINITY;

  constructor(private readonly target: GestureTarget) {}

  /** Says whether it used the event. A plain wheel is left to the page unless `ownsWheel`. */
  turn(event: Wheel, at: Point, ownsWheel: boolean): boolean {
    const unit = event.deltaMode === 0 ? 1 : LINE_PIXELS;
    const dx = event.deltaX * unit;
    const dy = event.deltaY * unit;
    // Judged once for each burst, because a trackpad fling soon moves as far as a notch.
    if (event.timeStamp - this.lastTime > PAUSE_MS) {
      this.notched = dx === 0 && Math.abs(dy) >= NOTCH_PIXELS;
    }
    this.lastTime = event.timeStamp;

    const wheelZooms = this.notched && ownsWheel && dx === 0 && !event.shiftKey;
    if (event.ctrlKey || event.metaKey || wheelZooms) {
      if (dy > 0 && !this.target.isZoomed()) return wheelZooms;
      this.target.zoom(Math.exp(Math.max(-0.3, Math.min(0.3, -dy / 100))), at);
      return true;
    }
    if (!this.target.isZoomed()) return false;
    if (event.shiftKey && dx === 0) this.target.pan(-dy, 0);
    else this.target.pan(-dx, -dy);
    return true;
  }
}
