import { BLACK, WHITE, brightness, distance, hsl, legible, mix, shade } from './colour.ts';
import { FLAGS } from './flags.ts';
import { FONTS } from './pen.ts';

const USUAL_INKS = [
  [0, 0, 255],
  [0, 128, 0],
  [255, 0, 0],
  [0, 0, 128],
  [128, 0, 0],
  [0, 128, 128],
  BLACK,
  [128, 128, 128],
];

function grounds(dice, isDark, relief) {
  const tone = (low, high, saturation) =>
    hsl(
      dice.whole(0, 359),
      dice.chance(0.35) ? 0 : dice.real(0.05, saturation),
      dice.real(low, high),
    );
  const open = isDark ? tone(0.07, 0.24, 0.3) : tone(0.74, 0.98, 0.45);
  // A deep bevel alone tells a covered cell; without one, colour has to.
  if (relief === 'bevel' && dice.chance(0.5))
    return { open, covered: isDark ? shade(open, 0.1) : shade(open, -0.2), isAlike: true };
  for (;;) {
    const covered = isDark ? tone(0.25, 0.58, 0.7) : tone(0.38, 0.78, 0.75);
    if (distance(open, covered) > 65 && Math.abs(brightness(open) - brightness(covered)) > 18)
      return { open, covered };
  }
}

function numberColours(dice, isDark, open) {
  const isTinted = dice.chance(0.16);
  const scheme = dice.pick(isTinted ? ['one', 'one', 'any'] : ['usual', 'usual', 'any', 'one']);
  const [first, turn] = [dice.whole(0, 359), dice.whole(40, 140)];
  const plain = mix(isDark ? WHITE : BLACK, hsl(first, 0.7, 0.5), dice.real(0, 0.35));
  const [strength, drift] = [dice.real(0.2, 0.4), dice.real(0, 0.25)];
  return USUAL_INKS.map((usual, at) => {
    const hue = hsl(first + at * turn, 0.75, isDark ? 0.65 : 0.4);
    const tint = hsl(480 - at * 28, 0.7, isDark ? 0.35 : 0.6);
    const ground = isTinted ? mix(open, tint, strength) : open;
    const ink = { usual: mix(usual, hue, drift), any: hue, one: plain }[scheme];
    return { ground, ink: legible(ink, ground, 85) };
  });
}

/** How one imagined program draws its cells. Lengths are in pixels. */
export function drawnStyle(dice, pitch) {
  const isDark = dice.chance(0.35);
  const relief = dice.pick(['bevel', 'bevel', 'flat', 'flat', 'gradient', 'lip']);
  const seam = dice.pick(
    relief === 'bevel' ? ['line', 'line', 'gap'] : ['line', 'gap', 'gap', 'chequer'],
  );
  const colours = grounds(dice, isDark, relief);
  const covered = colours.covered;
  const open = colours.isAlike && !isDark ? covered : colours.open;
  const gap = { line: 1, gap: Math.max(1, Math.round(pitch * dice.real(0.04, 0.13))), chequer: 0 }[
    seam
  ];
  const flagInk = hsl(dice.pick([0, 0, 0, 10, 350, 30, 50, 215]), 0.9, 0.5);
  const flagGround = dice.chance(0.15)
    ? mix(covered, hsl(dice.whole(0, 60), 0.8, 0.7), 0.5)
    : covered;
  const pole = legible(
    brightness(flagGround) > 100 ? [25, 25, 25] : [235, 235, 235],
    flagGround,
    70,
  );
  const isPlainFlag = dice.chance(0.2) || distance(flagInk, flagGround) < 110;
  return {
    isDark,
    relief,
    seam,
    gap,
    open,
    covered,
    between: shade(
      open,
      seam === 'line'
        ? dice.real(0.15, 0.35) * (isDark ? 0.6 : -1)
        : isDark
          ? -0.65
          : dice.pick([-0.25, -0.6, brightness(open) < 225 ? 0.9 : -0.15]),
    ),
    radius:
      seam === 'gap' && relief !== 'bevel' && dice.chance(0.7) ? pitch * dice.real(0.06, 0.25) : 0,
    depth: Math.max(2, Math.round(pitch * dice.real(0.07, 0.14))),
    sheen: dice.real(0.12, 0.3),
    isSlanted: dice.chance(0.4),
    chequer: seam === 'chequer' || dice.chance(0.06) ? dice.real(0.045, 0.08) : 0,
    isSnapped: dice.chance(0.6),
    numbers: numberColours(dice, isDark, open),
    dimming: dice.chance(0.15) ? dice.real(0.3, 0.45) : 0,
    digit: { font: dice.pick(FONTS), height: Math.max(8, (pitch - gap) * dice.real(0.44, 0.68)) },
    digitDrop: pitch * dice.real(-0.035, 0.035),
    flag: {
      draw: dice.pick(FLAGS),
      size: dice.real(pitch < 20 ? 0.9 : 0.75, 1.05),
      facing: dice.pick([1, 1, -1]),
      ground: flagGround,
      cloth: isPlainFlag ? pole : legible(flagInk, flagGround, 25),
      pole: dice.chance(0.25) && !isPlainFlag ? legible(flagInk, flagGround, 45) : pole,
    },
  };
}
