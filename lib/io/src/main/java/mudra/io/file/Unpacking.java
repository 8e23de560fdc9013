package mudra.io.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import mudra.api.base.MudraException;
import mudra.io.text.Text;

/** Bounds what one zip archive unpacks to. */
public final class Unpacking {
    private static final int MOST_ENTRIES = 50_000;
    private static final long MOST_BYTES = 512L << 20;

    private final String file;
    private int entries;
    private long bytes;

    public Unpacking(String file) {
        this.file = file;
    }

    /** Refuses an archive by its directory, before anything is unpacked. */
    public static void check(String file, ZipFile zip) {
        Unpacking declared = new Unpacking(file);
        zip.stream().forEach(entry -> declared.count(1, Math.max(0, entry.getSize())));
    }

    /** Unpacks one entry, which may hold no more than it declares. */
    public void copy(ZipEntry entry, InputStream content, OutputStream out) throws IOException {
        count(1, 0);
        long left = entry.getSize() < 0 ? Long.MAX_VALUE : entry.getSize();
        byte[] buffer = new byte[1 << 13];
        for (int read = content.read(buffer); read >= 0; read = content.read(buffer)) {
            left -= read;
            if (left < 0) {
                throw new IOException(Text.quote(entry.getName()) + " is larger than the archive says");
            }
            count(0, read);
            out.write(buffer, 0, read);
        }
    }

    private void count(int moreEntries, long moreBytes) {
        entries += moreEntries;
        if (entries > MOST_ENTRIES) {
            throw new MudraException(
                    file, "the archive has more than the limit of " + MOST_ENTRIES + " entries", "Put less in it.");
        }
        if (moreBytes > MOST_BYTES - bytes) {
            throw new MudraException(
                    file,
                    "the archive unpacks to more than the limit of " + (MOST_BYTES >> 20) + " MiB",
                    "Put less in it.");
        }
        bytes += moreBytes;
    }
}
