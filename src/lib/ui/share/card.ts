// The picture that goes with a shared result. It shows no cell, so it spoils no mine.
import crying from '../art/face-crying.svg';
import joyful from '../art/face-joyful.svg';

export interface ShareCard {
  readonly title: string;
  readonly figure: string;
  readonly caption: string;
  readonly isWon: boolean;
  /** The share cleared after equal steps of time. */
  readonly shares: readonly number[];
}

const [WIDTH, HEIGHT] = [1200, 630];
const CHART = { left: 90, width: 1020, foot: 560, height: 190 };
const TEXT = { left: 370, width: 740 };
/** The light theme's, whichever the sender uses. */
const COLOURS = {
  page: '#fdf6ea',
  ink: '#33241b',
  muted: '#715d4d',
  line: '#dd780c',
  area: '#ffe7c4',
};

function drawPace(pen: CanvasRenderingContext2D, shares: readonly number[]): void {
  const { left, width, foot, height } = CHART;
  const line = new Path2D();
  for (const [step, share] of shares.entries())
    line.lineTo(left + (width * step) / (shares.length - 1), foot - height * share);
  const area = new Path2D(line);
  area.lineTo(left + width, foot);
  area.lineTo(left, foot);
  Object.assign(pen, { fillStyle: COLOURS.area, strokeStyle: COLOURS.line });
  Object.assign(pen, { lineWidth: 10, lineJoin: 'round', lineCap: 'round' });
  pen.fill(area);
  pen.stroke(line);
}

/** Undefined where the browser will not draw it: the words and the link go without. */
export async function drawCard(card: ShareCard): Promise<File | undefined> {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  const face = Object.assign(new Image(), { src: card.isWon ? joyful : crying });
  await face.decode().catch(() => undefined);
  if (!pen || face.naturalWidth === 0) return undefined;
  const { fontFamily } = getComputedStyle(document.body);
  const write = (text: string, font: string, fillStyle: string, y: number): void =>
    Object.assign(pen, { font: `${font} ${fontFamily}`, fillStyle }).fillText(
      text,
      TEXT.left,
      y,
      TEXT.width,
    );
  pen.fillStyle = COLOURS.page;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.drawImage(face, 80, 70, 250, 250);
  write(card.title, '800 42px', COLOURS.muted, 110);
  write(card.figure, '900 150px', COLOURS.ink, 255);
  write(card.caption, '700 36px', COLOURS.muted, 320);
  drawPace(pen, card.shares);
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  return blob ? new File([blob], 'tuanzi.png', { type: blob.type }) : undefined;
}
