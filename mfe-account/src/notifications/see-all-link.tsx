import { Button, Link } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export function SeeAllLink({ to, onClose }: { to: string; onClose: () => void }): ReactElement {
  return (
    <Button asChild>
      <Link to={to} variant="plain" onClick={onClose}>
        See All
      </Link>
    </Button>
  );
}
