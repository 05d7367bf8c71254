import type { LifecycleEvent, Statement } from '../../notes/statement.js';
import { endsLife } from '../../notes/statement.js';
import { statementsOf } from './clause-statements.js';
import { type Clause, readClauses } from './clauses.js';
import { happensInKubernetes, isAhead, looksBack, otherRelease, readDate, readRecalled } from './dates.js';
import { impliedGateStatements, withDefaults } from './gate-statements.js';
import { gatesIn, type Memory } from './memory.js';
import { NAME } from './names.js';
import { resolveSubjects } from './resolve.js';
import type { Sentence } from './sentences.js';
import { settingOf } from './setting.js';
import { offerSuccessors, readReplacing, readSuccessors } from './successors.js';
import type { Setting } from './topic.js';

/** How many sentences after a deprecation its "Use Y instead" may come. */
const ADVICE_REACH = 3;

/** A sentence that says nothing else is about something worth saying. */
const TERSE = /^Removed [a-z]+\d\w+$/;
const MAY_NAME = new RegExp(`${NAME}|flag|gate|command|following|^null`);

/** Reads a note's sentences in order, since later ones refer back to earlier ones. */
export function interpretSentences(sentences: readonly Sentence[], noteSetting: Setting): Statement[] {
  const { names } = noteSetting;
  const statements: Statement[] = [];
  const memory: Memory = { topics: [], inSentence: null, outgoing: null, gates: [] };
  const events = new Set<LifecycleEvent>();
  let setting = noteSetting;
  let awaiting = { endings: [] as Statement[], position: 0 };
  const allClauses = sentences.map(readClauses);
  if (!allClauses.some(({ length }) => length)) return [];
  for (const [position, sentence] of sentences.entries()) {
    setting = settingOf(sentence, sentences[0] ?? sentence, setting);
    memory.inSentence = null;
    const clauses = allClauses[position] ?? [];
    const said = clauses
      .flatMap((clause) => readClause(clause, sentence, setting, memory))
      .map((statement) => (events.has('added') ? withinNewFeature(statement) : statement));
    if (!position) for (const event of clauses.flatMap((clause) => progressOf(clause, setting))) events.add(event);
    const endings = said.filter(endsLife);
    const isNewTopic = endings.some((ending) => !awaiting.endings.some((each) => keyOf(each) === keyOf(ending)));
    // A list's bullets have each given their own successor.
    if (isNewTopic) awaiting = { endings: endings.length > 1 && sentence.text.endsWith(':') ? [] : endings, position };
    else if (awaiting.endings.length && position - awaiting.position <= ADVICE_REACH)
      offerSuccessors(awaiting.endings, readSuccessors(sentence.text, names));
    statements.push(...said, ...recalledIn(sentence, said, setting));
    if (!clauses.length) memory.topics.push(sentence.text);
    memory.gates.push(gatesIn(sentence.text, names));
  }
  if (!statements.length && !events.size) return [];
  const text = sentences.map((sentence) => sentence.text).join('. ');
  const component = noteSetting.owners[0]?.component ?? null;
  statements.push(...impliedGateStatements(statements, { text, gates: memory.gates.flat(), component, events }));
  if (statements.some(endsLife)) {
    for (const { old, successor } of sentences.flatMap((sentence) => readReplacing(sentence.text, names) ?? []))
      offerSuccessors(
        statements.filter((each) => endsLife(each) && each.subject?.name === old),
        [successor],
      );
  }
  return withDefaults(consistent(distinct(withoutStaleProgress(statements))), text);
}

function readClause(clause: Clause, sentence: Sentence, setting: Setting, memory: Memory): Statement[] {
  const { event, weak } = clause.cue;
  if (!setting.sharesKubernetesReleases && happensInKubernetes(clause)) return [];
  if (event === 'added' && !MAY_NAME.test(`${clause.subject} ${sentence.items}`)) return [];
  const isEndingCue =
    event === 'deprecated' ||
    (event === 'removed' &&
      !weak &&
      (setting.isEnding || /deprecated/.test(clause.before) || TERSE.test(sentence.text)));
  const mentions = resolveSubjects(clause, sentence, { ...setting, isEnding: isEndingCue }, memory);
  // Once something is deprecated, a deadline is news whatever it is said of.
  const isDeadline = event === 'planned' && memory.outgoing !== null;
  const said = mentions.flatMap(({ topic, text }) =>
    statementsOf(clause, { topic: isDeadline ? { ...topic, notable: true } : topic, text }, sentence, setting),
  );
  const topic = {
    subjects: mentions.flatMap((mention) => mention.topic.subjects),
    notable: mentions.some((mention) => mention.topic.notable),
  };
  if (clause.role === 'main' || !memory.inSentence) {
    memory.inSentence = topic;
    memory.topics.push(topic);
  }
  if (said.some(endsLife) && (topic.subjects.length || !memory.outgoing)) memory.outgoing = topic;
  return said;
}

/** In a note that adds a feature, "support for cgroup v1 is removed" is true only of that feature. */
function withinNewFeature(statement: Statement): Statement {
  const { event, subject } = statement;
  return event === 'removed' && subject?.kind === 'feature' && subject.name.includes(' ')
    ? { ...statement, subject: null }
    : statement;
}

function progressOf(clause: Clause, { releases }: Setting): LifecycleEvent[] {
  const { event } = clause.cue;
  if (event !== 'added' && event !== 'beta' && event !== 'stable') return [];
  return looksBack(clause) || otherRelease(readDate(clause), releases) ? [] : [event];
}

function recalledIn(sentence: Sentence, said: Statement[], { releases }: Setting): Statement[] {
  const endings = said.filter(({ event, subject, announcement }) => subject && (event === 'removed' || announcement));
  if (!endings.length) return [];
  return readRecalled(sentence.text)
    .filter(
      ({ event, since }) =>
        otherRelease(since, releases) &&
        !isAhead(since, releases) &&
        !said.some((each) => each.event === event && each.since === since),
    )
    .flatMap((recalled) =>
      endings
        .filter(({ subject }) => recalled.event === 'deprecated' || subject?.kind === 'gate')
        .map(({ subject, replacement }) => ({ subject, ...recalled, plannedRemoval: null, replacement })),
    );
}

function keyOf({ subject }: Statement): string {
  return subject ? `${subject.kind} ${subject.name} ${subject.component} ${subject.scope}` : '';
}

/** In "renamed A to B and marked it as stable", it is not A that is stable. */
function withoutStaleProgress(statements: Statement[]): Statement[] {
  const renamed = statements.filter((each) => each.renamed).map(keyOf);
  return statements.filter((each) => endsLife(each) || !renamed.includes(keyOf(each)));
}

/** "Deprecated, and will be removed in 1.30" is one statement. */
function distinct(statements: Statement[]): Statement[] {
  if (statements.length < 2) return statements;
  const kept = new Map<string, Statement>();
  const weight = ({ announcement, undated, renamed }: Statement): number =>
    announcement ? 0 : undated || renamed ? 1 : 2;
  for (const statement of statements) {
    const plain = `${statement.event} ${keyOf(statement)}`;
    // "Deprecated X, as it has been since 1.2" is both news and a date.
    const isSecondDate = weight(statement) === 2 && weight(kept.get(plain) ?? statement) === 2;
    const key = isSecondDate && (kept.get(plain) ?? statement).since !== statement.since ? `${plain} again` : plain;
    const earlier = kept.get(key) ?? statement;
    const [main, other] = weight(earlier) >= weight(statement) ? [earlier, statement] : [statement, earlier];
    kept.set(key, {
      ...main,
      since: main.since ?? other.since,
      plannedRemoval: statement.plannedRemoval ?? earlier.plannedRemoval,
      replacement: main.replacement ?? other.replacement,
    });
  }
  return [...kept.values()];
}

/** A name that is replaced but only deprecated is still there; a thing that is removed now was deprecated before. */
function consistent(statements: Statement[]): Statement[] {
  if (statements.length < 2) return statements;
  const find = (event: LifecycleEvent): Map<string, Statement> =>
    new Map(statements.filter((each) => each.subject && each.event === event).map((each) => [keyOf(each), each]));
  const [deprecations, removals] = [find('deprecated'), find('removed')];
  return statements.flatMap((statement): Statement[] => {
    const removal = removals.get(keyOf(statement));
    if (!removal || removal.since) return [statement];
    if (removal.renamed && deprecations.has(keyOf(statement)))
      return statement === removal ? [] : [{ ...statement, replacement: statement.replacement ?? removal.replacement }];
    return [
      statement === removal || statement.since || statement.event === 'added'
        ? statement
        : { ...statement, undated: true },
    ];
  });
}
