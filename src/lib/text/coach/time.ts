import type { Stake, Weakness } from '#lib/coach/advice.ts';
import type { Language } from '#lib/formats/settings.ts';
import type { Whose } from '#lib/progress/claims.ts';
import { counted, dictionary } from '../dictionary.ts';

/** Milliseconds as seconds, to a tenth. */
export const tenths = (time: number): string => (time / 1000).toFixed(1);

/** For the screen, where a line must not end between a time and its unit. */
export const unbroken = (text: string): string => text.replace(/(\d) (s\b|秒)/g, '$1\u00a0$2');

export const timeText = dictionary(
  {
    title: 'Where the time went',
    causes: {
      reading: 'Reading',
      looking: 'Finding the next move',
      pointer: 'Moving the pointer',
      empty: 'Wasted clicks',
      guessing: 'Deciding a guess',
      opening: 'Finding an opening',
    },
    readings: {
      single: 'One number',
      '1-1': 'The 1-1 pattern',
      '1-2': 'The 1-2 pattern',
      '1-2-1': 'The 1-2-1 pattern',
      '1-2-2-1': 'The 1-2-2-1 pattern',
      pair: 'Other pairs of numbers',
      set: 'Three numbers or more',
      count: 'The mine count',
    },
    byReading: 'Reading, by pattern',
    noPath:
      'This game has no pointer path, so moving the hand counts as reading or finding the next move.',
    rhythm: (usual: string, pause: string) =>
      `An easy move took about ${usual} s. Anything over ${pause} s counts as finding it.`,
    marks: { faster: 'Faster players', own: 'Your better games' },
    players: { own: 'you', other: 'this player' },
    noAdvice: (player: string) =>
      `Nothing stands out: no habit cost ${player} as much as half a second.`,
    slowReading: (reading: string, seconds: string, count: number, player: string) =>
      `Practise ${reading.toLowerCase()}: ${counted(count, 'slow reading')} cost ${player} ${seconds} s.`,
    advice: {
      looking: (seconds: string, count: number, player: string) =>
        `Look ahead to the next move while clicking: ${counted(count, 'pause')} before an easy move cost ${player} ${seconds} s.`,
      pointer: (seconds: string, count: number, player: string) =>
        `Move the pointer in one quick stroke: ${counted(count, 'slow run')} to a cell cost ${player} ${seconds} s.`,
      empty: (seconds: string, count: number, player: string) =>
        `Click only where it opens or flags something: ${counted(count, 'click')} that did nothing cost ${player} up to ${seconds} s.`,
      needless: (seconds: string, count: number, player: string) =>
        `Look for a safe cell before guessing: ${counted(count, 'needless guess', 'needless guesses')} cost ${player} ${seconds} s.`,
      mistake: (seconds: string, _count: number, player: string) =>
        `Check the numbers before a doubtful click: a move that they ruled out cost ${player} ${seconds} s of play.`,
      dithering: (seconds: string, count: number, player: string) =>
        `When nothing is safe, guess at once: ${counted(count, 'long wait')} before a guess cost ${player} ${seconds} s.`,
    },
    clicks: (all: number, empty: number) =>
      `${counted(all, 'click')}, of which ${empty} did nothing`,
    show: 'Show me',
    nextMoment: (place: number, count: number) => `Next moment (${place}/${count})`,
    waited: (seconds: string, cause: string) => `${cause}: ${seconds} s.`,
    after: (seconds: string) => `The clock ran for ${seconds} s after the last move.`,
    needs: (reading: string) => `It needed ${reading.toLowerCase()}.`,
    pace: 'Moves a second, with the grade of each move',
    path: 'Show the pointer’s path',
    pathNote: 'The larger a circle, the longer the pointer rested there.',
    analyse: 'Analyse this position',
    large: (cells: number) =>
      `A board of more than ${cells.toLocaleString('en')} cells can take minutes to review.`,
    reviewAnyway: 'Review it',
  },
  {
    title: '时间花在哪里',
    causes: {
      reading: '判雷',
      looking: '找下一步',
      pointer: '移动指针',
      empty: '无效点击',
      guessing: '犹豫怎么猜',
      opening: '开局找空白',
    },
    readings: {
      single: '单个数字',
      '1-1': '1-1 定式',
      '1-2': '1-2 定式',
      '1-2-1': '1-2-1 定式',
      '1-2-2-1': '1-2-2-1 定式',
      pair: '两个数字联立',
      set: '三个及以上数字',
      count: '数雷',
    },
    byReading: '各定式的判雷用时',
    noPath: '这一局没有指针轨迹，移动的时间只能算在“判雷”和“找下一步”里。',
    rhythm: (usual, pause) => `简单的一步通常用 ${usual} 秒，超过 ${pause} 秒的部分算作找下一步。`,
    marks: { faster: '更快的玩家', own: '你发挥好的对局' },
    players: { own: '你', other: '这位玩家' },
    noAdvice: (player) => `${player}没有明显的短板：哪一项都没多花半秒。`,
    slowReading: (reading, seconds, count, player) =>
      `多练“${reading}”：${player}有 ${count} 次判得慢，多花了 ${seconds} 秒。`,
    advice: {
      looking: (seconds, count, player) =>
        `点这一步时就去找下一步：${player}有 ${count} 次明明有简单的格子却停了下来，多花了 ${seconds} 秒。`,
      pointer: (seconds, count, player) =>
        `指针要一下到位：${player}有 ${count} 次移得慢，多花了 ${seconds} 秒。`,
      empty: (seconds, count, player) =>
        `只在能翻开或插旗时才点：${player}有 ${count} 次无效点击，最多花了 ${seconds} 秒。`,
      needless: (seconds, count, player) =>
        `猜之前先找安全格：${player}有 ${count} 次不必猜却猜了，浪费了 ${seconds} 秒。`,
      mistake: (seconds, _count, player) =>
        `没把握时先核对数字：${player}一步失误，输掉了已用 ${seconds} 秒的一局。`,
      dithering: (seconds, count, player) =>
        `没有安全格就马上猜：${player}有 ${count} 次犹豫太久，多花了 ${seconds} 秒。`,
    },
    clicks: (all, empty) => `点击 ${all} 次，其中 ${empty} 次无效`,
    show: '去看看',
    nextMoment: (place, count) => `下一处（${place}/${count}）`,
    waited: (seconds, cause) => `${cause}：${seconds} 秒。`,
    after: (seconds) => `最后一步之后，计时又走了 ${seconds} 秒。`,
    needs: (reading) => `这一步要用到“${reading}”。`,
    pace: '每秒的步数，以及每一步的评价',
    path: '显示指针轨迹',
    pathNote: '圆圈越大，指针在那里停得越久。',
    analyse: '分析这个局面',
    large: (cells) => `超过 ${cells.toLocaleString('en')} 格的棋盘，复盘可能要几分钟。`,
    reviewAnyway: '开始复盘',
  },
);

const isHabit = (weakness: Weakness): weakness is keyof typeof timeText.en.advice =>
  weakness in timeText.en.advice;

/** The one sentence, with the seconds at stake. */
export function adviceLine(stake: Stake | undefined, language: Language, whose: Whose): string {
  const t = timeText[language];
  const player = t.players[whose];
  if (!stake) return t.noAdvice(player);
  const { weakness, time, count } = stake;
  return isHabit(weakness)
    ? t.advice[weakness](tenths(time), count, player)
    : t.slowReading(t.readings[weakness], tenths(time), count, player);
}
