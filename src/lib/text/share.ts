import { dictionary } from './dictionary.ts';

export const shareText = dictionary(
  {
    share: 'Share',
    kinds: { challenge: 'Challenge on this board', game: 'The whole replay' },
    invitation: (seconds: string | null) =>
      seconds ? `Beat my ${seconds} s` : 'Can you clear this board?',
    copy: { challenge: 'Copy challenge link', game: 'Copy replay link' },
    copied: 'Copied.',
    copyByHand: 'The browser would not copy it. Select the text and copy it yourself.',
    tooLong:
      'This is too long for a link. Send it as a file, which opens on the “Files and backup” page.',
    saveFile: 'Save as a file',
    toBeat: (seconds: string) => `Challenge: beat ${seconds} s.`,
    toClear: 'Challenge: the sender did not clear this board. Can you?',
    sender: (won: boolean): string => (won ? 'The sender won' : 'The sender did not clear it'),
    faster: (seconds: string) => `You were ${seconds} s faster.`,
    slower: (seconds: string) => `You were ${seconds} s slower.`,
    tie: 'A dead heat.',
  },
  {
    share: '分享',
    kinds: { challenge: '用这个棋盘发起挑战', game: '整局录像' },
    invitation: (seconds) => (seconds ? `我用了 ${seconds} 秒，你能更快吗` : '这一局你能扫完吗？'),
    copy: { challenge: '复制挑战链接', game: '复制录像链接' },
    copied: '已复制。',
    copyByHand: '浏览器不允许自动复制，请选中文字后手动复制。',
    tooLong: '内容太长，放不进链接。可以存成文件发送，对方在“文件与备份”页面打开即可。',
    saveFile: '存为文件',
    toBeat: (seconds) => `挑战：对方用了 ${seconds} 秒。`,
    toClear: '挑战：对方没能扫完这一局，你来试试？',
    sender: (won) => (won ? '对方获胜' : '对方未能扫完'),
    faster: (seconds) => `你快了 ${seconds} 秒。`,
    slower: (seconds) => `你慢了 ${seconds} 秒。`,
    tie: '不分胜负。',
  },
);
