import type { Geometry } from './geometry';
import type { Scene } from './scene';
import type { Viewport } from './viewport';

/** How the pointer shows on the board. */
export interface Feedback {
  readonly hovered: number | null;
  readonly held: readonly number[];
}

export const NO_FEEDBACK: Feedback = { hovered: null, held: [] };

/** One frame of a board. Its parts are immutable, so a view compares them by identity. */
export interface Picture {
  readonly scene: Scene;
  readonly geometry: Geometry;
  readonly viewport: Viewport;
  readonly feedback: Feedback;
}

export interface View {
  readonly element: HTMLElement;
  draw(picture: Picture): void;
  /** The colours have changed; the next `draw` must use the new ones. */
  forgetColours(): void;
}

/** The cells that may look different only because the pointer moved. */
export function cellsTouched(before: Feedback, after: Feedback): number[] {
  if (before === after) return [];
  const cells = [before.hovered, after.hovered, ...before.held, ...after.held];
  return [...new Set(cells)].filter((cell) => cell !== null);
}
