import type { Viewport } from './viewport';

export interface ZoomLabels {
  readonly zoomIn: string;
  readonly zoomOut: string;
  readonly fit: string;
  readonly panHint: string;
}

const ENGLISH: ZoomLabels = {
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit the board',
  panHint: 'Drag with Shift or the middle button to move around',
};

const STEP = 1.6;

interface Props {
  readonly viewport: Viewport;
  readonly labels?: ZoomLabels;
  readonly onZoom: (factor: number) => void;
}

export function ZoomTools({ viewport, labels = ENGLISH, onZoom }: Props) {
  if (!viewport.crowded && !viewport.zoomed) return null;
  const tools = [
    { name: labels.zoomIn, factor: STEP, usable: viewport.canZoomIn, icon: 'M3 8h10M8 3v10' },
    { name: labels.zoomOut, factor: 1 / STEP, usable: viewport.zoomed, icon: 'M3 8h10' },
    {
      name: labels.fit,
      factor: 0,
      usable: viewport.zoomed,
      icon: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4',
    },
  ];
  return (
    <div class="board-tools" data-side={viewport.toolSide}>
      {tools.map(({ name, factor, usable, icon }) => (
        <button
          key={icon}
          type="button"
          aria-label={name}
          aria-disabled={!usable}
          title={`${name}\n${labels.panHint}`}
          onClick={() => onZoom(factor)}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={icon} />
          </svg>
        </button>
      ))}
    </div>
  );
}
