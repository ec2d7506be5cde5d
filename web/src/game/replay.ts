import { signal } from '@preact/signals';

const STEP_MS = 600;

/** The game as a replay sees it. */
export interface Reel {
  position(): { readonly ply: number; readonly length: number };
  go(ply: number): void;
  speed(): number;
  /** The replay is over, and the game stays where it was left. */
  stopped(): void;
}

/** Walks along the current line on a timer. It only moves through the history, never edits it. */
export class Replay {
  readonly state = signal<'off' | 'running' | 'paused'>('off');
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly reel: Reel) {}

  start(): void {
    if (this.reel.position().length === 0) return;
    this.enter('running');
    this.reel.go(0);
  }

  pause(): void {
    if (this.state.value === 'running') this.enter('paused');
  }

  resume(): void {
    if (this.state.value === 'paused') this.enter('running');
  }

  step(by: 1 | -1): void {
    this.pause();
    this.move(by);
  }

  stop(): void {
    if (this.state.value === 'off') return;
    this.enter('off');
    this.reel.stopped();
  }

  // The only place that sets the timer, and it clears it first.
  private enter(state: 'off' | 'running' | 'paused'): void {
    clearTimeout(this.timer);
    this.state.value = state;
    if (state === 'running')
      this.timer = setTimeout(() => this.tick(), STEP_MS / this.reel.speed());
  }

  private tick(): void {
    this.move(1);
    const { ply, length } = this.reel.position();
    if (ply < length) this.enter('running');
    else this.stop();
  }

  private move(by: number): void {
    const { ply, length } = this.reel.position();
    if (ply + by >= 0 && ply + by <= length) this.reel.go(ply + by);
  }
}
