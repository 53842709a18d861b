import type { Topics } from '../../infra/notify';
import type { Services } from '../../infra/services';

/** Finds retries, and what a lost message or a dead replica left behind. */
const POLL_MS = 2000;

/** Repeats a step while it finds work, and otherwise rests until the topic is heard. */
export async function keepWorking(
  { notify, log }: Services,
  topic: keyof Topics,
  step: () => Promise<boolean>,
  signal: AbortSignal,
): Promise<void> {
  let wake = (): void => undefined;
  const onCall = (): void => wake();
  const unsubscribe = notify.subscribe(topic, onCall);

  signal.addEventListener('abort', onCall);
  while (!signal.aborted) {
    const called = new Promise<void>((resolve) => (wake = resolve));
    const foundWork = await step().catch((error: unknown) => {
      log.error({ err: error }, 'Alerts are held up');
      return false;
    });
    if (foundWork) continue;

    const timer = setTimeout(onCall, POLL_MS);
    await called;
    clearTimeout(timer);
  }
  unsubscribe();
}
