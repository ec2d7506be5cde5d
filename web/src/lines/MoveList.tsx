import { useEffect, useRef } from 'preact/hooks';
import type { LinesView } from '../core/protocol';
import { t } from '../i18n';
import { moveText } from './words';

/** Scrolls the list alone: scrollIntoView would also move the page, and the board with it. */
function revealCurrent(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>('[aria-current="true"]');
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}

export function MoveList({ view, onGo }: { view: LinesView; onGo(node: number): void }) {
  const list = useRef<HTMLOListElement>(null);
  const { ply, node: currentNode } = view.history;
  useEffect(() => {
    if (list.current) revealCurrent(list.current);
  }, [currentNode]);

  if (view.line.length === 0) return <p class="moves hint">{t('lines.no_moves')}</p>;
  return (
    <ol ref={list} class="moves" aria-label={t('lines.moves')}>
      {view.line.map(({ node, move, others }, index) => (
        <li key={node} class={index < ply ? undefined : 'ahead'}>
          <button type="button" aria-current={node === currentNode} onClick={() => onGo(node)}>
            <small>{index + 1}</small> {moveText(move)}
          </button>
          {others.map((other) => (
            <button
              key={other.node}
              type="button"
              class="variation"
              aria-label={t('lines.variation', { number: index + 1, move: moveText(other.move) })}
              onClick={() => onGo(other.node)}
            >
              {moveText(other.move)}
            </button>
          ))}
        </li>
      ))}
    </ol>
  );
}
