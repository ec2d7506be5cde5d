import { useEffect, useState } from 'preact/hooks';
import { Thumbnail } from '../board/Board';
import { Refusal } from '../core/core';
import { type Setup, VARIANTS, variantOf } from '../core/setup';
import type { App } from '../game/app';
import { t } from '../i18n';
import type { StoredGame } from '../storage/stored-game';
import { Action } from './controls';
import { PICTURES } from './pictures';
import { ContinueBanner, RecentGames } from './RecentGames';
import { SetupDialog } from './SetupDialog';
import { defaultSetup, describeSetup, hasOptions } from './setups';
import { ThemeSwitch } from './ThemeSwitch';

const RECENT_GAMES = 12;

function GameCard(props: { app: App; setup: Setup; onOptions(): void }) {
  const { app, setup, onOptions } = props;
  const variant = variantOf(setup);
  const name = t(`name.${variant}`);

  function start() {
    try {
      app.session.start(setup);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Remembered options that the core does not accept.
      onOptions();
    }
  }

  return (
    <li class="card">
      <div class="card-picture" aria-hidden="true">
        <Thumbnail scene={PICTURES[variant]} />
      </div>
      <h3>
        <button type="button" class="card-start" onClick={start}>
          {name}
        </button>
      </h3>
      <p>{t(`about.${variant}`)}</p>
      <footer>
        <small>{describeSetup(setup)}</small>
        {hasOptions(app.catalogue, setup) && (
          <Action
            look="icon"
            icon="options"
            label={t('start.options', { game: name })}
            onClick={onOptions}
          />
        )}
      </footer>
    </li>
  );
}

export function StartScreen({ app }: { app: App }) {
  const [editing, setEditing] = useState<Setup | null>(null);
  const [recent, setRecent] = useState<readonly StoredGame[] | null>(null);
  const readRecent = () => app.library.recent(RECENT_GAMES).then(setRecent);
  useEffect(() => void readRecent(), []);
  // Waiting for the list keeps the cards from jumping under the pointer.
  if (!recent) return null;

  async function resume(id: string) {
    if ((await app.session.resume(id)) === 'lost') await readRecent();
  }

  const unfinished = recent.find((game) => game.status === 'playing');
  return (
    <main class="start">
      <header class="masthead">
        <img src="icon.svg" alt="" width="44" height="44" />
        <div>
          <h1>{t('app.name')}</h1>
          <p>{t('app.tagline')}</p>
        </div>
        <ThemeSwitch settings={app.settings} />
      </header>
      {unfinished && <ContinueBanner game={unfinished} onResume={resume} />}
      <h2>{t('start.games')}</h2>
      <ul class="cards">
        {VARIANTS.map((variant) => {
          const setup = app.settings.value.setups[variant] ?? defaultSetup(app.catalogue, variant);
          return (
            <GameCard key={variant} app={app} setup={setup} onOptions={() => setEditing(setup)} />
          );
        })}
      </ul>
      {recent.length > 0 && <RecentGames games={recent} onResume={resume} />}
      {editing && <SetupDialog app={app} initial={editing} onClose={() => setEditing(null)} />}
    </main>
  );
}
