import type { Weakness } from '#lib/coach/advice.ts';
import type { Language } from '#lib/formats/settings.ts';
import { timeText } from '#lib/text/coach/time.ts';
import { counted, dictionary } from '#lib/text/dictionary.ts';

export const practiceText = dictionary(
  {
    title: 'Practise next',
    also: 'Also worth practising',
    start: 'Start',
    spending: 'Where the seconds go',
    cost: (seconds: string) => `It costs you ${seconds} s a game.`,
    tooFew: (games: number) => `Finish ${counted(games, 'more game')} to find out`,
    nothing: 'No habit stands out. Keep playing!',
    noPath: 'With touch or keys, these include moving your hand.',
    withPath: (games: number) => `Mouse games (${games})`,
    withoutPath: (games: number) => `Touch and key games (${games})`,
    soon: 'This appears once your games have been reviewed.',
    habits: {
      looking: ['Finding the next easy move', 'Look for the next move before you finish this one.'],
      pointer: ['Moving the pointer', 'Go to the cell in one quick stroke.'],
      empty: [
        'Clicks that do nothing',
        'Click only covered cells, and chord only when a number has its flags.',
      ],
      needless: ['Needless guesses', 'Look for a safe cell before you guess.'],
      mistake: ['Moves that the numbers rule out', 'Check the numbers before a doubtful click.'],
      dithering: ['Waiting before a guess', 'When nothing is safe, guess at once.'],
    },
    slowReading: 'Learn to see the answer at a glance.',
    reviewing: (done: number, total: number) =>
      `Reviewing your games: ${done.toLocaleString('en')} of ${total.toLocaleString('en')}.`,
    stopped: 'The review of your games stopped. Storage may be full.',
    unreviewed: (games: number) =>
      `${counted(games, 'game')} could not be reviewed, and ${games === 1 ? 'is' : 'are'} left out of the advice.`,
    tooLarge: (cells: number) =>
      `Boards of more than ${cells.toLocaleString('en')} cells are not reviewed here, as each game can take minutes. You can review one from its replay.`,
    path: 'Time is split for',
  },
  {
    title: '接下来练',
    also: '也值得练',
    start: '开始',
    spending: '时间花在哪里',
    cost: (seconds) => `每局多花 ${seconds} 秒。`,
    tooFew: (games) => `再完成 ${games} 局就知道了`,
    nothing: '没有明显的短板，继续玩吧！',
    noPath: '用触摸或按键时，手的移动也算在里面。',
    withPath: (games) => `用鼠标的对局（${games}）`,
    withoutPath: (games) => `用触摸或按键的对局（${games}）`,
    soon: '复盘完成后，这里就会显示。',
    habits: {
      looking: ['找简单的下一步', '点这一步时就去找下一步。'],
      pointer: ['移动指针', '指针要一下到位。'],
      empty: ['无效点击', '只点未翻开的格子，旗插够了再快速翻开。'],
      needless: ['多余的猜测', '猜之前先找安全格。'],
      mistake: ['失误', '没把握时先核对数字。'],
      dithering: ['猜之前犹豫', '没有安全格就马上猜。'],
    },
    slowReading: '练到一眼就能看出答案。',
    reviewing: (done, total) => `正在复盘你的对局：${done} / ${total}。`,
    stopped: '复盘中断了，可能是存储空间已满。',
    unreviewed: (games) => `有 ${games} 局无法复盘，未计入建议。`,
    tooLarge: (cells) =>
      `超过 ${cells.toLocaleString('en')} 格的棋盘，每局复盘可能要几分钟，这里不做。你可以在回放里单独复盘。`,
    path: '用时分析的范围',
  },
);

const isHabit = (weakness: Weakness): weakness is keyof typeof practiceText.en.habits =>
  weakness in practiceText.en.habits;

export function describeWeakness(
  weakness: Weakness,
  language: Language,
): { name: string; tip: string } {
  const t = practiceText[language];
  const [name, tip] = isHabit(weakness)
    ? t.habits[weakness]
    : [timeText[language].readings[weakness], t.slowReading];
  return { name, tip };
}
