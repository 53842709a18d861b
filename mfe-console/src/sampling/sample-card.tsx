import { formatMoment, formatPercent, links, type OmicsKind } from '@tern/shared/domain';
import { FlagBadge, Swatch } from '@tern/shared/platform';
import { usePreferences } from '@tern/shared/runtime';
import type { Platform } from '@tern/shared/scene';
import { Box, Flex, Link, Span, Stack, Text, chakra } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { sampleFacts, type Bar } from './bars';

export interface SampleCardProps {
  platform: Platform;
  bar: Bar;
  kind: OmicsKind;
}

const TABLE = {
  '& th, & td': { py: '3px', textAlign: 'right', whiteSpace: 'nowrap' },
  '& td': { pl: 2, fontVariantNumeric: 'tabular-nums' },
  '& th:first-of-type': { textAlign: 'left', whiteSpace: 'normal' },
  '& thead th': { color: 'muted', fontWeight: 500, pl: 2, _first: { pl: 0 } },
  '& tbody tr': { borderTop: 'divider' },
} as const;

/** The selected sample: how it was taken, and all that was found in it. */
export function SampleCard({ platform, bar, kind }: SampleCardProps): ReactElement {
  const { timeZone, system } = usePreferences();
  const { platform_id, obs_dataset_id, collectionStatus } = platform;
  const hasAmounts = bar.findings.some(({ amount }) => amount);

  return (
    <Stack as="section" aria-label="Selected sample" layerStyle="card" gap={3} p={4} minW={0}>
      <Box>
        <Text textStyle="eyebrow" color="muted">
          Selected sample
        </Text>
        <chakra.h2 textStyle="cardTitle" mt={0.5}>
          {formatMoment(bar.sample, timeZone)}
        </chakra.h2>
      </Box>

      <Flex
        as="dl"
        justifyContent="space-between"
        gap={2}
        px={3}
        py={2}
        bg="paper"
        borderRadius="control"
      >
        {sampleFacts(bar.sample, system).map(([name, value]) => (
          <div key={name}>
            <chakra.dt textStyle="fine" color="muted">
              {name}
            </chakra.dt>
            <chakra.dd textStyle="label">{value}</chakra.dd>
          </div>
        ))}
      </Flex>

      {bar.findings.length === 0 ? (
        <Text color="muted">No {kind}s were detected.</Text>
      ) : (
        <chakra.table w="full" textStyle="caption" css={TABLE}>
          <thead>
            <tr>
              <th>{kind === 'toxin' ? 'Toxin' : 'Organism'}</th>
              <th>Share</th>
              {hasAmounts && <th>{kind === 'toxin' ? 'Concentration' : 'Count'}</th>}
            </tr>
          </thead>
          <tbody>
            {bar.findings.map(({ name, label, color, percent, amount, result }) => (
              <tr key={name}>
                <th scope="row">
                  <Flex alignItems="center" columnGap={2}>
                    <Swatch color={color} />
                    <Link
                      variant="plain"
                      color="primary"
                      fontWeight={600}
                      _hover={{ textDecoration: 'underline' }}
                      to={links.sampleParameter(platform_id, obs_dataset_id, result.parameter_id, {
                        collectionStatus,
                      })}
                    >
                      {label}
                    </Link>
                    <FlagBadge flag={result.qartod} />
                  </Flex>
                </th>
                <td>
                  <Span fontWeight={700}>{percent === null ? '–' : formatPercent(percent)}</Span>
                </td>
                {hasAmounts && <chakra.td color="muted">{amount ?? '–'}</chakra.td>}
              </tr>
            ))}
          </tbody>
        </chakra.table>
      )}
    </Stack>
  );
}
