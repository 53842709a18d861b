import { markup, type Markup } from '../../infra/http';

/** The part of JSON Schema that zod writes. */
export interface Shape {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  const?: unknown;
  anyOf?: Shape[];
  oneOf?: Shape[];
  items?: Shape | false;
  prefixItems?: Shape[];
  properties?: Record<string, Shape>;
  additionalProperties?: Shape | boolean;
  required?: string[];
}

function valuesOf({ additionalProperties }: Shape): Shape | undefined {
  const isShape = typeof additionalProperties === 'object';

  return isShape && Object.keys(additionalProperties).length > 0 ? additionalProperties : undefined;
}

export function typeName(shape: Shape): string {
  const choices = shape.anyOf ?? shape.oneOf;
  const constants = 'const' in shape ? [shape.const] : shape.enum;
  const values = valuesOf(shape);

  if (choices) return [...new Set(choices.map(typeName))].join(' | ');
  if (constants) return constants.map((value) => JSON.stringify(value)).join(' | ');
  if (shape.prefixItems) return `[${shape.prefixItems.map(typeName).join(', ')}]`;
  if (shape.items) return `list of ${typeName(shape.items)}`;
  if (values) return `map of ${typeName(values)}`;
  return [shape.type ?? 'any'].flat().join(' | ');
}

export function field(name: string, shape: Shape, note?: string): Markup {
  const inner = shape.anyOf?.[0] ?? valuesOf(shape);
  const descriptions = [shape.description, inner?.description].filter(Boolean).join('. ');

  return markup`<li><code>${name}</code> <span class="type">${typeName(shape)}</span>
${note && markup`<em>${note}</em>`}${descriptions && markup`<p>${descriptions}</p>`}${fields(shape)}</li>`;
}

/** The fields of an object, or of the objects that a list, a map or a choice holds. */
export function fields(shape: Shape): Markup[] {
  if (!shape.properties) {
    const inner = shape.anyOf ?? shape.oneOf ?? [shape.items || valuesOf(shape)];

    return inner.flatMap((one) => (one ? fields(one) : []));
  }

  const rows = Object.entries(shape.properties).map(([name, property]) =>
    field(name, property, shape.required?.includes(name) ? undefined : 'optional'),
  );
  return [markup`<ul class="fields">${rows}</ul>`];
}
