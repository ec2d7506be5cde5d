import { useEffect } from 'preact/hooks';
import { variantOf } from '../core/setup';
import type { App } from '../game/app';
import { t } from '../i18n';
import { LoadedScreen } from '../library/entry';
import { Puzzles } from '../puzzles/entry';
import { FileLayer } from '../records/FileLayer';
import { GameScreen } from './GameScreen';
import { NoticeList } from './NoticeList';
import { StartScreen } from './StartScreen';

export function Page({ app }: { app: App }) {
  const game = app.session.game.value;
  const variant = game && variantOf(game.view.setup);
  const inPuzzles = app.navigation.puzzles.value !== null;
  const screen = app.navigation.screen.value;
  const subject = variant ? t(`name.${variant}`) : screen && t(`${screen}.title`);
  const title = subject ? t('app.title', { game: subject }) : t('app.name');
  useEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => {
    scrollTo(0, 0);
  }, [variant, inPuzzles, screen]);
  return (
    <>
      {game && <GameScreen app={app} game={game} />}
      {!game && screen && <LoadedScreen key={screen} app={app} name={screen} />}
      {!game && !screen && (inPuzzles ? <Puzzles app={app} /> : <StartScreen app={app} />)}
      <FileLayer app={app} />
      <NoticeList notices={app.notices} />
    </>
  );
}
