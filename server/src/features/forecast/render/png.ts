import { crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];
const FILTER_BY_LEFT_PIXEL = 1;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);

  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);

  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** Not by sharp, which is unsafe in a worker unless the main thread has loaded it too. */
export function encodePng(rgba: Uint8Array, width: number, height: number): Buffer {
  const rowBytes = 4 * width;
  const filtered = Buffer.alloc((rowBytes + 1) * height);

  for (let row = 0, from = 0, to = 0; row < height; row++) {
    filtered[to++] = FILTER_BY_LEFT_PIXEL;
    for (let byte = 0; byte < rowBytes; byte++, from++) {
      filtered[to++] = (rgba[from] ?? 0) - (byte < 4 ? 0 : (rgba[from - 4] ?? 0));
    }
  }

  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), Buffer.from(EIGHT_BIT_RGBA)])),
    chunk('IDAT', deflateSync(filtered)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
