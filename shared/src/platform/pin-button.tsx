import { links, withQuery } from '@tern/shared/domain';
import { useNavigate, useSignedInAction, useSwitch } from '@tern/shared/runtime';
import type { Reading } from '@tern/shared/scene';
import { Button, type HTMLChakraProps } from '@tern/shared/ui';
import { Pin } from 'lucide-react';
import type { ReactElement } from 'react';

export interface PinButtonProps extends HTMLChakraProps<'button'> {
  reading: Reading;
}

/** Leads to the parameter's row in Preferences. A visitor signs in on the way. */
export function PinButton({ reading, ...rest }: PinButtonProps): ReactElement | null {
  const navigate = useNavigate();
  const standardName = reading.parameter.standard_name;
  const open = useSignedInAction(
    `pin:${standardName}`,
    () => void navigate(withQuery(links.preferences(), { parameter: standardName })),
  );

  if (!useSwitch('userPreferences')) return null;

  const label = reading.pinned ? 'Unpin this parameter' : 'Pin this parameter';

  return (
    <Button
      variant="ghost"
      shape="icon"
      aria-label={label}
      title={label}
      color={reading.pinned ? 'primary' : 'border'}
      md={{ boxSize: 9 }}
      onClick={open}
      {...rest}
    >
      <Pin size={16} fill={reading.pinned ? 'currentColor' : 'none'} />
    </Button>
  );
}
