import type { OutboxMessage } from '@tern/shared/contract';
import { privateQuery, type ApiQuery } from '@tern/shared/runtime';

/** It needs no sign-in. It is private because it holds codes, which must never be stored. */
export function outboxQuery(): ApiQuery<OutboxMessage[]> {
  return privateQuery('v1/outbox');
}
