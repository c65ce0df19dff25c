import { problemOf } from '#lib/core/problem.ts';
import { describeProblem } from '#lib/text/problems.ts';

/** A fuzzer meets the same problem thousands of times. */
const worded = new Set();

/** The code of the refusal, or `accepted`. Any other error, or a missing message, fails the test. */
export async function verdictOf(read) {
  try {
    await read();
    return 'accepted';
  } catch (error) {
    const problem = problemOf(error);
    const key = JSON.stringify(problem);
    if (worded.has(key)) return problem.code;
    for (const language of ['en', 'zh']) {
      if (describeProblem(problem, language).length < 4) throw error;
    }
    worded.add(key);
    return problem.code;
  }
}
