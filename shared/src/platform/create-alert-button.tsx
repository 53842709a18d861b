import { bus, useSignedInAction, useSwitch } from '@tern/shared/runtime';
import { Button } from '@tern/shared/ui';
import { BellPlus } from 'lucide-react';
import type { ReactElement } from 'react';

const LABEL = 'Create an Alert';

/** Opens the form, after the sign-in drawer for a visitor. Undefined if the brand has no alerts. */
export function useCreateAlert(
  obsDatasetId: number,
  parameterId?: number,
): (() => void) | undefined {
  const open = useSignedInAction(`alert:${obsDatasetId}:${parameterId ?? ''}`, () =>
    bus.emit('alert:create', { obsDatasetId, parameterId }),
  );

  return useSwitch('userAlerts') ? open : undefined;
}

export interface CreateAlertButtonProps {
  obsDatasetId: number;
  /** The parameter that the form starts on. */
  parameterId?: number;
  shape?: 'text' | 'icon';
  /** Shorter words, for a crowded row. */
  caption?: string;
}

export function CreateAlertButton(props: CreateAlertButtonProps): ReactElement | null {
  const { obsDatasetId, parameterId, shape = 'text', caption = LABEL } = props;
  const open = useCreateAlert(obsDatasetId, parameterId);
  if (!open) return null;

  return (
    <Button shape={shape} aria-label={LABEL} aria-haspopup="dialog" onClick={open}>
      <BellPlus size={16} /> {shape === 'text' && caption}
    </Button>
  );
}
