package mudra.format.sigml.internal.parse;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mudra.io.text.Text;
import mudra.notation.sign.NonManual;

/** Reads the non-manual part of either kind of SiGML. An action's own element says what moves, whatever tier holds it. */
final class Tiers {
    private Tiers() {}

    /**
     * Actions outside a tier form one tier for each thing that moves. Those of HamNoSys SiGML are made together, but for
     * mouth pictures, which are words.
     */
    static List<NonManual> read(List<Tag> tags, Tag sign) {
        List<NonManual> tiers = new ArrayList<>();
        Map<NonManual.Kind, List<List<NonManual.Action>>> loose = new EnumMap<>(NonManual.Kind.class);
        for (Tag tag : tags) {
            if (tag.name().endsWith("_tier")) {
                boolean fitted = tag.flag("fitpicturetomanual");
                tiers.add(new NonManual(
                        tag.children().stream()
                                .map(child -> step(child, sign))
                                .filter(step -> !step.isEmpty())
                                .toList(),
                        fitted));
                continue;
            }
            List<NonManual.Action> step = step(tag, sign);
            if (!step.isEmpty()) {
                NonManual.Kind kind = step.get(0).kind();
                List<List<NonManual.Action>> steps = loose.computeIfAbsent(
                        kind == NonManual.Kind.MOUTH_PICTURE ? NonManual.Kind.MOUTH_GESTURE : kind,
                        key -> new ArrayList<>());
                boolean joins = tag.name().startsWith("hnm_")
                        && kind != NonManual.Kind.MOUTH_PICTURE
                        && !steps.isEmpty()
                        && steps.get(steps.size() - 1).get(0).kind() == kind;
                steps.add(
                        joins
                                ? Stream.concat(steps.remove(steps.size() - 1).stream(), step.stream())
                                        .toList()
                                : step);
            }
        }
        loose.values().forEach(steps -> tiers.add(new NonManual(List.copyOf(steps), false)));
        return tiers.stream().filter(tier -> !tier.steps().isEmpty()).toList();
    }

    private static List<NonManual.Action> step(Tag tag, Tag sign) {
        if (tag.name().endsWith("_par")) {
            return tag.children().stream()
                    .flatMap(child -> step(child, sign).stream())
                    .toList();
        }
        Optional<NonManual.Kind> kind = kind(tag.name());
        if (kind.isEmpty()) {
            tag.skip("is no non-manual action that can be played");
            return List.of();
        }
        double amount = tag.factor("amount", 0) * (tag.flag("big") ? 1.3 : 1) * (tag.flag("small") ? 0.6 : 1);
        double speed = tag.speed();
        return Stream.of("picture", "movement", "direction", "tag")
                .flatMap(attribute -> tag.text(attribute).stream())
                .flatMap(code -> action(kind.get(), code, amount, speed, sign).stream())
                .toList();
    }

    private static Optional<NonManual.Action> action(
            NonManual.Kind kind, String written, double amount, double speed, Tag sign) {
        if (kind == NonManual.Kind.MOUTH_PICTURE) {
            return Optional.of(new NonManual.Mouthing(written, "sampa", amount, speed));
        }
        String named = Text.fold(kind.name()).replace('_', ' ') + " " + Text.quote(written);
        Optional<NonManualCode> code = NonManualCode.of(kind, written);
        if (code.isEmpty()) {
            sign.note("the code for " + named + " is unknown, and was skipped");
        } else if (!code.get().lacking().isEmpty()) {
            sign.note(named + ": a pose cannot express " + code.get().lacking());
        }
        return code.map(found -> new NonManual.Gesture(kind, found.frames(), found.seconds(), amount, speed));
    }

    private static Optional<NonManual.Kind> kind(String element) {
        return Optional.ofNullable(
                switch (element) {
                    case "shoulder_movement", "hnm_shoulder" -> NonManual.Kind.SHOULDER;
                    case "body_movement", "hnm_body" -> NonManual.Kind.BODY;
                    case "head_movement", "hnm_head" -> NonManual.Kind.HEAD;
                    case "eye_gaze", "hnm_eyegaze" -> NonManual.Kind.GAZE;
                    case "eye_brows", "hnm_eyebrows" -> NonManual.Kind.BROWS;
                    case "eye_lids", "hnm_eyelids" -> NonManual.Kind.LIDS;
                    case "nose", "hnm_nose" -> NonManual.Kind.NOSE;
                    case "mouth_gesture", "hnm_mouthgesture" -> NonManual.Kind.MOUTH_GESTURE;
                    case "mouth_picture", "hnm_mouthpicture" -> NonManual.Kind.MOUTH_PICTURE;
                    case "extra_movement", "hnm_extramovement" -> NonManual.Kind.EXTRA;
                    default -> null;
                });
    }
}
