export interface Command {
  title: string;
  note: string;
  text: string;
}

/** For a POSIX shell. `datasetUrl` is the whole address of `v1/obs-datasets/{id}`. */
export function keyCommands(datasetUrl: string, key: string): Command[] {
  const authorization = `-H 'Authorization: Bearer ${key}'`;
  const reading = `{"timestamp": '$(date +%s)', "standard_name": "sea_water_temperature", "value": 18.4, "unit": "degC"}`;

  return [
    {
      title: 'Send a reading',
      note: 'It is stored as a real water temperature, so put in your own value first.',
      text: [
        `curl '${datasetUrl}/obs'`,
        authorization,
        `-H 'Content-Type: application/json'`,
        `-d '{"observations": [${reading}]}'`,
      ].join(' \\\n  '),
    },
    {
      title: 'Send a file',
      note: 'It is read with the time zone and the columns of your last upload.',
      text: [
        `curl '${datasetUrl}/imports?filename=readings.csv'`,
        authorization,
        '--data-binary @readings.csv',
      ].join(' \\\n  '),
    },
  ];
}
