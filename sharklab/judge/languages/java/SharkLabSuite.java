import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Runs the program on every board, and prints the result for Shark Lab. It writes no file. */
final class SharkLabSuite {
    private static final String FIELD = "\37", RECORD = "\36";
    private static final Pattern MARK = Pattern.compile("$mark");
    /** A program that has failed is given only so long for the other boards. */
    private static final long PATIENCE_MILLIS = $patience;
    /** The first failures are run again, and their marks are kept. */
    private static final int FAILURES_IN_FULL = 8, RERUNS = 2;
    private static final int MOST_MARKS = $most_marks, LONGEST_LINE = 60, LAST_LINES = 2;
    private static final int LONGEST_OUTPUT = 5000, BOARDS_PER_DOT = 25;
    /** What the yardstick's steps take on Shark Lab's reference computer. */
    private static final double YARDSTICK_NANOS = 100e6;
    private static final int YARDSTICK_STEPS = 30_000_000;

    private static int failures, fileLine;
    private static boolean readInput, hasMarks, hasOutput;

    static void main(String[] args) throws Exception {
        PrintStream console = System.out;
        String[] boards = unpacked(String.join("", BOARDS)).split(RECORD);
        console.print($running);
        StringBuilder records = new StringBuilder();
        double slowness = Math.max(1, slowness());
        long start = System.currentTimeMillis();
        for (int at = 0; at < boards.length; at++) {
            String[] board = boards[at].split(FIELD); // its input, its answer and its time limit
            byte[] input = board[0].getBytes("UTF-8");
            long millis = Math.round(Long.parseLong(board[2]) * slowness);
            SharkLabRunner run = SharkLabRunner.run(input, millis, $most_output);
            records.append(RECORD).append(record(run, input, tidied(board[1])));
            if (at % BOARDS_PER_DOT == 0) console.print(".");
            boolean isLate = failures > 0 && System.currentTimeMillis() - start >= PATIENCE_MILLIS;
            if (isLate || overran(run)) break;
        }
        // The slowness is measured again, since the biggest boards come last.
        String result = packed(readInput + FIELD + fileLine + FIELD + slowness() + records);
        console.println("\n" + $done + "\n");
        console.println(String.join("\n", "$opening", result, "$closing"));
        console.flush();
        Runtime.getRuntime().halt(0); // the program may still be running
    }

    /** Times a fixed piece of work, and gives how many times slower this computer is. */
    private static double slowness() {
        int[] cells = new int[400];
        long start = System.nanoTime();
        for (int step = 1; step < YARDSTICK_STEPS; step++) {
            cells[step % 400] = (cells[(step - 1) % 400] + step) % 7;
        }
        return (System.nanoTime() - start) / YARDSTICK_NANOS;
    }

    private static boolean overran(SharkLabRunner run) {
        return run.fault.equals("timeout") || run.fault.equals("memory");
    }

    /** Tells of one run. The fields are those of `KitRun` in Shark Lab's `result.py`. */
    private static String record(SharkLabRunner run, byte[] input, String answer) throws Exception {
        readInput |= run.readInput;
        fileLine = Math.max(fileLine, run.fileLine);
        String lines = linesOf(run), output = run.out.toString("UTF-8");
        boolean isRight = run.fault.isEmpty() && tidied(output).equals(answer);
        boolean endsRight = isRight || lines.matches("(?s)(.*[^-0-9])?" + answer + "[^0-9]*");
        boolean fails = !endsRight || !run.fault.isEmpty();
        boolean isInFull = fails && ++failures <= FAILURES_IN_FULL;
        String marks = isInFull || !hasMarks ? marksOf(run) : "";
        hasMarks |= !marks.isEmpty();
        String other = isInFull && !overran(run) ? otherEnding(run, input) : "";
        String printed = overran(run) ? String.valueOf(run.out.size() + run.err.size()) : "";
        String tenths = String.valueOf(run.micros / 100_000);
        // The usual run then says the same on every board, which packs to almost nothing.
        String shown = isRight ? "$right" : lines;
        if (!isRight && lines.endsWith("\n" + answer)) shown = "...\n$right";
        String trace = clean(run.trace), full = isInFull ? "full" : "";
        int room = isRight || hasOutput ? 0 : LONGEST_OUTPUT;
        hasOutput |= !isRight;
        String kept = clean(output.substring(0, Math.min(output.length(), room)));
        return String.join(FIELD, run.fault, trace, printed, tenths, shown, marks, other, full, kept);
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

    /** Drops marks, blank lines and spare spaces, as Shark Lab does with any language's output. */
    private static String tidied(String text) {
        String lines = MARK.matcher(text).replaceAll("").trim().replaceAll("\\s*[\r\n]\\s*", "\n");
        return lines.replaceAll("[ \t]+", " ");
    }

    private static String clean(String text) {
        return text.replace(FIELD, " ").replace(RECORD, " ").replace("$right", " ");
    }

    private static String unpacked(String text) throws Exception {
        ByteArrayInputStream bytes = new ByteArrayInputStream(Base64.getDecoder().decode(text));
        return new String(SharkLabRunner.allOf(new GZIPInputStream(bytes)), "UTF-8");
    }

    private static String packed(String text) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(text.getBytes("UTF-8"));
        }
        return Base64.getMimeEncoder(76, new byte[] {'\n'}).encodeToString(bytes.toByteArray());
    }

    private static final String[] BOARDS = {
$boards
    };
}
