import {
  BOARDS,
  type BoardName,
  type CourseBoard,
  type CourseStep,
  type StageName,
} from '#lib/training/course/steps.ts';
import type { Language } from '#lib/formats/settings.ts';
import { lessonText } from './coach/lessons.ts';
import { dictionary } from './dictionary.ts';

export const courseText = dictionary(
  {
    about:
      'From what a number means to your first Expert win. No board here needs a guess, and you can start at any step.',
    stages: {
      basics: 'One number at a time',
      ones: 'Two 1s',
      walls: 'Along a wall',
      pairs: 'Up to Intermediate',
      deep: 'When a pair is not enough',
      expert: 'Expert',
    } satisfies Record<StageName, string>,
    stage: (number: number, name: string) => `Stage ${number}: ${name}`,
    boards: {
      first: 'Your first board',
      beginner: 'A Beginner board',
      '1-1': 'Find the 1-1',
      '1-1-again': '1-1, again and again',
      '1-2': 'Find the 1-2',
      walls: 'Break through the walls',
      hidden: 'Look behind the flags',
      intermediate: 'An Intermediate board',
      three: 'When two are not enough',
      counting: 'Count to the end',
      large: 'Nearly Expert',
      expert: 'Your first Expert win',
    } satisfies Record<BoardName, string>,
    needs: {
      single: 'One number at a time is enough.',
      '1-1': 'When you are stuck, look for a 1-1.',
      '1-2': 'When you are stuck, look for a 1-2 or a 1-1.',
      hidden: 'When you are stuck, take the flags away from the numbers.',
      pair: 'When you are stuck, compare any two numbers.',
      three: 'Somewhere it takes three numbers together.',
      counting: 'Near the end, count the mines left.',
    } satisfies Record<CourseBoard['idea'], string>,
    size: (width: number, height: number, mines: number) => `${width}×${height}, ${mines} mines`,
    lesson: 'Lesson',
    noHints: 'no hints',
    steps: (done: number, all: number) => `${done} of ${all} steps done`,
    answers: (given: number, needed: number) => `${given} of ${needed} unaided answers`,
    counted: (left: number) => `${left} more on your own, and this lesson is learnt.`,
    notCounted: 'Only an answer found on your own at the first try counts. Try another position.',
    learnt: 'Lesson learnt.',
    isDone: 'done',
    next: (step: string) => `Next: ${step}`,
    start: { lesson: 'Start the lesson', board: 'Play the board' },
    onward: { lesson: 'Next lesson', board: 'Next board' },
    playOne: 'Play a board',
    course: 'The course',
    another: 'Another board',
    lastNeedsNoHints: 'The course ends with an Expert win without hints. Try another board.',
    finished: 'You have won on Expert, and finished the course.',
    playExpert: 'Play Expert',
    aids: {
      name: 'Beginner’s aids',
      note: 'On the course’s boards only: finished numbers fade, and a number with too many flags gets a warning sign.',
      spoken: { finished: ', finished', overflagged: ', too many flags' },
      warning: (number: number, row: number, column: number) =>
        `The ${number} at row ${row}, column ${column} has too many flags.`,
    },
  },
  {
    about: '从看懂数字开始，一直到第一次赢下高级。这里的棋盘都不用猜，从哪一步开始都可以。',
    stages: {
      basics: '一次看一个数字',
      ones: '两个 1',
      walls: '沿着边推',
      pairs: '迈向中级',
      deep: '两个数字不够用时',
      expert: '高级',
    },
    stage: (number, name) => `第 ${number} 阶段：${name}`,
    boards: {
      first: '你的第一局',
      beginner: '来一局初级',
      '1-1': '找出 1-1',
      '1-1-again': '把 1-1 用熟',
      '1-2': '找出 1-2',
      walls: '一排一排攻下来',
      hidden: '看穿旗子',
      intermediate: '来一局中级',
      three: '三个数字一起看',
      counting: '数到最后一颗雷',
      large: '离高级只差一步',
      expert: '第一次赢下高级',
    },
    needs: {
      single: '一次看一个数字就够了。',
      '1-1': '卡住时，找找 1-1。',
      '1-2': '卡住时，找找 1-2 或 1-1。',
      hidden: '卡住时，先从数字里减去旗数。',
      pair: '卡住时，任取两个数字比一比。',
      three: '有的地方要三个数字一起看。',
      counting: '到了残局，记得看剩余雷数。',
    },
    size: (width, height, mines) => `${width}×${height}，${mines} 颗雷`,
    lesson: '讲解与练习',
    noHints: '不用提示',
    steps: (done, all) => `共 ${all} 步，已完成 ${done} 步`,
    answers: (given, needed) => `已独立答对 ${given} 题，共需 ${needed} 题`,
    counted: (left) => `再独立答对 ${left} 题，这一课就学会了。`,
    notCounted: '不看答案、一次答对才算数。再来一题吧。',
    learnt: '这一课学会了。',
    isDone: '已完成',
    next: (step) => `下一步：${step}`,
    start: { lesson: '开始学习', board: '开始这一局' },
    onward: { lesson: '下一课', board: '下一局' },
    playOne: '来一局实战',
    course: '全部课程',
    another: '换一局再试',
    lastNeedsNoHints: '不用提示赢下高级，才算学完。换一局再试试吧。',
    finished: '你赢下了高级，课程全部学完了。',
    playExpert: '来一局高级',
    aids: {
      name: '新手辅助',
      note: '只用于课程里的对局：处理完的数字会变淡，旗插多了的数字会标上警告。',
      spoken: { finished: '，已处理完', overflagged: '，旗插多了' },
      warning: (number, row, column) => `第 ${row} 行第 ${column} 列的 ${number} 周围旗插多了。`,
    },
  },
);

export const stepTitle = ({ kind, name }: CourseStep, language: Language): string =>
  kind === 'lesson' ? lessonText[language].lessons[name][0] : courseText[language].boards[name];

export function boardSize(name: BoardName, language: Language): string {
  const { width, height, mines } = BOARDS[name];
  return courseText[language].size(width, height, mines);
}
