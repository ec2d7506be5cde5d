import type { Message } from '../core/protocol';
import { en } from './en';

export type TextKey = keyof typeof en;
type Entry = string | { readonly one: string; readonly other: string };
type Slots<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Slots<Rest>
  : never;
type SlotsOf<Text> = Text extends { other: infer Other } ? Slots<Other> | 'count' : Slots<Text>;
type Values<Key extends TextKey, Names extends string = SlotsOf<(typeof en)[Key]>> = [
  Names,
] extends [never]
  ? []
  : [Readonly<Record<Names, string | number>>];

export const LANGUAGE = 'en';
const texts: Readonly<Record<TextKey, Entry>> = en;
const plurals = new Intl.PluralRules(LANGUAGE);
const numbers = new Intl.NumberFormat(LANGUAGE);

/** The page's text for `key`. The compiler asks for a value for each `{slot}` in it. */
export function t<Key extends TextKey>(key: Key, ...given: Values<Key>): string {
  const values: Readonly<Record<string, string | number>> = given[0] ?? {};
  const entry: Entry = texts[key];
  const text =
    typeof entry === 'string'
      ? entry
      : entry[plurals.select(Number(values.count)) === 'one' ? 'one' : 'other'];
  return text.replace(/\{(\w+)\}/g, (slot, name: string) => {
    const value = values[name] ?? slot;
    return typeof value === 'number' ? numbers.format(value) : value;
  });
}

/** Every sentence from the core passes through here. Its own text is English. */
export function coreText(message: Message): string {
  // The core writes for a command line, in lower case. A cell's name keeps its case.
  return message.text.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
}
