package mudra.io.json;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What typing and pasting do to JSON. */
final class JsonSlips {
    /** No-break, zero-width and ideographic. */
    private static final String ODD_SPACES = "\u00A0\u200B\u3000";

    private static final Pattern TEXT_OR_SPACE =
            Pattern.compile("(\"(?:[^\"\\\\]++|\\\\.)*+\"?|//.*+)|[" + ODD_SPACES + "]");
    private static final Pattern NAME = Pattern.compile("\"\\h*+(\\w++)\\h*+\"\\s*+:");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d,\\d");

    private JsonSlips() {}

    /** Replaces the odd spaces between values, which a web page or a Japanese keyboard leaves. */
    static String withPlainSpaces(String json) {
        if (ODD_SPACES.chars().allMatch(space -> json.indexOf(space) < 0)) {
            return json;
        }
        return TEXT_OR_SPACE
                .matcher(json)
                .replaceAll(found -> found.group(1) == null ? " " : Matcher.quoteReplacement(found.group()));
    }

    static String withTrimNames(String json) {
        return NAME.matcher(json).replaceAll("\"$1\":");
    }

    /** Returns the advice for a syntax error at an offset, which is negative if it is not known. */
    static String fix(String json, long offset) {
        int at = (int) Math.max(0, Math.min(json.length(), offset));
        String near = json.substring(Math.max(0, at - 3), Math.min(json.length(), at + 2));
        if (near.chars().anyMatch(c -> "\u201C\u201D\u201E\u2018\u2019'".indexOf(c) >= 0)) {
            return "Use straight double quotes (\"), and turn off the editor's smart quotes.";
        }
        if (near.contains("``")) {
            return "Remove the lines of ``` round the JSON.";
        }
        if (DECIMAL_COMMA.matcher(near).find()) {
            return "JSON has no decimal comma: write 0.5, not 0,5.";
        }
        return near.contains("\\")
                ? "Write a path with / in place of \\."
                : "Check the quotes, commas and brackets there.";
    }
}
