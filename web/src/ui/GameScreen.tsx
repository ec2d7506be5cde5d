import { useState } from 'preact/hooks';
import { variantOf } from '../core/setup';
import type { App } from '../game/app';
import type { OpenGame } from '../game/session';
import { Help } from '../help/Help';
import { t } from '../i18n';
import { nameOf } from '../library/names';
import { LinesGame } from '../lines/LinesGame';
import { opponentOf } from '../lines/opponent';
import { MinesGame } from '../mines/MinesGame';
import { Action } from './controls';
import { GameHeader } from './GameHeader';
import { HistoryControls } from './HistoryControls';
import { SetupDialog } from './SetupDialog';
import { ShareDialog } from './ShareDialog';
import { describeSetup, hasOptions } from './setups';
import { useShortcuts } from './shortcuts';

export function GameScreen({ app, game }: { app: App; game: OpenGame }) {
  const { session } = app;
  const { view } = game;
  const [dialog, setDialog] = useState<'setup' | 'share' | null>(null);
  useShortcuts(session);

  const close = () => setDialog(null);
  function open(which: 'setup' | 'share') {
    session.replay.stop();
    setDialog(which);
  }

  const shared = {
    app,
    history: <HistoryControls app={app} game={game} />,
    share: (
      <>
        <Action label={t('share.open')} onClick={() => open('share')} />
        <Action label={t('file.title')} onClick={() => app.files.show('open')} />
      </>
    ),
  };
  return (
    <main class="game">
      <GameHeader
        app={app}
        title={nameOf({ id: game.id, setup: view.setup })}
        subtitle={describeSetup(view.setup)}
      >
        {hasOptions(app.catalogue, view.setup) && (
          <Action
            look="icon"
            icon="options"
            label={t('game.options')}
            onClick={() => open('setup')}
          />
        )}
        <Help app={app} variant={variantOf(view.setup)} />
      </GameHeader>
      {view.kind === 'lines' ? (
        <LinesGame {...shared} view={view} />
      ) : (
        <MinesGame {...shared} view={view} />
      )}
      {dialog === 'setup' && (
        <SetupDialog
          app={app}
          initial={view.setup}
          seating={{ opponent: opponentOf(view), swap2: view.kind === 'lines' && view.setup.swap2 }}
          onClose={close}
        />
      )}
      {dialog === 'share' && <ShareDialog session={session} view={view} onClose={close} />}
    </main>
  );
}
