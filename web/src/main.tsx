import { render } from 'preact';
import { downloadCore } from './core/download';
import { startApp } from './game/app';
import { t } from './i18n';
import { followLanguage, speakStoredLanguage } from './ui/language';
import { Page } from './ui/Page';
import { followTheme } from './ui/theme';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/overlays.css';
import './ui/styles/solver.css';
import './ui/styles/start.css';
import './ui/styles/game.css';
import './ui/styles/panel.css';
import './ui/styles/system.css';

const root = document.getElementById('app') ?? document.body;

const core = downloadCore();

speakStoredLanguage()
  .then(() => startApp(core))
  .then(
    (app) => {
      followTheme(app.settings);
      followLanguage(app);
      render(<Page app={app} />, root);
    },
    (error: unknown) => {
      const cause = error instanceof Error ? error.message : String(error);
      render(
        <p class="failure" role="alert">
          {t('app.failed', { cause })}
        </p>,
        root,
      );
    },
  );
