import { Star } from 'lucide-react';
import type { ReactElement } from 'react';

/** Its white edge keeps it clear on water, on land and on a selected marker. */
export function FavoriteStar(): ReactElement {
  return (
    <Star
      size={16}
      fill="var(--tern-colors-primary)"
      stroke="white"
      strokeWidth={4}
      paintOrder="stroke"
      overflow="visible"
    />
  );
}
