import { readUnpacked, variableOf, wholeOf, type Dataset } from '../../../infra/netcdf/dataset';

/** A model's triangles. */
export interface Mesh {
  /** For each node: degrees east from -180, degrees north, and metres of water. */
  longitudes: Float64Array;
  latitudes: Float64Array;
  depths: Float64Array;
  /** Each triangle's three nodes, one triangle after another, counted from 0. */
  corners: Uint32Array;
}

export interface MeshSize {
  nodes: number;
  triangles: number;
}

export function sizeOfMesh(mesh: Mesh): MeshSize {
  return { nodes: mesh.longitudes.length, triangles: mesh.corners.length / 3 };
}

export function meshSizeIn(dataset: Dataset): MeshSize {
  const nv = dataset.variables.get('nv')?.shape;

  if (nv?.length !== 2 || nv[0] !== 3) {
    throw new Error("it has no triangles, nv(three, nele). It must be a lake model's fields file");
  }
  return { nodes: variableOf(dataset, 'lon').shape[0] ?? 0, triangles: nv[1] ?? 0 };
}

export async function readMesh(dataset: Dataset): Promise<Mesh> {
  const { nodes, triangles } = meshSizeIn(dataset);
  const names = ['lon', 'lat', 'nv', ...(dataset.variables.has('h') ? ['h'] : [])];
  const slices = names.map((name) => wholeOf(dataset, name));
  const [lon, latitudes, nv, depths = new Float64Array(nodes).fill(NaN)] = await readUnpacked(
    dataset,
    slices,
  );

  if (!lon || !nv || !latitudes || [lon, latitudes, depths].some((one) => one.length !== nodes)) {
    throw new Error('its lon, lat and h are not all on the same nodes');
  }
  if (!nv.every((node) => Number.isInteger(node) && node >= 1 && node <= nodes)) {
    throw new Error(`its nv names a node that is not from 1 to ${nodes}`);
  }

  return {
    longitudes: lon.map((degrees) => (degrees > 180 ? degrees - 360 : degrees)),
    latitudes,
    depths,
    corners: new Uint32Array(3 * triangles).map(
      (_, at) => (nv[(at % 3) * triangles + Math.floor(at / 3)] ?? 1) - 1,
    ),
  };
}
