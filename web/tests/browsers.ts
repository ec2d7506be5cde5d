import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that `setting` names, or else the first of `names` on the PATH. */
export function findBrowser(setting: string, names: readonly string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found =
    process.env[setting] ??
    names
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or set ${setting}.`);
  return found;
}
