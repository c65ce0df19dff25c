import type { ClicksReview, Place, Step } from '#lib/coach/clicks/findings.ts';
import type { Language } from '#lib/formats/settings.ts';
import { counted, dictionary } from '../dictionary.ts';
import { AND, type At } from './reasons.ts';

const clicks = (count: number): string => counted(count, 'click');

export const clicksText = dictionary(
  {
    title: 'Where the clicks went',
    searching: 'Searching for the fewest clicks…',
    nothing: 'No cell was opened, so there is nothing to compare.',
    played: 'Played',
    fewest: 'Fewest found',
    fewestForGame: 'Fewest found for this much',
    kinds: { reveal: 'Left', flag: 'Right', chord: 'Chords', empty: 'Wasted' },
    total: 'Total',
    figure: (name: string, figure: string) => `${name}: ${figure}`,
    about: 'About the fewest found',
    bound:
      'The search knows where the mines are, as no player does. Its figure (ZiNi) is an upper bound: a shorter path may exist.',
    lost: 'The click that lost the game is left out.',
    part: (opened: number) =>
      `The board was not cleared, so the path need only open the ${counted(opened, 'cell')} that this game opened.`,
    awaited: (flags: number) =>
      `It also places ${counted(flags, 'flag')} that a chord could still have used.`,
    ruled: (opened: number, flags: number) =>
      `Flags win under Tuanzi rules, so the path matches this game: ${counted(flags, 'right flag')} and ${counted(opened, 'open cell')}.`,
    watch: 'Watch the path',
    pathTitle: (count: number) => `Fewest found: ${clicks(count)}`,
    pathStart: 'Before the first click',
    pathStep: (step: number, count: number, move: string) => `${step} of ${count}: ${move}`,
    moves: { reveal: 'open', flag: 'flag', chord: 'chord' },
    mark: 'Mark on the board',
    marks: { emptyClicks: 'Wasted clicks', unusedFlags: 'Flags that no chord used' },
    spoken: {
      emptyClicks: (count: number) => `, ${clicks(count)} did nothing`,
      unusedFlags: (count: number) => `, ${counted(count, 'flag')} that no chord used`,
    },
    counted: (name: string, count: number) => `${name}: ${count}.`,
    marked: 'They are boxed on the board, with a count where a cell had several.',
    offBoard: (count: number) => `${clicks(count)} fell outside the board.`,
    places: 'Places that cost most',
    noPlaces: 'No short run of clicks was found that fewer could replace.',
    at: (time: string) => `At ${time}`,
    saving: (count: number) => `${counted(count, 'click')} too many`,
    took: (count: number, least: number) =>
      least > 0
        ? `This took ${clicks(count)}, where ${least} would do.`
        : `This took ${clicks(count)}, where none was needed.`,
    empty: (count: number) => `${clicks(count)} did nothing.`,
    unused: (count: number) => `No chord used ${counted(count, 'flag')} placed here.`,
    flag: (cells: readonly string[]) => `flag ${AND.format(cells)}`,
    reveal: (cells: readonly string[]) => `open ${AND.format(cells)}`,
    chord: (numbers: readonly string[]) => `chord ${AND.format(numbers)}`,
    numberAt: (number: number, cell: string) => `the ${number} at ${cell}`,
    instead: (steps: readonly string[]) => `Instead, ${steps.join(', then ')}.`,
    opens: (cells: string) => `That too opens ${cells}.`,
    hindsight: (cell: string) => `It takes hindsight: at that step, nothing proves ${cell} safe.`,
    those: (count: number) => `the ${count} cells`,
    path: 'Path, as (row, column):',
  },
  {
    title: '点击花在哪里',
    searching: '正在搜索最少点击…',
    nothing: '没有翻开任何格子，无从比较。',
    played: '实际',
    fewest: '已知最少',
    fewestForGame: '同等进度已知最少',
    kinds: { reveal: '左键', flag: '右键', chord: '快速翻开', empty: '无效' },
    total: '合计',
    figure: (name, figure) => `${name}：${figure}`,
    about: '最少点击数是怎么来的',
    bound: '搜索事先知道雷的位置，玩家并不知道。这个数（ZiNi）只是上界，可能还有更短的路线。',
    lost: '导致失败的那次点击不计在内。',
    part: (opened) => `棋盘没有扫完，所以路线只需翻开本局翻开的 ${opened} 格。`,
    awaited: (flags) => `另有 ${flags} 面旗之后还可能用于快速翻开，路线也照样插上。`,
    ruled: (opened, flags) =>
      `团子规则靠插旗获胜，所以路线和本局一样：插对 ${flags} 面旗，翻开 ${opened} 格。`,
    watch: '观看这条路线',
    pathTitle: (count) => `已知最少：${count} 次点击`,
    pathStart: '第一次点击之前',
    pathStep: (step, count, move) => `第 ${step} 步，共 ${count} 步：${move}`,
    moves: { reveal: '翻开', flag: '插旗', chord: '快速翻开' },
    mark: '在棋盘上标出',
    marks: { emptyClicks: '无效点击', unusedFlags: '没用于快速翻开的旗' },
    spoken: {
      emptyClicks: (count) => `，${count} 次无效点击`,
      unusedFlags: (count) => `，${count} 面旗没用于快速翻开`,
    },
    counted: (name, count) => `${name}：${count}。`,
    marked: '已在棋盘上框出；同一格有多次的，标有次数。',
    offBoard: (count) => `有 ${count} 次点在棋盘之外。`,
    places: '最费点击的地方',
    noPlaces: '没有找到能用更少点击代替的一小段操作。',
    at: (time) => `第 ${time}`,
    saving: (count) => `多用 ${count} 次`,
    took: (count, least) =>
      least > 0
        ? `这里用了 ${count} 次点击，其实 ${least} 次就够。`
        : `这里用了 ${count} 次点击，其实一次也不需要。`,
    empty: (count) => `有 ${count} 次无效点击。`,
    unused: (count) => `这里插的旗有 ${count} 面没用于快速翻开。`,
    flag: (cells) => `在 ${cells.join('、')} 插旗`,
    reveal: (cells) => `翻开 ${cells.join('、')}`,
    chord: (numbers) => `快速翻开 ${numbers.join('、')}`,
    numberAt: (number, cell) => `${cell} 处的 ${number}`,
    instead: (steps) => `更省的做法：${steps.join('，再')}。`,
    opens: (cells) => `这样同样能翻开${cells}。`,
    hindsight: (cell) => `这是事后才知道的：走到那一步时，还不能确定 ${cell} 安全。`,
    those: (count) => `那 ${count} 格`,
    path: '路线（行, 列）：',
  },
);

/** What is compared, where that is not simply the whole board. */
export function scopeLines(
  review: ClicksReview,
  winsByFlags: boolean,
  language: Language,
): string[] {
  const t = clicksText[language];
  const { outcome, isWholeBoard, opened, keptFlags } = review;
  const lost = outcome === 'lost' ? [t.lost] : [];
  if (winsByFlags) return [t.ruled(opened, keptFlags), ...lost];
  if (isWholeBoard) return lost;
  return [t.part(opened), ...(keptFlags > 0 ? [t.awaited(keptFlags)] : []), ...lost];
}

/** Steps of one type that follow each other are said together. */
function phrasesOf(steps: readonly Step[], language: Language, at: At): string[] {
  if (steps.length === 0) return [];
  const t = clicksText[language];
  const [{ type }] = steps;
  const change = steps.findIndex((step) => step.type !== type);
  const length = change < 0 ? steps.length : change;
  const names = steps
    .slice(0, length)
    .map(({ cell, number }) => (type === 'chord' ? t.numberAt(number, at(cell)) : at(cell)));
  return [t[type](names), ...phrasesOf(steps.slice(length), language, at)];
}

/** `shaded` stands for the cells that the run opened, where the board shades them. */
export function placeLines(place: Place, language: Language, at: At, shaded?: string): string[] {
  const t = clicksText[language];
  const { empty, unusedFlags, opened, cheaper, unproved } = place;
  const opensMore =
    opened.length > 1 && opened.some((cell) => cheaper.every((step) => step.cell !== cell));
  return [
    t.took(place.clicks, cheaper.length),
    ...(empty > 0 ? [t.empty(empty)] : []),
    ...(unusedFlags > 0 ? [t.unused(unusedFlags)] : []),
    ...(cheaper.length > 0 ? [t.instead(phrasesOf(cheaper, language, at))] : []),
    ...(opensMore ? [t.opens(shaded ?? t.those(opened.length))] : []),
    ...(unproved === undefined ? [] : [t.hindsight(at(unproved))]),
  ];
}
