// Writes tracked changes and comments, in rounds: locate, compare, write last to first, read back. Only what the
// reading shows to be missing goes into another round, so a batch that fails half-way repeats nothing.
/** @import {Change, Comment, Outcome, Scene, Task, Trouble} from "../app/types.js" */
/** @import {Found} from "./paragraphs.js" */
/** @import {Step} from "./steps.js" */
import { attempt, queueScrollBack, supports } from "./batches.js";
import { addedParagraph, canMake, findParagraphs, says } from "./paragraphs.js";
import { locate } from "./ranges.js";
import { reject, removeComments } from "./rejecting.js";
import { Site } from "./site.js";
import { changeStep, commentStep, paragraphStep } from "./steps.js";
import { Tracking } from "./tracking.js";

const MOST_IDLE_ROUNDS = 4;

/**
 * @param {Word.RequestContext} context @param {Task[]} tasks @param {Scene} scene
 * @returns {Promise<Map<string, Outcome>>}
 */
export async function write(context, tasks, scene) {
  const tracking = new Tracking(context);
  const possible = tasks.map((task) => ({ ...task, changes: task.changes.filter((each) => canMake(each, scene)) }));
  const changes = possible.flatMap((each) => each.changes);
  const places = possible.flatMap((each) => each.comments);
  /** @type {Map<Word.Paragraph, Word.CommentCollection>} */
  const comments = new Map();
  const found = await findParagraphs(context, scene, changes, places, (paragraph, story) => {
    if (story === "body") comments.set(paragraph, paragraph.getComments().load("items/content"));
  });

  const writing = new Writing(context, tracking, found, comments);
  for (const comment of scene.said) writing.sites.get(comment.paragraph)?.claim(comment); // ours may read the same
  for (const change of changes.filter((each) => each.kind === "insert-paragraph")) {
    const after = found.get(change.paragraph);
    if (after && addedParagraph(after, change)) writing.done.add(change);
  }
  const fit = possible.filter((task, n) => task.changes.length || !tasks[n].changes.length);
  const outcomes = await writing.carryOut(fit);
  for (const [n, task] of tasks.entries()) {
    const outcome = outcomes.get(task.id) ?? { done: false };
    const isCutShort = possible[n].changes.length < task.changes.length;
    outcomes.set(task.id, isCutShort ? { trouble: "outside", ...outcome } : outcome);
  }
  return outcomes;
}

export class Writing {
  /** @type {Set<Change | Comment>} comments and new paragraphs; other changes show in their paragraph's text */
  done = new Set();
  /** @type {Map<Task, Trouble>} */
  #failed = new Map();
  /** @type {Set<Comment>} */
  #refusedComments = new Set();
  /** @type {Set<Task>} */
  #begun = new Set();
  /** @type {string[]} the text of each paragraph added so far */
  #added = [];
  #slips = 0;

  /**
   * @param {Word.RequestContext} context @param {Tracking} tracking @param {Map<number, Found>} found
   * @param {Map<Word.Paragraph, Word.CommentCollection>} [comments] that each paragraph holds
   */
  constructor(context, tracking, found, comments) {
    this.context = context;
    this.tracking = tracking;
    this.sites = new Map([...found].map(([index, each]) => [index, new Site(each, comments?.get(each.paragraph))]));
  }

  /** @param {Task[]} tasks @returns {Promise<Map<string, Outcome>>} */
  async carryOut(tasks) {
    for (const task of tasks) {
      const isThere = [...task.changes, ...task.comments].every((each) => this.sites.has(each.paragraph));
      if (!isThere) this.#failed.set(task, "changed");
    }
    for (const comment of this.#live(tasks).flatMap((each) => each.comments)) {
      if (this.#site(comment).claim(comment)) this.done.add(comment);
    }
    try {
      await this.#rounds(tasks);
      for (const task of tasks) if (this.#outcome(task).trouble === "astray") await this.#rollBack(task);
    } catch (error) {
      if (!this.#begun.size) throw error;
      for (const task of this.#unfinished(tasks)) this.#failed.set(task, "unverified");
    } finally {
      await this.tracking.restore();
    }
    return new Map(tasks.map((task) => [task.id, this.#outcome(task)]));
  }

  /** @param {Task[]} tasks */
  async #rounds(tasks) {
    let fewest = Number.POSITIVE_INFINITY;
    for (let idle = 0; idle < MOST_IDLE_ROUNDS; idle++) {
      const wanted = this.#live(tasks).flatMap((task) => this.#stepsOf(task).map((step) => ({ ...step, task })));
      if (!wanted.length) return;
      if (wanted.length < fewest) [fewest, idle] = [wanted.length, 0];
      const steps = await this.#prepared(wanted);
      if (!steps.length) continue;
      for (const step of steps) {
        this.#begun.add(step.task);
        step.queue();
      }
      const error = await attempt(this.context);
      await this.#readBack(steps, error);
      if (error) this.#blame(steps, error, tasks);
    }
  }

  /** @param {Task} task @returns {Step[]} */
  #stepsOf({ changes, comments }) {
    let waiting = comments.filter((each) => !this.done.has(each) && !this.#refusedComments.has(each));
    const steps = changes
      .filter((each) => !this.#isMade(each))
      .map((change) => {
        const site = this.#site(change);
        if (change.kind !== "replace") return paragraphStep(site, change);
        const touches = (/** @type {Comment} */ each) =>
          each.paragraph === change.paragraph && each.start <= change.end && change.start <= each.end;
        const carried = change.text && !site.layout.progress(change).typed ? waiting.filter(touches) : [];
        waiting = waiting.filter((each) => !carried.includes(each));
        return changeStep(site, change, carried);
      });
    return [...steps, ...waiting.map((each) => commentStep(this.#site(each), each))];
  }

  /**
   * @template {Step & {task: Task}} T @param {T[]} wanted @returns {Promise<T[]>} those that are safe, last to first
   */
  async #prepared(wanted) {
    const isChange = (/** @type {Step} */ step) => "kind" in step.subject;
    const [changes, comments] = [wanted.filter(isChange), wanted.filter((each) => !isChange(each))];
    const unlocated = (/** @type {Step[]} */ steps) =>
      steps.flatMap(({ stretch }) => (stretch && !stretch.ranges ? stretch : []));
    await locate(this.context, [...new Set(unlocated(wanted))]);
    for (const step of changes.filter((each) => unlocated([each]).length)) this.#fail(step.task, "unreachable");

    // The lawyer, or a co-author, may have typed since.
    const checks = this.#sitesOf(wanted).map((site) => ({ site, isSame: site.queueComparison() }));
    const needsTracking = changes.some((each) => !this.#failed.has(each.task));
    const isTurningOn = needsTracking && this.tracking.queueOn();
    const error = await attempt(this.context);
    if (error || (needsTracking && !this.tracking.isOn)) {
      // A slip is tried again. A document that will not be tracked twice running is locked.
      const isLocked = error === "AccessDenied" || (isTurningOn && this.#slips > 0);
      if (isLocked || this.#slips++ > 1)
        for (const step of wanted) this.#fail(step.task, isLocked ? "refused" : "unverified");
      if (error && isTurningOn) this.tracking.doubt();
      return [];
    }
    const moved = checks.filter((each) => !each.isSame()).map((each) => each.site);
    for (const step of wanted) if (moved.includes(this.#site(step.subject))) this.#fail(step.task, "changed");
    // Of two at one place the comment is first, and of two new paragraphs the later, which the other then pushes down.
    return [...comments, ...changes.reverse()]
      .filter((each) => !this.#failed.has(each.task))
      .sort((a, b) => b.subject.paragraph - a.subject.paragraph || b.end - a.end);
  }

  /** @param {(Step & {task: Task})[]} steps @param {string | null} error */
  async #readBack(steps, error) {
    const sites = this.#sitesOf(steps);
    const added = steps.flatMap(({ subject }) =>
      "kind" in subject && subject.kind === "insert-paragraph" ? subject : [],
    );
    const body = added.length ? this.context.document.body.paragraphs.load("items/text") : undefined;
    const updates = sites.map((site) => site.queueReading());
    if (!error) updates.push(this.tracking.queueRestore());
    queueScrollBack(this.context);
    if (await attempt(this.context)) throw new Error("unreadable");
    for (const update of updates) update();

    // A batch runs in order, so of several new paragraphs with one text, the first so many are there.
    for (const change of added) {
      const count = (/** @type {Word.Paragraph[]} */ list) => list.filter((each) => says(each, change.text)).length;
      const known = this.#added.filter((each) => each === change.text).length;
      if (count(body?.items ?? []) > count(this.#site(change).lineup.theirs) + known) {
        this.#added.push(change.text);
        this.done.add(change);
      } else if (!error) this.#failAt(this.#site(change), steps);
    }
    for (const { subject } of error ? [] : steps) {
      if ("kind" in subject && subject.kind === "delete-paragraph") this.done.add(subject); // an empty one shows nothing
    }
    const doubtful = new Set(error ? sites : []);
    for (const site of sites.filter((each) => each.isAstray)) {
      const typed = steps.flatMap((each) => (this.#site(each.subject) === site && each.typed) || []);
      doubtful.add(site);
      if (!(await site.takeBack(this.context, this.tracking, typed))) this.#failAt(site, steps);
    }
    for (const comment of steps.flatMap((each) => each.comments ?? [])) {
      const site = this.#site(comment);
      if (site.claim(comment) || !doubtful.has(site)) this.done.add(comment);
    }
  }

  /**
   * Word may throw after it has done a step, so a step is at fault only if it was first and has not been done.
   * @param {(Step & {task: Task})[]} steps @param {string} error @param {Task[]} tasks
   */
  #blame([first], error, tasks) {
    const isComment = !("kind" in first.subject);
    const isUndone = "kind" in first.subject ? !this.#isMade(first.subject) : !this.done.has(first.subject);
    if (error === "NotAllowed") {
      for (const each of tasks.flatMap((task) => task.comments)) this.#refusedComments.add(each);
    }
    if (!isUndone || (error === "NotAllowed" && isComment)) return;
    if (error === "AccessDenied") for (const task of this.#unfinished(tasks)) this.#failed.set(task, "refused");
    else if (isComment) this.#refusedComments.add(first.subject);
    else if (this.#site(first.subject).isUnchanged)
      this.#failed.set(first.task, this.#hasWritten(first.task) ? "astray" : "unreachable");
  }

  /** Half a change is worse than none. @param {Task} task */
  async #rollBack(task) {
    const sites = [...new Set(task.changes.map((each) => this.#site(each)))];
    const isOnlyText = task.changes.every((each) => each.kind === "replace" || !this.#isMade(each));
    if (!supports("1.6") || !isOnlyText || sites.some((each) => each.isAstray)) return;
    const begun = () => task.changes.filter((each) => each.kind === "replace" && !this.#site(each).layout.lacks(each));
    await removeComments(this.context, task, this.sites);
    await reject(this.context, begun(), this.sites);
    const updates = sites.map((each) => each.queueReading());
    if (await attempt(this.context)) return;
    for (const update of updates) update();
    if (!begun().length && !sites.some((each) => each.isAstray)) this.#failed.set(task, "unreachable");
  }

  /** @param {Task} task @returns {Outcome} */
  #outcome(task) {
    const trouble = this.#failed.get(task);
    if (trouble) return { done: false, trouble };
    if (!task.changes.every((each) => this.#isMade(each))) return { done: false, trouble: "astray" };
    if (task.comments.every((each) => this.done.has(each))) return { done: true };
    return task.changes.length ? { done: true, trouble: "uncommented" } : { done: false, trouble: "noComments" };
  }

  /** @param {Task} task @param {Trouble} trouble that says that nothing was changed */
  #fail(task, trouble) {
    if (!this.#failed.has(task)) this.#failed.set(task, this.#hasWritten(task) ? "astray" : trouble);
  }

  /** @param {Site} site @param {(Step & {task: Task})[]} steps */
  #failAt(site, steps) {
    for (const each of steps) if (this.#site(each.subject) === site) this.#failed.set(each.task, "astray");
  }

  /** @param {Task} task @returns {boolean} */
  #hasWritten(task) {
    return this.#begun.has(task) && task.changes.some((each) => this.#isMade(each) || this.#site(each).wary);
  }

  /** @param {Change} change @returns {boolean} */
  #isMade(change) {
    const showsInText = change.kind === "replace" || change.start < change.end;
    return showsInText ? this.#site(change).layout.holds(change) : this.done.has(change);
  }

  /** @param {Task[]} tasks @returns {Task[]} */
  #live(tasks) {
    return tasks.filter((each) => !this.#failed.has(each));
  }

  /** @param {Task[]} tasks @returns {Task[]} */
  #unfinished(tasks) {
    return this.#live(tasks).filter((each) => this.#stepsOf(each).length);
  }

  /** @param {Change | Comment} subject @returns {Site} */
  #site({ paragraph }) {
    return /** @type {Site} */ (this.sites.get(paragraph));
  }

  /** @param {Step[]} steps @returns {Site[]} */
  #sitesOf(steps) {
    return [...new Set(steps.map((each) => this.#site(each.subject)))];
  }
}
