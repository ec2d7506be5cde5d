import type { Direction } from '../cursor';
import type { Button } from '../scene';

export type KeyCommand =
  | { readonly move: Direction; readonly steps: number }
  | { readonly press: Button }
  | { readonly zoom: number };

export const ZOOM_STEP = 1.6;
const LEAP = 5;
const ALL_THE_WAY = Number.POSITIVE_INFINITY;

/** What a key means on the board, apart from the name of a cell. */
export function commandOf(
  { key, shiftKey }: KeyboardEvent,
  field: boolean,
): KeyCommand | undefined {
  if (field && key.toLowerCase() === 'f') return { press: 'alt' };
  const steps = shiftKey ? LEAP : 1;
  const press = shiftKey ? 'alt' : 'main';
  const commands: Readonly<Record<string, KeyCommand>> = {
    ArrowLeft: { move: 'left', steps },
    ArrowRight: { move: 'right', steps },
    ArrowUp: { move: 'up', steps },
    ArrowDown: { move: 'down', steps },
    Home: { move: 'left', steps: ALL_THE_WAY },
    End: { move: 'right', steps: ALL_THE_WAY },
    PageUp: { move: 'up', steps: ALL_THE_WAY },
    PageDown: { move: 'down', steps: ALL_THE_WAY },
    Enter: { press },
    ' ': { press },
    '+': { zoom: ZOOM_STEP },
    '-': { zoom: 1 / ZOOM_STEP },
    '=': { zoom: 0 },
  };
  return commands[key];
}
