/** A repeatable number in [0, 1) for a channel and up to three integers. */
export function chance(channel: number, a: number, b = 0, c = 0): number {
  return (stir(stir(stir(stir(0x51ed270b, channel), a), b), c) >>> 0) / 2 ** 32;
}

/** MurmurHash3's finaliser, over one more integer. */
function stir(hash: number, value: number): number {
  let mixed = (hash + 0x9e3779b9) ^ value;

  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** A channel of its own for each name. */
export function channelOf(name: string): number {
  return [...name].reduce((hash, letter) => stir(hash, letter.charCodeAt(0)), 0);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

/** From 0 to 1, with no kink at either end. */
function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Smooth value noise in [-1, 1], which forgets its past over about one unit on each axis. */
export function noise(channel: number, x: number, y = 0, z = 0): number {
  const i = Math.floor(x);
  const j = Math.floor(y);
  const k = Math.floor(z);

  const line = (b: number, c: number): number =>
    mix(chance(channel, i, b, c), chance(channel, i + 1, b, c), ease(x - i));
  const plane = (c: number): number =>
    y === j ? line(j, c) : mix(line(j, c), line(j + 1, c), ease(y - j));

  return 2 * (z === k ? plane(k) : mix(plane(k), plane(k + 1), ease(z - k))) - 1;
}
