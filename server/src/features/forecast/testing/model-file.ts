import type { TestFile, TestVariable } from '../../../infra/netcdf/testing/write';

/** West, south, east and north. */
export const BOXES = {
  leofs: [-81.6, 42, -81.2, 42.3],
  lmhofs: [-85.1, 45.75, -84.35, 45.85],
  atlantic: [-60, 42, -59.6, 42.3],
};

const SIDE = 7;
const ORIGIN = Date.UTC(2015, 0, 1) / 1000;

export interface ModelFileOptions {
  times: number[];
  box?: number[];
  /** At the box's south-west corner. It rises 4 °C to the east side, and 2 °C to the north. */
  celsius?: number;
  hasWind?: boolean;
}

/**
 * A small fields file, laid out as NOAA's are, but with the surface as its second layer. There the
 * water flows east at 0.32 m/s, and the wind blows from the north at 8.5 m/s. It is 10 m deep in
 * the west, and 30 m in the east.
 */
export function modelFile({
  times,
  box = BOXES.leofs,
  celsius = 10,
  hasWind = true,
}: ModelFileOptions): TestFile {
  const [west, south, east, north] = box;
  const nodes = Array.from({ length: SIDE ** 2 }, (_, at) => ({
    x: (at % SIDE) / (SIDE - 1),
    y: Math.floor(at / SIDE) / (SIDE - 1),
  }));
  const triangles = nodes.flatMap(({ x, y }, at) =>
    x < 1 && y < 1
      ? [
          [at, at + 1, at + SIDE],
          [at + 1, at + SIDE + 1, at + SIDE],
        ]
      : [],
  );

  const onNodes = (value: (node: (typeof nodes)[number]) => number): TestVariable => ({
    dimensions: ['node'],
    values: nodes.map(value),
  });
  const flow = (...layers: number[]): TestVariable => ({
    dimensions: layers.length > 1 ? ['time', 'siglay', 'nele'] : ['time', 'nele'],
    attributes: { units: layers.length > 1 ? 'meters s-1' : '(m/s)' },
    values: times.flatMap(() => layers.flatMap((speed) => triangles.map(() => speed))),
  });

  return {
    dimensions: {
      time: times.length,
      siglay: 2,
      node: nodes.length,
      nele: triangles.length,
      three: 3,
    },
    variables: {
      lon: onNodes(({ x }) => 360 + west + x * (east - west)),
      lat: onNodes(({ y }) => south + y * (north - south)),
      h: onNodes(({ x }) => 10 + 20 * x),
      nv: {
        type: 'int',
        dimensions: ['three', 'nele'],
        values: [0, 1, 2].flatMap((corner) => triangles.map((one) => one[corner] + 1)),
      },
      siglay: {
        dimensions: ['siglay', 'node'],
        values: [-0.9, -0.025].flatMap((sigma) => nodes.map(() => sigma)),
      },
      time: {
        dimensions: ['time'],
        attributes: { units: 'days since 2015-01-01 00:00:00' },
        values: times.map((time) => (time - ORIGIN) / 86_400),
      },
      u: flow(-0.1, 0.32),
      v: flow(0.1, 0),
      temp: {
        dimensions: ['time', 'siglay', 'node'],
        attributes: { units: 'degrees_C' },
        values: times.flatMap(() => [
          ...nodes.map(() => 4),
          ...nodes.map(({ x, y }) => celsius + 4 * x + 2 * y),
        ]),
      },
      ...(hasWind && { uwind_speed: flow(0), vwind_speed: flow(-8.5) }),
    },
  };
}
