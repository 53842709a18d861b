import type { SentencePart } from '@tern/shared/contract';
import type { ChangeKind } from '@tern/shared/domain';
import type { ColumnType, Generated } from 'kysely';

/** The text of the person whom a change concerns is filled in when the log is read. */
export type Part = SentencePart & { is_person?: true };

declare module '../../infra/database/tables' {
  interface Tables {
    change_log: {
      change_id: Generated<number>;
      made_at: Generated<Date>;
      kind: ChangeKind;
      by_operator: boolean;
      user_id: number | null;
      subject_user_id: number | null;
      sentence: string;
      parts: ColumnType<Part[], string, string>;
      details: string[];
      /** False from the start of the call until it has succeeded. */
      is_confirmed: boolean;
    };
  }
}
