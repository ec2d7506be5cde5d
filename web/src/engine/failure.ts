import { Refusal } from '../core/core';
import type { Notice } from '../game/notices';
import { coreText, t } from '../i18n';

/** Tells the player why a request to the engine failed, and offers to try again. */
export function failureNotice(error: unknown, retry: () => void): Notice {
  const cause = error instanceof Error ? error.message : String(error);
  const text = error instanceof Refusal ? coreText(error.reason) : t('engine.failed', { cause });
  return { topic: 'engine', text, action: { label: t('engine.retry'), run: retry } };
}
