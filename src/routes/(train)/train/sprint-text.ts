import { counted, dictionary } from '#lib/text/dictionary.ts';

export const sprintText = dictionary(
  {
    cutting: 'Finding stretches for you…',
    none: 'This board has no such stretch. Try a larger one, or the puzzles.',
    sources: (own: number, dealt: number) =>
      dealt === 0
        ? `${counted(own, 'slow stretch', 'slow stretches')} from your games, rotated or mirrored.`
        : own === 0
          ? `${counted(dealt, 'short stretch', 'short stretches')} of a fresh game.`
          : `${own} from your games, ${dealt} freshly dealt.`,
    tasks: {
      zone: 'Clear the lit area',
      anywhere: 'Clear anywhere to fill the bar',
      clicks: 'Clear the lit area in few clicks',
      path: 'Clear the lit area by a short path',
    },
    mineCosts: (seconds: number) => `No guess is needed. A mine costs ${seconds} s.`,
    overCosts: {
      clicks: (seconds: number) => `Each click over budget costs ${seconds} s.`,
      path: (seconds: number) => `Each cell of path over budget costs ${seconds} s.`,
    },
    budgets: { clicks: 'Clicks', path: 'Path' },
    left: (count: number) => `${count} to go`,
    lit: ', lit',
    ready: 'Ready…',
    go: 'Go.',
    place: (number: number, count: number) => `Sprint ${number} of ${count}`,
    mine: (seconds: number) => `A mine: +${seconds} s`,
    skip: 'Skip',
    skipped: 'Skipped',
    you: 'You',
    first: 'First time',
    others: {
      faster: 'Faster players',
      better: 'Your better games',
    },
    gain: (seconds: string, isFaster: boolean) => `${seconds} s ${isFaster ? 'faster' : 'slower'}`,
    onFirst: (gain: string) => `${gain} than the first time`,
    onOthers: (seconds: string, isAhead: boolean, others: string) =>
      `${seconds} s ${isAhead ? 'ahead of' : 'behind'} ${others.toLowerCase()}`,
    penalty: (seconds: string) => `Includes ${seconds} s of penalties.`,
    noMarks: 'Win three games on this board to get times to beat.',
    noneCleared: 'All skipped',
    method: 'How sprints are scored',
  },
  {
    cutting: '正在为你挑选片段…',
    none: '这个棋盘上找不到这样的片段。换个大一些的棋盘，或者去做题吧。',
    sources: (own, dealt) =>
      dealt === 0
        ? `你对局里偏慢的 ${own} 段，已旋转或翻转。`
        : own === 0
          ? `新棋盘上的 ${dealt} 个小片段。`
          : `${own} 段来自你的对局，${dealt} 段是新生成的。`,
    tasks: {
      zone: '扫清亮区',
      anywhere: '随便扫哪里，填满进度条',
      clicks: '少点几下，扫清亮区',
      path: '少走弯路，扫清亮区',
    },
    mineCosts: (seconds) => `全程不用猜。踩一次雷加 ${seconds} 秒。`,
    overCosts: {
      clicks: (seconds) => `点击超出限额，每下加 ${seconds} 秒。`,
      path: (seconds) => `路程超出限额，每格加 ${seconds} 秒。`,
    },
    budgets: { clicks: '点击', path: '路程' },
    left: (count) => `还差 ${count}`,
    lit: '，在亮区',
    ready: '预备…',
    go: '开始。',
    place: (number, count) => `第 ${number} 段，共 ${count} 段`,
    mine: (seconds) => `踩雷了：加 ${seconds} 秒`,
    skip: '跳过',
    skipped: '已跳过',
    you: '这次',
    first: '原局',
    others: { faster: '更快的玩家', better: '你发挥好的对局' },
    gain: (seconds, isFaster) => `${isFaster ? '快' : '慢'} ${seconds} 秒`,
    onFirst: (gain) => `比原局${gain}`,
    onOthers: (seconds, isAhead, others) => `${isAhead ? '领先' : '落后于'}${others} ${seconds} 秒`,
    penalty: (seconds) => `含罚时 ${seconds} 秒。`,
    noMarks: '在这个棋盘上赢三局，就有可以对比的用时了。',
    noneCleared: '全部跳过了',
    method: '提速练习怎么计分',
  },
);
