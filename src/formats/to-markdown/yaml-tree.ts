import { EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';
import { invalidYaml } from '../fields.js';
import { lineCounter } from '../line-counter.js';

/** A YAML value with the line that it starts on. A scalar has text; a list or a mapping has children. */
export interface YamlNode {
  /** In the mapping that holds it. */
  key: string | null;
  line: number;
  text: string;
  children: YamlNode[];
}

/** The documents of a YAML file, as the children of one node. Aliases are left empty, so nothing expands. */
export function readYamlTree(yaml: string): YamlNode {
  const root: YamlNode = { key: null, line: 1, text: '', children: [] };
  const open: { node: YamlNode; isMapping: boolean; key: YamlNode | null }[] = [];
  const lineAt = lineCounter(yaml);
  for (const event of eventsOf(yaml)) {
    if (event.type === EVENT_ID.POP) open.pop();
    else if (event.type === EVENT_ID.DOCUMENT) open.push({ node: root, isMapping: false, key: null });
    else {
      const start = 'valueStart' in event ? event.valueStart : 'start' in event ? event.start : 0;
      const line = lineAt(start);
      const text = event.type === EVENT_ID.SCALAR ? getScalarValue(yaml, event).trim() : '';
      const parent = open.at(-1);
      const node: YamlNode = { key: parent?.key?.text ?? null, line: parent?.key?.line ?? line, text, children: [] };
      const isKey = parent?.isMapping && !parent.key;
      if (!isKey) parent?.node.children.push(node);
      if (parent) parent.key = isKey ? node : null;
      if ('start' in event) open.push({ node, isMapping: event.type === EVENT_ID.MAPPING, key: null });
    }
  }
  return root;
}

function eventsOf(yaml: string): ReturnType<typeof parseEvents> {
  try {
    return parseEvents(yaml, {});
  } catch (error) {
    throw invalidYaml(error);
  }
}
