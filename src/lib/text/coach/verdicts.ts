import type { Verdict } from '#lib/coach/verdict.ts';
import type { Language } from '#lib/formats/settings.ts';
import { dictionary } from '../dictionary.ts';
import { chanceLabel, withArticle } from '../numbers.ts';
import { AND, explain, type At } from './reasons.ts';

export const verdictText = dictionary(
  {
    provableMine: (cell: string) => `A provable mine: the board showed that ${cell} was a mine.`,
    wrongFlagChord: (cell: string) =>
      `A wrong flag: ${cell} had no mine, so your chord opened the real one.`,
    wrongFlagLast: (cell: string) =>
      `A wrong flag: ${cell} had no mine, and placing the last flag ends the game.`,
    needless: (risk: string, cell: string) =>
      `A needless guess: you took ${withArticle(risk)} risk while ${cell} was safe.`,
    forced: (risk: string, best: string) =>
      `A forced guess, and bad luck: your risk was ${risk}, and the best guess’s ${best}.`,
    unlucky: (risk: string) => `A forced guess, and bad luck: your risk was ${risk}.`,
    poorer: (risk: string, cell: string, best: string) =>
      `A forced guess, but not the best: your risk was ${risk}, and ${cell} had ${best}.`,
    unavoidable: (risk: string, cells: readonly string[]) =>
      `A forced guess, and bad luck: your risk was ${risk}, and nothing elsewhere could ever settle ${AND.format(cells)}.`,
    beforeChord: (cells: readonly string[]) =>
      `Picture the board before that chord${cells.length > 0 ? `, when ${AND.format(cells)} ${cells.length > 1 ? 'were' : 'was'} still unopened` : ''}.`,
    unknown: 'This position was too tangled to judge.',
    why: 'Show why',
    undo: 'Undo',
    practice: 'Practice: it counts for no best time, streak or win rate.',
  },
  {
    provableMine: (cell) => `本可避免：从局面就能推出 ${cell} 是雷。`,
    wrongFlagChord: (cell) => `插错了旗：${cell} 没有雷，快速翻开时就踩到了真正的雷。`,
    wrongFlagLast: (cell) => `插错了旗：${cell} 没有雷，而旗子一用完就要判定胜负。`,
    needless: (risk, cell) => `不必猜却猜了：你冒了 ${risk} 的风险，而 ${cell} 是安全的。`,
    forced: (risk, best) => `不得不猜，运气不好：你的风险是 ${risk}，最佳猜测是 ${best}。`,
    unlucky: (risk) => `不得不猜，运气不好：你的风险是 ${risk}。`,
    poorer: (risk, cell, best) =>
      `不得不猜，但猜得欠佳：你的风险是 ${risk}，而 ${cell} 只有 ${best}。`,
    unavoidable: (risk, cells) =>
      `不得不猜，运气不好：你的风险是 ${risk}，而别处的线索永远分不清 ${cells.join('、')}。`,
    beforeChord: (cells) =>
      `先看这次快速翻开之前的局面${cells.length > 0 ? `，当时 ${cells.join('、')} 还没翻开` : ''}。`,
    unknown: '局面太复杂，无法评判。',
    why: '为什么',
    undo: '撤销',
    practice: '练习局，不计入最佳成绩、连胜和胜率。',
  },
);

export function verdictLine(verdict: Verdict, language: Language, at: At): string {
  const t = verdictText[language];
  if (verdict.kind === 'unknown') return t.unknown;
  if (verdict.kind === 'needless') return t.needless(chanceLabel(verdict.risk), at(verdict.cell));
  if (verdict.kind === 'unavoidable')
    return t.unavoidable(chanceLabel(verdict.risk), verdict.pocket.map(at));
  if (verdict.kind !== 'forced') return t[verdict.kind](at(verdict.cell));
  const [risk, best] = [verdict.risk, verdict.best.risk].map(chanceLabel);
  if (verdict.isPoorer) return t.poorer(risk, at(verdict.best.cell), best);
  // The guess likeliest to win the game need not be the safest, and is then no measure of this one.
  return verdict.risk < verdict.best.risk && risk !== best ? t.unlucky(risk) : t.forced(risk, best);
}

/** A proof reads the board as it was before a chord opened more of it. */
export const rewindLines = (verdict: Verdict, language: Language, at: At): string[] =>
  verdict.kind !== 'wrongFlagLast' && 'opened' in verdict && verdict.opened
    ? [verdictText[language].beforeChord(verdict.opened.map(at))]
    : [];

export function verdictLines(
  verdict: Verdict,
  showsProof: boolean,
  language: Language,
  at: At,
): string[] {
  const line = verdictLine(verdict, language, at);
  if (!showsProof || !('argument' in verdict) || !verdict.argument) return [line];
  return [line, ...rewindLines(verdict, language, at), ...explain(verdict.argument, language, at)];
}
