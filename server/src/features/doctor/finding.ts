import { z } from 'zod';
import { errorMessage } from '../../infra/errors';

export const finding = z.object({
  check: z.string(),
  status: z.enum(['ok', 'warning', 'problem']),
  detail: z.string(),
  advice: z.string().optional().describe('What to do about it'),
});

export type Finding = z.infer<typeof finding>;
export type Verdict = Omit<Finding, 'check'>;

const PATIENCE_SECONDS = 30;

export const ok = (detail: string): Verdict => ({ status: 'ok', detail });

export function warning(detail: string, advice: string): Verdict {
  return { status: 'warning', detail, advice };
}

export function problem(detail: string, advice: string): Verdict {
  return { status: 'problem', detail, advice };
}

/** A check that throws or hangs is a problem with this advice, and holds up no other. */
export async function examine(
  check: string,
  advice: string,
  work: (signal: AbortSignal) => Promise<Verdict>,
): Promise<Finding> {
  const stop = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<Verdict>((resolve) => {
    const verdict = problem(`No answer within ${PATIENCE_SECONDS} s.`, advice);

    timer = setTimeout(resolve, PATIENCE_SECONDS * 1000, verdict);
  });

  try {
    return { check, ...(await Promise.race([work(stop.signal), late])) };
  } catch (error) {
    return { check, ...problem(errorMessage(error), advice) };
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}
