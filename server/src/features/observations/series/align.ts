type Timed = readonly { time: number }[];

function addTimes(axis: readonly number[], series: Timed): number[] {
  const merged: number[] = [];
  let next = 0;

  for (const { time } of series) {
    for (let held = axis[next]; held !== undefined && held < time; held = axis[++next]) {
      merged.push(held);
    }
    if (axis[next] === time) next += 1;
    merged.push(time);
  }
  return merged.concat(axis.slice(next));
}

/** The times of several ordered series. A time repeats as often as a profile has depths at it. */
export function sharedAxis(series: readonly Timed[]): number[] {
  return series.reduce<number[]>(addTimes, []);
}

/** One field of a series, with a null wherever the axis has a time that the series lacks. */
export function alignTo<T extends Timed[number], Field>(
  axis: readonly number[],
  series: readonly T[],
  fieldOf: (reading: T) => Field,
): (Field | null)[] {
  let next = 0;

  return axis.map((time) => {
    const reading = series[next];
    if (reading?.time !== time) return null;

    next += 1;
    return fieldOf(reading);
  });
}
