import compress from '@fastify/compress';
import etag from '@fastify/etag';
import { isWellEncoded } from '@tern/shared/domain';
import Fastify, { type FastifyBaseLogger, type FastifyReply } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Services } from '../services';
import type { App } from './app-type';
import { closePromptly } from './closing';
import { handleError } from './problems';
import { checkRequest, replySerializer } from './schemas';
import { STRICT_HEADERS, addSecurityHeaders } from './security-headers';

/** The router refuses a broken percent-encoding. Outside the API it is only a page that is not there. */
function routableUrl(url: string): string {
  return url.replace(/^(?!\/api\/)[^?]*/, (path) =>
    isWellEncoded(path) ? path : path.replaceAll('%', '%25'),
  );
}

/** Fastify, with what holds for every reply: pages, files and the API alike. */
export async function createServer(
  { settings, log }: Services,
  checkReplies: boolean,
): Promise<App> {
  // Fastify logs two lines for each request at `info`. They are shown only at `debug`.
  const level = settings.logLevel === 'info' ? 'warn' : settings.logLevel;
  const loggerInstance: FastifyBaseLogger = log.child({}, { level });

  const app = Fastify({
    loggerInstance,
    bodyLimit: settings.maxJsonBytes,
    trustProxy: (_address, hop) => hop < settings.trustedProxies,
    // A request that was already on its way at a stop is answered like those in hand.
    return503OnClosing: false,
    rewriteUrl: ({ url = '/' }) => routableUrl(url),
    // These come before any hook has run.
    frameworkErrors: (error, request, reply) =>
      handleError(error, request, (reply as FastifyReply).headers(STRICT_HEADERS)),
  }).withTypeProvider<ZodTypeProvider>();

  app.setValidatorCompiler(checkRequest);
  app.setSerializerCompiler(replySerializer(checkReplies));
  app.decorate('checksReplies', checkReplies);
  app.setErrorHandler(handleError);
  app.removeContentTypeParser('text/plain');
  closePromptly(app);

  await addSecurityHeaders(app, settings);

  // Weak, because one tag stands for every encoding of a reply.
  await app.register(etag, { weak: true });
  await app.register(compress, { encodings: ['br', 'gzip'] });

  if (settings.kind === 'demo') {
    app.addHook('onRequest', async (_request, reply) => void reply.header('x-tern-data', 'demo'));
  }
  return app;
}
