import { ApiError, api, type FilmRequest, type Preview } from "../../api";

const FRAMES_AHEAD = 240;
const FRAMES_DECODED = 6;
const MOST_BYTES = 48e6;
const MOST_REQUESTS = 2;

/** One film's frames, fetched ahead of the playhead. Only the next few are decoded: each takes 2 MB at 720 pixels. */
export class FrameBuffer {
  private readonly files = new Map<number, Blob>();
  private readonly pictures = new Map<number, ImageBitmap>();
  private readonly fetching = new Set<number>();
  private readonly decoding = new Set<number>();
  private readonly requests = new AbortController();
  private remaking?: Promise<void>;
  private bytes = 0;
  private head = 0;

  constructor(
    private readonly film: FilmRequest,
    public preview: Preview,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Says where the playhead is. A buffer that is shorter than its neighbour holds its last frame. */
  aim(frame: number): void {
    this.head = this.clamp(frame);
    this.fetchAhead();
    this.decodeAhead();
  }

  picture(frame: number): ImageBitmap | undefined {
    return this.pictures.get(this.clamp(frame));
  }

  hasAhead(count: number): boolean {
    return this.ahead(count).every((frame) => this.files.has(frame));
  }

  close(): void {
    this.requests.abort();
    for (const picture of this.pictures.values()) {
      picture.close();
    }
    this.pictures.clear();
    this.files.clear();
  }

  private get closed(): boolean {
    return this.requests.signal.aborted;
  }

  private clamp(frame: number): number {
    return Math.min(frame, this.preview.frames - 1);
  }

  private ahead(count: number): number[] {
    const { frames } = this.preview;
    return Array.from({ length: Math.min(count, frames) }, (_, step) => (this.head + step) % frames);
  }

  private fetchAhead(): void {
    for (const frame of this.ahead(FRAMES_AHEAD)) {
      if (this.closed || this.fetching.size >= MOST_REQUESTS) {
        return;
      }
      if (!this.files.has(frame) && !this.fetching.has(frame)) {
        this.fetching.add(frame);
        this.download(frame).then(
          (file) => this.keep(frame, file),
          (error) => this.fail(error),
        );
      }
    }
  }

  private async download(frame: number): Promise<Blob> {
    const asked = this.preview;
    const { signal } = this.requests;
    try {
      return await api.frame(asked, frame, signal);
    } catch (error) {
      if (!(error instanceof ApiError && error.problem.status === 404)) {
        throw error;
      }
      if (asked === this.preview) {
        this.remaking ??= api.preview(this.film, signal).then((preview) => {
          this.preview = preview;
          this.remaking = undefined;
        });
      }
      await this.remaking;
      return api.frame(this.preview, this.clamp(frame), signal);
    }
  }

  private keep(frame: number, file: Blob): void {
    this.fetching.delete(frame);
    this.files.set(frame, file);
    this.bytes += file.size;
    const needed = new Set(this.ahead(FRAMES_AHEAD));
    for (const [old, oldFile] of this.files) {
      if (this.bytes > MOST_BYTES && !needed.has(old)) {
        this.files.delete(old);
        this.bytes -= oldFile.size;
      }
    }
    this.aim(this.head);
  }

  private decodeAhead(): void {
    const needed = this.ahead(FRAMES_DECODED);
    for (const [frame, picture] of this.pictures) {
      if (!needed.includes(frame)) {
        picture.close();
        this.pictures.delete(frame);
      }
    }
    for (const frame of needed) {
      const file = this.files.get(frame);
      if (file && !this.pictures.has(frame) && !this.decoding.has(frame)) {
        this.decoding.add(frame);
        createImageBitmap(file).then(
          (picture) => {
            this.decoding.delete(frame);
            if (this.closed) {
              picture.close();
            } else {
              this.pictures.set(frame, picture);
            }
          },
          (error) => this.fail(error),
        );
      }
    }
  }

  private fail(error: unknown): void {
    if (!this.closed) {
      this.requests.abort();
      this.onError(error);
    }
  }
}
