import type { Lesson } from '#lib/training/course/steps.ts';
import { dictionary } from '../dictionary.ts';

type Lessons = Record<Lesson, readonly [title: string, idea: string]>;

export const lessonText = dictionary(
  {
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
        'Press a number that has all its flags, and its other neighbours open at once. Be sure of the flags: a wrong one opens a mine.',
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
        'Hidden patterns',
        'Subtract the flags that a number already has. A 3 with two flags acts as a 1, so 1-1 and 1-2 hide all over the board.',
      ],
      pair: [
        'Any two numbers',
        'Any two numbers that share cells can be compared. If one needs as many more mines as it has cells of its own, those are mines, and the other’s own cells are safe.',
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
    another: 'Another position',
  },
  {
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
        '点一下旗已插够的数字，它周围其余的格子会一次翻开。旗一定要插对，否则会踩雷。',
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
        '隐藏定式',
        '先从数字里减去已插的旗。插了两面旗的 3 就相当于 1，所以 1-1 和 1-2 其实随处可见。',
      ],
      pair: [
        '两个数字联立',
        '只要有共用的格子，任意两个数字都能比较。如果一个数字多需要的雷数正好等于它独有的格数，这些格子就都是雷，另一个数字独有的格子则都安全。',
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
        '最佳猜测',
        '有时确实推不出安全的格子。格子多而雷少的数字旁边风险较低，远离数字的格子往往更稳。',
      ],
    },
    another: '再来一题',
  },
);
