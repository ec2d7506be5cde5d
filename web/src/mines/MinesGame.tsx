import { useMemo, useState } from 'preact/hooks';
import type { Button } from '../board/scene';
import type { MinesView } from '../core/protocol';
import { t } from '../i18n';
import { Action, Choice, Toggle } from '../ui/controls';
import { changeDisplay, type GameProps, Panel, Stage, ViewSwitch } from '../ui/game-parts';
import { MinesStatus } from './MinesStatus';
import { isOpen, minesScene } from './scene';

export function MinesGame({ app, view, history, share }: GameProps<MinesView>) {
  const { session } = app;
  const [tool, setTool] = useState<'dig' | 'flag'>('dig');
  const playing = view.state === 'playing';
  const concealed = playing && (session.clock.paused.value || session.tabHidden.value);
  const scene = useMemo(() => minesScene(view, concealed), [view, concealed]);

  function press(cell: number, button: Button) {
    if (concealed) return;
    // With the flag tool, a press on a number still chords.
    const flags = tool === 'flag' && button === 'main' && !isOpen(view, cell);
    session.press(cell, flags ? 'alt' : button);
  }

  return (
    <>
      <MinesStatus session={session} view={view} />
      <Stage app={app} view={view} scene={scene} onPress={press}>
        {concealed && (
          <div class="curtain">
            <Action
              look="primary"
              icon="play"
              label={t('mines.resume')}
              onClick={() => session.setPaused(false)}
            />
          </div>
        )}
      </Stage>
      <Panel>
        <Choice
          label={t('mines.tool')}
          value={tool}
          options={[
            ['dig', t('mines.tool.dig')],
            ['flag', t('mines.tool.flag')],
          ]}
          onChange={setTool}
        />
        {history}
        <div class="row">
          {session.replay.state.value === 'off' && (
            <Action
              label={t('mines.pause')}
              enabled={playing && !concealed}
              onClick={() => session.setPaused(true)}
            />
          )}
          <Action label={t('mines.retry')} enabled={view.dealt} onClick={() => session.retry()} />
          {share}
        </div>
        <div class="preferences">
          <ViewSwitch app={app} grid={view.grid} />
          <Toggle
            label={t('mines.question_marks')}
            on={app.settings.value.questionMarks}
            onChange={(questionMarks) => changeDisplay(app, { questionMarks })}
          />
        </div>
        <p class="hint">{t('mines.help')}</p>
      </Panel>
    </>
  );
}
