// The sentences of an argument. `at` names a cell: by a letter on the page, by its place in a console.
import type { Argument } from '#lib/coach/argument.ts';
import {
  hasKnownMines,
  totalNeed,
  type Clue,
  type Count,
  type Overlap,
  type Reason,
} from '#lib/coach/reason.ts';
import type { Language } from '#lib/formats/settings.ts';
import { counted } from '../dictionary.ts';

export type At = (cell: number) => string;

export const AND = new Intl.ListFormat('en-GB');

/** Stands for a step's group, where the board shades it. */
type Shaded = string | undefined;

function english(reason: Reason, at: At, shaded: Shaded): string {
  const cells = (some: readonly number[]): string => AND.format(some.map(at));
  const numbers = (clues: readonly Clue[]): string =>
    AND.format(clues.map(({ cell, number }) => `the ${number || 'blank'} at ${at(cell)}`));
  const verb = (clues: readonly Clue[], one: string, many: string): string =>
    clues.length > 1 ? many : one;
  const areMines = (): string =>
    `${cells(reason.mines)} ${reason.mines.length > 1 ? 'are mines' : 'is a mine'}`;
  const areSafe = (): string =>
    `${cells(reason.safe)} ${reason.safe.length > 1 ? 'are' : 'is'} safe`;
  const result = (): string => (reason.safe.length > 0 ? areSafe() : areMines());
  const amount = (clues: readonly Clue[]): string =>
    counted(totalNeed(clues), hasKnownMines(clues) ? 'more mine' : 'mine') +
    verb(clues, '', ' between them');

  function overlap({ more, less, group, mines, safe }: Overlap): string {
    if (mines.length === 0) {
      return `${numbers(more)} ${verb(more, 'needs', 'need')} ${amount(more)}, which can only be among ${shaded ?? cells(group)}. ${numbers(less)} ${verb(less, 'touches', 'touch')} those cells too and ${verb(less, 'needs', 'need')} just ${amount(less)}, so ${areSafe()}.`;
    }
    const first = `${numbers(less)} ${verb(less, 'needs', 'need')} ${amount(less)}, so ${shaded ?? cells(group)} ${group.length > 1 ? 'hold' : 'holds'} at most ${totalNeed(less)}. ${numbers(more)} ${verb(more, 'needs', 'need')} ${amount(more)}, so ${areMines()}`;
    return safe.length === 0
      ? `${first}.`
      : `${first}, with ${totalNeed(less)} among ${shaded ?? cells(group)}. That satisfies ${numbers(less)}, so ${areSafe()}.`;
  }

  const suppose = (): string =>
    `if ${cells([...reason.safe, ...reason.mines])} were ${reason.safe.length > 0 ? 'a mine' : 'safe'}`;

  function count({ form, clues, minesLeft, foundMines, foundSafe }: Count): string {
    if (form === 'noneLeft') return `every mine on the board is accounted for, so ${areSafe()}.`;
    const found = [
      ...(foundMines.length > 0 ? [counted(foundMines.length, 'mine')] : []),
      ...(foundSafe.length > 0 ? [counted(foundSafe.length, 'safe cell')] : []),
    ];
    const left = `${found.length > 0 ? `with ${AND.format(found)} already certain, ` : ''}${counted(minesLeft, 'mine is', 'mines are')} left`;
    if (form === 'allMines') return `${left}, and just as many cells, so ${areMines()}.`;
    return form === 'usedUp'
      ? `${left}, and ${numbers(clues)} ${verb(clues, 'needs', 'need')} ${minesLeft > 1 ? 'them all' : 'it'}. None is left for other cells, so ${areSafe()}.`
      : `${left}. ${suppose()}, ${numbers(clues)} could not be satisfied with exactly that many. So ${result()}.`;
  }

  function ignoring({ kind, ignoredFlags: flags }: Reason): string {
    if (flags.length === 0) return '';
    return kind === 'count'
      ? `for now, do not count ${counted(flags.length, 'unproved flag')}. `
      : `for now, do not count the ${flags.length > 1 ? 'flags' : 'flag'} at ${cells(flags)}. `;
  }

  const naming = ({ pattern }: Overlap): string =>
    pattern
      ? ` ${pattern.isReduced ? 'counting only the missing mines, ' : ''}this is the ${pattern.name} pattern.`
      : '';

  function sentence(): string {
    const { clues } = reason;
    switch (reason.kind) {
      case 'full':
        return clues[0].number === 0
          ? `${numbers(clues)} touches no mine, so ${areSafe()}.`
          : `${numbers(clues)} already has its ${clues[0].number > 1 ? `${clues[0].number} mines` : 'mine'}, so ${areSafe()}.`;
      case 'tight':
        return `${numbers(clues)} touches only ${counted(clues[0].number, 'unopened cell')}${reason.skipsSafe ? ' not known to be safe' : ''}, so ${areMines()}.`;
      case 'overlap':
        return overlap(reason) + naming(reason);
      case 'trial':
        return `${suppose()}, no placing of the other mines could satisfy ${numbers(clues)} all at once. So ${result()}.`;
      case 'count':
        return count(reason);
    }
  }
  return (ignoring(reason) + sentence()).replace(/(^|\. )[a-z]/g, (start) => start.toUpperCase());
}

function chinese(reason: Reason, at: At, shaded: Shaded): string {
  const cells = (some: readonly number[]): string => ` ${some.map(at).join('、')} `;
  const numbers = (clues: readonly Clue[]): string =>
    clues
      .map(({ cell, number }) => ` ${at(cell)} 处的${number ? ` ${number} ` : '空白格'}`)
      .join('和');
  const areMines = (): string => `${cells(reason.mines)}${reason.mines.length > 1 ? '都' : ''}是雷`;
  const areSafe = (): string =>
    `${cells(reason.safe)}${reason.safe.length > 1 ? '都' : ''}是安全的`;
  const result = (): string => (reason.safe.length > 0 ? areSafe() : areMines());
  const amount = (clues: readonly Clue[]): string =>
    `${clues.length > 1 ? '一共' : ''}${hasKnownMines(clues) ? '还差' : '需要'} ${totalNeed(clues)} 颗雷`;

  function overlap({ more, less, group, mines, safe }: Overlap): string {
    if (mines.length === 0) {
      return `${numbers(more)}${amount(more)}，只能在${shaded ?? cells(group)}里。${numbers(less)}也挨着这几格，同样${amount(less)}，正好凑够，所以${areSafe()}。`;
    }
    const first = `${numbers(less)}${amount(less)}，所以${shaded ?? cells(group)}里最多有 ${totalNeed(less)} 颗。${numbers(more)}${amount(more)}，所以${areMines()}`;
    return safe.length === 0
      ? `${first}。`
      : `${first}，另外 ${totalNeed(less)} 颗在${shaded ?? cells(group)}里。这样${numbers(less)}就凑够了，所以${areSafe()}。`;
  }

  const suppose = (): string =>
    `假如${cells([...reason.safe, ...reason.mines])}${reason.safe.length > 0 ? '是雷' : '不是雷'}`;

  function count({ form, clues, minesLeft, foundMines, foundSafe }: Count): string {
    if (form === 'noneLeft') return `${foundMines.length} 颗雷已经全部找到，所以${areSafe()}。`;
    const found = [
      ...(foundMines.length > 0 ? [` ${foundMines.length} 颗雷`] : []),
      ...(foundSafe.length > 0 ? [` ${foundSafe.length} 个安全格`] : []),
    ];
    const left = `${found.length > 0 ? `除去已确定的${found.join('和')}，` : ''}只剩 ${minesLeft} 颗雷`;
    if (form === 'allMines') return `${left}，未知的格子也正好这么多，所以${areMines()}。`;
    return form === 'usedUp'
      ? `${left}，而${numbers(clues)}就要把${minesLeft > 1 ? '它们' : '它'}用完。别处不会再有雷，所以${areSafe()}。`
      : `${left}。${suppose()}，就无法恰好用这么多雷满足${numbers(clues)}。所以${result()}。`;
  }

  function ignoring({ kind, ignoredFlags: flags }: Reason): string {
    if (flags.length === 0) return '';
    return kind === 'count'
      ? `先不算 ${flags.length} 面未经证实的旗。`
      : `先不算${cells(flags)}处的旗。`;
  }

  const naming = ({ pattern }: Overlap): string =>
    pattern ? `${pattern.isReduced ? '减去已知的雷，' : ''}这是 ${pattern.name} 定式。` : '';

  function sentence(): string {
    const { clues } = reason;
    switch (reason.kind) {
      case 'full':
        return `${numbers(clues)}周围${clues[0].number ? `已经有 ${clues[0].number} 颗雷了` : '没有雷'}，所以${areSafe()}。`;
      case 'tight':
        return `${reason.skipsSafe ? '除去已知安全的格子，' : ''}${numbers(clues)}周围只有 ${clues[0].number} 格没翻开，所以${areMines()}。`;
      case 'overlap':
        return overlap(reason) + naming(reason);
      case 'trial':
        return `${suppose()}，其余的雷无论怎么放，都无法同时满足${numbers(clues)}。所以${result()}。`;
      case 'count':
        return count(reason);
    }
  }
  // Letters and digits stand between spaces, except beside punctuation.
  return (ignoring(reason) + sentence())
    .replace(/ *([，。]) */g, '$1')
    .replace(/ +/g, ' ')
    .trim();
}

export const reasonLine = (reason: Reason, language: Language, at: At, shaded?: string): string =>
  (language === 'en' ? english : chinese)(reason, at, shaded);

/** A line for each step. */
export const explain = ({ reasons }: Argument, language: Language, at: At): string[] =>
  reasons.map((reason) => reasonLine(reason, language, at));
