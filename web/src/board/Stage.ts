import { contentBounds } from './art/backdrop';
import { Geometry, sameGrid } from './geometry';
import { type Feedback, NO_FEEDBACK, type Picture, type View } from './picture';
import type { Scene } from './scene';
import { watchSurroundings } from './surroundings';
import { type Frame, Viewport } from './viewport';

interface StageOptions {
  readonly zoomable: boolean;
  readonly onDrawn?: (picture: Picture) => void;
}

/** Keeps one view of a scene drawn in an element. Zoom and pan live here, so they outlast views. */
export class Stage {
  private current: Picture;
  private view: View | null = null;
  private pendingFrame = 0;

  constructor(
    private readonly surface: HTMLElement,
    scene: Scene,
    signal: AbortSignal,
    private readonly options: StageOptions,
  ) {
    this.current = this.fitted(scene);
    const resized = () => {
      this.reframe();
      this.draw();
    };
    const recoloured = () => {
      this.view?.forgetColours();
      this.draw();
    };
    watchSurroundings(surface, { resized, recoloured }, signal);
    signal.addEventListener('abort', () => {
      cancelAnimationFrame(this.pendingFrame);
      this.view = null;
    });
  }

  get picture(): Picture {
    return this.current;
  }

  /** Draws at once, so that the board changes in the same frame as the rest of the page. */
  show(scene: Scene, ViewClass: new () => View): void {
    const before = this.current.scene;
    if (sameGrid(before.grid, scene.grid) && before.style === scene.style) {
      this.current = { ...this.current, scene };
      if (before.coordinates !== scene.coordinates) this.reframe();
    } else {
      this.current = this.fitted(scene);
    }
    if (!(this.view instanceof ViewClass)) {
      this.view = new ViewClass();
      this.surface.replaceChildren(this.view.element);
    }
    this.draw();
  }

  /** Pointer events can outnumber frames, so this draws in the next one. */
  change(parts: { readonly viewport?: Viewport; readonly feedback?: Feedback }): void {
    this.current = { ...this.current, ...parts };
    this.pendingFrame ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    cancelAnimationFrame(this.pendingFrame);
    this.pendingFrame = 0;
    if (!this.view) return;
    this.view.draw(this.current);
    this.options.onDrawn?.(this.current);
  }

  private fitted(scene: Scene): Picture {
    const geometry = new Geometry(scene.grid);
    const viewport = new Viewport(this.frame(scene, geometry));
    return { scene, geometry, viewport, feedback: NO_FEEDBACK };
  }

  private reframe(): void {
    const { scene, geometry, viewport } = this.current;
    this.current = { ...this.current, viewport: viewport.reframed(this.frame(scene, geometry)) };
  }

  private frame(scene: Scene, geometry: Geometry): Frame {
    return {
      content: contentBounds(scene, geometry),
      box: { width: this.surface.clientWidth, height: this.surface.clientHeight },
      pixelRatio: devicePixelRatio,
      zoomable: this.options.zoomable,
    };
  }
}
