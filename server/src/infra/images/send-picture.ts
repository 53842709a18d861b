import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { HttpProblem } from '../errors';
import { CACHE_FOR_GOOD } from '../http';

export const PICTURE_REPLY = { 200: { content: { 'image/webp': { schema: z.unknown() } } } };

/** Sends a stored WebP, whose address changes with it. The noun names it in a 404. */
export function sendPicture(
  reply: FastifyReply,
  picture: Buffer | false | undefined,
  noun: string,
): FastifyReply {
  if (!picture) throw new HttpProblem(404, `There is no such ${noun}.`);

  return reply.type('image/webp').header('cache-control', CACHE_FOR_GOOD).send(picture);
}
