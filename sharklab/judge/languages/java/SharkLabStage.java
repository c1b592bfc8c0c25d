import java.io.PrintStream;

/** Runs the program on a course stage's boards, up to the first that it fails. It writes no file. */
final class SharkLabStage {
    private static final String FIELD = SharkLabExchange.FIELD;
    private static final int LONGEST_OUTPUT = 20_000;

    static void main(String[] args) throws Exception {
        PrintStream console = System.out;
        String[] boards = SharkLabExchange.begin(console);
        int passed = 0;
        String failure = "";
        while (passed < boards.length && failure.isEmpty()) {
            String[] board = boards[passed].split(FIELD);
            byte[] input = board[0].getBytes("UTF-8");
            long millis = SharkLabExchange.millisToWait(board[2]);
            SharkLabRunner run = SharkLabRunner.run(input, millis, $most_output);
            String output = run.out.toString("UTF-8");
            if (run.fault.isEmpty() && tidied(output).equals(tidied(board[1]))) {
                passed++;
            } else {
                String size = String.valueOf(run.out.size() + run.err.size());
                String kept = output.substring(0, Math.min(output.length(), LONGEST_OUTPUT));
                failure = FIELD + String.join(FIELD, run.fault, run.trace, size, kept);
            }
        }
        SharkLabExchange.end(console, passed + failure);
    }

    /** Drops marks, blank lines and spare spaces, as Shark Lab does with any language's output. */
    private static String tidied(String text) {
        String lines = text.replaceAll("$mark", "").trim().replaceAll("\\s*[\r\n]\\s*", "\n");
        return lines.replaceAll("[ \t]+", " ");
    }
}
