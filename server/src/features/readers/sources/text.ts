import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { unreadable } from '../refusal';

interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

// eslint-disable-next-line no-control-regex -- these are what tells binary data from text
const BINARY = /[\0-\x08\x0e-\x19\x1c-\x1f]/;
const END_OF_FILE_MARK = '\x1a';

/** Line by line where need be, since files get appended to by other programs than began them. */
function decodeBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();

  return bytes.toString('latin1').replace(/[^\r\n]+/g, (text) => {
    const line = Buffer.from(text, 'latin1');

    return isUtf8(line) ? line.toString() : iconv.decode(line, 'windows-1252');
  });
}

function utf8OrWindows(): Decoder {
  let rest: Buffer = Buffer.alloc(0);

  return {
    write(chunk) {
      const bytes = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk;
      // A chunk may end inside a character.
      const end = bytes.findLastIndex((byte) => byte < 0x80) + 1 || bytes.length;

      rest = bytes.subarray(end);
      return decodeBytes(bytes.subarray(0, end));
    },
    end: () => decodeBytes(rest),
  };
}

function decoderFor([a, b, c, d]: Buffer): Decoder {
  if ((a === 0xff && b === 0xfe) || (a && c && b === 0 && d === 0)) {
    return iconv.getDecoder('utf16-le');
  }
  if ((a === 0xfe && b === 0xff) || (b && d && a === 0 && c === 0)) {
    return iconv.getDecoder('utf16-be');
  }
  return utf8OrWindows();
}

function checked(text: string): string {
  if (BINARY.test(text)) {
    throw unreadable('The file holds binary data, not a table. Save it as CSV or xlsx.');
  }
  return text.replaceAll('\ufeff', '').replaceAll(END_OF_FILE_MARK, '');
}

/** UTF-8, UTF-16 or Windows-1252, as the bytes show. */
export async function* decodeText(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: Decoder | undefined;

  for await (const chunk of chunks) {
    decoder ??= decoderFor(chunk);
    yield checked(decoder.write(chunk));
  }
  yield checked(decoder?.end() ?? '');
}
