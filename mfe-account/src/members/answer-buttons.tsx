import { Button } from '@tern/shared/ui';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useChange } from './use-change';

type Answer = 'accept' | 'decline';

export interface AnswerButtonsProps {
  /** Whose request or invitation it is, for screen readers. */
  name: string;
  send: (answer: Answer) => Promise<unknown>;
  notices: Record<Answer, string>;
}

export function AnswerButtons({ name, send, notices }: AnswerButtonsProps): ReactElement {
  const { run, isBusy } = useChange();
  const answer = (given: Answer): void => run(() => send(given), notices[given]);

  return (
    <>
      <Button
        aria-label={`Decline ${name}`}
        aria-disabled={isBusy}
        onClick={() => answer('decline')}
      >
        Decline
      </Button>
      <Button
        variant="primary"
        aria-label={`Accept ${name}`}
        aria-disabled={isBusy}
        onClick={() => answer('accept')}
      >
        <Check size={16} /> Accept
      </Button>
    </>
  );
}
