import { Flex } from '@tern/shared/ui';
import { Bell, BellRing, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

export const TONES = {
  quiet: { Icon: Bell, color: 'primary', bg: 'tint' },
  danger: { Icon: BellRing, color: 'fail', bg: 'fail/10' },
  warning: { Icon: TriangleAlert, color: 'suspectInk', bg: 'suspectTint' },
  clear: { Icon: CircleCheck, color: 'pass', bg: 'pass/10' },
};
export type Tone = keyof typeof TONES;

export function ToneIcon({ tone }: { tone: Tone }): ReactElement {
  const { Icon, ...colors } = TONES[tone];

  return (
    <Flex
      alignItems="center"
      justifyContent="center"
      flexShrink={0}
      boxSize={9}
      borderRadius="full"
      {...colors}
    >
      <Icon size={18} />
    </Flex>
  );
}
