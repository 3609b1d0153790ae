// Files live in the database, so that one backup holds everything and processes share no disk.
import { Readable } from 'node:stream';
import { DAY_MS } from '@sourcedesk/contracts';
import type { Db, Trx } from '../database/schema';
import { runSlice } from '../database/slice-scheduler';
import { vacuum } from '../database/upkeep';

/** Small enough that storing one does not hold up other users of the embedded database. */
const CHUNK_BYTES = 512 * 1024;
const CHUNKS_AT_ONCE = 8;
const ABANDONED_AFTER_MS = DAY_MS;

export interface NewFile {
  ownerId: number | null;
  name: string;
  contentType: string;
}

export interface StoredFile extends NewFile {
  id: string;
  size: number;
}

/** Streams the content in. Pass a transaction only with a Buffer, or it stays open for as long as the upload. */
export async function saveFile(
  db: Db,
  file: NewFile,
  content: Buffer | AsyncIterable<Buffer>,
): Promise<StoredFile> {
  const { id } = await db.insertInto('files').values(file).returning('id').executeTakeFirstOrThrow();
  try {
    let [position, size] = [0, 0];
    for await (const bytes of inChunks(Buffer.isBuffer(content) ? [content] : content)) {
      await db.insertInto('fileChunks').values({ fileId: id, position: position++, bytes }).execute();
      size += bytes.length;
    }
    await db.updateTable('files').set({ size }).where('id', '=', id).execute();
    return { ...file, id, size };
  } catch (error) {
    if (!db.isTransaction) await deleteFile(db, id);
    throw error;
  }
}

/** The file keeps its id and name, and so whatever refers to it. */
export async function emptyFile(trx: Trx, id: string): Promise<void> {
  await trx.deleteFrom('fileChunks').where('fileId', '=', id).execute();
  await trx.updateTable('files').set({ size: 0 }).where('id', '=', id).execute();
}

export function findFile(db: Db, id: string): Promise<StoredFile | undefined> {
  return db
    .selectFrom('files')
    .select(['id', 'ownerId', 'name', 'contentType', 'size'])
    .where('id', '=', id)
    .where('size', 'is not', null)
    .$narrowType<{ size: number }>()
    .executeTakeFirst();
}

/** Streams the bytes from `start` up to, but not including, `end`. */
export function readFile(db: Db, file: StoredFile, start = 0, end = file.size): Readable {
  async function* chunks(): AsyncGenerator<Buffer> {
    for (let position = Math.floor(start / CHUNK_BYTES); position * CHUNK_BYTES < end; position++) {
      const { bytes } = await db
        .selectFrom('fileChunks')
        .select('bytes')
        .where('fileId', '=', file.id)
        .where('position', '=', position)
        .executeTakeFirstOrThrow();
      const offset = position * CHUNK_BYTES;
      yield bytes.subarray(Math.max(start - offset, 0), end - offset);
    }
  }
  return Readable.from(chunks(), { objectMode: false });
}

export async function deleteFile(db: Db, id: string): Promise<void> {
  await db.deleteFrom('files').where('id', '=', id).execute();
}

/** Deletes a small file. A large one is only hidden, and `deleteAbandonedUploads` then takes it a part at a time. */
export async function discardFile(db: Db, id: string): Promise<void> {
  await db
    .deleteFrom('files')
    .where('id', '=', id)
    .where('size', '<=', CHUNKS_AT_ONCE * CHUNK_BYTES)
    .execute();
  await db
    .updateTable('files')
    .set({ size: null, createdAt: new Date(0) })
    .where('id', '=', id)
    .execute();
}

/** Removes discarded files, and what a crash in the middle of an upload left behind. */
export async function deleteAbandonedUploads(db: Db): Promise<void> {
  const abandoned = db
    .selectFrom('files')
    .select('id')
    .where('size', 'is', null)
    .where('createdAt', '<', new Date(Date.now() - ABANDONED_AFTER_MS));
  for (const { id } of await abandoned.execute()) {
    for (let end = CHUNKS_AT_ONCE, isEmpty = false; !isEmpty; end += CHUNKS_AT_ONCE) {
      const chunks = db.deleteFrom('fileChunks').where('fileId', '=', id).where('position', '<', end);
      await runSlice(db, () => chunks.execute());
      // Makes room for the next upload.
      await vacuum(db, 'file_chunks', { withIndexes: true });
      isEmpty = !(await db
        .selectFrom('fileChunks')
        .select('position')
        .where('fileId', '=', id)
        .limit(1)
        .executeTakeFirst());
    }
    await deleteFile(db, id);
  }
}

/** Every chunk but the last has the same size, which is what lets a read start anywhere. */
async function* inChunks(pieces: Iterable<Buffer> | AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let pending: Buffer = Buffer.alloc(0);
  for await (const piece of pieces) {
    pending = Buffer.concat([pending, piece]);
    for (; pending.length >= CHUNK_BYTES; pending = pending.subarray(CHUNK_BYTES)) {
      yield pending.subarray(0, CHUNK_BYTES);
    }
  }
  if (pending.length > 0) yield pending;
}
