import { STATUS_LABELS, type PlatformStatus } from '@tern/shared/domain';
import { FIXED_COLORS, Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';

const { suspectInk, card } = FIXED_COLORS;

// Each status has a shape of its own, so that none is told by colour alone.
const SHAPES: Record<PlatformStatus, ReactElement> = {
  active: <circle cx="7" cy="7" r="5" />,
  unavailable: (
    <path d="M7 1 13 7 7 13 1 7Z" stroke={suspectInk} strokeWidth="1.2" strokeLinejoin="round" />
  ),
  recovered: (
    <>
      <rect x="1.5" y="1.5" width="11" height="11" rx="2" />
      <path d="M4.3 7h5.4" stroke={card} strokeWidth="1.8" />
    </>
  ),
  inactive: (
    <>
      <path d="M7 1.4 13 12.2H1Z" stroke="currentColor" strokeLinejoin="round" />
      <path d="M7 5v3.6M7 9.8v1.4" stroke={card} strokeWidth="1.5" />
    </>
  ),
  decommissioned: (
    <path d="m3 3 8 8m0-8-8 8" stroke="currentColor" strokeWidth="2.2" strokeLinecap="round" />
  ),
  sampling: <path d="M7 1C9 4 11.5 6 11.5 8.7a4.5 4.5 0 0 1-9 0C2.5 6 5 4 7 1Z" />,
};

export function StatusIcon({
  status,
  size = 14,
  color = `var(--tern-colors-marker-${status})`,
}: {
  status: PlatformStatus;
  size?: number;
  /** The brand's colour for the status, unless it is given. */
  color?: string;
}): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 14 14"
      width={size}
      height={size}
      fill="currentColor"
      style={{ flexShrink: 0, color }}
    >
      {SHAPES[status]}
    </svg>
  );
}

export function StatusBadge({ status }: { status: PlatformStatus }): ReactElement {
  return (
    <Span display="inline-flex" alignItems="center" gap={1.5} whiteSpace="nowrap">
      <StatusIcon status={status} />
      {STATUS_LABELS[status]}
    </Span>
  );
}
