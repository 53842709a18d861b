import { tabledapQuery, type Selection } from './choices';

const quote = (value: string | number): string => JSON.stringify(value);

/** Code that fetches a selection, by the name of the tool. */
export function codeSamples(root: string, id: string, selection: Selection): [string, string][] {
  const { variables, constraints } = selection;
  const url = `${root}/tabledap/${id}.csvp?${tabledapQuery(selection)}`;
  const names = variables.map(quote).join(', ');
  const pairs = constraints.map(([test, value]) => `${quote(test)}: ${quote(value)}`);
  const tests = constraints.map((constraint) => `, ${quote(constraint.join(''))}`);

  const pandas = `import pandas as pd

url = ${quote(url)}
df = pd.read_csv(url, parse_dates=["time (UTC)"])`;

  const erddapy = `from erddapy import ERDDAP

e = ERDDAP(server=${quote(root)}, protocol="tabledap")
e.dataset_id = ${quote(id)}
e.variables = [${names}]
e.constraints = {${pairs.join(', ')}}
df = e.to_pandas()`;

  const rerddap = `library(rerddap)

df <- tabledap(${quote(id)}${tests.join('')},
  fields = c(${names}),
  url = ${quote(`${root}/`)})`;

  return Object.entries({ pandas, erddapy, rerddap });
}
