import { organizationsQuery } from '@tern/shared/api';
import type { PlatformMarker } from '@tern/shared/contract';
import {
  decimalDegrees,
  links,
  platformStatus,
  platformTypeLabel,
  waterName,
} from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { useClock, useQuery } from '@tern/shared/runtime';
import { Button, Flex, Link, Span, Text, chakra } from '@tern/shared/ui';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Placeholder } from '../page/placeholder';
import { ParameterLine } from './parameter-line';
import type { ParameterRow } from './parameters';
import { FactRow, Section, TABLE } from './table-parts';

function PlatformHeading({
  platform,
  onRemove,
}: {
  platform: PlatformMarker;
  onRemove: () => void;
}): ReactElement {
  return (
    <chakra.th
      scope="col"
      pt={{ base: 1, md: 2 }}
      pb={{ base: 2, md: 3 }}
      borderLeft={{ lg: 'divider' }}
    >
      <Flex alignItems="center" justifyContent="space-between">
        <Text textStyle="eyebrow" color="muted" letterSpacing={{ base: 0, md: '0.06em' }} truncate>
          {platform.org_platform_id}
        </Text>
        <Button
          variant="ghost"
          shape="icon"
          color="muted"
          my={-1.5}
          ml={{ base: -3, md: 0 }}
          mr={-3}
          aria-label={`Remove ${platform.platform_name}`}
          title="Remove from the comparison"
          onClick={onRemove}
        >
          <X size={16} />
        </Button>
      </Flex>
      <Link
        to={links.platform(platform.obs_dataset_id)}
        variant="plain"
        position="relative"
        fontFamily="heading"
        fontWeight={600}
        fontSize={{ base: '16px', md: '20px' }}
        lineHeight={1.15}
        lineClamp={3}
        _hover={{ textDecoration: 'underline' }}
      >
        {platform.platform_name}
      </Link>
    </chakra.th>
  );
}

function Owner({ organizationId }: { organizationId: number }): ReactElement {
  const { data, error } = useQuery(organizationsQuery());
  if (!data && !error) return <Placeholder h={5} w="60%" />;

  const owner = data?.find(({ organization_id }) => organization_id === organizationId);
  return owner ? <>{owner.name}</> : <Span color="muted">Could not be loaded</Span>;
}

interface ComparisonTableProps {
  platforms: readonly PlatformMarker[];
  rows: readonly ParameterRow[];
  onChart: (standardName: string) => void;
  onRemove: (platform: PlatformMarker) => void;
}

export function ComparisonTable(props: ComparisonTableProps): ReactElement {
  const { platforms, rows, onChart, onRemove } = props;
  const clock = useClock();
  const platformCount = platforms.length;

  return (
    <chakra.table
      aria-label="Comparison"
      layerStyle="card"
      textStyle="small"
      fontVariantNumeric="tabular-nums"
      css={{ ...TABLE, '--platforms': String(platformCount) }}
    >
      <thead>
        <tr>
          <chakra.th
            scope="col"
            lgDown={{ srOnly: true }}
            alignContent="end"
            pb={3}
            textStyle="label"
            color="muted"
          >
            Platform
          </chakra.th>
          {platforms.map((platform) => (
            <PlatformHeading
              key={platform.obs_dataset_id}
              platform={platform}
              onRemove={() => onRemove(platform)}
            />
          ))}
        </tr>
      </thead>

      <Section title="Quick Facts" platformCount={platformCount}>
        <FactRow name="Status" platforms={platforms}>
          {(platform) => (
            <Flex css={{ '& > span': { whiteSpace: 'normal' } }}>
              <StatusBadge status={platformStatus(platform, clock)} />
            </Flex>
          )}
        </FactRow>
        <FactRow name="Platform Type" platforms={platforms}>
          {({ platform_type }) => platformTypeLabel(platform_type)}
        </FactRow>
        <FactRow name="Owner" platforms={platforms}>
          {({ organization_id }) => <Owner organizationId={organization_id} />}
        </FactRow>
      </Section>

      {rows.length > 0 && (
        <Section title="Data" platformCount={platformCount}>
          {rows.map((row) => (
            <ParameterLine
              key={row.standardName}
              row={row}
              onChart={() => onChart(row.standardName)}
            />
          ))}
        </Section>
      )}

      <Section title="Information" platformCount={platformCount}>
        <FactRow name="Lake" platforms={platforms}>
          {({ body_of_water }) => (
            <Span textStyle="lake" fontSize="16px">
              {waterName(body_of_water)}
            </Span>
          )}
        </FactRow>
        <FactRow name="Location" platforms={platforms}>
          {(platform) => (
            <Link to={links.map({ platform: platform.org_platform_id })} title="View in Map">
              {decimalDegrees(platform)}
            </Link>
          )}
        </FactRow>
      </Section>
    </chakra.table>
  );
}
