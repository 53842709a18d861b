import type { GroupVerification } from '@tern/shared/contract';
import { countOf } from '../parts/count-of';

export function holdings({ platform_count, dataset_count }: GroupVerification): string {
  const held = [
    platform_count > 0 && countOf(platform_count, 'platform'),
    dataset_count > 0 && countOf(dataset_count, 'dataset'),
  ];

  return held.filter(Boolean).join(' and ') || 'no platforms or datasets';
}
