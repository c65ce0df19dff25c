import type { ReviewedMove } from '#lib/coach/review.ts';
import type { Language } from '#lib/formats/settings.ts';
import { counted, dictionary } from '../dictionary.ts';
import { chanceLabel } from '../numbers.ts';
import { AND, explain, type At } from './reasons.ts';

export const reviewText = dictionary(
  {
    title: 'Review',
    reviewing: 'Reviewing the game…',
    grades: {
      safe: 'Safe',
      forced: 'Forced guess',
      poorer: 'Poorer guess',
      needless: 'Needless guess',
      mistake: 'Mistake',
      ungraded: 'Not graded',
    },
    skill: 'Skill',
    skillNote: 'the share of sound moves',
    luck: 'Luck',
    luckNote: (guesses: number) =>
      guesses
        ? `chance to survive ${counted(guesses, 'guess', 'guesses')}`
        : 'none was needed: no guess was taken',
    timeline: 'Grades and hesitations over time',
    hesitations: 'Longest hesitations',
    waited: (seconds: string) => `You waited ${seconds} s here.`,
    next: (cell: string, grade: string, risk: string | null) =>
      `Next move, at ${cell}: ${grade.toLowerCase()}${risk ? `, risk ${risk}` : ''}.`,
    best: (cell: string, risk: string) => `The best guess was ${cell}, at ${risk}.`,
    safeThere: 'A safe cell was there.',
    startThere: (cell: string) => `The marked start, ${cell}, was safe.`,
    pocket: (cells: readonly string[]) =>
      `Nothing elsewhere could ever settle ${AND.format(cells)}.`,
    choose: 'Choose a grade or a hesitation, or step through the moves.',
    learn: 'Learn from your mistakes',
    task: (number: number, total: number) =>
      `${number} of ${total}: open a cell that is provably safe.`,
    wrong: 'That cell is not provably safe.',
    answer: 'Show the answer',
    nextTask: 'Next',
    done: 'Done',
  },
  {
    title: '复盘',
    reviewing: '正在复盘…',
    grades: {
      safe: '安全',
      forced: '必猜',
      poorer: '欠佳的猜测',
      needless: '多余的猜测',
      mistake: '失误',
      ungraded: '未评定',
    },
    skill: '技术',
    skillNote: '合理操作的占比',
    luck: '运气',
    luckNote: (guesses) => (guesses ? `连过 ${guesses} 次猜测的概率` : '全程没有猜，不靠运气'),
    timeline: '各步评价与停顿的时间线',
    hesitations: '最久的停顿',
    waited: (seconds) => `你在这里停了 ${seconds} 秒。`,
    next: (cell, grade, risk) => `下一步在 ${cell}：${grade}${risk ? `，风险 ${risk}` : ''}。`,
    best: (cell, risk) => `最值得猜的是 ${cell}，风险 ${risk}。`,
    safeThere: '当时有安全的格子。',
    startThere: (cell) => `标记的起点 ${cell} 是安全的。`,
    pocket: (cells) => `别处的线索永远分不清 ${cells.join('、')}。`,
    choose: '点评价或停顿可以跳到那一步，也可以一步步查看。',
    learn: '从失误中学习',
    task: (number, total) => `第 ${number} 题，共 ${total} 题：翻开一个能确定安全的格子。`,
    wrong: '这一格不能确定安全。',
    answer: '看答案',
    nextTask: '下一题',
    done: '完成',
  },
);

export function moveLines(
  { cell, grade, risk, argument, best, start, pocket }: ReviewedMove,
  language: Language,
  at: At,
): string[] {
  const t = reviewText[language];
  return [
    t.next(at(cell), t.grades[grade], risk > 0 ? chanceLabel(risk) : null),
    ...(best && grade === 'poorer' ? [t.best(at(best.cell), chanceLabel(best.risk))] : []),
    ...(grade === 'needless' ? [start === undefined ? t.safeThere : t.startThere(at(start))] : []),
    ...(pocket ? [t.pocket(pocket.map(at))] : []),
    ...(argument ? explain(argument, language, at) : []),
  ];
}
