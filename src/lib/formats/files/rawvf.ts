// RAWVF, the text format of converters and web programs.
import { MINE } from '#lib/core/cell.ts';
import type { Size } from '#lib/core/grid.ts';
import { refuse } from '#lib/core/problem.ts';
import { checkSize, plainText, presetOf } from '#lib/core/spec.ts';
import type { Claims } from '#lib/record/origins.ts';
import { modeName, modesOfName, PROGRAM, withListed } from './modes.ts';
import type { Playable } from './playable.ts';
import {
  checkedBoard,
  KINDS,
  parseSeconds,
  parseStamp,
  USUAL_CELL_SIDE,
  type RawEvent,
  type ReplayFile,
} from './replay-file.ts';
import { refuseLine, type TextLine } from './lines.ts';

type Header = ReadonlyMap<string, string>;

const GRID_LINE = /^[0*]+$/;
const TIMED_LINE = /^(-?\d+(?:[.,]\d+)?)\s+([^\s(]+)/;
const PIXELS = /\(\s*(-?\d+)[\s,]+(-?\d+)\s*\)/;
const MOUSE_KINDS = KINDS.filter((kind) => kind !== 'pf' && kind !== 'cc');
const SKIPPED = /^(start|won|lost|boom|blast|defeat|nonstandard|solved|s[xy][-\d]*)$/;
/** A second board or game, which revision 7 allows. */
const STARTS_OVER = /^(board\s*:|description\s*:|reset\b)/i;
const OTHER_RULES = ['Autoflag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse', 'SuperFlag'];
/** Real files step back by a few milliseconds. */
const LONGEST_STEP_BACK_MS = 100;

export const looksLikeRawvf = (start: readonly TextLine[]): boolean =>
  start.some(({ text }) => /^(width|height|rawvf_version)\s*:/i.test(text));

function headerOf(lines: readonly TextLine[]): Header {
  const pairs = lines.map(({ text }) => /^([^:：]*)[:：](.*)$/s.exec(text) ?? ['', '', '']);
  return new Map(pairs.map(([, key, value]) => [plainText(key), value.trim()]));
}

const isOn = (header: Header, key: string): boolean =>
  header.get(key.toLowerCase())?.toLowerCase() === 'on';

function whole(header: Header, name: string, least: number, fallback?: number): number {
  const text = header.get(name.toLowerCase()) ?? String(fallback ?? '');
  const value = /^\d{1,9}$/.test(plainText(text)) ? Number(plainText(text)) : -1;
  return value >= least ? value : refuse({ code: 'badField', name, text });
}

function checkRules(header: Header): void {
  const other = OTHER_RULES.find((key) => isOn(header, key));
  if (other) refuse({ code: 'otherRules', name: other });
  if (Number(header.get('lives')) > 1) refuse({ code: 'otherRules', name: 'Lives' });
  if (header.get('level')?.toLowerCase() === 'marathon')
    refuse({ code: 'otherRules', name: 'Marathon' });
}

function mineCellsOf(rows: readonly TextLine[], { width, height }: Size): number[] {
  for (const [index, row] of rows.entries())
    if (row.text.length !== width || index >= height) refuseLine(row);
  if (rows.length < height) refuse({ code: 'tooFewRows', found: rows.length, height });
  return [
    ...rows
      .map(({ text }) => text)
      .join('')
      .matchAll(/\*/g),
  ].map(({ index }) => index);
}

function eventsOf(lines: readonly TextLine[]): RawEvent[] {
  const events: RawEvent[] = [];
  for (const line of lines) {
    if (STARTS_OVER.test(line.text)) refuse({ code: 'otherRules', name: line.text });
    if (!/^[-\d]/.test(line.text)) continue;
    const [, seconds, word] = TIMED_LINE.exec(line.text) ?? refuseLine(line);
    if (SKIPPED.test(word.toLowerCase())) continue;
    const kind = MOUSE_KINDS.find((known) => known === word.toLowerCase()) ?? refuseLine(line);
    const last = events.at(-1) ?? { time: -Infinity, x: 0, y: 0 };
    const [, x, y] =
      PIXELS.exec(line.text) ?? (kind === 'mt' ? ['', last.x, last.y] : refuseLine(line));
    const back = last.time - parseSeconds(seconds);
    if (back > LONGEST_STEP_BACK_MS)
      refuse({ code: 'timeGoesBack', number: line.number, ms: back });
    events.push({
      time: Math.max(last.time, parseSeconds(seconds)),
      kind,
      x: Number(x),
      y: Number(y),
    });
  }
  return events;
}

function claimsOf(header: Header): Claims {
  const [time, bv3] = [
    parseSeconds(header.get('time') || 'NaN'),
    Number(header.get('bbbv') || NaN),
  ];
  return { ...(time >= 0 && { time }), ...(bv3 > 0 && { bv3 }) };
}

export function parseRawvf(lines: readonly TextLine[]): ReplayFile {
  const gridStart = lines.findIndex(({ text }) => GRID_LINE.test(text));
  const header = headerOf(gridStart < 0 ? lines : lines.slice(0, gridStart));
  checkRules(header);
  const size = checkSize({ width: whole(header, 'Width', 0), height: whole(header, 'Height', 0) });
  const body = gridStart < 0 ? [] : lines.slice(gridStart);
  const afterGrid = body.findIndex(({ text }) => !GRID_LINE.test(text));
  const mineCells = mineCellsOf(afterGrid < 0 ? body : body.slice(0, afterGrid), size);
  return {
    ...checkedBoard(size, mineCells, whole(header, 'Mines', 0, mineCells.length)),
    cellSide: whole(header, 'SquareSize', 1, USUAL_CELL_SIDE),
    events: eventsOf(body.slice(size.height)),
    player: header.get('player') ?? '',
    date: parseStamp(header.get('timestamp') ?? ''),
    questionMarks: isOn(header, 'Marks') || isOn(header, 'QuestionMarks'),
    leftChords: isOn(header, 'SuperClick'),
    modes: withListed(modesOfName(header.get('mode') ?? ''), header.get('modes') ?? '', 'name'),
    claims: claimsOf(header),
  };
}

export function makeRawvf(game: Playable): string {
  const { width, height, layout, cellSide } = game;
  const seconds = (ms: number): string => (ms / 1000).toFixed(3);
  const preset = presetOf(game);
  const header = {
    RawVF_Version: 'Rev6.1',
    Program: PROGRAM,
    Player: game.player,
    ...(game.date !== undefined && { Timestamp: new Date(game.date).toISOString() }),
    Level: preset && preset !== 'tuanzi' ? preset : 'custom',
    Mode: modeName(game.modes),
    ...(game.modes.length > 0 && { Modes: game.modes.join(' ') }),
    Width: width,
    Height: height,
    Mines: game.mines,
    Marks: game.questionMarks ? 'On' : 'Off',
    Time: seconds(game.time),
    BBBV: game.bv3,
  };
  const grid = Array.from(layout, (under) => (under === MINE ? '*' : '0')).join('');
  const place = (pixel: number): number => Math.floor(pixel / cellSide) + 1;
  return [
    ...Object.entries(header).map(([key, value]) => `${key}: ${value}`),
    'Board:',
    ...Array.from({ length: height }, (_, row) => grid.slice(row * width, (row + 1) * width)),
    'Events:',
    ...game.events.map(
      ({ time, kind, x, y }) => `${seconds(time)} ${kind} ${place(x)} ${place(y)} (${x} ${y})`,
    ),
    '',
  ].join('\n');
}
