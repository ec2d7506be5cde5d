// The solver's marks on a minefield. Each has a shape of its own, so none depends on colour.
import type { Remark } from '../scene';
import type { Face } from './face';
import { circle, type Ink, type Shape, tile } from './shapes';

interface Style {
  readonly ink: Ink;
  readonly round?: boolean;
  readonly sign?: string;
}

const STYLES: Readonly<Partial<Record<string, Style>>> = {
  look: { ink: 'remark' },
  because: { ink: 'remark', round: true },
  conflict: { ink: 'alert' },
  safe: { ink: 'start', sign: 'M-.19 0L-.05 .15L.2 -.16' },
  danger: { ink: 'alert', sign: 'M0 -.22V.04M0 .21V.22' },
  guess: { ink: 'remark', sign: 'M-.12 -.11a.12 .12 0 1 1 .17 .11Q0 .02 0 .08M0 .23V.24' },
} satisfies Record<Remark, Style>;

export function remarkInk(accent: Face['accent']): Ink | undefined {
  return accent && STYLES[accent]?.ink;
}

/** What goes under a cell's mark, and over it. */
export function remarkShapes(face: Face, hexagonal: boolean): { under: Shape[]; over: Shape[] } {
  const style = face.accent && STYLES[face.accent];
  if (!style) return { under: [], over: [] };
  const { ink, round, sign } = style;
  const path = round ? circle(0.41) : tile(hexagonal, 0.075);
  const under: Shape[] = [{ path, fill: ink, opacity: 0.16 }];
  if (sign) under.unshift({ path, fill: 'open' });
  const over: Shape[] = [{ path, stroke: ink, width: face.accent === 'look' ? 0.05 : 0.08 }];
  if (sign && face.mark === '' && !face.captioned)
    over.push({ path: sign, stroke: ink, width: 0.1 });
  return { under, over };
}
