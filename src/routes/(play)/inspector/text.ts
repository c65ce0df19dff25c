import { dictionary } from '#lib/text/dictionary.ts';

export const inspectText = dictionary(
  {
    title: 'Statechart',
    chart: (name: string, state: string) =>
      `The statechart of ${name}. The active state is ${state}.`,
    stately: 'Open Stately inspector',
    statelyNote: 'It opens stately.ai and sends it this game’s events.',
    blocked: 'The browser blocked the pop-up. Allow pop-ups for this site and try again.',
    events: 'Events',
    showTicks: 'Show timer ticks',
    columns: ['Event', 'Before', 'After'],
    empty: 'No event yet. Make a move, or ask for a hint.',
    ignored: 'ignored',
    initial: 'initial',
    invokes: 'invokes',
    stays: 'stays on',
  },
  {
    title: '状态图',
    chart: (name, state) => `${name} 的状态图，当前状态为 ${state}。`,
    stately: '打开 Stately 检查器',
    statelyNote: '将打开 stately.ai，并把本局的事件发送给它。',
    blocked: '弹出窗口被浏览器拦截了。请允许本站弹出窗口后重试。',
    events: '事件',
    showTicks: '显示计时事件',
    columns: ['事件', '之前', '之后'],
    empty: '还没有事件。走一步或要个提示试试。',
    ignored: '已忽略',
    initial: '初始',
    invokes: '调用',
    stays: '内部事件',
  },
);
