import type { UnitPreference, UserSettings } from '@tern/shared/contract';
import type { CollectionStatus, PlatformEvent, PlatformType } from '@tern/shared/domain';
import type { ColumnType, Generated, Kysely } from 'kysely';
import type { DataKind } from '../settings';

export type GroupRole = 'member' | 'contributor' | 'admin';

/** Written with `JSON.stringify`, because `pg` would send a list as an SQL array. */
type JsonList<Item> = ColumnType<Item[], string | undefined, string>;

/**
 * The tables of the first migration. A feature adds its own with `declare module`.
 * `timestamptz` is read as a Date, `date` as 'YYYY-MM-DD' and `bigint` as a number.
 */
export interface Tables {
  site: {
    only_row: Generated<true>;
    kind: DataKind;
    created_at: Generated<Date>;
    site_id: Generated<string>;
    has_marked_files: Generated<boolean>;
    operator_token: string | null;
    backed_up_at: Date | null;
    backup_bytes: number | null;
  };
  users: {
    user_id: Generated<number>;
    subject: string;
    role: Generated<'user' | 'admin'>;
    preferred_username: string | null;
    given_name: string | null;
    family_name: string | null;
    email: string | null;
    email_verified: Generated<boolean>;
    pending_email: string | null;
    /** E.164. */
    phone_number: string | null;
    phone_number_verified: Generated<boolean>;
    picture_file: string | null;
    identities: JsonList<{ provider: string }>;
    unit_preference: UserSettings['unit_preference'];
    temp_preference: UserSettings['temp_preference'];
    time_zone_preference: UserSettings['time_zone_preference'];
    unit_preferences: JsonList<UnitPreference>;
    obs_alert_email_notifications: Generated<boolean>;
    obs_alert_sms_notifications: Generated<boolean>;
    platform_alert_email_notifications: Generated<boolean>;
    platform_alert_sms_notifications: Generated<boolean>;
    obs_alert_notification_frequency: Generated<UserSettings['obs_alert_notification_frequency']>;
    display_ads: boolean | null;
    created_at: Generated<Date>;
  };
  organizations: {
    organization_id: Generated<number>;
    source_key: string | null;
    name: string;
    description: string | null;
    url: string | null;
    verification_requested_at: Date | null;
    verified_at: Date | null;
    verification_note: string | null;
    created_at: Generated<Date>;
  };
  memberships: {
    user_organization_id: Generated<number>;
    organization_id: number;
    user_id: number;
    organization_role: GroupRole | null;
    pending_organization_role: GroupRole | null;
    requested_at: Date | null;
    former_role: GroupRole | null;
    former_deleted_at: Date | null;
    deleted_at: Date | null;
    created_at: Generated<Date>;
  };
  platforms: {
    platform_id: Generated<number>;
    obs_dataset_id: Generated<number>;
    organization_id: number;
    org_platform_id: string;
    platform_name: string;
    platform_type: PlatformType;
    latitude: number;
    longitude: number;
    body_of_water: string | null;
    source: string | null;
    external_id_type: string | null;
    webcam_url: string | null;
    picture_url: string | null;
    ndbc_id: string | null;
    ndbc_sharing: Generated<boolean>;
    ncei_archiving: Generated<boolean>;
    created_at: Generated<Date>;
  };
  platform_events: {
    platform_event_id: Generated<number>;
    platform_id: number;
    event: PlatformEvent;
    collection_status: CollectionStatus;
    event_time: Date;
    description: string | null;
  };
  platform_metadata: { platform_id: number; attribute_name: string; attribute_value: string };
  platform_messages: {
    message_id: Generated<number>;
    platform_id: number;
    message: string;
    created_at: Generated<Date>;
  };
  platform_partners: {
    partner_id: Generated<number>;
    platform_id: number;
    name: string;
    url: string | null;
    logo_path: string | null;
  };
}

/** The outer handle, or a transaction. */
export type Db = Kysely<Tables>;
