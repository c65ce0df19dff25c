import { dictionary } from './dictionary.ts';

export const navigatorText = dictionary(
  {
    view: 'View',
    plus: 'Zoom in',
    minus: 'Zoom out',
    fit: 'Fit to screen',
    nextPlace: (place: number, places: number) => `Next place (showing ${place} of ${places})`,
    drag: 'Drag here, or drag the board with the middle button or with Ctrl (⌘ on a Mac).',
  },
  {
    view: '视图',
    plus: '放大',
    minus: '缩小',
    fit: '适应屏幕',
    nextPlace: (place, places) => `下一处（当前第 ${place} 处，共 ${places} 处）`,
    drag: '可以在这里拖动，也可以按住中键或 Ctrl（Mac 上是 ⌘）拖动棋盘。',
  },
);
