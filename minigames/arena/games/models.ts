import { at, type BlockPos, NORMALS, type Random } from '../../../world/index.ts'
import { pick, shuffled } from '../scenery/chance.ts'

export const MODEL_HALF = 2
export const MODEL_HEIGHT = 5

/** Layers from the ground up, each five rows from the front. A, B and C are colours that the seed picks. */
const SHAPES = [
  // A cottage.
  [
    'LP.PL P...P P...P P...P LPPPL',
    'LP.PL G...G G...G P...P LPGPL',
    'AAAAA A...A A...A A...A AAAAA',
    '..... .AAA. .A.A. .AAS. .....',
    '..... ..... ..B.. ...S. .....',
  ],
  // A toadstool.
  [
    '..... ..W.. .WWW. ..W.. .....',
    '..... ..... ..W.. ..... .....',
    '.ABA. A...A B.W.B A...A .ABA.',
    '..... .AAB. .AAA. .BAA. .....',
    '..... ..A.. .ABA. ..A.. .....',
  ],
  // A sailing boat.
  [
    '..... ..... .PPP. ..... .....',
    '..... .PPP. P.L.P .PPP. .....',
    '..... ..... AALBB ..... .....',
    '..... ..... .ALB. ..... .....',
    '..... ..... ..LC. ..... .....',
  ],
  // A rocket.
  [
    '..A.. ..S.. ASYSA ..S.. ..A..',
    '..... ..W.. .W.W. ..W.. .....',
    '..... ..G.. .B.B. ..B.. .....',
    '..... ..W.. .WWW. ..W.. .....',
    '..... ..... ..C.. ..... .....',
  ],
  // A robot.
  [
    '.S.S. .S.S. ..... ..... .....',
    '..... .AAA. .AAA. ..... .....',
    'C...C BAYAB .AAA. ..... .....',
    '..... .GWG. .WWW. ..... .....',
    '..... ..... .C.C. ..... .....',
  ],
  // A well.
  [
    '.SSS. S...S S.G.S S...S .SSS.',
    '..... ..... L...L ..... .....',
    '..... ..... L.Y.L ..... .....',
    '..... ABABA P...P ABABA .....',
    '..... ..... BABAB ..... .....',
  ],
  // A duck.
  [
    '..... .C... ..... .C... .....',
    '..... .AAA. .AAA. .AAA. .....',
    '..B.. .AAA. .A.AA .AAA. ..B..',
    '..... ..... YA..A ..... .....',
    '..... ..... .W... ..... .....',
  ],
]
const MATERIALS = {
  P: 'oak_planks',
  L: 'spruce_log',
  G: 'glass',
  S: 'stone_bricks',
  W: 'quartz_block',
  Y: 'gold_block',
}
const COLOURS = ['red', 'blue', 'lime', 'orange', 'purple', 'cyan', 'pink', 'black']

/** Blocks by their place from the middle of the floor. None is hidden from sight on all six sides. */
export function modelOf(random: Random): { pos: BlockPos; block: string }[] {
  const [A, B, C] = shuffled(random, COLOURS).map((colour) => `${colour}_wool`)
  const blocks: Readonly<Record<string, string | undefined>> = { ...MATERIALS, A, B, C }
  const flip = pick(random, [1, -1])
  const layers = pick(random, SHAPES).map((layer) => layer.split(' '))
  const isSolid = (x: number, y: number, z: number) => y < 0 || (layers[y]?.[z]?.[x] ?? '.') !== '.'
  const isHidden = (x: number, y: number, z: number) =>
    Object.values(NORMALS).every((side) => isSolid(x + side.x, y + side.y, z + side.z))
  return layers.flatMap((rows, y) =>
    rows.flatMap((row, z) =>
      [...row].flatMap((mark, x) => {
        const block = blocks[mark]
        return block && !isHidden(x, y, z) ? { pos: at(flip * (x - MODEL_HALF), y + 1, z - MODEL_HALF), block } : []
      }),
    ),
  )
}
