package dev.stepwell.jdbc;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import javax.sql.DataSource;
import org.sqlite.SQLiteDataSource;

/** The one place that needs the SQLite driver, which a user of PostgreSQL may leave out. */
final class SqliteFile {
    private SqliteFile() {}

    static DataSource source(Path file) {
        Path absolute = file.toAbsolutePath();
        try {
            create(absolute);
        } catch (IOException e) {
            throw new JournalException(JournalException.Kind.UNAVAILABLE, "it cannot be created: " + e, e);
        }
        SQLiteDataSource source = new SQLiteDataSource();
        // The driver would cut a plain path at a question mark.
        source.setUrl("jdbc:sqlite:" + absolute.toUri().toASCIIString());
        // Or the driver would follow each INSERT with a query.
        source.getConfig().setGetGeneratedKeys(false);
        return source;
    }

    /** The file holds values in the clear, so only its owner may read it. SQLite gives its log the same rights. */
    private static void create(Path file) throws IOException {
        Path folder = file.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try {
            if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.createFile(
                        file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            }
        } catch (FileAlreadyExistsException expected) {
            // It keeps the rights that its owner gave it.
        }
    }
}
