package golden;

import dev.stepwell.dsl.Fallback;
import dev.stepwell.dsl.Retry;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Undo;
import java.time.Duration;
import java.util.Optional;

public interface Archive {
    interface Throttled {
        Duration pause();
    }

    @Step
    @Retry(whenResult = "busy", retryAfter = "announced")
    @Undo("release")
    Optional<String> reserve();

    boolean busy(Optional<String> slot);

    Optional<Duration> announced(Object slot);

    @Retry(when = "passing", retryAfter = "pause")
    void release(Optional<String> slot);

    boolean passing(Exception error);

    Optional<Duration> pause(Throttled error);

    @Step
    @Retry(retryAfter = "usual")
    @Fallback("none")
    int count();

    Optional<Duration> usual(Object error);

    int none(Exception error);

    @Step
    @Retry(whenResult = "empty", retryAfter = "pause")
    int size();

    boolean empty(int bytes);

    @Step
    @Fallback("skip")
    @Undo("unseal")
    void seal();

    void skip(Exception error);

    void unseal(Optional<Void> sealed);
}
