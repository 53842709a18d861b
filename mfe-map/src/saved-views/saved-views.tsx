import { SavedViewList } from '@tern/shared/platform';
import { Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Section } from '../filters/section';

/** The filter drawer's section of saved views. */
export function SavedViews({ onOpen }: { onOpen: () => void }): ReactElement {
  const empty = (
    <Text px={4} py={2.5} textStyle="small" color="muted">
      Save View keeps this place and its filters here.
    </Text>
  );

  return (
    <Section title="Saved Views">
      <SavedViewList empty={empty} onOpen={onOpen} maxH="190px" />
    </Section>
  );
}
