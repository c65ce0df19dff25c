// One language of a module: see scripts/split-wording.ts.
declare module '*?only=en';
declare module '*?only=zh';

// See scripts/chart-module.ts.
declare module 'virtual:charts' {
  const charts: Record<string, import('#lib/inspect/level.ts').DrawnMachine | undefined>;
  export default charts;
}
