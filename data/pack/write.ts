/** A script, run by the build: writes the built-in data pack where the server loads it from. */
import { BUILTIN_PACK_DIR } from '../builtin-pack.ts'
import { builtinPackFiles, writePack } from './files.ts'

writePack(builtinPackFiles(), BUILTIN_PACK_DIR)
