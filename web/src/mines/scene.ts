import type { CellLook, Digit, Scene } from '../board/scene';
import type { MinesView } from '../core/protocol';

const COVERED: CellLook = { mark: '' };
const START: CellLook = { mark: '', accent: 'start' };
const DIGITS: readonly Digit[] = ['0', '1', '2', '3', '4', '5', '6', '7', '8'];
const LOOKS: Readonly<Record<string, CellLook>> = {
  ...Object.fromEntries(DIGITS.map((mark) => [mark, { mark }])),
  F: { mark: 'flag' },
  Q: { mark: 'question' },
  '*': { mark: 'mine' },
  X: { mark: 'mine', accent: 'hit' },
  W: { mark: 'flag', accent: 'wrong' },
};

export function isOpen(view: MinesView, cell: number): boolean {
  return DIGITS.includes(view.cells.charAt(cell) as Digit);
}

/** A `concealed` field is all covered, so a pause leaves nothing to read but keeps the zoom. */
export function minesScene(view: MinesView, concealed: boolean): Scene {
  const { grid, cells, start } = view;
  const look = (cell: number) => LOOKS[cells.charAt(cell)] ?? (cell === start ? START : COVERED);
  return {
    grid,
    style: 'minefield',
    name: (cell) => `${cell % grid.width},${Math.floor(cell / grid.width)}`,
    look: concealed ? () => COVERED : look,
    coordinates: 'none',
    preview: '',
  };
}
