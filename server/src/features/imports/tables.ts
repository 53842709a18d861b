import type {
  FileReadingOptions,
  FileReport,
  ImportSettings,
  ImportState,
  ImportedSite,
} from '@tern/shared/contract';
import type { ColumnType, Generated, Selectable } from 'kysely';
import type { SettingChange } from './setting-changes';
import type { Target } from './survey/survey';
import type { Tally } from './tally';

/** Which platform takes each row. */
export interface Routing {
  /** Whether rows go by their site. If not, all go to the platform that the file was sent to. */
  by: 'platform' | 'one-site' | 'sites';
  sites: ImportedSite[];
}

/** All that is needed to read a checked file again, into the same steps. */
export interface Plan extends Routing {
  /** The file's name in the spool. */
  spooled: string;
  options: FileReadingOptions;
  target: Target;
  file: Omit<FileReport, 'sites'>;
}

/** Written with `JSON.stringify`. */
type Json<Value> = ColumnType<Value, string, string>;

interface ImportsTable {
  import_id: Generated<number>;
  platform_id: number;
  user_id: number | null;
  ingest_key_id: number | null;
  filename: string;
  state: Generated<ImportState>;
  failure: string | null;
  plan: Json<Plan>;
  tally: Json<Tally>;
  changed_settings: ColumnType<SettingChange[], string | undefined, string>;
  step_accepted: Generated<number>;
  step_replaced: Generated<number>;
  resumptions: Generated<number>;
  updated_at: Generated<Date>;
  created_at: Generated<Date>;
}

export type ImportRow = Selectable<ImportsTable>;

declare module '../../infra/database/tables' {
  interface Tables {
    imports: ImportsTable;
    import_settings: { platform_id: number; settings: Json<ImportSettings> };
    import_sites: { import_id: number; platform_id: number; site: string; is_new: boolean };
  }
}
