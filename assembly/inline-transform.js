import { FunctionDeclaration, Node } from 'assemblyscript';

/**
 * A compiler plug-in that lets a comment ending in `@inline` stand for AssemblyScript's decorator.
 * A decorator on a function is not TypeScript, so the formatter and the linter would refuse it.
 */
export default class InlineTransform {
  /** @param {import('assemblyscript').Parser} parser */
  afterParse({ sources }) {
    for (const { statements, text } of sources.filter((source) => !source.isLibrary)) {
      for (const statement of statements) {
        if (!(statement instanceof FunctionDeclaration)) continue;
        const { range } = statement;
        if (!/@inline\s+\*\/\s+(export )?$/.test(text.slice(0, range.start))) continue;
        const name = Node.createIdentifierExpression('inline', range);
        statement.decorators = [Node.createDecorator(name, null, range)];
      }
    }
  }
}
