import { formatDepth } from '@tern/shared/domain';
import { usePreferences } from '@tern/shared/runtime';
import { valueText, type Reading } from '@tern/shared/scene';
import { Box, Flex, Link, Span, Stack, Text, chakra } from '@tern/shared/ui';
import { useId, type ReactElement } from 'react';
import type { OrganismRow } from './organism-rows';
import { PinButton } from './pin-button';
import { FlagBadge, ReadingAge, ReadingValue } from './reading-parts';

function Row({ label, lead, count, to }: OrganismRow & { to: string }): ReactElement {
  const nameId = useId();

  return (
    <chakra.li display="flex" alignItems="center" _notFirst={{ borderTop: 'divider' }}>
      <Link
        to={to}
        variant="plain"
        display="flex"
        flex={1}
        alignItems="center"
        gap={2}
        minW={0}
        pl={3}
        py={1.5}
      >
        <Span flex={1} minW={0} lineHeight={1.25}>
          <Span id={nameId} display="block" textStyle="caption" fontWeight={600}>
            {label}
          </Span>
          {count && (
            <Span display="flex" gap={2} textStyle="fine" color="muted">
              {valueText(count)} {count.unit.symbol}
              <FlagBadge flag={count.qartod} />
            </Span>
          )}
        </Span>
        <FlagBadge flag={lead.qartod} />
        <ReadingValue
          value={lead.value}
          unit={lead.unit}
          qualifier={lead.qualifier}
          textStyle="readingSmall"
        />
      </Link>
      <Flex minW={3}>
        <PinButton reading={lead} aria-describedby={nameId} />
      </Flex>
    </chakra.li>
  );
}

export interface OrganismListProps {
  /** Of one sample. */
  rows: readonly OrganismRow[];
  linkTo: (reading: Reading) => string;
}

export function OrganismList({ rows, linkTo }: OrganismListProps): ReactElement {
  const { system } = usePreferences();
  const sample = rows[0]?.lead;

  return (
    <Stack gap={2}>
      <Flex alignItems="center" gap={3}>
        <chakra.h3 textStyle="eyebrow">Organisms</chakra.h3>
        <Box flex={1} borderTop="divider" />
        {sample && (
          <Text textStyle="fine" color="muted">
            {sample.depthMeters ? `At ${formatDepth(sample.depthMeters, system)} · ` : ''}
            <ReadingAge moment={sample} intervalSeconds={sample.intervalSeconds} />
          </Text>
        )}
      </Flex>
      <chakra.ul layerStyle="tile">
        {rows.map((row) => (
          <Row key={row.label} {...row} to={linkTo(row.lead)} />
        ))}
      </chakra.ul>
    </Stack>
  );
}
