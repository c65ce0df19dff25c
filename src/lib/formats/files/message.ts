// Finds a link or a game id in a message: among words, escaped as HTML, or wrapped over lines.
// Most links tell their own length, so a wrapped one is mended only where the pieces add up to it.
import { find } from 'linkifyjs';
import { refuse, type Warning } from '#lib/core/problem.ts';
import { RULE_SETS } from '#lib/core/rules.ts';
import { parseChoice } from '#lib/core/spec.ts';
import { boardLinkEnd, boardLinkWarning, parseBoardLink } from '../board-link.ts';
import { gameQuery, parsePlayLink } from '../play-link.ts';
import { parsePositionCode, POSITION_MARK, positionLinkEnd } from '../position-link.ts';
import { fragmentEnd } from '../share.ts';
import type { BoardContent, LinkContent, PositionContent } from './content.ts';
import { looksLikeTatham, parseTatham, tathamEnd } from './tatham.ts';

/** The link of the largest board fits twice over. */
const MOST_LETTERS = 500_000;
const MOST_FOREIGN_LETTERS = 4096;
const MOST_LINKS = 20;
const OURS =
  /(?:^|[?&#])(?:b|m|size|mines|seed|rules|noguess|guesses)=|#(?:game|challenge|position)=/;
const SHARED = /#(?:game|challenge|position)=/;
/** What parts words, beyond spaces: markup, and the punctuation of Chinese, which has no spaces. */
const BREAKS = /[\s<>|\\"`“”‘’「」『』《》【】（），。、；！]+/;

/** Without invisible signs, JSON's and a raw mail's escapes, and a Markdown label, which may be cut short. */
function unwrapped(message: string): string {
  const isQuotedPrintable = /[?&#](?:b|size|game|challenge|position)=3D/.test(message);
  return (isQuotedPrintable ? message.replace(/=\r?\n/g, '').replaceAll('=3D', '=') : message)
    .replace(/\p{Cf}/gu, '')
    .replaceAll('\\u0026', '&')
    .replace(/\[[^[\]\n]*\](?=\(https?:)/g, ' ');
}

function wordsOf(message: string): string[] {
  const pieces = unwrapped(message.slice(0, MOST_LETTERS)).split(BREAKS);
  const words: string[] = [];
  let [last, isQuery] = ['', false];
  for (const piece of pieces.filter(Boolean)) {
    // A piece that begins inside a parameter can only be the rest of a query.
    const goesOn: boolean = isQuery && (/[&=]$/.test(last) || /^(?!b=)[\w;%-]*[&=]/.test(piece));
    if (goesOn) words[words.length - 1] += piece;
    else words.push(piece);
    isQuery = goesOn || /[?#=]/.test(piece);
    last = piece;
  }
  return words.map(unescaped);
}

/** Undoes HTML's escaping, and the percent-encoding of a link that travels inside another. */
function unescaped(word: string): string {
  const plain = word.replace(/&(?:amp;|#0*38;|#x26;)+/gi, '&');
  if (OURS.test(plain)) return plain.replace(/%26m%3d/i, '&m=');
  // What follows the inner link belongs to the outer one.
  const inner = plain.split('&').find((part) => /%(?:3f|23|3a)/i.test(part)) ?? plain;
  return inner.replace(/%(?:2[36c]|3[adf])/gi, decodeURIComponent);
}

/** The query or fragment in a word, without the punctuation after it. */
function linkIn(word: string): string {
  const start = word.search(SHARED.test(word) ? SHARED : OURS);
  // Any host will do, so that bare queries end by the same rules as whole links.
  const host = 'https://example.org/?';
  const [{ value }] = find(host + word.slice(start).replace(/\]\(.*/, ''), 'url');
  const link = value.slice(host.length);
  if (SHARED.test(link)) return /^#\w+=[\w-]*/.exec(link)?.[0] ?? link;
  return gameQuery(new URLSearchParams(link.replace(/^[?&#]|#.*/g, '')));
}

function endOf(word: string): number | undefined {
  if (word.includes(POSITION_MARK)) return positionLinkEnd(word);
  if (SHARED.test(word)) return fragmentEnd(word);
  return OURS.test(word) ? boardLinkEnd(word) : tathamEnd(word);
}

type Linked = BoardContent | LinkContent | PositionContent;

interface Found {
  readonly word: string;
  readonly warning?: Warning;
}

/** The word at `at`, with as many of the next as make its link exactly whole. */
function mended(words: readonly string[], at: number): Found {
  let word = words[at];
  // The length is stated near the start, which may itself be wrapped.
  const end = endOf(word) ?? endOf(word + (words[at + 1] ?? ''));
  const shape = SHARED.test(word) ? /^[\w-]+/ : /^[\da-v,:]*[\da-v]/;
  let mayBeProse = false;
  for (let next = at + 1; end !== undefined && word.length < end; next++) {
    const piece = words[next] ?? '';
    const data = shape.exec(piece)?.[0] ?? '';
    const total = word.length + data.length;
    const fits = total === end ? !/^\w/.test(piece.slice(data.length)) : data === piece;
    if (!data || total > end || !fits) return { word: words[at] };
    mayBeProse ||= /^[a-z]+$/.test(data);
    word += piece;
  }
  // A checksum guards a shared link, but nothing tells the letters of a board from a word.
  return mayBeProse && !SHARED.test(word) ? { word, warning: { code: 'linkJoined' } } : { word };
}

const isLink = (word: string): boolean => OURS.test(word) || looksLikeTatham(word);

function contentOf(word: string): Linked {
  if (!OURS.test(word)) return parseTatham(word);
  const link = linkIn(word);
  if (link.startsWith(POSITION_MARK))
    return { kind: 'position', position: parsePositionCode(link.slice(POSITION_MARK.length)) };
  if (SHARED.test(link)) return { kind: 'link', link };
  const params = new URLSearchParams(link);
  if (!params.has('b')) {
    // Refused here and now, if it is no game.
    parsePlayLink(link, {});
    return { kind: 'link', link };
  }
  const rules = params.get('rules');
  const warning = boardLinkWarning(params);
  return {
    kind: 'board',
    board: parseBoardLink(params),
    ...(rules !== null && { ruleSet: parseChoice('rules', rules, RULE_SETS) }),
    ...(warning && { warning }),
  };
}

export const hasGameLink = (message: string): boolean => wordsOf(message).some(isLink);

export const hasAnyLink = (message: string): boolean =>
  find(message.slice(0, MOST_FOREIGN_LETTERS), 'url').some(({ value }) => value.includes('/'));

export function parseMessage(message: string): Linked {
  const words = wordsOf(message);
  const places = [...words.keys()].filter((at) => isLink(words[at])).slice(0, MOST_LINKS);
  if (places.length === 0) refuse({ code: hasAnyLink(message) ? 'foreignLink' : 'unknownFormat' });
  const links = places.map((at) => mended(words, at));
  const kinds = new Set(links.map(({ word }) => (OURS.test(word) ? linkIn(word) : word)));
  const content = contentOf(links[0].word);
  const warning =
    content.warning ?? links[0].warning ?? (kinds.size > 1 ? { code: 'severalLinks' } : undefined);
  return { ...content, ...(warning && { warning }) };
}
