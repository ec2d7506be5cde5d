// A page that is closing cannot wait for IndexedDB, so each game is written here first,
// synchronously, and removed once the database has it.

import { parseJson } from './checks';
import {
  localKeys,
  type ReportTrouble,
  readLocal,
  removeLocal,
  setAsideLocal,
  writeLocal,
} from './local';
import { readStoredGame, type StoredGame } from './stored-game';

const PREFIX = 'masume.journal.';

export function writeToJournal(game: StoredGame): boolean {
  return writeLocal(PREFIX + game.id, JSON.stringify(game));
}

export function removeFromJournal(id: string): void {
  removeLocal(PREFIX + id);
}

export function setAsideInJournal(id: string): void {
  const text = readLocal(PREFIX + id);
  if (text !== null) setAsideLocal(PREFIX + id, text);
}

export function readJournal(report: ReportTrouble): StoredGame[] {
  return localKeys(PREFIX).flatMap((key) => {
    const text = readLocal(key);
    if (text === null) return [];
    const game = readStoredGame(parseJson(text));
    if (game) return [game];
    setAsideLocal(key, text);
    report('set_aside');
    return [];
  });
}
