import { useRef, useState } from 'preact/hooks';
import { LONG_PRESS_MS } from '../../../board/input/TouchGesture';
import { sideName } from '../../../game/lines/words';
import { percent } from '../../../game/review/words';
import { useStore } from '../../../game/services';
import type { EngineLine } from '../../../platform/core/protocol';
import { t } from '../../../platform/i18n';
import { spelled } from '../../../platform/i18n/cells';
import { Action } from '../../../widgets/controls';
import type { PanelProps } from '../desk';
import { askedMoves, firstMove } from './best-lines';
import { chancesOf, chancesText } from './chances';
import { aimOf, LinesDialog } from './LinesDialog';
import { useStudy } from './study';

const OUTCOMES = ['win', 'draw', 'loss'] as const;

/** What stands in place of the rates. Only the draw is a proof. */
function verdictOf({ win_in, loss_in, proven_draw }: EngineLine): string | undefined {
  if (proven_draw) return t('live.proven_draw');
  if (win_in) return t('live.win_in', { count: win_in });
  return loss_in ? t('live.loss_in', { count: loss_in }) : undefined;
}

function Rates({ line }: { line: EngineLine }) {
  const verdict = verdictOf(line);
  if (verdict) {
    return (
      <b class="line-verdict" title={line.proven_draw ? undefined : t('live.likely_tip')}>
        {verdict}
      </b>
    );
  }
  const chances = chancesOf(line);
  return (
    <>
      <b>{t('live.percent', { percent: percent(line.win_rate) })}</b>
      {OUTCOMES.map((outcome) => (
        <small key={outcome} aria-hidden="true">
          {chances[outcome]}
        </small>
      ))}
      <span class="unseen">{chancesText(chances)}</span>
    </>
  );
}

/** The moves that were asked for, the first of their twins, and the rest of the line. */
function Moves({ line, balance }: { line: EngineLine; balance?: number }) {
  const asked = askedMoves(line, balance).join(' ');
  const [twin, ...others] = line.same;
  return (
    <span class="engine-moves">
      <strong>{spelled(asked)}</strong>
      {twin && (
        <small title={t('live.same', { moves: line.same.join(', ') })}>
          {` [= ${spelled(twin)}${others.length > 0 ? ` +${others.length}` : ''}]`}
        </small>
      )}
      {spelled(line.moves.slice(asked.length))}
    </span>
  );
}

interface RowProps {
  line: EngineLine;
  balance?: number;
  onPreview(on: boolean): void;
}

function LineRow({ line, balance, onPreview }: RowProps) {
  const store = useStore();
  const touched = useRef<number | null>(null);
  const move = firstMove(line);
  return (
    <li>
      <button
        type="button"
        class="engine-line"
        onPointerEnter={() => onPreview(true)}
        onPointerLeave={() => onPreview(false)}
        onFocus={(event) => event.currentTarget.matches(':focus-visible') && onPreview(true)}
        onBlur={() => onPreview(false)}
        onPointerDown={({ pointerType, timeStamp }) => {
          touched.current = pointerType === 'mouse' ? null : timeStamp;
        }}
        onContextMenu={(event) => touched.current !== null && event.preventDefault()}
        onClick={({ timeStamp, detail }) => {
          // A long press was for looking.
          const held = detail > 0 && timeStamp - (touched.current ?? timeStamp) > LONG_PRESS_MS;
          if (held) return;
          onPreview(false);
          for (const asked of askedMoves(line, balance)) store.play(asked);
        }}
      >
        <Rates line={line} /> <Moves line={line} balance={balance} />
      </button>
      <Action
        look="icon"
        icon="add"
        label={t('live.add', { move })}
        onClick={() => store.tree.addLine({ moves: line.moves, enter: 0 })}
      />
    </li>
  );
}

interface EngineLinesProps extends PanelProps {
  /** Told which line is pointed at, by its rank. */
  onPreview(rank: number | null): void;
}

/** Its height depends only on the number of lines asked for, so that the tree below stands still. */
export function EngineLines({ view, onPreview }: EngineLinesProps) {
  const { live, question } = useStudy();
  const { count, balance } = question.value;
  const [choosing, setChoosing] = useState(false);
  const found = live.shown.value;
  const side = sideName(view.setup.game, view.to_move);
  let caption = t(live.searching.value ? 'live.starting' : 'live.waiting');
  if (view.result) caption = t('live.over');
  else if (found) caption = t('live.caption', { side, depth: found.depth });
  return (
    <div class="engine-lines" data-searching={live.searching.value || undefined}>
      <div class="lines-head">
        <div class="line-columns" aria-hidden="true" title={t('live.columns_tip')}>
          {OUTCOMES.map((outcome) => (
            <small key={outcome}>{t(`live.column.${outcome}`)}</small>
          ))}
        </div>
        <small class="search-caption">{caption}</small>
        <Action
          look="quiet"
          label={t(`live.asked.${aimOf(balance)}`, { count })}
          tip={t('live.options')}
          opens
          onClick={() => setChoosing(true)}
        />
      </div>
      <ol aria-label={t('live.lines')} style={{ '--rows': count }}>
        {found?.lines.map((line, rank) => (
          <LineRow
            key={rank}
            line={line}
            balance={balance}
            onPreview={(on) => onPreview(on ? rank : null)}
          />
        ))}
      </ol>
      {choosing && <LinesDialog onClose={() => setChoosing(false)} />}
    </div>
  );
}
