import { counted } from '@tern/shared/domain';
import { Notice } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { RowNote } from '../parts/rows';
import { useTimeText } from '../parts/use-time-text';
import { isFailing, type Health } from './health';

export function HealthNotes({ health }: { health: Health }): ReactElement {
  const { last_success, last_error, last_error_at, pending } = health;
  const { age } = useTimeText();
  const error = last_error_at && `Last error, ${age(last_error_at)}: ${last_error}`;

  return (
    <>
      <RowNote>
        Last success: {last_success ? age(last_success) : 'never'}
        {pending > 0 && ` · ${counted(pending, 'step')} of history left`}
      </RowNote>
      {error && (isFailing(health) ? <Notice mt={2}>{error}</Notice> : <RowNote>{error}</RowNote>)}
    </>
  );
}
