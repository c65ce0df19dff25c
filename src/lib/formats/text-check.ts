import { seededRandom } from '#lib/core/random.ts';

export const CHECK_DIGITS = 4;

/** A few letters that change with the text, so that an altered link is noticed. */
export const checkOf = (text: string): string =>
  seededRandom(text)(36 ** CHECK_DIGITS)
    .toString(36)
    .padStart(CHECK_DIGITS, '0');
