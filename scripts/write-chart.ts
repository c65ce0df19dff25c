import { writeFileSync } from 'node:fs';
import { freshDocs } from './chart-doc.ts';

for (const [file, text] of Object.entries(await freshDocs())) writeFileSync(file, text);
