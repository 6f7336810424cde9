package dev.stepwell.jdbc;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.stepwell.json.JsonCodec;
import dev.stepwell.runtime.Journal;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Puts a jar of Jackson 2.15, which the build has copied, ahead of the current ones. */
class OldJacksonTest {
    private static final List<Class<?>> ONE_OF_EACH_JAR = List.of(
            JdbcJournal.class,
            JsonCodec.class,
            Journal.class,
            JsonFactory.class,
            JsonInclude.class,
            ObjectMapper.class,
            Jdk8Module.class,
            JavaTimeModule.class);

    @ParameterizedTest
    @CsvSource({
        "jackson-core, dev.stepwell.jdbc.JdbcJournal, builder",
        "jackson-databind, dev.stepwell.jdbc.JdbcJournal, builder",
        "jackson-core, dev.stepwell.json.JsonCodec, mapperBuilder"
    })
    void isRefusedWithTheFix(String jar, String type, String entry) throws IOException, ReflectiveOperationException {
        List<URL> path = new ArrayList<>();
        path.add(Path.of("target/old-jackson", jar + ".jar").toUri().toURL());
        ONE_OF_EACH_JAR.forEach(
                member -> path.add(member.getProtectionDomain().getCodeSource().getLocation()));

        try (var loader = new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Method method = loader.loadClass(type).getMethod(entry);
            Throwable refusal = assertThrows(InvocationTargetException.class, () -> method.invoke(null))
                    .getCause();

            assertThat(refusal).isInstanceOf(IllegalStateException.class);
            assertThat(refusal).hasMessageThat().containsMatch(jar + " 2.15.4 is too old.*jackson-bom");
        }
    }
}
