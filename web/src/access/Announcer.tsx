import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameView } from '../core/protocol';
import { playSound } from '../sound/sounds';
import { eventBetween } from './events';

/** Tells each move to screen readers and, with `sounds`, to the ear. */
export function Announcer({ view, sounds }: { view: GameView; sounds: boolean }) {
  const before = useRef(view);
  const [said, setSaid] = useState<readonly { key: number; text: string }[]>([]);
  useEffect(() => {
    const { text, cue } = eventBetween(before.current, view);
    before.current = view;
    // The last sentence stays, or a quick reply would cut it off.
    if (text) setSaid((old) => [...old.slice(-1), { key: (old.at(-1)?.key ?? 0) + 1, text }]);
    if (cue && sounds) playSound(cue);
  }, [view]);
  return (
    <div class="unseen announcer" aria-live="polite" aria-relevant="additions">
      {said.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
