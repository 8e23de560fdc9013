package mudra.format.sigml.internal.parse;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mudra.format.sigml.internal.tree.Tier;

/** Reads the non-manual part of either kind of SiGML. An action's own element says what moves, whatever tier holds it. */
final class Tiers {
    private Tiers() {}

    /**
     * Actions outside a tier form one tier for each thing that moves. Those of HamNoSys SiGML are made together, but for
     * mouth pictures, which are words.
     */
    static List<Tier> read(List<Tag> tags) {
        List<Tier> tiers = new ArrayList<>();
        Map<Tier.Kind, List<List<Tier.Action>>> loose = new EnumMap<>(Tier.Kind.class);
        for (Tag tag : tags) {
            if (tag.name().endsWith("_tier")) {
                boolean fitted = tag.flag("fitpicturetomanual");
                tiers.add(new Tier(
                        tag.children().stream()
                                .map(Tiers::step)
                                .filter(step -> !step.isEmpty())
                                .toList(),
                        fitted));
                continue;
            }
            List<Tier.Action> step = step(tag);
            if (!step.isEmpty()) {
                Tier.Kind kind = step.get(0).kind();
                List<List<Tier.Action>> steps = loose.computeIfAbsent(
                        kind == Tier.Kind.MOUTH_PICTURE ? Tier.Kind.MOUTH_GESTURE : kind, key -> new ArrayList<>());
                boolean joins = tag.name().startsWith("hnm_")
                        && kind != Tier.Kind.MOUTH_PICTURE
                        && !steps.isEmpty()
                        && steps.get(steps.size() - 1).get(0).kind() == kind;
                steps.add(
                        joins
                                ? Stream.concat(steps.remove(steps.size() - 1).stream(), step.stream())
                                        .toList()
                                : step);
            }
        }
        loose.values().forEach(steps -> tiers.add(new Tier(List.copyOf(steps), false)));
        return tiers.stream().filter(tier -> !tier.steps().isEmpty()).toList();
    }

    private static List<Tier.Action> step(Tag tag) {
        if (tag.name().endsWith("_par")) {
            return tag.children().stream()
                    .flatMap(child -> step(child).stream())
                    .toList();
        }
        Optional<Tier.Kind> kind = kind(tag.name());
        if (kind.isEmpty()) {
            tag.skip("is no non-manual action that can be played");
            return List.of();
        }
        double amount = tag.factor("amount", 0) * (tag.flag("big") ? 1.3 : 1) * (tag.flag("small") ? 0.6 : 1);
        double speed = tag.speed();
        return Stream.of("picture", "movement", "direction", "tag")
                .flatMap(attribute -> tag.text(attribute).stream())
                .map(code -> new Tier.Action(kind.get(), code, amount, speed))
                .toList();
    }

    private static Optional<Tier.Kind> kind(String element) {
        return Optional.ofNullable(
                switch (element) {
                    case "shoulder_movement", "hnm_shoulder" -> Tier.Kind.SHOULDER;
                    case "body_movement", "hnm_body" -> Tier.Kind.BODY;
                    case "head_movement", "hnm_head" -> Tier.Kind.HEAD;
                    case "eye_gaze", "hnm_eyegaze" -> Tier.Kind.GAZE;
                    case "eye_brows", "hnm_eyebrows" -> Tier.Kind.BROWS;
                    case "eye_lids", "hnm_eyelids" -> Tier.Kind.LIDS;
                    case "nose", "hnm_nose" -> Tier.Kind.NOSE;
                    case "mouth_gesture", "hnm_mouthgesture" -> Tier.Kind.MOUTH_GESTURE;
                    case "mouth_picture", "hnm_mouthpicture" -> Tier.Kind.MOUTH_PICTURE;
                    case "extra_movement", "hnm_extramovement" -> Tier.Kind.EXTRA;
                    default -> null;
                });
    }
}
