import { cluesOf } from '#lib/coach/argument.ts';
import type { Hint } from '#lib/coach/hint.ts';
import type { Stage } from '#lib/coach/marks.ts';
import type { Language } from '#lib/formats/settings.ts';
import { dictionary } from '../dictionary.ts';
import { chanceLabel, withArticle } from '../numbers.ts';
import { AND, explain, type At } from './reasons.ts';

export const hintText = dictionary(
  {
    thinking: 'Thinking…',
    openings: {
      start: 'There is a safe move.',
      safe: 'There is a safe move.',
      wrongFlag: 'There is a safe move: one of your flags is provably wrong.',
      mine: 'Only mines are left. Flag them to win.',
      guess: 'Nothing is provably safe, so you have to guess.',
      unknown: 'This position is too tangled to work out in full, and no safe cell was found.',
    },
    forgiven:
      'Nothing is provably safe, so open any cell that could be: whatever its odds, you are forgiven.',
    anywhere: 'The first click is always safe.',
    marked: 'The marked cell is safe to start from.',
    open: (cell: string) => `Open ${cell}.`,
    look: (cells: readonly string[]) =>
      `Look at the ${cells.length > 1 ? 'numbers' : 'number'} at ${AND.format(cells)}.`,
    lookAtBlank: (cells: readonly string[]) =>
      `Look at the open ${cells.length > 1 ? 'cells' : 'cell'} at ${AND.format(cells)}.`,
    count: 'Think about how many mines are left.',
    awayFromNumbers: 'The best guess lies away from the numbers.',
    unflag: (cell: string) => `Take the flag off ${cell}, and open it.`,
    guess: (cell: string, risk: string) =>
      `Nothing is provably safe. The best guess is ${cell}, with ${withArticle(risk)} risk of a mine.`,
    notSafest: (risk: string) =>
      `The safest cell has ${risk}, but this one looks likelier to win the game.`,
    soonerOrLater: (risk: string, cells: readonly string[]) =>
      `The safest cell has ${risk}, but nothing elsewhere can ever settle ${AND.format(cells)}, so that guess has to be made anyway.`,
    more: ['Show where', 'Show why'],
    whichGuess: 'Show the best guess',
    odds: 'Show odds',
    again: 'Press Hint whenever you are stuck.',
    aim: (cell: string, isMine: boolean, steps: number) =>
      `${cell} is ${isMine ? 'a mine' : 'safe'}, in ${steps} steps.`,
    shaded: 'the shaded cells',
    step: (step: number, count: number) => `Step ${step} of ${count}`,
    steps: { previous: 'Previous step', next: 'Next step' },
    lesson: (name: string) => `Learn the ${name} pattern`,
    interior: (risk: string) => `Every cell away from the numbers: ${risk}.`,
    oddsLegend: 'Each figure is the chance of a mine, in percent.',
    oddsUnknown: 'Only the certain cells could be worked out.',
    risk: (risk: string) => `, ${risk} chance of a mine`,
    roles: { safe: ', safe', mine: ', a mine', because: ', look here', guess: ', best guess' },
    place: (row: number, column: number) => `row ${row}, column ${column}`,
  },
  {
    thinking: '思考中…',
    openings: {
      start: '有安全的格子可以翻。',
      safe: '有安全的格子可以翻。',
      wrongFlag: '有安全的格子可以翻：你有一面旗肯定插错了。',
      mine: '剩下的全是雷，都插上旗就赢了。',
      guess: '没有能确定安全的格子，只能猜了。',
      unknown: '局面太复杂，没能全部算完，也没找到安全的格子。',
    },
    forgiven: '没有能确定安全的格子，放心翻：只要不是肯定有雷，概率再高也不会踩雷。',
    anywhere: '第一下总是安全的。',
    marked: '从标记的格子开始是安全的。',
    open: (cell) => `请翻开 ${cell}。`,
    look: (cells) => `看看 ${cells.join('、')} 处的数字。`,
    lookAtBlank: (cells) => `看看 ${cells.join('、')} 处已翻开的格子。`,
    count: '想想还剩几颗雷。',
    awayFromNumbers: '最值得猜的格子不挨着任何数字。',
    unflag: (cell) => `请拔掉 ${cell} 的旗，再翻开它。`,
    guess: (cell, risk) => `没有能确定安全的格子。建议猜 ${cell}，踩雷的概率为 ${risk}。`,
    notSafest: (risk) => `最稳的格子只有 ${risk}，但猜这一格看来更有希望赢下整局。`,
    soonerOrLater: (risk, cells) =>
      `最稳的格子只有 ${risk}，但别处的线索永远分不清 ${cells.join('、')}，这里迟早要猜。`,
    more: ['看哪里', '为什么'],
    whichGuess: '猜哪格',
    again: '卡住了就再按一下“提示”。',
    aim: (cell, isMine, steps) => `${cell} 是${isMine ? '雷' : '安全的'}，分 ${steps} 步来看。`,
    shaded: '阴影格',
    step: (step, count) => `第 ${step} 步，共 ${count} 步`,
    steps: { previous: '上一步', next: '下一步' },
    lesson: (name) => `学习 ${name} 定式`,
    interior: (risk) => `不挨着数字的格子都是 ${risk}。`,
    odds: '显示概率',
    oddsLegend: '格子上的数字是踩雷概率（%）。',
    oddsUnknown: '只算出了能确定的格子。',
    risk: (risk) => `，是雷的概率 ${risk}`,
    roles: { safe: '，安全', mine: '，是雷', because: '，留意这里', guess: '，最值得猜' },
    place: (row, column) => `第 ${row} 行第 ${column} 列`,
  },
);

export function hintLines(hint: Hint, stage: Stage, language: Language, at: At): string[] {
  const t = hintText[language];
  const whereToGuess = (around: readonly number[]): string =>
    around.length > 0 ? t.look(around.map(at)) : t.awayFromNumbers;
  if (hint.kind === 'guess' && hint.isForgiven)
    return [
      t.forgiven,
      ...(stage === 2 ? [whereToGuess(hint.around)] : []),
      ...(stage === 3 ? [(hint.isFlagged ? t.unflag : t.open)(at(hint.cell))] : []),
    ];
  if (stage === 1 || hint.kind === 'unknown') return [t.openings[hint.kind]];
  if (hint.kind === 'start') {
    return [
      hint.isAnywhere ? t.anywhere : t.marked,
      ...(stage === 3 ? [(hint.isFlagged ? t.unflag : t.open)(at(hint.cell))] : []),
    ];
  }
  if (hint.kind === 'guess') {
    if (stage === 2) return [t.openings.guess, whereToGuess(hint.around)];
    const [risk, least] = [hint.risk, hint.leastRisk].map(chanceLabel);
    const { pocket } = hint;
    return [
      t.guess(at(hint.cell), risk),
      ...(risk === least
        ? []
        : [pocket ? t.soonerOrLater(least, pocket.map(at)) : t.notSafest(least)]),
      ...(hint.isFlagged ? [t.unflag(at(hint.cell))] : []),
    ];
  }
  if (stage === 2) {
    const clues = cluesOf(hint);
    const hasBlank = hint.reasons.some((reason) => reason.clues.some(({ number }) => number === 0));
    return [
      ...(hint.grade === 'count' ? [t.count] : []),
      ...(clues.length > 0 ? [(hasBlank ? t.lookAtBlank : t.look)(clues.map(at))] : []),
    ];
  }
  return [
    ...explain(hint, language, at),
    ...(hint.kind === 'wrongFlag' ? [t.unflag(at(hint.cell))] : []),
  ];
}
