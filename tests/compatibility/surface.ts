/** What a program can see of Shakedown, as flat lists in which a loss is a missing line. */
import ts from 'typescript';

/** Each path into a JSON value, with its kind. Every item of a list is at `[]`. */
export function keysOf(value: unknown, path = '', keys: Record<string, string> = {}) {
  const kind = value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
  if (kind !== 'null' || !(path in keys)) keys[path] = kind;
  if (Array.isArray(value)) for (const item of value) keysOf(item, `${path}[]`, keys);
  else if (kind === 'object') for (const [key, inner] of Object.entries(value!)) keysOf(inner, `${path}.${key}`, keys);
  return keys;
}

/**
 * For each export of a declaration file: a function's arguments by position, each followed by its own keys, or a
 * type's keys. A `?` marks what may be left out. A `Scenario` is only passed on, so its keys are not listed.
 */
export function exportsOf(file: string) {
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, lib: ['lib.es2023.d.ts'], types: [] });
  const checker = program.getTypeChecker();
  const keys = (type: ts.Type) =>
    type.getNonNullableType().symbol?.name === 'Scenario'
      ? []
      : checker
          .getPropertiesOfType(type.getNonNullableType())
          .filter((key) => !key.declarations?.some((at) => at.getSourceFile().fileName.includes('/typescript/lib/')))
          .map((key) => `.${key.name}${key.flags & ts.SymbolFlags.Optional ? '?' : ''}`);
  const found: Record<'functions' | 'types', Record<string, string[]>> = { functions: {}, types: {} };
  for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!)) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (!(symbol.flags & ts.SymbolFlags.Function)) {
      found.types[exported.name] = keys(checker.getDeclaredTypeOfSymbol(symbol));
      continue;
    }
    const { parameters } = checker.getTypeOfSymbol(symbol).getCallSignatures().at(-1)!;
    found.functions[exported.name] = parameters.flatMap((parameter, at) => [
      `${at + 1}${checker.isOptionalParameter(parameter.valueDeclaration as ts.ParameterDeclaration) ? '?' : ''}`,
      ...keys(checker.getTypeOfSymbol(parameter)).map((key) => `${at + 1}${key}`),
    ]);
  }
  return found;
}
