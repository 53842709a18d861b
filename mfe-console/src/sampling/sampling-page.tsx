import { platformSummariesQuery, samplesQuery } from '@tern/shared/api';
import { links, parseId } from '@tern/shared/domain';
import { Page } from '@tern/shared/page';
import {
  Navigate,
  useLocation,
  usePageTitle,
  useParams,
  useQuery,
  useSwitch,
} from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Grid, Stack } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { Pending } from '../page/pending';
import { LatestReadings } from '../platform/latest-readings';
import { PlatformNotices } from '../platform/notices';
import { PartnersCard } from '../platform/partners-card';
import { PlatformHeader } from '../platform/platform-header';
import { AboutCard, LocationCard } from '../platform/side-cards';
import { PlatformNotFound, WithPlatform } from '../platform/with-platform';
import { Samples } from './samples';

function SamplingView({ platform }: { platform: Platform }): ReactElement {
  const { platform_id, obs_dataset_id, collectionStatus } = platform;
  const hasOmics = useSwitch('omics');
  const samples = useQuery({
    ...samplesQuery(obs_dataset_id, collectionStatus),
    enabled: hasOmics,
  });
  // Their chart would push the rest down.
  const isWaiting = hasOmics && samples.isPending;

  usePageTitle(platform.platform_name);
  return (
    <Page gap={4} data-drawn={isWaiting ? undefined : 'samples'}>
      <PlatformHeader platform={platform} />
      <PlatformNotices platform={platform} />
      {hasOmics && <Samples platform={platform} call={samples} />}

      <Grid
        display={isWaiting ? 'none' : 'grid'}
        mt={1}
        gap={4}
        alignItems="start"
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 340px' }}
      >
        <LatestReadings
          platform={platform}
          withoutGroup="omics"
          linkTo={({ parameter }) =>
            links.sampleParameter(platform_id, obs_dataset_id, parameter.parameter_id, {
              collectionStatus,
            })
          }
        />
        <Stack gap={4}>
          <LocationCard platform={platform} />
          <AboutCard platform={platform} />
          <PartnersCard platform={platform} />
        </Stack>
      </Grid>
    </Page>
  );
}

function ByDataset({ platformId }: { platformId: number }): ReactElement {
  const { search } = useLocation();

  return (
    <WithPlatform>
      {(platform) => {
        if (platform.platform_id !== platformId) return <PlatformNotFound />;

        return platform.platform_type === 'sampling_location' ? (
          <SamplingView platform={platform} />
        ) : (
          <Navigate replace to={links.platform(platform.obs_dataset_id) + search} />
        );
      }}
    </WithPlatform>
  );
}

function ByPlatform({ platformId }: { platformId: number }): ReactElement {
  const { search } = useLocation();
  const call = useQuery(platformSummariesQuery(platformId));

  if (!call.data) return <Pending name="The platform" call={call} />;
  if (!call.data[0]) return <PlatformNotFound />;

  return (
    <Navigate replace to={links.samplingSite(platformId, call.data[0].obs_dataset_id) + search} />
  );
}

/** Answers to a platform's id alone, and to that with its dataset's. */
export function SamplingPage(): ReactElement {
  const params = useParams();
  const platformId = parseId(params.platformId);

  if (platformId === null) return <PlatformNotFound />;
  return params.id ? <ByDataset platformId={platformId} /> : <ByPlatform platformId={platformId} />;
}
