import type { CatalogSummary, ProjectSummary } from '../catalog/catalog.js';
import { projectSummary } from '../catalog/coverage.js';
import { projectTitle } from '../notes/projects.js';
import type { Span } from '../notes/span.js';
import type { SyncStatus } from '../sources/source.js';
import { type Answer, plainAnswer } from './answer.js';
import { aside, bold, code, heading, joinSpans, list, spans } from './blocks.js';
import type { AnswerContext } from './context.js';
import { plural, shorten, versionName } from './wording.js';

const MAX_PROBLEMS = 10;

export function answerStatus(summary: CatalogSummary, { sync, isSyncing = false }: AnswerContext): Answer {
  const { projects, problems } = summary;
  const names = new Set([...projects.map(({ name }) => name), ...sync.map(({ project }) => project)]);
  const rows = [...names].map((name) => {
    const status = [...sync, ...summary.synced].find(({ project }) => project === name);
    const facts = [...contentOf(projectSummary(summary, name)), ...syncOf(status, isSyncing)];
    return joinSpans([bold(projectTitle(name)), ...facts], ' · ');
  });
  const body = rows.length ? [list(rows)] : [];
  if (!sync.length) body.push(aside('Sync is off, so nothing new is downloaded.'));
  else if (!isSyncing) body.push(aside(code('k8snotes sync'), ' downloads the latest notes.'));
  if (problems.length) {
    const shown = problems.slice(0, MAX_PROBLEMS).map(({ file, message }) => problemLine(file, message));
    body.push(heading(`${plural(problems.length, 'file')} could not be used`), list(shown));
    if (problems.length > MAX_PROBLEMS) body.push(aside('The log names the others.'));
  }
  const notes = projects.reduce((sum, project) => sum + project.notes, 0);
  const failing = sync.filter(({ failure }) => failure).length;
  const trouble = failing ? ` ${plural(failing, 'project')} failed to sync.` : '';
  return plainAnswer('status', `${plural(notes, 'note')} from ${plural(projects.length, 'project')}.${trouble}`, body);
}

function problemLine(file: string, message: string): Span[] {
  return spans(code(shorten(file, 120)), `: ${shorten(message, 200)}`);
}

function contentOf(project: ProjectSummary | undefined): string[] {
  if (!project) return ['no notes yet'];
  const { notes, summaries, latest, lacksRepo } = project;
  const count = notes === summaries ? plural(notes, 'starter summary', 'starter summaries') : plural(notes, 'note');
  return [
    count,
    latest ? `latest ${versionName(latest)}` : 'no release indexed in full',
    ...(lacksRepo ? ['no PR links until the sources file names its repo'] : []),
  ];
}

function syncOf(status: SyncStatus | undefined, isSyncing: boolean): string[] {
  if (!status) return [];
  const { lastSuccess, failure } = status;
  const progress = failure || !isSyncing ? 'never synced' : 'first sync not finished';
  return [
    lastSuccess ? `synced ${minuteOf(lastSuccess)}` : progress,
    ...(failure ? [`failing since ${minuteOf(failure.since)}: ${shorten(failure.message, 200)}`] : []),
  ];
}

function minuteOf(time: string): string {
  return `${time.slice(0, 16).replace('T', ' ')} UTC`;
}
