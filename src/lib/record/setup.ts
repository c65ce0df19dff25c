import type { ProofGrade } from '#lib/core/grade.ts';
import type { Layout } from '#lib/core/layout.ts';
import type { Rules } from '#lib/core/rules.ts';
import type { Spec } from '#lib/core/spec.ts';
import type { Origin } from './origins.ts';

/** What a game is made from. */
export interface Setup extends Spec {
  readonly rules: Rules;
  readonly origin: Origin;
  /** A given layout, which is never altered. */
  readonly layout?: Layout;
  readonly start?: number;
  readonly link?: string;
  /** The hardest proof that a no-guess deal may need, and that a given no-guess layout does. */
  readonly cap?: ProofGrade;
  readonly grade?: ProofGrade;
}
