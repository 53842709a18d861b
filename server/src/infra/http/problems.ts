import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { BucketError } from '../blobs';
import { HttpProblem, errorCode, errorMessage } from '../errors';
import { diskFull } from '../folder/room';

/** Lost or refused connections, and PostgreSQL's classes 08 (connection) and 57P (shutting down). */
const UNREACHABLE_CODE = /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|08...|57P0.|53300)$/;
const UNREACHABLE_MESSAGE =
  /^Connection terminated|not queryable|trying to connect|not currently accepting|embedded database stopped/;
/** The system's codes for a full disk or quota, and PostgreSQL's. */
const NO_ROOM = ['ENOSPC', 'EDQUOT', '53100'];
/** PostgreSQL's codes for a NUL in text and in JSON. */
const UNSTORABLE_TEXT = ['22021', '22P05'];

function sendProblem(reply: FastifyReply, problem: HttpProblem): FastifyReply {
  const { status, detail, extensions } = problem;
  const body = { type: 'about:blank', title: STATUS_CODES[status], status, detail, ...extensions };

  if (status === 401) reply.header('www-authenticate', 'Bearer');
  return reply
    .code(status)
    .type('application/problem+json; charset=utf-8')
    .send(JSON.stringify(body));
}

function asProblem(error: FastifyError, request: FastifyRequest): HttpProblem | undefined {
  if (error instanceof HttpProblem) return error;
  if (error instanceof BucketError) {
    request.log.error(error.message);
    return new HttpProblem(503, 'The file store cannot be reached. Try again shortly.');
  }

  const code = errorCode(error) ?? '';
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    const limit = request.routeOptions.bodyLimit.toLocaleString('en-US');
    return new HttpProblem(413, `The body is over the limit of ${limit} bytes.`);
  }
  if (code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE') {
    return new HttpProblem(415, 'Send the body with the header Content-Type: application/json.');
  }
  if (error.statusCode && error.statusCode >= 400 && error.statusCode < 500) {
    return new HttpProblem(error.statusCode, errorMessage(error));
  }

  if (NO_ROOM.includes(code)) return diskFull();
  if (UNSTORABLE_TEXT.includes(code)) {
    return new HttpProblem(422, 'Text must not hold a NUL character.');
  }
  if (UNREACHABLE_CODE.test(code) || UNREACHABLE_MESSAGE.test(error.message)) {
    return new HttpProblem(503, 'The database cannot be reached. Try again shortly.');
  }
  return undefined;
}

/** What to tell the caller. What went wrong inside is logged, and never sent. */
export function explainFailure(error: FastifyError, request: FastifyRequest): HttpProblem {
  const problem = asProblem(error, request);
  if (problem?.status === 507) request.log.error({ err: error }, 'A disk is full');
  if (problem) return problem;

  request.log.error({ err: error }, `${request.method} ${request.routeOptions.url} failed`);
  return new HttpProblem(500, `Something went wrong. The log names it as ${request.id}.`);
}

export function handleError(
  error: FastifyError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  reply.header('cache-control', 'private, no-store');
  sendProblem(reply, explainFailure(error, request));
}
