package mudra.engine.internal.osgi;

import java.util.List;
import java.util.stream.Collectors;
import mudra.api.clip.AnimationWriter;
import mudra.api.clip.ClipReader;
import mudra.api.clip.ClipWriter;
import mudra.api.draw.Renderer;
import mudra.api.lexicon.Lexicon;
import mudra.api.lexicon.LexiconReader;
import mudra.api.lexicon.Sayer;
import mudra.api.paradigm.Calibrator;
import mudra.api.paradigm.Stage;
import mudra.api.puppet.Atelier;
import mudra.api.puppet.Dresser;
import mudra.api.rig.BuiltInRig;
import mudra.api.rig.RigReader;
import mudra.api.speech.Language;
import mudra.api.speech.Mouther;
import mudra.api.video.Captioner;
import mudra.api.video.FilmWriter;
import mudra.api.video.PosterWriter;
import mudra.engine.internal.plan.Plans;
import mudra.engine.internal.plan.Supplied;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Filter;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.util.tracker.ServiceTracker;

/** Follows the services of every extension point, each with the bundle that supplies it. */
final class PartTracker extends ServiceTracker<Object, Supplied<?>> {
    private static final List<Class<?>> EXTENSION_POINTS = List.of(
            Stage.class,
            Calibrator.class,
            BuiltInRig.class,
            RigReader.class,
            AnimationWriter.class,
            Language.class,
            Mouther.class,
            Lexicon.class,
            Sayer.class,
            LexiconReader.class,
            ClipReader.class,
            ClipWriter.class,
            Dresser.class,
            Atelier.class,
            Renderer.class,
            FilmWriter.class,
            PosterWriter.class,
            Captioner.class);

    private final Plans plans;

    PartTracker(BundleContext context, Plans plans) {
        super(context, anyExtensionPoint(), null);
        this.plans = plans;
    }

    static <T> Supplied<T> from(Bundle bundle, T part) {
        return new Supplied<>(
                part, String.valueOf(bundle.getSymbolicName()), bundle.getVersion(), bundle.getBundleId());
    }

    @Override
    public @Nullable Supplied<?> addingService(ServiceReference<Object> reference) {
        Bundle bundle = reference.getBundle();
        Object service = context.getService(reference);
        if (bundle == null || service == null) {
            return null;
        }
        Supplied<?> part = from(bundle, service);
        plans.add(part);
        return part;
    }

    @Override
    public void removedService(ServiceReference<Object> reference, Supplied<?> part) {
        plans.remove(part);
        context.ungetService(reference);
    }

    private static Filter anyExtensionPoint() {
        try {
            return FrameworkUtil.createFilter(EXTENSION_POINTS.stream()
                    .map(type -> "(objectClass=" + type.getName() + ")")
                    .collect(Collectors.joining("", "(|", ")")));
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
