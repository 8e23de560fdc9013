package mudra.speech.internal.thai;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mudra.speech.internal.thai.Spellings.Vowel;

/** Lists the ways to read the letters at one place as a syllable. The less likely a reading, the more it costs. */
final class Syllables {
    private static final double SYLLABLE = 1;
    private static final double FINAL = 0.05;
    private static final double UNWRITTEN_A = 0.1;
    private static final double SILENT_LETTER = 0.2;
    private static final double UNWRITTEN_O = 0.4;
    private static final double LIKELY_LEADER = 0.8;
    private static final double ACROSS_WORDS = 1;
    private static final double UNLIKELY = 2;

    /** Consonants after which a leading vowel often belongs to the next one, as in เสมอ and เจริญ. */
    private static final Pattern LEADERS = Pattern.compile("[สฉขถผ].|จร|กษ|มล|ชล|พน|ตล");

    /** Finals that only Pali and Sanskrit words have. Inside a word they are said again, with an a. */
    private static final String LINKING = "ขคฆจชฏฐฒตทธปภศษส";

    /** In letters. A run in which the dictionary sees no word's end is judged by so much of it. */
    private static final int LONGEST_WORD = 60;

    private final ThaiLetters letters;
    private final int start;
    private final List<Reading> found = new ArrayList<>();

    /** The sounds of the letters up to an end. */
    record Reading(int end, String ipa, double cost) {}

    private Syllables(ThaiLetters letters, int start) {
        this.letters = letters;
        this.start = start;
    }

    static List<Reading> at(ThaiLetters letters, int start) {
        Syllables syllables = new Syllables(letters, start);
        for (Vowel vowel : Spellings.VOWELS) {
            if (letters.text().startsWith(vowel.before(), start)) {
                syllables.readOnsets(vowel, start + vowel.before().length());
            }
        }
        syllables.readVocalic();
        return syllables.found;
    }

    /** ฤ and ฦ are a consonant and a vowel in one letter. */
    private void readVocalic() {
        char letter = letters.at(start);
        if (letter == 'ฤ' || letter == 'ฦ') {
            String length = "ๅา".indexOf(letters.at(start + 1)) >= 0 ? "" + letters.at(start + 1) : "";
            readVowel(
                    new Vowel("", letter + length, true, true, "ɯ"),
                    new Reading(start, letter == 'ฤ' ? "r" : "l", SYLLABLE));
        }
    }

    private void readOnsets(Vowel vowel, int at) {
        String first = Spellings.initial(letters.at(at));
        if (first.isEmpty()) {
            return;
        }
        readVowel(vowel, new Reading(at + 1, first, SYLLABLE));
        String second = Spellings.initial(letters.at(at + 1));
        if (second.isEmpty() || letters.isToned(at)) {
            return;
        }
        String pair = letters.text().substring(at, at + 2);
        String cluster = Spellings.CLUSTERS.get(pair);
        if (cluster != null && (!pair.equals("อย") || vowel.after().matches("[าู]"))) {
            // Without a sign after it, ว is rather a final or a vowel, and ร is rather the start of รร.
            boolean doubtful = (pair.endsWith("ว") && vowel.after().isEmpty())
                    || (pair.endsWith("ร") && letters.at(at + 2) == 'ร');
            readVowel(vowel, new Reading(at + 2, cluster, SYLLABLE + (doubtful ? 2 * FINAL : 0)));
        }
        if (!vowel.before().isEmpty()) {
            double cost = LEADERS.matcher(pair).matches() ? LIKELY_LEADER : UNLIKELY;
            readVowel(vowel, new Reading(at + 2, first + "a" + second, SYLLABLE + cost));
        }
    }

    private void readVowel(Vowel vowel, Reading onset) {
        int end = onset.end() + vowel.after().length();
        if (!letters.text().startsWith(vowel.after(), onset.end())
                || IntStream.range(onset.end(), end).anyMatch(letters::isToned)) {
            return;
        }
        Reading open = new Reading(end, onset.ipa() + vowel.ipa(), onset.cost());
        if (vowel.closed()) {
            readFinal(vowel, open);
        }
        if (!vowel.open()) {
            return;
        }
        if (vowel.isUnwritten()) {
            boolean odd = letters.isBreak(end) || letters.isToned(end - 1) || letters.at(end) == ThaiLetters.SILENT;
            add(end, open.ipa(), open.cost() + (odd ? UNLIKELY : UNWRITTEN_A) + (end - start > 1 ? UNWRITTEN_O : 0));
        } else if (vowel.after().equals("ร")) {
            boolean opensWord =
                    letters.isBreak(start) && !letters.isBreak(end) && letters.at(end) != ThaiLetters.SILENT;
            add(end, opensWord ? onset.ipa() + "ɔːra" : open.ipa(), open.cost() + UNWRITTEN_O);
        } else {
            add(end, open.ipa(), open.cost());
        }
    }

    private void readFinal(Vowel vowel, Reading open) {
        // Loan words have silenced letters before the final, as in ฟิล์ม.
        int at = open.end() + (letters.at(open.end()) == ThaiLetters.SILENT ? 1 : 0);
        char letter = letters.at(at);
        String sound = Spellings.last(letter);
        if (sound.isEmpty() || letters.isToned(at) || (open.ipa() + sound).matches(".*([iɯe]ː?j|[uoɔ]ː?w)")) {
            return;
        }
        String ipa = open.ipa() + sound;
        // An unwritten o is rarer after a cluster: ตกลง is tok-long, not ta-klong.
        double cost = open.cost()
                + FINAL
                + (vowel.isUnwritten() ? UNWRITTEN_O * (letters.at(start) == 'ห' ? 1 : at - start) : 0);
        char next = letters.at(at + 1);
        if (letter == 'ร'
                && !letters.isBreak(at + 1)
                && (next == 'ณ' || vowel.after().matches("[ิีุ]"))
                && next != ThaiLetters.SILENT) {
            // Here ร is a syllable of its own, as in ธุรกิจ and พิจารณา.
            return;
        }
        add(at + 1, links(vowel, at) ? ipa + Spellings.initial(letter) + "a" : ipa, cost);
        boolean silentR = next == 'ร'
                && !vowel.isUnwritten()
                && (letter == 'ต'
                        || ("กคชท".indexOf(letter) >= 0 && vowel.after().matches("[ัิุ]")));
        boolean silentI = next == 'ิ' && letter == 'ต' && vowel.after().equals("ั");
        if (silentR || silentI) {
            add(at + 2, ipa, cost + SILENT_LETTER);
        }
    }

    /** Tells whether a final is said again to join the next syllable, as in ราชการ and ธรรมดา. */
    private boolean links(Vowel vowel, int at) {
        char letter = letters.at(at);
        int wordEnd = letters.nextBreak(at);
        if (wordEnd == at + 1 || letters.at(at + 1) == ThaiLetters.SILENT) {
            return false;
        }
        // Tone marks and these vowels belong to Thai's own words and to modern loans, which do not link.
        boolean foreign = IntStream.range(start, Math.min(wordEnd, start + LONGEST_WORD))
                .noneMatch(i -> letters.isToned(i) || "แใไำึื็".indexOf(letters.at(i)) >= 0);
        String next = Spellings.initial(letters.at(at + 1));
        String own = Spellings.initial(letter);
        boolean doubled = next.equals(own)
                || (own + next).matches("[kt]s")
                || letters.text().startsWith("ตร", at);
        boolean beforeY = letters.at(at + 1) == 'ย' && "กพล".indexOf(letter) >= 0;
        boolean afterRoHan = vowel.after().equals("รร") && "มณพ".indexOf(letter) >= 0;
        return foreign && (afterRoHan || beforeY || (LINKING.indexOf(letter) >= 0 && !doubled));
    }

    private void add(int end, String ipa, double cost) {
        int after = end;
        while (letters.at(after) == ThaiLetters.SILENT) {
            after++;
        }
        found.add(new Reading(after, ipa, cost + (letters.nextBreak(start) < end ? ACROSS_WORDS : 0)));
    }
}
