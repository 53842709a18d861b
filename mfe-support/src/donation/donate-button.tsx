import { bus, useMediaQuery } from '@tern/shared/runtime';
import { Button, type HTMLChakraProps } from '@tern/shared/ui';
import { Heart } from 'lucide-react';
import type { ReactElement } from 'react';

export const TIERS_ID = 'donate';

/** Takes the eye and the keyboard to the tiers. */
export function goToTiers(behavior: ScrollBehavior): void {
  const tiers = document.getElementById(TIERS_ID);

  tiers?.focus({ preventScroll: true });
  tiers?.scrollIntoView({ behavior });
}

export function DonateButton(props: HTMLChakraProps<'button'>): ReactElement {
  const prefersStill = useMediaQuery('(prefers-reduced-motion: reduce)');

  const onClick = (): void => {
    goToTiers(prefersStill ? 'instant' : 'smooth');
    bus.emit('analytics:event', { name: 'donate' });
  };

  return (
    <Button variant="accent" h={12} px={6} fontSize="16px" onClick={onClick} {...props}>
      <Heart size={18} /> Donate
    </Button>
  );
}
