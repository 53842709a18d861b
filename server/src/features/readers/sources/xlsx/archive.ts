import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { SaxesParser } from 'saxes';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { MEGABYTE } from '../../../../infra/format-bytes';
import { FileRefusal, unreadable } from '../../refusal';
import { checkUnpackedSize, sizeOf, type Stored } from '../bytes';
import { MAX_ROW_CHARACTERS } from '../table';
import { decodeText } from '../text';

const MAX_ENTRIES = 10_000;
const MAX_NESTING = 64;
/** What is read from any part but a sheet stays in memory. */
const MAX_HELD_BYTES = 64 * MEGABYTE;

/** Names come without their namespace prefix. */
export interface XmlVisitor {
  open?(name: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(name: string): void;
}

function asRefusal(error: unknown): unknown {
  const isOurs = error instanceof FileRefusal || 'syscall' in (error as object);

  return isOurs ? error : unreadable('The workbook is cut short or damaged.');
}

function parserFor(visitor: XmlVisitor, onTag: () => void): SaxesParser {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let nesting = 0;

  parser.on('opentag', ({ name, attributes }) => {
    if ((nesting += 1) > MAX_NESTING) throw new Error('nested too deep');
    onTag();
    visitor.open?.(local(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    nesting -= 1;
    visitor.close?.(local(name));
  });
  parser.on('text', (text) => visitor.text?.(text));
  parser.on('cdata', (text) => visitor.text?.(text));
  return parser;
}

export class Archive {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  /** Sizes are judged as declared, before anything is unpacked. A part that outgrows its own fails. */
  static async open(stored: Stored, maxBytes: number): Promise<Archive> {
    let zip: ZipFile | undefined;

    try {
      const opened = await new Promise<ZipFile>((resolve, reject) => {
        const options = { lazyEntries: true, autoClose: false };
        const done = (error: Error | null, file: ZipFile): void =>
          error ? reject(error) : resolve(file);

        if (typeof stored === 'string') yauzl.open(stored, options, done);
        else yauzl.fromBuffer(stored, options, done);
      });
      const entries = new Map<string, Entry>();
      let bytes = 0;

      zip = opened;
      if (opened.entryCount > MAX_ENTRIES) {
        throw new FileRefusal('too-large', `The archive holds more than ${MAX_ENTRIES} files.`);
      }
      await new Promise((resolve, reject) => {
        opened.on('end', resolve).on('error', reject);
        opened.on('entry', (entry: Entry) => {
          entries.set(entry.fileName.toLowerCase(), entry);
          bytes += entry.uncompressedSize;
          opened.readEntry();
        });
        opened.readEntry();
      });
      checkUnpackedSize(bytes, await sizeOf(stored), maxBytes);
      return new Archive(opened, entries);
    } catch (error) {
      zip?.close();
      throw asRefusal(error);
    }
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  close(): void {
    this.zip.close();
  }

  private async *bytesOf(path: string): AsyncGenerator<Buffer> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw new Error(`${path} is absent`);

    const open = promisify<Entry, NodeJS.ReadableStream>(this.zip.openReadStream.bind(this.zip));
    let sum = 0;

    for await (const chunk of (await open(entry)) as AsyncIterable<Buffer>) {
      sum = crc32(chunk, sum);
      yield chunk;
    }
    if (sum !== entry.crc32) throw new Error(`${path} fails its checksum`);
  }

  /** After each chunk, hands on what the visitor has gathered. */
  async *walk<Found>(path: string, visitor: XmlVisitor, take: () => Found): AsyncGenerator<Found> {
    let sinceTag = 0;
    const parser = parserFor(visitor, () => (sinceTag = 0));

    try {
      for await (const text of decodeText(this.bytesOf(path))) {
        if ((sinceTag += text.length) > MAX_ROW_CHARACTERS) throw new Error('endless text');
        parser.write(text);
        yield take();
      }
      parser.close();
    } catch (error) {
      throw asRefusal(error);
    }
  }

  /** Does nothing if the part is absent. */
  async read(path: string, visitor: XmlVisitor): Promise<void> {
    const entry = this.entries.get(path.toLowerCase());

    if (!entry) return;
    if (entry.uncompressedSize > MAX_HELD_BYTES) {
      throw new FileRefusal('too-large', 'The workbook holds over 64 MB of text. Save it as CSV.');
    }

    const steps = this.walk(path, visitor, () => undefined);
    while (!(await steps.next()).done);
  }
}
