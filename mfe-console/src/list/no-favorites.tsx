import { favoritesQuery } from '@tern/shared/api';
import { bus, useQuery, useSessionStatus } from '@tern/shared/runtime';
import { Button, EmptyState, Text } from '@tern/shared/ui';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { Pending } from '../page/pending';

/** What the favourites' tab shows while it has no rows. */
export function NoFavorites(): ReactElement {
  const status = useSessionStatus();
  const favorites = useQuery({ ...favoritesQuery(), enabled: status === 'signed-in' });

  if (status !== 'signed-out' && !favorites.data) {
    return <Pending name="Your favorites" call={favorites} />;
  }

  return (
    <EmptyState layerStyle="card" icon={<Star />} title="You have no favorite platforms." py={16}>
      {status === 'signed-in' ? (
        <Text color="muted">Press the star beside a platform to keep it here.</Text>
      ) : (
        <Button variant="primary" onClick={() => bus.emit('sign-in:request', {})}>
          Login or create account
        </Button>
      )}
    </EmptyState>
  );
}
