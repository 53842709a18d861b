import { partnerLogoUrl, useFeaturedBusinesses } from '@tern/shared/api';
import type { FeaturedBusiness } from '@tern/shared/contract';
import { businessesNear, type Position } from '@tern/shared/domain';
import { Box, Flex, Link, Stack, Text, chakra, type HTMLChakraProps } from '@tern/shared/ui';
import { Store } from 'lucide-react';
import type { ReactElement } from 'react';

export function BusinessSummary({ business }: { business: FeaturedBusiness }): ReactElement {
  const { name, details, url, logo_path } = business;
  const logo = { boxSize: 12, flexShrink: 0, borderRadius: 'control' };

  return (
    <Flex gap={3} minW={0}>
      {logo_path ? (
        <chakra.img
          src={partnerLogoUrl(logo_path)}
          alt=""
          loading="lazy"
          objectFit="contain"
          {...logo}
        />
      ) : (
        <Flex alignItems="center" justifyContent="center" bg="tint" color="primary" {...logo}>
          <Store size={22} />
        </Flex>
      )}
      <Box minW={0} overflowWrap="anywhere">
        <Text fontWeight={700}>
          {url && /^https?:\/\//i.test(url) ? (
            <Link to={url} target="_blank" rel="sponsored noopener noreferrer">
              {name}
            </Link>
          ) : (
            name
          )}
        </Text>
        <Text textStyle="caption" color="muted">
          {details}
        </Text>
      </Box>
    </Flex>
  );
}

/** The businesses that are featured at a place, marked as sponsored. Nothing if there are none. */
export function NearbyBusinesses({
  place,
  ...style
}: { place: Position } & HTMLChakraProps<'div'>): ReactElement | null {
  const businesses = businessesNear(useFeaturedBusinesses(), place);
  if (businesses.length === 0) return null;

  return (
    <Stack as="section" aria-label="Featured businesses" gap={3} {...style}>
      <Text textStyle="eyebrow" color="muted">
        Featured businesses · Sponsored
      </Text>
      {businesses.map((business) => (
        <BusinessSummary key={business.business_id} business={business} />
      ))}
    </Stack>
  );
}
