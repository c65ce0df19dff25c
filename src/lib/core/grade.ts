/** Kinds of proof, simplest first: one number, two, a set of them, or the mine count as well. */
export const PROOF_GRADES = ['single', 'pair', 'set', 'count'] as const;
export type ProofGrade = (typeof PROOF_GRADES)[number];
