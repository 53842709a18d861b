function isSame(a: Float64Array, b: Float64Array): boolean {
  const bytesOf = (times: Float64Array): Buffer =>
    Buffer.from(times.buffer, times.byteOffset, times.byteLength);

  return bytesOf(a).equals(bytesOf(b));
}

function addTimes(axis: Float64Array, times: Float64Array): Float64Array {
  // A platform's sensors mostly report together.
  if (axis.length === 0 || isSame(axis, times)) return times;

  const merged = new Float64Array(axis.length + times.length);
  let count = 0;

  for (let held = 0, added = 0; held < axis.length || added < times.length;) {
    const time = Math.min(axis[held] ?? Infinity, times[added] ?? Infinity);

    if (axis[held] === time) held += 1;
    if (times[added] === time) added += 1;
    merged[count++] = time;
  }
  return merged.subarray(0, count);
}

/** The times of several ordered series. A time repeats as often as a profile has depths at it. */
export function sharedAxis(series: readonly Float64Array[]): Float64Array {
  return series.reduce(addTimes, new Float64Array());
}

/** One field of a series, with a NaN wherever the axis has a time that the series lacks. */
export function alignTo(
  axis: Float64Array,
  times: Float64Array,
  field: Float64Array,
): Float64Array {
  if (times.length === axis.length) return field;

  const aligned = new Float64Array(axis.length).fill(NaN);

  for (let place = 0, next = 0; next < times.length && place < axis.length; place += 1) {
    if (times[next] === axis[place]) aligned[place] = field[next++] ?? NaN;
  }
  return aligned;
}
