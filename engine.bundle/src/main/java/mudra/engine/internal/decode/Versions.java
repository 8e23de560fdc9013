package mudra.engine.internal.decode;

import java.util.List;
import mudra.api.base.Notes;
import mudra.api.base.Side;
import mudra.api.clip.Clip;
import mudra.api.clip.Difference;
import mudra.api.clip.Migration;
import mudra.api.paradigm.Stage;
import mudra.api.rig.Anatomy;
import mudra.engine.internal.migration.Migrator;
import mudra.engine.internal.plan.Pipeline;
import mudra.io.text.Numbers;

/** Carries clips from one paradigm to another, and measures what that changes. */
public record Versions(Clips clips) {
    /** A gap under this many metres is rounding. */
    private static final double UNSEEN = 1e-4;

    public Difference difference(Clip first, Clip second, Anatomy anatomy, List<Side> sides) {
        return PoseDifference.between(
                clips.decoder(first, anatomy), clips.decoder(second, anatomy), List.of(first, second), sides);
    }

    public Migration migrate(Clip clip, String paradigm, Anatomy anatomy) {
        Pipeline target = clips.plan().pipeline(paradigm, "");
        Clips.Bound source = clips.bind(clip, anatomy);
        Migrator migrator = new Migrator(source.timeline(), source.rig(), target.paradigm(), target.calibrate(anatomy));
        Clip rewritten = migrator.rewrite(clips.notes());
        Migration migration = new Migration(
                rewritten,
                migrator.dropped(),
                migrator.clamped(),
                stagesOnlyIn(target, source.pipeline()),
                stagesOnlyIn(source.pipeline(), target),
                PoseDifference.between(
                        clips.decoder(source, false), clips.decoder(rewritten, anatomy), List.of(clip), Side.BOTH));
        noteChanges(migration, anatomy.name(), clips.notes());
        return migration;
    }

    private static List<String> stagesOnlyIn(Pipeline one, Pipeline other) {
        List<String> others = other.stages().stream().map(Stage::id).toList();
        return one.stages().stream()
                .map(Stage::id)
                .filter(id -> !others.contains(id))
                .toList();
    }

    private static void noteChanges(Migration migration, String rig, Notes notes) {
        String place = migration.clip().name();
        String paradigm = "paradigm " + migration.clip().paradigm();
        migration.gainedStages().forEach(id -> notes.add(place, paradigm + " adds the stage " + id));
        migration.lostStages().forEach(id -> notes.add(place, paradigm + " lacks the stage " + id));
        Difference.Gap wrist = migration.difference().worstWrist();
        Difference.Gap point = migration.difference().worstPoint();
        if (point.metres() >= UNSEEN) {
            notes.add(
                    place,
                    "the pose on " + rig + " is not the same: "
                            + (wrist.metres() < UNSEEN ? "the wrists stay" : words(wrist))
                            + (point.point().equals(wrist.point()) ? "" : ", and " + words(point)));
        }
    }

    private static String words(Difference.Gap gap) {
        return gap.point() + " is " + Numbers.format(gap.metres() * 1000, 1) + " mm off at "
                + Numbers.format(gap.time(), 2) + " s";
    }
}
