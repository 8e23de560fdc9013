package mudra.format.sigml.internal.parse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import mudra.format.sigml.internal.tree.Fingers;
import mudra.format.sigml.internal.tree.Handshape;
import mudra.format.sigml.internal.tree.Palm;
import mudra.format.sigml.internal.tree.Posture;
import mudra.format.sigml.internal.tree.Sided;
import mudra.format.sigml.internal.tree.Site;
import mudra.io.text.Numbers;
import mudra.io.text.Text;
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
                tag.text("palmor").map(Text::fold).flatMap(Words::clock).isPresent();
        Optional<Palm> palm = isTurn
                ? tag.clock("palmor").map(degrees -> new Palm(degrees, tag.flag("rel_palmor"), null))
                : tag.direction("palmor").map(facing -> new Palm(0, tag.flag("rel_palmor"), facing));
        draft.palm = Sided.of(palm.orElse(null));
        return draft.build();
    }

    /** What is said of single digits holds for both shapes of an in-between one. */
    private static @Nullable Handshape shape(Tag tag, String prefix, @Nullable Handshape second) {
        Optional<Handshape.Base> base = tag.value(
                prefix + "handshape",
                word -> tag.constant(
                        Handshape.Base.class,
                        switch (word) {
                            case "flathand" -> "flat";
                            case "ceeopen" -> "cee12open";
                            case "pinchopen" -> "pinch12open";
                            default -> word;
                        }));
        if (base.isEmpty()) {
            return second;
        }
        Map<Integer, Handshape.Bend> bends = new TreeMap<>();
        for (int digit = 1; digit <= 5; digit++) {
            Handshape.Bend bend = tag.value("bend" + digit, GesturalHand::bend).orElse(null);
            if (bend != null) {
                bends.put(digit, bend);
            }
        }
        List<Integer> fingers = tag.digits("specialfingers");
        return new Handshape(
                base.get(),
                tag.value(
                                prefix + "thumbpos",
                                word -> tag.constant(Handshape.Thumb.class, word.equals("open") ? "opposed" : word))
                        .orElse(null),
                tag.value(prefix + "mainbend", GesturalHand::bend).orElse(null),
                tag.choice(prefix + "ceeopening", Handshape.Opening.class).orElse(null),
                fingers,
                Map.copyOf(bends),
                tag.digits("exempteddigits"),
                tag.digits("opposedfinger").stream().findFirst().orElse(0),
                pair(tag, "thumbbetween"),
                tag.flag("thumbenclosed"),
                crossings(tag, fingers.isEmpty() ? 2 : fingers.get(0)),
                second);
    }

    private static List<Handshape.Crossing> crossings(Tag tag, int opposed) {
        List<Handshape.Crossing> crossings = new ArrayList<>();
        for (String prefix : List.of("", SECOND)) {
            List<Integer> pair = pair(tag, prefix + "contactpair");
            if (!pair.isEmpty()) {
                crossings.add(new Handshape.Crossing(
                        pair.get(0),
                        pair.get(1),
                        tag.choice(prefix + "contactkind", Site.Part.class).orElse(Site.Part.TIP)));
            }
        }
        tag.choice("thumbcontact", Site.Part.class)
                .ifPresent(part -> crossings.add(new Handshape.Crossing(1, opposed, part)));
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
    private static Optional<Handshape.Bend> bend(String word) {
        if (word.matches("[0-4]{3}")) {
            return Optional.of(new Handshape.Bend(word.charAt(0) - '0', word.charAt(1) - '0', word.charAt(2) - '0'));
        }
        double[] joints = Stream.of(word.split("[ ,]+"))
                .flatMapToDouble(number -> Numbers.parse(number).stream())
                .toArray();
        if (joints.length == 3 && Arrays.stream(joints).allMatch(joint -> joint >= 0 && joint <= 4)) {
            return Optional.of(new Handshape.Bend(joints[0], joints[1], joints[2]));
        }
        return Optional.ofNullable(
                switch (word) {
                    case "straight" -> Handshape.Bend.STRAIGHT;
                    case "halfbent" -> Handshape.Bend.HALFBENT;
                    case "bent" -> Handshape.Bend.BENT;
                    case "round" -> Handshape.Bend.ROUND;
                    case "hooked" -> Handshape.Bend.HOOKED;
                    case "dblbent" -> Handshape.Bend.DBLBENT;
                    case "dblhooked" -> Handshape.Bend.DBLHOOKED;
                    default -> null;
                });
    }
}
