import { importQuery, type ImportQuery } from '@tern/shared/contract';
import { HttpProblem } from '../../infra/errors';
import { checkSettings } from './settings';

/** The query, with the mapping that came before the file: a wide file's is too long for a URL. */
export function withLeadingMapping(query: ImportQuery, head: Buffer): ImportQuery {
  const { mappingBytes } = query;

  if (mappingBytes === undefined) return query;
  if (query.mapping) throw new HttpProblem(400, 'Give mapping or mappingBytes, not both.');
  if (head.length < mappingBytes) {
    throw new HttpProblem(422, 'mappingBytes: is more than the whole body');
  }

  const { data: mapping, error } = importQuery.shape.mapping.safeParse(head.toString());
  const [issue] = error?.issues ?? [];

  if (issue) {
    throw new HttpProblem(422, `${['mapping', ...issue.path].join('.')}: ${issue.message}`);
  }
  checkSettings({ mapping });
  return { ...query, mapping };
}
