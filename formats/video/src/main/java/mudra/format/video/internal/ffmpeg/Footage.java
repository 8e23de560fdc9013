package mudra.format.video.internal.ffmpeg;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.api.base.MudraException;

/**
 * An existing video as a player shows it, turned upright. ffmpeg alone finds this out, since ffprobe may be missing.
 *
 * @param pixelShape a pixel's width over its height
 * @param matrix ffmpeg's name for its colour matrix: {@code gbr} for RGB, or {@code unknown}
 * @param decoding the options that must stand before it as an input
 */
record Footage(
        int width,
        int height,
        double pixelShape,
        String matrix,
        Optional<HdrTransfer> hdr,
        boolean hasAlpha,
        List<String> decoding,
        List<CopiedTracks.Track> tracks,
        Packets packets) {
    /** A capital V leaves out cover pictures. */
    private static final String PICTURE = "-map 0:V:0";

    private static final String FIX = "Give a video, such as an .mp4, .webm or .mov.";
    private static final Pattern FRAME = Pattern.compile("fmt:(\\S+) .*sar:(\\d+)/(\\d+) s:(\\d+)x(\\d+)");
    private static final Pattern MATRIX = Pattern.compile("color_space:(\\w+)");
    private static final Pattern RGB = Pattern.compile("rgb|bgr|gbr|pal8");
    private static final Pattern ALPHA = Pattern.compile("yuva|ayuv|vuya|uyva|rgba|argb|bgra|abgr|gbrap|^ya\\d|pal8");

    /** A WebM keeps alpha beside the picture, where only libvpx finds it. */
    private static final Pattern WEBM_ALPHA = Pattern.compile("(?is): Video: vp([89])\\b.*?\\balpha_mode *: 1");

    private static final Pattern HDR = Pattern.compile("color_trc:(smpte2084|arib-std-b67)");

    static Footage of(Path file, Ffmpeg ffmpeg, String outputPlace) {
        Packets packets = list(file, "-c copy", ffmpeg, outputPlace);
        if (packets.hasCuts()) {
            // After a cut in the middle, only the decoder gives the frames their true times.
            String decoding = "-s 2x2 -c:v rawvideo -fps_mode passthrough -enc_time_base " + packets.timeBase();
            packets = list(file, decoding, ffmpeg, outputPlace);
        }
        String options = PICTURE + " -loglevel info -frames:v 1 -vf showinfo -f null -";
        FfmpegRun run = ffmpeg.read(file, options, outputPlace, FIX, line -> {});
        Matcher frame = FRAME.matcher(run.transcript());
        if (!run.succeeded() || !frame.find()) {
            throw new MudraException(file.toString(), "ffmpeg cannot decode its picture", FIX);
        }
        return described(frame, run.transcript(), packets);
    }

    private static Packets list(Path file, String options, Ffmpeg ffmpeg, String outputPlace) {
        Packets packets = new Packets();
        FfmpegRun run = ffmpeg.read(file, PICTURE + " " + options + Packets.LISTING, outputPlace, FIX, packets::read);
        if (run.succeeded() && packets.finish()) {
            return packets;
        }
        String fix = Ffmpeg.isLacking(run.transcript()) ? Ffmpeg.adviceOn(run.transcript()) : FIX;
        throw new MudraException(file.toString(), run.whyNo("video"), fix);
    }

    private static Footage described(Matcher frame, String log, Packets packets) {
        double shape = Double.parseDouble(frame.group(2)) / Double.parseDouble(frame.group(3));
        Matcher matrix = MATRIX.matcher(log);
        String tagged = matrix.find() ? matrix.group(1) : "unknown";
        String input = log.split("(?m)^Stream mapping:", 2)[0];
        Matcher webm = WEBM_ALPHA.matcher(input);
        List<String> decoding =
                webm.find() ? List.of("-c:v", webm.group(1).equals("8") ? "libvpx" : "libvpx-vp9") : List.of();
        return new Footage(
                Integer.parseInt(frame.group(4)),
                Integer.parseInt(frame.group(5)),
                shape > 0 && Double.isFinite(shape) ? shape : 1,
                RGB.matcher(frame.group(1)).find() ? "gbr" : tagged,
                HDR.matcher(log)
                        .results()
                        .findFirst()
                        .map(curve -> curve.group(1).equals("smpte2084") ? HdrTransfer.PQ : HdrTransfer.HLG),
                !decoding.isEmpty() || ALPHA.matcher(frame.group(1)).find(),
                decoding,
                CopiedTracks.listedIn(input),
                packets);
    }

    boolean isRgb() {
        return matrix.equals("gbr");
    }

    /** Returns the scale filter's name for the matrix that players use. With no tag, they go by the size. */
    String playedMatrix() {
        return switch (matrix) {
            case "bt709", "gbr" -> "bt709";
            case "bt470bg", "smpte170m" -> "bt601";
            case "bt2020nc", "bt2020c" -> "bt2020";
            case "smpte240m", "fcc" -> matrix;
            default -> width >= 1280 || height > 576 ? "bt709" : "bt601";
        };
    }
}
