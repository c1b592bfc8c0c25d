/**
 * Writes the judge's guards into a program's assembly. As calls of functions, which is all that the
 * compiler can add, they made a program up to ten times slower.
 */

const TURNS_PER_CHECK = 4096;
const NULL_PAGE = 4096;

/** @param {string} name of a function that `wasi-program.js` gives */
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
export function guarded(assembly) {
  const code = assembly
    .replace(/^\tloop\b.*\n/gm, (loop) => loop + TURN)
    .replaceAll("\tcall\t__sanitizer_cov_trace_pc\n", TURN)
    .replace(/^\tcall\t__sanitizer_cov_(?:load|store)\d+\n/gm, USE_OF_MEMORY);
  return DECLARATIONS + code;
}
