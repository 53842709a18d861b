import { STATUS_CODES } from 'node:http';
import { HttpProblem } from '../../infra/errors';

// Clients match on these words, which are ERDDAP's own.

export function queryError(cause: string): HttpProblem {
  return new HttpProblem(400, `Query error: ${cause}`);
}

export function noResults(cause = 'nRows = 0'): HttpProblem {
  return new HttpProblem(404, `Your query produced no matching results. (${cause})`);
}

export function unknownDataset(datasetId: string): HttpProblem {
  return new HttpProblem(404, `Currently unknown datasetID=${datasetId}`);
}

export function tooMuchData(cause: string): HttpProblem {
  return new HttpProblem(
    413,
    `Your query produced too much data.  Try to request less data. (${cause})`,
  );
}

export function errorText({ status, detail }: HttpProblem): string {
  const message = JSON.stringify(`${STATUS_CODES[status] ?? 'Error'}: ${detail}`);

  return `Error {\n    code=${status};\n    message=${message};\n}\n`;
}
