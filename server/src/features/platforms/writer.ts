import type { Services } from '../../infra/services';

/** The services, or `{ db: trx, notify }` to join a transaction. The caller checks permission. */
export type Writer = Pick<Services, 'db' | 'notify'>;
