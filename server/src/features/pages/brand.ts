import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brand as brandSchema, type Brand } from '@tern/shared/contract';
import type { z } from 'zod';
import { errorMessage } from '../../infra/errors';

export interface BrandFolder {
  brand: Brand;
  folder: string;
  /** The files that the brand names. Nothing else in its folder is served. */
  files: string[];
}

/** The families that need no file: the shell's own two, and two that devices have or stand in for. */
const READY_FONTS = ['Figtree', 'Newsreader', 'Arial', 'Georgia'];

function namedFiles(brand: Brand): [field: string, file: string][] {
  return [
    ['icons.logo', brand.icons.logo],
    ['icons.favicon', brand.icons.favicon],
    ...brand.fonts.faces.map(({ file }, index): [string, string] => [
      `fonts.faces.${index}.file`,
      file,
    ]),
  ];
}

function missingFiles(brand: Brand, folder: string): string[] {
  return namedFiles(brand)
    .filter(([, file], index, all) => all.findIndex(([, other]) => other === file) === index)
    .filter(([, file]) => !statSync(join(folder, file), { throwIfNoEntry: false })?.isFile())
    .map(([field, file]) => `${field}: the folder has no file ${file}`);
}

/** A misspelt family would silently show as another font. */
function missingFonts({ fonts }: Brand): string[] {
  const families = [...new Set([...READY_FONTS, ...fonts.faces.map(({ family }) => family)])];

  return (['heading', 'body'] as const)
    .filter((role) => !families.includes(fonts[role]))
    .map((role) => `fonts.${role}: must be one of ${families.join(', ')}, or be in fonts.faces`);
}

function faultOf(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_type' && issue.input === undefined) return 'is required';
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`;

  // zod's own words, where the schema gives none.
  return issue.message
    .replace(/^Invalid input: expected number.*/, 'must be a number, without quotation marks')
    .replace(/^Invalid input: expected boolean.*/, 'must be true or false')
    .replace(/^Too small: expected number to be >=/, 'must be at least ')
    .replace(/^Too big: expected number to be <=/, 'must be at most ');
}

function describeIssue(issue: z.core.$ZodIssue): string[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => `${[...issue.path, key].join('.')}: there is no such field`);
  }

  return [`${issue.path.join('.') || 'top level'}: ${faultOf(issue)}`];
}

function readJson(path: string): unknown {
  // Windows editors write a byte-order mark, which TextDecoder drops, and PowerShell writes UTF-16.
  const bytes = readFileSync(path);
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  let text = '';

  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return JSON.parse(text);
  } catch (cause) {
    // The parser quotes the text around the fault, with its line breaks.
    const reason = errorMessage(cause)
      .replace(/\s+/g, ' ')
      .replace(
        /(?:in JSON )?at position (\d+).*/,
        (_, at: string) => `in line ${text.slice(0, Number(at)).split('\n').length}`,
      );

    throw new Error(`${path} is not valid JSON: ${reason}`, { cause });
  }
}

/** Reads a built-in brand or an operator's folder. Throws one line that names the bad field. */
export function loadBrand(nameOrFolder: string, builtInFolder: string): BrandFolder {
  const builtIn = readdirSync(builtInFolder);
  const folder = builtIn.includes(nameOrFolder)
    ? join(builtInFolder, nameOrFolder)
    : resolve(nameOrFolder.replace(/(^|[\\/])brand\.json$/, '$1'));
  const path = join(folder, 'brand.json');

  if (!existsSync(path)) {
    throw new Error(
      `There is no brand ${nameOrFolder}. Choose ${builtIn.join(', ')}, or a folder that holds a brand.json.`,
    );
  }

  const { data: brand, error } = brandSchema.safeParse(readJson(path), { reportInput: true });
  if (error) throw new Error(`${path}: ${error.issues.flatMap(describeIssue).join('; ')}`);

  const causes = [...missingFiles(brand, folder), ...missingFonts(brand)];
  if (causes.length > 0) throw new Error(`${path}: ${causes.join('; ')}`);

  return { brand, folder, files: namedFiles(brand).map(([, file]) => file) };
}
