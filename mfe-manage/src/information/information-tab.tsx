import { platformMetadataQuery } from '@tern/shared/api';
import { WMO_CODE } from '@tern/shared/domain';
import { useQuery, useSwitch } from '@tern/shared/runtime';
import { ErrorState, Grid, Loading, Stack, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { TabProps } from '../console/tab-props';
import { DatasetForm } from './dataset-form';
import { MetadataForm } from './metadata-form';
import { PartnersCard } from './partners-card';
import { PictureCard } from './picture-card';
import { SharingCard } from './sharing-card';

export function InformationTab(props: TabProps): ReactElement {
  const hasPictures = useSwitch('platformPicture');
  const { data, error, refetch } = useQuery(platformMetadataQuery(props.platform.obs_dataset_id));

  if (!data && !error) return <Loading minH="40vh" />;
  if (!data) {
    const retry = (): void => void refetch();
    return <ErrorState title="The information could not be loaded" error={error} onRetry={retry} />;
  }

  const metadata = new Map(data.map((one) => [one.attribute_name, one.attribute_value]));
  return (
    <>
      {!props.access.canAdminister && (
        <Text color="muted">Only the group’s admins can change this information.</Text>
      )}
      <Grid gridTemplateColumns={{ base: '100%', lg: 'minmax(0, 1fr) 380px' }} gap={4}>
        <Stack gap={4}>
          <DatasetForm {...props} wmoCode={metadata.get(WMO_CODE)} />
          <MetadataForm {...props} metadata={metadata} />
        </Stack>
        <Stack gap={4}>
          <SharingCard {...props} wmoCode={metadata.get(WMO_CODE)} />
          {hasPictures && <PictureCard {...props} />}
          <PartnersCard {...props} />
        </Stack>
      </Grid>
    </>
  );
}
