// Writes a small save as the cartridge would.

const SECTOR = 0x1000;
const SECTION = 0xf80;
const PLAYER_ID = 0x12345678;
/** `RED` in the cartridge's letters. */
const PLAYER_NAME = [0xcc, 0xbf, 0xbe, 0xff];
/** A multiple of 24 leaves a Pokémon's four blocks in their plain order. */
const PERSONALITY = 24 * 25;

/** A level 16 Wartortle called `Al`, with Tackle and Bite, at 20 of its 44 HP. */
function wartortle(attack: number): Buffer {
  const record = Buffer.alloc(100);
  record.writeUInt32LE(PERSONALITY, 0);
  record.writeUInt32LE(PLAYER_ID, 4);
  record.set([0xbb, 0xe0, 0xff], 8);
  record.set([2, 2, ...PLAYER_NAME], 18);
  record.set([8, 0, 0, 0, 0x28, 0x0a, 0, 0, 0, 99], 32);
  record.set([33, 0, 44, 0, 0, 0, 0, 0, 35, 25], 44);
  record.set([16, 0, 20, 0, 44, 0, attack, 0, 30, 0, 23, 0, 25, 0, 30, 0], 84);

  let sum = 0;
  for (let at = 32; at < 80; at += 4) {
    sum += record.readUInt16LE(at) + record.readUInt16LE(at + 2);
    record.writeInt32LE(record.readInt32LE(at) ^ PERSONALITY ^ PLAYER_ID, at);
  }
  record.writeUInt16LE(sum & 0xffff, 28);
  return record;
}

/** That Wartortle in the party and another in a box; Squirtle as the starter, the first badge, two Potions and
 * a Master Ball. Another `attack` than the cartridge's makes it a hack's. */
export function save({ attack = 25, badges = 1 } = {}): Buffer {
  const data = Buffer.alloc(14 * SECTION);
  data.set(PLAYER_NAME, 0);
  data.writeUInt32LE(PLAYER_ID, 0x0a);
  data.set([1], 0xac);
  data.set([1, 0, 0, 0, ...wartortle(attack)], SECTION + 0x34);
  data.set([13, 0, 2, 0], SECTION + 0x310);
  data.set([1, 0, 1, 0], SECTION + 0x430);
  data.set([(1 << badges) - 1], SECTION + 0xfe4);
  data.set([1], SECTION + 0x1062);
  data.set(wartortle(attack).subarray(0, 80), 5 * SECTION + 4);

  const file = Buffer.alloc(32 * SECTOR, 0xff);
  for (let id = 0; id < 14; id++) {
    const sector = file.subarray(id * SECTOR, (id + 1) * SECTOR).fill(0);
    data.copy(sector, 0, id * SECTION, (id + 1) * SECTION);
    let sum = 0;
    for (let at = 0; at < SECTION; at += 4) sum = (sum + sector.readUInt32LE(at)) >>> 0;
    sector.writeUInt16LE(id, SECTOR - 12);
    sector.writeUInt16LE((sum + (sum >>> 16)) & 0xffff, SECTOR - 10);
    sector.writeUInt32LE(0x08012025, SECTOR - 8);
  }
  return file;
}
