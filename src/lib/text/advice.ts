// The advice in words. The result, Train, Progress and the command all say it from here.
import type { Language } from '#lib/formats/settings.ts';
import type { Advice, Basis, Focus, LossReason } from '#lib/progress/gaps.ts';
import type { GameGap } from '#lib/progress/game-gap.ts';
import { tenths, timeText } from './coach/time.ts';
import { counted, dictionary } from './dictionary.ts';
import { hundredths } from './numbers.ts';

export const adviceText = dictionary(
  {
    goals: {
      single: 'Read a number at a glance',
      '1-1': 'Read a 1-1 at a glance',
      '1-2': 'Read a 1-2 at a glance',
      '1-2-1': 'Read a 1-2-1 at a glance',
      '1-2-2-1': 'Read a 1-2-2-1 at a glance',
      pair: 'Compare two numbers faster',
      set: 'Solve hard steps faster',
      count: 'Count the last mines faster',
      looking: 'Find the next move sooner',
      pointer: 'Take a shorter path',
      empty: 'Waste fewer clicks',
      guessing: 'Decide a guess sooner',
    } satisfies Record<Focus, string>,
    cures: {
      mistake: 'Check before you click',
      needless: 'Find the safe cell first',
      poorer: 'Choose the safer guess',
      forced: 'Try a no-guess board',
    } satisfies Record<LossReason, string>,
    reasons: {
      mistake: 'a move that the numbers ruled out',
      needless: 'a guess while a cell was safe',
      poorer: 'a riskier guess than needed',
      forced: 'a forced guess',
    } satisfies Record<LossReason, string>,
    lostTo: (count: number, losses: number, reason: string) =>
      `${count} of your last ${losses} losses came from ${reason}.`,
    playOn: 'Play on',
    early: (missing: number) =>
      `${counted(missing, 'more win')} on this board without hints, and you get your first advice.`,
    steady: ['Nothing stands out', 'Your better games are no different from the rest.'],
    fasterBy: (seconds: string) => `Players ${seconds} s faster`,
    ownBetter: 'Your better games',
    gains: (others: string, seconds: string, cause: string) =>
      `${others} gain ${seconds} s a game on ${cause.toLowerCase()}.`,
    share: (seconds: string) =>
      `This is your costliest pattern to read: ${seconds} s extra a game.`,
    each: (own: string, other: string) => `You take ${own} s each time; aim for ${other}.`,
    close: (cause: string) => `${cause} may cost as much.`,
    bases: {
      faster: 'Compared with tournament players who use a mouse.',
      otherBoard:
        'Compared with your better games: other players’ figures are for classic Intermediate and Expert only.',
      noPath: 'Compared with your better games: other players’ figures are for the mouse only.',
      tooFast: 'Compared with your better games: there are no figures for players faster than you.',
    } satisfies Record<Basis, string>,
    met: (pattern: string, count: number) => `${pattern} ×${count}`,
    took: (what: string, seconds: string) => `${what} took ${seconds} s.`,
    need: (seconds: string, isNorm: boolean) =>
      `${isNorm ? 'Faster players' : 'Your better games'} need ${seconds}.`,
    beaten: (seconds: string) => `That meets your aim of ${seconds}.`,
    risked: (count: number, reason: string) =>
      `You got away with ${reason}${count > 1 ? `, ${count} times` : ''}.`,
    practise: 'Practise',
    joiner: ' ',
  },
  {
    goals: {
      single: '一眼看懂单个数字',
      '1-1': '一眼看出 1-1',
      '1-2': '一眼看出 1-2',
      '1-2-1': '一眼看出 1-2-1',
      '1-2-2-1': '一眼看出 1-2-2-1',
      pair: '两个数字比得更快',
      set: '更快解开难点',
      count: '残局数雷更快',
      looking: '更快找到下一步',
      pointer: '少走弯路',
      empty: '减少无效点击',
      guessing: '该猜就果断猜',
    },
    cures: {
      mistake: '看清再点',
      needless: '先找安全的格子',
      poorer: '猜风险更小的格子',
      forced: '试试无猜模式',
    },
    reasons: {
      mistake: '判错了雷',
      needless: '有安全格却去猜',
      poorer: '猜了风险更大的格子',
      forced: '不得不猜',
    },
    lostTo: (count, losses, reason) => `最近输的 ${losses} 局里，有 ${count} 局是因为${reason}。`,
    playOn: '再玩几局',
    early: (missing) => `在这个棋盘上不用提示再赢 ${missing} 局，就能给出第一条建议。`,
    steady: ['没有明显的短板', '你发挥好的对局和其余的没什么差别。'],
    fasterBy: (seconds) => `比你快 ${seconds} 秒的玩家`,
    ownBetter: '你发挥好的对局',
    gains: (others, seconds, cause) => `${others}，每局在“${cause}”上少花 ${seconds} 秒。`,
    share: (seconds) => `各种定式里，这一种最拖时间：每局多花 ${seconds} 秒。`,
    each: (own, other) => `你每次要 ${own} 秒，目标是 ${other} 秒。`,
    close: (cause) => `“${cause}”可能同样费时。`,
    bases: {
      faster: '对比的是用鼠标参赛的选手。',
      otherBoard: '参考数据只有经典规则的中级和高级，所以这里对比的是你发挥好的对局。',
      noPath: '参考数据来自鼠标玩家，所以这里对比的是你发挥好的对局。',
      tooFast: '你已不输参考数据里的任何玩家，所以这里对比的是你发挥好的对局。',
    },
    met: (pattern, count) => `${pattern} ×${count}`,
    took: (what, seconds) => `“${what}”花了 ${seconds} 秒。`,
    need: (seconds, isNorm) => `${isNorm ? '更快的玩家' : '你发挥好时'}只要 ${seconds} 秒。`,
    beaten: (seconds) => `达到了 ${seconds} 秒的目标。`,
    risked: (count, reason) => `这局有 ${count} 次${reason}，好在没出事。`,
    practise: '练一练',
    joiner: '',
  },
);

export const wholeSeconds = (time: number): string => (time / 1000).toFixed(0);

export interface AdviceWords {
  readonly title: string;
  /** The figures behind it. */
  readonly why: string;
  /** The pattern's own times, and a cause that is too close to tell. It may be empty. */
  readonly more: string;
  /** Where the title names a pattern: the end of `why`, which gives that pattern's own part. */
  readonly share?: string;
}

export function adviceWords(advice: Advice, language: Language): AdviceWords {
  const t = adviceText[language];
  if (advice.kind === 'early') return { title: t.playOn, why: t.early(advice.missing), more: '' };
  if (advice.kind === 'steady') return { title: t.steady[0], why: t.steady[1], more: '' };
  if (advice.kind === 'losses') {
    const { reason, count, losses } = advice;
    return { title: t.cures[reason], why: t.lostTo(count, losses, t.reasons[reason]), more: '' };
  }
  const { basis, lead, weakness, rival, pattern } = advice.comparison;
  const others = basis === 'faster' ? t.fasterBy(wholeSeconds(lead)) : t.ownBetter;
  const { causes } = timeText[language];
  const named = pattern?.reading === advice.focus ? pattern : undefined;
  const share = named && t.share(tenths(named.gap));
  const each = named && t.each(hundredths(named.own), hundredths(named.other));
  const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(t.joiner);
  return {
    title: t.goals[advice.focus],
    why: joined(t.gains(others, tenths(weakness.gap), causes[weakness.cause]), share),
    more: joined(each, rival && t.close(causes[rival.cause])),
    share,
  };
}

/** One game's own figure for the advice. */
export function gameGapLine({ comparison, met, own, other }: GameGap, language: Language): string {
  const t = adviceText[language];
  const what = met
    ? t.met(timeText[language].readings[met.reading], met.count)
    : timeText[language].causes[comparison.weakness.cause];
  const aim = tenths(other);
  const isBehind = Number(tenths(own)) > Number(aim);
  return [
    t.took(what, tenths(own)),
    isBehind ? t.need(aim, comparison.basis === 'faster') : t.beaten(aim),
  ].join(t.joiner);
}
