import type { GroupVerification } from '@tern/shared/contract';
import { counted } from '@tern/shared/domain';

export function holdings({ platform_count, dataset_count }: GroupVerification): string {
  const held = [
    platform_count > 0 && counted(platform_count, 'platform'),
    dataset_count > 0 && counted(dataset_count, 'dataset'),
  ];

  return held.filter(Boolean).join(' and ') || 'no platforms or datasets';
}
