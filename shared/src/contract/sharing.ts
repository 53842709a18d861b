import { z } from 'zod';

/** The body of `POST v1/sharing/upload-file`. */
export const shareUpload = z
  .object({
    svg: z.string().optional().describe('Markup, or a base64 data: URL'),
    png: z.string().optional().describe('Base64, or a base64 data: URL'),
  })
  .refine(({ svg, png }) => svg || png, 'must hold svg, png or both');
export type ShareUpload = z.infer<typeof shareUpload>;

export const shareReceipt = z.object({
  message: z.array(z.string()).length(1).describe("The picture's id"),
});
export type ShareReceipt = z.infer<typeof shareReceipt>;
