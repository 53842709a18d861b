import { useFeaturedBusinesses } from '@tern/shared/api';
import { BusinessSummary } from '@tern/shared/platform';
import { Grid, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export function BeaconBirds(): ReactElement | null {
  const businesses = useFeaturedBusinesses();
  if (businesses.length === 0) return null;

  return (
    <>
      <chakra.h3 mt={6} mb={3} textStyle="cardTitle">
        Our Beacon Birds
      </chakra.h3>
      <Grid
        as="ul"
        aria-label="Featured businesses"
        gap={4}
        gridTemplateColumns="repeat(auto-fill, minmax(min(300px, 100%), 1fr))"
      >
        {businesses.map((business) => (
          <chakra.li key={business.business_id} layerStyle="card" p={4}>
            <BusinessSummary business={business} />
          </chakra.li>
        ))}
      </Grid>
    </>
  );
}
