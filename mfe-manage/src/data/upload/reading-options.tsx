import type { ImportChoices } from '@tern/shared/api';
import type { FileNeed, ImportSettings } from '@tern/shared/contract';
import { Grid } from '@tern/shared/ui';
import { SelectField } from '@tern/shared/ui/fields';
import type { ReactElement } from 'react';
import { plainWords } from '../mapping/plain-words';
import { ZoneOptions } from './zone-options';

const EVERY_SITE = '*';

const LISTS = [
  {
    option: 'dateOrder',
    label: 'Date order',
    names: { mdy: 'Month, day, year', dmy: 'Day, month, year', ymd: 'Year, month, day' },
  },
  {
    option: 'decimalMark',
    label: 'Decimal mark',
    names: { point: 'Point (1.5)', comma: 'Comma (1,5)' },
  },
] as const;

export interface ReadingOptionsProps {
  choices: ImportChoices;
  remembered: ImportSettings;
  needs: readonly FileNeed[];
  asked: readonly FileNeed[];
  onChange: (change: ImportChoices) => void;
}

/** The time zone, and whatever else this file could be read with in two ways. */
export function ReadingOptions(props: ReadingOptionsProps): ReactElement {
  const { choices, remembered, needs, asked, onChange } = props;
  const given = { ...remembered, ...choices };
  const find = (list: readonly FileNeed[], name: string): FileNeed | undefined =>
    list.find(({ option }) => option === name);
  const errorOf = (name: string): string => plainWords(find(needs, name)?.message ?? '');
  const [sheets, sites] = ['sheet', 'site'].map((name) => find(asked, name)?.choices);

  return (
    <Grid gap={4} gridTemplateColumns="repeat(auto-fill, minmax(min(100%, 320px), 1fr))">
      <SelectField
        label="Time zone"
        hint="For times that name none. Many loggers stay on standard time all year."
        error={errorOf('timeZone')}
        value={given.timeZone ?? ''}
        onChange={(timeZone) => onChange({ timeZone })}
      >
        {!given.timeZone && (
          <option value="">{find(asked, 'timeZone') ? 'Choose' : 'As in the file'}</option>
        )}
        <ZoneOptions current={given.timeZone} />
      </SelectField>

      {LISTS.filter(({ option }) => given[option] ?? find(asked, option)).map(
        ({ option, label, names }) => (
          <SelectField
            key={option}
            label={label}
            error={errorOf(option)}
            value={given[option] ?? ''}
            onChange={(value) => onChange({ [option]: value })}
          >
            {!given[option] && <option value="">Choose</option>}
            {Object.entries(names).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </SelectField>
        ),
      )}

      {sheets && (
        <SelectField
          label="Sheet"
          error={errorOf('sheet')}
          value={given.sheet ?? ''}
          onChange={(sheet) => onChange({ sheet })}
        >
          {!given.sheet && <option value="">Choose</option>}
          {sheets.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </SelectField>
      )}

      {sites && (
        <SelectField
          label="Sites"
          error={errorOf('site')}
          value={given.sites ? EVERY_SITE : given.site ? `=${given.site}` : ''}
          onChange={(value) =>
            onChange(
              value === EVERY_SITE
                ? { sites: true, site: undefined }
                : { sites: undefined, site: value.slice(1) },
            )
          }
        >
          {!given.sites && !given.site && <option value="">Choose</option>}
          <option value={EVERY_SITE}>Each to a sampling location of its own</option>
          {sites.map((name) => (
            <option key={name} value={`=${name}`}>
              Only {name}, to this platform
            </option>
          ))}
        </SelectField>
      )}
    </Grid>
  );
}
