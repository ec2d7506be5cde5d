import svgpath from 'svgpath';
import type { Shape } from '../art/shapes';
import { pathOf } from './svg';

interface Stamp {
  /** The path from wherever the pen is. */
  readonly path: string;
  /** Equal for shapes that look the same. */
  readonly look: string;
}

const stamps = new WeakMap<Shape, Stamp>();

function stampOf(shape: Shape): Stamp {
  const stamp = stamps.get(shape) ?? {
    path: `m${svgpath(shape.path).rel().round(4).toString().slice(1)}`,
    look: JSON.stringify(shape),
  };
  stamps.set(shape, stamp);
  return stamp;
}

/** The shapes of cells in a row, from column `first` on. Like shapes become one path. */
export function joinedPaths(cells: readonly (readonly Shape[])[], first: number): SVGElement[] {
  const layers: Map<string, Shape>[] = [];
  cells.forEach((shapes, index) => {
    shapes.forEach((shape, depth) => {
      const { path, look } = stampOf(shape);
      // A sheen is fitted to its path's box, which must therefore hold one stone.
      const key = typeof shape.fill === 'object' ? `${index}` : look;
      layers[depth] ??= new Map();
      const before = layers[depth].get(key)?.path ?? '';
      layers[depth].set(key, { ...shape, path: `${before}M${first + index} 0${path}` });
    });
  });
  return layers.flatMap((layer) => [...layer.values()].map((shape) => pathOf(shape)));
}
