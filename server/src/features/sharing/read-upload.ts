import type { ShareUpload } from '@tern/shared/contract';
import { HttpProblem } from '../../infra/errors';
import { formatBytes } from '../../infra/format-bytes';
import type { Settings } from '../../infra/settings';
import { cleanPng, type Png } from './clean-png';
import { cleanSvg } from './clean-svg';

export interface Pictures {
  png?: Png;
  svg?: Buffer;
}

const DATA_URL = /^data:[^,]{0,80};base64,/;

function fromBase64(text: string): Buffer {
  return Buffer.from(text.replace(DATA_URL, ''), 'base64');
}

export async function readUpload(
  { png = '', svg = '' }: ShareUpload,
  { maxShareBytes, maxSharePixels }: Settings,
): Promise<Pictures> {
  const pngFile = fromBase64(png);
  const svgFile = DATA_URL.test(svg) ? fromBase64(svg) : Buffer.from(svg);

  if (pngFile.length + svgFile.length > maxShareBytes) {
    throw new HttpProblem(
      413,
      `The picture is over the limit of ${formatBytes(maxShareBytes)} (TERN_MAX_SHARE_BYTES).`,
    );
  }

  return {
    svg: svg ? Buffer.from(cleanSvg(svgFile.toString())) : undefined,
    png: png ? await cleanPng(pngFile, maxSharePixels) : undefined,
  };
}
