import type { ColumnType } from 'kysely';

export interface PreferenceTables {
  preferences: { key: string; value: ColumnType<unknown, string, string> };
}
