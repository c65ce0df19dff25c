// One language of a module: see scripts/split-wording.ts.
declare module '*?only=en';
declare module '*?only=zh';
