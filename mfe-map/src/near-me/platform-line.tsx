import { STATUS_LABELS, platformTypeLabel, type PlatformStatus } from '@tern/shared/domain';
import { StatusIcon } from '@tern/shared/platform';
import { usePreferences } from '@tern/shared/runtime';
import { Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import { formatOffset } from './distance';
import type { Nearby } from './nearest';

/** A platform's name, state and distance, as the contents of a row. */
export function PlatformLine({
  platform,
  offset,
  status,
}: Nearby & { status: PlatformStatus }): ReactElement {
  const { system } = usePreferences();
  const facts = new Set([STATUS_LABELS[status], platformTypeLabel(platform.platform_type)]);

  return (
    <>
      <Span flex={1} minW={0} textAlign="start">
        <Span display="block" textStyle="label" overflowWrap="anywhere">
          {platform.platform_name}
        </Span>
        <Span display="flex" alignItems="center" gap={1} textStyle="fine" color="muted">
          <StatusIcon status={status} size={12} />
          {[...facts].join(' · ')}
        </Span>
      </Span>
      <Span textStyle="caption" fontWeight={600} whiteSpace="nowrap">
        {formatOffset(offset, system)}
      </Span>
    </>
  );
}
