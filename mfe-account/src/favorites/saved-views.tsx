import { links } from '@tern/shared/domain';
import { SavedViewList } from '@tern/shared/platform';
import { EmptyState, Link, Stack, Text, chakra } from '@tern/shared/ui';
import { Bookmark } from 'lucide-react';
import type { ReactElement } from 'react';

export function SavedViews(): ReactElement {
  const empty = (
    <EmptyState icon={<Bookmark />} title="You have no saved views.">
      <Text color="muted">
        <Link to={links.map()}>On the map</Link>, press Filter and then Save View.
      </Text>
    </EmptyState>
  );

  return (
    <Stack gap={3} mt={4}>
      <chakra.h2 textStyle="section">Saved Views</chakra.h2>
      <SavedViewList empty={empty} />
    </Stack>
  );
}
