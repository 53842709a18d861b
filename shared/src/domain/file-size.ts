const UNITS = ['bytes', 'kB', 'MB', 'GB', 'TB'];

/** '12.3 kB', or 'about 1.2 MB'. */
export function formatFileSize({
  size_bytes,
  size_is_estimate,
}: {
  size_bytes: number;
  size_is_estimate?: boolean;
}): string {
  const bytes = Number(size_bytes.toPrecision(size_is_estimate ? 2 : 3));
  const step = Math.min(UNITS.length - 1, Math.floor((String(bytes).length - 1) / 3));

  return `${size_is_estimate ? 'about ' : ''}${bytes / 1000 ** step} ${bytes === 1 ? 'byte' : UNITS[step]}`;
}
