import { useQueryClient, useSignedInAction, useSwitch } from '@tern/shared/runtime';
import { Button, Span } from '@tern/shared/ui';
import { Star } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { setFavorite } from './set-favorite';
import { useFavorites } from './use-favorites';

export interface FavoriteButtonProps extends ComponentProps<typeof Button> {
  obsDatasetId: number;
  /** Names the platform, where a page has a button for each of several. */
  platformName?: string;
  words?: 'never' | 'always';
}

const LOOKS = {
  never: { variant: 'ghost', shape: 'icon' },
  always: { variant: 'outline' },
} as const;

/** A visitor's press opens the sign-in drawer, and the platform is saved once they are in. */
export function FavoriteButton(props: FavoriteButtonProps): ReactElement | null {
  const { obsDatasetId, platformName, words = 'never', ...rest } = props;
  const client = useQueryClient();
  const isFavorite = useFavorites().has(obsDatasetId);
  const add = useSignedInAction(
    `favorite:${obsDatasetId}`,
    () => void setFavorite(client, obsDatasetId, true),
  );

  if (!useSwitch('favorites')) return null;

  const label = isFavorite ? 'Remove Favorite' : 'Mark As Favorite';
  const fill = 'var(--tern-colors-primary)';

  return (
    <Button
      aria-label={platformName ? `${label}: ${platformName}` : label}
      title={words === 'never' ? label : undefined}
      onClick={isFavorite ? () => void setFavorite(client, obsDatasetId, false) : add}
      {...LOOKS[words]}
      {...rest}
    >
      <Star size={20} {...(isFavorite && { fill, color: fill })} />
      {words !== 'never' && <Span>{label}</Span>}
    </Button>
  );
}
