package mudra.format.sigml.internal.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mudra.notation.sign.Manual;
import mudra.notation.sign.Movement;
import mudra.notation.sign.Posture;
import mudra.notation.sign.Symmetry;

/** Reads a {@code sign_manual} element, which holds one part of a sign or a sequence of others. */
final class GesturalManual {
    private GesturalManual() {}

    static List<Manual> read(Tag tag, Symmetry outer) {
        boolean leftRight = tag.flag("lr_symm") || outer.leftRight();
        boolean upDown = tag.flag("ud_symm") || outer.upDown();
        boolean outIn = tag.flag("oi_symm") || outer.outIn();
        Symmetry symmetry = new Symmetry(
                tag.flag("both_hands") || outer.bothHands() || leftRight || upDown || outIn,
                leftRight,
                upDown,
                outIn,
                tag.flag("outofphase") || outer.outOfPhase(),
                tag.flag("nondominant") || outer.nonDominant());
        List<Manual> parts = new ArrayList<>();
        List<Tag> own = new ArrayList<>();
        for (Tag child : tag.children()) {
            if (child.name().equals("sign_manual")) {
                part(own, symmetry, !parts.isEmpty()).ifPresent(parts::add);
                own.clear();
                parts.addAll(read(child, symmetry));
            } else if (child.name().startsWith("nonman") || child.name().equals("use_locname")) {
                child.skip("is not played");
            } else {
                own.add(child);
            }
        }
        part(own, symmetry, tag.flag("holdover") || !parts.isEmpty()).ifPresent(parts::add);
        double speed = tag.speed();
        return parts.stream()
                .map(part -> new Manual(
                        part.symmetry(),
                        part.posture(),
                        part.motions().stream()
                                .map(motion -> SharedValues.styled(motion, word -> false, speed))
                                .toList(),
                        part.holdover()))
                .toList();
    }

    static Optional<Manual> part(List<Tag> tags, Symmetry symmetry, boolean holdover) {
        List<Tag> start = tags.stream()
                .takeWhile(tag -> !tag.name().matches(".*motion|fingerplay|changeposture"))
                .toList();
        Posture posture = GesturalPostures.read(start);
        List<Movement> motions = GesturalMotions.read(tags.subList(start.size(), tags.size()));
        return posture.isEmpty() && motions.isEmpty()
                ? Optional.empty()
                : Optional.of(new Manual(symmetry, posture, motions, holdover));
    }
}
