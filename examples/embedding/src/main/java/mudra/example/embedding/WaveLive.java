package mudra.example.embedding;

import java.io.File;
import java.io.IOException;
import java.util.Map;
import javax.imageio.ImageIO;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.base.Notes;
import mudra.api.clip.Key;
import mudra.api.draw.Picture;
import mudra.api.video.FilmOptions;
import mudra.api.video.PictureFeed;

/** {@code WaveLive FOLDER}: makes up a wave frame by frame, as a tracker would, and saves each picture. */
public final class WaveLive {
    private WaveLive() {}

    public static void main(String[] args) throws IOException {
        Notes notes = System.err::println;
        try (Mudra mudra = Mudra.open();
                Job job = mudra.job(notes)) {
            PictureFeed feed = job.pictureFeed("2.2", FilmOptions.DEFAULT.withSize(360, 360));
            Picture picture = feed.newPicture();
            for (int frame = 0; frame < 15; frame++) {
                feed.draw(wave(frame / 30.0), picture);
                ImageIO.write(picture.toImage(), "png", new File(args[0], "wave" + frame + ".png"));
            }
        }
    }

    private static Key wave(double seconds) {
        return Key.at(seconds)
                .value("a_hand_x_r", 0.55 + 0.15 * Math.sin(4 * Math.PI * seconds))
                .values(Map.of("a_hand_y_r", 0.0, "w_qx_r", 0.0, "w_qy_r", 0.0, "w_qz_r", 0.0))
                .affect(Map.of("joy", 0.8))
                .build();
    }
}
