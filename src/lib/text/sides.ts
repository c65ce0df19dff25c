import type { Side } from '#lib/core/sides.ts';
import { dictionary } from './dictionary.ts';

const AND = new Intl.ListFormat('en-GB');
const CHINESE = { top: '上', right: '右', bottom: '下', left: '左' };

export const sideNames = dictionary(
  { of: (sides: readonly Side[]) => AND.format(sides) },
  { of: (sides) => `${sides.map((side) => CHINESE[side]).join('、')}边` },
);
