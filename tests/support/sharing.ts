import { expect } from '@playwright/test';

/** Presses a button that copies, on a page without a share sheet, and returns what was copied. */
export async function copiedBy(page, target) {
  await page.evaluate(() => {
    window.copied = '';
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await target.click();
  await expect.poll(() => page.evaluate(() => window.copied)).not.toBe('');
  return page.evaluate(() => window.copied);
}

export const sharedText = (page) => copiedBy(page, page.getByTestId('share'));

export const linkIn = (text) => text.split('\n').at(-1);
