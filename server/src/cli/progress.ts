const EVERY_MS = 2000;

/** Prints a line on standard error now and then, for as long as the work lasts. */
export function withProgress<Result>(line: () => string, work: Promise<Result>): Promise<Result> {
  const timer = setInterval(() => console.error(line()), EVERY_MS);

  return work.finally(() => clearInterval(timer));
}
