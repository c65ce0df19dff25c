import type { Language } from '#lib/formats/settings.ts';
import type { Change, Period } from '#lib/progress/change.ts';
import { tenths, timeText } from '#lib/text/coach/time.ts';
import { yearAndMonth } from '#lib/text/dates.ts';
import { dictionary, LOCALES } from '#lib/text/dictionary.ts';

const size = (time: number): string => tenths(Math.abs(time));

/** With its sign, and a true minus. */
export const signed = (time: number): string => (time < 0 ? '−' : time > 0 ? '+' : '') + size(time);

const saved = (time: number): string => `${time > 0 ? 'cost' : 'saved'} ${size(time)} s`;
const savedZh = (time: number): string => `${time > 0 ? '多花了' : '省了'} ${size(time)} 秒`;

export const changeText = dictionary(
  {
    title: (wins: number) => `Since your first ${wins} wins`,
    inWords: 'In words',
    undated: 'undated',
    span: (from: string, to: string) => `${from} to ${to}`,
    median: (count: number, from: number, to: number, first: string, latest: string) =>
      from === to
        ? `Your median time was ${size(from)} s both in your first ${count} wins (${first}) and in your latest ${count} (${latest}).`
        : `Your median time ${to < from ? 'fell' : 'rose'} by ${size(to - from)} s: from ${size(from)} s in your first ${count} wins (${first}) to ${size(to)} s in your latest ${count} (${latest}).`,
    mean: (from: number, to: number) => `Your average went from ${size(from)} s to ${size(to)} s.`,
    boards: (time: number, from: string, to: string) =>
      time === 0
        ? 'The boards took the same work in both periods.'
        : `The later boards took ${time > 0 ? 'more' : 'less'} work (3BV ${to} against ${from}), which at your old pace ${time > 0 ? 'adds' : 'saves'} ${size(time)} s.`,
    play: (time: number) =>
      time === 0
        ? 'On equal boards, your time is as it was.'
        : `So on equal boards you are ${size(time)} s ${time < 0 ? 'faster' : 'slower'}.`,
    part: (cause: string, time: number) => `${cause.toLowerCase()} (${size(time)} s)`,
    gained: (parts: string) => `You gained most in ${parts}.`,
    lost: (parts: string) => `You lost most in ${parts}.`,
    clicks: (from: number, to: number, count: number, pace: number) =>
      `Counted by clicks instead: the same work now takes you ${to} clicks where it took ${from}, which ${saved(count)}, and ${pace > 0 ? 'slower' : 'quicker'} clicks ${saved(pace)}.`,
    unclear: 'Your times vary by more than this from game to game, so it may be chance.',
    boardsRow: 'The boards’ 3BV',
    gapRow: 'Median against average',
  },
  {
    title: (wins) => `与最早 ${wins} 场胜局相比`,
    inWords: '文字说明',
    undated: '日期不详',
    span: (from, to) => `${from}至${to}`,
    median: (count, from, to, first, latest) =>
      from === to
        ? `最早 ${count} 场胜局（${first}）和最近 ${count} 场（${latest}）的用时中位数都是 ${size(from)} 秒。`
        : `你的用时中位数${to < from ? '缩短' : '增加'}了 ${size(to - from)} 秒：最早 ${count} 场胜局（${first}）是 ${size(from)} 秒，最近 ${count} 场（${latest}）是 ${size(to)} 秒。`,
    mean: (from, to) => `你的平均用时从 ${size(from)} 秒变为 ${size(to)} 秒。`,
    boards: (time, from, to) =>
      time === 0
        ? '前后两段的棋盘工作量相当。'
        : `后来的棋盘工作量更${time > 0 ? '大' : '小'}（3BV 从 ${from} 到 ${to}），按原来的速度要${time > 0 ? '多' : '少'}花 ${size(time)} 秒。`,
    play: (time) =>
      time === 0
        ? '在同样的棋盘上，你的用时没有变。'
        : `所以在同样的棋盘上，你${time < 0 ? '快' : '慢'}了 ${size(time)} 秒。`,
    part: (cause, time) => `${cause}（${size(time)} 秒）`,
    gained: (parts) => `省得最多的是${parts}。`,
    lost: (parts) => `多花得最多的是${parts}。`,
    clicks: (from, to, count, pace) =>
      `换成按点击来算：同样的工作量，原来要点 ${from} 下，现在是 ${to} 下，${savedZh(count)}；每一下点得更${pace > 0 ? '慢' : '快'}，${savedZh(pace)}。`,
    unclear: '你各局之间的起伏比这更大，所以这也可能只是偶然。',
    boardsRow: '棋盘的 3BV',
    gapRow: '中位数与平均数之差',
  },
);

const MOST_NAMED = 3;
/** A smaller change stands in the table, and is not worth a sentence. */
const LEAST_NAMED_MS = 300;

/** A number stays on one line with its seconds. */
const keepUnits = (text: string): string => text.replace(/(\d) (s\b|秒)/g, '$1\u00a0$2');

/** The explanation, a paragraph to an entry. */
export function explainChange(change: Change, language: Language): string[] {
  const t = changeText[language];
  const { count, first, latest, boards, play, causes, byClicks, isClear } = change;
  const sentences = (...all: (string | false)[]): string =>
    all.filter(Boolean).join(language === 'en' ? ' ' : '');
  const when = (period: Period): string => {
    if (period.from === undefined || period.to === undefined) return t.undated;
    const [from, to] = [period.from, period.to].map((date) => yearAndMonth(date, language));
    return from === to ? from : t.span(from, to);
  };
  const named = (ordered: Change['causes'], sign: number): string =>
    new Intl.ListFormat(LOCALES[language]).format(
      ordered
        .filter(([, time]) => time * sign >= LEAST_NAMED_MS)
        .sort((a, b) => (b[1] - a[1]) * sign)
        .slice(0, MOST_NAMED)
        .map(([cause, time]) => t.part(timeText[language].causes[cause], time)),
    );
  const [gains, losses] = [named(causes, -1), named(causes, 1)];
  const parts = [gains !== '' && t.gained(gains), losses !== '' && t.lost(losses)];
  const oldClicks = Math.round((first.clicks * latest.bv3) / first.bv3);
  return [
    t.median(count, first.median, latest.median, when(first), when(latest)),
    sentences(
      t.mean(first.mean, latest.mean),
      t.boards(boards, first.bv3.toFixed(1), latest.bv3.toFixed(1)),
      t.play(play),
      !isClear && play !== 0 && t.unclear,
    ),
    sentences(...(play > 0 ? parts.reverse() : parts)),
    byClicks.every((time) => Math.abs(time) >= LEAST_NAMED_MS)
      ? t.clicks(oldClicks, Math.round(latest.clicks), ...byClicks)
      : '',
  ]
    .filter(Boolean)
    .map(keepUnits);
}
