import { useBrand, usePageTitle } from '@tern/shared/runtime';
import { Stack } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { FeatureYourBusiness } from './feature-your-business';
import { Giveaways } from './giveaways';
import { Hero } from './hero';
import { PickYourPerch } from './pick-your-perch';
import { WhyThisMatters } from './why-this-matters';
import { YourVoice } from './your-voice';

export function DonationPage(): ReactElement {
  usePageTitle(`Support ${useBrand().name}`);

  return (
    <Stack gap={{ base: 10, md: 16 }}>
      <Hero />
      <PickYourPerch />
      <FeatureYourBusiness />
      <Giveaways />
      <WhyThisMatters />
      <YourVoice />
    </Stack>
  );
}
