import { writeFile } from 'node:fs/promises';
import { refuse } from '#lib/core/problem.ts';
import { extensionOf } from '#lib/formats/files/read.ts';
import { WRITERS, type WrittenFormat } from '#lib/formats/files/write.ts';
import { commandText } from '#lib/text/command.ts';
import { importText } from '#lib/text/imports.ts';
import { EXIT, languageOf, readArgs, reportRefusal, UsageError, type Run } from './command.ts';
import { openPath } from './open.ts';
import { USUAL_ADDRESS } from './serve.ts';

const FORMATS = new Map<string, WrittenFormat>([
  ...(Object.keys(WRITERS) as WrittenFormat[]).map((name) => [name, name] as const),
  ['abf', 'mbf'],
  ['url', 'txt'],
]);

export const run: Run = async (args) => {
  const { values, positionals } = readArgs(args, { force: { type: 'boolean' } }, true);
  if (positionals.length !== 2)
    throw new UsageError('convert needs a file to read and one to write.');
  const [input, output] = positionals;
  const language = languageOf(values.lang);
  const format = FORMATS.get(extensionOf(output));
  if (!format)
    throw new UsageError(`${output} must end in one of: .${[...FORMATS.keys()].join(', .')}`);
  let file = input;
  try {
    const content = WRITERS[format](await openPath(input), USUAL_ADDRESS);
    file = output;
    await writeFile(output, content, { flag: values.force ? 'w' : 'wx' }).catch(({ code }) =>
      refuse(code === 'EEXIST' ? { code: 'exists' } : { code: 'unwritable', cause: code }),
    );
  } catch (error) {
    reportRefusal(file, error, language, values.json);
    return EXIT.refused;
  }
  const isReplay = format === 'evf' || format === 'rawvf';
  const lines = [
    commandText[language].wrote(output),
    ...(isReplay ? [importText[language].unsigned] : []),
  ];
  console.log(values.json ? JSON.stringify({ file, format }) : lines.join('\n'));
  return EXIT.done;
};
