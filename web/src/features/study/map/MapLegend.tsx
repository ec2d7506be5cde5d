import { useMemo } from 'preact/hooks';
import { inkProperty } from '../../../board/art/shapes';
import { SHADES, valueShapes } from '../../../board/art/values';
import type { Overlay } from '../../../game/lines/overlay';
import { sideName } from '../../../game/lines/words';
import { percent } from '../../../game/review/words';
import type { MapCell } from '../../../platform/core/protocol';
import { languageTag, t } from '../../../platform/i18n';
import { spelled } from '../../../platform/i18n/cells';
import { chancesOf, chancesText } from '../analysis/chances';
import { useStudy } from '../analysis/study';
import { desk, type PanelProps, useOverlay } from '../desk';
import './map-legend.css';
import { type Scale, scaleOf, shadeOn } from './scale';

const PROVEN_PERCENTS = { win: 100, draw: 50, loss: 0 } as const;
type Proven = keyof typeof PROVEN_PERCENTS;

function valueText(value: MapCell): string {
  if (value.proven) return t(`map.proven.${value.proven}`);
  const rate = t('live.percent', { percent: percent(value.win_rate) });
  return `${rate} · ${chancesText(chancesOf(value))}`;
}

const percentOf = ({ proven, win_rate }: MapCell) =>
  proven ? PROVEN_PERCENTS[proven] : percent(win_rate);

function mapMarks(cells: readonly MapCell[], scale: Scale): Overlay {
  return cells.map((cell) => {
    const value = { shade: shadeOn(scale, percentOf(cell)), proven: cell.proven ?? undefined };
    const text = cell.proven ? undefined : String(percentOf(cell));
    return [cell.cell, { value, text, note: valueText(cell) }];
  });
}

function Sign({ proven, scale }: { proven: Proven; scale: Scale }) {
  const shade = shadeOn(scale, PROVEN_PERCENTS[proven]);
  return (
    <svg viewBox="-.5 -.5 1 1" aria-hidden="true">
      {valueShapes({ shade, proven }, false).map(
        ({ path, fill }) =>
          typeof fill === 'string' && (
            <path key={path} d={path} fill={`var(${inkProperty(fill)})`} />
          ),
      )}
    </svg>
  );
}

/** Shades the board's cells, says what the shades and signs mean, and reads out one cell. */
export function MapLegend({ view }: PanelProps) {
  const { map } = useStudy();
  const cells = map.shown.value?.cells;
  const scale = scaleOf(cells?.map(percentOf) ?? []);
  useOverlay(useMemo(() => mapMarks(cells ?? [], scale), [cells, languageTag()]));
  const pointed = cells?.find(({ cell }) => cell === desk.inspected.value);
  const told = pointed ?? cells?.[0];
  const side = sideName(view.setup.game, view.to_move);
  let caption = t('live.starting');
  if (view.result) caption = t('live.over');
  else if (told) caption = t('live.caption', { side, depth: told.depth });
  return (
    <div class="map-legend" data-searching={map.searching.value || undefined}>
      <div class="map-scale">
        <small class="search-caption">{caption}</small>
        <small>
          {scale.low > 0 && '≤'}
          {t('live.percent', { percent: scale.low })}
        </small>
        <span role="img" aria-label={t('map.scale')} title={t('map.scale')}>
          {Array.from({ length: SHADES }, (_, shade) => (
            <i key={shade} style={{ background: `var(${inkProperty(`value-${shade}`)})` }} />
          ))}
        </span>
        <small>{t('live.percent', { percent: scale.high })}</small>
      </div>
      <p>
        {told && (
          <>
            <b>{pointed ? spelled(told.cell) : t('map.best', { cell: told.cell })}</b>{' '}
            {valueText(told)}
          </>
        )}
      </p>
      <div class="map-signs">
        <small>{t('map.proofs')}</small>
        {(Object.keys(PROVEN_PERCENTS) as Proven[]).map((proven) => (
          <span key={proven}>
            <Sign proven={proven} scale={scale} />
            {t(`map.sign.${proven}`)}{' '}
            <b>{cells?.filter((cell) => cell.proven === proven).length ?? 0}</b>
          </span>
        ))}
      </div>
    </div>
  );
}
