import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import './board.css';
import { CanvasView } from './canvas/CanvasView';
import { DomView } from './dom/DomView';
import { type Gestures, listenForGestures } from './input/listen';
import { stageTarget } from './input/stageTarget';
import type { GestureTarget } from './input/target';
import type { Picture } from './picture';
import { Stage } from './Stage';
import type { Button, Scene, ViewKind } from './scene';
import type { Viewport } from './viewport';
import { type ZoomLabels, ZoomTools } from './ZoomTools';

export { Thumbnail } from './Thumbnail';

/** A grid whose width times height is above this is drawn on Canvas, whichever view is asked for. */
export const DOM_CELL_LIMIT = 2700;

export interface BoardProps {
  readonly scene: Scene;
  readonly view: ViewKind;
  readonly label: string;
  readonly onPress: (cell: number, button: Button) => void;
  /** The cell under the mouse; told again as the mouse moves. */
  readonly onHover?: (cell: number | null) => void;
  /** A long touch on a board of lines, and null at its end. True if it is to be no press. */
  readonly onHold?: (cell: number | null) => boolean;
  /** A cell to bring into sight, once. */
  readonly sought?: number;
  /** English unless given. */
  readonly zoomLabels?: ZoomLabels;
}

/** Fills its parent, which needs a definite size, and makes the board as large as fits. */
export function Board(props: BoardProps) {
  const { scene, view, label, zoomLabels } = props;
  const latest = useRef(props);
  latest.current = props;
  const surface = useRef<HTMLDivElement>(null);
  const live = useRef<{ stage: Stage; gestures: Gestures }>(null);
  const [viewport, setViewport] = useState<Viewport | null>(null);

  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return;
    const lifetime = new AbortController();
    const onDrawn = ({ scene, viewport, feedback }: Picture) => {
      const note = feedback.hovered === null ? '' : (scene.look(feedback.hovered).note ?? '');
      if (element.title !== note) element.title = note;
      setViewport(viewport);
    };
    const options = { zoomable: true, onDrawn };
    const stage = new Stage(element, latest.current.scene, lifetime.signal, options);
    const target: GestureTarget = {
      ...stageTarget(stage, (cell, button) => latest.current.onPress(cell, button)),
      hover: (cell) => latest.current.onHover?.(cell),
      hold: (cell) => latest.current.onHold?.(cell) ?? false,
    };
    const ownsWheel = () =>
      target.isZoomed() || (target.isField() && stage.picture.viewport.crowded);
    const gestures = listenForGestures(element, target, ownsWheel, lifetime.signal);
    live.current = { stage, gestures };
    return () => lifetime.abort();
  }, []);

  useLayoutEffect(() => {
    if (!live.current) return;
    const { stage, gestures } = live.current;
    const { geometry } = stage.picture;
    const inDom = view === 'dom' && scene.grid.width * scene.grid.height <= DOM_CELL_LIMIT;
    stage.show(scene, inDom ? DomView : CanvasView);
    if (stage.picture.geometry !== geometry) gestures.cancel();
  }, [scene, view]);

  useLayoutEffect(() => {
    const stage = live.current?.stage;
    if (!stage || props.sought === undefined) return;
    const { viewport, geometry } = stage.picture;
    stage.change({ viewport: viewport.showing(geometry.centre(props.sought)) });
  }, [props.sought]);

  const zoom = (factor: number) => {
    const stage = live.current?.stage;
    stage?.change({ viewport: stage.picture.viewport.zoomedBy(factor) });
  };

  return (
    <section class="board" aria-label={label} data-zoomed={viewport?.zoomed ? '' : undefined}>
      <div ref={surface} class="board-surface" />
      {viewport && <ZoomTools viewport={viewport} labels={zoomLabels} onZoom={zoom} />}
    </section>
  );
}
