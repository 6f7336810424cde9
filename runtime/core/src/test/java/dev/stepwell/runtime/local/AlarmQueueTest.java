package dev.stepwell.runtime.local;

import static com.google.common.truth.Truth.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AlarmQueueTest {
    @Test
    void agreesWithAPlainListUnderRandomChanges() {
        Random random = new Random(1);
        AlarmQueue queue = new AlarmQueue();
        List<Alarm> model = new ArrayList<>();
        for (int i = 0; i < 20_000; i++) {
            int choice = random.nextInt(model.size() < 50 ? 6 : 4);
            if (choice >= 3 || model.isEmpty()) {
                Alarm alarm = new Alarm(Timekeeper.real(), random.nextInt(200), null);
                model.add(alarm);
                queue.add(alarm);
            } else if (choice > 0) {
                Alarm alarm = model.remove(random.nextInt(model.size()));
                assertThat(queue.remove(alarm)).isTrue();
                assertThat(queue.remove(alarm)).isFalse();
            } else {
                long first = queue.nextTime();
                assertThat(queue.pollDue(first - 1)).isNull();
                Alarm due = queue.pollDue(first);
                assertThat(due.time).isEqualTo(first);
                assertThat(model.remove(due)).isTrue();
            }
            assertThat(queue.nextTime())
                    .isEqualTo(
                            model.stream().mapToLong(alarm -> alarm.time).min().orElse(Timekeeper.NEVER));
        }
    }
}
