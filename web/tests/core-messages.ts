// Reads the core's messages out of its C++ sources.
import { readdirSync, readFileSync } from 'node:fs';

const ROOT = new URL('../../src/', import.meta.url);
/** Self-play files never reach the page. */
const SOURCES = readdirSync(ROOT, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(cpp|h)$/.test(path) && !path.startsWith('training'))
  .map((path) => readFileSync(new URL(path, ROOT), 'utf8'))
  .join('\n');

const KEY = String.raw`"(\w+\.[\w.]+)"`;
const TEXT = String.raw`((?:\s*"(?:[^"\\]|\\.)*")+)`;
const matches = (pattern: string) =>
  [...SOURCES.matchAll(new RegExp(pattern, 'g'))].map((match) => match.slice(1));
const unquoted = (literals = '') => literals.trim().replace(/"\s+"/g, '').slice(1, -1);

/** The key of a hint about two numbers is put together, as is its text. */
function pairHints(): [string, string][] {
  const parts = matches(String.raw`key \+= "(\w+)";\s*pattern \+=${TEXT}`).map(
    ([key = '', text]) => [key, unquoted(text)] as const,
  );
  let starts: [string, string][] = [['hint.', '']];
  const extended = ([key, text]: readonly [string, string]) =>
    starts.map(([head, opening]): [string, string] => [head + key, opening + text]);
  for (const part of parts) if (part[0].endsWith('_')) starts = [...starts, ...extended(part)];
  return parts.filter(([key]) => !key.endsWith('_')).flatMap(extended);
}

/** Each key with its English pattern. A key is listed once for each place that says it. */
export const CORE_MESSAGES: readonly (readonly [key: string, pattern: string])[] = [
  ...matches(`${KEY},${TEXT}`).map(([key = '', text]) => [key, unquoted(text)] as const),
  ...matches(String.raw`\? ${KEY} : ${KEY},\s*\w+\s*\?${TEXT}\s*:${TEXT}`).flatMap(
    ([yes = '', no = '', yesText, noText]) => [
      [yes, unquoted(yesText)] as const,
      [no, unquoted(noText)] as const,
    ],
  ),
  ...pairHints(),
];

/** Every key that stands in a call of `say` or `fail`, however its pattern is written. */
export const SAID_KEYS = matches(String.raw`\b(?:say|fail)\([^,"]*${KEY}`).flat();

/** The places and parts of files that the core names in English. */
export const CORE_PHRASES = matches(
  String.raw`(?:\b(?:at_place|fail_at|file\.check)\(|return damaged\((?="the )|place = )"([a-z ]+)"`,
).map(([phrase = '']) => phrase.replace(/ $/, ' {}'));
