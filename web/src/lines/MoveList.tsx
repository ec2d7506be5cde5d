import { Component } from 'preact';
import { useCallback, useEffect, useRef } from 'preact/hooks';
import type { LinesView } from '../core/protocol';
import type { Session } from '../game/session';
import { t } from '../i18n';
import { moveText } from './words';

/** Scrolls the list alone: scrollIntoView would also move the page, and the board with it. */
function revealCurrent(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>('[aria-current="true"]');
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}

interface MoveProps {
  step: LinesView['line'][number];
  number: number;
  place: 'played' | 'current' | 'ahead';
  onGo(node: number): void;
}

const fingerprint = ({ step, place }: MoveProps) =>
  `${place} ${step.move} ${step.others.map(({ node, move }) => `${node}:${move}`)}`;

/** Keyed by node. A press changes two of these, so the hundreds of others skip rendering. */
class Move extends Component<MoveProps> {
  shouldComponentUpdate(next: MoveProps): boolean {
    return next.number !== this.props.number || fingerprint(next) !== fingerprint(this.props);
  }

  render() {
    const { step, number, place, onGo } = this.props;
    return (
      <li class={place}>
        <button type="button" aria-current={place === 'current'} onClick={() => onGo(step.node)}>
          <small>{number}</small> {moveText(step.move)}
        </button>
        {step.others.map(({ node, move }) => (
          <button
            key={node}
            type="button"
            class="variation"
            aria-label={t('lines.variation', { number, move: moveText(move) })}
            onClick={() => onGo(node)}
          >
            {moveText(move)}
          </button>
        ))}
      </li>
    );
  }
}

export function MoveList({ view, session }: { view: LinesView; session: Session }) {
  const list = useRef<HTMLOListElement>(null);
  const { ply } = view.history;
  const go = useCallback((node: number) => session.go({ node }), [session]);
  useEffect(() => {
    if (list.current) revealCurrent(list.current);
  }, [ply]);

  function placeOf(number: number): MoveProps['place'] {
    if (number === ply) return 'current';
    return number < ply ? 'played' : 'ahead';
  }

  if (view.line.length === 0) return <p class="moves hint">{t('lines.no_moves')}</p>;
  return (
    <ol ref={list} class="moves" aria-label={t('lines.moves')}>
      {view.line.map((step, index) => (
        <Move key={step.node} step={step} number={index + 1} place={placeOf(index + 1)} onGo={go} />
      ))}
    </ol>
  );
}
