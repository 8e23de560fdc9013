package mudra.speech.internal.thai;

import java.util.List;
import mudra.speech.internal.WrittenNumbers;

/** Reads numbers in Thai, as IPA. */
final class ThaiNumbers {
    private static final List<String> DIGITS =
            List.of("suːn", "nɯŋ", "sɔːŋ", "saːm", "siː", "haː", "hok", "tɕet", "pɛːt", "kaːw");
    private static final List<String> PLACES = List.of("", "sip", "rɔːj", "pan", "mɯːn", "sɛːn");

    private ThaiNumbers() {}

    /** Reads a number that may have commas and a decimal point. */
    static String read(String text) {
        return WrittenNumbers.read(text, ThaiNumbers::quantity, DIGITS, "tɕut");
    }

    private static String quantity(String digits) {
        StringBuilder ipa = new StringBuilder();
        for (int i = 0; i < digits.length(); i++) {
            int place = (digits.length() - 1 - i) % PLACES.size();
            int digit = digits.charAt(i) - '0';
            if (place == 1 && (digit == 1 || digit == 2)) {
                ipa.append(digit == 1 ? "sip" : "jiːsip");
            } else if (digit > 0) {
                ipa.append(digit == 1 && place == 0 && i > 0 ? "ʔet" : DIGITS.get(digit))
                        .append(PLACES.get(place));
            }
            if (place == 0 && i < digits.length() - 1) {
                ipa.append("laːn");
            }
        }
        return ipa.toString();
    }
}
