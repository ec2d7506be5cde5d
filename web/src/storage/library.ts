import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { readJournal, removeFromJournal, setAsideInJournal, writeToJournal } from './journal';
import type { ReportTrouble } from './local';
import { readStoredGame, type StoredGame } from './stored-game';

interface Schema extends DBSchema {
  games: { key: string; value: unknown; indexes: { updated: number } };
  aside: { key: number; value: unknown };
}
type Database = IDBPDatabase<Schema>;

async function openDatabase(): Promise<Database> {
  const database: Database = await openDB<Schema>('masume', 1, {
    upgrade(created) {
      created.createObjectStore('games', { keyPath: 'id' }).createIndex('updated', 'updated');
      created.createObjectStore('aside', { autoIncrement: true });
    },
    // Lets a newer version in another tab upgrade.
    blocking: () => database.close(),
  });
  return database;
}

/** Every stored game, by id. Nothing here throws: trouble is reported and play goes on. */
export class Library {
  private readonly database = openDatabase();
  /** Games that the database does not have yet. Without storage, they last as long as the page. */
  private readonly unsettled = new Map<string, StoredGame>();

  private constructor(private readonly report: ReportTrouble) {}

  static async open(report: ReportTrouble): Promise<Library> {
    const library = new Library(report);
    await library.withDatabase(async () => {});
    await Promise.all(readJournal(report).map((game) => library.recover(game)));
    return library;
  }

  put(game: StoredGame): void {
    writeToJournal(game);
    void this.settle(game);
  }

  async get(id: string): Promise<StoredGame | null> {
    const entry = this.unsettled.get(id) ?? (await this.withDatabase((db) => db.get('games', id)));
    if (entry === undefined) return null;
    const game = readStoredGame(entry);
    if (!game) await this.setAside(id);
    return game;
  }

  /** The games last played, newest first. Reads no more entries than it returns. */
  async recent(limit: number): Promise<StoredGame[]> {
    const games = new Map(this.unsettled);
    const unreadable: string[] = [];
    await this.withDatabase(async (db) => {
      let cursor = await db.transaction('games').store.index('updated').openCursor(null, 'prev');
      for (let found = 0; cursor && found < limit; cursor = await cursor.continue()) {
        const game = readStoredGame(cursor.value);
        if (!game) unreadable.push(cursor.primaryKey);
        else if (!games.has(game.id)) games.set(game.id, game);
        if (game) found += 1;
      }
    });
    await Promise.all(unreadable.map((id) => this.setAside(id)));
    return [...games.values()].sort((a, b) => b.updated - a.updated).slice(0, limit);
  }

  /** Takes an unreadable game out of the list, and keeps it for a version that can read it. */
  async setAside(id: string): Promise<void> {
    this.unsettled.delete(id);
    setAsideInJournal(id);
    await this.withDatabase(async (db) => {
      const move = db.transaction(['games', 'aside'], 'readwrite');
      const games = move.objectStore('games');
      const entry = await games.get(id);
      if (entry === undefined) return;
      await Promise.all([move.objectStore('aside').add(entry), games.delete(id), move.done]);
    });
    this.report('set_aside');
  }

  private async recover(game: StoredGame): Promise<void> {
    const stored = await this.get(game.id);
    if (stored && stored.updated > game.updated) removeFromJournal(game.id);
    else await this.settle(game);
  }

  private async settle(game: StoredGame): Promise<void> {
    this.unsettled.set(game.id, game);
    await this.withDatabase(async (db) => {
      await db.put('games', game);
      if (this.unsettled.get(game.id) !== game) return;
      this.unsettled.delete(game.id);
      removeFromJournal(game.id);
    });
  }

  private async withDatabase<T>(use: (db: Database) => Promise<T>): Promise<T | undefined> {
    try {
      return await use(await this.database);
    } catch {
      this.report('unavailable');
      return undefined;
    }
  }
}
