import { Stack } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Columns } from '../../card';
import type { GroupProps } from '../group-of-address';
import { DeleteCard } from './delete-card';
import { DetailsCard } from './details-card';
import { MarkerIconCard } from './marker-icon-card';
import { MediaCard } from './media-card';
import { VerificationCard } from './verification-card';

export function GeneralTab({ group }: GroupProps): ReactElement {
  return (
    <Columns>
      <Stack gap={4}>
        <DetailsCard group={group} />
        <MediaCard group={group} />
      </Stack>
      <Stack gap={4}>
        <VerificationCard group={group} />
        <MarkerIconCard group={group} />
        <DeleteCard group={group} />
      </Stack>
    </Columns>
  );
}
