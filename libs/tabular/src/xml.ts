import { Parser } from 'htmlparser2';
import { decodeText } from './decode-text';
import { UnreadableFile } from './unreadable-file';

const DEEPEST = 32;

export type Attributes = Partial<Record<string, string>>;

interface Visitor {
  open?(name: string, attributes: Attributes, parent?: string): void;
  text?(text: string, path: readonly string[]): void;
  close?(name: string): void;
}

/** Walks a workbook's XML part without building a tree. Names lose their prefix; no DTD is ever read. */
export function visitXml(bytes: Uint8Array, visitor: Visitor): void {
  const path: string[] = [];
  const parser = new Parser(
    {
      onopentag(prefixed, attributes) {
        const name = prefixed.slice(prefixed.indexOf(':') + 1);
        visitor.open?.(name, attributes, path.at(-1));
        if (path.push(name) > DEEPEST) {
          throw new UnreadableFile(`The workbook is nested more than ${DEEPEST} levels deep.`);
        }
      },
      ontext: (text) => visitor.text?.(text, path),
      onclosetag() {
        const name = path.pop() ?? '';
        visitor.close?.(name);
      },
    },
    { xmlMode: true },
  );
  parser.end(decodeText(bytes));
}

/** The attributes of each element of this name under this parent. */
export function elements(bytes: Uint8Array, parentName: string, elementName: string): Attributes[] {
  const found: Attributes[] = [];
  visitXml(bytes, {
    open(name, attributes, parent) {
      if (name === elementName && parent === parentName) found.push(attributes);
    },
  });
  return found;
}
