import fc from 'fast-check';
import { workbook } from '../../../server/src/features/readers/testing/workbook';
import { damagedText, textDamage } from './damage';

const NDBC_TABLE = `#YY  MM DD hh mm WDIR WSPD GST  WVHT   PRES  ATMP  WTMP
#yr  mo dy hr mn degT m/s  m/s     m    hPa  degC  degC
2024 07 01 00 10 220  5.0  6.0   0.4 1013.2  21.5  19.0
2024 07 01 00 00  MM  4.0 99.0 99.00 1013.0  21.7 999.0
`;

/** One of each layout that an import reads. */
export const TABLES = [
  NDBC_TABLE,
  '#YY MM DD hh mm DEPTH OTMP COND SAL O2% O2PPM\n#yr mo dy hr mn m degC mS/cm psu % ppm\n2024 07 01 00 00 1.0 19.5 0.3 MM 98.0 8.9\n',
  '#YY MM DD hh mm DEP01 DIR01 SPD01 DEP02 DIR02 SPD02\n#yr mo dy hr mn m degT cm/s m degT cm/s\n2024 07 01 00 00 2 120 14 4 130 9\n',
  'YY MM DD hh WD WSPD BAR ATMP\n96 07 01 00 220 5.0 1013.2 21.5\n',
  'time,Water Temp (°C),Wind speed [kt],Wind direction\n2024-07-01T00:00Z,19.5,10,NNW\n2024-07-01T01:00-04:00,19.6,12,350\n',
  'North Pier\nTime zone: UTC-05:00\nDepth: 2 m\n\nDate;Time;Water Temp (°F);pH\n25/06/2024;1:30 PM;66,5;8,1\n26/06/2024;12:05 AM;67,0;"8,2"\n',
  'Site,Date,Latitude,Longitude,Depth (m),Microcystin (ug/L),Notes\nWE2,6/25/2024,41.76 N,83°19\'48"W,0.75,<0.1,calm\nWE4,"Jun 26, 2024",41.82,-83.19,surface,2.4,\n',
  'Year\tMonth\tDay\tHour\tMinute\twtr_1.5\twtr_5\tAir Temp (degC)\n2024\t11\t3\t1\t30\t9.5\t8.1\t4\n2024\t11\t3\t1\t45\t9.4\tNA\t-999\n',
  'timestamp,parameter,value,unit,depth\n1719792000,Water Temp,19.5,°C,1\n1719792000,wind_speed,4,m/s,\n',
  'time,latitude,longitude,depth,sea_water_temperature\nUTC,degrees_north,degrees_east,m,degree_C\n2024-07-01T00:00:00Z,43,-87,1,19.5\n2024-07-01T00:10:00Z,43.1,-87,2,NaN\n',
  '"TOA5","Pier","CR6","1","CR6.Std.11","CPU:pier.CR6","2","Table1"\n"TIMESTAMP","RECORD","wtr_1","WS_ms_Avg"\n"TS","RN","Deg C","meters/second"\n"","","Smp","Avg"\n"2024-07-01 24:00:00",0,"NAN",4.2\n',
  '{"table":{"columnNames":["time","wind_speed"],"columnUnits":["UTC","m/s"],"rows":[["2024-07-01T00:00:00Z",4.2],["2024-07-01T01:00:00Z",null]]}}',
];

export const sampleWorkbook = (rewrite?: Parameters<typeof workbook>[2]) =>
  workbook(
    {
      Notes: [['Calibrated in May']],
      Data: [
        ['Date', 'Time', 'Water Temp (°C)', 'Microcystin (ug/L)', 'Relative humidity'],
        [[45_474, 'date'], [0.5, 'clock'], 19.5, [0.1, 'below'], [0.8, 'percent']],
        [[45_475, 'dateTime'], [0.25, 'clock'], null, [0.4, 'belowOne'], 'n/a'],
      ],
    },
    false,
    rewrite,
  );

/** A sound archive, with damage in one of its parts. */
export const damagedWorkbook = fc
  .tuple(fc.constantFrom('sheet1', 'sheet1', 'styles', 'Strings', 'workbook'), textDamage())
  .map(([part, damage]) =>
    Buffer.from(sampleWorkbook((xml, path) => (path.includes(part) ? damage(xml) : xml))),
  );

export const damagedTable = damagedText(TABLES);
