import { groupMediaUrl, groupQuery } from '@tern/shared/api';
import type { GroupVerification } from '@tern/shared/contract';
import { HOUR_SECONDS, links } from '@tern/shared/domain';
import { useClock, useQuery } from '@tern/shared/runtime';
import { Box, Flex, Grid, Link, Notice, Stack, Text, chakra } from '@tern/shared/ui';
import { RichText } from '@tern/shared/ui/rich-text';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Loaded } from '../parts/loaded';
import { RowNote, Status } from '../parts/rows';
import { useTimeText } from '../parts/use-time-text';
import { holdings } from './holdings';

/** What the creation wizard promises. */
const ANSWER_WITHIN_SECONDS = 48 * HOUR_SECONDS;

function Pictures({ group }: { group: GroupVerification }): ReactElement {
  return (
    <Loaded name="The pictures" call={useQuery(groupQuery(group.organization_id))}>
      {({ media }) => (
        <Flex flexWrap="wrap" gap={2} _empty={{ display: 'none' }}>
          {media.map(({ media_id, file }, index) => (
            <a key={media_id} href={groupMediaUrl(file)} target="_blank" rel="noreferrer">
              <chakra.img
                src={groupMediaUrl(file, 'thumbnail')}
                alt={`Picture ${index + 1} of ${group.name}`}
                boxSize="88px"
                objectFit="cover"
                borderRadius="control"
              />
            </a>
          ))}
        </Flex>
      )}
    </Loaded>
  );
}

function Application({ group }: { group: GroupVerification }): ReactElement {
  const { application, admins, url, note } = group;
  const facts = {
    Applicant: application?.applicant,
    Position: application?.position,
    Years: application?.years?.toString(),
    Phone: application?.phone,
    Purpose: application?.purpose,
    Website: url,
    Admins: admins.map(({ name, email }) => [...new Set([name, email])].join(' · ')).join('\n'),
    Holds: holdings(group),
    'Last answer': note,
  };

  return (
    <Grid
      as="dl"
      gridTemplateColumns="auto minmax(0, 1fr)"
      alignContent="start"
      columnGap={5}
      rowGap={1.5}
      p={4}
      bg="paper"
      borderRadius="control"
      textStyle="small"
    >
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <Fragment key={name}>
            <chakra.dt color="muted" whiteSpace="nowrap">
              {name}
            </chakra.dt>
            <chakra.dd fontWeight={600} whiteSpace="pre-line">
              {value}
            </chakra.dd>
          </Fragment>
        ))}
    </Grid>
  );
}

export interface RequestCardProps {
  group: GroupVerification;
  warning?: string;
  /** The buttons that answer it. */
  children: ReactNode;
}

export function RequestCard({ group, warning, children }: RequestCardProps): ReactElement {
  const askedAt = group.requested_at ?? group.created_at;
  const isLate = useClock().nowSeconds - Date.parse(askedAt) / 1000 > ANSWER_WITHIN_SECONDS;
  const time = useTimeText();

  return (
    <Grid
      as="article"
      aria-label={group.name}
      layerStyle="card"
      gridTemplateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
      gridTemplateRows={{ md: '1fr auto' }}
      columnGap={6}
      rowGap={4}
      p={{ base: 4, md: 5 }}
      overflowWrap="anywhere"
    >
      <Stack gap={3}>
        <Box>
          <chakra.h3 textStyle="cardTitle">
            <Link to={links.group(group.organization_id)}>{group.name}</Link>
          </chakra.h3>
          <RowNote mt={1}>Asked {time.dated(askedAt)}</RowNote>
        </Box>
        {isLate && <Status color="recovered">Waiting for over 48 hours</Status>}
        {warning && <Notice>{warning}</Notice>}
        {group.description ? (
          <RichText html={group.description} />
        ) : (
          <Text color="muted">It has no description.</Text>
        )}
        <Pictures group={group} />
      </Stack>
      <Grid gridRow={{ md: 'span 2' }}>
        <Application group={group} />
      </Grid>
      <Flex gap={2}>{children}</Flex>
    </Grid>
  );
}
