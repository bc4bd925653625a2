// The server's objects, as /openapi.json describes them, and what the components ask of a document.

/**
 * @typedef {"high" | "medium" | "low"} Severity
 * @typedef {"internal" | "counterparty"} Audience
 * @typedef {"open" | "apply" | "comment" | "dismiss"} Action
 * @typedef {"queued" | "running" | "done" | "failed" | "cancelled"} Status
 * @typedef {{paragraph: number, start: number, end: number}} Place offsets count code points
 * @typedef {Place & {kind: "replace" | "insert-paragraph" | "delete-paragraph", text: string}} Change
 * @typedef {{heading: string, alone: string, with_change: string, again: string}} Wording
 * @typedef {Place & {id: string, severity: Severity, title: string, clause: string, quote: string | null,
 *   changes: Change[], places: Place[], related: Place[], comments: Record<Audience, Wording>}} Finding
 * @typedef {{action: Action, reason: string | null, audience: Audience | null, comments: Partial<Record<Audience,
 *   string>>,
 *   changes: Change[] | null, in_document: boolean}} Decision
 * @typedef {{finding: Finding, decision: Decision}} Item
 * @typedef {{story: string, label: string | null, text: string, heading: number | null, level: number | null,
 *   centered: boolean, cell: [table: number, row: number, column: number, width: number] | null,
 *   marks: [kind: string, start: number, end: number][]}} Paragraph
 * @typedef {{paragraphs: Paragraph[], protection: string | null, scope: [number, number] | null, flat: boolean}}
 *   Contents
 * @typedef {{id: string, file: string, created: string, status: Status, is_selection: boolean, complete: boolean,
 *   counts: Record<Severity, number>, undecided: Record<Severity, number>,
 *   error?: string | null, code?: string | null, result?: {not_reviewed: {reason: string}[]} | null}} Review
 * @typedef {{number: number, type: string, fraction: number | null, seconds_left: number | null,
 *   contents: Contents | null, item: Item | null}} LogEvent
 * @typedef {{index: number, text: string}} Edge
 * @typedef {{file: Blob, name: string, document?: string, selection?: {first: Edge, last: Edge}}} Upload
 */

/**
 * @typedef {Place & {text: string}} Comment
 * @typedef {{id: string, changes: Change[], comments: Comment[]}} Task all that one finding puts into a document
 * @typedef {{contents: Contents, made: Change[]}} Scene the reviewed text, and the changes that we have made to it
 * @typedef {"changed" | "unreachable" | "overlaps" | "refused" | "noComments" | "astray" | "unverified"
 *   | "outside" | "uncommented" | "answered" | "byHand" | "retyped"} Trouble
 * @typedef {{done: boolean, trouble?: Trouble}} Outcome
 *
 * @typedef {object} Adapter the one thing in which the task pane and the workspace differ
 * @property {(places: Place[], scene: Scene) => Promise<Trouble | undefined>} show the first of them that it can
 * @property {(scene: Scene) => Promise<boolean>} isAsReviewed whether nobody but us has changed the text
 * @property {(file: File) => Promise<void>} deliver hands over a file that the server made
 * @property {Writer} [writer] without one, decisions wait for a redline from the server
 *
 * @typedef {object} Writer
 * @property {(tasks: Task[], scene: Scene) => Promise<Map<string, Outcome>>} apply
 * @property {(task: Task, scene: Scene) => Promise<Outcome>} undo
 */

export {};
