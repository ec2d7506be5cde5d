import { type Signal, signal } from '@preact/signals';
import { Study } from '../analysis/study';
import { attachClock } from '../clock/attach';
import type { GameClock } from '../clock/game-clock';
import { Core } from '../core/core';
import { downloadEngine } from '../core/download';
import type { Catalogue, MinesPosition } from '../core/protocol';
import { Engine } from '../engine/engine';
import { t } from '../i18n';
import { Computer } from '../lines/computer';
import { Desk } from '../lines/desk';
import { Hints } from '../lines/hints';
import { Autoplay } from '../mines/autoplay';
import { Coach } from '../mines/coach';
import { Dealer } from '../mines/dealer';
import { EXAMPLE_POSITION } from '../mines/study';
import { Offline } from '../offline/offline';
import { Files } from '../records/files';
import { Review } from '../review/review';
import { Library } from '../storage/library';
import type { ReportTrouble } from '../storage/local';
import { SettingsStore } from '../storage/settings';
import { followForks, recordResults } from './bookkeeping';
import { Navigation } from './navigation';
import { Notices } from './notices';
import { Session } from './session';

/** The parts that last as long as the page. Components get them as one prop. */
export interface App {
  readonly catalogue: Catalogue;
  readonly settings: SettingsStore;
  readonly notices: Notices;
  readonly library: Library;
  readonly offline: Offline;
  readonly session: Session;
  readonly navigation: Navigation;
  readonly engine: Engine;
  readonly computer: Computer;
  readonly hints: Hints;
  readonly dealer: Dealer;
  readonly coach: Coach;
  readonly autoplay: Autoplay;
  /** The position editor's text, which outlasts its dialog. */
  readonly typedPosition: Signal<MinesPosition>;
  readonly gameClock: GameClock;
  readonly desk: Desk;
  readonly files: Files;
  readonly study: Study;
  readonly review: Review;
  readonly reportTrouble: ReportTrouble;
}

/** Full storage fails at every move, but the player needs telling only once. */
function troubleReporter(notices: Notices): ReportTrouble {
  let toldUnavailable = false;
  return (trouble) => {
    if (trouble === 'unavailable' && toldUnavailable) return;
    toldUnavailable ||= trouble === 'unavailable';
    notices.show({ topic: trouble, text: t(`storage.${trouble}`) });
  };
}

function followPageLife(session: Session): void {
  session.tabHidden.value = document.hidden;
  addEventListener('pagehide', () => session.saveNow());
  document.addEventListener('visibilitychange', () => {
    // A phone may discard a hidden tab without a pagehide.
    if (document.hidden) session.saveNow();
    session.tabHidden.value = document.hidden;
  });
}

export async function startApp(module: Promise<WebAssembly.Module>): Promise<App> {
  const offline = new Offline();
  const notices = new Notices();
  const report = troubleReporter(notices);
  const settings = new SettingsStore(report);
  const [core, library] = await Promise.all([module.then(Core.start), Library.open(report)]);
  const session = new Session(core, library, settings, notices);
  const navigation = new Navigation(session, library, notices);
  const engine = new Engine(downloadEngine);
  const computer = new Computer(session, engine, notices);
  const hints = new Hints(session, engine, computer, notices);
  const desk = new Desk();
  const gameClock = attachClock(session, settings, desk);
  const study = new Study({ session, engine, notices, computer, hints, desk });
  const mines = {
    dealer: new Dealer(session, engine, notices),
    coach: new Coach(session, engine, notices),
    autoplay: new Autoplay(session, engine, notices),
    typedPosition: signal(EXAMPLE_POSITION),
  };
  followPageLife(session);
  recordResults(session, library);
  followForks(session, library, notices);
  await navigation.begin();
  offline.begin();
  const catalogue = core.ask('catalogue', {});
  return {
    catalogue,
    settings,
    notices,
    library,
    offline,
    session,
    navigation,
    engine,
    computer,
    hints,
    gameClock,
    desk,
    files: new Files(new Engine(downloadEngine), session, settings, notices),
    study,
    ...mines,
    review: new Review(session, engine, notices, desk),
    reportTrouble: report,
  };
}
