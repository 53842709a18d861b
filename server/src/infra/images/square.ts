import pLimit from 'p-limit';
import type { ResizeOptions } from 'sharp';
import { HttpProblem } from '../errors';

const FORMATS = 'JPEG, PNG, WebP, GIF or AVIF';

// Told from the first bytes, so that no other decoder, such as SVG's, ever sees an upload.
const READABLE = /^(\xFF\xD8\xFF|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|.{4}ftypavi[fs])/s;
const HEIC = /^.{4}ftyp(hei[cx]|mif1)/s;

/** A picture at the pixel limit takes 160 MB to decode. */
const oneAtATime = pLimit(1);

function checkFormat(file: Buffer): void {
  const start = file.toString('latin1', 0, 12);

  if (READABLE.test(start)) return;
  if (file.length === 0) throw new HttpProblem(422, 'The file is empty.');
  if (HEIC.test(start)) throw new HttpProblem(422, 'HEIC cannot be read. Save it as JPEG first.');
  throw new HttpProblem(422, `The file is not a ${FORMATS} picture.`);
}

function damaged(): never {
  throw new HttpProblem(422, 'The picture is damaged or cut short. Save it again, or use another.');
}

/** A WebP: upright, in sRGB, and with none of the picture's metadata. */
async function toWebp(file: Buffer, size: ResizeOptions, maxPixels: number): Promise<Buffer> {
  checkFormat(file);

  // Loading the native library takes a moment, and most starts never need it.
  const { default: sharp } = await import('sharp');
  // Cameras write files that draw warnings and still show well.
  const image = sharp(file, { autoOrient: true, failOn: 'error', limitInputPixels: false });

  const { width, height } = await image.metadata().catch(damaged);
  if (width * height > maxPixels) {
    throw new HttpProblem(
      422,
      `The picture is ${width} × ${height}, over the limit of ${maxPixels.toLocaleString('en-US')} pixels (TERN_MAX_IMAGE_PIXELS).`,
    );
  }

  return oneAtATime(() => image.resize(size).webp().toBuffer().catch(damaged));
}

/** The middle of a picture. */
export function toSquare(file: Buffer, sidePx: number, maxPixels: number): Promise<Buffer> {
  return toWebp(file, { width: sidePx, height: sidePx }, maxPixels);
}

/** The whole picture, shrunk if a side is longer than this. */
export function toFitted(file: Buffer, sidePx: number, maxPixels: number): Promise<Buffer> {
  const size = { width: sidePx, height: sidePx, fit: 'inside', withoutEnlargement: true } as const;

  return toWebp(file, size, maxPixels);
}
