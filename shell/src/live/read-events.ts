import type { LiveEvent } from '@tern/shared/contract';

/** Reads server-sent events until the stream ends. An `EventSource` cannot carry a token. */
export async function readEvents(
  body: ReadableStream<Uint8Array>,
  onEvent: (event: LiveEvent) => void,
): Promise<void> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = '';

  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (unfinished + decoder.decode(part.value, { stream: true })).split('\n');

    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      if (line.startsWith('data:')) onEvent(JSON.parse(line.slice(5)) as LiveEvent);
    }
  }
}
