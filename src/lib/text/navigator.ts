import { dictionary } from './dictionary.ts';

export const navigatorText = dictionary(
  { view: 'View', plus: 'Zoom in', minus: 'Zoom out', fit: 'Fit to screen' },
  { view: '视图', plus: '放大', minus: '缩小', fit: '适应屏幕' },
);
