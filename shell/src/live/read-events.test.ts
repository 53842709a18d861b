import fc from 'fast-check';
import { readEvents } from './read-events';

const TEXT =
  'retry: 2000\n\n:\n\ndata: {"type":"platforms"}\n\ndata: {"type":"notifications"}\r\n\r\ndata: {"ty';

test('reads whole events, wherever the network cuts them', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.nat(TEXT.length)), async (cuts) => {
      const ends = [0, ...cuts.sort((a, b) => a - b)];
      const parts = ends.map((end, index) => Buffer.from(TEXT.slice(end, ends[index + 1])));
      const events = [];

      await readEvents(ReadableStream.from(parts), (event) => events.push(event));
      expect(events).toEqual([{ type: 'platforms' }, { type: 'notifications' }]);
    }),
  ));
