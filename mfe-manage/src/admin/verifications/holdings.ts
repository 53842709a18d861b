import type { GroupVerification } from '@tern/shared/contract';
import { countOf } from '../parts/count-of';

export function holdings({ platform_count, dataset_count }: GroupVerification): string {
  return `${countOf(platform_count, 'platform')} and ${countOf(dataset_count, 'dataset')}`;
}
