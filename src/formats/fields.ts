import { FAILSAFE_SCHEMA, loadAll } from 'js-yaml';
import { messageOf, UserError } from '../errors.js';
import { normalizeVersion } from '../notes/version.js';

export type Fields = Record<string, unknown>;

/** Every value stays a string, or an unquoted `1.30` would become 1.3. */
export function parseFields(yaml: string): Fields {
  try {
    // With `json`, a repeated key is no error.
    return fieldsOf(loadAll(yaml, { schema: FAILSAFE_SCHEMA, json: true })[0]);
  } catch (error) {
    throw invalidYaml(error);
  }
}

export function invalidYaml(error: unknown): UserError {
  return new UserError(`It is not valid YAML: ${messageOf(error).split('\n')[0]?.replace(/:$/, '')}`);
}

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function versionOf(value: unknown): string | null {
  return typeof value === 'string' ? normalizeVersion(value.trim()) : null;
}

export function dateOf(value: unknown): string | null {
  return typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && Date.parse(value) ? value : null;
}

export function parseJson(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text));
  } catch (error) {
    throw new UserError(`It is not valid JSON: ${messageOf(error)}`);
  }
}
