// A colour is [red, green, blue], each from 0 to 255.
export const BLACK = [0, 0, 0];
export const WHITE = [255, 255, 255];

export const css = (colour) => `rgb(${colour.map(Math.round).join(',')})`;
export const mix = (from, to, share) => from.map((part, at) => part + (to[at] - part) * share);
export const shade = (colour, share) => mix(colour, share > 0 ? WHITE : BLACK, Math.abs(share));
export const brightness = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue;
export const distance = (a, b) => Math.hypot(...a.map((part, at) => part - b[at]));

export function hsl(hue, saturation, lightness) {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  return [0, 8, 4].map((offset) => {
    const turn = (offset + hue / 30) % 12;
    return 255 * (lightness - reach * Math.max(-1, Math.min(turn - 3, 9 - turn, 1)));
  });
}

/** Darkens or lightens ink until it stands out by brightness, which is what a JPEG keeps. */
export function legible(ink, ground, gap) {
  const step = brightness(ground) > 127 ? -0.06 : 0.06;
  while (Math.abs(brightness(ink) - brightness(ground)) < gap) ink = shade(ink, step);
  return ink;
}
