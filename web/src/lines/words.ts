import type { LinesGame, LinesView, Side } from '../core/protocol';
import { t } from '../i18n';

export function styleOf(game: LinesGame): 'marks' | 'stones' {
  return game === 'hex' || game === 'tictactoe' ? 'marks' : 'stones';
}

export function sideName(game: LinesGame, side: Side): string {
  return t(`side.${styleOf(game)}.${side}`);
}

export function resultText(game: LinesGame, result: Side | 'draw'): string {
  return result === 'draw' ? t('lines.draw') : t('lines.wins', { side: sideName(game, result) });
}

export function moveText(move: string): string {
  return move === 'pass' || move === 'resign' ? t(`lines.move.${move}`) : move;
}

export function statusText(view: LinesView): { headline: string; detail: string } {
  const { setup, result, ending, move_number } = view;
  if (!result || !ending) {
    return {
      headline: t('lines.to_move', { side: sideName(setup.game, view.to_move) }),
      detail: t('game.move', { number: move_number }),
    };
  }
  const loser = sideName(setup.game, result === 'black' ? 'white' : 'black');
  return {
    headline: resultText(setup.game, result),
    detail: t(`lines.ending.${ending}`, { loser, number: move_number - 1 }),
  };
}
