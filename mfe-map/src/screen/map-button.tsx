import { Button, Span } from '@tern/shared/ui';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

export interface MapButtonProps extends ComponentProps<typeof Button> {
  icon: LucideIcon;
  label: string;
  /** On a phone it shows only its icon. */
  compact?: boolean;
}

/** A button that floats over the map. */
export function MapButton({ icon: Icon, label, compact, ...rest }: MapButtonProps): ReactElement {
  return (
    <Button
      variant="floating"
      px={{ base: compact ? 0 : 3, md: 3.5 }}
      minW={{ base: 'touch', md: 'control' }}
      css={{ '&[aria-pressed=true]': { bg: 'ink', color: 'card' } }}
      {...rest}
    >
      <Icon size={18} />
      <Span mdDown={{ srOnly: compact }}>{label}</Span>
    </Button>
  );
}
