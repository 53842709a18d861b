import sharp from 'sharp';
import { toSquare } from '.';

const MAX_PIXELS = 10_000;

/** Red on the left, blue on the right. */
function flag() {
  const red = { width: 30, height: 40, channels: 3, background: 'red' } as const;

  return sharp({ create: red }).extend({ right: 30, background: 'blue' });
}

async function corners(file: Buffer) {
  const pixels = await sharp(await toSquare(file, 16, MAX_PIXELS))
    .removeAlpha()
    .raw()
    .toBuffer();

  return [0, 15, 240, 255].map((at) => (pixels[at * 3]! > pixels[at * 3 + 2]! ? 'red' : 'blue'));
}

it.each(['jpeg', 'png', 'webp', 'gif', 'avif'] as const)('reads %s', async (format) => {
  const file = await flag().toFormat(format).toBuffer();

  expect(await corners(file)).toEqual(['red', 'blue', 'red', 'blue']);
});

it('reads CMYK and 16-bit colour', async () => {
  for (const image of [flag().toColourspace('cmyk').jpeg(), flag().toColourspace('rgb16').png()]) {
    expect(await corners(await image.toBuffer())).toEqual(['red', 'blue', 'red', 'blue']);
  }
});

it("turns a phone's photo upright, and drops where it was taken", async () => {
  const photo = await sharp(await flag().png().toBuffer())
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '41/1 30/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const { format, width, height, exif, xmp } = await sharp(
    await toSquare(photo, 16, MAX_PIXELS),
  ).metadata();

  expect(await corners(photo)).toEqual(['red', 'red', 'blue', 'blue']);
  expect([format, width, height, exif, xmp]).toEqual(['webp', 16, 16, undefined, undefined]);
});

it.each([
  ['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'not a JPEG, PNG'],
  ['GIF89a<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'damaged'],
  ['%PDF-1.7', 'not a JPEG, PNG'],
  ['\0\0\0\x18ftypheic', 'HEIC'],
  ['', 'empty'],
])('refuses %j', (content, cause) =>
  expect(toSquare(Buffer.from(content), 16, MAX_PIXELS)).rejects.toMatchObject({
    status: 422,
    detail: expect.stringContaining(cause),
  }),
);

it.each(['jpeg', 'png', 'webp'] as const)('refuses a %s that is cut short', async (format) => {
  const file = await flag().toFormat(format).toBuffer();

  await expect(toSquare(file.subarray(0, -30), 16, MAX_PIXELS)).rejects.toThrow('cut short');
});

it('names the limit of pixels', async () => {
  const file = await flag().png().toBuffer();

  await expect(toSquare(file, 16, 2400)).resolves.toBeDefined();
  await expect(toSquare(file, 16, 2399)).rejects.toThrow(/60 × 40.*2,399.*TERN_MAX_IMAGE_PIXELS/);
});
