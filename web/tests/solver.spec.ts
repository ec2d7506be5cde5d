import type { Page } from '@playwright/test';
import { button, cell, centres, expect, openGame, play, status, test } from './page';

/** Five 1s under five covered cells, of which the first and the fourth are mines. */
const WALL = 'game=mines&width=5&height=2&layout=kA&moves=o0,1o1,1o2,1o3,1o4,1';
const accented = (page: Page, accent: string) => page.locator(`[data-accent="${accent}"]`);
const note = (page: Page) => page.locator('.coach-note');

test('a new player gets a no-guess board, which the solver clears', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Minesweeper').click();
  await expect(status(page)).toContainText('No guess will be needed');
  await play(page, '0,0');
  await expect(cell(page, '0,0')).toHaveAttribute('data-mark', '0');
  await page.reload();
  await expect(cell(page, '0,0')).toHaveAttribute('data-mark', '0');
  await expect(page.getByText('Assisted')).toBeHidden();
  await button(page, 'Reset').click();
  await button(page, 'Watch the solver').click();
  await expect(status(page)).toContainText('You won');
  await expect(page.getByText('Assisted')).toBeVisible();
});

test('the solver stops when told to, or when a move is taken back', async ({ page }) => {
  await openGame(page, 'game=mines&preset=expert&no_guess=1');
  for (const control of ['Stop the solver', 'Undo']) {
    await button(page, 'Watch the solver').click();
    await expect(status(page)).toContainText(/Move \d\d/);
    await button(page, control).click();
    await expect(button(page, 'Watch the solver')).toBeVisible();
    await expect(status(page)).toContainText('Sweeping');
  }
});

test('fewer mines are offered when no board is found', async ({ page }) => {
  await openGame(page, 'game=mines&width=2&height=12&mines=7&no_guess=1');
  await play(page, '0,0');
  await button(page, 'Try 6 mines').click();
  await expect(cell(page, '0,0')).toHaveAttribute('data-mark', '0');
  await expect(page.getByText('2×12 · 6 mines')).toBeVisible();
});

test('a hint comes in three steps, in both views', async ({ page }) => {
  await openGame(page, WALL);
  await button(page, 'Hint').click();
  await expect(note(page)).toContainText('Look around');
  await expect(accented(page, 'look')).toHaveCount(6);
  await button(page, 'Hint').click();
  await expect(note(page)).toContainText('1-1 pattern');
  await expect(accented(page, 'because')).toHaveCount(2);
  await expect(accented(page, 'safe')).toHaveCount(0);

  const [{ x, y } = { x: 0, y: 0 }] = await centres(page, ['2,0']);
  const picture = () => page.screenshot({ clip: { x: x - 20, y: y - 20, width: 40, height: 40 } });
  await button(page, 'Canvas').click();
  const before = await picture();
  await button(page, 'Hint').click();
  await expect(note(page)).toContainText('So (2,0) is safe.');
  await expect.poll(async () => before.equals(await picture())).toBe(false);
  await button(page, 'DOM').click();
  await accented(page, 'safe').click();
  await expect(note(page)).toBeEmpty();
});

test('a player who leaves a mine unflagged is shown a safe cell next', async ({ page }) => {
  await openGame(page, 'game=mines&width=6&height=1&layout=R&moves=o0,0o2,0');
  for (const accent of ['danger', 'safe']) {
    for (const step of [1, 2, 3]) {
      await button(page, 'Hint').click();
      await expect(note(page)).toContainText(`Step ${step} of 3`);
    }
    await expect(accented(page, accent)).toHaveCount(1);
  }
});

test('a hint on a crowded board is zoomed in on', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto('./#game=mines&width=45&height=45&mines=300');
  await button(page, 'Hint').click();
  const width = async () => (await accented(page, 'safe').boundingBox())?.width;
  await expect.poll(width).toBeGreaterThan(18);
  await expect(accented(page, 'safe')).toBeInViewport();
});

test('odds are text, and mark the game as assisted', async ({ page }) => {
  await openGame(page, 'game=mines&width=16&height=16&mines=70');
  await play(page, '8,8');
  await expect(page.getByText('Assisted')).toBeHidden();
  await page.getByLabel('Show odds').check();
  await expect(page.locator('[data-mark=""]').first()).toHaveText(/\d%/);
  await expect(page.getByText('Assisted')).toBeVisible();
  await button(page, 'Reset').click();
  await expect(page.getByLabel('Show odds')).not.toBeChecked();
});

test('only odds that are certain tint their cells', async ({ page }) => {
  const tinted = () =>
    page
      .locator('[data-proven]')
      .evaluateAll((nodes) => nodes.map((node) => `${node.dataset.proven} ${node.textContent}`));
  await openGame(page, WALL);
  await page.getByLabel('Show odds').check();
  await expect(cell(page, '0,0')).toHaveText('50%');
  expect(await tinted()).toEqual(['safe 0%']);
  await page.goto('./#game=mines&width=5&height=2&layout=kA&moves=o0,1o1,1o1,0');
  await page.getByLabel('Show odds').check();
  await expect.poll(tinted).toEqual(['mine 100%', 'safe 0%', 'safe 0%']);
});

test('a loss gets a verdict and a second try', async ({ page }) => {
  await openGame(page, WALL);
  await play(page, '0,0');
  await expect(note(page)).toContainText('There was no need to guess');
  await expect(cell(page, '2,0')).toHaveAttribute('data-accent', 'safe');
  await button(page, 'Try again from there').click();
  await expect(status(page)).toContainText('Sweeping');
  await openGame(page, 'game=mines&width=2&height=2&layout=g&moves=o0,1o1,1o0,0');
  await expect(note(page)).toContainText('Bad luck');
});

test('the editor analyses a pasted position and marks a conflict', async ({ page }) => {
  await openGame(page, 'game=mines');
  await button(page, 'Analyse a position').click();
  const editor = page.getByRole('dialog');
  const rows = editor.getByLabel('Type or paste the rows');
  await expect(editor).toContainText('is safe');
  await rows.fill('5x2x2\nHHHHH\n11111');
  await expect(editor.locator('[data-cell="0,0"]')).toHaveText('50%');
  await editor.locator('[data-cell="0,1"]').click();
  await expect(rows).toHaveValue('?????\n21111');
  await expect(editor.getByRole('alert')).toBeVisible();
  await expect(editor.locator('[data-cell="0,1"]')).toHaveAttribute('data-accent', 'conflict');
  await rows.fill('??\n1<b>');
  await expect(editor.getByRole('alert')).toContainText('"<" at x = 1');
});
