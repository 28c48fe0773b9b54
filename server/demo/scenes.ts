/** The demo's compliance evidence: drawn pictures of a clinic, and a drawn pan across a room. */
import { PNG } from 'pngjs';
import roomVideo from './room-video.json' with { type: 'json' };

type Block = [left: number, top: number, width: number, height: number, colour: number];

const [WIDTH, HEIGHT, SCALE] = [160, 120, 3];
const ROOM: Block[] = [
  [0, 0, WIDTH, HEIGHT, 0xe9_e5_dc],
  [0, 104, WIDTH, 16, 0xb9_ab_94],
];

function row(count: number, [left, top, width, height, colour]: Block): Block[] {
  return Array.from({ length: count }, (_, index) => [
    left + index * (width + 2),
    top,
    width,
    height,
    colour,
  ]);
}

/** Each takes 0, 1 or 2, so that one month differs from the next. */
const SCENES: ((variant: number) => Block[])[] = [
  (variant) => [
    [44, 8, 72, 100, 0xfa_fa_fa],
    [49, 22, 62, 80, 0xd3_e6_ee],
    [70, 11, 20, 8, 0x21_27_24],
    ...row(3 + variant, [73, 14, 1, 3, 0x8f_d6_bd]),
    ...[46, 72].map((top): Block => [49, top, 62, 2, 0xff_ff_ff]),
    ...row(5 - variant, [53, 32, 9, 14, 0x2f_6f_5e]),
    ...row(2 + variant, [53, 60, 12, 12, 0x6a_5a_96]),
    [116, 8, 16, 100, 0xdf_e3_e4],
  ],
  (variant) => [
    [36, 16, 88, 90, 0x8c_95_99],
    ...row(2, [39, 19, 40, 84, 0xb4_bc_bf]),
    ...row(2, [75, 46, 4, 14, 0x4a_50_53]),
    [74, 64, 12, 11, 0xd0_a9_3c],
    [79, 67, 2, 5, 0x21_27_24],
    ...row(variant + 1, [44, 8, 12, 8, 0xc9_b7_96]),
  ],
  (variant) => [
    [34, 14, 92, 42, 0xb3_39_34],
    [75, 22, 10, 26, 0xff_ff_ff],
    [67, 30, 26, 10, 0xff_ff_ff],
    [30, 58, 100, 46, 0x9a_2e_2a],
    [35, 62, 90, 37, 0xf4_f1_ea],
    ...row(6 - variant, [40, 68, 4, 24, 0xd9_8a_2b]),
    ...row(2, [84, 70, 17, 20, 0x3c_7f_b0]),
  ],
  (variant) => [
    [20, 92, 120, 12, 0xff_ff_ff],
    [58, 36, 44, 56, 0xe8_b9_23],
    [58, 80 - variant * 12, 44, 12 + variant * 12, 0xc9_9c_16],
    [55, 28, 50, 9, 0xb3_39_34],
    [58, 47, 44, 1, 0x21_27_24],
  ],
];

export const VARIANT_COUNT = 3;

function draw(blocks: Block[]): Uint8Array {
  const picture = new PNG({ width: WIDTH * SCALE, height: HEIGHT * SCALE });
  for (const [left, top, width, height, colour] of blocks) {
    const pixel = Buffer.from([colour >> 16, (colour >> 8) & 0xff, colour & 0xff, 0xff]);
    for (let y = top * SCALE; y < (top + height) * SCALE; y++) {
      const start = (y * WIDTH + left) * SCALE * pixel.length;
      picture.data.fill(pixel, start, start + width * SCALE * pixel.length);
    }
  }
  return PNG.sync.write(picture, { filterType: 0 });
}

const drawn = new Map<string, Uint8Array>();

export interface DrawnFile {
  contentType: string;
  extension: string;
  bytes: Uint8Array;
}

export const ROOM_VIDEO: DrawnFile = {
  contentType: 'video/webm',
  extension: 'webm',
  bytes: Buffer.from(roomVideo.webm, 'base64'),
};

/** `position` is the item's place in the first checklist. */
export function sceneFor(position: number, variant: number): DrawnFile {
  const scene = SCENES[position];
  if (!scene) return ROOM_VIDEO;
  const key = `${position} ${variant}`;
  const bytes = drawn.get(key) ?? draw([...ROOM, ...scene(variant)]);
  drawn.set(key, bytes);
  return { contentType: 'image/png', extension: 'png', bytes };
}
