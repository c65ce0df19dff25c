import { dictionary } from '#lib/text/dictionary.ts';

export const replayText = dictionary(
  {
    title: 'Replay',
    play: 'Play back',
    pause: 'Pause',
    previous: 'Previous move',
    next: 'Next move',
    speed: 'Speed',
    position: 'Position in the replay',
    move: (count: number, total: number) => `Move ${count} of ${total}`,
    keys: 'Keys: ← and → step by move, Space plays and pauses.',
    again: 'Play this board again',
    nothing: 'Choose a game in your history to watch it here.',
    sealed:
      'This game is unfinished, so it stays hidden, as in a pause. Watching or sharing it now counts as a hint, and it can then set no best time.',
    unseal: 'Mark it as assisted',
  },
  {
    title: '回放',
    play: '播放',
    pause: '暂停',
    previous: '上一步',
    next: '下一步',
    speed: '速度',
    position: '回放进度',
    move: (count, total) => `第 ${count} 步，共 ${total} 步`,
    keys: '按 ← 和 → 逐步查看，按空格播放或暂停。',
    again: '重玩这个棋盘',
    nothing: '在历史记录里选一局，就能在这里观看。',
    sealed:
      '这一局还没结束，所以和暂停时一样不显示棋盘。现在观看或分享等同于使用提示，它将不再计入最短用时。',
    unseal: '标记为有辅助',
  },
);
