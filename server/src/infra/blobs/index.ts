import type { Settings } from '../settings';
import type { Blobs } from './blobs';
import { openFolderBlobs } from './folder';
import { openS3Blobs } from './s3';

export { BucketError, isKey, type Blobs } from './blobs';
export { openFolderBlobs };

export function openBlobs(settings: Settings): Blobs {
  const { s3Url: url, s3AccessKey: accessKeyId, s3SecretKey: secretAccessKey } = settings;

  if (url && accessKeyId && secretAccessKey) {
    const bucket = { url, region: settings.s3Region, accessKeyId, secretAccessKey };
    return openS3Blobs(bucket, settings.s3Prefix);
  }
  if (url || accessKeyId || secretAccessKey || settings.s3Prefix) {
    throw new Error('A bucket needs TERN_S3_URL, TERN_S3_ACCESS_KEY and TERN_S3_SECRET_KEY.');
  }
  return openFolderBlobs(settings.dataDir);
}
