import { dictionary } from './dictionary.ts';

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
      'This game is unfinished, so its mines stay secret. To review or share it, give up its chance of a best time.',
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
    sealed: '这一局还没结束，所以雷的位置仍然保密。如要复盘或分享，它将不再计入最短用时。',
    unseal: '标记为有辅助',
  },
);
