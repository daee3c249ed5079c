import { Connection } from './database.ts';
import { keepVersion } from './versions.ts';

const connection = new Connection();

addEventListener('message', ({ data }: MessageEvent<{ id: string; now: number }>) => {
  connection
    .open()
    .then((database) => keepVersion(database, data.id, data.now))
    .then(
      () => postMessage(true),
      () => postMessage(false),
    );
});
