/** Every ring or line of a GeoJSON geometry. */
export function pathsOf({ coordinates }) {
  const flatten = (part) => (typeof part[0][0] === 'number' ? [part] : part.flatMap(flatten));

  return flatten(coordinates);
}

/** Whole steps of 1/scale: the first point, then each point's offset from the one before. */
export function packPath(path, scale) {
  const packed = [];
  let [lastX, lastY] = [0, 0];

  for (const point of path) {
    const [x, y] = point.map((value) => Math.round(value * scale));

    if (x !== lastX || y !== lastY) packed.push(x - lastX, y - lastY);
    [lastX, lastY] = [x, y];
  }

  return packed;
}
