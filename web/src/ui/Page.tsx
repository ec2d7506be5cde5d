import { useEffect } from 'preact/hooks';
import { variantOf } from '../core/setup';
import type { App } from '../game/app';
import { t } from '../i18n';
import { FileLayer } from '../records/FileLayer';
import { GameScreen } from './GameScreen';
import { NoticeList } from './NoticeList';
import { StartScreen } from './StartScreen';

export function Page({ app }: { app: App }) {
  const game = app.session.game.value;
  const variant = game && variantOf(game.view.setup);
  useEffect(() => {
    document.title = variant ? t('app.title', { game: t(`name.${variant}`) }) : t('app.name');
    scrollTo(0, 0);
  }, [variant]);
  return (
    <>
      {game ? <GameScreen app={app} game={game} /> : <StartScreen app={app} />}
      <FileLayer app={app} />
      <NoticeList notices={app.notices} />
    </>
  );
}
