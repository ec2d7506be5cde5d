/** Up to here a game is stored at each move, well within a frame. */
const SMALL_BOARD_CELLS = 2500;
const LARGE_BOARD_DELAY_MS = 1000;

/** Decides when the open game is stored. */
export class Autosave {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly store: () => void) {}

  changed(cells: number): void {
    if (cells <= SMALL_BOARD_CELLS) this.store();
    else this.timer ??= setTimeout(() => this.flush(), LARGE_BOARD_DELAY_MS);
  }

  /** Stores a change that is still waiting. */
  flush(): void {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.store();
  }
}
