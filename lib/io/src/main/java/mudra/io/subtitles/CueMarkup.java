package mudra.io.subtitles;

import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mudra.io.text.Pairs;
import mudra.io.text.Text;

/** Takes the styling out of a subtitle's text. Brackets round anything else are words, and stay. */
final class CueMarkup {
    /** A ruby text only spells out the word before it. */
    private static final Pattern READING = Pattern.compile("(?i)<r[tp](?:\\.[^<>]*)?>[^<]*");

    private static final Pattern BREAK = Pattern.compile("(?i:<br ?/?>|\\[br])|\\\\N|\\n");
    private static final Pattern VOICE = Pattern.compile("(?i)<v(?:\\.[^<>\\s]*+)?\\s([^<>]++)>");
    private static final Pattern TAG =
            Pattern.compile("(?i)</?(?:[biuscv]|em|strong|font|span|lang|ruby|r[tp])(?:[\\s.][^<>]*)?>|<\\d+:[\\d:.,]+>"
                    + "|\\{\\\\[^{}]*}|\\{/?[biu]}");
    private static final Pattern ENTITY = Pattern.compile("&(#\\d{1,7}|#[xX]\\p{XDigit}{1,6}|[A-Za-z]{2,8});");
    private static final Pattern ACCENTED = Pattern.compile("([A-Za-z])(acute|grave|circ|tilde|uml|ring|cedil|caron)");

    /** Marks of direction, and the joiner that keeps a bracket from opening a tag. */
    private static final Pattern UNSEEN = Pattern.compile("[\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]");

    private static final Pattern SPACES = Pattern.compile("[\\h\\v\\p{Cc}]+");

    private static final Map<String, String> ACCENTS = Pairs.of(
            "acute \u0301  grave \u0300  circ \u0302  tilde \u0303  uml \u0308  ring \u030A  cedil \u0327  caron \u030C");
    private static final Map<String, String> NAMED = Pairs.of("""
            amp &  lt <  gt >  quot "  apos '  nbsp \u00A0  lrm \u200E  rlm \u200F  hellip …  ndash –  mdash —
            lsquo ‘  rsquo ’  ldquo “  rdquo ”  laquo «  raquo »  iexcl ¡  iquest ¿  szlig ß  aelig æ  AElig Æ
            oslash ø  Oslash Ø  oelig œ  OElig Œ  copy ©  reg ®  deg °  euro €  pound £
            """);

    private CueMarkup() {}

    /** Returns the lines that show words, with {@code \n} between them. */
    static String plain(String marked) {
        String text = TAG.matcher(READING.matcher(marked).replaceAll("")).replaceAll("");
        return BREAK.splitAsStream(text.replace("\\h", " "))
                .map(line -> ENTITY.matcher(line).replaceAll(entity -> Matcher.quoteReplacement(meaning(entity))))
                .map(line -> Text.trim(
                        SPACES.matcher(UNSEEN.matcher(line).replaceAll("")).replaceAll(" ")))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    /** Returns the speakers that WebVTT's voice tags name. */
    static List<String> voices(String marked) {
        return VOICE.matcher(marked).results().map(tag -> plain(tag.group(1))).toList();
    }

    private static String meaning(MatchResult entity) {
        String name = entity.group(1);
        if (name.startsWith("#")) {
            boolean hex = Character.isLetter(name.charAt(1));
            int point = Integer.parseInt(name.substring(hex ? 2 : 1), hex ? 16 : 10);
            boolean sound = Character.isValidCodePoint(point) && Character.getType(point) != Character.SURROGATE;
            return sound ? Character.toString(point) : entity.group();
        }
        Matcher accented = ACCENTED.matcher(name);
        return accented.matches()
                ? Normalizer.normalize(accented.group(1) + ACCENTS.get(accented.group(2)), Normalizer.Form.NFC)
                : NAMED.getOrDefault(name, entity.group());
    }
}
