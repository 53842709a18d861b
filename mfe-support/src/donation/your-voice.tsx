import { RouterLink, useBrand, useSite } from '@tern/shared/runtime';
import { Box, Button, Flex, Link, chakra } from '@tern/shared/ui';
import { ArrowUpRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { ContourLines } from '../art/contour-lines';
import { useContactUrl } from '../contact';
import { DonateButton } from './donate-button';
import { Lead, Section, SectionTitle } from './section';

function SocialLinks(): ReactElement | null {
  const { name } = useBrand();
  const { social } = useSite().links;
  if (social.length === 0) return null;

  return (
    <chakra.ul aria-label={`Follow ${name}`} display="flex" flexWrap="wrap" gap={2} mt={8}>
      {social.map(({ network, url }) => (
        <li key={network}>
          <Link
            to={url}
            variant="plain"
            display="flex"
            alignItems="center"
            gap={1}
            h={{ base: 'touch', md: 9 }}
            px={4}
            bg="card/12"
            borderRadius="full"
            textStyle="label"
            _hover={{ bg: 'card/24' }}
          >
            {network} <ArrowUpRight size={15} />
          </Link>
        </li>
      ))}
    </chakra.ul>
  );
}

export function YourVoice(): ReactElement {
  const { name } = useBrand();
  const contact = useContactUrl();

  return (
    <Box
      position="relative"
      zIndex={0}
      overflow="hidden"
      bg="ink"
      color="card"
      css={{ '--focus-color': 'white' }}
    >
      <ContourLines w="1000px" top="-190px" right={{ base: '-520px', lg: '-200px' }} />

      <Section py={{ base: 10, md: 16 }}>
        <SectionTitle>Your Voice Matters</SectionTitle>
        <Lead mt={3} color="tint">
          {name} is for the people who use it. Give if you can,{' '}
          {contact && 'tell us what you need, '}
          and pass it on to someone who loves the lakes. Thank you.
        </Lead>

        <Flex flexWrap="wrap" gap={3} mt={6}>
          <DonateButton bg="accentOnInk" color="ink" />
          {contact && (
            <Button asChild variant="ghost" h={12} px={6} fontSize="16px" border="1px solid">
              <RouterLink to={contact}>Contact Us</RouterLink>
            </Button>
          )}
        </Flex>
        <SocialLinks />
      </Section>
    </Box>
  );
}
