import { platformMarkersQuery } from '@tern/shared/api';
import type { PlatformMarker } from '@tern/shared/contract';
import {
  formatMomentAge,
  isSampledSite,
  momentIn,
  platformStatus,
  platformTypeLabel,
  searchPlatforms,
  waterName,
} from '@tern/shared/domain';
import { StatusBadge } from '@tern/shared/platform';
import { useClock, useQuery } from '@tern/shared/runtime';
import { Box, Button, EmptyState, Flex, Input, Text } from '@tern/shared/ui';
import { ChevronLeft, ChevronRight, SearchX } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { ChoiceTable, type Column } from './choice-table';

const PAGE_SIZE = 8;
const LABEL = 'Search by platform ID or name';

/** Kept by the dialog, so that Back finds the list as it was left. */
export interface Browsing {
  search: string;
  page: number;
}

export interface PlatformStepProps {
  browsing: Browsing;
  onBrowse: (browsing: Browsing) => void;
  chosen: PlatformMarker | undefined;
  onChoose: (platform: PlatformMarker) => void;
}

export function PlatformStep({
  browsing,
  onBrowse,
  chosen,
  onChoose,
}: PlatformStepProps): ReactElement {
  const clock = useClock();
  const { search } = browsing;

  // The page shows nothing that opens this dialog until it has the platforms.
  const { data: platforms } = useQuery(platformMarkersQuery());
  const found = useMemo(() => searchPlatforms(platforms ?? [], search), [platforms, search]);
  const pageCount = Math.ceil(found.length / PAGE_SIZE);
  const page = Math.min(browsing.page, pageCount);

  const ageOf = (one: PlatformMarker): string =>
    one.last_updated === null
      ? 'Never'
      : formatMomentAge(momentIn(one, one.last_updated), clock.nowSeconds);

  const columns: Column<PlatformMarker>[] = [
    {
      heading: 'ID',
      isWideOnly: true,
      cell: (one) => (
        <Text color="muted" fontWeight={600} maxW="140px" truncate>
          {one.org_platform_id}
        </Text>
      ),
    },
    {
      heading: 'Name',
      cell: (one) => (
        <>
          <Text fontWeight={700} lineHeight={1.25} overflowWrap="anywhere">
            {one.platform_name}
          </Text>
          <Text hideBelow="md" textStyle="lake" color="muted" lineHeight={1.25}>
            {waterName(one.body_of_water)}
          </Text>
          <Text hideFrom="md" textStyle="fine" color="muted">
            {one.org_platform_id} · {platformTypeLabel(one.platform_type)}
          </Text>
        </>
      ),
    },
    { heading: 'Type', isWideOnly: true, cell: (one) => platformTypeLabel(one.platform_type) },
    {
      heading: 'Status',
      cell: (one) => (
        <>
          {isSampledSite(one.platform_type) ? (
            <Text color="muted">Sampled</Text>
          ) : (
            <StatusBadge status={platformStatus(one, clock)} />
          )}
          <Text hideFrom="md" textStyle="fine" color="muted">
            {ageOf(one)}
          </Text>
        </>
      ),
    },
    {
      heading: 'Updated',
      isWideOnly: true,
      cell: (one) => <Text color="muted">{ageOf(one)}</Text>,
    },
  ];

  const turn = (label: string, to: number, icon: ReactElement): ReactElement => (
    <Button
      variant="ghost"
      shape="icon"
      aria-label={label}
      disabled={to < 1 || to > pageCount}
      onClick={() => onBrowse({ search, page: to })}
    >
      {icon}
    </Button>
  );

  return (
    <>
      <Input
        type="search"
        aria-label={LABEL}
        placeholder={LABEL}
        data-autofocus
        flexShrink={0}
        value={search}
        onChange={({ target }) => onBrowse({ search: target.value, page: 1 })}
      />

      {found.length === 0 ? (
        <EmptyState role="status" flex={1} icon={<SearchX />} title="No results" />
      ) : (
        <>
          <Box flex={1} minH={0} overflowY="auto" mx={-2}>
            <ChoiceTable
              label="Platforms"
              columns={columns}
              rows={found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
              idOf={(one) => one.obs_dataset_id}
              nameOf={(one) => `${one.platform_name}, ${one.org_platform_id}`}
              chosenId={chosen?.obs_dataset_id}
              onChoose={onChoose}
            />
          </Box>
          <Flex as="nav" aria-label="Pages" alignItems="center" justifyContent="center" gap={1}>
            {turn('Previous page', page - 1, <ChevronLeft size={18} />)}
            <Text role="status" textStyle="small" color="muted">
              Page {page} of {pageCount}
            </Text>
            {turn('Next page', page + 1, <ChevronRight size={18} />)}
          </Flex>
        </>
      )}
    </>
  );
}
