import type { Generated } from 'kysely';

export interface ParametersTable {
  parameter_id: Generated<number>;
  platform_id: number;
  name_vocabulary: string;
  standard_name: string;
  depth: number | null;
  profiling: boolean;
  hide_in_ui: Generated<boolean>;
  parent_parameter_id: number | null;
}

declare module '../../infra/database/tables' {
  interface Tables {
    parameters: ParametersTable;
    parameter_messages: {
      parameter_message_id: Generated<number>;
      parameter_id: number;
      message: string;
      created_at: Generated<Date>;
    };
  }
}
