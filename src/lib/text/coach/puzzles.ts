import type { Solution } from '#lib/training/puzzles/puzzle.ts';
import type { Language } from '#lib/formats/settings.ts';
import { counted, dictionary } from '../dictionary.ts';
import { chanceLabel, withArticle } from '../numbers.ts';
import { hintLines } from './hints.ts';
import type { At } from './reasons.ts';

export const puzzleText = dictionary(
  {
    headlines: {
      flag: 'Flag a mine',
      reveal: 'Open a safe cell',
      chord: 'Chord a number',
      guess: 'Make the best guess',
    },
    tasks: {
      flag: (key: string) =>
        `Flag a cell that must be a mine: hold it, right-click it, or press ${key} on it.`,
      reveal: (key: string) =>
        `Open a cell that is provably safe: click it, or press ${key} on it.`,
      chord: (key: string) =>
        `Click a number that has all its flags and a cell left to open, or press ${key} on it.`,
      guess: (key: string) =>
        `Nothing is provably safe here. Open a cell with the lowest risk: click it, or press ${key} on it.`,
    },
    touchTasks: {
      flag: 'Hold a cell that must be a mine, to flag it.',
      reveal: 'Tap a cell that is provably safe.',
      chord: 'Tap a number that has all its flags and a cell left to open.',
      guess: 'Nothing is provably safe here. Tap a cell with the lowest risk.',
    },
    move: (move: number, moves: number) => `Move ${move} of ${moves}`,
    drill: 'Practise this',
    right: 'Right!',
    missed: (cell: string) => `Not ${cell}. The ringed cells were safe.`,
    goodGuess: (risk: string) =>
      `Good choice: ${withArticle(risk)} risk is as low as it gets here. The board now shows each cell’s odds.`,
    closeGuess: (risk: string, least: string) =>
      `Good choice: ${withArticle(risk)} risk is close to the lowest here, ${least}. The board now shows each cell’s odds.`,
    chord: (cell: string, number: number, opens: number) =>
      `The ${number} at ${cell} has all its flags. Click it, or press Enter on it, to open its ${opens} other unopened neighbours at once.`,
    leftChordsOff:
      'A left click chords here. In a game your settings turn that off, so right-click the number, use both buttons or press Enter.',
    wrongMove: {
      flag: 'This one asks for a flag.',
      reveal: 'This one asks you to open a cell.',
      chord: 'This one asks for a chord.',
    },
    refuted: (cell: string, isMine: boolean) =>
      `Not that one: ${cell} is ${isMine ? 'a mine' : 'safe'}.`,
    unproved: (cell: string, risk: string) =>
      `Not that one: ${cell} has ${withArticle(risk)} chance of a mine. Here is a sure move.`,
    poorGuess: (cell: string, risk: string) =>
      `Not that one: ${cell} has ${withArticle(risk)} risk.`,
    stepForWhy: 'Press the arrow to see why it was safe.',
    playedOn: 'Right! The easy moves that follow have been played for you.',
    wrongChord: 'That number does not have all its flags.',
    spentChord: 'That number has nothing left to open.',
    answer: 'Show the answer',
    minesLeft: (left: number) => `${counted(left, 'mine')} left.`,
  },
  {
    headlines: {
      flag: '给一颗雷插旗',
      reveal: '翻开一个安全格',
      chord: '点数字，快速翻开',
      guess: '猜风险最低的一格',
    },
    tasks: {
      flag: (key) => `找出一定是雷的格子并插旗：长按、点右键，或按“${key}”键。`,
      reveal: (key) => `翻开一个能确定安全的格子：点它，或按“${key}”键。`,
      chord: (key) => `点一个旗已插够、周围还有格子可翻的数字，或在它上面按“${key}”键。`,
      guess: (key) => `这里没有能确定安全的格子，请翻开风险最低的一格：点它，或按“${key}”键。`,
    },
    touchTasks: {
      flag: '长按一个一定是雷的格子，给它插旗。',
      reveal: '轻点一个能确定安全的格子。',
      chord: '点一个旗已插够、周围还有格子可翻的数字。',
      guess: '这里没有能确定安全的格子，请轻点风险最低的一格。',
    },
    move: (move, moves) => `第 ${move} 步，共 ${moves} 步`,
    drill: '练一练',
    right: '答对了！',
    missed: (cell) => `不是 ${cell}。圈出的格子才是安全的。`,
    goodGuess: (risk) => `选得好：${risk} 已经是这里最低的风险了。棋盘上标出了各格是雷的概率。`,
    closeGuess: (risk, least) =>
      `选得好：${risk} 已经很接近这里最低的 ${least} 了。棋盘上标出了各格是雷的概率。`,
    chord: (cell, number, opens) =>
      `${cell} 处的 ${number} 周围的旗已经插够。点它或按回车，就能一次翻开周围其余 ${opens} 格。`,
    leftChordsOff:
      '这里用左键单击就行。你在设置里关掉了这一项，对局时请在数字上点右键或左右键同按，或按回车。',
    wrongMove: { flag: '这道题要插旗。', reveal: '这道题要翻开格子。', chord: '这道题要点数字。' },
    refuted: (cell, isMine) => `不是这一格：${cell} 是${isMine ? '雷' : '安全的'}。`,
    unproved: (cell, risk) => `不是这一格：${cell} 有 ${risk} 的可能是雷。能确定的是下面这一步。`,
    poorGuess: (cell, risk) => `不是这一格：${cell} 的风险有 ${risk}。`,
    stepForWhy: '点箭头，可以一步步看它为什么安全。',
    playedOn: '答对了！接下来简单的几步已替你走完。',
    wrongChord: '这个数字的旗还没插够。',
    spentChord: '这个数字周围已经没有可翻的格子了。',
    answer: '看答案',
    minesLeft: (left) => `剩余 ${left} 颗雷。`,
  },
);

export const solutionLines = (solution: Solution, language: Language, at: At): string[] =>
  solution.kind === 'chord'
    ? [puzzleText[language].chord(at(solution.cell), solution.number, solution.opens)]
    : hintLines(solution, 3, language, at);

export function praiseOfGuess(chance: number, leastChance: number, language: Language): string {
  const t = puzzleText[language];
  const [risk, least] = [chance, leastChance].map(chanceLabel);
  return risk === least ? t.goodGuess(risk) : t.closeGuess(risk, least);
}
