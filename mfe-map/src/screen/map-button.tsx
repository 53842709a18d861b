import { Button, Span } from '@tern/shared/ui';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

export interface MapButtonProps extends ComponentProps<typeof Button> {
  icon: LucideIcon;
  label: string;
  /** On a phone, and beside a drawer in a narrow window, it shows only its icon. */
  compact?: boolean;
}

const PRESSED = { '&[aria-pressed=true]': { bg: 'ink', color: 'card' } } as const;
const COMPACT = {
  ...PRESSED,
  '@container (max-width: 560px)': { px: 0, '& > span': { srOnly: true } },
} as const;

/** A button that floats over the map. */
export function MapButton({ icon: Icon, label, compact, ...rest }: MapButtonProps): ReactElement {
  return (
    <Button
      variant="floating"
      px={{ base: compact ? 0 : 3, md: 3.5 }}
      minW={{ base: 'touch', md: 'control' }}
      css={compact ? COMPACT : PRESSED}
      {...rest}
    >
      <Icon size={18} />
      <Span mdDown={{ srOnly: compact }}>{label}</Span>
    </Button>
  );
}
