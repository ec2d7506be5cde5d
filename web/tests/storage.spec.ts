import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, expect, openGame, play, stones, test } from './page';

const sample = JSON.parse(
  readFileSync(new URL('samples/game-v1-lines.json', import.meta.url), 'utf8'),
);

/** Adds entries to one of the database's stores, and answers all that it then holds. */
function useStore(page: Page, name: string, additions: readonly object[] = []) {
  return page.evaluate(
    ([storeName, entries]) =>
      new Promise<{ id: string }[]>((resolve) => {
        const opening = indexedDB.open('masume');
        opening.onsuccess = () => {
          const work = opening.result.transaction(storeName, 'readwrite');
          for (const entry of entries) work.objectStore(storeName).put(entry);
          const all = work.objectStore(storeName).getAll();
          work.oncomplete = () => resolve(all.result);
        };
      }),
    [name, additions] as const,
  );
}

test('a move that has not reached the database survives a reload', async ({ page }) => {
  await openGame(page, 'game=gomoku&moves=h8');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await play(page, 'i9');
  await expect(page.getByRole('alert')).toContainText('blocked or full');
  await page.reload();
  await expect(stones(page)).toHaveCount(2);
  expect(await useStore(page, 'games')).toMatchObject([{ moves: 2 }]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['masume.settings']);
});

test('with storage blocked, play goes on and the page says so', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await openGame(page, 'game=tictactoe');
  await expect(page.getByRole('alert')).toContainText('blocked or full');
  await play(page, 'a1 b2');
  await button(page, 'Reset').click();
  await button(page, 'Undo').click();
  await expect(stones(page)).toHaveCount(2);
});

test('damaged and newer entries are set aside, not deleted', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Gomoku').waitFor();
  await useStore(page, 'games', [
    sample,
    { ...sample, id: 'newer', version: 2 },
    { ...sample, id: 'refused', updated: sample.updated + 1, save: { masume: 999 } },
  ]);
  await page.evaluate(() => localStorage.setItem('masume.settings', '{"version":'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('set aside');
  const recent = page.getByRole('list', { name: 'Recent games' }).getByRole('button');
  await expect(recent).toHaveCount(2);
  await recent.first().click();
  await expect(recent).toHaveCount(1);
  expect(await useStore(page, 'aside')).toMatchObject([{ id: 'newer' }, { id: 'refused' }]);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version":');
  await recent.click();
  await expect(stones(page)).toHaveCount(sample.moves);
});
