import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brand as brandSchema, type Brand } from '@tern/shared/contract';
import { errorMessage } from '../../infra/errors';

export interface BrandFolder {
  brand: Brand;
  folder: string;
  /** The files that the brand names. Nothing else in its folder is served. */
  files: string[];
}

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

function readJson(path: string): unknown {
  try {
    // TextDecoder drops the byte-order mark that some Windows editors write.
    return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (cause) {
    throw new Error(`${path} is not valid JSON: ${errorMessage(cause)}`, { cause });
  }
}

/** Reads a built-in brand or an operator's folder. Throws one line that names the bad field. */
export function loadBrand(nameOrFolder: string, builtInFolder: string): BrandFolder {
  const builtIn = readdirSync(builtInFolder);
  const folder = builtIn.includes(nameOrFolder)
    ? join(builtInFolder, nameOrFolder)
    : resolve(nameOrFolder);
  const path = join(folder, 'brand.json');

  if (!existsSync(path)) {
    throw new Error(
      `There is no brand ${nameOrFolder}. Choose ${builtIn.join(', ')}, or a folder that holds a brand.json.`,
    );
  }

  const { data: brand, error } = brandSchema.safeParse(readJson(path));
  if (error) {
    const causes = error.issues.map(
      (issue) => `${issue.path.join('.') || 'top level'}: ${issue.message}`,
    );
    throw new Error(`${path}: ${causes.join('; ')}`);
  }

  const missing = namedFiles(brand).find(([, file]) => !existsSync(join(folder, file)));
  if (missing) throw new Error(`${path}: ${missing[0]}: the folder has no file ${missing[1]}`);

  return { brand, folder, files: namedFiles(brand).map(([, file]) => file) };
}
