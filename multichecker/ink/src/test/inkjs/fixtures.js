// Compiles the stories of the unit tests, which run without node. Usage: node fixtures.js FOLDER
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFile } from './compile.js';

const folder = process.argv[2];
for (const name of readdirSync(folder).filter(file => file.endsWith('.ink'))) {
  writeFileSync(join(folder, `${name}.json`), `${compileFile(join(folder, name))}\n`);
}
