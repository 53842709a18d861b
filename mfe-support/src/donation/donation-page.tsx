import { useBrand, usePageTitle, useSite } from '@tern/shared/runtime';
import { Link, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';

export function DonationPage(): ReactElement {
  const { name } = useBrand();
  const { contact } = useSite().links;

  usePageTitle(`Support ${name}`);
  return (
    <Stack gap={4} maxW="760px" p={{ base: 4, md: 8 }}>
      <chakra.h1 textStyle="pageTitle">
        Support {name}: Keep {name} Soaring!
      </chakra.h1>
      <Text fontSize="17px">
        {name} is free for everyone who goes out on the lakes. It has no government funding, and
        depends on donations to keep the readings coming.
      </Text>
      <Text layerStyle="card" p={5}>
        To give,{' '}
        {contact ? (
          <Link to={contact}>contact {name}</Link>
        ) : (
          'speak to the organisation that runs this site'
        )}
        .
      </Text>
    </Stack>
  );
}
