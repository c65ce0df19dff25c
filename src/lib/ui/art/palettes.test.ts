import { expect, test } from 'vitest';
import { PALETTES } from './palettes.ts';

function luminance(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((hex) => {
    const value = parseInt(hex, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

test.each(Object.entries(PALETTES))('%s: digits reach 4.5:1', (_, palette) => {
  expect(palette.digits).toHaveLength(8);
  for (const digit of [...palette.digits, palette.finished])
    expect(contrast(digit, palette.open), digit).toBeGreaterThan(4.5);
  expect(contrast(palette.question, palette.covered)).toBeGreaterThan(4.5);
});
