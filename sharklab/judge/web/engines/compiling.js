/** From a C or C++ source to an object file: a precompiled header, assembly, and the guards. */

/**
 * @typedef {{failed: boolean, printed: string, output: Uint8Array}} Done
 * @typedef {(command: string[], files: Record<string, unknown>) => Done} Tool
 */

const PRELUDE = ["-include", "hazards.h"];
const PRECOMPILING = "-c -xc++-header -fpch-instantiate-templates -Xclang -fno-pch-timestamp";
const FOR_GUARDS = "-S -fno-verbose-asm -fsanitize-coverage=func,trace-pc,trace-loads,trace-stores";
// The tools copy a whole file each time that they add to it, so standard output is far quicker.
const TO_OUTPUT = ["-o", "-"];
const ASSEMBLING = ["clang", "-c", "-Wa,--no-type-check", "solution.s", ...TO_OUTPUT];
// Comments, and what Visual Studio asks for, may stand among a program's first includes.
const OPENING =
  /\s*(?:(#\s*include\s*<.+?>)|\/\/.*|\/\*[\s\S]*?\*\/|#\s*(?:pragma\s+warning|define\s+_CRT_).*)/gy;

/** @type {Map<string, {includes: string, bytes: Uint8Array}>} */
const headers = new Map();

/**
 * Compiles a source. The object file is the output.
 * @param {Tool} tool
 * @param {{compiler: string[], standard: string, name: string, source: string}} order
 */
export function compile(tool, { compiler, standard, name, source }) {
  const withStandard = [...compiler, `-std=${standard}`];
  const header = standard.includes("++") && precompiled(tool, withStandard, standard, source);
  const opening = header ? ["-include-pch", "first.pch", "-Xclang", "-fno-validate-pch"] : PRELUDE;
  const command = [...withStandard, ...opening, name, ...TO_OUTPUT];
  const files = { [name]: source, "first.pch": header || "" };
  const assembly = tool([...command, ...FOR_GUARDS.split(" ")], files);
  if (assembly.failed) return assembly;
  const done = tool(ASSEMBLING, {
    "solution.s": guarded(new TextDecoder().decode(assembly.output)),
  });
  // The assembler cannot read every name. Without guards, the page's watchdog still ends a hang.
  return done.failed ? tool([...command, "-c"], files) : done;
}

/**
 * Gives the program's first includes, precompiled, unless they have an error. They are most of a
 * compile's work, so making the header adds little to the first one.
 * @param {Tool} tool
 * @param {string[]} compiler
 * @param {string} standard
 * @param {string} source
 */
function precompiled(tool, compiler, standard, source) {
  const includes = [...source.matchAll(OPENING)].flatMap((found) => found[1] ?? []).join("\n");
  // One program may be tried under each standard, and with all headers added.
  const name = `${standard}${includes.includes("bits/") ? "-all" : ""}.h`;
  if (headers.get(name)?.includes !== includes) {
    headers.delete(name);
    const command = [...compiler, ...PRELUDE, ...PRECOMPILING.split(" "), name, ...TO_OUTPUT];
    const { failed, output } = tool(command, { [name]: includes });
    if (!failed) headers.set(name, { includes, bytes: output });
  }
  return headers.get(name)?.bytes;
}

// The guards are written into the assembly. As calls of functions, which is all that the compiler
// can add, they made a program up to ten times slower.
const TURNS_PER_CHECK = 4096;
const NULL_PAGE = 4096;

/** @param {string} name of a function that `clang.js` gives */
const imported = (name) => `.functype sharklab_${name} () -> ()
.import_module sharklab_${name}, judge
.import_name sharklab_${name}, ${name}
`;
const DECLARATIONS = `.globaltype sharklab_turns, i32
sharklab_turns:
${imported("check_time")}${imported("null_pointer")}`;

// Whatever goes on for long must turn a loop or call a function.
const TURN = `global.get sharklab_turns
i32.eqz
if
call sharklab_check_time
i32.const ${TURNS_PER_CHECK}
global.set sharklab_turns
end_if
global.get sharklab_turns
i32.const 1
i32.sub
global.set sharklab_turns
`;
// WebAssembly lets a program use address 0, as v[0] does on an empty vector. A judge does not.
const USE_OF_MEMORY = `i32.const ${NULL_PAGE}
i32.lt_u
if
call sharklab_null_pointer
unreachable
end_if
`;

/** @param {string} assembly made with `-fsanitize-coverage=func,trace-pc,trace-loads,trace-stores` */
function guarded(assembly) {
  const code = assembly
    .replace(/^\tloop\b.*\n/gm, (loop) => loop + TURN)
    .replaceAll("\tcall\t__sanitizer_cov_trace_pc\n", TURN)
    .replace(/^\tcall\t__sanitizer_cov_(?:load|store)\d+\n/gm, USE_OF_MEMORY);
  return DECLARATIONS + code;
}
