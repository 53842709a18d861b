// Rebuilds the committed geodata: node shared/tooling/geodata/derive.mjs [SCRATCH_FOLDER]
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../processes.mjs';
import { deriveBasemap } from './basemap.mjs';
import { derivePlaces } from './places.mjs';
import { deriveLakeCards } from './lake-cards.mjs';
import { deriveWaters } from './waters.mjs';

function write(path, content) {
  const text = `${JSON.stringify(content)}\n`;

  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), text);
  console.log(`${path}: ${Math.round(text.length / 1000)} kB`);
}

const waters = deriveWaters();

write('server/src/features/platforms/waters/waters.generated.json', waters);
write('mfe-map/src/filters/lake-shapes.generated.json', deriveLakeCards(waters));
write('server/src/features/places/towns.generated.json', derivePlaces());

for (const [name, sheet] of Object.entries(deriveBasemap())) {
  write(`shell/public/basemap/${name}.json`, sheet);
}
