import { Button, Flex, Notice } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { Count } from './use-counts';

/** Without it, a count that failed would look like one that is still on its way. */
export function CountsFailure({ counts }: { counts: readonly Count[] }): ReactElement | null {
  const failed = counts.filter(({ retry }) => retry);
  if (failed.length === 0) return null;

  return (
    <Flex role="alert" alignItems="center" gap={2}>
      <Notice flex={1}>
        The {failed.map(({ noun }) => `${noun}s`).join(' and ')} could not be counted.
      </Notice>
      <Button onClick={() => failed.forEach(({ retry }) => retry?.())}>Retry</Button>
    </Flex>
  );
}
