import { writeSync } from 'node:fs';
import { inspect } from 'node:util';
import fc from 'fast-check';

const SCALE = Number(process.env.TERN_FUZZ_SCALE ?? 1);

/** Inputs are under 1 MB. Processor time is judged, so that a busy machine fails nothing. */
const SLOW_CPU_MS = 3000;
const SILENT_MS = 60_000;

/** A fault of the product, whose message is its kind. */
export class Finding extends Error {}

function show(input: unknown): string {
  return inspect(input, { depth: 6, maxStringLength: 400, maxArrayLength: 12, breakLength: 200 });
}

function kindOf({ message, stack = '' }: Error): string {
  const frame = /\(?([^\s(]*\/src\/[^\s)]+)/.exec(stack)?.[1] ?? '';

  return `${message.slice(0, 300)} ${frame.replace(`${process.cwd()}/`, '')}`.trim();
}

async function within<Value>(work: () => Promise<Value> | Value): Promise<Value> {
  const started = process.cpuUsage();
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Finding('No answer within a minute')), SILENT_MS);
  });
  const value = await Promise.race([work(), silence]).finally(() => clearTimeout(timer));

  if (process.cpuUsage(started).user > SLOW_CPU_MS * 1000) throw new Finding('It is too slow');
  return value;
}

/**
 * Tries every case, and fails with the shortest input for each kind of fault, so that one run shows
 * them all. `attempt` says whether its input was accepted: a share near 0 means a shallow run.
 */
export async function explore<Input>(
  name: string,
  cases: number,
  inputs: fc.Arbitrary<Input>,
  attempt: (input: Input) => Promise<boolean> | boolean,
  examples: Input[] = [],
) {
  const numRuns = examples.length + Math.ceil(cases * SCALE);
  const faults = new Map<string, { kind: string; input: string }>();
  let accepted = 0;

  // Written at once, so that a target that never ends has been named.
  writeSync(1, `${name}: `);

  // Targets with like inputs would otherwise all draw the same ones.
  const seed = [...name].reduce(
    (hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0,
    fc.readConfigureGlobal().seed ?? 0,
  );

  for (const input of fc.sample(inputs, { numRuns, seed, examples, unbiased: true })) {
    try {
      accepted += Number(await within(() => attempt(input)));
    } catch (error) {
      const fault = { kind: kindOf(error as Error), input: show(input) };
      const key = fault.kind.replace(/"[^"]*"|\d+/g, '');

      if (fault.input.length < (faults.get(key)?.input.length ?? Infinity)) faults.set(key, fault);
    }
  }

  writeSync(1, `${numRuns} cases, ${accepted} accepted${faults.size > 0 ? ', FAULTS' : ''}\n`);
  if (faults.size > 0) {
    throw new Error([...faults.values()].map((one) => `${one.kind}\n${one.input}`).join('\n\n'));
  }
}

/** Our parsers refuse with a plain `Error`. A `TypeError` or the like is a crash. */
const isWorded = (error: Error) => error.name === 'Error' && !('code' in error);

/** A parser must read its input or refuse it, in good time. */
export function fuzzParser<Input>(
  name: string,
  cases: number,
  inputs: fc.Arbitrary<Input>,
  parse: (input: Input) => unknown,
  isRefusal: (error: Error) => boolean = isWorded,
) {
  test(name, () =>
    explore(name, cases, inputs, async (input) => {
      try {
        await parse(input);
        return true;
      } catch (error) {
        if (error instanceof Finding || !isRefusal(error as Error)) throw error;
        return false;
      }
    }),
  );
}

export function check(holds: boolean, fault: string) {
  if (!holds) throw new Finding(fault);
}
