import { open } from 'node:fs/promises';
import { errorCode } from '../errors';
import { openClassic } from './classic';
import type { OpenFile } from './dataset';

const NOT_READ: [start: RegExp, cause: string][] = [
  [/^$/, 'it is empty'],
  [/^43444605/, 'it is in the CDF-5 format. Convert it with nccopy -k nc4'],
  [/^(1f8b|504b0304)/, 'it is compressed. Unpack it first'],
];

async function firstBytes(path: string): Promise<string> {
  try {
    const file = await open(path);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(4)).finally(() => file.close());

    return buffer.toString('hex', 0, bytesRead);
  } catch (cause) {
    throw new Error(`the server cannot read it (${errorCode(cause)})`, { cause });
  }
}

/** Undefined if it is not NetCDF, and may be text. Call it in a worker: its reads block. */
export async function openNetcdf(path: string): Promise<OpenFile | undefined> {
  const start = await firstBytes(path);
  const cause = NOT_READ.find(([pattern]) => pattern.test(start))?.[1];

  if (cause) throw new Error(cause);
  if (/^4344460[12]/.test(start)) return openClassic(path);
  return start === '89484446' ? (await import('./hdf5')).openHdf5(path) : undefined;
}
