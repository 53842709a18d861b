import { ApiError } from '@tern/shared/runtime';
import { Button, Flex, Stack, Text, notify } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '../console/card';
import { useChange } from '../console/use-change';
import { explain } from './explain';

export interface FormCardProps {
  title: string;
  hint?: string;
  canEdit: boolean;
  isChanged: boolean;
  wording: { button: string; success: string; failure: string };
  onSave: () => Promise<unknown>;
  /** The page shows the saved values by then. */
  onSaved: () => void;
  children: ReactNode;
}

export function FormCard(props: FormCardProps): ReactElement {
  const { title, hint, canEdit, isChanged, wording, onSave, onSaved, children } = props;
  const saving = useChange(onSave);
  const describe = (error: Error): string =>
    error instanceof ApiError && error.status > 0 && !error.problem
      ? wording.failure
      : explain(error) || wording.failure;

  function save(): void {
    if (!canEdit || saving.isPending) return;

    saving.mutate(undefined, {
      onError: (error) => notify.error(`Error - ${describe(error)}`),
      onSuccess() {
        onSaved();
        notify.success(wording.success);
      },
    });
  }

  return (
    <Card title={title} hint={hint}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <Stack gap={4}>
          {children}
          {saving.error && <FormError isQuiet>{describe(saving.error)}</FormError>}
          {canEdit && (
            <Flex alignItems="center" justifyContent="flex-end" gap={3}>
              <Text textStyle="caption" color="muted">
                {isChanged && 'Not saved yet'}
              </Text>
              <Button type="submit" variant="primary" aria-disabled={saving.isPending}>
                {wording.button}
              </Button>
            </Flex>
          )}
        </Stack>
      </form>
    </Card>
  );
}
