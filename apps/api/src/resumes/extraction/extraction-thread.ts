import { parentPort } from 'node:worker_threads';
import { extractText } from './extract-text';

parentPort?.on('message', (content: Uint8Array) => {
  void extractText(Buffer.from(content.buffer)).then((extraction) => parentPort?.postMessage(extraction));
});
parentPort?.postMessage('ready');
