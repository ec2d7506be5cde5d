import { render } from 'preact';
import { downloadCore } from './core/download';
import { startApp } from './game/app';
import { t } from './i18n';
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

startApp(downloadCore()).then(
  (app) => {
    followTheme(app.settings);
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
