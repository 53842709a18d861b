import { useLocation } from '@tern/shared/runtime';
import { Grid } from '@tern/shared/ui';
import { useEffect, type ReactElement } from 'react';
import { TIERS_ID, goToTiers } from './donate-button';
import { GivePanel } from './give-panel';
import { Lead, Section, SectionTitle } from './section';
import { TierList } from './tier-list';

export function PickYourPerch(): ReactElement {
  const { hash } = useLocation();

  // The browser looked for the anchor before this remote had loaded.
  useEffect(() => {
    if (hash === `#${TIERS_ID}`) goToTiers('instant');
  }, [hash]);

  return (
    <Section
      id={TIERS_ID}
      tabIndex={-1}
      outline="none"
      scrollMarginTop="calc(var(--header-height) + 24px)"
    >
      <SectionTitle>Pick Your Perch:</SectionTitle>
      <Lead mt={2}>Give by the month, or by the year for the price of ten months.</Lead>

      <Grid
        gridTemplateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1.7fr) minmax(320px, 1fr)' }}
        gap={{ base: 4, md: 6 }}
        mt={6}
      >
        <TierList />
        <GivePanel />
      </Grid>
    </Section>
  );
}
