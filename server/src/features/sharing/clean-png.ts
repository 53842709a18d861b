import pLimit from 'p-limit';
import { HttpProblem } from '../../infra/errors';

export interface Png {
  data: Buffer;
  width: number;
  height: number;
}

const SIGNATURE = '\x89PNG\r\n\x1A\n';

const oneAtATime = pLimit(1);

function damaged(): never {
  throw new HttpProblem(422, 'png: the picture is damaged or cut short.');
}

/** The same pixels in a new file, which holds nothing else of the upload. */
export async function cleanPng(file: Buffer, maxPixels: number): Promise<Png> {
  // Checked first, so that no other decoder ever sees an upload.
  if (file.toString('latin1', 0, SIGNATURE.length) !== SIGNATURE) {
    throw new HttpProblem(422, 'png: it is not a PNG picture in base64.');
  }

  const { default: sharp } = await import('sharp');
  const image = sharp(file, { limitInputPixels: false });
  const { width, height } = await image.metadata().catch(damaged);

  if (width * height > maxPixels) {
    throw new HttpProblem(
      422,
      `png: the picture is ${width} × ${height}, over the limit of ${maxPixels.toLocaleString('en-US')} pixels (TERN_MAX_SHARE_PIXELS).`,
    );
  }

  return { data: await oneAtATime(() => image.png().toBuffer().catch(damaged)), width, height };
}
