import type { LoggedChange, LoggedChanges, SentencePart } from '@tern/shared/contract';
import { CHANGE_KINDS, counted, type ChangeKind } from '@tern/shared/domain';
import { SearchField, useAddressState } from '@tern/shared/page';
import { Box, Grid, Link, Span, Text, chakra } from '@tern/shared/ui';
import { Select } from '@tern/shared/ui/fields';
import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { Loaded } from '../parts/loaded';
import { PagedRows } from '../parts/paged-rows';
import { RowNote } from '../parts/rows';
import { SectionHead } from '../parts/section-head';
import { useServedList } from '../parts/use-served-list';
import { useTimeText } from '../parts/use-time-text';

const KIND_LABELS: Record<ChangeKind, string> = {
  groups: 'Groups',
  members: 'Members',
  platforms: 'Platforms',
  parameters: 'Parameters',
  datasets: 'Datasets',
  imports: 'Imports',
  keys: 'Ingest keys',
  announcements: 'Announcements',
  roles: 'Users and roles',
  feeds: 'Feeds',
  businesses: 'Businesses',
  ice: 'Ice reports',
  other: 'Other',
};

function Part({ text, is_name, to }: SentencePart): ReactElement {
  return to ? <Link to={to}>{text}</Link> : <Span fontWeight={is_name ? 600 : 400}>{text}</Span>;
}

function Entry({ change }: { change: LoggedChange }): ReactElement {
  const { made_at, actor, parts, details, kind } = change;

  return (
    <Grid
      as="li"
      gridTemplateColumns={{ base: 'minmax(0, 1fr)', md: '190px minmax(0, 1fr) 130px' }}
      alignItems="baseline"
      columnGap={4}
      px={{ base: 4, md: 5 }}
      py={2.5}
      _notFirst={{ borderTop: 'divider' }}
    >
      <chakra.time dateTime={made_at} textStyle="caption" color="muted">
        {useTimeText().dated(made_at)}
      </chakra.time>
      <Box overflowWrap="anywhere">
        <Text>
          <chakra.b fontWeight={700}>{actor}</chakra.b>{' '}
          {parts.map((part, index) => (
            <Part key={index} {...part} />
          ))}
        </Text>
        {details.length > 0 && <RowNote>{details.join(' · ')}</RowNote>}
      </Box>
      <RowNote hideBelow="md" textAlign="right">
        {KIND_LABELS[kind]}
      </RowNote>
    </Grid>
  );
}

export function LogSection(): ReactElement {
  const [query] = useAddressState();
  const kind = CHANGE_KINDS.find((one) => one === query.get('kind'));
  const { call, page, search, change } = useServedList<LoggedChanges>('v1/change-log', { kind });
  const { data } = call;

  return (
    <>
      <SectionHead
        title="Change Log"
        hint={
          data
            ? `${counted(data.total, 'change')}. Each is kept for ${counted(data.retention_days, 'day')}.`
            : 'Who changed what.'
        }
      >
        <SearchField
          flex="1 1 auto"
          w="260px"
          label="Search the log"
          placeholder="A person, a platform, a word"
          value={search}
          onSearch={(q) => change({ q: q || null })}
        />
        <Select
          flex="1 0 auto"
          w="auto"
          aria-label="Kind of change"
          value={kind ?? ''}
          onChange={({ target }) => change({ kind: target.value || null })}
        >
          <option value="">All changes</option>
          {CHANGE_KINDS.map((one) => (
            <option key={one} value={one}>
              {KIND_LABELS[one]}
            </option>
          ))}
        </Select>
      </SectionHead>
      <Loaded name="The log" call={call}>
        {() => (
          <PagedRows
            label="Changes"
            nothing={search || kind ? 'No change matches' : 'Nothing has been changed yet'}
            icon={!search && !kind && <History />}
            page={page}
            onChange={change}
          >
            {(one) => <Entry key={one.change_id} change={one} />}
          </PagedRows>
        )}
      </Loaded>
    </>
  );
}
