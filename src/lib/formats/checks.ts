import * as v from 'valibot';
import { seededRandom } from '#lib/core/random.ts';

export const whole = (least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const CHECK_DIGITS = 4;

/** A few letters that change with the text, so that an altered link is noticed. */
export const checkOf = (text: string): string =>
  seededRandom(text)(36 ** CHECK_DIGITS)
    .toString(36)
    .padStart(CHECK_DIGITS, '0');

export const OTHER_GRID = v.exactOptional(v.picklist(['hex', 'wrap']));
