package mudra.api.speech;

import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How a text is mouthed.
 *
 * @param language the id of a language or phonetic alphabet; if there is none, it is known by the text
 * @param speed 0.5 takes twice as long
 * @param seconds the time to fit the text into, in place of the speed
 */
public record MouthOptions(Optional<String> language, double speed, OptionalDouble seconds) {
    public static final MouthOptions DEFAULT = new MouthOptions(Optional.empty(), 1, OptionalDouble.empty());

    public MouthOptions {
        if (!(speed > 0 && seconds.orElse(0) >= 0)) {
            throw new IllegalArgumentException("the speed must be above 0, and the time 0 or more");
        }
    }
}
