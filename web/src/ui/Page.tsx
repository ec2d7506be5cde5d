import { useEffect } from 'preact/hooks';
import { variantOf } from '../core/setup';
import type { App } from '../game/app';
import { t } from '../i18n';
import { Puzzles } from '../puzzles/entry';
import { FileLayer } from '../records/FileLayer';
import { GameScreen } from './GameScreen';
import { NoticeList } from './NoticeList';
import { StartScreen } from './StartScreen';

export function Page({ app }: { app: App }) {
  const game = app.session.game.value;
  const variant = game && variantOf(game.view.setup);
  const inPuzzles = app.navigation.puzzles.value !== null;
  useEffect(() => {
    document.title = variant ? t('app.title', { game: t(`name.${variant}`) }) : t('app.name');
    scrollTo(0, 0);
  }, [variant, inPuzzles]);
  return (
    <>
      {game && <GameScreen app={app} game={game} />}
      {!game && (inPuzzles ? <Puzzles app={app} /> : <StartScreen app={app} />)}
      <FileLayer app={app} />
      <NoticeList notices={app.notices} />
    </>
  );
}
