import { z } from 'zod';
import { baseUrl } from './fields';

/** An S3-compatible bucket, in place of the data folder's `blobs/`. */
export const FILE_STORE_SETTINGS = {
  s3Url: baseUrl
    .refine((url) => !/[@?#]/.test(url), "must be the bucket's URL, with no key or query in it")
    .optional(),
  s3Prefix: z
    .string()
    .regex(/^[\w-]+(\/[\w-]+)*\/?$/, 'must be a folder, such as sites/erie')
    .transform((folder) => folder.replace(/\/?$/, '/'))
    .optional(),
  s3Region: z
    .string()
    .regex(/^[\w-]+$/, 'must be a region, such as us-east-2')
    .default('us-east-1'),
  s3AccessKey: z
    .string()
    .regex(/^[!-~]+$/, 'must be an access key id')
    .optional(),
  s3SecretKey: z.string().optional(),
};
