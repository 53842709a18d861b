// Writes the TestFile on standard input to the path given, with its variables compressed.
import { json } from 'node:stream/consumers';
import { File, ready } from 'h5wasm/node';

const ARRAYS = { short: Int16Array, int: Int32Array, float: Float32Array, double: Float64Array };
const { dimensions, variables } = await json(process.stdin);

await ready;
const file = new File(process.argv[2], 'w');

for (const [name, { type = 'float', attributes = {}, ...variable }] of Object.entries(variables)) {
  const shape = variable.dimensions.map((one) => dimensions[one]);
  const data = ARRAYS[type].from(variable.values);
  const dataset = file.create_dataset({ name, data, shape, chunks: shape, compression: 'gzip' });

  for (const [key, value] of Object.entries(attributes)) dataset.create_attribute(key, value);
}
file.close();
