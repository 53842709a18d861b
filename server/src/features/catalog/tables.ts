import type { Dataset } from '@tern/shared/contract';
import type { ColumnType, Generated } from 'kysely';

declare module '../../infra/database/tables' {
  interface Tables {
    datasets: {
      dataset_id: Generated<number>;
      organization_id: number;
      /** Names one that the server itself publishes. */
      source_key: string | null;
      title: string;
      description: Generated<string>;
      keywords: Generated<string[]>;
      waters: Generated<string[]>;
      links: ColumnType<Dataset['links'], string | undefined, string>;
      license: string | null;
      citation: string | null;
      start_date: string | null;
      end_date: string | null;
      updated_at: Generated<Date>;
    };
    dataset_files: { dataset_id: number; filename: string; blob_key: string; size_bytes: number };
  }
}

declare module '../../infra/notify' {
  interface Topics {
    /** A published dataset was added, changed or deleted. */
    datasets: null;
  }
}
