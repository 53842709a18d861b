/** An answer that the caller should read. It is sent as `application/problem+json`. */
export class HttpProblem extends Error {
  constructor(
    readonly status: number,
    /** Names the field or line, and the cause. */
    readonly detail: string,
    /** More members of the reply, such as `msg`. */
    readonly extensions: Record<string, unknown> = {},
  ) {
    super(detail);
  }
}

/** The `code` of a system error (`ENOENT`) or a PostgreSQL one (`23505`). */
export function errorCode(error: unknown): string | undefined {
  const hasCode = typeof error === 'object' && error !== null && 'code' in error;

  return hasCode && typeof error.code === 'string' ? error.code : undefined;
}

/** An error's cause, on one line. A failed connection to several addresses has only a code. */
export function errorMessage(error: unknown): string {
  const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
  const message = String(hasMessage ? error.message : error) || (errorCode(error) ?? 'unknown');

  return message.replace(/\s+/g, ' ').trim();
}
