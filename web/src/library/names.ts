import { variantOf } from '../core/setup';
import { dayOfGame, dayText } from '../daily/day';
import { t } from '../i18n';
import { isCopy } from '../storage/copies';
import type { StoredGame } from '../storage/stored-game';

export function nameOf({ id, setup, name }: Pick<StoredGame, 'id' | 'setup' | 'name'>): string {
  const day = dayOfGame(id);
  const usual = day ? t('daily.board_of', { date: dayText(day) }) : t(`name.${variantOf(setup)}`);
  return isCopy(id) ? t('library.copy', { name: name || usual }) : name || usual;
}
