import type { CellLook, Scene } from '../board/scene';
import type { LinesView } from '../core/protocol';
import { t } from '../i18n';
import type { Settings } from '../storage/settings';
import { isComputersTurn } from './opponent';
import { styleOf } from './words';

const EMPTY: CellLook = { mark: '' };

export function linesScene(
  view: LinesView,
  { moveNumbers, coordinates }: Pick<Settings, 'moveNumbers' | 'coordinates'>,
  hinted?: string,
): Scene {
  const looks = new Map<number, CellLook>();
  const winning = new Set(view.win_cells);
  for (const { cell, foul } of view.forbidden) {
    looks.set(cell, {
      mark: '',
      accent: 'foul',
      note: t('foul.note', { foul: t(`foul.${foul}`) }),
    });
  }
  if (hinted)
    looks.set(view.names.indexOf(hinted), { mark: '', accent: 'hint', note: t('hint.ask') });
  for (const { cell, side, number } of view.stones) {
    looks.set(cell, {
      mark: side,
      text: moveNumbers && number > 0 ? String(number) : undefined,
      accent: winning.has(cell) ? 'win' : undefined,
      last: cell === view.last,
    });
  }
  return {
    grid: view.grid,
    style: styleOf(view.setup.game),
    name: (cell) => view.names[cell] ?? '',
    look: (cell) => looks.get(cell) ?? EMPTY,
    coordinates: coordinates === 'cube' && view.grid.shape !== 'hexagon' ? 'names' : coordinates,
    preview: view.result || view.swap2?.choices.length || isComputersTurn(view) ? '' : view.to_move,
  };
}
