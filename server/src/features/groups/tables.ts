import type { Generated } from 'kysely';

declare module '../../infra/database/tables' {
  interface Tables {
    group_applications: {
      organization_id: number;
      /** Null when the operator token asked. */
      user_id: number | null;
      position: string | null;
      years: number | null;
      phone: string | null;
      purpose: string | null;
      created_at: Generated<Date>;
    };
    group_media: {
      media_id: Generated<number>;
      organization_id: number;
      file: string;
      created_at: Generated<Date>;
    };
  }
}
