import { createHash } from 'node:crypto';
import { startHttpSimulator, type CannedReply, type HttpSimulator } from '../kit/http-simulator';

const API_KEY = 'simulated-image-key';
const MODEL = 'simulated-painter';

/** How a picture comes back. `link` names a host that nobody listens on, as LocalAI can behind a proxy. */
export type ImageReply = 'base64' | 'link' | 'nothing' | 'not-a-picture';

export interface ImageModelSimulator extends HttpSimulator {
  replyWith(reply: ImageReply): void;
}

const failure = (status: number, code: string | null, message: string): CannedReply => ({
  status,
  body: { error: { message, type: 'invalid_request_error', code, param: null } },
});

const FAILURES = {
  'bad-key': failure(401, 'invalid_api_key', 'Incorrect API key provided.'),
  'no-credits': failure(429, 'insufficient_quota', 'You exceeded your current quota.'),
  throttled: {
    ...failure(429, 'rate_limit_exceeded', 'Rate limit reached.'),
    headers: { 'retry-after': '1' },
  },
  moderation: failure(400, 'moderation_blocked', 'Your request was rejected by the safety system.'),
  unverified: failure(403, null, 'Your organization must be verified to use this model.'),
  'unknown-model': failure(404, 'model_not_found', 'The model does not exist.'),
  'unknown-parameter': failure(400, 'unknown_parameter', "Unknown parameter: 'response_format'."),
};

/** An OpenAI-compatible image service. */
export async function startImageModel(): Promise<ImageModelSimulator> {
  let replyAs: ImageReply = 'base64';
  let pictures: Buffer[] = [];

  const simulator = await startHttpSimulator({
    settings: (url) => ({
      IMAGE_API_KEY: API_KEY,
      IMAGE_BASE_URL: `${url}/v1`,
      IMAGE_MODEL: MODEL,
      IMAGE_RATE_LIMIT: '600000',
    }),
    failures: FAILURES,
    routes(app) {
      app.addHook('preHandler', ({ headers, body }, reply, next) => {
        const refusal = refusalOf(headers.authorization, body as Record<string, unknown> | undefined);
        if (refusal) void reply.status(refusal.status).send(refusal.body);
        else next();
      });
      app.get('/v1/models', () => ({ object: 'list', data: [{ id: MODEL, object: 'model' }] }));
      app.post<{ Body: { prompt: string } }>('/v1/images/generations', async ({ body }) => {
        const picture =
          replyAs === 'not-a-picture'
            ? Buffer.from('<svg/>')
            : await paint(`${body.prompt} ${pictures.length}`);
        const url = `http://127.0.0.1:9/generated-images/${pictures.push(picture) - 1}`;
        const image = replyAs === 'link' ? { url } : { b64_json: picture.toString('base64') };
        return { created: Math.floor(Date.now() / 1000), ...(replyAs !== 'nothing' && { data: [image] }) };
      });
      app.get<{ Params: { index: string } }>('/generated-images/:index', ({ params }, reply) =>
        reply.type('image/jpeg').send(pictures[Number(params.index)]),
      );
    },
    reset() {
      replyAs = 'base64';
      pictures = [];
    },
  });
  return { ...simulator, replyWith: (reply) => void (replyAs = reply) };
}

function refusalOf(
  authorization: string | undefined,
  body?: Record<string, unknown>,
): CannedReply | undefined {
  if (authorization !== `Bearer ${API_KEY}`) return FAILURES['bad-key'];
  if (body && body.model !== MODEL) return FAILURES['unknown-model'];
  return body?.response_format ? FAILURES['unknown-parameter'] : undefined;
}

/** Mountains in mist, in hues that follow from the seed. */
async function paint(seed: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const dice = createHash('sha512').update(seed).digest();
  const hue = dice.readUInt8(0) * 1.4;
  const ridges = Array.from({ length: 7 }, (_, ridge) => {
    const peaks = Array.from(
      { length: 9 },
      (_peak, peak) => `${peak * 128},${560 + ridge * 125 + dice.readUInt8(ridge * 9 + peak) * 0.6}`,
    );
    return `<polygon points="0,1536 ${peaks.join(' ')} 1024,1536" fill="hsl(${hue + ridge * 7},48%,${70 - ridge * 9}%)"/>`;
  });
  const sky = `<linearGradient id="sky" x2="0" y2="0.5"><stop stop-color="hsl(${hue},55%,55%)"/><stop offset="1" stop-color="hsl(35,95%,85%)"/></linearGradient>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1024" height="1536">${sky}<rect width="1024" height="1536" fill="url(#sky)"/>${ridges.join('')}</svg>`;
  return sharp(Buffer.from(svg)).jpeg().toBuffer();
}
