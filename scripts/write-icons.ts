// Draws the app's icons from the dumpling. Run it after changing the art: npm run icons
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { LAUNCH } from '../tests/support/site.ts';

const FACE = 'src/lib/ui/art/face-joyful.svg';

const browser = await chromium.launch(LAUNCH);
for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  // The face keeps inside the circle that a launcher may crop the icon to.
  await page.setContent(
    `<style>body { margin: 17vh 18vw; background: #ffab45; overflow: hidden }
      svg { width: 100%; height: auto }</style>${readFileSync(FACE, 'utf8')}`,
  );
  await page.screenshot({ path: `static/icon-${side}.png` });
}
await browser.close();
