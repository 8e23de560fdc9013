package mudra.engine.internal.film;

import java.util.function.Function;
import mudra.api.clip.Key;
import mudra.api.clip.PoseFeed;
import mudra.api.draw.DrawList;
import mudra.api.draw.Picture;
import mudra.api.draw.Renderer;
import mudra.api.rig.Pose;
import mudra.api.video.FilmOptions;
import mudra.api.video.PictureFeed;

/** Draws a puppet that follows a feed's poses. */
final class LivePictures implements PictureFeed {
    private final PoseFeed poses;
    private final Function<Pose, DrawList> puppet;
    private final Renderer.Painter painter;
    private final FilmOptions options;
    private final Pose drawn;

    LivePictures(PoseFeed poses, Function<Pose, DrawList> puppet, Renderer.Painter painter, FilmOptions options) {
        this.poses = poses;
        this.puppet = puppet;
        this.painter = painter;
        this.options = options;
        drawn = poses.newPose();
    }

    @Override
    public Pose newPose() {
        return poses.newPose();
    }

    @Override
    public Pose decode(Key frame, Pose dest) {
        return poses.decode(frame, dest);
    }

    @Override
    public Picture newPicture() {
        return new Picture(options.width(), options.height());
    }

    @Override
    public synchronized Pose draw(Key frame, Picture dest) {
        PuppetFilm.requireSize(dest, options.width(), options.height());
        painter.paint(puppet.apply(poses.decode(frame, drawn)), dest);
        return drawn;
    }
}
