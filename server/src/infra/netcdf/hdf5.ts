import { Dataset as Hdf5Dataset, File, ready } from 'h5wasm/node';
import { variableOf, type OpenFile, type Slice, type VariableInfo } from './dataset';

/** The others, such as the references between dimensions, are of no use here. */
const ATTRIBUTES = [
  'units',
  'positive',
  'standard_name',
  'scale_factor',
  'add_offset',
  '_FillValue',
  'missing_value',
];

/** A dimension with no coordinates is stored as an empty variable, which its name marks. */
const NOT_A_VARIABLE = /^This is a netCDF dimension but not/;

function describe(dataset: Hdf5Dataset): VariableInfo {
  const { attrs } = dataset;
  const attributes = ATTRIBUTES.filter((name) => name in attrs).map((name) => [
    name,
    [attrs[name]?.json_value].flat()[0],
  ]);

  return { shape: dataset.shape ?? [], attributes: Object.fromEntries(attributes) };
}

function readSlice(dataset: Hdf5Dataset, { name, spans }: Slice): Float64Array {
  try {
    const values = dataset.slice(
      spans.map(({ start, count, stride = 1 }) => [
        start,
        start + (count - 1) * stride + 1,
        stride,
      ]),
    );

    return Float64Array.from(values as ArrayLike<number | bigint>, Number);
  } catch (cause) {
    throw new Error(`its variable ${name} is damaged, or compressed in an unknown way`, { cause });
  }
}

/** NetCDF 4, which is HDF5. The library is 4 MB of WebAssembly, so only workers import this. */
export async function openHdf5(path: string): Promise<OpenFile> {
  // Otherwise a failed read is printed, and gives zeros.
  (await ready).activate_throwing_error_handler();

  try {
    const file = new File(path, 'r');
    const datasets = new Map<string, Hdf5Dataset>();

    for (const name of file.keys()) {
      const entry = file.get(name);

      if (entry instanceof Hdf5Dataset && !NOT_A_VARIABLE.test(String(entry.attrs.NAME?.value))) {
        datasets.set(name, entry);
      }
    }

    return {
      variables: new Map([...datasets].map(([name, dataset]) => [name, describe(dataset)])),
      read: async (slices) =>
        slices.map((slice) => readSlice(variableOf({ variables: datasets }, slice.name), slice)),
      close: () => void file.close(),
    };
  } catch (cause) {
    throw new Error('it is damaged or cut short, as after a broken download', { cause });
  }
}
