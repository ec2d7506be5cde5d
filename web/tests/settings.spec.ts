import { BEGINNER } from './minefield';
import { button, expect, openGame, status, test } from './page';

test('impossible settings get the allowed range, and good ones are remembered', async ({
  page,
}) => {
  await page.goto('./');
  await button(page, 'Options for Minesweeper').click();
  const dialog = page.getByRole('dialog');
  for (const [field, value, range] of [
    ['Mines', '81', /\d+ (to|and) \d+/],
    ['Columns', '', /2 (to|and) 1,?000/],
  ] as const) {
    await dialog.getByLabel(field).fill(value);
    await button(page, 'Start').click();
    await expect(page.getByRole('alert')).toHaveText(range);
  }
  await button(page, 'Expert').click();
  await button(page, 'Start').click();
  await expect(page.locator('[data-cell]')).toHaveCount(480);
  await button(page, 'All games').click();
  await page.reload();
  await expect(page.getByText('30×16 · 99 mines')).toBeVisible();
  await expect(page.getByText('Recent games')).toBeHidden();
});

test('the theme follows the system until switched, and settings survive a reload', async ({
  page,
}) => {
  const root = page.locator('html');
  await page.emulateMedia({ colorScheme: 'dark' });
  await openGame(page, 'game=hex&moves=k11', 'Canvas');
  await expect(root).toHaveAttribute('data-theme', 'dark');
  await button(page, 'Theme: system').click();
  await page.getByLabel('Move numbers').check();
  await page.reload();
  await expect(root).toHaveAttribute('data-theme', 'light');
  await expect(page.getByLabel('Move numbers')).toBeChecked();
  await expect(button(page, 'Canvas')).toHaveAttribute('aria-pressed', 'true');
});

test('the main controls are in sight on a desktop, and a phone never scrolls sideways', async ({
  page,
}) => {
  for (const link of ['game=renju', BEGINNER]) {
    await openGame(page, link);
    await expect(status(page)).toHaveCount(1);
    for (const name of ['Undo', 'Redo', 'Reset', 'Replay', 'DOM', 'Canvas']) {
      await expect(page.getByRole('button', { name })).toBeInViewport({ ratio: 1 });
    }
  }
  await page.setViewportSize({ width: 320, height: 568 });
  for (const heading of ['Minesweeper', 'Renju', 'Masume']) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    if (heading === 'Renju') await button(page, 'All games').click();
    else if (heading === 'Minesweeper') await page.goBack();
  }
});
