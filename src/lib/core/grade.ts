/** Kinds of proof, simplest first: one number, two, a set of them, or the mine count as well. */
export const GRADES = ['single', 'pair', 'set', 'count'] as const;
export type Grade = (typeof GRADES)[number];
