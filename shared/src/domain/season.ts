const APRIL = 3;

/** The UTC day on which the season began: March 1 of this year, or of last year before April. */
export function seasonStart(nowSeconds: number): string {
  const now = new Date(nowSeconds * 1000);

  return `${now.getUTCFullYear() - (now.getUTCMonth() < APRIL ? 1 : 0)}-03-01`;
}
