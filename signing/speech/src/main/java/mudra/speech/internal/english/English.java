package mudra.speech.internal.english;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.api.base.Notes;
import mudra.api.speech.Language;
import mudra.api.speech.Sound;
import mudra.io.text.Pairs;
import mudra.speech.internal.Scripts;
import mudra.speech.internal.Utterance;
import mudra.speech.internal.WrittenNumbers;
import org.osgi.service.component.annotations.Component;

/** American English. */
@Component
public final class English implements Language {
    private static final Pattern TOKEN = Pattern.compile("(?<hour>[012]?\\d):(?<minute>[0-5]\\d)(?!\\d)"
            + "|(?<minus>(?<![\\p{L}\\d-])[-−])?(?<currency>[$£€¥])?(?<number>" + WrittenNumbers.PATTERN + ")"
            + "(?<suffix>(?i:st|nd|rd|th|'?s| (?:thousand|[mb]illion|trillion))\\b)?"
            + "|(?<initials>(?:[A-Za-z]\\.){2,20}|(?<=\\d ?)(?i:[ap]m)\\b)"
            + "|(?<title>(?i:mrs?|ms|dr|vs))\\."
            + "|(?<word>" + EnglishWords.PATTERN + ")"
            + "|(?<sign>[&%+=@°½¼²³])");

    private static final Map<String, String> SIGNS = Pairs.of(
            "& and  % percent  + plus  = equals  @ at  ° degrees  ½ half  ¼ quarter  ² squared  ³ cubed  $ dollar  £ pound  € euro  ¥ yen");

    @Override
    public String id() {
        return "en";
    }

    @Override
    public boolean recognises(String text) {
        return Scripts.isLatinOr(text) && !Scripts.isPhonetic(text) && !ForeignText.isPlainly(text);
    }

    @Override
    public List<Sound> pronounce(String text, Notes notes) {
        Utterance speech = new Utterance();
        speech.read(WrittenNumbers.plain(text), TOKEN, token -> say(token, speech));
        return speech.finish("English", notes);
    }

    private static void say(Matcher token, Utterance speech) {
        if (token.group("word") != null || token.group("title") != null) {
            EnglishWords.say(token.group().replace(".", ""), speech);
        } else if (token.group("initials") != null) {
            speech.say(token.group(), EnglishWords.spelled(token.group().replace(".", "")));
        } else {
            speech.say(token.group(), EnglishWords.phrase(inWords(token)));
        }
    }

    private static String inWords(Matcher token) {
        if (token.group("sign") != null) {
            return SIGNS.getOrDefault(token.group(), "");
        }
        if (token.group("hour") != null) {
            return EnglishNumbers.pair(token.group("hour"), token.group("minute"), "o'clock");
        }
        String number = token.group("number");
        String suffix = Objects.requireNonNullElse(token.group("suffix"), "").toLowerCase(Locale.ROOT);
        String sign = token.group("minus") == null ? "" : "minus ";
        if (token.group("currency") != null) {
            return sign + money(number, suffix, SIGNS.getOrDefault(token.group("currency"), ""));
        }
        return sign
                + switch (suffix) {
                    case "st", "nd", "rd", "th" -> EnglishNumbers.ordinal(number);
                    case "s", "'s" -> EnglishNumbers.amountOrYear(number) + "'s";
                    default -> EnglishNumbers.amountOrYear(number) + suffix;
                };
    }

    private static String money(String number, String scale, String unit) {
        if (scale.isEmpty() && number.matches(".*\\.\\d\\d")) {
            int point = number.indexOf('.');
            int cents = Integer.parseInt(number.substring(point + 1));
            return money(number.substring(0, point), "", unit)
                    + (cents == 0 ? "" : " " + EnglishNumbers.amount("" + cents));
        }
        boolean singular = (number.equals("1") && scale.isEmpty()) || unit.equals("yen");
        return EnglishNumbers.amount(number) + scale + " " + unit + (singular ? "" : "s");
    }
}
