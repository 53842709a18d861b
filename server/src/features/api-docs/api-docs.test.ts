import { createTestApp, type TestApp } from '../../testing';
import { markup } from '../../infra/http';
import type { ApiDocument } from './page';

let t: TestApp;
let document: ApiDocument;

beforeAll(async () => {
  t = await createTestApp();
  document = (await t.get('/api/openapi.json')).json();
});
afterAll(() => t.close());

it('describes each call, with its callers, its reply and its errors', () => {
  expect(document.paths['/api/v1/obs-datasets/{id}/obs']?.post).toMatchObject({
    'x-access': "The owning group's contributors and admins, and the platform's ingest keys",
    security: [{ bearer: [] }],
  });

  for (const operation of Object.values(document.paths).flatMap(Object.values)) {
    expect(operation).toMatchObject({ summary: expect.any(String), tags: [expect.any(String)] });
    expect(Object.keys(operation.responses)).toEqual([expect.stringMatching(/^20/), 'default']);
    expect(
      operation.responses.default.content['application/problem+json'].schema.required,
    ).toContain('detail');
  }
});

it('shows every call on a page with no script, whose links all answer', async () => {
  const { body } = await t.get('/api/docs');

  expect(body).not.toContain('<script');
  for (const path of Object.keys(document.paths)) expect(body).toContain(`<code>${path}</code>`);

  for (const [, link] of body.matchAll(/href="(\/api[^"]+)"/g)) {
    expect([link, (await t.get(link!)).statusCode]).toEqual([link, 200]);
  }
});

it('keeps text as text', () => {
  expect(markup`<p>${'<b>"&'}${markup`<br>`}</p>`.text).toBe('<p>&lt;b&gt;&quot;&amp;<br></p>');
});
