import { isRecord } from '../storage/checks';
import type { Identity } from './session';

// Browsers ignore or refuse history updates beyond about 100 in 30 seconds.
const BURST = 60;
const REFILL_MS = 1000;

/** The address bar and the current history entry. A game's entry holds its identity. */
export class Address {
  private allowance = BURST;
  private refilled = performance.now();
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Empty on the start screen. */
  get link(): string {
    return location.hash;
  }

  /** Null for an entry that the page did not write, such as a pasted link. */
  get identity(): Identity | null {
    const state: unknown = history.state;
    if (!isRecord(state) || typeof state.id !== 'string') return null;
    return { id: state.id, previous: typeof state.previous === 'string' ? state.previous : null };
  }

  /** Coming from the start screen adds an entry, so that Back returns there. */
  showGame({ id, previous }: Identity, link: string): void {
    this.cancelPending();
    const sameGame = this.identity?.id === id;
    if (sameGame && link === this.link) return;
    if (sameGame && !this.spend()) {
      this.timer = setTimeout(() => this.showGame({ id, previous }, link), REFILL_MS);
    } else if (this.link) {
      history.replaceState({ id, previous }, '', link);
    } else {
      history.pushState({ id, previous }, '', link);
    }
  }

  showStart(how: 'pushState' | 'replaceState'): void {
    this.cancelPending();
    history[how](null, '', location.pathname + location.search);
  }

  cancelPending(): void {
    clearTimeout(this.timer);
  }

  private spend(): boolean {
    const now = performance.now();
    this.allowance = Math.min(BURST, this.allowance + (now - this.refilled) / REFILL_MS);
    this.refilled = now;
    if (this.allowance < 1) return false;
    this.allowance -= 1;
    return true;
  }
}
