import type { Feature } from '../../infra/http';
import { describeRoutes } from './openapi';
import { renderPage, type ApiDocument } from './page';
import { STYLES } from './styles';

const POLICY = "default-src 'none'; style-src 'self'; img-src data:; frame-ancestors 'self'";

/** Stands first among the features, since it describes only the routes added after it. */
export const apiDocsFeature: Feature = async (api, { settings }) => {
  const options = { config: { access: 'public' }, schema: { hide: true } } as const;

  await describeRoutes(api);

  api.get('/openapi.json', options, () => api.swagger());

  api.get('/docs', options, (_request, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .header('content-security-policy', POLICY)
      .send(renderPage(api.swagger() as unknown as ApiDocument, settings.kind === 'demo')),
  );

  api.get('/docs.css', options, (_request, reply) =>
    reply.type('text/css; charset=utf-8').send(STYLES),
  );
};
