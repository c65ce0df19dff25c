// Reads the coach's final words back into claims. Cells are named as `#12`.
// In a form, {x} is a list of cells, [x] a list of numbers with their cells, <x> a count and
// <x%> a chance. `(?<x>…)?` notes whether some words are there. A line that fits no form is refused.

const EN_STEP = '(?:for now, do not count the flags? at {aside}. )?';
const ZH_STEP = '(?:先不算{aside}处的旗。)?';
const EN_NAME =
  '(?: (?<reduced>counting only the missing mines, )?this is the (?<pattern>[12-]+) pattern.)?';
const ZH_NAME = '(?:(?<reduced>减去已知的雷，)?这是(?<pattern>[12-]+)定式。)?';
const EN_COUNT =
  '(?:for now, do not count <unproved> unproved flags?. )?' +
  '(?:with (?:<found> mines?)?(?: and )?(?:<cleared> safe cells?)? already certain, )?' +
  '<left> mines? (?:is|are) left';
const ZH_COUNT =
  '(?:先不算<unproved>面未经证实的旗。)?' +
  '(?:除去已确定的(?:<found>颗雷?)?和?(?:<cleared>个安全格)?，)?只剩<left>颗雷';
const [EN_SAFE, EN_MINES] = ['{safe} (?:is|are) safe', '{mines} (?:is a mine|are mines)'];
const [ZH_SAFE, ZH_MINES] = ['{safe}都?是安全的', '{mines}都?是雷'];
const EN_IF = 'if {supposed} were (?:(?<asMine>a mine)|safe)';
const ZH_IF = '假如{supposed}(?:(?<asMine>是雷)|不是雷)';
const enNeeds = (team) => `<${team}Need> (?<${team}More>more )?mines?(?: between them)?`;
const zhNeeds = (team) => `(?:一共)?(?:(?<${team}More>还差)|需要)<${team}Need>颗雷`;

/** For each kind of claim, its English form and its Chinese one. */
const FORMS = {
  blank: [`[clues] touches no mine, so ${EN_SAFE}.`, `[clues]周围没有雷，所以${ZH_SAFE}。`],
  full: [
    `${EN_STEP}[clues] already has its (?:<has> mines|mine), so ${EN_SAFE}.`,
    `${ZH_STEP}[clues]周围已经有<has>颗雷了，所以${ZH_SAFE}。`,
  ],
  tight: [
    `[clues] touches only <room> unopened cells?(?<skips> not known to be safe)?, so ${EN_MINES}.`,
    `(?<skips>除去已知安全的格子，)?[clues]周围只有<room>格没翻开，所以${ZH_MINES}。`,
  ],
  within: [
    `${EN_STEP}[inner] needs? ${enNeeds('inner')}, which can only be among {shared}. [outer] touch(?:es)? those cells too and needs? just ${enNeeds('outer')}, so ${EN_SAFE}.${EN_NAME}`,
    `${ZH_STEP}[inner]${zhNeeds('inner')}，只能在{shared}里。[outer]也挨着这几格，同样${zhNeeds('outer')}，正好凑够，所以${ZH_SAFE}。${ZH_NAME}`,
  ],
  beyond: [
    `${EN_STEP}[less] needs? ${enNeeds('less')}, so {shared} holds? at most <most>. [more] needs? ${enNeeds('more')}, so ${EN_MINES}(?:, with <rest> among {again}. that satisfies [met], so ${EN_SAFE})?.${EN_NAME}`,
    `${ZH_STEP}[less]${zhNeeds('less')}，所以{shared}里最多有<most>颗。[more]${zhNeeds('more')}，所以${ZH_MINES}(?:，另外<rest>颗在{again}里。这样[met]就凑够了，所以${ZH_SAFE})?。${ZH_NAME}`,
  ],
  trial: [
    `${EN_STEP}${EN_IF}, no placing of the other mines could satisfy [clues] all at once. so (?:${EN_SAFE}|${EN_MINES}).`,
    `${ZH_STEP}${ZH_IF}，其余的雷无论怎么放，都无法同时满足[clues]。所以(?:${ZH_SAFE}|${ZH_MINES})。`,
  ],
  noneLeft: [
    `(?:for now, do not count <unproved> unproved flags?. )?every mine on the board is accounted for, so ${EN_SAFE}.`,
    `(?:先不算<unproved>面未经证实的旗。)?<found>颗雷已经全部找到，所以${ZH_SAFE}。`,
  ],
  allMines: [
    `${EN_COUNT}, and just as many cells, so ${EN_MINES}.`,
    `${ZH_COUNT}，未知的格子也正好这么多，所以${ZH_MINES}。`,
  ],
  usedUp: [
    `${EN_COUNT}, and [clues] needs? (?:it|them all). none is left for other cells, so ${EN_SAFE}.`,
    `${ZH_COUNT}，而[clues]就要把它们?用完。别处不会再有雷，所以${ZH_SAFE}。`,
  ],
  countTrial: [
    `${EN_COUNT}. ${EN_IF}, [clues] could not be satisfied with exactly that many. so (?:${EN_SAFE}|${EN_MINES}).`,
    `${ZH_COUNT}。${ZH_IF}，就无法恰好用这么多雷满足[clues]。所以(?:${ZH_SAFE}|${ZH_MINES})。`,
  ],

  hasSafe: ['there is a safe move.', '有安全的格子可以翻。'],
  hasWrongFlag: [
    'there is a safe move: one of your flags is provably wrong.',
    '有安全的格子可以翻：你有一面旗肯定插错了。',
  ],
  onlyMines: ['only mines are left. flag them to win.', '剩下的全是雷，都插上旗就赢了。'],
  noSafe: ['nothing is provably safe, so you have to guess.', '没有能确定安全的格子，只能猜了。'],
  look: [
    'look at the (?:(?<numbers>numbers?)|open cells?) at {cells}.',
    '看看{cells}处(?:的(?<numbers>数字)|已翻开的格子)。',
  ],
  thinkOfCount: ['think about how many mines are left.', '想想还剩几颗雷。'],
  inland: ['the best guess lies away from the numbers.', '最值得猜的格子不挨着任何数字。'],
  anywhere: ['the first click is always safe.', '第一下总是安全的。'],
  marked: ['the marked cell is safe to start from.', '从标记的格子开始是安全的。'],
  open: ['open {cell}.', '请翻开{cell}。'],
  unflag: ['take the flag off {cell}, and open it.', '请拔掉{cell}的旗，再翻开它。'],
  guess: [
    'nothing is provably safe. the best guess is {cell}, with an? <risk%> risk of a mine.',
    '没有能确定安全的格子。建议猜{cell}，踩雷的概率为<risk%>。',
  ],
  notSafest: [
    'the safest cell has <risk%>, but this one looks likelier to win the game.',
    '最稳的格子只有<risk%>，但猜这一格看来更有希望赢下整局。',
  ],
  soonerOrLater: [
    'the safest cell has <risk%>, but nothing elsewhere can ever settle {pocket}, so that guess has to be made anyway.',
    '最稳的格子只有<risk%>，但别处的线索永远分不清{pocket}，这里迟早要猜。',
  ],

  provableMine: [
    'a provable mine: the board showed that {cell} was a mine.',
    '本可避免：从局面就能推出{cell}是雷。',
  ],
  wrongFlagChord: [
    'a wrong flag: {cell} had no mine, so your chord opened the real one.',
    '插错了旗：{cell}没有雷，快速翻开时就踩到了真正的雷。',
  ],
  wrongFlagLast: [
    'a wrong flag: {cell} had no mine, and placing the last flag ends the game.',
    '插错了旗：{cell}没有雷，而旗子一用完就要判定胜负。',
  ],
  needless: [
    'a needless guess: you took an? <risk%> risk while {cell} was safe.',
    '不必猜却猜了：你冒了<risk%>的风险，而{cell}是安全的。',
  ],
  forced: [
    'a forced guess, and bad luck: your risk was <risk%>, and the best guess’s <best%>.',
    '不得不猜，运气不好：你的风险是<risk%>，最佳猜测是<best%>。',
  ],
  unlucky: [
    'a forced guess, and bad luck: your risk was <risk%>.',
    '不得不猜，运气不好：你的风险是<risk%>。',
  ],
  poorer: [
    'a forced guess, but not the best: your risk was <risk%>, and {cell} had <best%>.',
    '不得不猜，但猜得欠佳：你的风险是<risk%>，而{cell}只有<best%>。',
  ],
  unavoidable: [
    'a forced guess, and bad luck: your risk was <risk%>, and nothing elsewhere could ever settle {pocket}.',
    '不得不猜，运气不好：你的风险是<risk%>，而别处的线索永远分不清{pocket}。',
  ],
  beforeChord: [
    'picture the board before that chord(?:, when {cells} (?:was|were) still unopened)?.',
    '先看这次快速翻开之前的局面(?:，当时{cells}还没翻开)?。',
  ],

  move: [
    'next move, at {cell}: (?:(?<safeMove>safe)|(?<forcedMove>forced guess)|(?<poorerMove>poorer guess)|(?<needlessMove>needless guess)|mistake)(?:, risk <risk%>)?.',
    '下一步在{cell}：(?:(?<safeMove>安全)|(?<forcedMove>不得不猜)|(?<poorerMove>猜得欠佳)|(?<needlessMove>不必猜却猜了)|失误)(?:，风险<risk%>)?。',
  ],
  bestWas: ['the best guess was {cell}, at <risk%>.', '最值得猜的是{cell}，风险<risk%>。'],
  safeThere: ['a safe cell was there.', '当时有安全的格子。'],
  startThere: ['the marked start, {cell}, was safe.', '标记的起点{cell}是安全的。'],
  pocket: ['nothing elsewhere could ever settle {pocket}.', '别处的线索永远分不清{pocket}。'],
  chord: [
    '[clues] has all its flags. click it, or press enter on it, to open its <opens> other unopened neighbours at once.',
    '[clues]周围的旗已经插够。点它或按回车，就能一次翻开周围其余<opens>格。',
  ],
};

const compile = (form) =>
  new RegExp(
    `^${form
      .replaceAll('.', '\\.')
      .replace(/(?<!\(\?)<(\w+)%>/g, '(?<$1>[<>]?\\d+%)')
      .replace(/(?<!\(\?)<(\w+)>/g, '(?<$1>\\d+)')
      .replace(/\[([a-z]+)\]/g, '(?<$1>@[\\d=@]+)')
      .replace(/\{(\w+)\}/g, '(?<$1>#[\\d#]+)')}$`,
  );

const patternsOf = (side) =>
  Object.entries(FORMS).map(([kind, forms]) => ({ kind, pattern: compile(forms[side]) }));
const PATTERNS = { en: patternsOf(0), zh: patternsOf(1) };

/** Writes "the 2 at #5 and the 1 at #6" as `@5=2@6=1`, and "#5 and #6" as `#5#6`. */
const shorten = {
  en: (line) =>
    line
      .toLowerCase()
      .replace(/the (\d|blank) at #(\d+)/g, (_, number, cell) => `@${cell}=${Number(number) || 0}`)
      .replace(/(?<=\d)(?:, | and )(?=[@#])/g, ''),
  zh: (line) =>
    line
      .replace(/#(\d+) 处的(?: (\d)|空白格)/g, (_, cell, number) => `@${cell}=${number ?? 0}`)
      .replaceAll(' ', '')
      .replace(/(?<=\d)[、和](?=[@#])/g, ''),
};

function valueOf(text) {
  const items = text.slice(1).split(text[0]);
  if (text[0] === '#') return items.map(Number);
  if (text[0] !== '@') return /^\d+$/.test(text) ? Number(text) : text;
  return items.map((item) => item.split('=').map(Number));
}

/** The line's kind of claim and its parts, or undefined. */
export function readLine(line, language) {
  const short = shorten[language](line);
  const form = PATTERNS[language].find(({ pattern }) => pattern.test(short));
  if (!form) return undefined;
  const claim = { kind: form.kind };
  const { groups } = form.pattern.exec(short);
  for (const name in groups) if (groups[name]) claim[name] = valueOf(groups[name]);
  return claim;
}
