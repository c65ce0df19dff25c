import { readFileSync, writeFileSync } from 'node:fs';
import { CHART_DOC, withFreshChart } from './chart-doc.ts';

writeFileSync(CHART_DOC, withFreshChart(readFileSync(CHART_DOC, 'utf8')));
