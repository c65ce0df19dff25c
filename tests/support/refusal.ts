import { problemOf } from '#lib/core/problem.ts';
import { describeProblem } from '#lib/text/problems.ts';

/** The code of the refusal, or `accepted`. Any other error, or a missing message, fails the test. */
export async function verdictOf(read) {
  try {
    await read();
    return 'accepted';
  } catch (error) {
    const problem = problemOf(error);
    for (const language of ['en', 'zh']) {
      if (describeProblem(problem, language).length < 4) throw error;
    }
    return problem.code;
  }
}
