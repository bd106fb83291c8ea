import { batch, computed, type Signal, signal } from "@preact/signals";
import { isSame } from "../../browser/same";
import type { Piece } from "../../generated/Piece";
import type { PieceKind } from "../../generated/PieceKind";
import type { Tracing } from "../../generated/Tracing";
import { t } from "../../messages";
import { Draft } from "../draft";
import { newId, type Work } from "../work";
import { asCopy, hold, type Parcel, post, release, whyCopied } from "./outbox";
import { EMPTY, isConflict, type Place, readPiece, writeSaved } from "./pieces";
import { sendStrays, straysAt } from "./strays";

/** How many unanswered revisions a write names at most, from each end of the list. */
const NAMED = 16;

/** How work of one kind is saved, and opened again. */
export interface Craft<T> {
  kind: PieceKind;
  fromSaved(design: unknown): T;
  /** Throws if the work is in no state to be saved. */
  toSaved(work: T): object;
}

/** Where the work on the screen is: `unsent` is only in this browser, and `unkept` only in this page. */
type Standing = "new" | "sending" | "draft" | "saved" | "unsent" | "unkept";

/**
 * Keeps an editor's work on the server. It follows what others write there, and when two have
 * changed the same revision, it carries on in a copy.
 */
export class Keeper<T extends Work> {
  readonly draft: Draft<T>;
  readonly id: Signal<string>;
  readonly tracing = signal<Tracing | null>(null);
  /** What others have done to the work, until it is dismissed. */
  readonly news = signal<string | null>(null);
  /** Why the latest change has not reached the server. */
  readonly problem = signal<string | null>(null);

  private readonly revision = signal(EMPTY);
  private readonly saved = signal<{ revision: string; work: T } | null>(null);
  /** The latest change, until the server has answered for it. */
  private readonly parcel = signal<Parcel<T> | null>(null);
  private readonly isHeld = signal(true);
  private readonly wasKept = signal(false);
  private readonly slot = newId();
  private spare = newId();
  private queue: Promise<unknown> = Promise.resolve();
  private isSyncQueued = false;
  private isClosed = false;

  readonly standing = computed((): Standing => {
    if (this.parcel.value) return !this.problem.value ? "sending" : this.isHeld.value ? "unsent" : "unkept";
    if (this.revision.value === EMPTY) return this.wasKept.value ? "unkept" : "new";
    return this.revision.value === this.saved.value?.revision ? "saved" : "draft";
  });

  /** What the server has comes first: `begin` is asked only if that is nothing, whatever the address says. */
  static async open<T extends Work>(
    craft: Craft<T>,
    id: string,
    begin: () => Promise<T>,
  ): Promise<Keeper<T>> {
    const place = { kind: craft.kind, id };
    await sendStrays();
    const piece = await readPiece(place);
    const refused = straysAt(place).find(({ parcel }) => parcel.work);
    const work = (refused?.parcel.work as T | undefined) ?? workOf(craft, piece) ?? (await begin());
    const keeper = new Keeper(craft, id, work);
    keeper.note(piece);
    if (refused) {
      const parcel = refused.parcel as Parcel<T>;
      const replaces = parcel.replaces.length > 0 || piece.draft ? parcel.replaces : [piece.revision];
      if (keeper.hold({ ...parcel, replaces })) refused.forget();
      keeper.sync();
    }
    return keeper;
  }

  private constructor(
    private readonly craft: Craft<T>,
    id: string,
    work: T,
  ) {
    this.id = signal(id);
    this.draft = new Draft(work, () => {
      this.pack();
      this.sync();
    });
  }

  /** Sends the latest change or, if there is none, looks for others'. */
  sync(): void {
    if (this.isSyncQueued) return;
    this.isSyncQueued = true;
    const job = (): Promise<unknown> => {
      this.isSyncQueued = false;
      return this.parcel.value ? this.push() : this.pull();
    };
    // `standing` shows a failure to send, and the next call tries again.
    this.inTurn(job).catch(() => {});
  }

  save(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.parcel.value && (await this.pull())) {
        throw new Error(t("workshop-look-again", { kind: this.craft.kind }));
      }
      if (this.standing.value !== "saved") await this.pushAndSave();
    });
  }

  /** Changes the picture, which needs something on the server to belong to. */
  trace(change: (id: string) => Promise<Tracing | null>): Promise<void> {
    return this.inTurn(async () => {
      if (this.revision.value === EMPTY && !this.parcel.value) this.pack();
      await this.push();
      this.tracing.value = await change(this.id.value);
    });
  }

  /** For a page that is closing, and cannot wait its turn. If this is lost, the next visit sends it. */
  hurry(): void {
    if (this.parcel.value) post(this.parcel.value, true).catch(() => {});
  }

  /** Leaves any unsent change to the outbox. */
  close(): void {
    this.isClosed = true;
    if (this.parcel.value) void sendStrays();
  }

  private get place(): Place {
    return { kind: this.craft.kind, id: this.id.value };
  }

  /** The revisions that the server may have, if nobody else has written. */
  private get ours(): string[] {
    const parcel = this.parcel.value;
    const all = parcel ? [...parcel.replaces, parcel.revision] : [this.revision.value];
    return all.toSpliced(NAMED, all.length - 2 * NAMED);
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  private pack(replaces = this.ours): void {
    const work: T = this.draft.work.value;
    const saved = this.saved.value;
    const change =
      saved && isSame(work, saved.work) ? { revision: saved.revision } : { revision: newId(), work };
    this.hold({ ...this.place, ...change, replaces, spare: this.spare, copyOf: this.parcel.value?.copyOf });
  }

  private hold(parcel: Parcel<T>): boolean {
    this.parcel.value = parcel;
    this.isHeld.value = hold(this.slot, parcel);
    return this.isHeld.value;
  }

  /** The server has `revision`, which answers for the parcel `sent`. Says whether that was the latest. */
  private settle(revision: string, sent: Parcel<T> | null): boolean {
    const isLatest = this.parcel.value === sent;
    batch(() => {
      this.revision.value = revision;
      this.wasKept.value = true;
      this.problem.value = null;
      if (isLatest) this.parcel.value = null;
    });
    if (isLatest) release(this.slot);
    return isLatest;
  }

  private async push(): Promise<void> {
    try {
      while (this.parcel.value && !this.isClosed) await this.send(this.parcel.value);
    } catch (error) {
      this.problem.value = (error as Error).message;
      throw error;
    }
  }

  private async send(parcel: Parcel<T>): Promise<void> {
    try {
      await post(parcel);
      if (!this.settle(parcel.revision, parcel) && !this.isClosed) this.shorten(parcel.revision);
    } catch (error) {
      if (!isConflict(error)) throw error;
      const piece = await readPiece(parcel);
      // A later change of our own may have been hurried past this one.
      const isOvertaken = this.parcel.value !== parcel && this.ours.includes(piece.revision);
      if (!this.isClosed && !isOvertaken) this.giveWay(piece);
    }
  }

  /** A waiting parcel must name the revision that has just been answered for, and can forget older ones. */
  private shorten(revision: string): void {
    const parcel = this.parcel.value;
    if (parcel) this.hold({ ...parcel, replaces: [revision, ...parcel.replaces.slice(-NAMED / 2)] });
  }

  /** Someone else has written first. Theirs stays where it is, and ours becomes a copy, unless it adds nothing. */
  private giveWay(piece: Piece): void {
    const parcel = this.parcel.value;
    if (!parcel?.work || isSame(parcel.work, workOf(this.craft, piece))) {
      this.settle(this.revision.value, parcel);
      this.follow(piece);
    } else if (piece.revision === EMPTY) {
      // It was deleted, so there is nothing to overwrite.
      this.note(piece);
      this.pack([EMPTY]);
    } else {
      const copy = asCopy(parcel, parcel.work);
      this.spare = copy.spare;
      batch(() => {
        this.id.value = copy.id;
        this.note({ revision: EMPTY, saved: null, draft: null, tracing: null });
        this.draft.adopt(copy.work);
        this.news.value = whyCopied(copy, copy.work);
        this.hold(copy);
      });
      // To learn of the picture that the copy shares.
      this.sync();
    }
  }

  private async pushAndSave(): Promise<void> {
    // Saving needs no room for a draft, and a failure that matters will come again.
    await this.push().catch(() => {});
    const work: T = this.draft.work.value;
    const parcel = this.parcel.value;
    try {
      const revision = await writeSaved(this.place, this.craft.toSaved(work), this.ours);
      batch(() => {
        this.saved.value = { revision, work };
        if (!this.settle(revision, parcel)) this.pack([revision]);
      });
    } catch (error) {
      if (!isConflict(error) || this.isClosed) throw error;
      this.pack();
      await this.push();
      await this.pushAndSave();
    }
  }

  /** Says whether someone else has changed what is on the screen. */
  private async pull(): Promise<boolean> {
    const piece = await readPiece(this.place);
    // A change made in the meantime must meet the other as a conflict.
    return !this.parcel.value && this.follow(piece);
  }

  private follow(piece: Piece): boolean {
    const [work, isNews] = [workOf(this.craft, piece), piece.revision !== this.revision.value];
    const { kind } = this.craft;
    return batch(() => {
      const isChanged = isNews && work !== undefined && this.draft.adopt(work);
      if (isChanged) {
        this.news.value = t("workshop-changed-elsewhere", { kind });
      } else if (isNews && !work) {
        this.news.value = t("workshop-deleted-elsewhere", { kind });
      }
      this.note(piece);
      return isChanged;
    });
  }

  private note({ revision, saved, tracing }: Piece): void {
    this.revision.value = revision;
    if (revision !== EMPTY) this.wasKept.value = true;
    if (saved?.revision !== this.saved.value?.revision) {
      this.saved.value = saved && { revision: saved.revision, work: this.craft.fromSaved(saved.work) };
    }
    if (!isSame(tracing, this.tracing.value)) this.tracing.value = tracing;
  }
}

function workOf<T>(craft: Craft<T>, { draft, saved }: Piece): T | undefined {
  return (draft as T | null) ?? (saved ? craft.fromSaved(saved.work) : undefined);
}
