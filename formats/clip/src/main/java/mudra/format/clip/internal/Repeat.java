package mudra.format.clip.internal;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import mudra.io.json.JsonValue;
import mudra.io.text.Numbers;
import mudra.motion.Track;

/**
 * A key's {@code repeat}: the stretch between two times, played so many times more.
 *
 * @param back the seconds that each return to the start takes, if the key says
 */
record Repeat(double from, double to, int times, Optional<Double> back, String place) {
    static Repeat read(double keyTime, JsonValue json) {
        JsonValue from = json.allowOnly("from", "times", "back").get("from");
        if (from.number() < 0 || from.number() >= keyTime - Track.SAME_TIME) {
            throw from.error(
                    "a repeat cannot run from " + Numbers.format(from.number()) + " to " + Numbers.format(keyTime),
                    "Give the time of an earlier key.");
        }
        Optional<Double> back = json.find("back").map(JsonValue::number);
        if (back.isPresent() && back.get() < 0.001) {
            throw json.get("back").error("the way back takes no time", "Give seconds above 0, or leave it out.");
        }
        return new Repeat(from.number(), keyTime, JsonCurve.count(json, "times", 1), back, json.place());
    }

    Repeat retimed(DoubleUnaryOperator time) {
        return new Repeat(time.applyAsDouble(from), time.applyAsDouble(to), times, back, place);
    }
}
