import type { Language } from '#lib/formats/settings.ts';
import type { Caveat, Rival } from '#lib/record/origins.ts';
import { hasTimeToBeat, isClean, raceMargin, raceOutcome } from '#lib/record/race.ts';
import { dictionary } from './dictionary.ts';
import { hundredths } from './numbers.ts';

type Remark = Caveat | 'cheat' | 'flagChords';

const CAVEATS = dictionary<Record<Remark, string>>(
  {
    practice: 'practice after a loss',
    hints: 'hints used',
    cheat: 'cheat mode',
    flagChords: 'quick flags',
    known: 'a known board',
    forgiven: 'guesses forgiven',
    imported: 'an imported game',
    forwarded: 'from a shared replay',
  },
  {
    practice: '失败后的练习',
    hints: '用过提示',
    cheat: '作弊模式',
    flagChords: '用过快速插旗',
    known: '已知棋盘',
    forgiven: '有猜测被宽恕',
    imported: '导入的对局',
    forwarded: '来自分享的录像',
  },
);

export const shareText = dictionary(
  {
    share: 'Share',
    more: 'More',
    nickname: 'Your nickname (optional)',
    game: 'Tuanzi Minesweeper',
    unit: 's',
    unfinished: (percent: string) => `${percent} cleared`,
    pasteIt: 'Copied. Paste it to a friend.',
    message: 'Your message',
    saveCard: 'Save the picture',
    saveReplay: 'Save the replay as a file',
    answers: {
      won: (result: string) => `I won our race! ${result}`,
      lost: (result: string) => `You won our race. ${result}`,
      drawn: (result: string) => `Our race was a draw. ${result}`,
      unscored: (result: string) => `This one doesn’t count in our score. ${result}`,
    },
    myTime: (seconds: string, caveats: string) => `My time: ${seconds} s${caveats}`,
    myMine: 'I hit a mine.',
    sendBackup: 'Send to my other device',
    backupSent: (isSaved: boolean) =>
      `${isSaved ? 'Saved as a file: send it over. ' : ''}On the other device, drop the file on the game, or press “Import a backup” in Settings.`,
    caveats: (caveats: readonly Remark[]) =>
      ` (${caveats.map((one) => CAVEATS.en[one]).join(', ')})`,
    invitations: {
      own: (seconds: string, caveats: string) => `Beat my ${seconds} s${caveats}`,
      other: (seconds: string, caveats: string) => `Beat ${seconds} s${caveats}`,
      none: () => 'Can you clear this board?',
    },
    copy: { challenge: 'Copy challenge link', game: 'Copy replay link' },
    copied: 'Copied.',
    copyByHand: 'The browser would not copy it. Select the text and copy it yourself.',
    tooLong:
      'This is too long for a link. Send it as a file: your friend drops it on the game, or picks it with “Import replays” in Games.',
    saveFile: 'Save the challenge as a file',
    toBeat: (seconds: string, caveats: string) => `Challenge: beat ${seconds} s${caveats}.`,
    from: (name: string) => `From ${name}.`,
    toClear: (result: string) => `Challenge: can you clear this board? ${result}.`,
    results: {
      own: {
        won: 'The sender won',
        practice: 'The sender finished it',
        lost: 'The sender did not clear it',
      },
      other: { won: 'It was won', practice: 'It was finished', lost: 'It was not cleared' },
    },
    faster: (seconds: string) => `You were ${seconds} s faster.`,
    slower: (seconds: string) => `You were ${seconds} s slower.`,
    tie: 'A draw.',
    toBeatWas: (seconds: string, caveats: string) => `To beat: ${seconds} s${caveats}.`,
    before: (seconds: string) => `You cleared it in ${seconds} s.`,
  },
  {
    share: '分享',
    more: '更多',
    nickname: '你的昵称（可不填）',
    game: '团子扫雷',
    unit: '秒',
    unfinished: (percent) => `扫开 ${percent}`,
    pasteIt: '已复制，粘贴给朋友吧。',
    message: '要发送的内容',
    saveCard: '保存图片',
    saveReplay: '把录像存为文件',
    answers: {
      won: (result) => `这局我赢了！${result}`,
      lost: (result) => `这局你赢了。${result}`,
      drawn: (result) => `这局打平。${result}`,
      unscored: (result) => `这次不计入比分。${result}`,
    },
    myTime: (seconds, caveats) => `我用了 ${seconds} 秒${caveats}`,
    myMine: '我踩雷了。',
    sendBackup: '发到我的另一台设备',
    backupSent: (isSaved) =>
      `${isSaved ? '已存为文件，请把它传过去。' : ''}在另一台设备上，把文件拖进游戏，或在“设置”里点“导入备份”。`,
    caveats: (caveats) => `（${caveats.map((one) => CAVEATS.zh[one]).join('、')}）`,
    invitations: {
      own: (seconds, caveats) => `我用了 ${seconds} 秒${caveats}，你能更快吗`,
      other: (seconds, caveats) => `这一局用了 ${seconds} 秒${caveats}，你能更快吗`,
      none: () => '这一局你能扫完吗？',
    },
    copy: { challenge: '复制挑战链接', game: '复制录像链接' },
    copied: '已复制。',
    copyByHand: '浏览器不允许自动复制，请选中文字后手动复制。',
    tooLong:
      '内容太长，放不进链接。可以存成文件发送，对方把它拖进游戏，或在对局列表里点“导入录像”即可打开。',
    saveFile: '把挑战存为文件',
    toBeat: (seconds, caveats) => `挑战：快过 ${seconds} 秒${caveats}。`,
    from: (name) => `来自 ${name}。`,
    toClear: (result) => `挑战：${result}，你来试试？`,
    results: {
      own: { won: '对方成绩', practice: '对方扫完了', lost: '对方未能扫完' },
      other: { won: '原局成绩', practice: '原局扫完了', lost: '原局未能扫完' },
    },
    faster: (seconds) => `你快了 ${seconds} 秒。`,
    slower: (seconds) => `你慢了 ${seconds} 秒。`,
    tie: '打平了。',
    toBeatWas: (seconds, caveats) => `目标 ${seconds} 秒${caveats}。`,
    before: (seconds) => `你已用 ${seconds} 秒完成。`,
  },
);

const ownerOf = ({ caveats = [] }: Rival): 'own' | 'other' =>
  caveats.includes('imported') || caveats.includes('forwarded') ? 'other' : 'own';

export const caveatText = (
  { caveats = [], isCheat, usedFlagChords }: Rival,
  language: Language,
): string =>
  caveats.length > 0
    ? shareText[language].caveats(
        caveats.map((one) =>
          one !== 'hints' ? one : isCheat ? 'cheat' : usedFlagChords ? 'flagChords' : one,
        ),
      )
    : '';

/** What the sender says. */
export function invitationOf(rival: Rival, language: Language): string {
  const invite = shareText[language].invitations[hasTimeToBeat(rival) ? ownerOf(rival) : 'none'];
  return invite(hundredths(rival.time), caveatText(rival, language));
}

/** What the one who raced says in sending it back. */
export function answerOf(mine: Rival, theirs: Rival, language: Language): string {
  const t = shareText[language];
  const result = mine.won ? t.myTime(hundredths(mine.time), caveatText(mine, language)) : t.myMine;
  return t.answers[isClean(mine) && isClean(theirs) ? raceOutcome(mine, theirs) : 'unscored'](
    result,
  );
}

/** A square for each step of a game's time, by how much it cleared against an even pace. */
export function patternOf(shares: readonly number[]): string {
  const gains = shares.slice(1).map((share, step) => (share - shares[step]) * (shares.length - 1));
  return gains.map((gain) => (gain >= 0.95 ? '🟩' : gain >= 0.4 ? '🟨' : '🟥')).join('');
}

export function rivalResultOf(rival: Rival, language: Language): string {
  const result = hasTimeToBeat(rival) ? 'won' : rival.won ? 'practice' : 'lost';
  return shareText[language].results[ownerOf(rival)][result] + caveatText(rival, language);
}

/** How a win in `time` compares, or '' where there is no win on one side. */
export function comparisonOf(rival: Rival, time: number | null, language: Language): string {
  if (time === null || !hasTimeToBeat(rival)) return '';
  const t = shareText[language];
  const lead = raceMargin(time, rival.time);
  return lead === 0 ? t.tie : (lead > 0 ? t.faster : t.slower)(hundredths(Math.abs(lead)));
}

/** Both sides in one line, for the history. */
export const rivalLineOf = (rival: Rival, time: number | null, language: Language): string =>
  hasTimeToBeat(rival)
    ? `${shareText[language].toBeatWas(hundredths(rival.time), caveatText(rival, language))} ${comparisonOf(rival, time, language)}`.trim()
    : rivalResultOf(rival, language);

/** What the receiver reads before playing. */
export const challengeLineOf = (rival: Rival, language: Language): string =>
  hasTimeToBeat(rival)
    ? shareText[language].toBeat(hundredths(rival.time), caveatText(rival, language))
    : shareText[language].toClear(rivalResultOf(rival, language));
