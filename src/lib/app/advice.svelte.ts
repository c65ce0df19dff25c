// The one piece of advice, for every page that speaks of it.
import { PRESETS, type Spec } from '#lib/core/spec.ts';
import { adviceFor, type Advice } from '#lib/progress/gaps.ts';
import { recentGames } from '#lib/progress/own-games.ts';
import type { ReviewedGame } from '#lib/progress/reviewed.ts';
import { RECENT_GAMES } from '#lib/progress/samples.ts';
import type { Summary } from '#lib/record/summary.ts';
import { sprintLink } from '#lib/training/sprints/link.ts';
import { useInsights, type Insights } from './insights.svelte.ts';

export interface Adviser {
  /** Undefined until the games that it rests on are reviewed, so that it never changes under its reader. */
  readonly advice: Advice | undefined;
  /** Whether the advice has come, or will not. */
  readonly isSettled: boolean;
  /** The games that it rests on. */
  readonly recent: readonly ReviewedGame[];
  readonly insights: Insights;
}

interface Options {
  /** Review the whole history, however long that takes. */
  readonly reviewsAll?: boolean;
  /** Advise on the games with a pointer path alone, or on those without. */
  readonly hasPath?: () => boolean | undefined;
}

/** A page with another job reviews at most what advice on Expert can need: a second or two. */
const MOST_CELLS = 2 * RECENT_GAMES * PRESETS.expert.width * PRESETS.expert.height;

/** `history` is as `historyOf` gives it, and undefined until read. Call it while a component is set up. */
export function useAdvice(
  history: () => readonly Summary[] | undefined,
  { reviewsAll = false, hasPath }: Options = {},
): Adviser {
  const games = $derived(history());
  const latest = $derived(recentGames(games ?? []));
  const wanted = $derived(reviewsAll ? (games ?? []) : latest);
  const insights = useInsights(() => wanted, reviewsAll ? Infinity : MOST_CELLS);
  const reviewed = $derived(insights.reviews?.reviewed ?? []);
  const due = $derived(insights.reviews?.due ?? []);
  const needed = $derived.by(() => {
    const path = hasPath?.();
    if (path === undefined) return latest;
    const alike = reviewed.filter(({ insight }) => insight.hasPath === path);
    return recentGames(alike.map(({ game }) => game));
  });
  const recent = $derived(reviewed.filter(({ game }) => needed.includes(game)));
  const isWhole = $derived(
    insights.reviews !== undefined && !due.some((game) => needed.includes(game)),
  );
  const isSettled = $derived(games !== undefined && (isWhole || insights.isSettled));
  // A game that is past reviewing is left out, but none that is only waiting.
  const advice = $derived(
    isSettled && (isWhole || insights.waiting === 0) ? adviceFor(recent) : undefined,
  );

  return {
    insights,
    get advice() {
      return advice;
    },
    get isSettled() {
      return isSettled;
    },
    get recent() {
      return recent;
    },
  };
}

/** Where the advice is acted on, to be given to `resolve`. */
export function advicePath(
  advice: Advice | undefined,
  board: Spec,
): `/train/?${string}` | `/?${string}` | undefined {
  if (advice?.kind === 'speed') return sprintLink(advice.focus, board);
  if (advice?.kind !== 'losses') return undefined;
  if (advice.reason === 'forced')
    return `/?size=${board.width}x${board.height}&mines=${board.mines}&noguess=1${board.grid ? `&grid=${board.grid}` : ''}`;
  return advice.reason === 'poorer' ? sprintLink('guessing') : '/train/?mode=practise';
}
