/** The build's steps after the compiler: whatever a server would otherwise work out at every start. */
import { BUILTIN_PACK_DIR } from '../data/builtin-pack.ts'
import { builtinPackFiles, writePack } from '../data/pack/files.ts'
import { writeParsedProgression } from '../server/progression-parsed.ts'
import { bundle } from './bundle.ts'

writePack(builtinPackFiles(), BUILTIN_PACK_DIR)
writeParsedProgression()
await bundle()
