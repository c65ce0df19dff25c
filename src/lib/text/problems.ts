import type { Problem, Problems, Warning, Wording } from '#lib/core/problem.ts';
import type { Language } from '#lib/formats/settings.ts';
import { dictionary } from './dictionary.ts';
import { archiveProblems } from './problems/archives.ts';
import { dataProblems } from './problems/data.ts';
import { printable } from './problems/excerpt.ts';
import { fileProblems } from './problems/files.ts';
import { pictureProblems } from './problems/pictures.ts';
import { setupProblems } from './problems/setup.ts';
import { textProblems } from './problems/texts.ts';
import { warnings } from './problems/warnings.ts';

export function describeProblem(problem: Problem, language: Language): string {
  const wording: Wording<Problems> = {
    ...setupProblems[language],
    ...dataProblems[language],
    ...fileProblems[language],
    ...textProblems[language],
    ...archiveProblems[language],
    ...pictureProblems[language],
  };
  return (wording[problem.code] as (facts: Problem) => string)(problem);
}

export const describeWarning = (warning: Warning, language: Language): string =>
  (warnings[language][warning.code] as (facts: Warning) => string)(warning);

const leads = dictionary(
  { link: 'This link cannot be opened. ', file: (name: string) => `${name}: ` },
  { link: '无法打开这个链接。', file: (name) => `${name}：` },
);

export const describeLinkProblem = (problem: Problem, language: Language): string =>
  leads[language].link + describeProblem(problem, language);

export const describeFileProblem = (name: string, problem: Problem, language: Language): string =>
  leads[language].file(printable(name)) + describeProblem(problem, language);
