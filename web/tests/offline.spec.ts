import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { button, expect, play, stones, test } from './page';
import { SITE, serveSite } from './server';

test.use({ serviceWorkers: 'allow' });

const cached = (page: Page) => page.getByText('works offline').waitFor();

test('under a sub-path it can be installed, and plays with the server gone', async ({ page }) => {
  const site = await serveSite({ prefix: '/games/masume/' });
  try {
    await page.goto(site.url);
    await cached(page);
    const browser = await page.context().newCDPSession(page);
    const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
    // A test's browser profile is a private one.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  } finally {
    await site.close();
  }

  await page.goto(`${site.url}?from=home#game=tictactoe`);
  await button(page, 'Computer').click();
  await play(page, 'b2');
  await expect(stones(page)).toHaveCount(2);
  await button(page, 'All games').click();
  await page.getByRole('button', { name: /^Daily puzzle/ }).click();
  await expect(stones(page).first()).toBeVisible();
  await page.goto(`${site.url}#library`);
  await expect(button(page, 'Resume')).toBeVisible();
});

/** Changes the page's description, as a release would change any file. */
function publishUpdate(folder: string): void {
  const edit = (name: string, from: string | RegExp, to: string) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to));
  edit('index.html', '<body>', '<body data-release="next">');
  edit('sw.js', /(url:"index.html",revision:")/, '$1next');
}

test('an update waits, and leaves the game and the settings', async ({ page, context }, info) => {
  const folder = info.outputPath('site');
  cpSync(SITE, folder, { recursive: true });
  const site = await serveSite({ folder });
  try {
    await page.goto(site.url);
    await cached(page);
    const playing = await context.newPage();
    await playing.goto(`${site.url}#game=gomoku&moves=h8`);
    await button(playing, 'Canvas').click();
    let loads = 0;
    playing.on('load', () => loads++);

    publishUpdate(folder);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await button(page, 'Update now').click();
    await expect(page.getByRole('alert')).toContainText('open in another tab');
    await expect(playing.getByText('new version')).toHaveCount(0);
    expect(loads).toBe(0);

    await playing.close();
    await expect(async () => {
      await button(page, 'Update now')
        .click({ timeout: 500 })
        .catch(() => {});
      await expect(page.locator('body')).toHaveAttribute('data-release', 'next', { timeout: 1000 });
    }).toPass();
    await page.getByRole('button', { name: /^Continue/ }).click();
    await expect(button(page, 'Canvas')).toHaveAttribute('aria-pressed', 'true');
    await expect(page).toHaveURL(/moves=h8$/);
  } finally {
    await site.close();
  }
});
