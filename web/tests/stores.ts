import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

export const sampleFile = (name: string) =>
  readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8');

/** Adds entries to one of the database's stores, and answers all that it then holds. */
export function useStore(page: Page, name: string, additions: readonly object[] = []) {
  return page.evaluate(
    ([storeName, entries]) =>
      new Promise<{ id: string; link?: string }[]>((resolve) => {
        const opening = indexedDB.open('masume');
        opening.onsuccess = () => {
          const work = opening.result.transaction(storeName, 'readwrite');
          for (const entry of entries) work.objectStore(storeName).put(entry);
          const all = work.objectStore(storeName).getAll();
          work.oncomplete = () => resolve(all.result);
          opening.result.close();
        };
      }),
    [name, additions] as const,
  );
}
