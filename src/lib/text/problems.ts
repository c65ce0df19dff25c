import type { Problem, Problems, Wording } from '#lib/core/problem.ts';
import type { Language } from '#lib/formats/settings.ts';
import { dictionary } from './dictionary.ts';
import { dataProblems } from './problems/data.ts';
import { printable } from './problems/excerpt.ts';
import { fileProblems } from './problems/files.ts';
import { setupProblems } from './problems/setup.ts';

export function describeProblem(problem: Problem, language: Language): string {
  const wording: Wording<Problems> = {
    ...setupProblems[language],
    ...dataProblems[language],
    ...fileProblems[language],
  };
  return (wording[problem.code] as (facts: Problem) => string)(problem);
}

const leads = dictionary(
  { link: 'This link cannot be opened. ', file: (name: string) => `${name}: ` },
  { link: '无法打开这个链接。', file: (name) => `${name}：` },
);

export const describeLinkProblem = (problem: Problem, language: Language): string =>
  leads[language].link + describeProblem(problem, language);

export const describeFileProblem = (name: string, problem: Problem, language: Language): string =>
  leads[language].file(printable(name)) + describeProblem(problem, language);
