import type { Warning } from '#lib/core/problem.ts';
import { describeWarning } from '#lib/text/problems.ts';
import { notices } from './notices.svelte.ts';

/** Says how what was just opened may have been misread, or takes the last such notice away. */
export function warn(warning?: Warning): void {
  if (!warning) return notices.dismiss('warning');
  notices.show({ topic: 'warning', text: (language) => describeWarning(warning, language) });
}
