import { useMemo } from 'preact/hooks';
import type { LinesView } from '../core/protocol';
import { t } from '../i18n';
import { Action, Choice, Toggle } from '../ui/controls';
import { changeDisplay, type GameProps, Panel, Stage, Status, ViewSwitch } from '../ui/game-parts';
import { Icon } from '../ui/Icon';
import { MoveList } from './MoveList';
import { isComputersTurn, opponentOf } from './opponent';
import { HintNote, OpponentPanel, TurnPrompt } from './PlayPanel';
import { linesScene } from './scene';
import { statusText, styleOf } from './words';

/** The side that is to move, or that won. */
function Emblem({ view, thinking }: { view: LinesView; thinking: boolean }) {
  const side = view.result ?? view.to_move;
  const style = styleOf(view.setup.game);
  const icons = { black: 'cross', white: 'ring', draw: 'draw' } as const;
  return (
    <span class={`emblem emblem-${style}-${side}`} data-thinking={thinking || undefined}>
      {(style === 'marks' || side === 'draw') && <Icon name={icons[side]} />}
    </span>
  );
}

function FoulLegend({ view }: { view: LinesView }) {
  return (
    <div class="note">
      <strong>{t('foul.legend')}</strong>
      <ul class="fouls">
        {view.forbidden.map(({ cell, foul }) => (
          <li key={cell}>
            <b>{view.names[cell]}</b> {t(`foul.${foul}`)}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function LinesGame({ app, view, history, share }: GameProps<LinesView>) {
  const { session, computer, hints } = app;
  const hint = hints.shown.value;
  const thinking = computer.thinking.value;
  const ownTurn = !isComputersTurn(view);
  const settings = app.settings.value;
  const scene = useMemo(() => linesScene(view, settings, hint?.move), [view, settings, hint]);
  const over = view.result !== null;
  const coordinates = (['none', 'names', 'cube'] as const).filter(
    (kind) => kind !== 'cube' || view.grid.shape === 'hexagon',
  );
  return (
    <>
      <Status
        emblem={<Emblem view={view} thinking={thinking} />}
        {...statusText(view, thinking)}
        over={over}
      >
        {view.assisted && (hint || opponentOf(view)) && (
          <span class="badge badge-at-end" title={t('lines.assisted_hint')}>
            {t('mines.assisted')}
          </span>
        )}
      </Status>
      <Stage
        app={app}
        view={view}
        scene={scene}
        onPress={(cell, button) => button === 'main' && session.press(cell, button)}
      />
      <Panel>
        {history}
        <div class="row">
          <Action
            label={t('hint.ask')}
            enabled={hints.available.value}
            onClick={() => hints.ask()}
          />
          {view.setup.game === 'renju' && (
            <Action
              label={t('lines.pass')}
              enabled={view.can_pass && ownTurn}
              onClick={() => session.play('pass')}
            />
          )}
          <Action
            label={t('lines.resign')}
            enabled={!over && ownTurn && !view.swap2}
            onClick={() => session.play('resign')}
          />
          {share}
        </div>
        <TurnPrompt app={app} view={view} />
        <HintNote hints={hints} view={view} />
        <OpponentPanel app={app} view={view} />
        <div class="preferences">
          <ViewSwitch app={app} grid={view.grid} />
          <Choice
            label={t('lines.coordinates')}
            value={scene.coordinates}
            options={coordinates.map((kind) => [kind, t(`lines.coordinates.${kind}`)])}
            onChange={(kind) => changeDisplay(app, { coordinates: kind })}
          />
          <Toggle
            label={t('lines.move_numbers')}
            on={settings.moveNumbers}
            onChange={(moveNumbers) => changeDisplay(app, { moveNumbers })}
          />
        </div>
        {view.dead && !over && (
          <div class="note" role="alert">
            <p>{t('lines.dead')}</p>
            <Action look="primary" label={t('lines.new_game')} onClick={() => session.reset()} />
          </div>
        )}
        {view.forbidden.length > 0 && <FoulLegend view={view} />}
        <MoveList view={view} session={session} />
      </Panel>
    </>
  );
}
