package dev.stepwell.benchmarks.contenders;

import dev.stepwell.benchmarks.work.Input;
import dev.stepwell.benchmarks.work.Page;
import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Solutions;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The workloads as one writes them around a retry library: loops, branches and undos are plain Java.
 * A subclass gives the retry, and adds the workloads that need more.
 */
public abstract class RetryingCode implements Solutions {
    static final int RETRIES = 3;
    static final Duration TIMEOUT = Duration.ofSeconds(10);

    final Service service;

    RetryingCode(Service service) {
        this.service = service;
    }

    /** Makes a call, with the retries. */
    abstract <T> T retry(Supplier<T> call);

    /** Builds the retry policy anew. */
    abstract RetryingCode rebuilt();

    /** Makes the call that succeeds. */
    public Integer length(String text) {
        return retry(() -> service.length(text));
    }

    @Override
    public @Nullable Task task(Workload workload) {
        return switch (workload) {
            case CALL, THREADS, COLD -> input -> length(input.text());
            case RETRY -> input -> retry(() -> service.failsTwice(input.text()));
            case CHAIN -> input -> next(next(next(next(next(next(next(next(next(length(input.text()))))))))));
            case BUILD -> input -> rebuilt().length(input.text());
            case LOOP, ITEMS, NODES -> input -> each(input, this::length);
            case FLAKY_LOOP -> input -> each(input, item -> retry(() -> service.flaky(item)));
            case POLLING -> this::poll;
            case PAGING -> this::pages;
            case SUBFLOWS -> input -> each(input, item -> next(length(item)));
            case BRANCHES -> input -> each(input, item -> Service.isMarked(item) ? next(0) : length(item));
            case UNDO -> input -> reserve(input, true);
            case FALLBACKS -> input -> each(input, this::orZero);
            case ASYNC -> input -> each(input, this::await);
            case FAILING -> input -> reserve(input, false);
            default -> null;
        };
    }

    static List<Integer> each(Input input, Function<String, Integer> call) {
        List<Integer> values = new ArrayList<>(input.items().size());
        for (String item : input.items()) {
            values.add(call.apply(item));
        }
        return values;
    }

    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    }

    Integer next(int number) {
        return retry(() -> service.next(number));
    }

    Integer await(String item) {
        return retry(() -> service.later(item).join());
    }

    Boolean pollOnce(Input input) {
        return retry(() -> service.poll(input.count()));
    }

    Integer reserve(String item) {
        return retry(() -> service.reserve(item));
    }

    private Integer orZero(String item) {
        try {
            return retry(() -> service.broken(item));
        } catch (Service.Unavailable e) {
            return 0;
        }
    }

    private boolean poll(Input input) {
        for (int i = 0; i < Input.MAX; i++) {
            if (pollOnce(input)) {
                return true;
            }
        }
        return false;
    }

    private List<Page> pages(Input input) {
        List<Page> pages = new ArrayList<>();
        Page page = new Page(0, false);
        while (!page.last() && pages.size() < Input.MAX) {
            int after = page.number();
            page = retry(() -> service.page(after, input.count()));
            pages.add(page);
        }
        return pages;
    }

    private Object reserve(Input input, boolean undo) {
        List<Integer> reservations = new ArrayList<>(input.items().size());
        try {
            for (String item : input.items()) {
                reservations.add(reserve(item));
            }
            return reservations;
        } catch (Service.Unavailable e) {
            for (int i = reservations.size() - 1; undo && i >= 0; i--) {
                service.release(reservations.get(i));
            }
            return Task.FAILED;
        }
    }
}
