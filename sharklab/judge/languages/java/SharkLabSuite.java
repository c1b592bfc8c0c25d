import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs the program on every board, and prints the result for Shark Lab. It writes no file. */
final class SharkLabSuite {
    private static final String FIELD = SharkLabExchange.FIELD, RECORD = SharkLabExchange.RECORD;
    private static final Pattern MARK = Pattern.compile("$mark");
    /** A program that has failed is given only so long for the other boards. */
    private static final long PATIENCE_MILLIS = 12_000;
    /** The first failures are run again, and their marks are kept. */
    private static final int FAILURES_IN_FULL = 8, RERUNS = 2;
    private static final int MOST_MARKS = $most_marks, LONGEST_LINE = 60, LAST_LINES = 2;
    private static final int BOARDS_PER_DOT = 25;

    private static int failures, fileLine;
    private static boolean readInput, hasMarks;

    static void main(String[] args) throws Exception {
        PrintStream console = System.out;
        String[] boards = SharkLabExchange.begin(console);
        StringBuilder records = new StringBuilder();
        long start = System.currentTimeMillis();
        for (int at = 0; at < boards.length; at++) {
            String[] board = boards[at].split(FIELD);
            byte[] input = board[0].getBytes("UTF-8");
            long millis = SharkLabExchange.millisToWait(board[2]);
            SharkLabRunner run = SharkLabRunner.run(input, millis, $most_output);
            records.append(RECORD).append(record(run, input, board[1]));
            if (at % BOARDS_PER_DOT == 0) console.print(".");
            boolean isLate = failures > 0 && System.currentTimeMillis() - start > PATIENCE_MILLIS;
            if (isLate || overran(run)) break;
        }
        // Measured again, since the biggest boards come last.
        String head = readInput + FIELD + fileLine + FIELD + SharkLabExchange.slowness();
        SharkLabExchange.end(console, head + records);
    }

    private static boolean overran(SharkLabRunner run) {
        return run.fault.equals("timeout") || run.fault.equals("memory");
    }

    /** Tells of one run. The fields are those of `Record` in Shark Lab's `result.py`. */
    private static String record(SharkLabRunner run, byte[] input, String answer) throws Exception {
        readInput |= run.readInput;
        fileLine = Math.max(fileLine, run.fileLine);
        String lines = linesOf(run);
        boolean endsRight = lines.matches("(?s)(.*[^-0-9])?" + answer + "[^0-9]*");
        boolean fails = !endsRight || !run.fault.isEmpty();
        boolean isInFull = fails && ++failures <= FAILURES_IN_FULL;
        String marks = isInFull || !hasMarks ? marksOf(run) : "";
        hasMarks |= !marks.isEmpty();
        String other = isInFull && !overran(run) ? otherEnding(run, input) : "";
        String printed = overran(run) ? String.valueOf(run.out.size() + run.err.size()) : "";
        String tenths = String.valueOf(run.micros / 100_000);
        // The usual run then says the same on every board, which packs to almost nothing.
        String shown = lines.equals(answer) ? "$right" : lines;
        if (lines.endsWith("\n" + answer)) shown = "...\n$right";
        String trace = clean(run.trace), full = isInFull ? "full" : "";
        return String.join(FIELD, run.fault, trace, printed, tenths, shown, marks, other, full);
    }

    /** Runs a board again. Gives the fault and the lines of a run that differs, if one does. */
    private static String otherEnding(SharkLabRunner first, byte[] input) throws Exception {
        for (int rerun = 0; rerun < RERUNS && first.micros < 200_000; rerun++) {
            SharkLabRunner run = SharkLabRunner.run(input, 2000, $most_output);
            String ending = run.fault + ":" + linesOf(run);
            if (!ending.equals(first.fault + ":" + linesOf(first))) return ending;
        }
        return "";
    }

    /** Keeps the first line and the last few, without the marks. */
    private static String linesOf(SharkLabRunner run) throws Exception {
        List<String> lines = new ArrayList<>();
        String printed = MARK.matcher(run.out.toString("UTF-8")).replaceAll("");
        for (String line : printed.split("[\r\n]+")) {
            String text = clean(line.trim());
            if (text.isEmpty()) continue;
            if (lines.size() > LAST_LINES) lines.remove(1);
            lines.add(text.substring(Math.max(0, text.length() - LONGEST_LINE)));
        }
        return String.join("\n", lines);
    }

    private static String marksOf(SharkLabRunner run) throws Exception {
        StringBuilder marks = new StringBuilder();
        Matcher mark = MARK.matcher(run.out.toString("UTF-8"));
        if (!mark.find()) mark.reset(run.err.toString("UTF-8"));
        mark.reset();
        for (int count = 0; count < MOST_MARKS && mark.find(); count++) {
            String line = clean(mark.group());
            marks.append(line, 0, Math.min(line.length(), LONGEST_LINE)).append("\n");
        }
        return marks.toString();
    }

    private static String clean(String text) {
        return text.replace(FIELD, " ").replace(RECORD, " ").replace("$right", " ");
    }
}
