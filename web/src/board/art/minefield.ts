import type { CellLook, Mark } from '../scene';
import type { Face } from './face';
import { remarkInk, remarkShapes } from './remarks';
import {
  circle,
  cross,
  type Drawing,
  faded,
  type Ink,
  type Label,
  polygon,
  type Shape,
  spokes,
  tile,
} from './shapes';

const GAP = 0.035;
const SPIKES = spokes(8, () => 0.29)
  .map(({ x, y }) => `M0 0L${x.toFixed(3)} ${y.toFixed(3)}`)
  .join('');
const BURST = polygon(spokes(20, (index) => (index % 2 ? 0.3 : 0.45)));

const FLAG: Shape[] = [
  { path: 'M-.11 -.28L.25 -.13L-.11 .03z', fill: 'flag', stroke: 'flag', width: 0.04 },
  { path: 'M-.13 -.28V.22M-.23 .23H.05', stroke: 'ink', width: 0.065 },
];

function mine(ink: Ink, glint: Ink): Shape[] {
  return [
    { path: SPIKES, stroke: ink, width: 0.07 },
    { path: circle(0.205), fill: ink },
    { path: circle(0.052, -0.07, -0.07), fill: glint },
  ];
}

function isCovered(mark: Mark): boolean {
  return mark === '' || mark === 'flag' || mark === 'question';
}

function ground({ mark, accent, pointer, proven }: Face, hexagonal: boolean): Shape[] {
  const path = tile(hexagonal, GAP);
  if (accent === 'hit') {
    return [
      { path, fill: 'alert' },
      { path: BURST, fill: 'white-shine' },
    ];
  }
  if (!isCovered(mark) || (pointer === 'held' && mark !== 'flag')) return [{ path, fill: 'open' }];
  const top: Ink = proven ? `cover-${proven}` : 'cover';
  return [
    { path, fill: 'cover-edge' },
    { path: tile(hexagonal, GAP, 0.07), fill: pointer === 'over' ? 'cover-hover' : top },
  ];
}

export function minefieldDrawing(face: Face, hexagonal: boolean): Drawing {
  const { mark, accent, captioned } = face;
  const remark = remarkShapes(face, hexagonal);
  const shapes = [...ground(face, hexagonal), ...remark.under];
  const labels: Label[] = [];
  if (mark === 'flag') {
    shapes.push(...(captioned ? faded(FLAG, 0.4) : FLAG));
  } else if (mark === 'mine') {
    shapes.push(...(accent === 'hit' ? mine('black', 'white-shine') : mine('ink', 'open')));
  } else if (mark === 'question' && !captioned) {
    labels.push({ text: '?', x: 0, y: -0.03, size: 0.58, ink: 'ink', bold: true });
  } else if (Number(mark) > 0) {
    labels.push({ text: mark, x: 0, y: 0, size: 0.6, ink: `digit-${Number(mark)}`, bold: true });
  }
  if (accent === 'wrong') {
    shapes.push(
      { path: cross(0.26), stroke: 'open', width: 0.16 },
      { path: cross(0.26), stroke: 'alert', width: 0.085 },
    );
  } else if (accent === 'start' && mark === '') {
    shapes.push(
      { path: circle(0.26, 0, -0.03), stroke: 'start', width: 0.07 },
      { path: circle(0.11, 0, -0.03), fill: 'start' },
    );
  }
  return { shapes: [...shapes, ...remark.over], labels };
}

const SPECKS = new Map<string, Ink>([
  ['0', 'open'],
  ['flag', 'flag'],
  ['mine', 'ink'],
  ['question', 'label'],
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((digit): [string, Ink] => [`${digit}`, `digit-${digit}`]),
]);

/** The one colour that stands for a cell too small to draw. */
export function minefieldSpeck({ mark, accent }: CellLook): Ink {
  if (accent === 'hit' || accent === 'wrong') return 'alert';
  if (accent === 'start') return 'start';
  return remarkInk(accent) ?? SPECKS.get(mark) ?? 'cover';
}
