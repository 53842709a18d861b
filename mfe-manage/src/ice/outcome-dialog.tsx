import type { IceReport } from '@tern/shared/contract';
import { links } from '@tern/shared/domain';
import { Button, Link, Text } from '@tern/shared/ui';
import { Dialog, DialogActions } from '@tern/shared/ui/dialog';
import type { ReactElement } from 'react';

export interface OutcomeDialogProps {
  outcome: IceReport | Error;
  onClose: () => void;
}

export function OutcomeDialog({ outcome, onClose }: OutcomeDialogProps): ReactElement {
  const hasFailed = outcome instanceof Error;

  return (
    <Dialog
      role={hasFailed ? 'alertdialog' : 'dialog'}
      title={hasFailed ? 'An Error Has Occurred' : 'Data Submitted Successfully'}
      description={hasFailed ? 'Please try again.' : 'Thank you for submitting ice thickness data!'}
      onClose={onClose}
    >
      {hasFailed && (
        <Text mt={2} color="muted">
          {outcome.message}
        </Text>
      )}
      <DialogActions>
        {!hasFailed && (
          <Button asChild>
            <Link variant="plain" to={links.iceReports(outcome)}>
              View on the map
            </Link>
          </Button>
        )}
        <Button variant="primary" data-autofocus onClick={onClose}>
          OK
        </Button>
      </DialogActions>
    </Dialog>
  );
}
