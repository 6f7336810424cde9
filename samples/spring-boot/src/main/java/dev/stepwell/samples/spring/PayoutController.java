package dev.stepwell.samples.spring;

import dev.stepwell.jdbc.JdbcJournal;
import dev.stepwell.jdbc.JournalException;
import dev.stepwell.jdbc.RunProgress;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Starts runs, reports on them, and takes up those that a shutdown or a crash has left. */
@RestController
class PayoutController {
    private final PayoutsFlow flow;
    private final JdbcJournal journal;

    PayoutController(PayoutsFlow flow, JdbcJournal journal) {
        this.flow = flow;
        this.journal = journal;
    }

    @PutMapping("/payouts/{id}")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void start(@PathVariable String id, @RequestBody Batch batch) {
        flow.start(id, batch);
    }

    @GetMapping("/payouts/{id}")
    ResponseEntity<RunProgress> report(@PathVariable String id) {
        return ResponseEntity.of(journal.progress("Payouts", id));
    }

    @Scheduled(fixedDelayString = "30s")
    void resume() {
        journal.resumeAll(flow);
    }

    @ExceptionHandler
    ProblemDetail refused(JournalException refusal) {
        return switch (refusal.kind()) {
            case OWNED -> ProblemDetail.forStatusAndDetail(HttpStatus.CONFLICT, "this batch is being paid");
            case INPUT_DIFFERS -> ProblemDetail.forStatusAndDetail(HttpStatus.CONFLICT, "another batch has this id");
            default -> throw refusal;
        };
    }
}
