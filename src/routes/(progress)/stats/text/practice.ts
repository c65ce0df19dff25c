import type { Weakness } from '#lib/coach/advice.ts';
import type { Language } from '#lib/formats/settings.ts';
import { timeText } from '#lib/text/coach/time.ts';
import { counted, dictionary } from '#lib/text/dictionary.ts';

export const practiceText = dictionary(
  {
    title: 'Most worth practising',
    basis: (games: number) =>
      `From your latest ${games} games, on average: the time beyond what fluent play needs for the same moves.`,
    cost: (seconds: string) => `${seconds} s a game`,
    tooFew: (have: number, need: number) =>
      `Too few games to tell. It takes ${need} finished games of this kind, and you have ${have}: ${need - have} more to go.`,
    nothing: 'Nothing stands out: no habit costs you as much as a tenth of a second a game.',
    soon: 'This appears once your games have been reviewed.',
    habits: {
      looking: [
        'Finding the next easy move',
        'You pause while an easy move is on the board. Look for the next before you finish this one.',
      ],
      pointer: ['Moving the pointer', 'Go to the cell in one quick stroke.'],
      empty: [
        'Clicks that do nothing',
        'Click only covered cells, and chord only when a number has its flags.',
      ],
      needless: [
        'Needless guesses',
        'Look for a safe cell before you guess. A game lost this way counts in full.',
      ],
      mistake: [
        'Moves that the numbers rule out',
        'Check the numbers before a doubtful click. A game lost this way counts in full.',
      ],
      dithering: ['Waiting before a guess', 'When nothing is safe, guess at once.'],
    },
    slowReading: 'This slows you down. Practise it until you see the answer at a glance.',
    reviewing: (done: number, total: number) =>
      `Reviewing your games: ${done.toLocaleString('en')} of ${total.toLocaleString('en')}.`,
    stopped: 'The review of your games stopped. Storage may be full.',
    unreviewed: (games: number) =>
      `${counted(games, 'game')} could not be reviewed, and ${games === 1 ? 'is' : 'are'} left out of the advice.`,
    tooLarge: (cells: number) =>
      `Boards of more than ${cells.toLocaleString('en')} cells are not reviewed here, as each game can take minutes. You can review one from its replay.`,
    path: 'Time is split for',
    withPath: (games: number) => `Games with a pointer path (${games})`,
    withoutPath: (games: number) => `Games without a pointer path (${games})`,
    apart: 'The two are kept apart, since a touch or a key does not show how the hand moved.',
    noPath:
      'These games have no pointer path, so moving your hand cannot be told from reading and looking, and is counted with them.',
  },
  {
    title: '最值得练的',
    basis: (games) => `根据最近 ${games} 局：同样的操作，平均比熟练时多花的时间。`,
    cost: (seconds) => `每局 ${seconds} 秒`,
    tooFew: (have, need) =>
      `对局太少，还看不出来。需要 ${need} 局同类的已完成对局，现有 ${have} 局，还差 ${need - have} 局。`,
    nothing: '没有明显的短板：哪一项每局都没多花 0.1 秒。',
    soon: '复盘完成后，这里就会显示。',
    habits: {
      looking: ['找简单的下一步', '明明有简单的格子，你却停了下来。点这一步时就去找下一步。'],
      pointer: ['移动指针', '指针要一下到位。'],
      empty: ['无效点击', '只点未翻开的格子，旗插够了再快速翻开。'],
      needless: ['多余的猜测', '猜之前先找安全格。因此输掉的对局，整局用时都算在内。'],
      mistake: ['失误', '没把握时先核对数字。因此输掉的对局，整局用时都算在内。'],
      dithering: ['猜之前犹豫', '没有安全格就马上猜。'],
    },
    slowReading: '这里你判得慢。练到一眼就能看出答案。',
    reviewing: (done, total) => `正在复盘你的对局：${done} / ${total}。`,
    stopped: '复盘中断了，可能是存储空间已满。',
    unreviewed: (games) => `有 ${games} 局无法复盘，未计入建议。`,
    tooLarge: (cells) =>
      `超过 ${cells.toLocaleString('en')} 格的棋盘，每局复盘可能要几分钟，这里不做。你可以在回放里单独复盘。`,
    path: '用时分析的范围',
    withPath: (games) => `有指针轨迹的对局（${games}）`,
    withoutPath: (games) => `没有指针轨迹的对局（${games}）`,
    apart: '触摸和按键看不出手的移动，所以两类对局分开统计。',
    noPath: '这些对局没有指针轨迹，所以分不出手的移动，它算在判雷和寻找里。',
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
