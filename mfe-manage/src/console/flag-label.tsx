import { FLAG_LABELS, type Flag } from '@tern/shared/domain';
import { FIXED_COLORS, Span } from '@tern/shared/ui';
import { Circle, CircleCheck, CircleDashed, Diamond, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

const { pass, neutral, suspect, suspectInk, fail } = FIXED_COLORS;

const ICONS: Record<Flag, ReactElement> = {
  1: <CircleCheck size={18} fill={pass} color="white" />,
  2: <Circle size={15} color={neutral} />,
  3: <Diamond size={15} fill={suspect} color={suspectInk} />,
  4: <TriangleAlert size={18} fill={fail} color="white" />,
  9: <CircleDashed size={15} color={neutral} />,
};

/** Each flag has a shape of its own, so that colour is never the only sign. */
export function FlagLabel({ flag }: { flag: Flag }): ReactElement {
  return (
    <Span display="inline-flex" alignItems="center" gap={1.5} whiteSpace="nowrap">
      <Span display="inline-flex" justifyContent="center" w="18px">
        {ICONS[flag]}
      </Span>
      {FLAG_LABELS[flag]}
    </Span>
  );
}
