// Confirms what the coach says against the board as the player sees it. It is given only words,
// marks and boards, and imports nothing from the product.
import { around } from '../brute-force.ts';
import { coveredAround, isCovered, isFlag, truthOf } from './layouts.ts';
import { readLine } from './sentences.ts';
import { checkStep, ensure, isStep } from './steps.ts';

const ROUNDING = 1e-9;
/** A guess within this of the best is as good, as the manual says. */
const TOLERANCE = 0.02;

function ensureChance(label, chance) {
  const percent = chance * 100;
  const said = Number.parseInt(label);
  const isCertain = chance === 0 || chance > 1 - ROUNDING;
  let fits = Math.abs(said - percent) <= 0.5 + ROUNDING && (said % 100 === 0) === isCertain;
  if (label === '<1%') fits = !isCertain && percent < 1;
  if (label === '>99%') fits = !isCertain && percent > 99;
  ensure(fits, 'a chance is wrong');
}

const riskAt = ({ truth }, cell) => truth.chanceOf([cell], 1);
const flagsOf = ({ seen, truth }) => truth.covered.filter((cell) => isFlag(seen, cell));
const hasSafe = ({ truth, start, later }) =>
  start !== null || truth.hasSafe(later.flatMap(({ safe = [] }) => safe));
const ensureNoSafe = ({ truth, start }) =>
  ensure(start === null && truth.leastRisk() > 0, 'a cell is safe');

/** The chance that the move loses at once. */
function riskOfMove(reader) {
  const { seen, truth, move, start, win } = reader;
  if (move.type === 'flag') {
    const flags = [move.cell, ...flagsOf(reader)];
    const isLast = win === 'flags' && seen.cells[move.cell] === 9 && flags.length === seen.mines;
    return isLast ? 1 - truth.chanceOf(flags, flags.length) : 0;
  }
  if (start === 'any' || start === move.cell) return 0;
  const cells = move.type === 'chord' ? coveredAround(seen, move.cell) : [move.cell];
  const opened = cells.filter((cell) => !isFlag(seen, cell));
  return opened.every(truth.isSafe) ? 0 : 1 - truth.chanceOf(opened, 0);
}

/** With every safe cell elsewhere opened, the pocket's odds must be what they were. */
function ensurePocket(reader, pocket) {
  const { seen, isMine } = reader;
  const cells = seen.cells.map((shown, cell) =>
    isMine(cell) || pocket.includes(cell) ? shown : around(seen, cell).filter(isMine).length,
  );
  const truth = truthOf({ ...seen, cells });
  for (const cell of pocket) {
    const [now, then] = [riskAt(reader, cell), riskAt({ truth }, cell)];
    ensure(now > 0 && Math.abs(now - then) < ROUNDING, 'something could settle it');
  }
}

/** One mine in two cells, where all that touches only one of them is a mine. */
function isToss({ seen, truth }, cell) {
  return truth.covered.some((other) => {
    const [ours, theirs] = [cell, other].map((one) => [one, ...around(seen, one)]);
    const tellers = [...ours, ...theirs].filter(
      (near) => near !== cell && near !== other && ours.includes(near) !== theirs.includes(near),
    );
    return (
      other !== cell &&
      tellers.every(truth.isMine) &&
      truth.chanceOf([cell, other], 1) > 1 - ROUNDING
    );
  });
}

function ensureAvoidable(reader) {
  const { move } = reader;
  ensure(move.type !== 'reveal' || !isToss(reader, move.cell), 'that 50/50 was forced');
}

function ensureWrongFlag({ after, isMine }, cell) {
  ensure(isFlag(after, cell) && !isMine(cell), 'that is no wrong flag');
}

const CHECKS = {
  hasSafe: (reader) => ensure(hasSafe(reader), 'no cell is safe'),
  hasWrongFlag: (reader) => ensure(flagsOf(reader).some(reader.truth.isSafe), 'no flag is wrong'),
  onlyMines: ({ truth }) => ensure(truth.covered.every(truth.isMine), 'not only mines are left'),
  noSafe: ensureNoSafe,
  look({ seen, lit }, { cells, numbers }) {
    for (const cell of cells) {
      ensure(!isCovered(seen, cell) && lit.get(cell) === 'because', 'that cell is not lit');
      ensure(!numbers || seen.cells[cell] > 0, 'that is no number');
    }
  },
  thinkOfCount: ({ later }) =>
    ensure(
      later.some((claim) => 'left' in claim || claim.kind === 'noneLeft'),
      'no count follows',
    ),
  inland({ seen, later }) {
    const [cell] = later.find(({ kind }) => kind === 'guess').cell;
    ensure(
      around(seen, cell).every((near) => isCovered(seen, near)),
      'it touches a number',
    );
  },
  anywhere: ({ start }) => ensure(start === 'any', 'the first click can lose'),
  marked: ({ start }) => ensure(Number.isInteger(start), 'no cell is marked'),
  open({ seen, start }, { cell: [cell] }) {
    ensure(start === 'any' || start === cell, 'that is not the start');
    ensure(!isFlag(seen, cell), 'a flag keeps it shut');
  },
  unflag: ({ seen }, { cell: [cell] }) => ensure(isFlag(seen, cell), 'it has no flag'),
  guess(reader, { cell: [cell], risk }) {
    ensureNoSafe(reader);
    ensureChance(risk, riskAt(reader, cell));
    ensure(reader.lit.get(cell) === 'guess', 'the guess is not lit');
  },
  notSafest: ({ truth }, { risk }) => ensureChance(risk, truth.leastRisk()),
  soonerOrLater(reader, { risk, pocket }) {
    ensureChance(risk, reader.truth.leastRisk());
    ensurePocket(reader, pocket);
  },

  provableMine: ({ truth, move }, { cell: [cell] }) =>
    ensure(cell === move.cell && truth.isMine(cell), 'it was not provable'),
  wrongFlagChord(reader, { cell: [cell] }) {
    const { seen, move } = reader;
    ensureWrongFlag(reader, cell);
    ensure(move.type === 'chord' && around(seen, move.cell).includes(cell), 'no chord used it');
  },
  wrongFlagLast(reader, { cell: [cell] }) {
    ensureWrongFlag(reader, cell);
    ensure(reader.move.type === 'flag', 'no flag ended the game');
    // The flag that ended the game stays in view beside the proof.
    reader.seen = reader.after;
  },
  needless(reader, { risk, cell: [cell] }) {
    ensureChance(risk, riskOfMove(reader));
    ensure(cell === reader.start || reader.truth.isSafe(cell), 'that cell was not safe');
    ensureAvoidable(reader);
  },
  forced(reader, { risk, best }) {
    const { truth } = reader;
    ensureNoSafe(reader);
    ensureChance(risk, riskOfMove(reader));
    const said = Number(/\d+/.exec(best)) / 100;
    const isOffered = (cell) => Math.abs(riskAt(reader, cell) - said) < 0.01;
    ensure(truth.covered.some(isOffered), 'no cell had that risk');
    ensure(riskOfMove(reader) < said + TOLERANCE + 0.01, 'it was a poorer guess');
    ensure(riskOfMove(reader) > said - 0.01, 'the best guess sounds worse than the move');
  },
  unlucky(reader, { risk }) {
    ensureNoSafe(reader);
    ensureChance(risk, riskOfMove(reader));
  },
  poorer(reader, { risk, cell: [cell], best }) {
    ensureNoSafe(reader);
    ensureChance(risk, riskOfMove(reader));
    ensureChance(best, riskAt(reader, cell));
    ensure(riskOfMove(reader) > riskAt(reader, cell) + TOLERANCE - ROUNDING, 'it was as good');
    ensureAvoidable(reader);
  },
  unavoidable(reader, { risk, pocket }) {
    ensureChance(risk, riskOfMove(reader));
    ensure(pocket.includes(reader.move.cell), 'the move was elsewhere');
    ensurePocket(reader, pocket);
  },
  beforeChord(reader, { cells = [] }) {
    const { seen, after } = reader;
    for (const cell of cells)
      ensure(isCovered(seen, cell) && !isCovered(after, cell), 'the chord did not open it');
    reader.rewound = cells;
  },

  move(reader, { cell: [cell], risk = '0%', safeMove, forcedMove, poorerMove, needlessMove }) {
    const { seen, truth, move, later } = reader;
    const chance = riskOfMove(reader);
    const flagsSafe = move.type === 'flag' && seen.cells[cell] === 9 && truth.isSafe(cell);
    const isMistake = flagsSafe || chance > 1 - ROUNDING;
    ensure(cell === move.cell, 'the move was elsewhere');
    ensureChance(risk, chance);
    ensure(Boolean(safeMove) === (chance === 0 && !isMistake), 'it is wrongly called safe or not');
    ensure(!(safeMove || forcedMove || poorerMove || needlessMove) === isMistake, 'a wrong grade');
    if (needlessMove) ensure(hasSafe(reader), 'no cell was safe');
    if (needlessMove || poorerMove) ensureAvoidable(reader);
    if (poorerMove || (forcedMove && !later.some(({ pocket }) => pocket))) ensureNoSafe(reader);
  },
  bestWas: (reader, { cell: [cell], risk }) => ensureChance(risk, riskAt(reader, cell)),
  safeThere: (reader) => ensure(hasSafe({ ...reader, start: null }), 'no cell was provably safe'),
  startThere: ({ start }, { cell: [cell] }) => ensure(cell === start, 'that was not the start'),
  pocket: (reader, { pocket }) => ensurePocket(reader, pocket),
  chord({ seen, truth }, { clues: [[cell, number]], opens }) {
    const covered = coveredAround(seen, cell);
    const flags = covered.filter((near) => isFlag(seen, near));
    ensure(seen.cells[cell] === number && flags.length === number, 'it lacks its flags');
    ensure(flags.every(truth.isMine), 'it counts a flag that is not certain');
    ensure(covered.length - number === opens, 'it miscounts the cells');
  },
};

function checkLines(scene, truth, claims, marks) {
  const [lit, settled, numbersRead] = [new Map(marks), new Map(), new Set()];
  const reader = { start: null, ...scene, truth, lit, settled, numbersRead };
  for (const [index, claim] of claims.entries()) {
    reader.later = scene.later ?? claims.slice(index + 1);
    if (isStep(claim)) checkStep(reader, claim);
    else CHECKS[claim.kind](reader, claim);
  }
  for (const [cell, role] of lit) {
    const isStart = role === 'safe' && (reader.start === 'any' || reader.start === cell);
    const isWrongFlag = role === 'safe' && scene.after && isFlag(scene.after, cell);
    const isChord = claims.some(({ kind, clues }) => kind === 'chord' && clues[0][0] === cell);
    if (isChord || role === 'because' || role === 'guess' || isStart || settled.has(cell)) continue;
    if (isWrongFlag) ensureWrongFlag(reader, cell);
    else ensure(role === 'mine' ? truth.isMine(cell) : truth.isSafe(cell), 'a mark is not certain');
  }
  if (scene.about !== undefined && claims.some(isStep))
    ensure(settled.has(scene.about), 'it never comes to the cell');
  // A verdict is read beside the board after the move, so it must own up to what has changed.
  for (const cell of scene.after ? numbersRead : []) {
    const changed = coveredAround(scene.seen, cell).filter((near) => !isCovered(scene.after, near));
    ensure(
      changed.every((near) => reader.rewound?.includes(near)),
      'the board has since changed',
    );
  }
}

/**
 * `scene` has `seen`, the board, and as the words require: `start`, `win`, the `move`, the board
 * `after` it, `isMine` for the true layout, and the cell that a proof is `about`. `pages` are shown
 * one after another, each with its `marks` and its lines in `en` and `zh`.
 * Returns the kinds of claim that were made, and the first fault if there is one.
 */
export function checkExplanation(scene, pages) {
  const truth = truthOf(scene.seen);
  const kinds = [];
  for (const language of ['en', 'zh']) {
    const read = pages.map((page) => page[language].map((line) => readLine(line, language)));
    for (const [index, { marks, [language]: lines }] of pages.entries()) {
      try {
        ensure(lines.length > 0 && read[index].every(Boolean), 'a line is not understood');
        const later = index + 1 < pages.length ? read.slice(index + 1).flat() : undefined;
        checkLines({ ...scene, later: later?.filter(Boolean) }, truth, read[index], marks);
      } catch ({ message }) {
        return { kinds, fault: message, lines };
      }
    }
    kinds.push(read.flat().map(({ kind }) => kind));
  }
  const fault = String(kinds[0]) === String(kinds[1]) ? undefined : 'the languages differ';
  return { kinds, fault };
}
