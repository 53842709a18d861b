import type { BadRange } from '@tern/shared/contract';
import { formatBadRange } from '@tern/shared/domain';
import { callApi, usePreferences } from '@tern/shared/runtime';
import { Box, Button, Flex, Text, notify } from '@tern/shared/ui';
import { ConfirmDialog } from '@tern/shared/ui/dialog';
import { useState, type ReactElement } from 'react';
import { useChange } from '../../console/use-change';
import { EndDialog } from './end-dialog';

export interface BadRangeRowProps {
  range: BadRange;
  /** The parameter's. */
  label: string;
  canEdit: boolean;
  /** The button that had the focus is gone. */
  onGone: () => void;
}

export function BadRangeRow({ range, label, canEdit, onGone }: BadRangeRowProps): ReactElement {
  const { timeZone } = usePreferences();
  const [dialog, setDialog] = useState<'end' | 'take back'>();
  const path = `v1/platforms/${range.platform_id}/bad-ranges/${range.bad_range_id}`;
  const scope = `${range.parameter_id ? label : 'Every parameter'}, ${formatBadRange(range, timeZone)}`;
  const takeBack = useChange(() => callApi('DELETE', path));
  const close = (): void => setDialog(undefined);

  const confirm = async (): Promise<void> => {
    await takeBack.mutateAsync(undefined);
    notify.success('The mark is taken back.');
    // Once the dialog has let go of the focus.
    requestAnimationFrame(onGone);
  };

  return (
    <Flex
      as="li"
      alignItems="center"
      gap={2}
      flexWrap="wrap"
      py={2.5}
      borderTop="divider"
      _last={{ pb: 0 }}
    >
      <Box
        flex="1 1 240px"
        minW={0}
        pl={3}
        borderLeft="3px solid var(--tern-colors-fail)"
        overflowWrap="anywhere"
      >
        <Text textStyle="label">{range.reason}</Text>
        <Text textStyle="caption" color="muted">
          {scope}
        </Text>
      </Box>
      {canEdit && !range.end_time && (
        <Button px={3} aria-label={`Set an end: ${range.reason}`} onClick={() => setDialog('end')}>
          Set an end
        </Button>
      )}
      {canEdit && (
        <Button
          px={3}
          aria-label={`Take back: ${range.reason}`}
          onClick={() => setDialog('take back')}
        >
          Take back
        </Button>
      )}

      {dialog === 'end' && <EndDialog range={range} path={path} onClose={close} />}
      {dialog === 'take back' && (
        <ConfirmDialog
          title="Take back this mark?"
          confirmLabel="Take back"
          onConfirm={confirm}
          onClose={close}
        >
          {scope}. These readings go back to the flags that the tests give them.
        </ConfirmDialog>
      )}
    </Flex>
  );
}
