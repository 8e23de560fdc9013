package mudra.speech.internal.thai;

import java.text.BreakIterator;
import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A run of Thai writing, without its tone marks and with each group of silenced letters as one sign. */
final class ThaiLetters {
    static final char SILENT = '×';

    /** A karan silences its letter, and with it the rest of a Sanskrit cluster. */
    private static final Pattern KARAN = Pattern.compile("(?:(?<=[ก-ฮ])[ตทด]ร|(?<=ก)ษม?[ณ]|[ก-ฮ])(?:[ิุ]?์|์[ิุ])");

    private final String written;
    private final String text;
    private final int[] origins;
    private final BitSet toned = new BitSet();
    private final BitSet breaks = new BitSet();

    ThaiLetters(String written) {
        this.written = written;
        origins = new int[written.length() + 1];
        StringBuilder kept = new StringBuilder();
        Matcher karan = KARAN.matcher(written).useTransparentBounds(true);
        int consonant = 0;
        int at = 0;
        while (at < written.length()) {
            char letter = written.charAt(at);
            origins[kept.length()] = at;
            if (karan.region(at, written.length()).lookingAt()) {
                kept.append(SILENT);
                at = karan.end();
                continue;
            }
            if (letter >= '่' && letter <= '๋') {
                toned.set(consonant);
            } else if (letter != 'ฺ') {
                consonant = letter <= 'ฮ' ? kept.length() : consonant;
                kept.append(letter);
            }
            at++;
        }
        text = kept.toString();
        origins[text.length()] = written.length();
    }

    /** Marks where the JDK's dictionary sees words end. It guesses in words that it lacks, so these are only hints. */
    ThaiLetters withBreaks() {
        BreakIterator words = BreakIterator.getWordInstance(Locale.forLanguageTag("th"));
        words.setText(written);
        BitSet ends = new BitSet();
        for (int end = words.first(); end != BreakIterator.DONE; end = words.next()) {
            ends.set(end);
        }
        for (int i = 0; i <= text.length(); i++) {
            breaks.set(i, i == 0 || (ends.get(origins[i]) && at(i) != SILENT));
        }
        return this;
    }

    String text() {
        return text;
    }

    /** Returns a letter, or a space beyond the end. */
    char at(int index) {
        return index < text.length() ? text.charAt(index) : ' ';
    }

    /** A tone mark sits on the last consonant before a vowel, so it shows how a syllable starts. */
    boolean isToned(int index) {
        return toned.get(index);
    }

    boolean isBreak(int index) {
        return breaks.get(index);
    }

    int nextBreak(int after) {
        return breaks.nextSetBit(after + 1);
    }

    /** Returns a stretch as it was written. */
    String written(int start, int end) {
        return written.substring(origins[start], origins[end]);
    }
}
