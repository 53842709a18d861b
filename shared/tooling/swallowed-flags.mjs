const FLAGS = ['demo', 'live', 'empty', 'feeds', 'port', 'host', 'data', 'brand'];

/** npm keeps any flag that comes before `--`, so `npm start --live` would quietly run the demo. */
export function describeSwallowedFlags(environment) {
  const swallowed = FLAGS.filter((name) => environment[`npm_config_${name}`] !== undefined);
  if (swallowed.length === 0) return undefined;

  const flags = swallowed.map((name) => `--${name}`).join(' and ');
  return `npm kept ${flags} for itself. Put -- before Tern's flags, as in: npm start -- --empty --port 9000`;
}
