package dev.stepwell.benchmarks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SameWorkTest {
    @ParameterizedTest
    @EnumSource
    void everyContenderDoesTheWorkOfTheHandWrittenCode(Workload workload) throws Exception {
        Timed.silenceWarnings();
        List<Contender> entered = new ArrayList<>();
        for (Contender contender : Contender.values()) {
            if (contender.enters(workload)) {
                SameWork.check(workload, contender);
                entered.add(contender);
            }
        }
        assertThat(entered.stream().filter(Contender::isStepwell).count())
                .isEqualTo(workload.via == Workload.Via.BOTH ? 2 : 1);
        assertThat(entered.stream().anyMatch(contender -> !contender.isStepwell()))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "CALL, 1",
        "RETRY, 3",
        "LOOP, 500",
        "FLAKY_LOOP, 550",
        "CHAIN, 10",
        "POLLING, 500",
        "PAGING, 500",
        "SUBFLOWS, 1000",
        "BRANCHES, 500",
        "UNDO, 1004",
        "FALLBACKS, 650",
        "ASYNC, 500",
        "FAILING, 504"
    })
    void theHandWrittenCodeMakesTheCallsThatTheWorkloadDescribes(Workload workload, int calls) throws Exception {
        var service = new SameWork.Recorder();
        Contender.JAVA.task(workload, service).run(workload.input(500));
        assertThat(service.calls).hasSize(calls);
    }

    @Test
    void aSkippedCallIsCaught() {
        assertThat(refusal(service -> input -> input.text().length())).contains("makes other calls");
    }

    @Test
    void aWrongAnswerIsCaught() {
        assertThat(refusal(service -> input -> service.length(input.text()) + 1))
                .contains("gives another answer");
    }

    @ParameterizedTest
    @CsvSource({
        "NODE, HEARD_CALL, true",
        "FLOW, HEARD_LOOP, true",
        "DECORATORS, HEARD_LOOP, false",
        "FLOW, SETBACKS_LOOP, false",
        "FLOW, SETBACKS_FLAKY_LOOP, true",
        "DECORATORS, SETBACKS_FLAKY_LOOP, true"
    })
    void onlyAListenerToAllEventsHearsOfCallsThatSucceedAtOnce(Contender contender, Workload workload, boolean reports)
            throws Exception {
        var service = new Service();
        Task task = contender.task(workload, service);
        task.run(workload.input(500));
        assertThat(service.events() > 0).isEqualTo(reports);
    }

    @ParameterizedTest
    @EnumSource
    void theCrowdIsMadeOfDistinctClasses(Contender contender) throws Exception {
        assertThat(Crowd.copies(contender).stream()
                        .map(Object::getClass)
                        .distinct()
                        .count())
                .isEqualTo(20);
    }

    private static String refusal(SameWork.Builder cheat) {
        return assertThrows(IllegalStateException.class, () -> SameWork.check(Workload.CALL, "cheat", cheat))
                .getMessage();
    }
}
