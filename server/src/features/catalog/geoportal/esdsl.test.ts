import fc from 'fast-check';
import { HttpProblem } from '../../../infra/errors';
import { readEsdsl } from './esdsl';

const KEYS = [
  'query',
  'sort',
  'bool',
  'must',
  'must_not',
  'should',
  'term',
  'terms',
  'exists',
  'field',
  'match_all',
  'query_string',
  'kind_s',
  'sys_modified_dt',
  'order',
  'constructor',
];

test('any request is either read, or refused with a 400 that names esdsl', () => {
  const requests = fc.anything({ key: fc.constantFrom(...KEYS), maxKeys: 2, maxDepth: 6 });

  fc.assert(
    fc.property(requests, fc.constantFrom('query', 'sort'), (value, key) => {
      try {
        readEsdsl(JSON.stringify({ [key]: value }));
      } catch (error) {
        expect(error).toBeInstanceOf(HttpProblem);
        expect(error).toMatchObject({ status: 400, detail: expect.stringMatching(/^esdsl: /) });
      }
    }),
    { numRuns: 500 },
  );
});
