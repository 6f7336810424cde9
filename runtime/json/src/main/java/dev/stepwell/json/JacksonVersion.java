package dev.stepwell.json;

import com.fasterxml.jackson.core.Version;
import java.util.List;

/** Refuses a Jackson against which the codec cannot link. Maven gives one to a project that names an older library first. */
final class JacksonVersion {
    private static final int OLDEST_MINOR = 16;

    private JacksonVersion() {}

    static void require() {
        for (Version found : List.of(
                com.fasterxml.jackson.core.json.PackageVersion.VERSION,
                com.fasterxml.jackson.databind.cfg.PackageVersion.VERSION)) {
            if (found.getMinorVersion() < OLDEST_MINOR) {
                throw new IllegalStateException(
                        found.getArtifactId() + " " + found + " is too old for Stepwell, which needs 2." + OLDEST_MINOR
                                + " or later; import com.fasterxml.jackson:jackson-bom:2.23.0 in your dependencyManagement");
            }
        }
    }
}
