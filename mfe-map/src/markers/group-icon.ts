import { apiUrl } from '@tern/shared/runtime';
import type { Pin } from '@tern/shared/scene';

export function groupIconUrl({ platform }: Pin): string | undefined {
  return platform.marker_icon && apiUrl(`v1/marker-icons/${platform.marker_icon}`);
}
