import type { ReviewedMove } from '#lib/coach/moves.ts';
import type { Language } from '#lib/formats/settings.ts';
import { counted, dictionary } from '#lib/text/dictionary.ts';
import { chanceLabel } from '#lib/text/numbers.ts';
import { AND, explain, type At } from '#lib/text/coach/reasons.ts';

export const reviewText = dictionary(
  {
    title: 'Review',
    reviewing: 'Reviewing the game…',
    grades: {
      safe: 'Safe',
      opening: 'Finding an opening',
      forced: 'Forced guess',
      poorer: 'Poorer guess',
      needless: 'Needless guess',
      mistake: 'Mistake',
      ungraded: 'Not graded',
    },
    players: { own: 'You', other: 'This player' },
    risk: (player: string, guesses: number, risk: string) =>
      `${player} took ${counted(guesses, 'guess', 'guesses')}. The chance of losing the game to ${guesses > 1 ? 'one of them' : 'it'} was ${risk}.`,
    noGuess: (player: string) => `${player} took no guess.`,
    advice: 'Next time',
    summary: 'Back to the advice',
    practise: 'Practise this',
    hesitations: 'Longest waits',
    longestWait: 'The longest wait',
    longWait: 'A long wait',
    at: (seconds: string) => `At ${seconds} s`,
    didNothing: 'The next click did nothing.',
    waited: (player: string, seconds: string) => `${player} waited ${seconds} s here.`,
    next: (cell: string, grade: string, risk: string | null) =>
      `Next move, at ${cell}: ${grade.toLowerCase()}${risk ? `, risk ${risk}` : ''}.`,
    best: (cell: string, risk: string) => `The best guess was ${cell}, at ${risk}.`,
    safeThere: 'A safe cell was there.',
    startThere: (cell: string) => `The marked start, ${cell}, was safe.`,
    pocket: (cells: readonly string[]) =>
      `Nothing elsewhere could ever settle ${AND.format(cells)}.`,
    forgiven: 'It was forgiven: a mine lay there, and moved away.',
    learn: { own: 'Learn from your mistakes', other: 'Learn from these mistakes' },
    task: (number: number, total: number) =>
      `${number} of ${total}: open a cell that is provably safe.`,
    answer: 'Show the answer',
    nextTask: 'Next',
    done: 'Done',
  },
  {
    title: '复盘',
    reviewing: '正在复盘…',
    grades: {
      safe: '安全',
      opening: '开局找空白',
      forced: '不得不猜',
      poorer: '猜得欠佳',
      needless: '不必猜却猜了',
      mistake: '失误',
      ungraded: '未评定',
    },
    players: { own: '你', other: '这位玩家' },
    risk: (player, guesses, risk) =>
      `${player}猜了 ${guesses} 次，因猜错而输掉这一局的概率是 ${risk}。`,
    noGuess: (player) => `${player}全程没有猜。`,
    advice: '下次这样做',
    summary: '回到建议',
    practise: '练一练',
    hesitations: '最久的停顿',
    longestWait: '停得最久的一步',
    longWait: '停得较久的一步',
    at: (seconds) => `第 ${seconds} 秒`,
    didNothing: '下一次是无效点击。',
    waited: (player, seconds) => `${player}在这里停了 ${seconds} 秒。`,
    next: (cell, grade, risk) => `下一步在 ${cell}：${grade}${risk ? `，风险 ${risk}` : ''}。`,
    best: (cell, risk) => `最值得猜的是 ${cell}，风险 ${risk}。`,
    safeThere: '当时有安全的格子。',
    startThere: (cell) => `标记的起点 ${cell} 是安全的。`,
    pocket: (cells) => `别处的线索永远分不清 ${cells.join('、')}。`,
    forgiven: '这一步被宽恕了：那里原本有雷，已被移走。',
    learn: { own: '从失误中学习', other: '从这些失误中学习' },
    task: (number, total) => `第 ${number} 题，共 ${total} 题：翻开一个能确定安全的格子。`,
    answer: '看答案',
    nextTask: '下一题',
    done: '完成',
  },
);

export function moveLines(
  { cell, grade, risk, argument, best, start, pocket, isForgiven }: ReviewedMove,
  language: Language,
  at: At,
): string[] {
  const t = reviewText[language];
  return [
    t.next(at(cell), t.grades[grade], risk > 0 ? chanceLabel(risk) : null),
    ...(best && grade === 'poorer' ? [t.best(at(best.cell), chanceLabel(best.risk))] : []),
    ...(grade === 'needless' ? [start === undefined ? t.safeThere : t.startThere(at(start))] : []),
    ...(pocket ? [t.pocket(pocket.map(at))] : []),
    ...(isForgiven ? [t.forgiven] : []),
    ...(argument ? explain(argument, language, at) : []),
  ];
}
