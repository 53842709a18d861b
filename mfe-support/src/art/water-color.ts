import type { Brand } from '@tern/shared/contract';
import { mixColors } from '@tern/shared/domain';

const PRIMARY_DEPTH = 0.7;

/** The brand's own depth ramp: its tint at the shore (0), and its ink at the deepest point (1). */
export function waterColor({ tint, primary, ink }: Brand['colors'], depth: number): string {
  return depth < PRIMARY_DEPTH
    ? mixColors(tint, primary, (depth / PRIMARY_DEPTH) ** 1.4)
    : mixColors(primary, ink, (depth - PRIMARY_DEPTH) / (1 - PRIMARY_DEPTH));
}
