import { counted } from '@tern/shared/domain';
import { Button, Flex, Text } from '@tern/shared/ui';
import { FormError } from '@tern/shared/ui/form';
import { ProgressBar } from '@tern/shared/ui/upload';
import type { ReactElement, ReactNode } from 'react';
import type { Check } from './use-check';
import type { Store } from './use-store';
import { verdictOf } from './verdict';

export interface ReviewActionsProps {
  check: Check;
  store: Store;
  onImport: () => void;
  onCancel: () => void;
}

function status({ check, store }: ReviewActionsProps): ReactNode {
  const { isChecking, isCurrent, sentShare, needs, result } = check;

  if (store.progress) return <ProgressBar {...store.progress} />;
  if (isChecking) {
    return sentShare < 1 ? (
      <ProgressBar label="Uploading to check" share={sentShare} />
    ) : (
      <ProgressBar label="Checking" />
    );
  }
  if (store.error) return <FormError>{store.error.message}</FormError>;
  if (!isCurrent) return 'Check the file again to see what your changes do.';
  if (needs.length > 0) return 'The file needs an answer from you, above.';
  return result ? verdictOf(result) : 'Nothing has been stored.';
}

/** Stays in view beside a long list of columns. */
export function ReviewActions(props: ReviewActionsProps): ReactElement {
  const { check, store, onImport, onCancel } = props;
  const { result, isCurrent, isChecking, needs } = check;
  const count = result && isCurrent ? result.accepted + result.replaced : 0;
  const canCheck = !isChecking && (!isCurrent || (!result && needs.length === 0));
  const canImport = count > 0 && !store.progress;

  return (
    <Flex
      position="sticky"
      bottom={0}
      zIndex="raised"
      alignItems="center"
      justifyContent="flex-end"
      flexWrap="wrap"
      gap={2}
      mb={-3}
      py={3}
      bg="card"
      borderTop="divider"
    >
      <Text
        as="div"
        flex="1 1 260px"
        minW={0}
        pr={{ md: 4 }}
        textStyle="small"
        color="muted"
        overflowWrap="anywhere"
      >
        {status(props)}
      </Text>
      {!store.progress && <Button onClick={onCancel}>Cancel</Button>}
      {/* A disabled button would drop the keyboard's focus. */}
      <Button
        variant="primary"
        aria-disabled={!canCheck && !canImport}
        onClick={canCheck ? check.again : canImport ? onImport : undefined}
      >
        {canCheck ? 'Check again' : count > 0 ? `Import ${counted(count, 'reading')}` : 'Import'}
      </Button>
    </Flex>
  );
}
