import { STATUS_LABELS, type PlatformStatus } from '@tern/shared/domain';
import { STATUS_SHAPES, STATUS_SHAPE_SIZE } from '@tern/shared/scene';
import { Span } from '@tern/shared/ui';
import type { ReactElement } from 'react';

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
      viewBox={`0 0 ${STATUS_SHAPE_SIZE} ${STATUS_SHAPE_SIZE}`}
      strokeLinejoin="round"
      width={size}
      height={size}
      fill="currentColor"
      style={{ flexShrink: 0, color }}
    >
      {STATUS_SHAPES[status].map((part) => (
        <path key={part.d} {...part} />
      ))}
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
