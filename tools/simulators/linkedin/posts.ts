import { refuse, unipileError } from './errors';
import type { Gateway, GatewayPart } from './gateway';

export interface SimulatedPost {
  member: number;
  text: string;
  attachments: { filename: string; bytes: number }[];
}

interface PostBody {
  text?: string;
  attachments?: { content: string; content_type: string; filename: string }[];
}

const MAX_TEXT = 3000;
/** How every PNG starts, in base64. */
const PNG_START = 'iVBORw0KGg';

export function posts(gateway: Gateway): GatewayPart<{ posts(): SimulatedPost[] }> {
  let published: SimulatedPost[] = [];
  return {
    routes(app) {
      app.post<{ Body: PostBody }>('/:acc/posts', (request, reply) => {
        const { text = '', attachments = [] } = request.body;
        const arePictures = attachments.every(
          ({ content, content_type: type }) => type === 'image/png' && content.startsWith(PNG_START),
        );
        if (!text || text.length > MAX_TEXT || !arePictures) {
          return refuse(reply, unipileError(400, 'api/invalid_parameters', 'The post is not valid.'));
        }
        published.push({
          member: gateway.accountOf(request).member,
          text,
          attachments: attachments.map(({ filename, content }) => ({
            filename,
            bytes: Buffer.byteLength(content, 'base64'),
          })),
        });
        return reply.status(201).send({ object: 'Post', id: `post_${published.length}` });
      });
    },
    controls: { posts: () => published },
    reset: () => void (published = []),
  };
}
