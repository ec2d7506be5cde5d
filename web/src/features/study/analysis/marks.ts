// The analysis as marks on the board.

import { highlighted, type Overlay } from '../../../game/lines/overlay';
import { percent } from '../../../game/review/words';
import type { EngineLine, LinesView, Threat } from '../../../platform/core/protocol';
import { t } from '../../../platform/i18n';
import { firstMove } from './best-lines';

/** Short enough for a cell. */
function rateLabel({ win_in, loss_in, win_rate, proven_draw }: EngineLine): string {
  if (proven_draw) return '=';
  if (win_in) return t('live.win_mark', { count: win_in });
  if (loss_in) return t('live.loss_mark', { count: loss_in });
  const rate = percent(win_rate);
  // A lone digit would read as a rank.
  return rate < 10 ? t('live.percent', { percent: rate }) : String(rate);
}

export function candidateMarks(lines: readonly EngineLine[]): Overlay {
  const marks: Overlay = lines.map((line, rank) => [
    firstMove(line),
    { badge: rank === 0 ? 'best' : 'candidate', text: rateLabel(line) },
  ]);
  // Balancing pairs may begin alike, and the last entry for a cell shows.
  return [...marks].reverse();
}

/** Letters where the game forks, in the tree's order. On a candidate, only a dot fits. */
export function branchMarks({ history }: LinesView, candidates: Overlay): Overlay {
  if (history.next.length < 2) return [];
  return history.next.map(({ move }, index) => {
    if (candidates.some(([cell]) => cell === move)) return [move, { highlight: 'branch' }];
    return [move, { badge: 'branch', text: index < 26 ? String.fromCharCode(65 + index) : '+' }];
  });
}

/** A four is marked on its stones and where it wins, and covers a three. */
export function threatMarks(threats: readonly Threat[]): Overlay {
  const of = (wanted: Threat['kind']) => threats.filter(({ kind }) => kind === wanted);
  return [
    ...of('three').flatMap(({ stones }) => highlighted(stones, 'three')),
    ...of('four').flatMap(({ stones, points }) => highlighted([...stones, ...points], 'four')),
  ];
}
