import { UserError } from '../errors.js';
import { KNOWN_PROJECTS } from '../notes/projects.js';
import { compareVersions } from '../notes/version.js';
import { cutDate } from './dates.js';
import type { Draft, Entry, FileText, Reading } from './entry.js';
import { type Matter, splitFrontMatter } from './front-matter.js';
import { atHeading, baseName, identify, upstreamGuide, upstreamPage } from './identify.js';
import type { LinkContext } from './item-tree.js';
import { CHANGELOG_NAME, findLayout, type Layout } from './layout.js';
import { linksItsWords } from './links.js';
import { isNoise } from './noise.js';
import { type Chapter, outline } from './outline.js';
import { isAdvisory, readAdvisory } from './read-advisory.js';
import { readClipping } from './read-clipping.js';
import { readSection } from './read-section.js';
import { projectOfRepo, repoOfRef } from './refs.js';
import { type Block, scanBlocks } from './scan-blocks.js';
import { readSource, type Source, toLines } from './source-lines.js';
import { type Setting, toEntry } from './to-entry.js';

interface Page extends Source {
  matter: Matter;
  blocks: Block[];
}

export function readMarkdown(file: FileText): Reading {
  const { matter, body, bodyLine } = splitFrontMatter(file.text);
  const { lines, definitions } = readSource(toLines(body, bodyLine));
  const blocks = scanBlocks(lines, false);
  const layout = findLayout(file, matter, lines, blocks);
  const reading = readAs(layout, file, { matter, lines, definitions, blocks });
  // An upgrade or a published release may have nothing to tell, but a file's name alone must not give an all-clear.
  const mayBeEmpty = layout.nature === 'upgrade-guide' || Boolean(matter.version);
  if (!reading.entries.length && !mayBeEmpty) throw new UserError('No release notes were found in it.');
  return reading;
}

function readAs(layout: Layout, file: FileText, { matter, lines, definitions, blocks }: Page): Reading {
  const { project, repo } = identify(file, layout.nature === 'changelog');
  // A few pasted lines under "v1.35.0" must not pass for that release, or it could be given an all-clear.
  const isPasted = !file.project && KNOWN_PROJECTS.has(project) && !CHANGELOG_NAME.test(baseName(file.name));
  const nature = layout.nature === 'changelog' && isPasted ? 'clipping' : layout.nature;
  const context = { repo, definitions };
  const shared = {
    project,
    repo,
    wordedLinks: repo !== null && project !== 'kubernetes' && linksItsWords(file.text, repo),
  };
  const page = file.url ?? (/^https?:\/\//.test(matter.url ?? '') ? (matter.url ?? null) : null);

  if (nature === 'clipping' && !layout.headings.size) {
    const releases = layout.version ? [layout.version] : [];
    const setting = {
      ...shared,
      releases,
      unreleased: false,
      date: null,
      origin: { file: file.name, url: page, nature },
    };
    const drafts = readClipping(scanBlocks(lines, true), context).filter((draft) => !isNoise(draft));
    return {
      entries: drafts.map((draft) => toEntry(draft, file.project ? setting : byOwnLink(draft, setting))),
      releases: [],
    };
  }

  const chapters = outline(blocks, layout.headings, {
    versions: layout.version ? [layout.version] : [],
    date: layout.headings.size ? null : cutDate(matter.date ?? matter.publishdate ?? '').date,
    unreleased: matter.draft === 'true',
  });
  const boilerplate = findBoilerplate(blocks);
  const entries = chapters.flatMap((chapter) => {
    const [version] = chapter.versions;
    const { unreleased, date } = chapter;
    const url =
      nature === 'upgrade-guide'
        ? (page ?? upstreamGuide(project, file.name))
        : atHeading(page ?? upstreamPage(project, version), anchorOf(chapter, page));
    const releases = unreleased ? [] : chapter.versions;
    const setting = { ...shared, releases, unreleased, date, origin: { file: file.name, url, nature } };
    const found = readChapter(chapter, setting, context, boilerplate);
    // Above the first release stand the title, the contents and how the file is kept.
    return version || chapter.heading || !layout.headings.size ? found : found.filter(isClearlyNote);
  });
  const listed = nature === 'changelog' ? chapters.filter((chapter) => !chapter.unreleased) : [];
  return {
    entries,
    releases: listed.flatMap(({ versions, date }) => versions.map((version) => ({ project, version, date }))),
  };
}

function isClearlyNote({ prs, kind, section }: Entry): boolean {
  return prs.length > 0 || kind !== 'other' || section.some((heading) => /^upgrad/i.test(heading));
}

function anchorOf({ heading, versions: [version] }: Chapter, ownPage: string | null): string | null {
  if (ownPage || (heading && !/^[a-z]{2}/i.test(heading.words))) return heading?.words ?? null;
  return version ? `v${version}` : null;
}

/** A mixed clipping may hold notes of several projects. */
function byOwnLink(draft: Draft, setting: Setting): Setting {
  const repo = draft.authors.length ? repoOfRef(draft.refs[0] ?? '') : undefined;
  const project = projectOfRepo(repo);
  return project && repo ? { ...setting, project, repo } : setting;
}

/** The paragraphs that a file repeats from release to release. */
function findBoilerplate(blocks: readonly Block[]): Set<string> {
  const counts = new Map<string, number>();
  for (const block of blocks) {
    if (block.type !== 'paragraph' || block.lines.length > 1) continue;
    counts.set(block.lines[0].text, (counts.get(block.lines[0].text) ?? 0) + 1);
  }
  return new Set([...counts].filter(([text, count]) => count >= 4 && !text.endsWith(':')).map(([text]) => text));
}

function readChapter(
  chapter: Chapter,
  setting: Setting,
  context: LinkContext,
  boilerplate: ReadonlySet<string>,
): Entry[] {
  return chapter.sections.flatMap((section) => {
    if (!section.heading || !isAdvisory(section.heading)) {
      const drafts = readSection(section, context, boilerplate);
      return drafts.filter((draft) => !isNoise(draft)).map((draft) => toEntry(draft, setting));
    }
    const lines = section.bodies.flatMap((body) => [
      ...(body.type === 'item' ? [] : [{ ...body.lines[0], text: '', code: false }]),
      ...body.lines,
    ]);
    const { draft, fixedIn } = readAdvisory(section.heading, lines, section.path.slice(0, -1), setting.releases[0]);
    return toEntry(draft, {
      ...setting,
      releases: [...new Set([...setting.releases, ...fixedIn])].sort(compareVersions),
    });
  });
}
