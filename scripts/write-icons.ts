// Draws the app's icons and link preview from the dumpling. Run it after changing the art: npm run icons
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { LAUNCH } from '../tests/support/site.ts';

const FACE = 'src/lib/ui/art/face-joyful.svg';
const TYPEFACE = 'node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2';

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
const preview = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await preview.setContent(
  `<style>@font-face { font-family: Nunito; font-weight: 200 1000;
      src: url(data:font/woff2;base64,${readFileSync(TYPEFACE, 'base64')}) }
    body { display: grid; place-content: center; justify-items: center; height: 610px; margin: 0;
      background: #fdf6ea; color: #33241b; font: 900 60px/1.25 Nunito, sans-serif }
    svg { width: 320px; height: 320px } b { color: #a34700 }</style>
    ${readFileSync(FACE, 'utf8')}Tuanzi Minesweeper<b lang="zh-CN">团子扫雷</b>`,
);
await preview.evaluate(() => document.fonts.ready);
await preview.screenshot({ path: 'static/preview.png' });
await browser.close();
