export const LESSONS = [
  'numbers',
  'flags',
  'chords',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'hidden',
  'pair',
  'three',
  'counting',
  'guessing',
] as const;

export type Lesson = (typeof LESSONS)[number];
