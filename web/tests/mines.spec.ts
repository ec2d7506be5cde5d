import type { Page } from '@playwright/test';
import { BEGINNER, knownBoard, marks } from './minefield';
import { button, cell, expect, openGame, play, status, test, VIEWS } from './page';

for (const view of VIEWS) {
  test(`minefields are lost, retried and won in the ${view} view`, async ({ page }) => {
    for (const grid of ['square', 'hex'] as const) {
      const { link, safe, mines } = await knownBoard(grid);
      await openGame(page, link);
      await play(page, `${safe[0]} ${mines[0]}`, view);
      await expect(status(page)).toContainText('You lost');
      await expect(page.locator('[data-mark="mine"]')).toHaveCount(6);
      await button(page, 'Retry').click();
      await play(page, safe.join(' '), view);
      await expect(status(page)).toHaveText(/You won.* s · 3BV \d+/);
      await expect(page.getByText('Assisted')).toBeVisible();
    }
  });
}

test('flags, question marks and the flag tool', async ({ page }) => {
  const { link, safe, mines } = await knownBoard('square');
  const mine = cell(page, mines[0] ?? '');
  await openGame(page, link);
  await play(page, safe[0] ?? '');
  await mine.click({ button: 'right' });
  await expect(mine).toHaveAttribute('data-mark', 'flag');
  await expect(page.getByTitle('Mines left')).toHaveText('Mines left 5');
  await page.getByLabel('Question marks').check();
  await button(page, 'Flag').click();
  await mine.click();
  await expect(mine).toHaveAttribute('data-mark', 'question');
});

function setTabHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('the clock starts at the first click, and a pause stops it and hides the board', async ({
  page,
}) => {
  const timer = page.getByRole('timer');
  const readable = page.locator('[data-mark]:not([data-mark=""])');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await openGame(page, 'game=mines&grid=square&width=16&height=16&mines=60');
  await page.clock.runFor(3000);
  await play(page, '8,8');
  await page.clock.runFor(5500);
  await expect(timer).toHaveText('0:05');
  const opened = await marks(page);

  await button(page, 'Pause').click();
  await expect(readable).toHaveCount(0);
  await page.clock.runFor(4000);
  await button(page, 'Resume').click();
  await setTabHidden(page, true);
  await expect(readable).toHaveCount(0);
  await page.clock.runFor(4000);
  await setTabHidden(page, false);
  await page.clock.runFor(2000);
  await expect(timer).toHaveText('0:07');

  await page.reload();
  await expect(timer).toHaveText('0:07');
  expect(await marks(page)).toBe(opened);
  await expect(page.getByText('Assisted')).toBeHidden();
});

test('the address hides the mines, and Share gives the game', async ({ page, browser }) => {
  await openGame(page, BEGINNER);
  await play(page, '4,4');
  await expect(cell(page, '4,4')).toHaveAttribute('data-mark', '0');
  expect(page.url()).not.toContain('layout');
  await button(page, 'Share').click();
  await button(page, 'The game so far').click();
  const friend = await browser.newPage();
  await friend.goto(await page.getByLabel('Link').inputValue());
  expect(await marks(friend)).toBe(await marks(page));
  await friend.close();
});

test('a field too large for the DOM view is handed to Canvas', async ({ page }) => {
  await page.goto('./#game=mines&grid=square&width=200&height=200&mines=4000');
  await expect(page.getByText('drawn on Canvas')).toBeVisible();
  await page.mouse.click(450, 400);
  await expect(status(page)).toContainText('Move 2');
  await page.reload();
  await expect(status(page)).toContainText('Move 2');
});

test('the panel follows a first click that is repeated within the frame', async ({ page }) => {
  await openGame(page, 'game=mines&width=16&height=16&mines=60');
  await page.getByRole('gridcell', { name: /^8,8,/ }).evaluate(async (node: HTMLElement) => {
    node.click();
    await Promise.resolve();
    node.click();
  });
  await expect(button(page, 'Pause')).toBeEnabled();
});
