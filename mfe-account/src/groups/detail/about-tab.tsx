import { SAFE_LINK, links } from '@tern/shared/domain';
import { useGroupAccess } from '@tern/shared/platform';
import { Box, Flex, Link, Stack, Text, chakra } from '@tern/shared/ui';
import { RichText } from '@tern/shared/ui/rich-text';
import { Globe } from 'lucide-react';
import type { ReactElement } from 'react';
import { Card, Columns } from '../../card';
import { CountsFailure } from '../counts-failure';
import type { GroupProps } from '../group-of-address';
import { useCounts } from '../use-counts';
import { Gallery } from './gallery';
import { Waters } from './waters';

function Website({ url }: { url: string }): ReactElement {
  return (
    <Flex alignItems="center" gap={2} color="primary" textStyle="small">
      <Box asChild flexShrink={0}>
        <Globe size={16} />
      </Box>
      <Link to={url} rel="noopener nofollow ugc" overflowWrap="anywhere">
        {url.replace(/^https?:\/\/|\/$/gi, '')}
      </Link>
    </Flex>
  );
}

export function AboutTab({ group }: GroupProps): ReactElement {
  const { organization_id: id, description, url, verified } = group;
  const { canView } = useGroupAccess(id);
  const counts = useCounts();

  return (
    <Columns>
      <Stack gap={4}>
        <Card title="About">
          <Box maxW="75ch" lineHeight={1.6}>
            {description ? (
              <RichText html={description} />
            ) : (
              <Text color="muted">
                {verified || canView
                  ? 'This group has not described itself yet.'
                  : 'Its description, platforms and datasets show here once a site admin has verified this group.'}
              </Text>
            )}
          </Box>
          {url && SAFE_LINK.test(url) && <Website url={url} />}
        </Card>
        {group.media.length > 0 && <Gallery group={group} />}
      </Stack>

      <Card title="At a Glance">
        <Flex as="ul" gap={2}>
          {counts.map(({ noun, label, of }) => (
            <chakra.li key={noun} flex={1}>
              <Link
                to={links.group(id, `${noun}s`)}
                variant="plain"
                display="block"
                layerStyle="tile"
                p={3}
                _hover={{ bg: 'tint' }}
              >
                <Text textStyle="readingLarge">{of(group) ?? '–'}</Text>{' '}
                <Text textStyle="caption" color="muted">
                  {of(group) === 1 ? label.slice(0, -1) : label}
                </Text>
              </Link>
            </chakra.li>
          ))}
        </Flex>
        <CountsFailure counts={counts} />
        <Waters group={group} />
      </Card>
    </Columns>
  );
}
