import type { Theme } from '#lib/formats/settings.ts';

/** The board's colours. The rest of a theme is in `kit/tokens.css`. */
export interface Palette {
  readonly tile: 'rounded' | 'bevelled';
  /** A red pennant in place of the unicorn. */
  readonly hasPlainFlag?: boolean;
  readonly dimsFinished?: boolean;
  readonly open: string;
  readonly line: string;
  readonly covered: string;
  readonly light: string;
  readonly shade: string;
  /** A flagged tile is paler, so that the numbers and the work still to do stand out. */
  readonly flagged?: readonly [face: string, lip: string];
  readonly pressed: string;
  readonly question: string;
  /** Behind a shown mine, which is dark in every theme. */
  readonly mineGround: string;
  readonly blast: string;
  /** A dimmed number. It is as legible as the rest, but grey and thin. */
  readonly finished: string;
  /** For 1 to 8, each at least 4.5:1 against `open`. */
  readonly digits: readonly string[];
}

const DARK: Palette = {
  tile: 'rounded',
  open: '#28221e',
  line: '#3a322b',
  covered: '#d98c36',
  light: '#df953f',
  shade: '#a5621c',
  flagged: ['#654829', '#4e3720'],
  pressed: '#54402f',
  question: '#21120a',
  mineGround: '#d9cbbb',
  blast: '#d92d3a',
  finished: '#948b83',
  digits: ['#7db8ff', '#78d98a', '#ff8a8f', '#c3a4ff', '#ffc065', '#5fdbd8', '#f5ece2', '#b3abb8'],
};

export const PALETTES: Record<Theme, Palette> = {
  light: {
    tile: 'rounded',
    open: '#fffdf8',
    line: '#f7e9d2',
    covered: '#ffb151',
    light: '#ffb95f',
    shade: '#ee9229',
    flagged: ['#ffe5bd', '#f5cf92'],
    pressed: '#fbdfb2',
    question: '#5b2c00',
    mineGround: '#fbe3c4',
    blast: '#d92d3a',
    finished: '#7a736c',
    digits: [
      '#1c64d1',
      '#1d7a36',
      '#cf2533',
      '#5b34b5',
      '#9c4a00',
      '#00767d',
      '#3a2e2a',
      '#6f6a72',
    ],
  },
  dark: DARK,
  black: { ...DARK, open: '#000000', line: '#332c26' },
  classic: {
    tile: 'bevelled',
    open: '#c6c6c6',
    line: '#848484',
    covered: '#c6c6c6',
    light: '#ffffff',
    shade: '#7b7b7b',
    pressed: '#c6c6c6',
    question: '#000000',
    mineGround: '#c6c6c6',
    blast: '#e41414',
    finished: '#515151',
    digits: [
      '#0000e6',
      '#005c00',
      '#a80000',
      '#00007b',
      '#6b0000',
      '#00585c',
      '#000000',
      '#4d4d4d',
    ],
  },
  contrast: {
    tile: 'rounded',
    open: '#000000',
    line: '#767676',
    covered: '#4d7dff',
    light: '#4d7dff',
    shade: '#c4d4ff',
    pressed: '#595959',
    question: '#000000',
    mineGround: '#ffe600',
    blast: '#e00000',
    finished: '#a0a0a0',
    digits: [
      '#66ccff',
      '#5cff5c',
      '#ff9494',
      '#e0b3ff',
      '#ffe600',
      '#00ffff',
      '#ffffff',
      '#d0d0d0',
    ],
  },
};
