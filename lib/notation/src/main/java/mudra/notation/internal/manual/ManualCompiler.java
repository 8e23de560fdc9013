package mudra.notation.internal.manual;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import mudra.api.base.Side;
import mudra.api.clip.Key;
import mudra.api.clip.ReadContext;
import mudra.kinematics.Scalars;
import mudra.notation.internal.hand.HandshapeCompiler;
import mudra.notation.sign.Manual;
import mudra.notation.sign.Movement;
import mudra.notation.sign.Posture;
import mudra.notation.sign.SignDescription;
import mudra.notation.sign.Symmetry;
import org.joml.Vector3d;

/** Turns what a sign says of the hands into keys. */
public final class ManualCompiler {
    /** Seconds that the hands take to rise from rest, and for which a sign with no movement is held. */
    private static final double RISE = 0.45;

    private static final double STILL = 0.35;

    /** The first posture is shown for a moment before it moves, so that it can be read. */
    private static final double ONSET = 0.06;

    private static final Symmetry MIRRORED = new Symmetry(true, true, false, false, false, false);
    static final double LONGEST = 30;
    private static final double MOST_SPEED = 5;

    /**
     * The keys of the arms, palms and fingers.
     *
     * @param start when the first posture is reached, in seconds
     * @param end when the last posture ends
     */
    public record Result(List<Key> keys, double start, double end) {}

    private ManualCompiler() {}

    /** Compiles a sign. {@code notes} hears once of each thing that cannot be played as written. */
    public static Result compile(SignDescription sign, ReadContext context, Consumer<String> notes) {
        if (sign.manual().isEmpty()) {
            return new Result(List.of(), 0, 0);
        }
        Set<String> said = new LinkedHashSet<>();
        Body body = new Body(context.paradigm(), context.reference());
        PosturePlacer placer =
                new PosturePlacer(body, new Shaper(new HandshapeCompiler(context, said::add), said::add), said::add);
        MovementCompiler motions = new MovementCompiler(body, placer, said::add);
        Hands rest = new Hands(body.resting(Side.RIGHT), body.resting(Side.LEFT), null);
        List<Passage> passages = new ArrayList<>();
        Hands now = rest;
        for (Manual manual : sign.manual()) {
            Passage part = part(manual, manual.holdover() ? now : rest, placer, motions);
            part = manual.holdover() ? part : PlaceEasing.of(body, part);
            if (!passages.isEmpty()) {
                passages.add(Passage.change(now, part.start(), MovementCompiler.travel(now, part.start()), body.arc()));
            }
            passages.add(Passage.hold(part.start(), ONSET));
            passages.add(part);
            now = part.end();
        }
        Passage all = Passage.chain(passages);
        all = all.lasting(all.seconds() / bounded(sign.speed(), said::add));
        if (all.seconds() > LONGEST) {
            said.add("the sign would take over " + (int) LONGEST + " s, and is played faster");
            all = all.lasting(LONGEST);
        }
        List<Key> keys = new KeyWriter(body, all, context.handshapes()).write(RISE);
        said.forEach(notes);
        return new Result(List.copyOf(keys), RISE, RISE + all.seconds());
    }

    /** Keeps a factor on speed to what can still be seen. */
    static double bounded(double speed, Consumer<String> notes) {
        if (!(speed >= 1 / MOST_SPEED && speed <= MOST_SPEED)) {
            notes.accept("a speed is kept between a fifth of the usual and five times it");
        }
        return speed > 0 ? Scalars.clamp(speed, 1 / MOST_SPEED, MOST_SPEED) : 1;
    }

    private static Passage part(Manual manual, Hands before, PosturePlacer placer, MovementCompiler motions) {
        ActiveHands active = ActiveHands.of(manual.symmetry());
        Hands start = placer.place(before, manual.posture(), active);
        if (start.left().rests() && manual.motions().stream().anyMatch(ManualCompiler::movesLeft)) {
            start = start.with(placer.place(before, manual.posture(), ActiveHands.of(MIRRORED))
                    .left());
        }
        if (manual.motions().isEmpty()) {
            return Passage.hold(start, STILL);
        }
        Posture posture = manual.posture();
        if (posture.location().isEmpty() && posture.relation() == null && !manual.holdover()) {
            // A rise from nowhere in particular starts low, so that it does not end before the face.
            start = active.move(
                    start,
                    new Vector3d(0, -0.7 * Math.max(0, rise(manual.motions().get(0))), 0));
        }
        Movement motion =
                manual.motions().size() == 1 ? manual.motions().get(0) : new Movement.Sequence(manual.motions(), false);
        return motions.play(manual.symmetry().outOfPhase() ? new Movement.Alternating(motion) : motion, start, active);
    }

    /** Returns by how many metres a motion's straight strokes lift the hand. */
    private static double rise(Movement motion) {
        if (motion instanceof Movement.Sequence sequence) {
            return sequence.motions().stream().mapToDouble(ManualCompiler::rise).sum();
        }
        if (motion instanceof Movement.Target target && target.path() != null) {
            return rise(target.path());
        }
        return motion instanceof Movement.Directed directed ? Paths.chord(directed).y : 0;
    }

    /** A motion for each hand needs both, even in a sign that states no symmetry. */
    private static boolean movesLeft(Movement motion) {
        if (motion instanceof Movement.Repeated repeated) {
            return movesLeft(repeated.motion());
        }
        return motion instanceof Movement.Split split && !(split.nonDominant() instanceof Movement.Still);
    }
}
