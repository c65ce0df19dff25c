import type { Lesson } from '#lib/coach/lesson-names.ts';
import type { Solution } from '#lib/coach/puzzle.ts';
import type { Language } from '#lib/formats/settings.ts';
import { dictionary } from '../dictionary.ts';
import { chanceLabel } from '../numbers.ts';
import { hintLines } from './hints.ts';
import type { At } from './reasons.ts';

type Lessons = Record<Lesson, readonly [title: string, idea: string]>;

export const lessonText = dictionary(
  {
    list: 'Lessons',
    lessons: {
      numbers: [
        'What a number means',
        'A number counts the mines in the eight cells around it. When it touches only as many unopened cells as it counts, they are all mines.',
      ],
      flags: [
        'Flags show what is safe',
        'Once a number has all its mines flagged, every other cell around it is safe. Most of a game is these two steps in turn.',
      ],
      chords: [
        'Chords',
        'Click a number that has all its flags, or press Enter on it, and its other neighbours open at once. Be sure of the flags: a wrong one opens a mine.',
      ],
      '1-1': [
        'The 1-1 pattern',
        'When one 1 can only have its mine in cells that a second 1 also touches, that mine serves both. The second 1’s other cells are safe.',
      ],
      '1-2': [
        'The 1-2 pattern',
        'The cells that a 1 and a 2 share hold at most one mine. If the 2 has just one other cell, that is a mine, and the 1’s other cells are safe.',
      ],
      '1-2-1': [
        'The 1-2-1 pattern',
        'Along a wall, this is 1-2 from both sides. The mines are beside the two 1s, and the other cells that the 1s touch are safe.',
      ],
      '1-2-2-1': [
        'The 1-2-2-1 pattern',
        'Along a wall, the mines are beside the two 2s, and the other cells that the 1s touch are safe.',
      ],
      hidden: [
        'Patterns behind flags',
        'Take away the flags that a number already has. A 3 with two flags acts as a 1, so 1-1 and 1-2 hide all over the board.',
      ],
      three: [
        'Three numbers together',
        'Two numbers that share no cell can be added up and read as one. Compare that sum with a third number, just as you would a pair.',
      ],
      counting: [
        'Counting mines',
        'Near the end, look at the mines left. If the numbers use them all up, every cell away from those numbers is safe.',
      ],
      guessing: [
        'Guessing well',
        'Sometimes nothing is provably safe. A number with few mines among many cells is a good risk, and often a cell away from the numbers is better still.',
      ],
    } as Lessons,
    tasks: {
      flag: (key: string) =>
        `Flag a cell that must be a mine: hold it, right-click it, or press ${key} on it.`,
      reveal: (key: string) =>
        `Open a cell that is provably safe: click it, or press ${key} on it.`,
      chord: (key: string) => `Click a number that has all its flags, or press ${key} on it.`,
      guess: (key: string) =>
        `Nothing is provably safe here. Open a cell with the lowest risk: click it, or press ${key} on it.`,
    },
    right: 'Right!',
    goodGuess: (risk: string) =>
      `Good choice: a ${risk} risk is as low as it gets here. The board now shows each cell’s odds.`,
    closeGuess: (risk: string, least: string) =>
      `Good choice: a ${risk} risk is close to the lowest here, ${least}. The board now shows each cell’s odds.`,
    chord: (cell: string, number: number, opens: number) =>
      `The ${number} at ${cell} has all its flags. Click it, or press Enter on it, to open its ${opens} other unopened neighbours at once.`,
    leftChordsOff:
      'A left click chords here. In a game your settings turn that off, so right-click the number, use both buttons or press Enter.',
    wrongMove: {
      flag: 'This one asks for a flag.',
      reveal: 'This one asks you to open a cell.',
      chord: 'This one asks for a chord.',
    },
    wrongCell: (risk: string) => `Not that one: its chance of a mine is ${risk}.`,
    wrongChord: 'That number does not have all its flags, or has nothing left to open.',
    answer: 'Show the answer',
    another: 'Another position',
    next: 'Next lesson',
    finished: 'Play a no-guess game',
    isDone: 'done',
  },
  {
    list: '课程',
    lessons: {
      numbers: [
        '数字的含义',
        '数字表示它周围八格里有几颗雷。如果它周围没翻开的格子正好这么多，那就全是雷。',
      ],
      flags: [
        '插旗之后找安全格',
        '一个数字周围的雷都插上旗后，它周围其余的格子就都安全了。一局的大部分时间，就是这两步来回交替。',
      ],
      chords: [
        '快速翻开',
        '点一下旗已插够的数字（或在它上面按回车），它周围其余的格子会一次翻开。旗一定要插对，否则会踩雷。',
      ],
      '1-1': [
        '1-1 定式',
        '如果一个 1 的雷只能落在另一个 1 也挨着的格子里，这颗雷就是两者共用的，后一个 1 周围其余的格子都安全。',
      ],
      '1-2': [
        '1-2 定式',
        '1 和 2 共有的格子里最多一颗雷。如果 2 另外只剩一格，那一格就是雷，而 1 周围其余的格子都安全。',
      ],
      '1-2-1': [
        '1-2-1 定式',
        '沿着一排未翻开的格子出现 1-2-1，相当于从两边各用一次 1-2：雷正对着两个 1，它们周围其余的格子都安全。',
      ],
      '1-2-2-1': [
        '1-2-2-1 定式',
        '沿着一排未翻开的格子出现 1-2-2-1，雷正对着两个 2，两个 1 周围其余的格子都安全。',
      ],
      hidden: [
        '藏在旗子后面的定式',
        '先从数字里减去已插的旗。插了两面旗的 3 就相当于 1，所以 1-1 和 1-2 其实随处可见。',
      ],
      three: [
        '三个数字联立',
        '两个没有共用格子的数字可以加起来当成一个，再像两个数字那样，与第三个数字比较。',
      ],
      counting: [
        '数雷',
        '到了残局，要看剩余雷数。如果这些雷都被某几个数字用完了，不挨着它们的格子就都安全。',
      ],
      guessing: [
        '怎么猜更好',
        '有时确实推不出安全的格子。格子多而雷少的数字旁边风险较低，远离数字的格子往往更稳。',
      ],
    },
    tasks: {
      flag: (key) => `找出一定是雷的格子并插旗：长按、点右键，或按“${key}”键。`,
      reveal: (key) => `翻开一个能确定安全的格子：点它，或按“${key}”键。`,
      chord: (key) => `点一个旗已插够的数字，或在它上面按“${key}”键。`,
      guess: (key) => `这里没有能确定安全的格子，请翻开风险最低的一格：点它，或按“${key}”键。`,
    },
    right: '答对了！',
    goodGuess: (risk) => `选得好：${risk} 已经是这里最低的风险了。棋盘上标出了各格是雷的概率。`,
    closeGuess: (risk, least) =>
      `选得好：${risk} 已经很接近这里最低的 ${least} 了。棋盘上标出了各格是雷的概率。`,
    chord: (cell, number, opens) =>
      `${cell} 处的 ${number} 周围的旗已经插够。点它或按回车，就能一次翻开周围其余 ${opens} 格。`,
    leftChordsOff:
      '这里用左键单击就行。你在设置里关掉了这一项，对局时请用右键或双键点数字，或按回车。',
    wrongMove: { flag: '这道题要插旗。', reveal: '这道题要翻开格子。', chord: '这道题要点数字。' },
    wrongCell: (risk) => `不是这一格：它是雷的概率为 ${risk}。`,
    wrongChord: '这个数字的旗还没插够，或者周围已经没有可翻的格子了。',
    answer: '看答案',
    another: '再来一题',
    next: '下一课',
    finished: '来一局无猜扫雷',
    isDone: '已完成',
  },
);

export const solutionLines = (solution: Solution, language: Language, at: At): string[] =>
  solution.kind === 'chord'
    ? [lessonText[language].chord(at(solution.cell), solution.number, solution.opens)]
    : hintLines(solution, 3, language, at);

export function praiseOfGuess(chance: number, leastChance: number, language: Language): string {
  const t = lessonText[language];
  const [risk, least] = [chance, leastChance].map(chanceLabel);
  return risk === least ? t.goodGuess(risk) : t.closeGuess(risk, least);
}
