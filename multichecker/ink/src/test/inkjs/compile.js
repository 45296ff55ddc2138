import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Compiler, CompilerOptions } from 'inkjs/full';

const read = path => readFileSync(path, 'utf8').replace(/^\uFEFF/, '');

/** Inky's compiler writes 2.0 where inkjs's writes the integer 2, so that is compiled in disguise. */
const DISGUISE = '.0009765625';

/** Returns the compiled JSON of a story's text. Its INCLUDEs are looked for in the folder. */
export function compile(source, folder = '.') {
  const errors = [];
  const files = {
    ResolveInkFilename: name => resolve(folder, name),
    LoadInkFileContents: name => read(resolve(folder, name)),
  };
  const options = new CompilerOptions(null, [], false, message => errors.push(message), files);
  try {
    const disguised = source.replace(/(?<=\d)\.0\b/g, DISGUISE);
    return new Compiler(disguised, options).Compile().ToJson().replaceAll(DISGUISE, '.0');
  } catch (cause) {
    throw new Error(errors.filter(error => error.startsWith('ERROR')).join('\n'), { cause });
  }
}

export function compileFile(path) {
  return path.endsWith('.json') ? read(path) : compile(read(path), dirname(path));
}
