// Words that several pages share, so that each thing has one name.
import type { Language } from '#lib/formats/settings.ts';
import { labelsOf, type Labelled } from '#lib/record/labels.ts';
import { dictionary } from './dictionary.ts';

export const terms = dictionary(
  {
    presets: {
      tuanzi: '10×10',
      beginner: 'Beginner',
      intermediate: 'Intermediate',
      expert: 'Expert',
    },
    custom: 'Custom',
    grids: { square: 'Squares', hex: 'Hexagons', wrap: 'No edges' },
    board: 'Board',
    rules: 'Rules',
    ruleSets: { classic: 'Classic', tuanzi: 'Tuanzi rules' },
    time: 'Time',
    seconds: (value: string) => `${value} s`,
    efficiency: 'Efficiency',
    flagChords: 'Quick flags',
    estimatedTime: 'Estimated time',
    labels: {
      hinted: 'Hints used',
      cheat: 'Cheat mode',
      saved: 'Every guess saved',
      known: 'Known board',
      practice: 'Practice',
      daily: 'Daily',
      challenge: 'Race',
      course: 'Course',
      import: 'Imported',
    },
    noGuess: 'No-guess',
    fairModes: { forgiven: 'Forgiven', strict: 'Strict' },
  },
  {
    presets: { tuanzi: '10×10', beginner: '初级', intermediate: '中级', expert: '高级' },
    custom: '自定义',
    grids: { square: '方格', hex: '六边形', wrap: '无边界' },
    board: '棋盘',
    rules: '规则',
    ruleSets: { classic: '经典规则', tuanzi: '团子规则' },
    time: '用时',
    seconds: (value) => `${value} 秒`,
    efficiency: '效率',
    flagChords: '快速插旗',
    estimatedTime: '预计用时',
    labels: {
      hinted: '用过提示',
      cheat: '作弊模式',
      saved: '猜测不会踩雷',
      known: '已知棋盘',
      practice: '练习局',
      daily: '每日一局',
      challenge: '对决',
      course: '课程',
      import: '导入',
    },
    noGuess: '无猜模式',
    fairModes: { forgiven: '宽恕模式', strict: '严格模式' },
  },
);

export const labelText = (game: Labelled, language: Language): string =>
  labelsOf(game)
    .map((label) => terms[language].labels[label])
    .join(' · ');
