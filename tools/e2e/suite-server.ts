import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { copyEmptyDatabase, prepareEmptyDatabase } from '../processes/empty-database';
import { startSourcedesk, type SourcedeskProcess } from '../processes/sourcedesk-process';
import { ADMIN } from './admin';

/** The real server that a Cypress suite talks to. Each method resolves to the address that it printed. */
export class SuiteServer {
  private readonly dataDir = mkdtempSync(join(tmpdir(), 'sourcedesk-e2e-'));
  private running: SourcedeskProcess | undefined;

  constructor(private readonly port: number) {}

  get origin(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Starts again from an empty database. */
  async reset({ withAdmin = true }): Promise<string> {
    await this.remove();
    await prepareEmptyDatabase();
    copyEmptyDatabase(this.dataDir);
    return this.start(withAdmin ? { ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password } : {});
  }

  async crashAndRestart(): Promise<string> {
    await this.running?.stop('SIGKILL');
    return this.start({});
  }

  async remove(): Promise<void> {
    await this.running?.stop('SIGKILL');
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  private async start(settings: Record<string, string>): Promise<string> {
    this.running = await startSourcedesk({ PORT: String(this.port), DATA_DIR: this.dataDir, ...settings });
    return this.running.url;
  }
}
