import type { ComponentChildren } from 'preact';
import type { App } from '../game/app';
import { t } from '../i18n';
import { Action } from './controls';
import { ThemeSwitch } from './ThemeSwitch';

interface Props {
  app: App;
  title: string;
  subtitle?: string;
  /** Buttons to stand before the theme switch. */
  children?: ComponentChildren;
}

export function GameHeader({ app, title, subtitle, children }: Props) {
  return (
    <header class="game-header">
      <Action
        look="icon"
        icon="back"
        label={t('game.home')}
        onClick={() => app.navigation.goToStart()}
      />
      <div>
        <h1>{title}</h1>
        {subtitle && <small>{subtitle}</small>}
      </div>
      {children}
      <ThemeSwitch settings={app.settings} />
    </header>
  );
}
