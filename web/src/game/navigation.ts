import { effect } from '@preact/signals';
import { Refusal } from '../core/core';
import { coreText, t } from '../i18n';
import type { Library } from '../storage/library';
import type { StoredGame } from '../storage/stored-game';
import { Address } from './address';
import type { Notices } from './notices';
import type { Identity, Session } from './session';

/** A minefield's address holds only its settings, so after the end it stands for a new game. */
function isAddressOf(game: StoredGame, link: string): boolean {
  return game.link === link && (game.setup.game !== 'mines' || game.status === 'playing');
}

/** Keeps the address and the open game in step, in both directions. */
export class Navigation {
  private readonly address = new Address();

  constructor(
    private readonly session: Session,
    private readonly library: Library,
    private readonly notices: Notices,
  ) {}

  /** Opens what the address names, and follows it from then on. */
  async begin(): Promise<void> {
    effect(() => this.showOpenGame());
    // popstate also fires when a link that differs only after the # is pasted.
    addEventListener('popstate', () => void this.openAddress());
    if (this.address.link && !this.address.identity) {
      const [latest] = await this.library.recent(1);
      if (latest && isAddressOf(latest, this.address.link)) await this.session.resume(latest.id);
    }
    await this.openAddress();
  }

  goToStart(): void {
    this.session.close();
    this.address.showStart('pushState');
  }

  private showOpenGame(): void {
    const game = this.session.game.value;
    if (!game || this.session.replay.state.value !== 'off') return;
    this.address.showGame(game, this.session.addressLink());
  }

  private async openAddress(): Promise<void> {
    this.address.cancelPending();
    const { link, identity } = this.address;
    const open = this.session.game.value;
    if (!link) {
      this.session.close();
    } else if (open && (identity ? identity.id === open.id : link === this.session.addressLink())) {
      this.session.replay.stop();
      this.showOpenGame();
    } else if (!identity || (await this.session.resume(identity.id)) === 'lost') {
      await this.openLink(link, identity ?? undefined);
    }
  }

  private async openLink(link: string, identity?: Identity): Promise<void> {
    try {
      this.session.openLink(link, identity);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.returnToSavedGame();
      const text = t('link.broken', { reason: coreText(error.reason) });
      this.notices.show({ topic: 'link', text });
    }
  }

  private async returnToSavedGame(): Promise<void> {
    if (!this.session.game.value) {
      const [latest] = await this.library.recent(1);
      if (latest) await this.session.resume(latest.id);
    }
    if (this.session.game.value) this.showOpenGame();
    else this.address.showStart('replaceState');
  }
}
