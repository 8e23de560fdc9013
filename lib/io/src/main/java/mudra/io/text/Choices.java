package mudra.io.text;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import mudra.api.base.MudraException;

/** Reads a word that must be one of a few. */
public final class Choices {
    private Choices() {}

    /** Returns the constant that a word names, in any letter case. {@code what} and {@code place} are for the message. */
    public static <E extends Enum<E>> E parse(String word, Class<E> type, String what, String place) {
        List<String> names = Stream.of(type.getEnumConstants())
                .map(constant -> Text.fold(constant.name()))
                .toList();
        int index = names.indexOf(Text.fold(word));
        if (index < 0) {
            throw new MudraException(place, what + " cannot be " + Text.quote(word), Spelling.suggest(word, names));
        }
        return type.getEnumConstants()[index];
    }

    /** Returns the choice that a name means, in any letter case. {@code what} and {@code place} are for the message. */
    public static String oneOf(String name, Collection<String> choices, String what, String place) {
        return Spelling.match(name, choices)
                .orElseThrow(() -> new MudraException(
                        place, "unknown " + what + " " + Text.quote(name), Spelling.suggest(name, choices)));
    }
}
