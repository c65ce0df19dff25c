import { COVERED, FLAG } from '#lib/core/cell.ts';
import { PALETTES } from '#lib/ui/art/palettes.ts';
import { drawSprite, loadPictures } from '#lib/ui/art/sprites.ts';

// prettier-ignore
const ROWS = [
  '00001....',
  '00002....',
  '00002F...',
  '00002F...',
  '000012...',
  '111111...',
  '.........',
  '.........',
  '.........',
];
const SIDE = 48;

/** A picture of a Beginner game, which is then read like any other. */
export async function examplePicture(): Promise<Blob> {
  await loadPictures();
  const canvas = document.createElement('canvas');
  // A margin of one cell shows where the board ends.
  canvas.width = canvas.height = (ROWS.length + 2) * SIDE;
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('No canvas to draw the example on');
  pen.fillStyle = PALETTES.dark.open;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [y, row] of ROWS.entries()) {
    for (const [x, letter] of [...row].entries()) {
      const sprite = letter === '.' ? COVERED : letter === 'F' ? FLAG : Number(letter);
      pen.setTransform(1, 0, 0, 1, (x + 1) * SIDE, (y + 1) * SIDE);
      drawSprite(pen, sprite, SIDE, { ...PALETTES.classic, hasPlainFlag: true });
    }
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('The example was not drawn')),
    ),
  );
}
