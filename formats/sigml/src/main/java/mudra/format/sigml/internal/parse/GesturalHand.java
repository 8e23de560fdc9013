package mudra.format.sigml.internal.parse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import mudra.io.text.Numbers;
import mudra.io.text.Text;
import mudra.notation.sign.BodySite;
import mudra.notation.sign.Fingers;
import mudra.notation.sign.HandConfiguration;
import mudra.notation.sign.Palm;
import mudra.notation.sign.Posture;
import mudra.notation.sign.Sided;
import org.jspecify.annotations.Nullable;

/** Reads a {@code handconfig} element. */
final class GesturalHand {
    private static final String SECOND = "second_";

    private GesturalHand() {}

    static Posture read(Tag tag) {
        PostureDraft draft = new PostureDraft();
        draft.shape = Sided.of(shape(tag, "", shape(tag, SECOND, null)));
        draft.fingers = Sided.of(tag.direction("extfidir")
                .map(direction -> new Fingers(direction, tag.flag("rel_extfidir")))
                .orElse(null));
        boolean isTurn =
                tag.text("palmor").map(Text::fold).flatMap(SharedValues::clock).isPresent();
        Optional<Palm> palm = isTurn
                ? tag.clock("palmor").map(degrees -> new Palm(degrees, tag.flag("rel_palmor"), null))
                : tag.direction("palmor").map(facing -> new Palm(0, tag.flag("rel_palmor"), facing));
        draft.palm = Sided.of(palm.orElse(null));
        return draft.build();
    }

    /** What is said of single digits holds for both shapes of an in-between one. */
    private static @Nullable HandConfiguration shape(Tag tag, String prefix, @Nullable HandConfiguration second) {
        Optional<HandConfiguration.Base> base = tag.choice(
                prefix + "handshape",
                HandConfiguration.Base.class,
                Map.of("flathand", "flat", "ceeopen", "cee12open", "pinchopen", "pinch12open"));
        if (base.isEmpty()) {
            return second;
        }
        Map<Integer, HandConfiguration.Bend> bends = new TreeMap<>();
        for (int digit = 1; digit <= 5; digit++) {
            HandConfiguration.Bend bend =
                    tag.value("bend" + digit, GesturalHand::bend).orElse(null);
            if (bend != null) {
                bends.put(digit, bend);
            }
        }
        List<Integer> fingers = tag.digits("specialfingers");
        return new HandConfiguration(
                base.get(),
                tag.choice(prefix + "thumbpos", HandConfiguration.Thumb.class, Map.of("open", "opposed"))
                        .orElse(null),
                tag.value(prefix + "mainbend", GesturalHand::bend).orElse(null),
                tag.choice(prefix + "ceeopening", HandConfiguration.Opening.class)
                        .orElse(null),
                fingers,
                Map.copyOf(bends),
                tag.digits("exempteddigits"),
                tag.digits("opposedfinger").stream().findFirst().orElse(0),
                pair(tag, "thumbbetween"),
                tag.flag("thumbenclosed"),
                crossings(tag, fingers.isEmpty() ? 2 : fingers.get(0)),
                second);
    }

    private static List<HandConfiguration.Crossing> crossings(Tag tag, int opposed) {
        List<HandConfiguration.Crossing> crossings = new ArrayList<>();
        for (String prefix : List.of("", SECOND)) {
            List<Integer> pair = pair(tag, prefix + "contactpair");
            if (!pair.isEmpty()) {
                crossings.add(new HandConfiguration.Crossing(
                        pair.get(0),
                        pair.get(1),
                        tag.choice(prefix + "contactkind", BodySite.Part.class).orElse(BodySite.Part.TIP)));
            }
        }
        tag.choice("thumbcontact", BodySite.Part.class)
                .ifPresent(part -> crossings.add(new HandConfiguration.Crossing(1, opposed, part)));
        return List.copyOf(crossings);
    }

    private static List<Integer> pair(Tag tag, String attribute) {
        List<Integer> digits = tag.digits(attribute);
        if (digits.size() != 2 && !digits.isEmpty()) {
            tag.note(attribute + " needs two digits, and was skipped");
            return List.of();
        }
        return digits;
    }

    /** A bending has a name, or a number from 0 to 4 for each joint. */
    private static Optional<HandConfiguration.Bend> bend(String word) {
        if (word.matches("[0-4]{3}")) {
            return Optional.of(
                    new HandConfiguration.Bend(word.charAt(0) - '0', word.charAt(1) - '0', word.charAt(2) - '0'));
        }
        double[] joints = Stream.of(word.split("[ ,]+"))
                .flatMapToDouble(number -> Numbers.parse(number).stream())
                .toArray();
        if (joints.length == 3 && Arrays.stream(joints).allMatch(joint -> joint >= 0 && joint <= 4)) {
            return Optional.of(new HandConfiguration.Bend(joints[0], joints[1], joints[2]));
        }
        return Optional.ofNullable(
                switch (word) {
                    case "straight" -> HandConfiguration.Bend.STRAIGHT;
                    case "halfbent" -> HandConfiguration.Bend.HALF_BENT;
                    case "bent" -> HandConfiguration.Bend.BENT;
                    case "round" -> HandConfiguration.Bend.ROUND;
                    case "hooked" -> HandConfiguration.Bend.HOOKED;
                    case "dblbent" -> HandConfiguration.Bend.DOUBLE_BENT;
                    case "dblhooked" -> HandConfiguration.Bend.DOUBLE_HOOKED;
                    default -> null;
                });
    }
}
