import { MEGABYTE } from '#lib/formats/envelope.ts';
import { MOST_PICTURE_BYTES, MOST_PICTURE_PIXELS } from '#lib/formats/files/picture.ts';
import { dictionary } from '#lib/text/dictionary.ts';

/** Its key in `sections` is its anchor, as in `help/#figures`. */
interface Section {
  readonly title: string;
  readonly entries: readonly (readonly [term: string, meaning: string])[];
}

const sections = <Anchor extends string>(all: Record<Anchor, Section>): typeof all => all;

export const helpText = dictionary(
  {
    steps: {
      numbers: [
        'Read the numbers',
        'A number counts the mines in the cells that touch it, corners included. A blank cell has none, so its neighbours open by themselves.',
      ],
      flags: [
        'Flag the mines',
        'This 1 touches only one covered cell, so that cell is its mine. Mark it with a flag, which also stops you opening it by accident.',
      ],
      chords: [
        'Chord to go faster',
        'Once a number has all its flags, click it to open its other neighbours at once. This is called a chord.',
      ],
      loss: [
        'Do not open a mine',
        'A loss shows every mine, the one that went off, and any wrong flags. Click the dumpling to play again.',
      ],
    },
    rules: 'Two sets of rules',
    ruleSets: {
      classic: 'Open every safe cell to win. The first click is safe, and starts the clock.',
      tuanzi:
        'Flag every mine to win. If any flag is wrong when you place the last one, you lose. The clock starts at once, and the first click can hit a mine.',
    },
    fairModes: {
      forgiven:
        'When nothing is provably safe, or in a 50/50 that nothing can settle, the cell that you open is safe if it could be. Under Tuanzi rules a guessed last flag is forgiven only in such a 50/50.',
      strict: 'The same, but any other guess loses, and you are shown the move that was there.',
    },
    sections: sections({
      grids: {
        title: 'Other grids',
        entries: [
          ['Hexagons', 'A number counts the six cells around it. Choose a grid under Custom.'],
          [
            'No edges',
            'Opposite sides are joined, so every cell has eight neighbours. The faint border repeats the far side.',
          ],
        ],
      },
      figures: {
        title: 'Your result',
        entries: [
          ['3BV', 'The fewest left clicks that clear the board.'],
          ['3BV/s', 'Your speed: the 3BV that you solved, per second.'],
          ['Efficiency', 'Solved 3BV per click. Good chording takes it past 100%.'],
          ['Estimated time', 'How long a lost game would have taken at the speed that you had.'],
          [
            'Usual time',
            'The median of your latest wins on that board and rules, as in Progress. It takes three earlier wins.',
          ],
          [
            'Best time',
            'Your fastest win on a fresh board, kept for each size and mode. A game with a hint, the odds or an undo sets none. Nor does a board that could be known beforehand: a daily board, the course, a link, a file or a second try.',
          ],
          [
            'Quick flags',
            'Games with this setting have best times of their own. Each flag that a number places counts as a click.',
          ],
        ],
      },
      progress: {
        title: 'Progress',
        entries: [
          [
            'Usual time',
            'The median of your latest 30 wins, set against your first 30. With 6 to 59 wins, the later half is set against the earlier. A change that is small beside your ups and downs is marked “maybe by chance”.',
          ],
          [
            'Beside faster players',
            'Each wait in your latest 30 wins is shared out by cause. The ticks show what players about a fifth faster spend on the same boards, and the largest gap is what to practise. If you mostly lose, why you lose comes first. Flags that no chord used count as wasted clicks.',
          ],
          [
            'Who those players are',
            '25 mouse players of the ninth Gold Sheep Cup (金羊杯), from putianyi889’s archive: 36 to 104 s on Expert and 11 to 36 s on Intermediate. On other boards, under Tuanzi rules, with touch or keys, or beyond their speed, you are compared with your better games: the fastest third of your wins.',
          ],
          [
            'Since you practised',
            'What that cause took in real games before your first sprint or fifth right answer, and since, on boards of equal 3BV. It takes five games to tell. A change does not prove that practice caused it.',
          ],
          [
            'Seconds to read a pattern',
            'The average for one reading, once it has come up five times. For one number, a quarter of a second at most counts as reading.',
          ],
          [
            'Which games count',
            'Finished games of one board and set of rules, whatever the first click. Practice is left out. So are assisted games (hints, odds or a known board), unless you include them or have no others. Leaving a game for another ends a streak.',
          ],
          [
            'Imported games',
            'Drop replays from Arbiter, Metasweeper, Viennasweeper or Clone on any page, singly, in a folder or in an archive. They count once you say that they are yours, together with games played here. If they are all wins, they are left out of the win rate and streaks.',
          ],
        ],
      },
      race: {
        title: 'Racing a friend',
        entries: [
          [
            'The ghost',
            'Share sends a link to your board. Whoever opens it races a bar that moves at your pace, and never shows where you clicked. Both clocks count from the first move.',
          ],
          [
            'The score',
            'A cleared board beats a mine, and then the shorter time wins. Only unaided first tries count. “Send it back” returns your result, and “Rematch” carries the score to a new board.',
          ],
          ['Your own ghost', 'Open the review of any win, and press “Race this game”.'],
          [
            'Your nickname',
            'Set it under “More” (⋯), beside Share. It goes only into the links and pictures that you send.',
          ],
        ],
      },
      daily: {
        title: 'The daily board',
        entries: [
          [
            'Par',
            'A time to aim for: 1.5 s for each of the board’s 3BV, plus 10 s if its hardest step takes two numbers, 20 s for three or more, or 30 s for the mine count. It is rounded up to 5 s. These paces are chosen, not measured on players.',
          ],
          [
            'Streak',
            'Days in a row whose board you cleared on that day, on any try. A try begun before midnight has until 1:00.',
          ],
          [
            'Daily best',
            'Your fastest win at the first try, with no hints. Earlier boards count too.',
          ],
        ],
      },
      train: {
        title: 'Training',
        entries: [
          [
            'Rating',
            'It starts at 800. A puzzle’s difficulty comes from its proof, not from other players, so the rating compares you only with yourself.',
          ],
          [
            'Mastery',
            'A pattern’s ring shows how many of its latest ten puzzles you got right. Its time is the median for a move in your latest ten right answers.',
          ],
          [
            'Sprints',
            'Slow stretches of your own games, or dealt ones. Each is timed against your first time, and against players a little faster; where there are no figures for them, against your better games. Slow stretches are easy to beat, so look to real games for the proof.',
          ],
          [
            'Your mistakes',
            'Positions from your latest games where you lost, guessed needlessly or took long. Each comes back until you answer it quickly three times running.',
          ],
          [
            'The course',
            'It leads from what a number means to your first Expert win. No board in it needs a guess, and you can start at any step.',
          ],
        ],
      },
      analyse: {
        title: 'Analyse',
        entries: [
          [
            'Screenshots',
            `One may have up to ${MOST_PICTURE_BYTES / MEGABYTE} MB and ${MOST_PICTURE_PIXELS / 1e6} million pixels. It is read on this device, and is neither sent nor stored.`,
          ],
          [
            'Part of a board',
            'A faded edge means that the board may go on, so only certain cells are shown. Press an edge to make it a wall, or to open it again.',
          ],
          [
            'Drawing',
            'Press Edit, pick a number, then press or drag over cells. Two fingers move a large board, and ? lists the keys.',
          ],
        ],
      },
    }),
  },
  {
    steps: {
      numbers: [
        '看懂数字',
        '数字表示紧挨着它的一圈格子里有几颗雷。空白格周围没有雷，所以会自动连片翻开。',
      ],
      flags: [
        '给雷插旗',
        '这个 1 旁边只剩一个未翻开的格子，那一定是雷。插上旗做记号，也免得误点。',
      ],
      chords: [
        '快速翻开',
        '数字周围的旗插够了，点一下这个数字，就能一次翻开它周围其余的格子。老玩家称之为“双击”。',
      ],
      loss: [
        '别踩到雷',
        '输了会显示所有的雷、踩中的那一颗，以及插错的旗。点一下团子就能再来一局。',
      ],
    },
    rules: '两套规则',
    ruleSets: {
      classic: '翻开所有安全的格子就赢。第一下一定安全，并从这时开始计时。',
      tuanzi:
        '给每颗雷都插上旗就赢；旗子用完时只要插错一面，就算输。开局立即计时，第一下也可能踩雷。',
    },
    fairModes: {
      forgiven:
        '没有能确定安全的格子，或遇到永远分不清的二选一时，你翻开的格子只要可能安全，就一定安全。团子规则下靠猜插上的最后一面旗，只有在这种二选一里才会被宽恕。',
      strict: '同上，但其他时候一猜就输，并会告诉你当时能确定的那一步。',
    },
    sections: {
      grids: {
        title: '其他网格',
        entries: [
          ['六边形', '数字表示它周围六格里有几颗雷。网格在“自定义”里选。'],
          [
            '无边界',
            '上下相连，左右也相连，每一格周围都有八格。外面淡色的一圈是对面那一边的格子。',
          ],
        ],
      },
      figures: {
        title: '成绩怎么看',
        entries: [
          ['3BV', '只用左键扫完这一局，最少要点几下。'],
          ['3BV/s', '你的速度：每秒完成多少 3BV。'],
          ['效率', '平均每次点击完成多少 3BV。善用快速翻开可以超过 100%。'],
          ['预计用时', '输掉的一局如果按当时的速度扫完，需要多久。'],
          [
            '平时用时',
            '同样的棋盘和规则下，最近胜局用时的中位数，算法同“进步”页。之前赢满三局才显示。',
          ],
          [
            '最佳成绩',
            '在新棋盘上获胜的最短用时，每种尺寸和模式分开记。用过提示、概率或撤销的对局不计入；布雷可能事先得知的也不计入，如每日一局、课程、链接、文件和重玩。',
          ],
          ['快速插旗', '开启这项设置的对局单独记录最佳成绩。数字替你插的每一面旗都算一次点击。'],
        ],
      },
      progress: {
        title: '进步',
        entries: [
          [
            '平时用时',
            '最近 30 场胜局用时的中位数，与最早的 30 场相比；只有 6 到 59 场时，用后一半比前一半。变化比平时的起伏还小时，会注明“也可能是偶然”。',
          ],
          [
            '与更快的玩家相比',
            '把最近 30 场胜局里每两步之间的时间按原因分开。竖线是比你快约两成的玩家在同样棋盘上的用时，差距最大的一项就是该练的。如果你输多赢少，会先说输在哪里。没被快速翻开用到的旗也算无效点击。',
          ],
          [
            '这些玩家是谁',
            '第九届金羊杯的 25 位鼠标玩家，录像来自 putianyi889 的存档：高级 36 到 104 秒，中级 11 到 36 秒。如果你玩的是其他棋盘或团子规则、用的是触屏或键盘，或者已不比他们慢，就改和你发挥好的对局（最快的三分之一胜局）相比。',
          ],
          [
            '练过之后',
            '第一次提速练习或做对第五题前后，这一项在实战中的用时，已折算到相同的 3BV。要有五局才看得出来。有变化也不能证明就是练习的功劳。',
          ],
          [
            '判一个定式要几秒',
            '每判一次的平均用时，遇到满五次才显示。单个数字最多按 0.25 秒算作判雷。',
          ],
          [
            '哪些对局算数',
            '同一棋盘和规则下已完成的对局（不区分第一下的设置）。练习局不算；有辅助的对局（用过提示、概率或已知棋盘）默认不算，除非没有别的对局。中途放弃、另开一局会中断连胜。',
          ],
          [
            '导入的对局',
            '把 Arbiter、元扫雷、Viennasweeper 或 Clone 的录像（单个文件、文件夹或压缩包）拖到任意页面即可。认领后才会计入，并与在这里玩的对局合在一起。如果全是胜局，就不计入胜率和连胜。',
          ],
        ],
      },
      race: {
        title: '和朋友对决',
        entries: [
          [
            '影子',
            '“分享”会发出这个棋盘的链接。打开链接的人将和一条按你的节奏前进的进度条对决，但看不到你点过哪里。双方都从第一步开始计时。',
          ],
          [
            '比分',
            '扫完的胜过踩雷的；都扫完则用时短的获胜。只有无辅助的首次尝试才计分。“发回战绩”把结果告诉对方，“再战一局”换个棋盘接着记分。',
          ],
          ['自己的影子', '打开任意一场胜局的复盘，点“和这一局对决”即可。'],
          ['昵称', '在“分享”旁边的“更多”（⋯）里设置。它只会出现在你发出的链接和图片里。'],
        ],
      },
      daily: {
        title: '每日一局',
        entries: [
          [
            '标准用时',
            '一个可以争取的目标：棋盘的每个 3BV 算 1.5 秒；最难的一步要看两个数字时加 10 秒，三个及以上加 20 秒，要数雷则加 30 秒；最后向上取到 5 秒的倍数。这些数值是设定的，并非来自玩家统计。',
          ],
          [
            '连续天数',
            '连续多少天在当天完成了棋盘，试几次都可以。零点前开始的一局，凌晨 1 点前完成仍然算数。',
          ],
          ['每日最佳', '一次通过且未用提示的最快成绩，往期棋盘也算。'],
        ],
      },
      train: {
        title: '训练',
        entries: [
          [
            '等级分',
            '从 800 分起步。题目的难度由推理过程算出，与其他玩家无关，所以等级分只能和自己比。',
          ],
          [
            '掌握度',
            '圆环表示这类题最近十道里答对了几道。用时是最近十道答对的题里，每步用时的中位数。',
          ],
          [
            '提速练习',
            '取自你对局里偏慢的片段，不够时另行生成。每段都和原局用时对比，也和比你稍快的玩家对比；没有合适的参考数据时，改和你发挥好的对局比。偏慢的片段本来就容易超过，真正的进步要看实战。',
          ],
          [
            '错题',
            '取自你最近的对局：输掉、不必猜却猜了，或想了很久的局面。每道题都会再出现，直到你连续三次快速答对。',
          ],
          [
            '课程',
            '从看懂数字开始，一直到第一次赢下高级。其中的棋盘都不用猜，从哪一步开始都可以。',
          ],
        ],
      },
      analyse: {
        title: '分析',
        entries: [
          [
            '截图',
            `最大 ${MOST_PICTURE_BYTES / MEGABYTE} MB、${MOST_PICTURE_PIXELS / 1e4} 万像素。识别在本机完成，图片不会上传，也不会保存。`,
          ],
          [
            '棋盘的一部分',
            '渐隐的边表示那边可能还有格子，所以只给出能确定的格子。点一下边，可以把它封上或重新打开。',
          ],
          [
            '摆局面',
            '点“编辑”，选好数字，再点击或拖过格子。棋盘较大时用双指移动；按 ? 可查看按键。',
          ],
        ],
      },
    },
  },
);
