// Why the game is not on the board yet.
import { dictionary } from './dictionary.ts';

export const openingText = dictionary(
  {
    slow: 'Looking for your last game. This is taking longer than usual…',
    elsewhere: 'Your game is open in another tab. It will open here as soon as that tab closes.',
    failed: 'Your stored games could not be opened. Nothing has been changed.',
    skip: 'Start another game',
    kept: 'A game under way stays in Games, under Progress.',
  },
  {
    slow: '正在找你的上一局，比平时慢一些…',
    elsewhere: '这一局正在另一个标签页里。关掉那个标签页，它就会在这里打开。',
    failed: '没能打开已保存的对局，数据未作任何改动。',
    skip: '另开一局',
    kept: '没玩完的对局会留在“进步”页的对局列表里。',
  },
);
