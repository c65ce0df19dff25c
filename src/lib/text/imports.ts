import type { Language } from '#lib/formats/settings.ts';
import type { Claims } from '#lib/record/origins.ts';
import type { Summary } from '#lib/record/summary.ts';
import { dictionary } from './dictionary.ts';
import { historyText } from './history.ts';
import { hundredths } from './numbers.ts';
import { terms } from './terms.ts';

export const importText = dictionary(
  {
    differs: (name: string, claimed: string, found: string) =>
      `${name}: the file says ${claimed}, and the replay gives ${found}.`,
    clicks: 'Clicks',
    notWon: 'Not won',
    export: 'Export',
    formats: {
      evf: 'EVF replay',
      rawvf: 'RAWVF replay',
      mbf: 'MBF board',
      mine: '.mine position',
      txt: 'Board link',
    },
    original: 'The original file',
    copyLink: 'Copy board link',
    unsigned:
      'Ranking sites take only files signed by their approved programs, and so none that Tuanzi writes.',
  },
  {
    differs: (name, claimed, found) => `${name}：文件记载为 ${claimed}，回放结果为 ${found}。`,
    clicks: '点击数',
    notWon: '未获胜',
    export: '导出',
    formats: {
      evf: 'EVF 录像',
      rawvf: 'RAWVF 录像',
      mbf: 'MBF 棋盘',
      mine: '.mine 局面',
      txt: '棋盘链接',
    },
    original: '原始文件',
    copyLink: '复制棋盘链接',
    unsigned: '排行网站只收指定软件签名的录像，团子扫雷生成的文件不能上榜。',
  },
);

/** Files round their time to hundredths in different ways. */
const ROUNDING_MS = 10;

/** A line for each claim of a file that replaying it does not bear out. */
export function disagreements(
  { time, bv3, clicks, won }: Claims,
  found: Summary,
  language: Language,
): string[] {
  const [t, names, { result, results }] = [
    importText[language],
    terms[language],
    historyText[language],
  ];
  const seconds = (ms: number): string => names.seconds(hundredths(ms));
  const isOver = found.result !== 'unfinished';
  return [
    time !== undefined &&
      Math.abs(time - found.time) > ROUNDING_MS &&
      t.differs(names.time, seconds(time), seconds(found.time)),
    isOver && bv3 !== undefined && bv3 !== found.bv3 && t.differs('3BV', `${bv3}`, `${found.bv3}`),
    isOver &&
      clicks !== undefined &&
      clicks !== found.clicks &&
      t.differs(t.clicks, `${clicks}`, `${found.clicks}`),
    won !== undefined &&
      won !== (found.result === 'won') &&
      t.differs(result, won ? results.won : t.notWon, results[found.result]),
  ].filter((line) => line !== false);
}
